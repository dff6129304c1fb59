/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outcome of one or more edits, worked out but not yet applied, with a list of what changes.
 * Making a plan touches nothing else, so it can run on any thread. A plan owns all that it points
 * to except `progress`, and the caller owns the text that a function here returns. */

#pragma once

#include "model/references/bindings.h"

typedef enum {
  BRRES_LINE_CHANGE,  /* what was asked for */
  BRRES_LINE_FOLLOW,  /* what changes along with it */
  BRRES_LINE_NOTE,    /* what is left alone */
  BRRES_LINE_WARNING, /* what will dangle or break */
} BrresLineKind;

typedef struct {
  BrresLineKind kind;
  char *text;
} BrresLine;

/* An edit as a line of a batch script. */
typedef struct {
  BrresUid file; /* the root part that it was made in */
  char *text;
} BrresCommandLine;

/* Harm that the user has agreed to. */
typedef enum {
  BRRES_CONSENT_FORCE = 1 << 0,    /* --force */
  BRRES_CONSENT_RENUMBER = 1 << 1, /* --renumber */
  BRRES_CONSENT_ALONE = 1 << 2,    /* no other file will be written */
} BrresConsent;

typedef struct {
  GPtrArray *before, *after; /* BrresSnapshot, one for each file of the scope */
  char *title;
  GArray *lines;    /* BrresLine */
  GArray *commands; /* BrresCommandLine */
  BrresRef result;  /* what the last edit made or changed */
  BrresProgress *progress;
  BrresConsent consents; /* for the edit that is being planned */

  gboolean leaves_errors; /* a repair could not cure all that it was asked to */

  /* Another way to make the edits, which the window offers: a flag, and a label to translate. */
  struct {
    const char *flag, *button;
  } offer;

  guint n_advances;
  GHashTable *drafts;      /* by item of `after`, its changeable copy */
  BrresBindings *bindings; /* of `after`, once asked for */
} BrresPlan;

BrresPlan *brres_plan_new (const GPtrArray *snapshots, BrresProgress *progress);
void brres_plan_free (BrresPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPlan, brres_plan_free)

/* Call it after the last edit. It warns of each error that the edits would add to a file. */
void brres_plan_finish (BrresPlan *plan);

gboolean brres_plan_changes_file (const BrresPlan *plan, guint file);
gboolean brres_plan_is_empty (const BrresPlan *plan);
/* Whether it does nothing but the one thing that was asked for. */
gboolean brres_plan_is_plain (const BrresPlan *plan);

/* For the edits themselves: */

/* Fails if the plan is cancelled or the target is gone. A file in a folder becomes its entry. */
BrresTarget brres_plan_resolve (BrresPlan *plan, BrresRef ref, GError **error);
/* Fails in a subfile or a container that could not be read whole. */
gboolean brres_item_require_writable (const BrresItem *item, GError **error);

/* The changeable copy of an item's part. Items stay as they were until brres_plan_advance(). */
BrresPart *brres_plan_draft (BrresPlan *plan, const BrresItem *item);
/* Rebuilds the drafted group of `item` with one change, and returns it. */
const BrresGroup *brres_plan_edit_group (BrresPlan *plan, const BrresItem *item, BrresChange change,
                                         guint entry, const char *name);
/* Makes the drafts the files' new versions, which ends the life of items and bindings. */
void brres_plan_advance (BrresPlan *plan);
/* Advances to the versions of `trial`, a plan that was begun on this one's present files. */
void brres_plan_take_versions (BrresPlan *plan, BrresPlan *trial);
const BrresBindings *brres_plan_get_bindings (BrresPlan *plan);
/* The same, to keep: they and their items then outlive an advance. */
BrresBindings *brres_plan_take_bindings (BrresPlan *plan);

void brres_plan_say (BrresPlan *plan, BrresLineKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* For an edit that would break the user's mod. The message says what would break. With any of the
 * bits of `consent` it becomes a warning of the plan, and else the reason for refusing. */
gboolean brres_plan_require_consent (BrresPlan *plan, BrresConsent consent, GError **error,
                                     const char *format, ...) G_GNUC_PRINTF (4, 5);
/* Moves a line up to an earlier position. */
void brres_plan_move_line (BrresPlan *plan, guint from, guint to);
/* The path of a target for the plan's lines, with the file if several are open. */
char *brres_plan_locate (const BrresPlan *plan, BrresTarget target);
/* Both strings have to outlast the plan. */
void brres_plan_offer (BrresPlan *plan, const char *flag, const char *button);

/* Of BrresTarget elements, "3 bone animations: a, b, c", with such a phrase for each kind and file;
 * NULL if there are none. A track goes by its animation. */
char *brres_plan_describe_all (const BrresPlan *plan, const GArray *targets);
/* Their first few names, between commas. */
char *brres_targets_join_names (const GArray *targets);

/* Says `lead` and one of those phrases, in a line for each. */
void brres_plan_list (BrresPlan *plan, BrresLineKind kind, const char *lead, const GArray *targets);

/* Advances, and warns of the names that resolved before and no longer do. */
void brres_plan_advance_and_warn (BrresPlan *plan);
