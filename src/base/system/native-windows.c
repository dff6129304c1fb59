/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/native.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

/* Before a whole path, these lift the limit on its length. */
#define LONG_PREFIX "\\\\?\\"
#define LONG_SHARE_PREFIX "\\\\?\\UNC\\"
#define SHARE_PREFIX "\\\\"

enum {
  MAX_SHORT_PATH = 230, /* of Windows' 260, it leaves room for a temporary name */
  MAX_LONG_PATH = 32768,
  SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
  /* Virus scanners and indexers hold each new file for a moment. */
  N_TRIES = 20,
  RETRY_MS = 25,
};

static gboolean fail (DWORD code) {
  switch (code) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND:
  case ERROR_INVALID_DRIVE:
  case ERROR_INVALID_NAME:
  case ERROR_BAD_NETPATH:
  case ERROR_BAD_NET_NAME:
    errno = ENOENT;
    break;
  case ERROR_ACCESS_DENIED:
    errno = EACCES;
    break;
  case ERROR_SHARING_VIOLATION:
  case ERROR_LOCK_VIOLATION:
  case ERROR_USER_MAPPED_FILE:
    errno = ETXTBSY;
    break;
  case ERROR_WRITE_PROTECT:
    errno = EROFS;
    break;
  case ERROR_DISK_FULL:
    errno = ENOSPC;
    break;
  case ERROR_FILENAME_EXCED_RANGE:
    errno = ENAMETOOLONG;
    break;
  case ERROR_CANT_RESOLVE_FILENAME:
    errno = ELOOP;
    break;
  default:
    errno = EIO;
  }
  return FALSE;
}

/* Paths */

char *brres_native_spell (const char *path) {
  if (!*path || g_str_has_prefix (path, LONG_PREFIX))
    return g_strdup (path);
  g_autofree wchar_t *given = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  g_autofree wchar_t *wide = given ? _wfullpath (NULL, given, 0) : NULL;
  if (!wide || wcslen (wide) <= MAX_SHORT_PATH)
    return g_strdup (path);
  g_autofree char *whole = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
  if (!whole)
    return g_strdup (path);
  return g_str_has_prefix (whole, SHARE_PREFIX)
             ? g_strconcat (LONG_SHARE_PREFIX, whole + strlen (SHARE_PREFIX), NULL)
             : g_strconcat (LONG_PREFIX, whole, NULL);
}

/* A path that is not UTF-8 becomes empty, which names no file. */
static wchar_t *widen (const char *path) {
  g_autofree char *spelled = brres_native_spell (path);
  wchar_t *wide = g_utf8_to_utf16 (spelled, -1, NULL, NULL, NULL);
  return wide ? wide : g_new0 (wchar_t, 1);
}

/* NULL if it fails. */
static HANDLE open_handle (const char *path, DWORD access, DWORD sharing, DWORD flags) {
  g_autofree wchar_t *wide = widen (path);
  HANDLE handle = CreateFileW (wide, access, sharing, NULL, OPEN_EXISTING, flags, NULL);
  return handle != INVALID_HANDLE_VALUE || fail (GetLastError ()) ? handle : NULL;
}

/* The name comes back in the case that it has on the disk. */
char *brres_native_get_real_path (const char *path) {
  HANDLE handle = open_handle (path, 0, SHARE_ALL, FILE_FLAG_BACKUP_SEMANTICS);
  if (!handle)
    return NULL;
  g_autofree wchar_t *wide = g_new (wchar_t, MAX_LONG_PATH);
  DWORD length = GetFinalPathNameByHandleW (handle, wide, MAX_LONG_PATH, VOLUME_NAME_DOS);
  CloseHandle (handle);
  g_autofree char *real = length > 0 && length < MAX_LONG_PATH
                              ? g_utf16_to_utf8 (wide, length, NULL, NULL, NULL)
                              : NULL;
  if (real && g_str_has_prefix (real, LONG_SHARE_PREFIX))
    return g_strconcat (SHARE_PREFIX, real + strlen (LONG_SHARE_PREFIX), NULL);
  if (real && g_str_has_prefix (real, LONG_PREFIX))
    return g_strdup (real + strlen (LONG_PREFIX));
  return g_steal_pointer (&real);
}

/* Files */

/* Other reparse points, such as OneDrive's, are ordinary files. */
static gboolean is_link (HANDLE handle) {
  FILE_ATTRIBUTE_TAG_INFO info;
  return GetFileInformationByHandleEx (handle, FileAttributeTagInfo, &info, sizeof info) &&
         IsReparseTagNameSurrogate (info.ReparseTag);
}

static ULONGLONG join (DWORD high, DWORD low) {
  return (ULONGLONG) high << 32 | low;
}

static gboolean describe (HANDLE handle, BrresNativeStatus *status) {
  *status = (BrresNativeStatus){ .kind = BRRES_NATIVE_STREAM };
  if (GetFileType (handle) != FILE_TYPE_DISK)
    return TRUE;
  BY_HANDLE_FILE_INFORMATION info;
  if (!GetFileInformationByHandle (handle, &info))
    return fail (GetLastError ());
  DWORD attributes = info.dwFileAttributes;
  *status = (BrresNativeStatus){
    .kind = attributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link (handle) ? BRRES_NATIVE_LINK
            : attributes & FILE_ATTRIBUTE_DIRECTORY                       ? BRRES_NATIVE_FOLDER
                                                                          : BRRES_NATIVE_FILE,
    .size = join (info.nFileSizeHigh, info.nFileSizeLow),
    .device = info.dwVolumeSerialNumber,
    .number = join (info.nFileIndexHigh, info.nFileIndexLow),
    .changed = join (info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime),
  };
  return TRUE;
}

static gboolean get_status (const char *path, DWORD flags, BrresNativeStatus *status) {
  HANDLE handle = open_handle (path, 0, SHARE_ALL, FILE_FLAG_BACKUP_SEMANTICS | flags);
  if (!handle)
    return FALSE;
  gboolean is_known = describe (handle, status);
  CloseHandle (handle);
  return is_known;
}

gboolean brres_native_get_status (const char *path, BrresNativeStatus *status) {
  return get_status (path, 0, status);
}

gboolean brres_native_get_own_status (const char *path, BrresNativeStatus *status) {
  return get_status (path, FILE_FLAG_OPEN_REPARSE_POINT, status);
}

/* GLib's own listing stops at 260 characters. */
GPtrArray *brres_native_list_folder (const char *path) {
  g_autofree char *pattern = g_strconcat (path, "\\*", NULL);
  g_autofree wchar_t *wide = widen (pattern);
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW (wide, &found);
  if (search == INVALID_HANDLE_VALUE) {
    DWORD code = GetLastError ();
    fail (code);
    /* An empty drive has not even the two dots. */
    return code == ERROR_FILE_NOT_FOUND ? g_ptr_array_new_with_free_func (g_free) : NULL;
  }
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  do {
    g_autofree char *name = g_utf16_to_utf8 (found.cFileName, -1, NULL, NULL, NULL);
    if (name && !g_str_equal (name, ".") && !g_str_equal (name, ".."))
      g_ptr_array_add (names, g_steal_pointer (&name));
  } while (FindNextFileW (search, &found));
  FindClose (search);
  return names;
}

/* The C library's open() would keep other programs from renaming the file meanwhile. */
static int open_descriptor (const char *path, DWORD access, int flags) {
  BrresNativeStatus status;
  if (brres_native_get_status (path, &status) && status.kind == BRRES_NATIVE_FOLDER) {
    errno = EISDIR;
    return -1;
  }
  HANDLE handle = open_handle (path, access, SHARE_ALL, 0);
  return handle ? _open_osfhandle ((intptr_t) handle, flags | O_BINARY | O_NOINHERIT) : -1;
}

int brres_native_open_to_read (const char *path) {
  return open_descriptor (path, GENERIC_READ, O_RDONLY);
}

int brres_native_open_to_write (const char *path) {
  return open_descriptor (path, GENERIC_WRITE, O_WRONLY);
}

/* Replacing a file */

gboolean brres_native_may_write (const char *path) {
  g_autofree wchar_t *wide = widen (path);
  return _waccess (wide, W_OK) == 0;
}

/* The new file has the permissions that its folder hands down. */
int brres_native_make_successor (const char *path G_GNUC_UNUSED, char *temporary) {
  static const char blanks[] = "XXXXXX";
  g_autofree char *spelled = brres_native_spell (temporary);
  int fd = g_mkstemp_full (spelled, O_WRONLY | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
  memcpy (temporary + strlen (temporary) - strlen (blanks),
          spelled + strlen (spelled) - strlen (blanks), sizeof blanks);
  return fd;
}

/* Windows cannot replace a file that any program has open. */
static gboolean is_held (const char *path) {
  HANDLE handle = open_handle (path, GENERIC_READ, 0, 0);
  if (handle)
    CloseHandle (handle);
  return !handle && errno == ETXTBSY;
}

/* ReplaceFileW() would keep the permissions, but it has a moment without any file. */
gboolean brres_native_replace (const char *path, const char *temporary) {
  g_autofree wchar_t *from = widen (temporary);
  g_autofree wchar_t *to = widen (path);
  DWORD code = ERROR_ACCESS_DENIED;
  for (int i = 0; i < N_TRIES && (code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION);
       i++) {
    Sleep (i > 0 ? RETRY_MS : 0);
    if (MoveFileExW (from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
      return TRUE;
    code = GetLastError ();
  }
  return fail (is_held (path) ? ERROR_SHARING_VIOLATION : code);
}

/* Holding the file itself would keep us from replacing it. The lock is an event that is named after
 * the file, and which lives as long as its handle. */
gboolean brres_native_lock (const char *path, BrresNativeLock **lock) {
  BrresNativeStatus status;
  if (!brres_native_get_status (path, &status))
    return TRUE;
  g_autofree char *name = g_strdup_printf (BRRES_APP_ID "-%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT,
                                           status.device, status.number);
  *lock = CreateEventA (NULL, FALSE, FALSE, name);
  if (*lock && GetLastError () == ERROR_ALREADY_EXISTS) {
    errno = EWOULDBLOCK;
    return FALSE;
  }
  /* Found out now, it stops a save of many files before the first of them has changed. */
  for (int i = 0; i < N_TRIES; i++) {
    if (!is_held (path))
      return TRUE;
    Sleep (RETRY_MS);
  }
  return fail (ERROR_SHARING_VIOLATION);
}

void brres_native_unlock (BrresNativeLock *lock) {
  CloseHandle (lock);
}

/* The process */

static UINT old_code_page;

/* The console outlives us. */
static void restore_code_page (void) {
  fflush (NULL);
  SetConsoleOutputCP (old_code_page);
}

/* The window has no console. Started from one, it prints its help and its errors there. */
static void borrow_console (void) {
  gboolean has_output = _fileno (stdout) >= 0 && _get_osfhandle (_fileno (stdout)) >= 0;
  gboolean has_errors = _fileno (stderr) >= 0 && _get_osfhandle (_fileno (stderr)) >= 0;
  if ((has_output && has_errors) || !AttachConsole (ATTACH_PARENT_PROCESS))
    return;
  if (!has_output)
    freopen ("CONOUT$", "w", stdout);
  if (!has_errors)
    freopen ("CONOUT$", "w", stderr);
}

void brres_native_set_up (void) {
  /* Or GTK would draw title bars of its own, which do not snap, and GIO start a message bus. */
  g_setenv ("GTK_CSD", "0", FALSE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", FALSE);
  borrow_console ();
  old_code_page = GetConsoleOutputCP ();
  if (old_code_page && SetConsoleOutputCP (CP_UTF8))
    atexit (restore_code_page);
  FILE *streams[] = { stdin, stdout, stderr };
  for (gsize i = 0; i < G_N_ELEMENTS (streams); i++)
    if (_fileno (streams[i]) >= 0)
      _setmode (_fileno (streams[i]), O_BINARY);
}

void brres_native_find_translations (void) {
  g_autofree char *top = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *folder = g_build_filename (top ? top : ".", "share", "locale", NULL);
  g_autofree wchar_t *wide = widen (folder);
  wbindtextdomain (GETTEXT_PACKAGE, wide);
}

/* Those of main() have lost every letter that the system's code page lacks. */
GStrv brres_native_get_arguments (char **argv G_GNUC_UNUSED) {
  return g_win32_get_command_line ();
}

/* isatty() is true for NUL too. */
gboolean brres_native_is_terminal (int fd) {
  DWORD mode;
  HANDLE handle = (HANDLE) _get_osfhandle (fd);
  return GetConsoleMode (handle, &mode) &&
         (fd == 0 || SetConsoleMode (handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}
