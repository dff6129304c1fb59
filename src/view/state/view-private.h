/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by view.c, which follows the files, view-selection.c and view-story.c. */

#pragma once

#include "view/state/view.h"

struct _BrresView {
  GObject parent_instance;
  BrresWorkspace *workspace;
  BrresProject *project;
  BrresSnapshot *snapshot; /* keeps `item` alive */
  const BrresItem *item;
  BrresGroup *draft;
  BrresGroup *group; /* the one that is shown */
  BrresRef before_draft;
  guint8 *marks;
  int *former;
  guint cursor;

  BrresStoryKind story_kind;
  char *key;
  BrresStory *story;
  GError *story_error;
  guint position;
  BrresMoment *moment;
  const BrresMoment *pose;

  BrresAnalysis *analysis; /* the last that was finished, whose unchanged scopes the next reuses */
  gboolean is_analysis_current;
  GCancellable *analysing;
};

void brres_view_emit (BrresView *self, guint changes);

/* The rest announce nothing. */

/* The draft if there is one, or else the item's group. */
const BrresGroup *brres_view_get_base (const BrresView *self);
/* Shows the group of the moment, or else the base, and returns the changes. `is_related` says that
 * the one shown so far is a version of it; `baseline` is the version to mark changes against, or
 * NULL. */
guint brres_view_show_group (BrresView *self, gboolean is_related, const BrresGroup *baseline);
void brres_view_select_only (BrresView *self, guint entry);
/* Makes the story afresh, for the base. */
void brres_view_retell (BrresView *self, guint position);
