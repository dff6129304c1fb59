/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/motion/scene-contents.h"

#include "format/exchange/names.h"
#include "model/edit/motion/scene-names.h"

gboolean brres_scene_contents_read (BrresSceneContents *contents, const char *path,
                                    BrresProgress *progress, GError **error) {
  g_autoptr (BrresAsset) asset = brres_asset_read (path, progress, error);
  if (!asset)
    return FALSE;
  contents->animations = brres_name_scene_animations (asset, &(GPtrArray){ 0 });
  contents->objects = g_ptr_array_new ();
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < asset->meshes->len; i++) {
    gpointer name = (gpointer) brres_asset_mesh (asset, i)->name;
    if (g_hash_table_add (listed, name))
      g_ptr_array_add (contents->objects, name);
  }
  return TRUE;
}

void brres_scene_contents_clear (BrresSceneContents *contents) {
  g_clear_pointer (&contents->objects, g_ptr_array_unref);
  g_clear_pointer (&contents->animations, g_ptr_array_unref);
}

guint brres_scene_find_original (const GPtrArray *names, const BrresGroup *group) {
  g_autoptr (GPtrArray) originals = g_ptr_array_new ();
  for (guint entry = 1; entry < group->n_nodes; entry++)
    g_ptr_array_add (originals, (gpointer) group->nodes[entry].name);
  g_autofree guint *matches = brres_match_names (names, originals, FALSE);
  for (guint i = 0; i < names->len; i++)
    if (matches[i] != BRRES_NO_MATCH)
      return matches[i] + 1;
  return 0;
}

guint brres_scene_find_successor (const GPtrArray *names, const char *original) {
  g_autofree guint *matches =
      brres_match_names (names, &(GPtrArray){ (gpointer *) &original, 1 }, FALSE);
  for (guint i = 0; i < names->len; i++)
    if (matches[i] != BRRES_NO_MATCH)
      return i;
  return 0;
}
