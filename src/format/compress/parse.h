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
  gsize work_done, work_total; /* for `progress`; each pass adds the plain size to `work_done` */
} BrresParser;

/* Fails only if cancelled. */
gboolean brres_parse (BrresParser *parser, BrresItemSink sink, gpointer data, GError **error);
