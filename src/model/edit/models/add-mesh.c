/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds the objects of a scene file to a model, with the materials and the bones that it lacks. A
 * model without objects has no Objects group, so the group of its bones takes this edit too. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/model-entries.h"
#include "model/edit/models/scene-import.h"
#include "model/edit/objects/objects.h"

#include <glib/gi18n.h>

static const BrresParameter holder = {
  "bone", BRRES_PARAMETER_NAME, "BONE",
  .help = N_ ("Fix the object to this bone, and not to those that have its own bones' names")
};

/* NULL if the edit has no such argument. */
static const char *get_name (const BrresEdit *edit, const BrresParameter *parameter) {
  const char *text = brres_edit_get_text (edit, parameter->name);
  g_autofree char *name = text ? brres_name_from_text (text, NULL) : NULL;
  return name ? brres_name_intern (name, -1) : NULL;
}

/* A name that the scene has chooses that object. Any other is what the objects will be called. */
static gboolean take_name (BrresSceneImport *import, const BrresItem *group, GError **error) {
  const char *name = get_name (import->edit, &brres_name_parameter);
  if (!name)
    return TRUE;
  if (group->group->kind == BRRES_GROUP_OBJECTS &&
      !brres_edit_require_free ((BrresTarget){ group, 0 }, name, error))
    return FALSE;
  if (!brres_edit_has (import->edit, brres_mesh_parameter.name))
    brres_scene_import_choose (import, name);
  for (guint i = 0; i < import->asset->meshes->len; i++)
    brres_asset_mesh (import->asset, i)->name = name;
  return TRUE;
}

static gboolean plan_add_mesh (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                               GError **error) {
  g_auto (BrresSceneImport) import = { 0 };
  if (!brres_scene_import_begin (&import, plan, edit, error) ||
      !take_name (&import, group.item, error))
    return FALSE;
  const char *bone = get_name (edit, &holder);
  if (bone)
    import.holder =
        brres_model_item_find_entry (group.item, BRRES_GROUP_BONES, bone, error).entry - 1;
  if (bone && import.holder == BRRES_NO_BONE)
    return FALSE;
  BrresTarget model = brres_item_as_target (brres_item_get_part (group.item));
  g_autofree char *what = brres_target_describe (model);
  g_autofree char *headline =
      g_strdup_printf (_ ("Add objects from %s to %s"), import.file_name, what);
  import.model = brres_target_get_ref (model);
  import.only_adds = TRUE;
  return brres_scene_import_finish (&import, headline, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const BrresGroup *group = target.item->group;
  return brres_edit_brings_scene (edit) && group &&
         (group->kind == BRRES_GROUP_OBJECTS || group->kind == BRRES_GROUP_BONES);
}

const BrresEditType brres_add_mesh_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of objects") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, BRRES_SCENE_PARAMETERS,
                                  &brres_mesh_parameter, &holder),
  .takes = takes,
  .is_allowed = brres_can_edit_objects,
  .plan = plan_add_mesh,
};
