/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns plain bytes into literals and copies, on as many threads as help. */

#pragma once

#include "base/progress.h"
#include "format/compress/choose.h"

/* Gets the plain data in order, some at a time, on the caller's thread. `choices` has the item to
 * use at each byte of `text`. It follows them from the first, and returns where the last one ends,
 * which may be past `text`. */
typedef gsize (*BrresLzItemSink) (gpointer data, BrresSpan text, const BrresLzItem *choices);

typedef struct {
  BrresSpan plain;
  BrresCopyLimits limits;
  BrresPrices prices;
  BrresProgress *progress;
  guint n_passes, passes_done; /* over `plain`, for the sake of `progress` */
} BrresParser;

/* Makes one pass. Fails only if cancelled. */
gboolean brres_parse (BrresParser *parser, BrresLzItemSink sink, gpointer data, GError **error);

/* Reports that the current pass has reached `at`. FALSE if cancelled. */
gboolean brres_parser_report (const BrresParser *parser, gsize at, GError **error);
