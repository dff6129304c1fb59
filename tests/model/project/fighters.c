/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A fighter's costumes as one: new bones reach them all, and skeletons are held against the first.
 */

#include "support/models/fighters.h"
#include "model/inspect/analysis.h"
#include "support/models/damage.h"

#define BONES "FitOwl00/Bones"

static GBytes *costume_of (const char *const *bones) {
  return ARC (MEMBER (BRRES (.version_set = 9, MODELS ({ "FitOwl00", bones, NULL }))));
}

static guint count_modified (void) {
  guint count = 0;
  for (guint i = 0; i < brres_workspace_get_n_documents (desk); i++)
    count += brres_document_is_modified (document_of (i));
  return count;
}

/* What the window and `check` say of the second costume, which has to be the same. */
static const char *compare_with_first (GBytes *second) {
  DESK_OF (put_file ("FitOwl01.pac", second),
           put_file ("FitOwl00.pac", costume_of (SAMPLE_NAMES ("TopN", "HipN", "KneeJ"))));
  g_autoptr (BrresAnalysis) analysis =
      brres_analysis_new (brres_workspace_get_snapshots (desk), NULL, NULL);
  const GPtrArray *notes = brres_analysis_get_notes (analysis, document_of (0)->snapshot);
  const BrresProblem *note =
      notes->len > 0 ? find_problem (notes, BRRES_PROBLEM_SKELETON_DIFFERS) : NULL;
  const char *text = note ? keep_text (brres_problem_describe (note)) : "";
  for (const char *const *line = SAMPLE_NAMES ("check .", "check FitOwl01.pac"); *line; line++) {
    const char *printed = run_brres (0, *line).out;
    assert_holds (printed, text);
    assert_int_equal (strstr (printed, "[skeleton-differs]") != NULL, note != NULL);
  }
  return text;
}

TEST (a_new_bone_goes_to_every_costume_and_shadow_as_one_step) {
  put_fighter (".", "Owl");
  put_file ("FitOwl01.pac", make_costume ("Owl", NULL));
  put_file ("FitCat00.pac", make_costume ("Cat", NULL));
  DESK_OF ("FitOwl00.pac", "FitCat00.pac");
  assert_lacks (edit ("add " BONES " Tail --parent HipN"), "Warning");
  assert_int_equal (count_modified (), 2);
  for (guint file = 0; file <= 2; file += 2) {
    assert_names (file, BONES, "TopN HipN KneeJ Tail");
    assert_names (file, "FitOwlShd/Bones", "TopN HipN Tail");
    assert_sound (file);
  }
  brres_workspace_undo (desk);
  assert_int_equal (count_modified (), 0);
}

TEST (removing_a_new_bone_takes_it_back_from_every_model_unless_one_has_a_use_for_it) {
  put_fighter (".", "Owl");
  put_file ("FitOwl01.pac", make_costume ("Owl", NULL));
  DESK_OF ("FitOwl00.pac", "FitOwl01.pac");
  edit ("add " BONES " Tail --parent HipN");
  assert_holds (edit ("remove " BONES "/Tail"), "it also goes from");
  for (guint file = 0; file < 2; file++) {
    assert_names (file, BONES, "TopN HipN KneeJ");
    assert_names (file, "FitOwlShd/Bones", "TopN HipN");
    assert_sound (file);
  }
  brres_workspace_undo (desk);
  edit ("remove " BONES "/Tail --this-model");
  assert_names (1, BONES, "TopN HipN KneeJ Tail");
  brres_workspace_undo (desk);
  edit ("add FitOwlShd/Bones Tip --parent Tail\nremove " BONES "/Tail");
  assert_names (0, "FitOwlShd/Bones", "TopN HipN Tail Tip");
  assert_names (1, BONES, "TopN HipN KneeJ Tail");
}

TEST (a_costume_where_it_gets_another_index_or_cannot_go_is_named) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pac");
  assert_holds (edit ("add " BONES " Tail --parent HipN"), "with another index");
  assert_holds (edit ("add " BONES " Hat --parent HipN"), "has that name already");
  assert_holds (edit ("add " BONES " Toe --parent KneeJ"), "for lack of its parent");
  assert_names (0, "FitOwlShd/Bones", "TopN HipN Tail Hat");
}

TEST (this_model_keeps_a_new_bone_or_a_copy_to_itself) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pac");
  edit ("add " BONES " Tail --this-model\nduplicate " BONES "/HipN Twin --this-model");
  assert_int_equal (count_modified (), 1);
  assert_names (0, "FitOwlShd/Bones", "TopN HipN");
  edit ("duplicate " BONES "/HipN Triplet");
  assert_names (1, BONES, "TopN HipN KneeJ Hat Triplet");
}

TEST (a_rename_reaches_the_other_costumes_although_the_mod_has_no_animation) {
  put_file ("FitOwl01.pac", make_costume ("Owl", "Hat"));
  DESK_OF (put_file ("FitOwl00.pac", make_costume ("Owl", NULL)));
  edit ("rename " BONES "/HipN Hips");
  assert_names (1, BONES, "TopN Hips KneeJ Hat");
  assert_names (1, "FitOwlShd/Bones", "TopN Hips");
}

TEST (each_way_in_which_skeletons_disagree_is_a_note) {
  assert_string_equal (compare_with_first (costume_of (SAMPLE_NAMES ("TopN", "HipN", "KneeJ"))),
                       "");
  assert_holds (compare_with_first (costume_of (SAMPLE_NAMES ("TopN", "KneeJ", "HipN"))),
                "“KneeJ” has index 1 here, but 2 in FitOwl00.pac (2 such bones)");
  assert_holds (compare_with_first (costume_of (SAMPLE_NAMES ("TopN", "HipN"))),
                "lacks the bone “KneeJ”");
  assert_holds (compare_with_first (costume_of (SAMPLE_NAMES ("TopN", "HipN", "KneeJ", "Hat"))),
                "has a bone “Hat”");
  DESK (costume_of (SAMPLE_NAMES ("TopN", "HipN", "KneeJ")));
  edit ("move Bones/KneeJ --parent HipN");
  assert_holds (compare_with_first (saved (0)), "“KneeJ” has another parent");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_new_bone_goes_to_every_costume_and_shadow_as_one_step),
    CASE (removing_a_new_bone_takes_it_back_from_every_model_unless_one_has_a_use_for_it),
    CASE (a_costume_where_it_gets_another_index_or_cannot_go_is_named),
    CASE (this_model_keeps_a_new_bone_or_a_copy_to_itself),
    CASE (a_rename_reaches_the_other_costumes_although_the_mod_has_no_animation),
    CASE (each_way_in_which_skeletons_disagree_is_a_note),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
