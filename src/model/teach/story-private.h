/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inside of a story, and the helpers that the look-up, insertion and replay stories share. */

#pragma once

#include "model/inspect/walkthrough.h"
#include "model/teach/story.h"

#define BRRES_N_PHASES (BRRES_PHASE_END + 1)

/* Fills in a moment of which only the phase is set. `count` says how many moments of that phase
 * came before it. */
typedef void (*BrresNarrator) (const BrresStory *story, guint count, BrresMoment *moment);

struct BrresStory {
  BrresStoryKind kind;
  const char *const *lines;
  BrresNarrator narrate;
  guint lengths[BRRES_N_PHASES]; /* how many moments each phase has */

  BrresGroup *group;             /* a reference to the one that the story is about */
  BrresWalkthrough *walkthrough; /* NULL in a replay */

  /* For an insertion, the group with the new entry, and where that entry went. */
  BrresGroup *grown;
  BrresGraft splice;
};

/* A story with only a start and an end; the caller sets the lengths of the other phases. `lines`
 * must be static. */
BrresStory *brres_story_new (BrresStoryKind kind, const BrresGroup *group, const char *const *lines,
                             BrresNarrator narrate);

/* Sets the group, key, trace and node of a moment from a position of a look-up. */
void brres_moment_trace (BrresMoment *moment, const BrresWalkthrough *walkthrough, guint position);
/* Sets those, and everything else except the lit line and the conclusion. */
void brres_moment_walk (BrresMoment *moment, const BrresWalkthrough *walkthrough, guint position);

/* The loop's condition, with its numbers, as it is tested on the way to `position`, which is not 0.
 * The caller frees it. NULL at a link out of range. */
char *brres_walkthrough_state_condition (const BrresWalkthrough *walkthrough, guint position);
