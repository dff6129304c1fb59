/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies an object within its model. The copy shares the arrays, and is drawn in the same way. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/objects/objects.h"

#include <glib/gi18n.h>

static gboolean plan_duplicate_object (BrresPlan *plan, BrresEdit *edit, BrresTarget object,
                                       GError **error) {
  const char *text = brres_edit_get_name_or_suggest (edit, object);
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, object, text, error);
  g_auto (BrresObjectData) data = { 0 };
  if (!name || !brres_target_read_object (object, &data, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (object);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate %s as “%s”"), what, shown);
  BrresPart *model = brres_plan_draft (plan, object.item);
  if (!brres_model_add_object (model, name, &data, error))
    return FALSE;
  g_autoptr (GArray) draws = brres_object_get_draws (model, object.entry);
  for (guint i = 0; i < draws->len; i++) {
    BrresObjectDraw draw = g_array_index (draws, BrresObjectDraw, i);
    draw.command.object = (guint16) (brres_part_count_entries (model, BRRES_GROUP_OBJECTS) - 1);
    if (!brres_model_add_draw (model, draw.pass, draw.command, error))
      return FALSE;
  }
  brres_plan_point_at_last_object (plan, model);
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_duplicate_object_edit = {
  .verb = "duplicate",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("objects") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_object,
  .is_allowed = brres_can_edit_objects,
  .plan = plan_duplicate_object,
};
