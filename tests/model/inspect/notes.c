/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/notes/notes.h"
#include "model/inspect/notes/spelling.h"
#include "support/models/damage.h"

/* Each as its code and message, a line each. */
static const char *notes_of (guint file) {
  g_autoptr (BrresBindings) bindings = brres_bindings_new (brres_workspace_get_snapshots (desk));
  g_autoptr (GPtrArray) notes = brres_notes_find (bindings, document_of (file)->snapshot);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < notes->len; i++) {
    const BrresProblem *note = notes->pdata[i];
    assert_false (brres_problem_is_fault (note));
    assert_non_null (brres_snapshot_locate (document_of (file)->snapshot, note).item);
    g_string_append_printf (text, "%s: %s\n", brres_problem_code_name (note->code), note->message);
  }
  return keep_text (g_string_free (text, FALSE));
}

static const FixtureModel *model_with (SampleLayer first, SampleLayer second) {
  static SampleMaterial materials[3];
  static FixtureModel models[2];
  static const char *const bones[] = { "Root", NULL };
  materials[0] = (SampleMaterial){ .name = "One", .layers = { first } };
  materials[1] = (SampleMaterial){ .name = "Two", .layers = { second } };
  models[0] = (FixtureModel){ "Model", bones, materials };
  return models;
}

TEST (generated_files_have_no_notes) {
  DESK (COMPLETE (11));
  assert_string_equal (notes_of (0), "");
  DESK (keep_bytes (fixture_sample ()));
  assert_string_equal (notes_of (0), "");
}

TEST (a_misspelt_texture_is_noted_once_until_a_file_that_has_it_is_open) {
  GBytes *file = BRRES (.models = model_with ((SampleLayer){ .texture = "raod" },
                                              (SampleLayer){ .texture = "raod" }),
                        TEXTURES ("road", "sky"));
  DESK (file);
  assert_string_equal (
      notes_of (0),
      "unresolved-name: No open file has the texture “raod” (2 uses). Did you mean “road”?\n");
  DESK (file, BRRES (TEXTURES ("raod")));
  assert_string_equal (notes_of (0), "");
}

TEST (with_no_texture_open_all_of_their_names_are_one_note) {
  DESK (BRRES (.models = model_with ((SampleLayer){ .texture = "road" },
                                     (SampleLayer){ .texture = "sky" })));
  assert_string_equal (
      notes_of (0), "unresolved-name: No open file has any texture, so 2 names resolve nowhere\n");
}

TEST (a_track_is_only_offered_the_bones_of_its_own_model) {
  DESK (BRRES (MODELS (MODEL ("A", "Top", "Hip", "HeadN"), MODEL ("B", "Base", "Heads")),
               MOTIONS (MOTION ("Run", "Top", "Hip", "heads"))));
  assert_string_equal (notes_of (0),
                       "unresolved-name: Its model has no bone “heads”. Did you mean “HeadN”?\n");
}

TEST (animations_without_a_model_are_one_note) {
  GBytes *motions = BRRES (MOTIONS (MOTION ("Run", "Top", "Hip"), MOTION ("Walk", "Top", "Hip")));
  DESK (motions);
  assert_string_equal (notes_of (0),
                       "no-model: No open model has most of its tracks (2 such animations)\n");
  DESK (motions, BRRES (MODELS (MODEL ("A", "Top", "Hip"))));
  assert_string_equal (notes_of (0), "");
}

TEST (the_only_track_of_an_animation_gets_a_suggestion_too) {
  DESK (BRRES (MODELS (MODEL ("A", "Top", "Flame")), MOTIONS (MOTION ("Snuff", "Flme"))));
  assert_holds (notes_of (0), "Did you mean “Flame”?");
}

TEST (palettes_must_suit_their_textures) {
  DESK (BRRES (.models =
                   model_with ((SampleLayer){ .texture = "dye" }, (SampleLayer){ "sky", "dye" }),
               TEXTURES ("sky"), .paletted_textures = SAMPLE_NAMES ("dye")));
  assert_holds (notes_of (0), "missing-palette");
  assert_holds (notes_of (0), "needless-palette");
}

TEST (flags_and_matrices_must_suit_the_transform) {
  const guint32 two = 0x40000000;
  DESK (with_field (COMPLETE (11), "Bones/Leaf", "scale", two));
  assert_holds (notes_of (0), "bone-flags");
  assert_holds (notes_of (0), "world-matrix");
  DESK (with_field (COMPLETE (11), "Bones/Leaf", "inverse matrix", two));
  assert_string_equal (
      notes_of (0),
      "inverse-matrix: Its inverse matrix does not undo its world matrix (1 such bone)\n");
}

TEST (spelling_allows_a_slip_for_every_three_characters) {
  assert_int_equal (brres_spelling_distance ("HIPN", "HipN"), 0);
  assert_int_equal (brres_spelling_distance ("HpiN", "HipN"), 1);
  assert_int_equal (brres_spelling_distance ("Sholder", "ShoulderN"), 2);
  assert_int_equal (brres_spelling_distance ("TopN", "HipN"), BRRES_SPELLING_UNLIKE);
  assert_int_equal (brres_spelling_distance ("a", "b"), BRRES_SPELLING_UNLIKE);
}

TEST (the_command_prints_notes_and_still_succeeds) {
  put_file ("a.brres", BRRES (MODELS (MODEL ("A", "Top", "Hip", "Head")),
                              MOTIONS (MOTION ("A", "Top", "Haed"))));
  Outcome outcome = run_program (SAMPLE_NAMES (g_getenv ("BRRES"), "check", "a.brres"));
  assert_int_equal (outcome.status, 0);
  assert_holds (outcome.out, "Did you mean “Head”? [unresolved-name]");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (generated_files_have_no_notes),
    CASE (a_misspelt_texture_is_noted_once_until_a_file_that_has_it_is_open),
    CASE (with_no_texture_open_all_of_their_names_are_one_note),
    CASE (a_track_is_only_offered_the_bones_of_its_own_model),
    CASE (animations_without_a_model_are_one_note),
    CASE (the_only_track_of_an_animation_gets_a_suggestion_too),
    CASE (palettes_must_suit_their_textures),
    CASE (flags_and_matrices_must_suit_the_transform),
    CASE (spelling_allows_a_slip_for_every_three_characters),
    CASE (the_command_prints_notes_and_still_succeeds),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
