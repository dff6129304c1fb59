/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The path of a folder that something is added to, which may have yet to be made. */

#include "base/name.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

/* The bytes of a folder's name, with the "(NW4R)" that may have been left out. */
static char *complete_folder_name (const char *text, GError **error) {
  g_autofree char *full = g_strconcat (text, BRRES_FOLDER_SUFFIX, NULL);
  return brres_name_from_text (brres_type_of_folder (full) < BRRES_N_TYPES ? full : text, error);
}

/* The one BRRES that an item holds, for a folder of subfiles that is named without it. */
static const BrresItem *find_only_archive (const BrresItem *holder, GError **error) {
  const BrresSnapshot *file = holder->snapshot;
  const BrresItem *only = NULL;
  guint count = 0;
  for (const BrresItem *item = holder; item < file->items + file->n_items; item++) {
    if (item->part->kind == BRRES_PART_ARCHIVE && brres_item_is_within (item, holder)) {
      only = item;
      count++;
    }
  }
  if (count != 1)
    brres_fail (error, BRRES_ERROR_PATH, _ ("Say which of the %u BRRES is to get the new folder"),
                count);
  return count == 1 ? only : NULL;
}

/* A standalone subfile by its own name, if it has a group to add to; or NULL. */
static const BrresItem *find_standalone (const BrresSnapshot *file, const char *path) {
  BrresTarget found = brres_path_resolve (file, path, BRRES_WANT_ENTRY, NULL);
  return found.item && !found.entry && found.item->group ? found.item : NULL;
}

/* What follows such a path is a subfile, even if it is called Textures. */
static gboolean ends_in_folder_of_subfiles (const char *path) {
  const char *slash = strrchr (path, '/');
  g_autofree char *name = complete_folder_name (slash ? slash + 1 : path, NULL);
  return name && brres_type_of_folder (name) < BRRES_N_TYPES;
}

const BrresItem *brres_path_find_holder (const BrresSnapshot *file, const char *path, char **folder,
                                         GError **error) {
  if (brres_path_exists (file, path, BRRES_WANT_HOLDER))
    return brres_path_resolve (file, path, BRRES_WANT_HOLDER, error).item;
  const BrresItem *standalone = find_standalone (file, path);
  if (standalone)
    return standalone;
  const char *slash = strrchr (path, '/');
  g_autofree char *parent = g_strndup (path, slash ? slash - path : 0);
  *folder = complete_folder_name (slash ? slash + 1 : path, error);
  if (!*folder)
    return NULL;
  gboolean holds_subfiles = brres_type_of_folder (*folder) < BRRES_N_TYPES;
  gboolean is_likely_folder = holds_subfiles && !ends_in_folder_of_subfiles (parent) &&
                              brres_path_exists (file, parent, BRRES_WANT_HOLDER);
  gboolean is_in_subfile = !brres_path_exists (file, parent, BRRES_WANT_HOLDER) &&
                           brres_path_exists (file, parent, BRRES_WANT_PART);
  if (is_in_subfile || (!is_likely_folder && brres_path_exists (file, path, BRRES_WANT_GROUP))) {
    g_clear_pointer (folder, g_free); /* it is a group in a subfile, such as Bones */
    return brres_path_resolve (file, path, BRRES_WANT_GROUP, error).item;
  }
  const BrresItem *holder = brres_path_resolve (file, parent, BRRES_WANT_HOLDER, error).item;
  return holder && holds_subfiles && holder->part->kind != BRRES_PART_ARCHIVE
             ? find_only_archive (holder, error)
             : holder;
}
