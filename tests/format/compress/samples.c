/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "samples.h"

#define ARC_MAGIC "ARC\0"
#define U8_MAGIC "\x55\xAA\x38\x2D"
#define TPL_MAGIC "\x00\x20\xAF\x30"

enum {
  ARC_COUNT_AT = 6,
  ARC_HEADER_SIZE = 0x40,
  MEMBER_SIZE_AT = 4,
  MEMBER_HEADER_SIZE = 0x20,

  U8_NODES_AT = 0x20,
  NODE_DATA_AT = 4,
  NODE_SIZE_AT = 8,
  NODE_SIZE = 12,
};

/* From 1 to 2^max_bits, with every magnitude as likely. */
static gsize any_magnitude (GRand *rand, gint32 max_bits) {
  gint32 n_bits = g_rand_int_range (rand, 0, max_bits + 1);
  return 1 + g_rand_int (rand) % (1U << n_bits);
}

static void fill_with_echoes (guint8 *data, gsize size, GRand *rand) {
  for (gsize at = 0; at < size;) {
    gsize distance = any_magnitude (rand, 16);
    gboolean echo = distance <= at && g_rand_boolean (rand);
    gsize length = any_magnitude (rand, echo ? 9 : 4);
    for (gsize end = MIN (at + length, size); at < end; at++)
      data[at] = echo ? data[at - distance] : (guint8) g_rand_int (rand);
  }
}

GBytes *sample_new (SampleKind kind, gsize size, guint32 seed) {
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guint8 *data = g_malloc0 (size);

  if (kind == SAMPLE_NOISE || kind == SAMPLE_TWO_LETTERS)
    for (gsize at = 0; at < size; at++)
      data[at] = (guint8) (g_rand_int (rand) % (kind == SAMPLE_NOISE ? 256 : 2));
  else if (kind == SAMPLE_RUNS)
    for (gsize at = 0; at < size; at += any_magnitude (rand, 11))
      data[at] = (guint8) g_rand_int (rand);
  else if (kind == SAMPLE_ECHOES)
    fill_with_echoes (data, size, rand);
  return g_bytes_new_take (data, size);
}

char *sample_shared_path (const char *path) {
  const char *shared = g_getenv ("BRRES_SHARED");
  g_autofree char *full = shared ? g_build_filename (shared, path, NULL) : NULL;
  return full && g_file_test (full, G_FILE_TEST_EXISTS) ? g_steal_pointer (&full) : NULL;
}

GBytes *sample_read (const char *path) {
  g_autoptr (GError) error = NULL;
  char *data = NULL;
  gsize size = 0;
  if (!g_file_get_contents (path, &data, &size, &error))
    g_error ("%s", error->message);
  return g_bytes_new_take (data, size);
}

/* Most codecs have no magic, so look for one in what comes out. */
static gboolean is_packed (BrresSpan span) {
  static const char magics[][5] = { "bres", ARC_MAGIC, U8_MAGIC, TPL_MAGIC };
  guint8 prefix[4];
  BrresSpan start = { prefix, brres_unpack_prefix (span, prefix, sizeof prefix) };
  for (gsize i = 0; i < G_N_ELEMENTS (magics); i++)
    if (brres_span_has_magic (start, 0, magics[i]))
      return TRUE;
  return brres_codec_sniff (span, NULL) == BRRES_CODEC_YAZ0;
}

static guint visit_span (const char *name, BrresSpan span, SampleVisitor visit);

static guint visit_member (const char *parent, guint index, BrresSpan span, gint64 at, gint64 size,
                           SampleVisitor visit) {
  g_autofree char *name = g_strdup_printf ("%s/%u", parent, index);
  if (!span.data || !brres_span_holds (span, at, size))
    return 0;
  return visit_span (name, (BrresSpan){ span.data + at, size }, visit);
}

static guint visit_arc (const char *name, BrresSpan span, SampleVisitor visit) {
  guint n_streams = 0;
  gint64 at = ARC_HEADER_SIZE;
  for (guint i = 0; i < brres_u16 (span, ARC_COUNT_AT); i++) {
    gint64 size = brres_u32 (span, at + MEMBER_SIZE_AT);
    n_streams += visit_member (name, i, span, at + MEMBER_HEADER_SIZE, size, visit);
    at += MEMBER_HEADER_SIZE + (gint64) brres_align (size, MEMBER_HEADER_SIZE);
  }
  return n_streams;
}

static guint visit_u8 (const char *name, BrresSpan span, SampleVisitor visit) {
  guint n_streams = 0;
  for (guint i = 0; i < brres_u32 (span, U8_NODES_AT + NODE_SIZE_AT); i++) {
    gint64 node = U8_NODES_AT + i * NODE_SIZE;
    gboolean is_file = brres_u8 (span, node) == 0;
    if (is_file)
      n_streams += visit_member (name, i, span, brres_u32 (span, node + NODE_DATA_AT),
                                 brres_u32 (span, node + NODE_SIZE_AT), visit);
  }
  return n_streams;
}

static guint visit_span (const char *name, BrresSpan span, SampleVisitor visit) {
  if (brres_span_has_magic (span, 0, ARC_MAGIC))
    return visit_arc (name, span, visit);
  if (brres_span_has_magic (span, 0, U8_MAGIC))
    return visit_u8 (name, span, visit);
  if (!is_packed (span))
    return 0;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) plain = brres_unpack (span, NULL, &error);
  if (error)
    g_error ("%s: %s", name, error->message);
  BrresSpan inside = brres_span_of (plain);
  visit (name, span, inside);
  return 1 + (inside.data ? visit_span (name, inside, visit) : 0);
}

guint sample_visit_streams (const char *folder, SampleVisitor visit) {
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_streams = 0;
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GBytes) file = sample_read (path);
    n_streams += visit_span (name, brres_span_of (file), visit);
  }
  return n_streams;
}
