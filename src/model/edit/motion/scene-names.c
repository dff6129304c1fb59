/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/motion/scene-names.h"

#include "base/name.h"
#include "format/exchange/names.h"

#include <string.h>

/* Blender makes Run into Run_Armature, after the object that plays it. FBX makes it Armature|Run.
 */
static const char *strip_armature (const BrresAsset *asset, const char *name) {
  if (asset->format == BRRES_ASSET_FBX && strrchr (name, '|'))
    name = strrchr (name, '|') + 1;
  gsize length = strlen (name);
  for (guint i = 0; i < asset->nodes->len; i++) {
    const BrresAssetNode *node = brres_asset_node (asset, i);
    if (!node->is_joint || node->parent == BRRES_ASSET_NONE)
      continue;
    const BrresAssetNode *holder = brres_asset_node (asset, node->parent);
    if (holder->is_joint || !holder->name || !g_str_has_suffix (name, holder->name))
      continue;
    gsize stem = length - strlen (holder->name);
    if (stem > 1 && name[stem - 1] == '_')
      return brres_name_intern (name, (gssize) stem - 1);
  }
  return brres_name_intern (name, -1);
}

/* Assimp starts the name of each animation of a COLLADA file with that of the first. */
static gsize measure_prefix (const BrresAsset *asset) {
  if (asset->format != BRRES_ASSET_COLLADA || asset->animations->len == 0)
    return 0;
  const char *first = brres_asset_animation (asset, 0)->name;
  gsize half = first ? strlen (first) / 2 : 0;
  if (half == 0 || first[half] != '_' || strncmp (first, first + half + 1, half) != 0)
    return 0;
  for (guint i = 1; i < asset->animations->len; i++)
    if (strncmp (brres_asset_animation (asset, i)->name, first, half + 1) != 0)
      return 0;
  return half + 1;
}

static const char *claim (const char *wanted, GHashTable *taken) {
  const char *name = wanted;
  for (guint number = 2; !g_hash_table_add (taken, (gpointer) name); number++) {
    g_autofree char *text = g_strdup_printf ("%s_%u", wanted, number);
    name = brres_name_intern (text, -1);
  }
  return name;
}

GPtrArray *brres_name_scene_animations (const BrresAsset *asset, const GPtrArray *known) {
  GPtrArray *names = g_ptr_array_new ();
  gsize prefix = measure_prefix (asset);
  for (guint i = 0; i < asset->animations->len; i++) {
    const char *name = brres_asset_animation (asset, i)->name;
    name = prefix ? brres_name_intern (name + prefix, -1) : name;
    if (name && !g_ptr_array_find ((GPtrArray *) known, name, NULL))
      name = strip_armature (asset, name);
    if (!name || !*name)
      name = asset->name && *asset->name ? asset->name : brres_name_intern ("Animation", -1);
    g_ptr_array_add (names, (gpointer) name);
  }
  g_autofree guint *matches = brres_match_names (names, known, FALSE);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < known->len; i++)
    g_hash_table_add (taken, known->pdata[i]);
  for (guint i = 0; i < names->len; i++)
    names->pdata[i] = matches[i] == BRRES_NO_MATCH ? (gpointer) claim (names->pdata[i], taken)
                                                   : known->pdata[matches[i]];
  return names;
}
