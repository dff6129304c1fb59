/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/replacement.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/native.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  MAX_LINKS = 40,
  NEW_FILE_MODE = 0666,
};

struct BrresReplacement {
  char *path;
  char *temporary; /* NULL once committed, and for a device or a pipe */
  GBytes *contents;
  BrresNativeLock *lock; /* or NULL */
};

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links (const char *path) {
  char *current = g_strdup (path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target =
        brres_disk_is_link (current) ? g_file_read_link (current, NULL) : NULL;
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
    gssize written = write (fd, rest.data, (guint) MIN (rest.size, G_MAXINT));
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
static gboolean write_beside (BrresReplacement *replacement, GError **error) {
  g_autofree char *folder = g_path_get_dirname (replacement->path);
  g_autofree char *temporary = g_build_filename (folder, ".brres-XXXXXX", NULL);
  int fd = brres_native_make_successor (replacement->path, temporary);
  if (fd < 0)
    return brres_disk_fail (error, replacement->path, errno);
  replacement->temporary = g_steal_pointer (&temporary);
  return close_after (fd, write_all (fd, replacement->contents) && g_fsync (fd) == 0,
                      replacement->path, error);
}

BrresReplacement *brres_replacement_prepare (const char *path, GBytes *contents, GError **error) {
  BrresNativeStatus old;
  gboolean exists = brres_native_get_status (path, &old);
  int code = 0;
  if (!exists && errno != ENOENT)
    code = errno;
  else if (exists && old.kind == BRRES_NATIVE_FOLDER)
    code = EISDIR;
  else if (exists && !brres_native_may_write (path))
    code = EACCES;
  if (code) {
    brres_disk_fail (error, path, code);
    return NULL;
  }
  gboolean is_stream = exists && old.kind == BRRES_NATIVE_STREAM;
  g_autoptr (BrresReplacement) replacement = g_new0 (BrresReplacement, 1);
  replacement->path = is_stream ? g_strdup (path) : follow_links (path);
  replacement->contents = g_bytes_ref (contents);
  return is_stream || write_beside (replacement, error) ? g_steal_pointer (&replacement) : NULL;
}

gboolean brres_replacement_lock (BrresReplacement *replacement, GError **error) {
  if (!replacement->temporary || brres_native_lock (replacement->path, &replacement->lock))
    return TRUE;
  if (errno != EWOULDBLOCK)
    return brres_disk_fail (error, replacement->path, errno);
  g_autofree char *shown = brres_disk_show_path (replacement->path);
  return brres_fail (error, BRRES_ERROR_STALE, _ ("%s is being saved by another program"), shown);
}

gboolean brres_replacement_commit (BrresReplacement *replacement, GError **error) {
  if (!replacement->temporary) {
    int fd = brres_native_open_to_write (replacement->path);
    return close_after (fd, fd >= 0 && write_all (fd, replacement->contents), replacement->path,
                        error);
  }
  if (!brres_native_replace (replacement->path, replacement->temporary))
    return brres_disk_fail (error, replacement->path, errno);
  g_clear_pointer (&replacement->temporary, g_free);
  return TRUE;
}

void brres_replacement_free (BrresReplacement *replacement) {
  if (replacement->temporary) {
    g_autofree char *spelled = brres_native_spell (replacement->temporary);
    g_unlink (spelled);
  }
  g_clear_pointer (&replacement->lock, brres_native_unlock);
  g_free (replacement->temporary);
  g_free (replacement->path);
  g_bytes_unref (replacement->contents);
  g_free (replacement);
}

gboolean brres_disk_write (const char *path, GBytes *contents, GError **error) {
  g_autoptr (BrresReplacement) replacement = brres_replacement_prepare (path, contents, error);
  return replacement && brres_replacement_commit (replacement, error);
}

gboolean brres_disk_write_copy (const char *path, GBytes *contents, GError **error) {
  BrresSpan span = brres_span_of (contents);
  BrresNativeStatus old;
  g_autofree char *spelled = brres_native_spell (path);
  if (!brres_native_get_own_status (path, &old))
    return g_file_set_contents_full (
        spelled, (const char *) span.data, (gssize) span.size,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, NEW_FILE_MODE, error);
  g_autoptr (GBytes) present =
      old.kind == BRRES_NATIVE_FILE && old.size == span.size ? brres_disk_read (path, NULL) : NULL;
  return (present && g_bytes_equal (present, contents)) || brres_disk_write (path, contents, error);
}
