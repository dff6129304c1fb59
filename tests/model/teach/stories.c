/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Look-ups, insertions and replays, moment by moment. */

#include "base/name.h"
#include "groups.h"
#include "model/teach/story.h"

#define BODY "Hip Neck Head Arm Leg"

enum {
  MAX_CAPTION_LENGTH = 88,
};

static const BrresStory *keep_story (BrresStory *story) {
  assert_non_null (story);
  return keep (story, (GDestroyNotify) brres_story_unref);
}

static const BrresStory *lookup_of (const BrresGroup *group, const char *key) {
  return keep_story (brres_story_new_lookup (group, key));
}

static const BrresStory *insertion_of (const BrresGroup *group, const char *name) {
  return keep_story (brres_story_new_insertion (group, name, NULL));
}

static const BrresMoment *moment_at (const BrresStory *story, guint position) {
  return keep (brres_story_get_moment (story, position), (GDestroyNotify) brres_moment_free);
}

static const BrresMoment *moment_in (const BrresStory *story, BrresPhase phase) {
  return moment_at (story, brres_story_find_phase (story, phase));
}

static void assert_same_tree (const BrresGroup *got, const BrresGroup *expected) {
  assert_int_equal (got->n_nodes, expected->n_nodes);
  for (guint i = 0; i < got->n_nodes; i++) {
    assert_int_equal (got->nodes[i].id, expected->nodes[i].id);
    assert_int_equal (got->nodes[i].left, expected->nodes[i].left);
    assert_int_equal (got->nodes[i].right, expected->nodes[i].right);
  }
}

/* Every moment can be shown, fits the stepper, and keeps the identities of `group`. */
static void assert_plays (const BrresStory *story, const BrresGroup *group) {
  const char *const *lines = brres_story_get_lines (story);
  int n_lines = 0;
  for (; lines[n_lines]; n_lines++)
    assert_in_range (strlen (lines[n_lines]), 1, BRRES_STORY_MAX_LINE_LENGTH);
  assert_in_range (n_lines, 1, BRRES_STORY_MAX_LINES);
  for (guint position = 0; position < brres_story_get_n_moments (story); position++) {
    g_autoptr (BrresMoment) moment = brres_story_get_moment (story, position);
    assert_in_range (moment->node, 0, moment->group->n_nodes - 1);
    assert_in_range (moment->line, 0, n_lines - 1);
    assert_in_range (g_utf8_strlen (moment->situation, -1), 1, MAX_CAPTION_LENGTH);
    assert_in_range (g_utf8_strlen (moment->conclusion, -1), 1, MAX_CAPTION_LENGTH);
    for (guint i = 0; i < MIN (group->n_nodes, moment->group->n_nodes); i++)
      assert_int_equal (moment->group->slots[i].uid, group->slots[i].uid);
  }
}

TEST (a_lookup_ends_where_the_plain_one_does) {
  for (guint32 seed = 0; seed < 200; seed++) {
    const BrresGroup *group = seed % 2 ? broken_group (seed) : random_group (seed);
    const char *key = seed % 3 ? group->nodes[seed % group->n_nodes].name : "abc";
    BrresLookup plain = brres_tree_lookup (group->nodes, group->n_nodes, key, strlen (key), NULL);
    const BrresStory *story = lookup_of (group, key);
    assert_plays (story, group);
    assert_int_equal (brres_story_get_n_moments (story), plain.n_steps + 2);
    const BrresMoment *end = moment_in (story, BRRES_PHASE_END);
    assert_int_equal (end->trace->lookup.outcome, plain.outcome);
    assert_int_equal (end->trace->lookup.reached, plain.reached);
  }
}

TEST (in_a_sound_tree_the_tests_rule_out_all_but_the_name_reached) {
  for (guint32 seed = 0; seed < 100; seed++) {
    const BrresMoment *end = moment_in (lookup_of (random_group (seed), "bca"), BRRES_PHASE_END);
    for (guint entry = 1; entry < end->group->n_nodes; entry++)
      assert_int_equal (end->ruled_out[entry], entry != end->node);
  }
}

TEST (captions_cover_the_special_moments) {
  const BrresStory *hit = lookup_of (group_of (BODY), "Arm");
  assert_holds (moment_at (hit, 1)->conclusion, "no character 3, which reads as 0");
  assert_string_equal (moment_at (hit, 2)->condition, "last.id 30 > node.id 22");
  const BrresMoment *end = moment_in (hit, BRRES_PHASE_END);
  assert_string_equal (end->condition, "last.id 19 ≤ node.id 20");
  assert_holds (end->situation, "not lower than 19, so the walk ends");
  assert_holds (end->conclusion, "Only the final comparison can tell: the names are equal");
  assert_holds (moment_in (lookup_of (group_of (BODY), "Gum"), BRRES_PHASE_END)->conclusion,
                "Only the final comparison can tell: the names differ");
}

TEST (awkward_names_appear_literally) {
  const BrresStory *story = insertion_of (group_of ("<b>&\"%s"), "<b>&\"%\xFF");
  assert_holds (moment_in (story, BRRES_PHASE_RIVAL)->conclusion, "“<b>&\"%\\xFF” from “<b>&\"%s”");
  assert_holds (moment_in (story, BRRES_PHASE_BIT)->situation, "“\\xFF” is [1]1111111");
}

TEST (an_insertion_ends_with_the_tree_that_a_build_gives) {
  for (guint32 seed = 0; seed < 200; seed++) {
    const BrresGroup *group = seed % 2 ? broken_group (seed) : random_group (seed);
    const char *name = brres_name_intern (seed % 3 ? "ebc" : "abe", -1);
    const BrresStory *story = insertion_of (group, name);
    assert_plays (story, group);
    g_autoptr (BrresGroup) built =
        brres_group_edit (group, BRRES_CHANGE_INSERT, group->n_nodes, name);
    const BrresMoment *end = moment_in (story, BRRES_PHASE_END);
    assert_same_tree (end->group, built);
    assert_int_equal (end->node, group->n_nodes);
    assert_int_equal (moment_in (story, BRRES_PHASE_ID)->tested_id, built->nodes[end->added].id);
  }
}

TEST (the_second_walk_says_why_it_stops) {
  const BrresGroup *group = group_of ("Hip Lip");
  assert_string_equal (moment_in (insertion_of (group, "Arm"), BRRES_PHASE_STOP)->condition,
                       "node.id 2 ≤ id 20");
  assert_string_equal (moment_in (insertion_of (group, "Iip"), BRRES_PHASE_STOP)->condition,
                       "last.id 2 ≤ node.id 22");
}

TEST (an_insertion_that_cannot_be_made_says_why) {
  GError *error = NULL;
  assert_null (brres_story_new_insertion (group_of (BODY), "Arm", &error));
  assert_error (error, BRRES_ERROR_NAME, "Entry 4 is already named “Arm”");
  assert_null (brres_story_new_insertion (group_of (BODY), "", &error));
  assert_error (error, BRRES_ERROR_NAME, "empty");
  assert_null (brres_story_new_insertion (longest_chain (), "Arm", &error));
  assert_error (error, BRRES_ERROR_LIMIT, "65535");
}

TEST (a_replay_ends_with_the_rebuilt_tree) {
  for (guint32 seed = 0; seed < 100; seed++) {
    const BrresGroup *group = seed % 2 ? broken_group (seed) : random_group (seed);
    const BrresStory *story = keep_story (brres_story_new_replay (group));
    assert_plays (story, group);
    g_autoptr (BrresGroup) rebuilt = brres_group_edit (group, BRRES_CHANGE_REBUILD, 0, NULL);
    const BrresMoment *end = moment_in (story, BRRES_PHASE_END);
    assert_same_tree (end->group, rebuilt);
    if (seed % 2 == 0)
      assert_holds (end->conclusion, "exactly");
  }
}

TEST (any_moment_of_the_largest_group_is_within_reach) {
  const BrresGroup *chain = longest_chain ();
  const BrresStory *replay = keep_story (brres_story_new_replay (chain));
  assert_int_equal (brres_story_get_n_moments (replay), BRRES_MAX_ENTRIES + 2);
  assert_string_equal (moment_at (replay, 60000)->key, "60000");
  assert_holds (moment_at (replay, G_MAXUINT)->conclusion, "differs");
  assert_int_equal (moment_at (lookup_of (chain, "1"), 65000)->node, 65000);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_lookup_ends_where_the_plain_one_does),
    CASE (in_a_sound_tree_the_tests_rule_out_all_but_the_name_reached),
    CASE (captions_cover_the_special_moments),
    CASE (awkward_names_appear_literally),
    CASE (an_insertion_ends_with_the_tree_that_a_build_gives),
    CASE (the_second_walk_says_why_it_stops),
    CASE (an_insertion_that_cannot_be_made_says_why),
    CASE (a_replay_ends_with_the_rebuilt_tree),
    CASE (any_moment_of_the_largest_group_is_within_reach),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
