/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/path.h"
#include "model/games/profile.h"

const BrresGameProfile *const brres_profiles[] = { &brres_brawl, &brres_mario_kart, NULL };

const char *brres_profile_make_key (const char *folder, const char *name) {
  g_autofree char *key = g_build_filename (folder, name, NULL);
  return g_intern_string (key);
}

static BrresScope find_scope (const BrresPart *root, const char *folder, const char *file_name) {
  for (gsize i = 0; brres_profiles[i]; i++) {
    BrresScope scope = { 0 };
    if (!brres_profiles[i]->find_scope (root, folder, file_name, &scope))
      continue;
    scope.own_key = scope.key;
    return scope;
  }
  return (BrresScope){ 0 };
}

BrresScope brres_games_find_scope (const BrresPart *root, const char *path) {
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = brres_disk_get_real_path (folder);
  g_autofree char *file_name = g_path_get_basename (path);
  return find_scope (root, real_folder, file_name);
}

static void clear_companion (gpointer data) {
  g_free (((BrresCompanion *) data)->path);
}

GArray *brres_games_list_companions (const BrresScope *scope, const char *path) {
  GArray *companions = g_array_new (FALSE, FALSE, sizeof (BrresCompanion));
  g_array_set_clear_func (companions, clear_companion);
  if (!scope->fighter && !scope->pair)
    return companions;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = brres_disk_get_real_path (folder);
  g_autofree char *own_name = g_path_get_basename (path);
  g_autoptr (GPtrArray) names = brres_disk_list_folder (folder, NULL);
  for (guint i = 0; names && i < names->len; i++) {
    const char *name = names->pdata[i];
    BrresCompanion other = { NULL, find_scope (NULL, real_folder, name) };
    gboolean is_same_fighter = scope->fighter && other.scope.fighter == scope->fighter;
    if (brres_disk_names_match (name, own_name) ||
        !(is_same_fighter || brres_scope_is_pair (scope, &other.scope)))
      continue;
    gboolean has_folder = strcmp (path, own_name) != 0;
    other.path = has_folder ? g_build_filename (folder, name, NULL) : g_strdup (name);
    g_array_append_val (companions, other);
  }
  return companions;
}

char *brres_games_get_pair_path (const char *path) {
  const char *dot = strrchr (path, '.');
  for (gsize i = 0; dot && brres_profiles[i]; i++) {
    const char *const *extensions = brres_profiles[i]->pair_extensions;
    for (int half = 0; half < 2 && extensions[half]; half++) {
      if (g_ascii_strcasecmp (dot, extensions[half]) != 0)
        continue;
      g_autofree char *other = g_ascii_isupper (dot[1]) ? g_ascii_strup (extensions[!half], -1)
                                                        : g_strdup (extensions[!half]);
      return g_strdup_printf ("%.*s%s", (int) (dot - path), path, other);
    }
  }
  return NULL;
}

gboolean brres_games_is_shadow_model (const char *name) {
  for (gsize i = 0; brres_profiles[i]; i++)
    if (brres_profiles[i]->shadow_mark && strstr (name, brres_profiles[i]->shadow_mark))
      return TRUE;
  return FALSE;
}

gboolean brres_games_supplies_texture (const BrresScope *scope, const char *name) {
  for (gsize i = 0; scope->fighter && brres_profiles[i]; i++)
    for (const BrresSuppliedTexture *texture = brres_profiles[i]->supplied_textures;
         texture && texture->name; texture++)
      if (strcmp (texture->name, name) == 0 && g_str_has_prefix (scope->fighter, texture->fighters))
        return TRUE;
  return FALSE;
}
