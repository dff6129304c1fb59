/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/disk.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/name.h"
#include "base/system/memory.h"
#include "base/system/native.h"
#include "base/system/walk.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  FIRST_READ = 4096,
};

char *brres_disk_show_path (const char *path) {
  GString *text = g_string_new (NULL);
  for (gsize at = 0, length = strlen (path); at < length;)
    at += brres_name_append_char (text, path + at, length - at);
  return g_string_free (text, FALSE);
}

gboolean brres_disk_fail (GError **error, const char *path, int code) {
  g_autofree char *shown = brres_disk_show_path (path);
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", shown,
               code == ETXTBSY ? _ ("Another program has it open. Close it there, and try again")
                               : g_strerror (code));
  return FALSE;
}

static GBytes *fail_too_large (const char *path, GError **error) {
  g_autofree char *shown = brres_disk_show_path (path);
  brres_fail (error, BRRES_ERROR_LIMIT, _ ("%s: It is past the limit of %zu MiB"), shown,
              BRRES_MAX_UNPACKED >> 20);
  return NULL;
}

/* g_file_get_contents() would read a pipe or a device without end. */
static GBytes *read_all (int fd, const char *path, GError **error) {
  struct stat status;
  gsize expected = fstat (fd, &status) == 0 ? (gsize) status.st_size : 0;
  if (expected > BRRES_MAX_UNPACKED)
    return fail_too_large (path, error);
  gsize room = MAX (expected, FIRST_READ) + 1;
  g_autofree guint8 *data = brres_memory_alloc_to_fill (room);
  for (gsize size = 0; size <= BRRES_MAX_UNPACKED;) {
    if (size == room) {
      room = MIN (2 * room, BRRES_MAX_UNPACKED + 1);
      data = g_realloc (data, room);
    }
    gssize got = read (fd, data + size, (guint) (room - size));
    if (got == 0)
      return g_bytes_new_take (g_steal_pointer (&data), size);
    if (got < 0 && errno != EINTR) {
      brres_disk_fail (error, path, errno);
      return NULL;
    }
    size += MAX (got, 0);
  }
  return fail_too_large (path, error);
}

GBytes *brres_disk_read (const char *path, GError **error) {
  int fd = brres_native_open_to_read (path);
  if (fd < 0) {
    brres_disk_fail (error, path, errno);
    return NULL;
  }
  GBytes *contents = read_all (fd, path, error);
  close (fd);
  return contents;
}

GBytes *brres_disk_read_input (const char *path, GError **error) {
  return strcmp (path, "-") == 0 ? read_all (STDIN_FILENO, path, error)
                                 : brres_disk_read (path, error);
}

gssize brres_disk_read_start (const char *path, guint8 *start, gsize room) {
  int fd = brres_native_open_to_read (path);
  if (fd < 0)
    return -1;
  gssize size = read (fd, start, (guint) room);
  close (fd);
  return size;
}

gboolean brres_disk_list_files (const char *folder, GPtrArray *files, GError **error) {
  g_autoptr (BrresWalk) walk = brres_walk_new (folder, NULL, error);
  for (guint i = 0; walk && i < walk->files->len; i++)
    g_ptr_array_add (files, g_strdup (g_array_index (walk->files, BrresWalkedFile, i).path));
  if (!walk || walk->failures->len == 0)
    return walk != NULL;
  g_propagate_error (error, g_ptr_array_steal_index (walk->failures, 0));
  return FALSE;
}

guint64 brres_disk_get_stamp (const char *path) {
  BrresNativeStatus status;
  if (!brres_native_get_status (path, &status))
    return 0;
  const guint64 facts[] = { status.number, status.size, status.changed };
  guint64 stamp = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    stamp = stamp * 1000003 + facts[i];
  return stamp << 1 | 1;
}

char *brres_disk_get_real_path (const char *path) {
  char *real = brres_native_get_real_path (path);
  return real ? real : g_canonicalize_filename (path, NULL);
}

gboolean brres_disk_is_same_file (const char *a, const char *b) {
  BrresNativeStatus first;
  BrresNativeStatus second;
  return brres_native_get_status (a, &first) && brres_native_get_status (b, &second) &&
         first.device == second.device && first.number == second.number;
}
