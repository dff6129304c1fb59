/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What all stories do alike: their lifetime, and finding the phase of a position. */

#include "model/teach/story-private.h"

void brres_moment_free (BrresMoment *moment) {
  brres_group_unref (moment->group);
  if (moment->trace)
    g_free ((BrresStep *) moment->trace->steps);
  g_free (moment->trace);
  g_free (moment->ruled_out);
  g_free (moment->key);
  g_free (moment->rival);
  g_free (moment->condition);
  g_free (moment->situation);
  g_free (moment->conclusion);
  g_free (moment);
}

BrresStory *brres_story_new (BrresStoryKind kind, const BrresGroup *group, const char *const *lines,
                             BrresNarrator narrate) {
  BrresStory *story = g_atomic_rc_box_new (BrresStory);
  *story = (BrresStory){ .kind = kind,
                         .lines = lines,
                         .narrate = narrate,
                         .lengths = { [BRRES_PHASE_START] = 1, [BRRES_PHASE_END] = 1 },
                         .group = brres_group_ref (group) };
  return story;
}

BrresStory *brres_story_ref (const BrresStory *story) {
  return g_atomic_rc_box_acquire ((gpointer) story);
}

static void clear_story (gpointer data) {
  BrresStory *story = data;
  brres_group_unref (story->group);
  g_clear_pointer (&story->walkthrough, brres_walkthrough_free);
  g_clear_pointer (&story->grown, brres_group_unref);
}

void brres_story_unref (BrresStory *story) {
  g_atomic_rc_box_release_full (story, clear_story);
}

BrresStoryKind brres_story_get_kind (const BrresStory *story) {
  return story->kind;
}

const char *brres_story_get_key (const BrresStory *story) {
  return story->walkthrough ? story->walkthrough->key : NULL;
}

const char *const *brres_story_get_lines (const BrresStory *story) {
  return story->lines;
}

guint brres_story_find_phase (const BrresStory *story, BrresPhase phase) {
  guint position = 0;
  for (BrresPhase earlier = BRRES_PHASE_START; earlier < phase; earlier++)
    position += story->lengths[earlier];
  return position;
}

guint brres_story_get_n_moments (const BrresStory *story) {
  return brres_story_find_phase (story, BRRES_PHASE_END) + 1;
}

BrresPhase brres_story_get_phase (const BrresStory *story, guint position) {
  BrresPhase phase = BRRES_PHASE_START;
  while (phase < BRRES_PHASE_END && position >= story->lengths[phase])
    position -= story->lengths[phase++];
  return phase;
}

BrresMoment *brres_story_get_moment (const BrresStory *story, guint position) {
  position = MIN (position, brres_story_get_n_moments (story) - 1);
  BrresMoment *moment = g_new (BrresMoment, 1);
  *moment = (BrresMoment){ .phase = brres_story_get_phase (story, position),
                           .tested_id = -1,
                           .line = -1 };
  story->narrate (story, position - brres_story_find_phase (story, moment->phase), moment);
  return moment;
}
