/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Explaining a node, setting one by hand, and replaying the look-up that then fails. */

#include "model/edit/entries/entries.h"
#include "model/inspect/node.h"
#include "support/models/damage.h"

/* The root leads to a (ID 6), whose right link leads to b (1), whose right leads to c (0). */
static void open_abc (void) {
  DESK (BRRES (MOTIONS (MOTION ("M", "a", "b", "c"))));
}

static const BrresItem *tracks (void) {
  return item_at (document_of (0)->snapshot, "M");
}

static const char *set_node (guint node, BrresNodeField field, guint value) {
  static const char *const options[] = {
    [BRRES_NODE_LEFT] = "left", [BRRES_NODE_RIGHT] = "right", [BRRES_NODE_ID] = "id"
  };
  return edit (text_of ("set-node M %u --%s %u", node, options[field], value));
}

static guint count_newly_lost (void) {
  g_autoptr (GArray) lost =
      brres_snapshot_find_newly_lost (document_of (0)->snapshot, document_of (0)->saved);
  return lost->len;
}

static void assert_replay (BrresProblemCode code, const char *key, guint position) {
  BrresReplay replay =
      brres_problem_get_replay (problem_of (document_of (0)->snapshot, code), tracks ()->group);
  assert_string_equal (replay.key, key);
  assert_int_equal (replay.position, position);
}

TEST (an_id_is_explained_by_the_name_it_was_told_apart_from) {
  open_abc ();
  set_node (2, BRRES_NODE_ID, 3);
  g_autoptr (BrresExplanation) b = brres_explanation_new (tracks ()->group, 2);
  assert_true (b->is_inserted);
  assert_holds (b->reason, "reaches “a”");
  assert_holds (b->reason, "8 × 0 + 1 = 1. The stored ID is 3.");
  assert_int_equal (b->n_passing, 3);
  g_autoptr (BrresExplanation) root = brres_explanation_new (tracks ()->group, 0);
  assert_false (root->is_inserted);
}

TEST (setting_a_link_says_what_is_lost_and_is_saved_as_it_is) {
  open_abc ();
  assert_holds (set_node (2, BRRES_NODE_RIGHT, 2), "A search by name now misses “c”\n");
  assert_int_equal (count_newly_lost (), 1);
  assert_string_equal (errors_of (reopened (0)), "wrong-link");
  assert_holds (set_node (2, BRRES_NODE_RIGHT, 3), "now finds “c”");
  assert_int_equal (count_newly_lost (), 0);
}

TEST (the_root_can_be_set_and_the_edit_undone) {
  open_abc ();
  assert_holds (set_node (0, BRRES_NODE_LEFT, 0), "“a”, “b”, “c”");
  assert_replay (BRRES_PROBLEM_WRONG_LINK, "a", 0);
  brres_workspace_undo (desk);
  assert_sound (0);
}

TEST (a_value_past_16_bits_is_refused) {
  open_abc ();
  assert_refused ("set-node M 0 --id 65536", BRRES_ERROR_REFUSED, "65535");
}

TEST (names_that_were_lost_when_the_file_was_opened_are_not_newly_lost) {
  open_abc ();
  set_node (2, BRRES_NODE_RIGHT, 2);
  DESK (saved (0));
  assert_int_equal (count_newly_lost (), 0);
  set_node (0, BRRES_NODE_LEFT, 0);
  assert_int_equal (count_newly_lost (), 2);
}

TEST (a_replay_stops_at_the_broken_node) {
  open_abc ();
  set_node (2, BRRES_NODE_RIGHT, 9);
  assert_replay (BRRES_PROBLEM_LINK_OUT_OF_RANGE, "b", 2);
  open_abc ();
  set_node (3, BRRES_NODE_ID, 2);
  assert_replay (BRRES_PROBLEM_WRONG_ID, "b", 3);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_id_is_explained_by_the_name_it_was_told_apart_from),
    CASE (setting_a_link_says_what_is_lost_and_is_saved_as_it_is),
    CASE (the_root_can_be_set_and_the_edit_undone),
    CASE (a_value_past_16_bits_is_refused),
    CASE (names_that_were_lost_when_the_file_was_opened_are_not_newly_lost),
    CASE (a_replay_stops_at_the_broken_node),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
