/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The readers of BRRES files, containers and compressed streams. */

#include "fuzz.h"
#include "model/inspect/byte-map.h"
#include "model/inspect/diff/diff.h"
#include "model/inspect/notes/notes.h"

enum {
  MAX_REPACKED = 512, /* the encoders are far slower than the decoders */
};

static void require_presentable (const BrresSnapshot *snapshot, const GPtrArray *problems) {
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    BrresTarget place = brres_snapshot_locate (snapshot, problem);
    g_assert_true (g_utf8_validate (problem->message, -1, NULL));
    g_assert_nonnull (place.item);
    g_assert_true (place.entry == 0 || place.entry < place.item->group->n_nodes);
  }
}

static void require_fields_in_order (const BrresByteMap *map) {
  gsize end = 0;
  for (guint i = 0; i < map->fields->len; i++) {
    const BrresByteField *field = brres_byte_map_get (map, i);
    g_assert_cmpuint (field->start, >=, end);
    end = (gsize) field->start + field->size;
  }
  g_assert_cmpuint (end, <=, g_bytes_get_size (map->bytes));
}

void fuzz_brres (GBytes *input, int variant G_GNUC_UNUSED) {
  g_autoptr (BrresSnapshot) snapshot = fuzz_open (input);
  require_presentable (snapshot, brres_snapshot_get_problems (snapshot));

  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (snapshot);
  g_autoptr (BrresBindings) bindings = brres_bindings_new (snapshots);
  g_autoptr (GPtrArray) notes = brres_notes_find (bindings, snapshot);
  require_presentable (snapshot, notes);

  g_autoptr (BrresByteMap) map = brres_byte_map_new (snapshot->items, NULL, NULL);
  require_fields_in_order (map);
  g_autoptr (GArray) differences = brres_diff (snapshot, snapshot, NULL, NULL);
  g_assert_cmpuint (differences->len, ==, 0);
}

static void require_same_members (const BrresPart *before, const BrresPart *after) {
  g_assert_cmpuint (before->children->len, ==, after->children->len);
  for (guint i = 0; i < before->children->len; i++) {
    const BrresPart *a = brres_part_child (before, i);
    const BrresPart *b = brres_part_child (after, i);
    g_assert_true (a->name == b->name);
    if (a->kind == BRRES_PART_DIRECTORY)
      require_same_members (a, b);
    else
      g_assert_true (g_bytes_equal (a->stored, b->stored));
  }
}

/* Writing a container anew keeps every member. */
void fuzz_container (GBytes *input, int kind) {
  g_autoptr (BrresSnapshot) snapshot = fuzz_open (input);
  require_presentable (snapshot, brres_snapshot_get_problems (snapshot));
  if ((int) snapshot->root->kind != kind || snapshot->root->salvaged)
    return;
  g_autoptr (BrresByteMap) map = brres_byte_map_new (snapshot->items, NULL, NULL);
  require_fields_in_order (map);

  g_autoptr (BrresPart) edited = brres_part_copy (snapshot->root);
  edited->packing.n_codecs = 0;
  g_autoptr (GBytes) written = brres_part_write (edited, NULL, NULL);
  g_autoptr (BrresPart) again = brres_part_read (written, NULL, NULL);
  require_same_members (snapshot->root, again);
}

static void require_round_trip (BrresCodec codec, GBytes *plain, BrresSpan previous) {
  g_autoptr (GBytes) stream = brres_pack (codec, brres_span_of (plain), previous, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) again = brres_unpack (brres_span_of (stream), NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (plain, again));
}

/* A stream gives all that it claims or says why not, and starts as its prefix does. */
void fuzz_codec (GBytes *input, int codec) {
  BrresSpan stream = brres_span_of (input);
  gsize claimed = 0;
  if ((int) brres_codec_sniff (stream, &claimed) != codec)
    return;
  guint8 prefix[100];
  gsize n_peeked = brres_unpack_prefix (stream, prefix, sizeof prefix);
  if (claimed > FUZZ_MAX_UNPACKED)
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = brres_unpack (stream, NULL, &error);
  BrresSpan plain = brres_span_of (bytes);
  g_assert_cmpuint (plain.size, <=, claimed);
  if (plain.size < claimed)
    g_assert_error (error, BRRES_ERROR, BRRES_ERROR_DAMAGED);
  /* libbz2 does not count what it has written in the call that finds damage. */
  if (error && codec == BRRES_CODEC_WBZ)
    n_peeked = MIN (n_peeked, plain.size);
  g_assert_cmpuint (n_peeked, ==, MIN (plain.size, sizeof prefix));
  g_assert_true (n_peeked == 0 || memcmp (prefix, plain.data, n_peeked) == 0);
  if (!error && plain.size > 0 && plain.size <= MAX_REPACKED)
    require_round_trip (codec, bytes, stream);
}
