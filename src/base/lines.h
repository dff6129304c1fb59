/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text as people save it: any line ending, a byte order mark, blank lines and stray spaces. */

#pragma once

#include "base/bytes.h"

/* `line` lasts only as long as the call. */
typedef gboolean (*BrresLineFunc) (const char *line, guint number, gpointer data, GError **error);

/* Calls `func` for each line that is not blank, until one fails. Its error gains the line number.
 */
gboolean brres_lines_foreach (BrresSpan text, BrresLineFunc func, gpointer data, GError **error);
