/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/process.h"

#include "base/system/native.h"

#include <glib/gi18n.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void brres_process_set_up (void) {
  brres_native_set_up ();
  brres_native_find_translations ();
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

GStrv brres_process_get_arguments (char **argv) {
  return brres_native_get_arguments (argv);
}

gboolean brres_process_is_terminal (FILE *stream) {
  return brres_native_is_terminal (fileno (stream));
}

void brres_process_release_memory (void) {
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
