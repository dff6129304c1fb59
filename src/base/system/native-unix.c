/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum {
  PERMISSIONS = 07777,
  WRITE_PERMISSIONS = 0222,
  NEW_FILE_MODE = 0666,
  NANOSECONDS = 1000000000,
};

static gboolean get_status (const char *path, int flags, BrresNativeStatus *status) {
  struct stat found;
  if (fstatat (AT_FDCWD, path, &found, flags) != 0)
    return FALSE;
  *status = (BrresNativeStatus){
    .kind = S_ISREG (found.st_mode)   ? BRRES_NATIVE_FILE
            : S_ISDIR (found.st_mode) ? BRRES_NATIVE_FOLDER
            : S_ISLNK (found.st_mode) ? BRRES_NATIVE_LINK
                                      : BRRES_NATIVE_STREAM,
    .size = found.st_size,
    .device = found.st_dev,
    .number = found.st_ino,
    .changed = (guint64) found.st_ctim.tv_sec * NANOSECONDS + found.st_ctim.tv_nsec,
  };
  return TRUE;
}

gboolean brres_native_get_status (const char *path, BrresNativeStatus *status) {
  return get_status (path, 0, status);
}

gboolean brres_native_get_own_status (const char *path, BrresNativeStatus *status) {
  return get_status (path, AT_SYMLINK_NOFOLLOW, status);
}

char *brres_native_get_real_path (const char *path) {
  return realpath (path, NULL);
}

char *brres_native_spell (const char *path) {
  return g_strdup (path);
}

GPtrArray *brres_native_list_folder (const char *path) {
  DIR *listing = opendir (path);
  if (!listing)
    return NULL;
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  for (const struct dirent *entry; (entry = readdir (listing));)
    if (!g_str_equal (entry->d_name, ".") && !g_str_equal (entry->d_name, ".."))
      g_ptr_array_add (names, g_strdup (entry->d_name));
  closedir (listing);
  return names;
}

int brres_native_open_to_read (const char *path) {
  return g_open (path, O_RDONLY | O_CLOEXEC, 0);
}

int brres_native_open_to_write (const char *path) {
  return g_open (path, O_WRONLY | O_CLOEXEC, 0);
}

/* Root too leaves a file alone that nobody may write. */
gboolean brres_native_may_write (const char *path) {
  struct stat status;
  return stat (path, &status) == 0 && status.st_mode & WRITE_PERMISSIONS &&
         g_access (path, W_OK) == 0;
}

int brres_native_make_successor (const char *path, char *temporary) {
  struct stat old;
  gboolean exists = stat (path, &old) == 0;
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? S_IWUSR : NEW_FILE_MODE);
  if (fd < 0 || !exists)
    return fd;
  /* Only root may give a file away, and some file systems have no owners or modes at all. */
  if (fchown (fd, old.st_uid, old.st_gid) != 0 && fchown (fd, -1, old.st_gid) != 0)
    errno = 0;
  fchmod (fd, old.st_mode & PERMISSIONS);
  return fd;
}

gboolean brres_native_replace (const char *path, const char *temporary) {
  if (g_rename (temporary, path) != 0)
    return FALSE;
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = brres_native_open_to_read (folder);
  if (fd >= 0) { /* makes the rename durable where folders can be synced */
    fsync (fd);
    close (fd);
  }
  return TRUE;
}

struct BrresNativeLock {
  int fd;
};

/* A new file and a file system without locks have nothing to lock. */
gboolean brres_native_lock (const char *path, BrresNativeLock **lock) {
  BrresNativeLock taken = { brres_native_open_to_read (path) };
  if (taken.fd < 0)
    return TRUE;
  *lock = g_memdup2 (&taken, sizeof taken);
  return flock (taken.fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void brres_native_unlock (BrresNativeLock *lock) {
  close (lock->fd);
  g_free (lock);
}

/* A limit on the size of files then fails a write, as a full disk does, where it would end the
 * program. */
void brres_native_set_up (void) {
  signal (SIGXFSZ, SIG_IGN);
}

void brres_native_find_translations (void) {
  bindtextdomain (GETTEXT_PACKAGE, BRRES_LOCALEDIR);
}

GStrv brres_native_get_arguments (char **argv) {
  return g_strdupv (argv);
}

gboolean brres_native_is_terminal (int fd) {
  return isatty (fd);
}
