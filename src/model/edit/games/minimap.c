/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets the corners of a Mario Kart Wii track's minimap. */

#include "model/games/minimap.h"
#include "model/edit-types.h"

#include <glib/gi18n.h>

static const BrresParameter corner_parameters[BRRES_N_CORNERS] = {
  [BRRES_LEFT_DOWN] = { "left-down", BRRES_PARAMETER_VALUE, "X,Y,Z",
                        N_ ("Put posLD here, and do not fit it to the model"),
                        .range = BRRES_NUMBERS (3) },
  [BRRES_RIGHT_UP] = { "right-up", BRRES_PARAMETER_VALUE, "X,Y,Z",
                       N_ ("Put posRU here, and do not fit it to the model"),
                       .range = BRRES_NUMBERS (3) },
};

/* A model that is named outright is to be a minimap, whatever it has been so far. */
static const BrresItem *find_model (BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  if (part && brres_part_is (part->part, BRRES_MDL0))
    return part;
  return part ? brres_item_find_minimap (part) : NULL;
}

static gboolean is_allowed (BrresTarget target, GError **error) {
  const BrresItem *model = find_model (target);
  if (!model)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("There is no minimap here: no map_model.brres, and no model with the "
                          "bones posLD and posRU. Name a model to make it one"));
  return brres_item_require_writable (model, error);
}

static gboolean choose_corners (BrresCorners *corners, const BrresEdit *edit,
                                const BrresPart *model, GError **error) {
  gboolean are_given = brres_edit_has (edit, corner_parameters[BRRES_LEFT_DOWN].name) &&
                       brres_edit_has (edit, corner_parameters[BRRES_RIGHT_UP].name);
  if (!are_given && !brres_minimap_fit_corners (model, corners, error))
    return FALSE;
  for (BrresCorner corner = 0; corner < BRRES_N_CORNERS; corner++) {
    BrresValue given = brres_edit_get_value (edit, corner_parameters[corner].name);
    if (brres_edit_has (edit, corner_parameters[corner].name))
      memcpy (corners->at[corner], given.numbers, sizeof corners->at[corner]);
  }
  return brres_corners_require_order (corners, error);
}

static char *spell_corner (const BrresCorners *corners, BrresCorner corner) {
  BrresValue value = { 0 };
  memcpy (value.numbers, corners->at[corner], sizeof corners->at[corner]);
  return brres_value_to_text (&value, &corner_parameters[corner].range);
}

static gboolean plan_minimap (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                              GError **error) {
  const BrresItem *model = find_model (target);
  BrresCorners corners = { 0 };
  if (!choose_corners (&corners, edit, model->part, error))
    return FALSE;
  g_autofree char *left_down = spell_corner (&corners, BRRES_LEFT_DOWN);
  g_autofree char *right_up = spell_corner (&corners, BRRES_RIGHT_UP);
  BrresCorners present;
  gboolean has_bones = brres_minimap_read_corners (model->part, &present);
  if (has_bones && brres_corners_equal (&present, &corners)) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("posLD is at %s and posRU at %s already"), left_down,
                    right_up);
    return TRUE;
  }
  g_autofree char *what = brres_target_describe (brres_item_as_target (model));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set the corners of the %s: posLD %s; posRU %s"),
                  what, left_down, right_up);
  if (!has_bones)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Adds the bones that it lacks for that"));
  if (!brres_minimap_write_corners (brres_plan_draft (plan, model), &corners, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_minimap_edit = {
  .verb = "minimap",
  .summary = N_ ("Fit the corners of a Mario Kart Wii minimap to its model"),
  .target = { "[MODEL]", .wanted = BRRES_WANT_PART },
  .parameters =
      BRRES_PARAMETERS (&corner_parameters[BRRES_LEFT_DOWN], &corner_parameters[BRRES_RIGHT_UP]),
  .is_allowed = is_allowed,
  .plan = plan_minimap,
};
