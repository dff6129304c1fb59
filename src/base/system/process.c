/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/process.h"

#include <signal.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void brres_process_set_up (void) {
  signal (SIGXFSZ, SIG_IGN);
}

gboolean brres_process_is_terminal (FILE *stream) {
  return isatty (fileno (stream));
}

void brres_process_release_memory (void) {
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}
