/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns plain bytes into literals and copies, on as many threads as help. */

#pragma once

#include "format/compress/choose.h"
#include "format/progress.h"

/* Gets the items in order, some at a time, on the caller's thread. `text` is the plain data from
 * the first of them on. */
typedef void (*BrresItemSink) (gpointer data, const guint8 *text, const BrresItem *items,
                               gsize n_items);

typedef struct {
  BrresSpan plain;
  BrresCopyLimits limits;
  BrresPrices prices;
  BrresProgress *progress;
  guint n_passes, passes_done; /* over `plain`, for the sake of `progress` */
} BrresParser;

/* Makes one pass. Fails only if cancelled. */
gboolean brres_parse (BrresParser *parser, BrresItemSink sink, gpointer data, GError **error);

/* Reports that the current pass has reached `at`. FALSE if cancelled. */
gboolean brres_parser_report (const BrresParser *parser, gsize at, GError **error);
