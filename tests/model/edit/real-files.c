/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Failures that users reported of other tools, tried on real files with an independent reader as
 * the judge. Neither is part of the project, so without them these are skipped. */

#include "model/inspect/walkthrough.h"
#include "support/desk.h"

static const char *real_path (const char *name) {
  return shared_file (text_of ("corpus/%s", name));
}

static GBytes *open_real (const char *name) {
  GBytes *file = get_file (real_path (name));
  DESK (file);
  return file;
}

static void trace_every_group (const BrresSnapshot *file) {
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    for (guint i = 1; item->group && i < item->group->n_nodes; i++) {
      g_autoptr (BrresWalkthrough) trace =
          brres_walkthrough_new (item->group, item->group->nodes[i].name);
      g_autofree char *end = brres_walkthrough_conclude (trace, brres_walkthrough_get_last (trace));
      assert_holds (end, trace->lookup.outcome == BRRES_LOOKUP_FOUND ? "is found" : "not found");
    }
  }
}

/* The oracle's facts, and its faults. */
static Outcome judge (GBytes *file) {
  const char *oracle = find_oracle ();
  Outcome outcome = run_program (SAMPLE_NAMES (oracle, "facts", put_file ("judged", file)));
  assert_int_equal (outcome.status, 0);
  return outcome;
}

static GHashTable *lines_of (const char *text, const char *find, const char *replacement) {
  g_autoptr (GString) copy = g_string_new (text);
  g_string_replace (copy, find, replacement, 0);
  GStrv lines = keep (g_strsplit (copy->str, "\n", -1), (GDestroyNotify) g_strfreev);
  GHashTable *set = g_hash_table_new (g_str_hash, g_str_equal);
  for (; *lines; lines++)
    g_hash_table_add (set, *lines);
  return keep (set, (GDestroyNotify) g_hash_table_unref);
}

static void assert_subset (GHashTable *some, GHashTable *all) {
  GHashTableIter iter;
  g_hash_table_iter_init (&iter, some);
  for (gpointer line; g_hash_table_iter_next (&iter, &line, NULL);)
    if (!g_hash_table_contains (all, line))
      fail_msg ("Only one of the files has: %s", (const char *) line);
}

#define NEW_NAME "A_long_new_name_that_sorts_first"

/* Renames an entry of an open file, which must change no other fact and add no fault. Returns the
 * new facts. */
static const char *assert_only_name_changes (const char *path) {
  const char *old = brres_target_get_name (entry_at (document_of (0)->snapshot, path));
  Outcome before = judge (saved (0));
  edit (text_of ("rename %s " NEW_NAME, path));
  Outcome after = judge (saved (0));
  assert_holds (after.out, NEW_NAME);
  assert_subset (lines_of (after.out, NEW_NAME, old), lines_of (before.out, NEW_NAME, old));
  assert_subset (lines_of (before.out, NEW_NAME, old), lines_of (after.out, NEW_NAME, old));
  assert_subset (lines_of (after.err, NEW_NAME, old), lines_of (before.err, NEW_NAME, old));
  return after.out;
}

TEST (faulty_and_foreign_made_files_show_their_problems_and_save_unchanged) {
  for (const char *const *name =
           SAMPLE_NAMES ("FitToonLink.pac", "STGDONKEY.pac", "obj_coin_hundred.mdl0",
                         "kart_killer_s.brres", "env_leaf.arc", "beginner_course.szs");
       *name; name++) {
    GBytes *file = open_real (*name);
    trace_every_group (document_of (0)->snapshot);
    assert_string_not_equal (errors_of (document_of (0)->snapshot), "");
    assert_same_bytes (saved (0), file);
  }
}

TEST (extensions_are_known_in_any_letter_case) {
  assert_true (brres_has_known_extension ("STGDXCORNERIA.PAC"));
  assert_true (brres_has_known_extension ("WaterSunset.brres.lh"));
  assert_false (brres_has_known_extension ("notes.txt"));
}

TEST (other_formats_are_named) {
  static const char *const cases[][2] = { { "Page2left.tpl.LZ", "compressed TPL image" },
                                          { "SunshineMariod.arc", "RARC archive" } };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    GError *error = NULL;
    assert_null (brres_document_open (real_path (cases[i][0]), BRRES_OPEN_LISTS_TOO, NULL, &error));
    assert_error (error, BRRES_ERROR_FOREIGN, cases[i][1]);
  }
  assert_holds (
      keep_text (brres_document_explain_emptiness (open_document (real_path ("02-24.arc")))),
      "U8 archive holds no BRRES, but 5 other files");
}

TEST (unknown_data_survives) {
  open_real ("kuribo_with_txt.brres");
  assert_holds (assert_only_name_changes ("Textures/kuribo"), ": raw");
}

TEST (pattern_keys_keep_their_texture_and_palette) {
  open_real ("sc_button.pac");
  const char *facts = assert_only_name_changes ("2/Textures/InfButton08On.1");
  assert_holds (facts, "frame 1 texture " NEW_NAME " palette " NEW_NAME);
  assert_lacks (facts, "InfButton08On.1");
}

TEST (shape_animations_keep_their_names) {
  open_real ("wanwan.brres");
  assert_holds (assert_only_name_changes ("Textures/ref_b_i"), "AnmShp");
}

TEST (no_kind_of_subfile_is_dropped) {
  open_real ("016.szs");
  assert_only_name_changes ("choropu/Bones/L_foot");
  open_real ("FitIkeFinal.pac");
  assert_only_name_changes ("EffFinIkeMain/Bones/Cylinder01");
}

TEST (the_result_does_not_depend_on_what_was_viewed) {
  const char *script = "rename InfArrow_TopN/Bones/allw0 Arrow";
  open_real ("info.pac");
  edit (script);
  GBytes *unseen = saved (0);
  open_real ("info.pac");
  trace_every_group (document_of (0)->snapshot);
  errors_of (document_of (0)->snapshot);
  edit (script);
  assert_same_bytes (saved (0), unseen);
}

TEST (a_compressed_member_stays_compressed_and_the_others_keep_their_bytes) {
  const BrresPart *before = read_part (open_real ("STGEMBLEM.pac"));
  edit ("rename StgEmblemTsunagiA01/Bones/smoke01 Smoke");
  const BrresPart *after = read_part (saved (0));
  assert_int_equal (brres_part_child (after, 0)->packing.codecs[0], BRRES_CODEC_LZ11);
  assert_int_equal (after->children->len, before->children->len);
  for (guint i = 0; i < before->children->len; i++)
    assert_int_equal (
        g_bytes_equal (brres_part_child (after, i)->stored, brres_part_child (before, i)->stored),
        i > 0);
}

TEST (old_versions_stay_and_their_tracks_follow) {
  open_real ("choropu.brres");
  const char *facts = assert_only_name_changes ("Bones/L_foot");
  assert_holds (facts, "MDL0 version 8");
  assert_holds (facts, "animates Bones " NEW_NAME);
  assert_lacks (facts, "animates Bones L_foot");
}

TEST (a_pool_that_is_not_nintendos_loses_no_name) {
  open_real ("env_leaf.arc");
  assert_holds (assert_only_name_changes ("env_snow.brres/Textures/wmy_bgsnow.0"), "/polygon0:");
}

TEST (a_fighters_bone_is_renamed_in_its_shadow_and_its_animations) {
  DESK (get_file (real_path ("FitCaptain06.pac")),
        get_file (real_path ("FitCaptainMotionEtc.pac")));
  const char *plan = edit ("rename FitCaptain00/Bones/LKneeJ Knee");
  assert_holds (plan, "FitCaptainShd/LKneeJ");
  assert_holds (plan, "316 bone animations");
  brres_workspace_undo (desk);
  assert_false (brres_document_is_modified (document_of (1)));
}

TEST (captain_falcons_bones_have_the_published_ids_and_links) {
  BrresSpan table = brres_span_of (get_file (shared_file ("falcon.tsv")));
  open_real ("FitCaptain02.pcs");
  const BrresGroup *bones = item_at (document_of (0)->snapshot, "FitCaptain00/Bones")->group;
  guint n_found = 0;
  for (guint i = 1; i < bones->n_nodes; i++) {
    const BrresNode *node = &bones->nodes[i];
    /* The table leaves out the links of this bone, which lead to bones that it lacks. */
    const char *links =
        g_str_equal (node->name, "TransN") ? "\t" : text_of ("%u\t%u", node->left, node->right);
    const char *row = text_of ("\n%u\t%s\t%u\t%s\n", i, node->name, node->id, links);
    n_found += g_strstr_len ((const char *) table.data, (gssize) table.size, row) != NULL;
  }
  assert_int_equal (n_found, 21);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (faulty_and_foreign_made_files_show_their_problems_and_save_unchanged),
    CASE (extensions_are_known_in_any_letter_case),
    CASE (other_formats_are_named),
    CASE (unknown_data_survives),
    CASE (pattern_keys_keep_their_texture_and_palette),
    CASE (shape_animations_keep_their_names),
    CASE (no_kind_of_subfile_is_dropped),
    CASE (the_result_does_not_depend_on_what_was_viewed),
    CASE (a_compressed_member_stays_compressed_and_the_others_keep_their_bytes),
    CASE (old_versions_stay_and_their_tracks_follow),
    CASE (a_pool_that_is_not_nintendos_loses_no_name),
    CASE (a_fighters_bone_is_renamed_in_its_shadow_and_its_animations),
    CASE (captain_falcons_bones_have_the_published_ids_and_links),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
