/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the command on files, for tests that follow a user's steps. */

#pragma once

#include "format/image/png.h"
#include "support/models/images.h"

/* Returns all that it printed, and fails unless it exits with `status`. */
static inline const char *brres (int status, const char *line) {
  GStrv words = NULL;
  const char *program = keep_text (g_shell_quote (g_getenv ("BRRES")));
  assert_true (g_shell_parse_argv (text_of ("%s %s", program, line), NULL, &words, NULL));
  Outcome outcome = run_program (keep (words, (GDestroyNotify) g_strfreev));
  if (outcome.status != status)
    fail_msg ("brres %s exits with %d: %s", line, outcome.status, outcome.err);
  return text_of ("%s%s", outcome.out, outcome.err);
}

static inline const BrresSnapshot *file_at (const char *path) {
  return snapshot_of (get_file (path));
}

static inline BrresImage *png_at (const char *path) {
  return keep_image (brres_png_read (brres_span_of (get_file (path)), NULL));
}

/* Copies a file of the corpus to "f". */
static inline void put_real_file (const char *name) {
  put_file ("f", get_file (shared_file (text_of ("corpus/%s", name))));
}
