/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives one object the shape that it has in a scene file. The rest of the model stays as it is. */

#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/models/scene-import.h"
#include "model/edit/objects/objects.h"

#include <glib/gi18n.h>

/* An object with several materials is several meshes of one name. */
static gboolean has_one_object (const BrresAsset *asset) {
  for (guint i = 1; i < asset->meshes->len; i++)
    if (brres_asset_mesh (asset, i)->name != brres_asset_mesh (asset, 0)->name)
      return FALSE;
  return TRUE;
}

static gboolean plan_replace_mesh (BrresPlan *plan, BrresEdit *edit, BrresTarget object,
                                   GError **error) {
  g_auto (BrresSceneImport) import = { 0 };
  if (!brres_scene_import_begin (&import, plan, edit, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (object);
  if (!has_one_object (import.asset) &&
      !brres_scene_import_choose (&import, brres_target_get_name (object))) {
    g_autofree char *list = brres_scene_import_list_meshes (&import);
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s has nothing that is named like the %s. Choose with --mesh among: %s"),
                       import.file_name, what, list);
  }
  g_autofree char *headline = g_strdup_printf (_ ("Replace %s with %s"), what, import.file_name);
  import.model = brres_target_get_ref (brres_item_as_target (brres_item_get_part (object.item)));
  for (guint i = 0; i < import.asset->meshes->len; i++)
    import.originals[i] = object.entry;
  return brres_scene_import_finish (&import, headline, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_brings_scene (edit) && brres_is_object (edit, target);
}

const BrresEditType brres_replace_mesh_edit = {
  .verb = "replace",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("objects") },
  .parameters =
      BRRES_PARAMETERS (BRRES_SCENE_PARAMETERS, &brres_mesh_parameter, &brres_rebuild_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_objects,
  .plan = plan_replace_mesh,
};
