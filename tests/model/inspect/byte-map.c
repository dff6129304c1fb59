/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/models/damage.h"

static const BrresSnapshot *current (void) {
  return document_of (0)->snapshot;
}

TEST (the_map_is_true_of_every_kind_and_version) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    assert_map_is_true (map_of (snapshot_of (COMPLETE (set))->items));
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
      assert_map_is_true (map_of (snapshot_of (STANDALONE (kind, set))->items));
  }
  assert_map_is_true (map_of (snapshot_of (RAW_FILES ())->items));
}

/* Gaps in a scene's arrays and the boxes of vertex arrays have no layout. */
TEST (next_to_no_byte_is_unknown_but_padding) {
  const BrresByteMap *map = map_of (snapshot_of (keep_bytes (fixture_sample ()))->items);
  BrresSpan span = brres_span_of (map->bytes);
  gsize n_unknown = 0;
  for (gsize at = 0; at < span.size; at++)
    n_unknown += span.data[at] && !brres_byte_map_find (map, at);
  assert_in_range (n_unknown, 0, span.size / 100);
}

TEST (an_edited_file_is_shown_as_it_would_be_saved) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    DESK (COMPLETE (set));
    edit ("rename Bones/Stem A_much_longer_name\nremove Textures(NW4R)/Dye0\nduplicate Sway Sway2");
    const BrresByteMap *map = map_of (item_at (current (), "Bones"));
    assert_same_bytes (map->bytes, saved (0));
    assert_map_is_true (map);
  }
}

TEST (a_packed_member_is_shown_unpacked_and_alone) {
  GBytes *inner = COMPLETE (11);
  DESK (U8 ({ "dir/a.brres", packed (BRRES_CODEC_LZ10, inner) }, { "b.txt", bytes_of ("text") }));
  assert_same_bytes (map_of (item_at (current (), "Bones"))->bytes, inner);
  assert_same_bytes (map_of (item_at (current (), "b.txt"))->bytes, bytes_of ("text"));
  edit ("rename Bones/Stem Trunk\nrename Bones/Trunk Stem");
  assert_same_bytes (map_of (item_at (current (), "Bones"))->bytes, inner);

  const BrresByteMap *container = map_of (item_at (current (), "dir"));
  BrresByteRange text = brres_byte_map_locate (container, target_at (current (), "b.txt")).whole;
  assert_memory_equal (brres_span_of (container->bytes).data + text.start, "text", text.size);
  assert_int_equal (text.size, 4);
}

TEST (offsets_links_and_name_pointers_lead_to_their_targets) {
  GBytes *file = COMPLETE (11);
  const BrresSnapshot *snapshot = snapshot_of (file);
  const BrresByteMap *map = map_of (snapshot->items);
  BrresTarget stem = entry_at (snapshot, "Bones/Stem");
  assert_int_equal (field_at (file, "Bones/Bud", "parent")->leads_to,
                    field_at (file, "Bones/Stem", "data")->leads_to);
  assert_int_equal (field_at (file, "Bones/Stem", "name")->leads_to,
                    brres_byte_map_locate (map, stem).string.start + 4);
  assert_int_equal (
      field_at (file, "Bones/Stem", "left link")->leads_to,
      brres_byte_map_locate_node (map, stem.item, stem.item->group->nodes[stem.entry].left)
          .whole.start);
  assert_int_equal (field_at (file, "Plant", "offset to the archive")->leads_to, 0);
  assert_int_equal (field_at (file, "Bones/Base", "parent")->leads_to, BRRES_NOWHERE);
}

TEST (a_byte_finds_its_field_and_padding_finds_none) {
  GBytes *file = COMPLETE (11);
  const BrresByteMap *map = map_of (snapshot_of (file)->items);
  const BrresByteField *scale = field_at (file, "Bones/Stem", "scale");
  assert_int_equal (brres_byte_map_find (map, scale->start + 11)->start, scale->start);
  assert_int_equal (brres_byte_map_find (map, scale->start + 11)->kind, BRRES_BYTES_FLOAT);
  assert_string_equal (brres_byte_map_get_label (map, brres_byte_map_find (map, scale->start + 12)),
                       "rotation");
  assert_null (brres_byte_map_find (map, g_bytes_get_size (file)));
}

TEST (damaged_files_get_a_map_and_a_diff) {
  GBytes *file = COMPLETE (11);
  const BrresSnapshot *sound = snapshot_of (file);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < 400; round++) {
    gint32 word =
        g_rand_int_range (random, 1, (gint32) g_bytes_get_size (file) / (round % 2 ? 4 : 40));
    const BrresSnapshot *damaged =
        snapshot_of (patched (file, 4 * word, g_rand_int_range (random, -64, 2048)));
    map_of (damaged->items);
    differences (sound, damaged);
    differences (damaged, sound);
  }
}

TEST (mapping_can_be_cancelled) {
  BrresProgress progress = { 0 };
  GError *error = NULL;
  brres_progress_cancel (&progress);
  assert_null (brres_byte_map_new (snapshot_of (COMPLETE (11))->items, &progress, &error));
  assert_error (error, BRRES_ERROR_CANCELLED, "");
}

static const char *describe_field (const BrresByteMap *map, const BrresByteField *field,
                                   gboolean compares) {
  return keep_text (
      brres_byte_map_describe_range (map, (BrresByteRange){ field->start, 8 }, compares));
}

TEST (a_row_names_its_entry_and_its_wrong_fields) {
  GBytes *sound = BRRES (TEXTURES ("Coat", "Skin", "Sky"));
  gint64 row = brres_group_row_at (item_at (snapshot_of (sound), "Textures")->group, 3);
  const BrresByteMap *map = map_of (snapshot_of (sound)->items);
  assert_null (brres_byte_map_find_fault (map, row));
  assert_string_equal (describe_field (map, brres_byte_map_find (map, row), TRUE),
                       "Sky: ID, flag, left link, right link");

  map = map_of (snapshot_of (patched (sound, row, 3 << 16))->items);
  assert_int_equal (brres_byte_map_find_fault (map, row + 1)->problem->code,
                    BRRES_PROBLEM_WRONG_ID);
  assert_null (brres_byte_map_find_fault (map, row + 2));
  assert_string_equal (describe_field (map, brres_byte_map_find (map, row), FALSE), "! Sky: ID");
  assert_string_equal (describe_field (map, brres_byte_map_find (map, row), TRUE),
                       "! Sky: ID 3 → 22");
}

TEST (a_wrong_field_of_a_subfile_is_marked_where_it_lies) {
  GBytes *file = with_field (COMPLETE (11), "Bones/Stem", "index", 4);
  const BrresByteField *index = field_at (file, "Bones/Stem", "index");
  assert_string_equal (describe_field (map_of (snapshot_of (file)->items), index, TRUE),
                       "! Stem: index 4 → 1");
}

static guint32 find_stop (GBytes *file) {
  g_autoptr (BrresDocument) document =
      brres_document_open (put_file ("f", file), BRRES_OPEN_DAMAGED_TOO, NULL, NULL);
  assert_non_null (document);
  const BrresByteMap *map = map_of (document->snapshot->items);
  assert_non_null (brres_byte_map_find_fault (map, map->stopped_at));
  return map->stopped_at;
}

TEST (a_file_that_fails_to_parse_shows_where_reading_stopped) {
  assert_int_equal (find_stop (cut (COMPLETE (11), 40)), 0x18);
  assert_int_equal (find_stop (cut (STANDALONE (SAMPLE_MDL0, 11), 10)), 9);
  assert_int_equal (map_of (snapshot_of (COMPLETE (11))->items)->stopped_at, BRRES_NOWHERE);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (the_map_is_true_of_every_kind_and_version),
    CASE (next_to_no_byte_is_unknown_but_padding),
    CASE (an_edited_file_is_shown_as_it_would_be_saved),
    CASE (a_packed_member_is_shown_unpacked_and_alone),
    CASE (offsets_links_and_name_pointers_lead_to_their_targets),
    CASE (a_byte_finds_its_field_and_padding_finds_none),
    CASE (damaged_files_get_a_map_and_a_diff),
    CASE (mapping_can_be_cancelled),
    CASE (a_row_names_its_entry_and_its_wrong_fields),
    CASE (a_wrong_field_of_a_subfile_is_marked_where_it_lies),
    CASE (a_file_that_fails_to_parse_shows_where_reading_stopped),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
