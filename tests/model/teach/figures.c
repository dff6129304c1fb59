/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What look-ups cost, and what the order of entries changes. */

#include "model/teach/figures.h"
#include "groups.h"
#include "support/desk.h"

TEST (figures_set_the_tree_beside_a_linear_search) {
  BrresFigures figures = brres_figures_measure (group_of ("Hip Neck Head Arm Leg"));
  assert_int_equal (figures.depth, 4);
  assert_string_equal (keep_text (brres_figures_describe (&figures)),
                       "A look-up tests 3.0 bits on average and 4 at worst, then compares one "
                       "name. A linear search compares 3.0 names on average and 5 at worst.");
  figures = brres_figures_measure (group_of (""));
  assert_holds (keep_text (brres_figures_describe (&figures)), "empty");
}

TEST (the_longest_chain_can_be_measured) {
  BrresFigures figures = brres_figures_measure (longest_chain ());
  assert_int_equal (figures.depth, BRRES_MAX_ENTRIES);
  assert_in_range (figures.worst_tests, BRRES_MAX_ENTRIES - 40, BRRES_MAX_ENTRIES);
}

static const BrresItem *item_of (const BrresPlan *plan) {
  const BrresSnapshot *snapshot = plan->after->pdata[0];
  return snapshot->items;
}

static BrresPlan *plan_move (const BrresGroup *group, guint entry, const char *direction,
                             GError **error) {
  g_autoptr (BrresDocument) document = brres_document_new_scratch (group, "Scratch");
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (document->snapshot);
  BrresPlan *plan = keep (brres_plan_new (snapshots, NULL), (GDestroyNotify) brres_plan_free);
  BrresRef ref = brres_target_get_ref ((BrresTarget){ item_of (plan), entry });
  if (!brres_edit_plan (EDIT (reorder, ref, "direction", direction), plan, error))
    return NULL;
  brres_plan_finish (plan);
  return plan;
}

TEST (a_move_keeps_the_tested_bits_and_the_identities) {
  for (guint32 seed = 0; seed < 100; seed++) {
    const BrresGroup *before = random_group (seed);
    if (before->n_nodes < 3)
      continue;
    guint entry = 1 + seed % (before->n_nodes - 2);
    const BrresGroup *after = item_of (plan_move (before, entry, "down", NULL))->group;
    assert_int_equal (after->slots[entry + 1].uid, before->slots[entry].uid);
    assert_ptr_equal (after->nodes[entry + 1].name, before->nodes[entry].name);
    int surplus[32] = { 0 }; /* by ID */
    for (guint i = 1; i < before->n_nodes; i++) {
      surplus[before->nodes[i].id]++;
      surplus[after->nodes[i].id]--;
    }
    for (guint id = 0; id < G_N_ELEMENTS (surplus); id++)
      assert_int_equal (surplus[id], 0);
  }
}

TEST (a_move_says_how_many_tests_change_owner) {
  const BrresPlan *plan = plan_move (group_of ("Hip Arm"), 2, "up", NULL);
  assert_true (brres_plan_is_plain (plan));
  assert_holds (plan->title, "“Arm” to entry 1: the same bits are tested, 2 by new owners");
}

TEST (a_move_past_either_end_or_in_a_real_file_is_refused) {
  GError *error = NULL;
  assert_null (plan_move (group_of ("a b"), 1, "up", &error));
  assert_error (error, BRRES_ERROR_REFUSED, "neighbour");
  assert_null (plan_move (group_of ("a b"), 2, "down", &error));
  assert_error (error, BRRES_ERROR_REFUSED, "neighbour");
  BrresTarget track = entry_at (snapshot_of (BRRES (MOTIONS (MOTION ("M", "a", "b")))), "M/a");
  assert_false (brres_edit_is_allowed (
      EDIT (reorder, brres_target_get_ref (track), "direction", "down"), track, &error));
  assert_error (error, BRRES_ERROR_REFUSED, "scratch group");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (figures_set_the_tree_beside_a_linear_search),
    CASE (the_longest_chain_can_be_measured),
    CASE (a_move_keeps_the_tested_bits_and_the_identities),
    CASE (a_move_says_how_many_tests_change_owner),
    CASE (a_move_past_either_end_or_in_a_real_file_is_refused),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
