/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/read/scene-folder.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/folder.h"

#include <glib/gi18n.h>

#define SEPARATORS "/\\"

enum {
  MAX_DEPTH = 16,
};

/* Only names that the folder lists are joined to it, so no reference can spell a way out. */
static char *find_child (const char *folder, const char *name) {
  g_autoptr (GPtrArray) names = brres_disk_list_folder (folder, NULL);
  const char *found = NULL;
  for (guint i = 0; names && i < names->len; i++) {
    const char *listed = names->pdata[i];
    if (g_str_equal (listed, name) || (!found && g_ascii_strcasecmp (listed, name) == 0))
      found = listed;
  }
  g_autofree char *path = found ? g_build_filename (folder, found, NULL) : NULL;
  return path ? brres_disk_get_real_path (path) : NULL;
}

static gboolean lies_below (const char *path, const char *folder) {
  gsize length = strlen (folder);
  return g_str_has_prefix (path, folder) &&
         (G_IS_DIR_SEPARATOR (path[length]) || G_IS_DIR_SEPARATOR (folder[length - 1]));
}

static char *descend (const char *folder, char *const *names) {
  g_autofree char *path = g_strdup (folder);
  for (; *names; names++) {
    if (!**names || g_str_equal (*names, "."))
      continue;
    g_autofree char *parent = g_steal_pointer (&path);
    path = find_child (parent, *names);
    if (!path || !lies_below (path, folder))
      return NULL;
  }
  return brres_disk_is_file (path) ? g_steal_pointer (&path) : NULL;
}

static char *find_by_any_tail (const char *folder, const char *reference) {
  g_auto (GStrv) names = g_strsplit_set (reference, SEPARATORS, -1);
  guint count = g_strv_length (names);
  char *path = NULL;
  for (guint first = count - MIN (count, MAX_DEPTH); !path && first < count; first++)
    path = descend (folder, names + first);
  return path;
}

char *brres_scene_folder_find (const char *folder, const char *reference) {
  char *path = find_by_any_tail (folder, reference);
  g_autofree char *unescaped = path ? NULL : g_uri_unescape_string (reference, NULL);
  return unescaped && !g_str_equal (unescaped, reference) ? find_by_any_tail (folder, unescaped)
                                                          : path;
}

char *brres_scene_folder_explain (const char *reference) {
  g_autofree char *shown = brres_name_to_text (reference);
  gboolean leads_away =
      strchr (reference, ':') || strstr (reference, "..") || strspn (reference, SEPARATORS) > 0;
  if (leads_away)
    return g_strdup_printf (
        _ ("“%s” lies outside the scene's folder, where nothing is read; copy it into that folder"),
        shown);
  return g_strdup_printf (_ ("“%s” is not in the scene's folder"), shown);
}

char *brres_reference_get_stem (const char *reference) {
  g_autofree char *unescaped = g_uri_unescape_string (reference, NULL);
  const char *name = unescaped ? unescaped : reference;
  for (const char *separator; (separator = strpbrk (name, SEPARATORS));)
    name = separator + 1;
  const char *dot = strrchr (name, '.');
  return g_strndup (name, dot && dot > name ? (gsize) (dot - name) : strlen (name));
}
