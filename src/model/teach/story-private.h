/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the kinds of story share. */

#pragma once

#include "model/teach/story.h"
#include "model/teach/walkthrough.h"

#define BRRES_N_PHASES (BRRES_PHASE_END + 1)

/* Fills in a moment that has its phase. `count` says how many of that phase came before it. */
typedef void (*BrresNarrator) (const BrresStory *story, guint count, BrresMoment *moment);

struct BrresStory {
  BrresStoryKind kind;
  const char *const *lines;
  BrresNarrator narrate;
  guint lengths[BRRES_N_PHASES]; /* how many moments each phase has */

  BrresGroup *group;             /* as it was given */
  BrresWalkthrough *walkthrough; /* NULL in a replay */

  /* An insertion's outcome */
  BrresGroup *grown;
  BrresGraft splice;
};

/* It has a start and an end so far. */
BrresStory *brres_story_new (BrresStoryKind kind, const BrresGroup *group, const char *const *lines,
                             BrresNarrator narrate);

/* These fill in parts of a moment from a position of a look-up: its group, key, trace and node...
 */
void brres_moment_trace (BrresMoment *moment, const BrresWalkthrough *walkthrough, guint position);
/* ...and those with the rest, but for the lit line and the conclusion. */
void brres_moment_walk (BrresMoment *moment, const BrresWalkthrough *walkthrough, guint position);

/* The loop's condition on the way to a position after the start; NULL at a link out of range. */
char *brres_walkthrough_state_condition (const BrresWalkthrough *walkthrough, guint position);

/* Whether two groups of the same size have the same IDs and links. */
gboolean brres_groups_have_same_tree (const BrresGroup *a, const BrresGroup *b);
