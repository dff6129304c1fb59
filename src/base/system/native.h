/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Windows does in another way than all other systems. native-unix.c and native-windows.c each
 * implement it, for the rest of this folder alone. Paths are UTF-8 on Windows. What fails sets
 * errno, to ETXTBSY where another program holds the file. The caller frees all text. */

#pragma once

#include <glib.h>

/* Files */

typedef enum {
  BRRES_NATIVE_FILE,
  BRRES_NATIVE_FOLDER,
  BRRES_NATIVE_LINK,
  BRRES_NATIVE_STREAM, /* a pipe, a socket or a device */
} BrresNativeKind;

typedef struct {
  BrresNativeKind kind;
  guint64 size;
  guint64 device, number; /* together, they tell a file from all others */
  guint64 changed;        /* a time, in the system's own unit */
} BrresNativeStatus;

gboolean brres_native_get_status (const char *path, BrresNativeStatus *status);
/* The same, but of a symbolic link itself. */
gboolean brres_native_get_own_status (const char *path, BrresNativeStatus *status);
/* NULL if there is no such file. */
char *brres_native_get_real_path (const char *path);
/* The path as GLib and other libraries must be given it. */
char *brres_native_spell (const char *path);

/* The names in a folder, in any order, or NULL. The caller owns the array. */
GPtrArray *brres_native_list_folder (const char *path);

/* These return a descriptor that passes bytes unchanged, or -1. The second makes no new file. */
int brres_native_open_to_read (const char *path);
int brres_native_open_to_write (const char *path);

/* Replacing a file */

gboolean brres_native_may_write (const char *path);
/* Makes a file to take the place of `path`, with its owner and permissions if it exists. This fills
 * in the XXXXXX at the end of `temporary`, and returns a descriptor or -1. */
int brres_native_make_successor (const char *path, char *temporary);
/* At every moment, `path` is either the old file or the new one. */
gboolean brres_native_replace (const char *path, const char *temporary);

typedef struct BrresNativeLock BrresNativeLock;
/* Fails with EWOULDBLOCK while another lock is on the file. Where there is nothing to lock, this
 * succeeds and leaves `lock` alone. */
gboolean brres_native_lock (const char *path, BrresNativeLock **lock);
void brres_native_unlock (BrresNativeLock *lock);

/* The process */

void brres_native_set_up (void);
/* Tells gettext where the translations are. */
void brres_native_find_translations (void);
GStrv brres_native_get_arguments (char **argv);
gboolean brres_native_is_terminal (int fd);
