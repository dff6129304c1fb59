/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outcome of one or more edits, worked out but not yet applied, with a list of what changes.
 * Making a plan touches nothing else, so it can run on any thread. */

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
} BrresConsent;

typedef struct {
  GPtrArray *before, *after; /* BrresSnapshot, one for each open file */
  char *title;
  GArray *lines;    /* BrresLine */
  GArray *commands; /* BrresCommandLine */
  BrresRef result;  /* what the last edit made or changed */
  BrresProgress *progress;
  BrresConsent consents; /* for the edit that is being planned */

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
gboolean brres_item_require_writable (const BrresItem *item, GError **error);

/* The changeable copy of an item's part. Items stay as they were until brres_plan_advance(). */
BrresPart *brres_plan_draft (BrresPlan *plan, const BrresItem *item);
/* Rebuilds the drafted group of `item` with one change, and returns it. */
const BrresGroup *brres_plan_edit_group (BrresPlan *plan, const BrresItem *item, BrresChange change,
                                         guint entry, const char *name);
/* Makes the drafts the files' new versions, which ends the life of items and bindings. */
void brres_plan_advance (BrresPlan *plan);
const BrresBindings *brres_plan_get_bindings (BrresPlan *plan);
/* The same, to keep: they and their items then outlive an advance. */
BrresBindings *brres_plan_take_bindings (BrresPlan *plan);

void brres_plan_say (BrresPlan *plan, BrresLineKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* For an edit that would break the user's mod. The message says what would break. With the user's
 * consent it becomes a warning of the plan, and without it the reason for refusing. */
gboolean brres_plan_require_consent (BrresPlan *plan, BrresConsent consent, GError **error,
                                     const char *format, ...) G_GNUC_PRINTF (4, 5);
void brres_plan_move_last_line (BrresPlan *plan, guint position);
/* The path of a target for the plan's lines, with the file if several are open. */
char *brres_plan_locate (const BrresPlan *plan, BrresTarget target);
/* Records an edit: its verb, its target's path, and further words up to NULL. */
void brres_plan_record (BrresPlan *plan, const char *verb, BrresTarget target,
                        ...) G_GNUC_NULL_TERMINATED;

/* Says "`lead` 3 tracks: a, b, c" of BrresTarget elements: a line for each kind and file. */
void brres_plan_list (BrresPlan *plan, BrresLineKind kind, const char *lead, const GArray *targets);

/* Advances, and warns of the names that resolved before and no longer do. */
void brres_plan_advance_and_warn (BrresPlan *plan);
