/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Damaged files and limits. Give a count to try more mutants. */

#include "support/random-edits.h"

static const char *open_failure (GBytes *bytes, BrresError code) {
  GError *error = NULL;
  assert_null (brres_document_open (put_file ("bad", bytes), BRRES_OPEN_FORMATS, NULL, &error));
  return take_error (&error, BRRES_ERROR, code);
}

TEST (a_damaged_subfile_is_reported_and_the_rest_opens_and_takes_edits) {
  GBytes *sound = COMPLETE (11);
  GBytes *file = patched (sound, position_of (sound, "CHR0") + 0x10, 0x7FFFFFF0);
  DESK (file);
  assert_string_equal (errors_of (reopened (0)),
                       brres_problem_code_name (BRRES_PROBLEM_OUT_OF_BOUNDS));
  assert_same_bytes (saved (0), file);
  assert_holds (edit ("rename Bones/Stem Trunk"), "Cannot look for references in 1 bone animation");
  assert_names (0, "Hide", "Trunk Leaf");
  assert_refused ("duplicate Sway Copy", BRRES_ERROR_REFUSED, "damaged");
  edit ("remove Sway");
  assert_sound (0);
}

TEST (a_damaged_member_is_reported_and_keeps_its_bytes) {
  GBytes *stream = packed (BRRES_CODEC_YAZ0, COMPLETE (9));
  GBytes *half = cut (stream, g_bytes_get_size (stream) / 2);
  DESK (U8 ({ "bad.szs", half }, { "good.brres", COMPLETE (11) }));
  assert_holds (errors_of (reopened (0)), brres_problem_code_name (BRRES_PROBLEM_DAMAGED_STREAM));
  assert_refused ("remove bad.szs/@1", BRRES_ERROR_REFUSED, "Only part of bad.szs");
  edit ("rename good.brres/3DModels/Plant/Bones/Tag Label");
  assert_same_bytes (extracted (reopened (0), "bad.szs"), half);
}

TEST (an_arc_that_counts_too_many_members_keeps_those_it_has) {
  DESK (patched (ARC (MEMBER (COMPLETE (9))), 4, 0x01010003));
  edit ("rename Bones/Tag Label");
  assert_names (0, "Bones", "Base Stem Bud Leaf Label");
  assert_string_equal (errors_of (reopened (0)),
                       brres_problem_code_name (BRRES_PROBLEM_DAMAGED_CONTAINER));
}

TEST (a_broken_tree_stays_as_stored_until_its_group_is_edited) {
  GBytes *sound = COMPLETE (11);
  const BrresItem *bones = item_at (snapshot_of (sound), "Bones");
  DESK (patched (sound, bones->part->origin + brres_group_row_at (bones->group, 2) + 4, 0x630063));
  edit ("rename Textures/Grain Wood");
  assert_int_equal (item_at (reopened (0), "Bones")->group->nodes[2].left, 0x63);
  edit ("rename Bones/Tag Label");
  assert_sound (0);
}

TEST (a_folder_with_a_damaged_count_is_read_by_its_size) {
  GBytes *sound = COMPLETE (11);
  for (const char *const *path = SAMPLE_NAMES ("", "Textures"); *path; path++) {
    const BrresGroup *group = item_at (snapshot_of (sound), *path)->group;
    for (gint64 count = 0x400; count <= 0x4000000; count <<= 16) {
      DESK (patched (sound, group->at + 4, count));
      assert_string_equal (errors_of (reopened (0)),
                           brres_problem_code_name (BRRES_PROBLEM_FILE_SIZE));
      assert_names (0, *path, names_of (group));
      edit ("rename Tag Mark\nrename Mark Tag");
      assert_same_bytes (saved (0), sound);
    }
  }
}

TEST (a_file_that_is_cut_short_says_so_first_unless_it_lost_only_padding) {
  GBytes *sound = COMPLETE (11);
  BrresSpan span = brres_span_of (sound);
  gsize names_end = brres_span_trim (span, 0, span.size);
  const gsize sizes[] = { span.size / 2, names_end - 40, names_end - 1, names_end + 1 };
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    const BrresProblem *first =
        brres_snapshot_get_problems (snapshot_of (cut (sound, sizes[i])))->pdata[0];
    gboolean lost_names = sizes[i] < names_end;
    assert_int_equal (first->code, BRRES_PROBLEM_FILE_SIZE);
    assert_int_equal (first->severity, lost_names ? BRRES_SEVERITY_ERROR : BRRES_SEVERITY_HARMLESS);
    assert_holds (keep_text (brres_problem_describe (first)),
                  lost_names ? "The file is cut short" : "Repair writes the archive anew");
  }
}

TEST (an_entry_without_a_name_is_a_folder_only_if_its_size_and_count_agree) {
  GBytes *sound = BRRES (TEXTURES ("Bark", "Grain"));
  const BrresGroup *root = item_at (snapshot_of (sound), "")->group;
  GBytes *nameless = patched (sound, brres_group_row_at (root, 1) + 8, 0);
  GBytes *shapeless = patched (nameless, brres_group_data_at (root, 1), 1);
  assert_int_equal (brres_part_child (snapshot_of (nameless)->items->part, 0)->children->len, 2);
  assert_true (brres_part_child (snapshot_of (shapeless)->items->part, 0)->missing);
}

TEST (what_cannot_be_opened_says_what_it_is) {
  assert_holds (open_failure (bytes_of (""), BRRES_ERROR_FOREIGN), "empty file");
  assert_holds (open_failure (bytes_of ("RARC...."), BRRES_ERROR_FOREIGN), "RARC archive");
  assert_holds (
      open_failure (packed (BRRES_CODEC_LZ11, bytes_of ("RFNT....")), BRRES_ERROR_FOREIGN),
      "LZ11-compressed BRFNT font");
  assert_holds (open_failure (cut (COMPLETE (11), 30), BRRES_ERROR_DAMAGED), "root group");
  assert_holds (open_failure (bytes_of ("TEX0"), BRRES_ERROR_DAMAGED), "inside its header");
}

TEST (containers_nest_sixteen_deep_and_no_deeper) {
  GBytes *file = BRRES (TEXTURES ("Core"));
  for (guint i = 0; i < BRRES_MAX_NESTING; i++)
    file = U8 ({ "in", file });
  DESK (file);
  edit ("rename Core Pip");
  assert_names (0, "Textures", "Pip");
  assert_holds (open_failure (U8 ({ "in", file }), BRRES_ERROR_LIMIT), "limit of 16");
}

TEST (a_stream_that_claims_too_much_is_refused_before_it_is_unpacked) {
  GBytes *file = patched (packed (BRRES_CODEC_YAZ0, COMPLETE (11)), 4, BRRES_MAX_UNPACKED + 1);
  assert_holds (open_failure (file, BRRES_ERROR_LIMIT), "256 MiB");
}

static GBytes *mutate (GRand *dice, GBytes *file) {
  static const gint64 edges[] = { 0, 1, -1, 4, -4, 0x10, 0x20, 0xFFFF, 0x7FFFFFFF, 0x80000000 };
  BrresSpan span = brres_span_of (file);
  if (g_rand_int (dice) % 10 == 0)
    return cut (file, g_rand_int_range (dice, 1, (gint32) span.size));
  for (guint left = 1 + g_rand_int (dice) % 4; left > 0;) {
    gint64 at = 4 * g_rand_int_range (dice, 0, (gint32) span.size / 4);
    gint64 old = brres_s32 (span, at);
    if (old == 0 || (ABS (old) > 0xFFFF && g_rand_int (dice) % 8 != 0))
      continue; /* offsets, sizes and counts are small numbers */
    guint32 choice = g_rand_int (dice);
    file = patched (file, at,
                    choice % 2 ? edges[choice / 2 % G_N_ELEMENTS (edges)]
                               : old + 4 * (gint64) g_rand_int_range (dice, -40, 40));
    left--;
  }
  return file;
}

static guint n_mutants = 400;

TEST (mutated_files_are_read_checked_edited_and_written_or_refused) {
  GBytes *files[] = {
    COMPLETE (8),
    COMPLETE (11),
    RAW_FILES (),
    STANDALONE (SAMPLE_MDL0, 9),
    STANDALONE (SAMPLE_SCN0, 8),
    U8 ({ "d/a", STANDALONE (SAMPLE_SHP0, 11) }, { "b", ARC (MEMBER (RAW_FILES ())) }),
  };
  guint n_saved = 0;
  guint n_refused = 0;
  for (guint seed = 0; seed < n_mutants; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    GBytes *file = mutate (dice, files[seed % G_N_ELEMENTS (files)]);
    desk_open ((GBytes *const[]){ NULL });
    brres_workspace_add (desk, brres_document_new (read_part (file), "mutant"));
    errors_of (document_of (0)->snapshot);
    assert_same_bytes (saved (0), file);
    for (guint i = 0; i < 6; i++)
      edit_at_random (dice, 0);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = brres_snapshot_encode (document_of (0)->snapshot,
                                                      document_of (0)->home.packing, NULL, &error);
    assert_true (bytes || g_error_matches (error, BRRES_ERROR, BRRES_ERROR_UNSOUND));
    n_saved += bytes != NULL;
    n_refused += bytes == NULL;
  }
  /* Where structures came to overlap, no edit can keep both whole. */
  assert_in_range (n_refused, 0, n_saved / 20);
  print_message ("# %u mutants were saved and %u refused\n", n_saved, n_refused);
}

int main (int argc, char **argv) {
  if (argc == 2)
    n_mutants = (guint) g_ascii_strtoull (argv[1], NULL, 10);
  const struct CMUnitTest tests[] = {
    CASE (a_damaged_subfile_is_reported_and_the_rest_opens_and_takes_edits),
    CASE (a_damaged_member_is_reported_and_keeps_its_bytes),
    CASE (an_arc_that_counts_too_many_members_keeps_those_it_has),
    CASE (a_broken_tree_stays_as_stored_until_its_group_is_edited),
    CASE (a_folder_with_a_damaged_count_is_read_by_its_size),
    CASE (a_file_that_is_cut_short_says_so_first_unless_it_lost_only_padding),
    CASE (an_entry_without_a_name_is_a_folder_only_if_its_size_and_count_agree),
    CASE (what_cannot_be_opened_says_what_it_is),
    CASE (containers_nest_sixteen_deep_and_no_deeper),
    CASE (a_stream_that_claims_too_much_is_refused_before_it_is_unpacked),
    CASE (mutated_files_are_read_checked_edited_and_written_or_refused),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
