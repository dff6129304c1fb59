/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/replacement.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/system/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

enum {
  MAX_LINKS = 40,
  PERMISSIONS = 07777,
  WRITE_PERMISSIONS = 0222,
  NEW_FILE_MODE = 0666,
};

struct BrresReplacement {
  char *path;
  char *temporary; /* NULL once committed, and for a device or a pipe */
  GBytes *contents;
  int lock; /* a descriptor of the old file, or -1 */
};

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
  int code = 0;
  if (!exists && errno != ENOENT)
    code = errno;
  else if (exists && S_ISDIR (old.st_mode))
    code = EISDIR;
  else if (exists && (!(old.st_mode & WRITE_PERMISSIONS) || g_access (path, W_OK) != 0))
    code = EACCES;
  if (code) {
    brres_disk_fail (error, path, code);
    return NULL;
  }
  gboolean is_stream = exists && !S_ISREG (old.st_mode);
  g_autoptr (BrresReplacement) replacement = g_new0 (BrresReplacement, 1);
  replacement->path = is_stream ? g_strdup (path) : follow_links (path);
  replacement->contents = g_bytes_ref (contents);
  replacement->lock = -1;
  return is_stream || write_beside (replacement, exists ? &old : NULL, error)
             ? g_steal_pointer (&replacement)
             : NULL;
}

/* A new file, a pipe and a file system without locks have nothing to lock. */
gboolean brres_replacement_lock (BrresReplacement *replacement, GError **error) {
  if (replacement->temporary)
    replacement->lock = g_open (replacement->path, O_RDONLY | O_CLOEXEC, 0);
  if (replacement->lock < 0 || flock (replacement->lock, LOCK_EX | LOCK_NB) == 0 ||
      errno != EWOULDBLOCK)
    return TRUE;
  g_autofree char *shown = brres_disk_show_path (replacement->path);
  return brres_fail (error, BRRES_ERROR_STALE, _ ("%s is being saved by another program"), shown);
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
  if (replacement->lock >= 0)
    close (replacement->lock);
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
  GStatBuf old;
  if (g_lstat (path, &old) != 0)
    return g_file_set_contents_full (
        path, (const char *) span.data, (gssize) span.size,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, NEW_FILE_MODE, error);
  g_autoptr (GBytes) present = S_ISREG (old.st_mode) && (gsize) old.st_size == span.size
                                   ? brres_disk_read (path, NULL)
                                   : NULL;
  return (present && g_bytes_equal (present, contents)) || brres_disk_write (path, contents, error);
}
