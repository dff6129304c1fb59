/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Long sequences of random edits. Give a first seed and a count to run other sequences. */

#include "support/random-edits.h"

static guint first_seed = 1, n_seeds = 4;

static void assert_same_lines (const char *got, const char *wanted) {
  g_auto (GStrv) a = g_strsplit (got, "\n", -1);
  g_auto (GStrv) b = g_strsplit (wanted, "\n", -1);
  for (guint i = 0; a[i] && b[i]; i++)
    if (strcmp (a[i], b[i]) != 0)
      fail_msg ("%s\nreopens as\n%s\nafter:\n%s", b[i], a[i],
                keep_text (brres_workspace_get_script (desk, document_of (0))));
  assert_int_equal (g_strv_length (a), g_strv_length (b));
}

static void assert_reopens_equal (guint file) {
  const BrresSnapshot *again = reopened (file);
  assert_same_lines (keep_text (describe_contents (again)),
                     keep_text (describe_contents (document_of (file)->snapshot)));
  if (*errors_of (again))
    fail_msg ("%s after:\n%s", errors_of (again),
              keep_text (brres_workspace_get_script (desk, document_of (file))));
}

static GBytes *make_nest (guint set) {
  GBytes *fighter = BRRES (.version_set = set, MODELS (MODEL ("Tree", "Base", "Stem", "Twig"),
                                                       MODEL ("TreeShd", "Base", "Stem")));
  GBytes *arc = ARC (MEMBER (packed (BRRES_CODEC_LZ11, fighter)), MEMBER (bytes_of ("data")),
                     MEMBER (BRRES (MOTIONS (MOTION ("Bend", "Stem", "Twig")))));
  return DOTTED_U8 ({ "a.pac", arc }, { "g3d/raw.brres", RAW_FILES () },
                    { "g3d/one.pat0", STANDALONE (SAMPLE_PAT0, set) });
}

TEST (every_state_reopens_equal_and_undoing_all_gives_the_original_bytes) {
  for (guint seed = first_seed; seed < first_seed + n_seeds; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    guint set = SAMPLE_OLDEST_SET + seed % 4;
    GBytes *files[] = { COMPLETE (set), make_nest (set), STANDALONE (SAMPLE_CHR0, set), NULL };
    desk_open (files);
    guint n_steps = 0;
    while (n_steps < 120) {
      const BrresPlan *plan = edit_at_random (dice, g_rand_int (dice) % 7 / 3);
      for (guint file = 0; plan && files[file]; file++)
        if (brres_plan_changes_file (plan, file))
          assert_reopens_equal (file);
      n_steps += plan != NULL;
    }
    GBytes *last[] = { saved (0), saved (1), saved (2) };
    for (guint i = 0; i < n_steps; i++)
      brres_workspace_undo (desk);
    assert_null (brres_workspace_get_undo_title (desk));
    for (guint file = 0; files[file]; file++) {
      assert_same_bytes (saved (file), files[file]);
      assert_false (brres_document_is_modified (document_of (file)));
    }
    for (guint i = 0; i < n_steps; i++)
      brres_workspace_redo (desk);
    for (guint file = 0; files[file]; file++)
      assert_same_bytes (saved (file), last[file]);
  }
}

TEST (what_was_saved_takes_further_edits) {
  for (guint seed = first_seed; seed < first_seed + n_seeds; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    guint set = SAMPLE_OLDEST_SET + seed % 4;
    DESK (U8 ({ "all.brres", COMPLETE (set) }, { "raw.brres", RAW_FILES () }));
    for (guint i = 0; i < 120; i++) {
      if (edit_at_random (dice, 0)) {
        assert_reopens_equal (0);
        DESK (saved (0));
      }
    }
  }
}

TEST (the_history_as_a_script_repeats_the_edits) {
  for (guint seed = first_seed; seed < first_seed + n_seeds; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    GBytes *file = seed % 2 ? make_nest (9) : COMPLETE (11);
    DESK (file);
    for (guint i = 0; i < 250; i++)
      edit_at_random (dice, 0);
    const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
    GBytes *wanted = saved (0);
    DESK (file);
    edit (script);
    assert_same_bytes (saved (0), wanted);
  }
}

int main (int argc, char **argv) {
  if (argc == 3) {
    first_seed = (guint) g_ascii_strtoull (argv[1], NULL, 10);
    n_seeds = (guint) g_ascii_strtoull (argv[2], NULL, 10);
  }
  const struct CMUnitTest tests[] = {
    CASE (every_state_reopens_equal_and_undoing_all_gives_the_original_bytes),
    CASE (what_was_saved_takes_further_edits),
    CASE (the_history_as_a_script_repeats_the_edits),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
