/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the stepper plays: a look-up, an insertion or the building of a whole group, as a sequence
 * of moments. A story never changes, so any thread may read it. It is reference counted, and holds
 * a reference to its group. Names are bytes. */

#pragma once

#include "format/group.h"

enum {
  BRRES_STORY_MAX_LINES = 6,
  BRRES_STORY_MAX_LINE_LENGTH = 46,
};

typedef enum {
  BRRES_STORY_LOOKUP,
  BRRES_STORY_INSERTION,
  BRRES_STORY_REPLAY,
} BrresStoryKind;

/* In the order that they come in. */
typedef enum {
  BRRES_PHASE_START,
  BRRES_PHASE_TEST,      /* of one bit, in a look-up or the first walk of an insertion */
  BRRES_PHASE_RIVAL,     /* an insertion's first walk ends */
  BRRES_PHASE_CHARACTER, /* the last character in which the name and its rival differ */
  BRRES_PHASE_BIT,       /* the highest bit in which those two characters differ */
  BRRES_PHASE_ID,
  BRRES_PHASE_SECOND_WALK,
  BRRES_PHASE_STOP,  /* the second walk has found the link to splice into */
  BRRES_PHASE_ENTRY, /* a replay adds an entry */
  BRRES_PHASE_END,   /* the final comparison, the splice, or the finished tree */
} BrresPhase;

/* All that is shown at one position. It owns what it points to, and may outlive its story. */
typedef struct {
  BrresPhase phase;
  BrresGroup *group; /* entries keep their uids from moment to moment */
  BrresTrace *trace; /* or NULL */
  guint node;        /* for the view to follow */
  guint added;       /* the entry that has just come in, or 0 */
  bool *ruled_out;   /* by node, whether the tests so far rule its name out; or NULL */

  char *key;     /* or NULL */
  char *rival;   /* the name that the key is compared with, "" for the root's; or NULL */
  int tested_id; /* the bit to light in both, or -1 */

  int line;                     /* the lit line of the pseudo-code, or -1 */
  char *condition;              /* with its numbers, or NULL */
  char *situation, *conclusion; /* the caption: where things stand, and what follows from that */
} BrresMoment;

void brres_moment_free (BrresMoment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresMoment, brres_moment_free)

typedef struct BrresStory BrresStory;

/* Position 0 is the start, k is the kth test, and the last is the final comparison. */
BrresStory *brres_story_new_lookup (const BrresGroup *group, const char *key);
/* Adds `name` as the last entry of the rebuilt tree, which in a sound group is the stored one.
 * Refuses a name that is empty, too long or taken, and a full group. */
BrresStory *brres_story_new_insertion (const BrresGroup *group, const char *name, GError **error);
/* Position k shows the first k entries, and the last one says if the stored tree is the same. */
BrresStory *brres_story_new_replay (const BrresGroup *group);

BrresStory *brres_story_ref (const BrresStory *story);
void brres_story_unref (BrresStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresStory, brres_story_unref)

BrresStoryKind brres_story_get_kind (const BrresStory *story);
/* Owned by the story; NULL for a replay. */
const char *brres_story_get_key (const BrresStory *story);
/* The static, untranslated lines of its pseudo-code, ending in NULL. */
const char *const *brres_story_get_lines (const BrresStory *story);

/* At least 2. */
guint brres_story_get_n_moments (const BrresStory *story);
BrresPhase brres_story_get_phase (const BrresStory *story, guint position);
/* The first position in `phase` or a later one. */
guint brres_story_find_phase (const BrresStory *story, BrresPhase phase);
/* Makes a new moment, which the caller frees. A position past the end gives the last one. */
BrresMoment *brres_story_get_moment (const BrresStory *story, guint position);
