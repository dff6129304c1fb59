/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The input is cut into blocks of a fixed size, each worked out on its own, so the threads cannot
 * affect the result. A block has a choice for every position, and is therefore entered wherever
 * the last copy of the one before happens to end. */

#include "format/compress/parse.h"

#include "base/parallel.h"

enum {
  BLOCK_SIZE = 1 << 16,

  /* Parsed and thrown away, so that the last choices of a block allow for what follows. */
  LOOKAHEAD = 1 << 10,
};

/* A copy may enter the next block, but must not skip it. */
G_STATIC_ASSERT (BLOCK_SIZE > (int) G_MAXUINT16);

/* The space for one block, reused for later ones. */
typedef struct {
  BrresMatcher *matcher;
  BrresLzItem *items;
  guint32 *costs;
} Block;

typedef struct {
  const BrresParser *parser;
  BrresLzItemSink sink;
  gpointer data;
  Block *ring;
  guint room;
  gsize at; /* where the items so far end */
} Pass;

static gboolean work_out_block (guint number, gpointer data, GError **error) {
  const Pass *pass = data;
  const BrresParser *parser = pass->parser;
  const Block *block = &pass->ring[number % pass->room];
  gsize start = (gsize) number * BLOCK_SIZE;
  gsize end = MIN (start + BLOCK_SIZE + LOOKAHEAD, parser->plain.size);
  BrresSpan text = { parser->plain.data + start, end - start };

  if (brres_matcher_find (block->matcher, start, end, block->items, parser->progress))
    brres_choose_items (&parser->prices, text, block->items, block->costs);
  return brres_progress_update (parser->progress, 0, 0, error);
}

static gboolean follow_block (guint number, gpointer data, GError **error) {
  Pass *pass = data;
  const BrresSpan plain = pass->parser->plain;
  gsize start = (gsize) number * BLOCK_SIZE, end = MIN (start + BLOCK_SIZE, plain.size);
  if (pass->at < end)
    pass->at += pass->sink (pass->data, (BrresSpan){ plain.data + pass->at, end - pass->at },
                            pass->ring[number % pass->room].items + (pass->at - start));
  return brres_parser_report (pass->parser, end, error);
}

gboolean brres_parser_report (const BrresParser *parser, gsize at, GError **error) {
  gsize size = parser->plain.size;
  return brres_progress_update (parser->progress, parser->passes_done * size + at,
                                parser->n_passes * size, error);
}

gboolean brres_parse (BrresParser *parser, BrresLzItemSink sink, gpointer data, GError **error) {
  const guint n_blocks = (guint) (brres_align (parser->plain.size, BLOCK_SIZE) / BLOCK_SIZE);
  const guint room = brres_parallel_room (n_blocks);
  const gsize range = MIN (parser->plain.size, BLOCK_SIZE + LOOKAHEAD);
  g_autofree Block *ring = g_new (Block, room);
  for (guint i = 0; i < room; i++)
    ring[i] = (Block){ brres_matcher_new (parser->plain, parser->limits, range),
                       g_new (BrresLzItem, range), g_new (guint32, range + 1) };

  Pass pass = { parser, sink, data, ring, room, 0 };
  gboolean done = brres_run_in_order (n_blocks, room, work_out_block, follow_block, &pass, error);

  for (guint i = 0; i < room; i++) {
    brres_matcher_free (ring[i].matcher);
    g_free (ring[i].items);
    g_free (ring[i].costs);
  }
  parser->passes_done++;
  return done;
}
