/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a light set, a light, a fog or a camera to a scene. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/animations/scene-items.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

/* In the order of their group kinds. */
static const BrresChoice kinds[] = {
  { "light-set", NULL }, { "ambient-light", NULL }, { "light", NULL },
  { "fog", NULL },       { "camera", NULL },        { 0 },
};

static const BrresParameter kind_parameter = { "kind", BRRES_PARAMETER_VALUE,
                                               .help = N_ ("What to add to a scene"),
                                               .range = BRRES_ONE_OF (kinds) };

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return !brres_edit_has (edit, "from") && brres_is_in_scene (target);
}

/* `items` is the group that is to get the name, or NULL if there is none yet. */
static const char *choose_name (BrresEdit *edit, const BrresItem *items, BrresGroupKind kind,
                                GError **error) {
  for (guint number = 0; !brres_edit_has (edit, brres_name_parameter.name); number++) {
    g_autofree char *name =
        g_strdup_printf ("%s%u", kinds[kind - BRRES_GROUP_LIGHT_SETS].word, number);
    if (!items || !brres_group_find_name (items->group, brres_name_intern (name, -1)))
      brres_edit_set (edit, brres_name_parameter.name, name);
  }
  return brres_scene_check_name (items, brres_edit_get_text (edit, brres_name_parameter.name),
                                 error);
}

static gboolean plan_add (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  BrresGroupKind kind = target.item->group->kind;
  if (brres_edit_has (edit, kind_parameter.name))
    kind =
        BRRES_GROUP_LIGHT_SETS + (guint) brres_edit_get_value (edit, kind_parameter.name).integer;
  if (kind == BRRES_GROUP_SCENE)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Say what to add to the scene with --kind"));
  const char *name = choose_name (edit, brres_scene_find_items (target.item, kind), kind, error);
  if (!name)
    return FALSE;
  BrresPart *scene = brres_plan_draft (plan, target.item);
  if (!brres_scene_add_item (scene, kind, name, error))
    return FALSE;
  guint number = brres_plan_point_at_last_scene_item (plan, scene, kind);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *what =
      brres_target_describe (brres_item_as_target (brres_item_get_part (target.item)));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add %s “%s” to the %s, as number %u"),
                  brres_group_kind_noun (kind), shown, what, number);
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_add_scene_item_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("scenes") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &kind_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_scene,
  .plan = plan_add,
};
