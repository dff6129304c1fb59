/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/folder.h"

#include "base/system/disk.h"
#include "base/system/native.h"

#include <errno.h>
#include <string.h>

enum {
  FOLDER_MODE = 0777,
};

gboolean brres_disk_exists (const char *path) {
  BrresNativeStatus status;
  return brres_native_get_status (path, &status);
}

gboolean brres_disk_is_file (const char *path) {
  BrresNativeStatus status;
  return brres_native_get_status (path, &status) && status.kind == BRRES_NATIVE_FILE;
}

gboolean brres_disk_is_folder (const char *path) {
  BrresNativeStatus status;
  return brres_native_get_status (path, &status) && status.kind == BRRES_NATIVE_FOLDER;
}

gboolean brres_disk_is_link (const char *path) {
  BrresNativeStatus status;
  return brres_native_get_own_status (path, &status) && status.kind == BRRES_NATIVE_LINK;
}

gboolean brres_disk_make_folder (const char *path, GError **error) {
  g_autofree char *spelled = brres_native_spell (path);
  return g_mkdir_with_parents (spelled, FOLDER_MODE) == 0 || brres_disk_fail (error, path, errno);
}

static int compare_names (gconstpointer a, gconstpointer b) {
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *brres_disk_list_folder (const char *path, GError **error) {
  GPtrArray *names = brres_native_list_folder (path);
  if (names)
    g_ptr_array_sort (names, compare_names);
  else
    brres_disk_fail (error, path, errno);
  return names;
}
