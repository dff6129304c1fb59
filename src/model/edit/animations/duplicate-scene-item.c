/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a light set, a light, a fog or a camera, with its keys and its user data. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/animations/scene-items.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

static gboolean plan_duplicate (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, target,
                                            brres_edit_get_name_or_suggest (edit, target), error);
  if (!name)
    return FALSE;
  BrresGroupKind kind = target.item->group->kind;
  BrresPart *scene = brres_plan_draft (plan, target.item);
  if (!brres_scene_copy_item (scene, target.item->part, kind, target.entry, name, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *shown = brres_name_to_text (name);
  guint number = brres_plan_point_at_last_scene_item (plan, scene, kind);
  g_autofree char *holder =
      brres_target_describe (brres_item_as_target (brres_item_get_part (target.item)));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate %s of the %s as “%s”, number %u"), what,
                  holder, shown, number);
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_duplicate_scene_item_edit = {
  .verb = "duplicate",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("the items of a scene") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_scene_item,
  .is_allowed = brres_can_edit_scene,
  .plan = plan_duplicate,
};
