/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The input is cut into blocks of a fixed size, each worked out on its own, so the threads cannot
 * affect the result. A block has a choice for every position, and is therefore entered wherever
 * the last copy of the one before happens to end. */

#include "format/compress/parse.h"

enum {
  BLOCK_SIZE = 1 << 16,

  /* Parsed and thrown away, so that the last choices of a block allow for what follows. */
  LOOKAHEAD = 1 << 10,

  MAX_THREADS = 8,
  BLOCKS_PER_THREAD = 2,
};

/* A copy may enter the next block, but must not skip it. */
G_STATIC_ASSERT (BLOCK_SIZE > (int) G_MAXUINT16);

/* The space for one block, reused for later ones. */
typedef struct {
  gsize start;
  BrresMatcher *matcher;
  BrresItem *items;
  guint32 *costs;
  GAsyncQueue *finished; /* gets this block when a worker is done with it */
} Block;

static void block_init (Block *block, const BrresParser *parser) {
  gsize range = MIN (parser->plain.size, BLOCK_SIZE + LOOKAHEAD);
  block->matcher = brres_matcher_new (parser->plain, parser->limits, range);
  block->items = g_new (BrresItem, range);
  block->costs = g_new (guint32, range + 1);
  block->finished = g_async_queue_new ();
}

static void block_clear (Block *block) {
  brres_matcher_free (block->matcher);
  g_free (block->items);
  g_free (block->costs);
  g_async_queue_unref (block->finished);
}

static void block_work (gpointer data, gpointer user_data) {
  Block *block = data;
  const BrresParser *parser = user_data;
  gsize end = MIN (block->start + BLOCK_SIZE + LOOKAHEAD, parser->plain.size);
  BrresSpan text = { parser->plain.data + block->start, end - block->start };

  if (brres_matcher_find (block->matcher, block->start, end, block->items, parser->progress))
    brres_choose_items (&parser->prices, text, block->items, block->costs);
  g_async_queue_push (block->finished, block);
}

/* Without a pool, the work is done at once. */
static void block_begin (Block *block, gsize start, BrresParser *parser, GThreadPool *pool) {
  block->start = start;
  if (pool)
    g_thread_pool_push (pool, block, NULL);
  else
    block_work (block, parser);
}

/* Follows the choices from `*at` out of the block, and gathers them at the front of `items`. */
static gsize block_follow (Block *block, gsize *at, gsize end) {
  gsize n_items = 0, offset = *at - block->start;
  for (gsize size = end - block->start; offset < size;) {
    BrresItem item = block->items[offset];
    block->items[n_items++] = item;
    offset += item.length;
  }
  *at = block->start + offset;
  return n_items;
}

gboolean brres_parser_report (const BrresParser *parser, gsize at, GError **error) {
  gsize size = parser->plain.size;
  return brres_progress_update (parser->progress, parser->passes_done * size + at,
                                parser->n_passes * size, error);
}

gboolean brres_parse (BrresParser *parser, BrresItemSink sink, gpointer data, GError **error) {
  const BrresSpan plain = parser->plain;
  const gsize n_blocks = brres_align (plain.size, BLOCK_SIZE) / BLOCK_SIZE;
  const gsize n_threads = MIN (MIN (g_get_num_processors (), MAX_THREADS), n_blocks);
  GThreadPool *pool =
      n_threads > 1 ? g_thread_pool_new (block_work, parser, (gint) n_threads, FALSE, NULL) : NULL;

  Block ring[MAX_THREADS * BLOCKS_PER_THREAD];
  const gsize ring_size = MAX (n_threads * BLOCKS_PER_THREAD, 1);
  for (gsize i = 0; i < ring_size; i++)
    block_init (&ring[i], parser);

  gboolean going = TRUE;
  for (gsize i = 0, n_begun = 0, at = 0; going && i < n_blocks; i++) {
    for (; n_begun < MIN (i + ring_size, n_blocks); n_begun++)
      block_begin (&ring[n_begun % ring_size], n_begun * BLOCK_SIZE, parser, pool);

    Block *block = g_async_queue_pop (ring[i % ring_size].finished);
    gsize end = MIN (block->start + BLOCK_SIZE, plain.size);
    const guint8 *text = plain.data + at;
    going = brres_parser_report (parser, end, error);
    if (going) /* or else the block may be unfinished */
      sink (data, text, block->items, block_follow (block, &at, end));
  }

  if (pool)
    g_thread_pool_free (pool, TRUE, TRUE);
  for (gsize i = 0; i < ring_size; i++)
    block_clear (&ring[i]);
  parser->passes_done++;
  return going;
}
