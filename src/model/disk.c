/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/disk.h"

#include "format/bulk.h"
#include "format/bytes.h"
#include "format/error.h"
#include "format/name.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  FIRST_READ = 4096,
  MAX_LINKS = 40,
  PERMISSIONS = 07777,
  WRITE_PERMISSIONS = 0222,
  NEW_FILE_MODE = 0666,
};

struct BrresReplacement {
  char *path;
  char *temporary; /* NULL once committed, and for a device or a pipe */
  GBytes *contents;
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
               g_strerror (code));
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
  GStatBuf status;
  gsize expected = fstat (fd, &status) == 0 ? (gsize) status.st_size : 0;
  if (expected > BRRES_MAX_UNPACKED)
    return fail_too_large (path, error);
  gsize room = MAX (expected, FIRST_READ) + 1;
  g_autofree guint8 *data = brres_bulk_alloc (room);
  for (gsize size = 0; size <= BRRES_MAX_UNPACKED;) {
    if (size == room) {
      room = MIN (2 * room, BRRES_MAX_UNPACKED + 1);
      data = g_realloc (data, room);
    }
    gssize got = read (fd, data + size, room - size);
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
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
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

static void list_below (const char *top, const char *below, GPtrArray *files, GError **first) {
  g_autofree char *folder = g_build_filename (top, below, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, *first ? NULL : first);
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *relative = g_build_filename (below, name, NULL);
    if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (files, g_steal_pointer (&relative));
    else if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      list_below (top, relative, files, first);
  }
}

static int compare_paths (gconstpointer a, gconstpointer b) {
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

gboolean brres_disk_list_files (const char *folder, GPtrArray *files, GError **error) {
  GError *first = NULL;
  list_below (folder, "", files, &first);
  g_ptr_array_sort (files, compare_paths);
  if (!first)
    return TRUE;
  g_propagate_error (error, first);
  return FALSE;
}

gboolean brres_disk_is_same_file (const char *a, const char *b) {
  GStatBuf first;
  GStatBuf second;
  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links (const char *path) {
  char *current = g_strdup (path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link (current, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname (current);
    g_free (current);
    current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                          : g_build_filename (folder, target, NULL);
  }
  return current;
}

static gboolean write_all (int fd, GBytes *contents) {
  for (BrresSpan rest = brres_span_of (contents); rest.size > 0;) {
    gssize written = write (fd, rest.data, rest.size);
    if (written < 0 && errno != EINTR)
      return FALSE;
    rest.data += MAX (written, 0);
    rest.size -= MAX (written, 0);
  }
  return TRUE;
}

static gboolean close_after (int fd, gboolean done, const char *path, GError **error) {
  int code = errno;
  if (fd >= 0 && close (fd) != 0 && done)
    return brres_disk_fail (error, path, errno);
  return done || brres_disk_fail (error, path, code);
}

/* g_file_set_contents_full() cannot wait between writing and renaming, as saving several files
 * together must, and it lets the umask change the mode. */
static gboolean write_beside (BrresReplacement *replacement, const GStatBuf *old, GError **error) {
  g_autofree char *folder = g_path_get_dirname (replacement->path);
  g_autofree char *temporary = g_build_filename (folder, ".brres-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old ? S_IWUSR : NEW_FILE_MODE);
  if (fd < 0)
    return brres_disk_fail (error, replacement->path, errno);
  replacement->temporary = g_steal_pointer (&temporary);
  /* Only root may give a file away, and some file systems have no owners or modes at all. */
  if (old && fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, -1, old->st_gid) != 0)
    errno = 0;
  if (old)
    fchmod (fd, old->st_mode & PERMISSIONS);
  return close_after (fd, write_all (fd, replacement->contents) && fsync (fd) == 0,
                      replacement->path, error);
}

BrresReplacement *brres_replacement_prepare (const char *path, GBytes *contents, GError **error) {
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int code = !exists                 ? (errno == ENOENT ? 0 : errno)
             : S_ISDIR (old.st_mode) ? EISDIR
             : !(old.st_mode & WRITE_PERMISSIONS) || g_access (path, W_OK) != 0 ? EACCES
                                                                                : 0;
  if (code) {
    brres_disk_fail (error, path, code);
    return NULL;
  }
  gboolean is_stream = exists && !S_ISREG (old.st_mode);
  g_autoptr (BrresReplacement) replacement = g_new0 (BrresReplacement, 1);
  replacement->path = is_stream ? g_strdup (path) : follow_links (path);
  replacement->contents = g_bytes_ref (contents);
  return is_stream || write_beside (replacement, exists ? &old : NULL, error)
             ? g_steal_pointer (&replacement)
             : NULL;
}

gboolean brres_replacement_commit (BrresReplacement *replacement, GError **error) {
  if (!replacement->temporary) {
    int fd = g_open (replacement->path, O_WRONLY | O_CLOEXEC, 0);
    return close_after (fd, fd >= 0 && write_all (fd, replacement->contents), replacement->path,
                        error);
  }
  if (g_rename (replacement->temporary, replacement->path) != 0)
    return brres_disk_fail (error, replacement->path, errno);
  g_clear_pointer (&replacement->temporary, g_free);
  g_autofree char *folder = g_path_get_dirname (replacement->path);
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (fd >= 0) { /* makes the rename durable where folders can be synced */
    fsync (fd);
    close (fd);
  }
  return TRUE;
}

void brres_replacement_free (BrresReplacement *replacement) {
  if (replacement->temporary)
    g_unlink (replacement->temporary);
  g_free (replacement->temporary);
  g_free (replacement->path);
  g_bytes_unref (replacement->contents);
  g_free (replacement);
}

gboolean brres_disk_write (const char *path, GBytes *contents, GError **error) {
  g_autoptr (BrresReplacement) replacement = brres_replacement_prepare (path, contents, error);
  return replacement && brres_replacement_commit (replacement, error);
}
