/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies an item of any scene, with its keys and its user data. A light set brings the lights that
 * the scene has no namesake of. */

#include "base/name.h"
#include "format/brres/splice/scene-values.h"
#include "model/edit-types.h"
#include "model/edit/animations/scene-items.h"
#include "model/edit/entries/insert.h"

#include <glib/gi18n.h>

static guint find_entry (const BrresPart *scene, BrresGroupKind kind, const char *name) {
  const BrresGroup *group = name ? brres_part_find_group (scene, kind) : NULL;
  return group ? brres_group_find_name (group, name) : 0;
}

static gboolean bring_light (BrresPlan *plan, BrresPart *scene, const BrresPart *source,
                             BrresGroupKind kind, const char *name, GError **error) {
  guint entry = find_entry (source, kind, name);
  if (!entry)
    return TRUE;
  g_autofree char *shown = brres_name_to_text (name);
  const char *noun = brres_group_kind_noun (kind);
  if (find_entry (scene, kind, name)) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("Uses the scene's own %s “%s”"), noun, shown);
    return TRUE;
  }
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Copies its %s “%s”"), noun, shown);
  return brres_scene_copy_item (scene, source, kind, entry, name, error);
}

/* For the light set that has just been copied. */
static gboolean bring_lights (BrresPlan *plan, BrresPart *scene, const BrresPart *source,
                              GError **error) {
  guint entry = brres_part_count_entries (scene, BRRES_GROUP_LIGHT_SETS);
  BrresSceneItem set = brres_scene_read_item (scene, BRRES_GROUP_LIGHT_SETS, entry);
  if (!bring_light (plan, scene, source, BRRES_GROUP_AMBIENT_LIGHTS, set.ambient, error))
    return FALSE;
  for (guint i = 0; i < SCN0_LIGHTS_IN_SET; i++)
    if (!bring_light (plan, scene, source, BRRES_GROUP_LIGHTS, set.lights[i], error))
      return FALSE;
  return brres_scene_require_set_fits (scene, entry, error);
}

static gboolean plan_copy (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  BrresTarget original;
  g_autoptr (BrresSnapshot) file = brres_edit_open_original (plan, edit, &original, error);
  if (!file)
    return FALSE;
  g_autofree char *what = brres_target_describe (original);
  if (!brres_is_scene_item (NULL, original))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is not an item of a scene"), what);
  BrresGroupKind kind = original.item->group->kind;
  const BrresItem *holder = brres_item_get_part (target.item);
  const BrresItem *items = brres_scene_find_items (holder, kind);
  const char *name = brres_scene_check_name (
      items, brres_edit_get_name_for_copy (edit, items ? items : holder, original), error);
  if (!name)
    return FALSE;
  BrresPart *scene = brres_plan_draft (plan, target.item);
  if (!brres_scene_copy_item (scene, original.item->part, kind, original.entry, name, error))
    return FALSE;
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *where = brres_target_describe (brres_item_as_target (holder));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Copy %s of %s to the %s as “%s”, number %u"), what,
                  file->title, where, shown,
                  brres_plan_point_at_last_scene_item (plan, scene, kind));
  if (kind == BRRES_GROUP_LIGHT_SETS && !bring_lights (plan, scene, original.item->part, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_has (edit, brres_entry_parameter.name) && brres_is_in_scene (target);
}

const BrresEditType brres_copy_scene_item_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("scenes") },
  .parameters =
      BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter, &brres_entry_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_scene,
  .plan = plan_copy,
};
