/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of failure that callers tell apart, and the limits on what is read. */

#pragma once

#include <glib.h>

#define BRRES_MAX_UNPACKED ((gsize) 256 << 20)
#define BRRES_MAX_NESTING 16

#define BRRES_ERROR (brres_error_quark ())

typedef enum {
  BRRES_ERROR_FOREIGN,   /* not a format of ours */
  BRRES_ERROR_DAMAGED,   /* ours, but unreadable */
  BRRES_ERROR_LIMIT,     /* past a stated limit */
  BRRES_ERROR_CANCELLED, /* at the user's request */
  BRRES_ERROR_NAME,      /* a name that the group cannot take */
  BRRES_ERROR_PATH,      /* a path that names nothing, or several things */
  BRRES_ERROR_REFUSED,   /* an edit that cannot be made */
  BRRES_ERROR_FIXED,     /* the group cannot take this edit, though a scratch copy could */
  BRRES_ERROR_UNDECIDED, /* a reference could mean several things */
  BRRES_ERROR_CAPTURE,   /* a dangling name would start to resolve */
  BRRES_ERROR_HARMFUL,   /* the edit would break something, and the user has not insisted */
  BRRES_ERROR_RENUMBERS, /* the same, for bone indices that other files store */
  BRRES_ERROR_IN_USE,    /* geometry depends on the bone, and its parent could take that over */
  BRRES_ERROR_STALE,     /* the file changed on disk since it was read */
  BRRES_ERROR_UNSOUND,   /* saving would add an error to the file */
} BrresError;

GQuark brres_error_quark (void);

/* Sets `error` and returns FALSE. */
gboolean brres_fail (GError **error, BrresError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
