/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loads a shared library when it is first needed, so that the programs start no slower for one that
 * few files need. Any thread may ask. */

#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  gpointer function; /* the address of the function pointer to fill in */
} BrresSymbol;

/* Declare one as a static variable. */
typedef struct {
  const char *file_name;
  const BrresSymbol *symbols; /* up to a NULL name */
  gsize state;                /* private; starts as 0 */
} BrresLibrary;

/* The one of a library's file names that this system uses. */
#if defined(G_OS_WIN32)
#define BRRES_LIBRARY_FILE(elf, macos, windows) windows
#elif defined(__APPLE__)
#define BRRES_LIBRARY_FILE(elf, macos, windows) macos
#else
#define BRRES_LIBRARY_FILE(elf, macos, windows) elf
#endif

/* FALSE if the library is not installed, or lacks one of the symbols. */
gboolean brres_library_load (BrresLibrary *library);
