/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Diagnosis and repair of real files, with an independent reader as the judge. Neither is part of
 * the project, so without them these are skipped. */

#include "model/inspect/node.h"
#include "support/models/damage.h"

static const char *real_path (const char *name) {
  return shared_file (text_of ("corpus/%s", name));
}

/* Calls `test` with each file that is ours on the desk. */
static void for_each_real_file (void (*test) (const char *path)) {
  g_auto (GStrv) names = g_strsplit (list_folder (shared_file ("corpus")), " ", -1);
  for (guint i = 0; names[i]; i++) {
    g_autoptr (BrresDocument) document =
        brres_document_open (real_path (names[i]), BRRES_OPEN_FORMATS, NULL, NULL);
    if (!document)
      continue;
    DESK (document->home.contents);
    test (real_path (names[i]));
  }
}

/* Each without its place, its numbers and its names, which a repair may change. */
static GPtrArray *oracle_faults (const char *path) {
  g_autoptr (GRegex) particulars = g_regex_new ("^.*: |0x[0-9a-f]+|'[^']*'|-?[0-9]+", 0, 0, NULL);
  g_auto (GStrv) lines =
      g_strsplit (run_program (SAMPLE_NAMES (find_oracle (), "check", path)).out, "\n", -1);
  GPtrArray *faults =
      keep (g_ptr_array_new_with_free_func (g_free), (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; lines[i]; i++)
    if (strstr (lines[i], ": fault: "))
      g_ptr_array_add (faults, g_regex_replace_literal (particulars, lines[i], -1, 0, "", 0, NULL));
  return faults;
}

static void assert_same_resolution (const BrresPlan *plan) {
  g_autoptr (BrresBindings) before = brres_bindings_new (plan->before);
  g_autoptr (BrresBindings) after = brres_bindings_new (plan->after);
  for (guint i = 0, k = 0; i < before->all->len; i++) {
    const BrresBinding *old = brres_bindings_get (before, i);
    if (brres_binding_is_link_list (old))
      continue;
    while (brres_binding_is_link_list (brres_bindings_get (after, k)))
      k++;
    const BrresBinding *now = brres_bindings_get (after, k++);
    assert_int_equal (now->n_targets, old->n_targets);
    for (guint t = 0; t < old->n_targets; t++)
      assert_int_equal (brres_target_get_ref (brres_binding_get_target (after, now, t)).entry,
                        brres_target_get_ref (brres_binding_get_target (before, old, t)).entry);
  }
}

static void repair_and_judge (const char *path) {
  BrresPlan *plan = start_plan ();
  assert_true (brres_edit_plan (EDIT (repair, whole_file (0), NULL), plan, NULL));
  assert_same_resolution (plan);
  apply_plan (plan);
  if (brres_plan_is_empty (plan))
    return;
  GPtrArray *after = oracle_faults (put_file ("repaired", saved (0)));
  GPtrArray *before = after->len > 0 ? oracle_faults (path) : NULL; /* the oracle is slow */
  for (guint i = 0; i < after->len; i++) {
    guint same;
    assert_lacks (after->pdata[i], "lookup does not find");
    if (!g_ptr_array_find_with_equal_func (before, after->pdata[i], g_str_equal, &same))
      fail_msg ("%s gains the fault: %s", path, (const char *) after->pdata[i]);
    g_ptr_array_remove_index_fast (before, same);
  }
  DESK (saved (0));
  assert_true (brres_plan_is_empty (plan_script (0, "repair", NULL)));
}

TEST (after_a_repair_every_name_is_found_and_nothing_is_worse) {
  for_each_real_file (repair_and_judge);
}

static void map_and_compare (const char *path G_GNUC_UNUSED) {
  const BrresSnapshot *snapshot = document_of (0)->snapshot;
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    if (brres_byte_map_get_scope (item) == item) {
      g_autoptr (BrresByteMap) map = brres_byte_map_new (item, NULL, NULL);
      assert_map_is_true (map);
    }
  }
  assert_string_equal (differences (snapshot, reopened (0)), "");
}

TEST (every_file_is_mapped_truly_and_equals_itself) {
  for_each_real_file (map_and_compare);
}

static void assert_only_cause (const char *file, const char *group, const char *message) {
  const BrresSnapshot *snapshot = snapshot_of (get_file (real_path (file)));
  const BrresItem *item = item_at (snapshot, group);
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  guint count = 0;
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    if (problem->n_victims == 0 || brres_snapshot_locate (snapshot, problem).item != item)
      continue;
    count++;
    assert_holds (keep_text (brres_problem_describe (problem)), message);
    BrresReplay replay = brres_problem_get_replay (problem, item->group);
    g_autoptr (BrresWalkthrough) walkthrough = brres_walkthrough_new (item->group, replay.key);
    assert_int_not_equal (walkthrough->lookup.outcome, BRRES_LOOKUP_FOUND);
    assert_in_range (replay.position, 0, brres_walkthrough_get_last (walkthrough));
  }
  assert_int_equal (count, 1);
}

TEST (known_breakages_have_one_cause_each) {
  assert_only_cause (
      "047.szs", "course/Materials",
      "Animations will not change “road” (entry 8), “tank”, “door”, “wood”, which "
      "the game cannot find. Entries 8 and 24 are both named “road”. A duplicate's high ID");
  assert_only_cause ("shynja.arc", "Shynja/UVs",
                     "does not search this group by name. Entries 1 and 3 are both named “#2”");
  assert_only_cause ("STGFAMICOM.pac", "MShadow1/Textures",
                     "The ID of “Sun” is 61; it should be 22. 2 of the 3 nodes differ");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (after_a_repair_every_name_is_found_and_nothing_is_worse),
    CASE (every_file_is_mapped_truly_and_equals_itself),
    CASE (known_breakages_have_one_cause_each),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
