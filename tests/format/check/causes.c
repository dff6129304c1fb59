/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files from writers with typical bugs: what is said of them, and that repair undoes each bug. */

#include "model/inspect/summary.h"
#include "support/models/damage.h"

typedef void (*Bug) (guint8 *bytes, gsize group_at, guint n_nodes);

static guint32 get_u32 (const guint8 *at) {
  return brres_u32 ((BrresSpan){ at, 4 }, 0);
}

static void swap_links (guint8 *bytes, gsize group_at, guint n_nodes) {
  for (guint entry = 1; entry < n_nodes; entry++) {
    guint8 *links = bytes + group_at + brres_group_size (entry) + BRRES_ROW_LEFT;
    brres_put_u32 (links, get_u32 (links) << 16 | get_u32 (links) >> 16);
  }
}

static void count_characters_from_one (guint8 *bytes, gsize group_at, guint n_nodes) {
  for (guint entry = 1; entry < n_nodes; entry++) {
    guint8 *id = bytes + group_at + brres_group_size (entry);
    brres_put_u16 (id, (get_u32 (id) >> 16) + 8);
  }
}

static void zero_root_id (guint8 *bytes, gsize group_at, guint n_nodes G_GNUC_UNUSED) {
  brres_put_u16 (bytes + group_at + BRRES_GROUP_HEADER_SIZE, 0);
}

static void count_root (guint8 *bytes, gsize group_at, guint n_nodes) {
  brres_put_u32 (bytes + group_at + 4, n_nodes);
}

static void point_at_lengths (guint8 *bytes, gsize group_at, guint n_nodes) {
  for (guint entry = 1; entry < n_nodes; entry++) {
    guint8 *pointer = bytes + group_at + brres_group_size (entry) + BRRES_ROW_NAME;
    brres_put_u32 (pointer, get_u32 (pointer) - 4);
  }
}

static const struct {
  Bug bug;
  const char *cause;
} bugs[] = {
  { swap_links, "links-swapped" },        { count_characters_from_one, "characters-from-one" },
  { zero_root_id, "zero-root-id" },       { count_root, "count-includes-root" },
  { point_at_lengths, "name-at-length" },
};

/* With the bug in the group at `path`, or with NULL in every group. */
static GBytes *miswritten (GBytes *file, const char *path, Bug bug) {
  const BrresSnapshot *snapshot = snapshot_of (file);
  BrresSpan span = brres_span_of (file);
  guint8 *bytes = g_memdup2 (span.data, span.size);
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    gsize base = item->part->kind == BRRES_PART_SUBFILE ? item->part->origin : 0;
    if (item->group && (!path || item == item_at (snapshot, path)))
      bug (bytes, base + item->group->at, item->group->n_nodes);
  }
  return keep_bytes (g_bytes_new_take (bytes, span.size));
}

static const GPtrArray *summarise (GBytes *file, BrresFolding folding) {
  return keep (brres_problems_summarise (snapshot_of (file), NULL, folding),
               (GDestroyNotify) g_ptr_array_unref);
}

/* The cause of each error, or "?", between spaces. */
static const char *causes_of (GBytes *file, BrresFolding folding) {
  const GPtrArray *lines = summarise (file, folding);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < lines->len; i++) {
    const BrresProblem *line = lines->pdata[i];
    if (brres_problem_is_error (line))
      g_string_append_printf (text, "%s%s", text->len ? " " : "",
                              line->cause ? brres_cause_name (line->cause) : "?");
  }
  return keep_text (g_string_free (text, FALSE));
}

static const char *describe_first (GBytes *file) {
  return keep_text (brres_problem_describe (summarise (file, BRRES_FOLD_CAUSES_TOO)->pdata[0]));
}

static void assert_repair_restores (GBytes *broken, GBytes *sound) {
  DESK (broken);
  edit ("repair");
  assert_same_bytes (saved (0), sound);
}

TEST (a_bug_in_one_group_is_named_once_and_repaired) {
  GBytes *sound = COMPLETE (11);
  for (const char *const *path = SAMPLE_NAMES ("Bones", "Definitions", "Textures(NW4R)", "Sway");
       *path; path++) {
    for (gsize i = 0; i < G_N_ELEMENTS (bugs); i++) {
      GBytes *broken = miswritten (sound, *path, bugs[i].bug);
      assert_string_equal (causes_of (broken, BRRES_FOLD_KINDS), bugs[i].cause);
      assert_repair_restores (broken, sound);
    }
  }
}

TEST (a_bug_in_every_group_is_one_line_that_says_so) {
  GBytes *sound = keep_bytes (fixture_sample ());
  for (gsize i = 0; i < G_N_ELEMENTS (bugs); i++) {
    GBytes *broken = miswritten (sound, NULL, bugs[i].bug);
    assert_string_equal (causes_of (broken, BRRES_FOLD_CAUSES_TOO), bugs[i].cause);
    assert_lacks (causes_of (broken, BRRES_FOLD_KINDS), "?");
    assert_holds (describe_first (broken), "All 25 groups of the file share this cause");
    assert_repair_restores (broken, sound);
  }
}

TEST (a_message_gives_the_effect_the_evidence_and_what_to_change) {
  GBytes *file = BRRES (MODELS (MODEL ("M", "Top", "Hip", "Leg")));
  assert_string_equal (
      describe_first (miswritten (file, "Bones", count_characters_from_one)),
      "Animations will not move “Top”, “Hip”, “Leg”, which the game cannot find. All 3 IDs are 8 "
      "too high, as if characters counted from 1. The first character is number 0. Repair rebuilds "
      "the tree");
}

TEST (a_group_too_small_to_tell_gets_no_cause_by_itself) {
  GBytes *broken = miswritten (BRRES (TEXTURES ("Sky")), "Textures", count_characters_from_one);
  assert_string_equal (causes_of (broken, BRRES_FOLD_KINDS), "?");
  assert_holds (describe_first (broken), "1 of the 2 nodes differs from a rebuilt tree");
}

TEST (a_count_that_includes_the_root_outlasts_other_edits) {
  DESK (miswritten (COMPLETE (11), "Bones", count_root));
  edit ("rename Textures(NW4R)/Grain Wood");
  assert_string_equal (causes_of (saved (0), BRRES_FOLD_KINDS), "count-includes-root");
}

TEST (an_entry_that_was_left_out_of_the_tree_is_not_taken_for_a_wrong_count) {
  DESK (BRRES (MODELS (MODEL ("M", "Top", "Hip", "Hip"))));
  edit ("rename Bones/Top Base");
  GBytes *file = with_field (saved (0), "Bones", "group size", (guint32) brres_group_size (3));
  assert_string_equal (names_at (snapshot_of (file), "Bones"), "Base Hip Hip");
}

TEST (the_name_that_an_entry_still_stores_shows_that_it_was_renamed) {
  GBytes *file = BRRES (TEXTURES ("SkyAboveTheMountains"));
  const BrresByteField *name = field_at (file, "Textures", "group size");
  /* The folder's name is the only other string. */
  gint64 pointer_at = name->start + (gint64) brres_group_size (1) + BRRES_ROW_NAME;
  file = patched (file, pointer_at, position_of (file, "Textures(NW4R)") - name->start);
  assert_string_equal (causes_of (file, BRRES_FOLD_KINDS), "renamed-without-rebuild");
}

TEST (a_little_endian_file_is_named_as_such) {
  GBytes *file = patched (patched (COMPLETE (11), 4, 0xFFFE0000), 12, 0x10000200);
  const BrresProblem *damage = read_part (file)->damage->pdata[0];
  assert_int_equal (damage->cause, BRRES_CAUSE_LITTLE_ENDIAN_FILE);
  assert_true (brres_problem_is_error (damage));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_bug_in_one_group_is_named_once_and_repaired),
    CASE (a_bug_in_every_group_is_one_line_that_says_so),
    CASE (a_message_gives_the_effect_the_evidence_and_what_to_change),
    CASE (a_group_too_small_to_tell_gets_no_cause_by_itself),
    CASE (a_count_that_includes_the_root_outlasts_other_edits),
    CASE (an_entry_that_was_left_out_of_the_tree_is_not_taken_for_a_wrong_count),
    CASE (the_name_that_an_entry_still_stores_shows_that_it_was_renamed),
    CASE (a_little_endian_file_is_named_as_such),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
