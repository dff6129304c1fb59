/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window is looking at: a group, a selection in it, and a story. Widgets share one, and
 * learn of changes from its "changed" signal, whose argument is a set of BrresViewChange.
 * What the getters return is borrowed until the next such signal, unless they say otherwise. */

#pragma once

#include "draw/paint/paint.h"
#include "model/edit/workspace.h"
#include "model/teach/story.h"
#include "view/state/analysis.h"

typedef enum {
  BRRES_VIEW_FILES = 1 << 0,     /* every item is new */
  BRRES_VIEW_ITEM = 1 << 1,      /* another item is shown */
  BRRES_VIEW_TREE = 1 << 2,      /* the shown group is another, or has changed */
  BRRES_VIEW_SELECTION = 1 << 3, /* or the cursor */
  BRRES_VIEW_TRACE = 1 << 4,     /* the story or its moment */
  BRRES_VIEW_ANALYSIS = 1 << 5,
  BRRES_VIEW_STEP = 1 << 6, /* the user changed the story or stepped, so the tree scrolls to it */
  BRRES_VIEW_PROJECT = 1 << 7, /* its folder, its files on disk or their indexes */
} BrresViewChange;

typedef struct _BrresProject BrresProject; /* see model/project/project.h */

#define BRRES_TYPE_VIEW (brres_view_get_type ())
G_DECLARE_FINAL_TYPE (BrresView, brres_view, BRRES, VIEW, GObject)

BrresView *brres_view_new (void);
/* Calls `handler (object, changes)` until `object` is finalised. */
void brres_view_watch (BrresView *self, GCallback handler, gpointer object);
/* Drops the work under way, so that no change is announced to panes that are being destroyed. */
void brres_view_stop (BrresView *self);

BrresWorkspace *brres_view_get_workspace (BrresView *self);
BrresProject *brres_view_get_project (BrresView *self);
GPtrArray *brres_view_get_snapshots (BrresView *self);
/* In the files as they are now. */
BrresTarget brres_view_resolve (BrresView *self, BrresRef ref);
/* These three give NULL while no file is open. */
const BrresItem *brres_view_get_item (BrresView *self);
BrresDocument *brres_view_get_document (BrresView *self);
/* NULL also while it is being worked out. */
const BrresAnalysis *brres_view_get_analysis (BrresView *self);
/* Of the shown item's scope; NULL at the same times. */
const BrresBindings *brres_view_get_bindings (BrresView *self);

/* The item's group, or a draft or a story's version of it; NULL if the item has none. Entries
 * below are of this. */
const BrresGroup *brres_view_get_group (BrresView *self);
/* BrresMark flags by node. */
const guint8 *brres_view_get_marks (BrresView *self);
/* During a change of tree, where each node was in the group shown before; -1 if nowhere. */
const int *brres_view_get_former (BrresView *self);

/* Shows a target. A file with no group of its own is shown as its entry. */
void brres_view_go_to (BrresView *self, BrresTarget target);
/* Shows the group that an item is for, such as the bones of its main model. */
void brres_view_enter (BrresView *self, const BrresItem *item);

guint brres_view_get_cursor (BrresView *self);
gboolean brres_view_is_selected (BrresView *self, guint entry);
/* The entry under the cursor, or else the item. */
BrresTarget brres_view_get_target (BrresView *self);
/* The selected entries, or else the item, as BrresRef. The caller owns the array. */
GArray *brres_view_get_selection (BrresView *self);

/* Selects just `entry`; 0 for nothing. */
void brres_view_select (BrresView *self, guint entry);
/* Moves the cursor and adds the entry to the selection, or takes it out. */
void brres_view_set_selected (BrresView *self, guint entry, gboolean selected);
/* `selected` is by node; NULL selects all. */
void brres_view_select_many (BrresView *self, const gboolean *selected, guint cursor);

/* Shows `group` in place of the item's, with the cursor on `entry`. NULL ends that. */
void brres_view_set_draft (BrresView *self, const BrresGroup *group, guint entry);
/* Whether the shown group is not the item's own. */
gboolean brres_view_shows_draft (BrresView *self);

/* What the story is of: its kind, and the name as bytes or NULL. The name stays when another group
 * is shown, and the kind goes back to a look-up. */
void brres_view_set_story (BrresView *self, BrresStoryKind kind, const char *key);
/* The same, at a position other than its end. */
void brres_view_set_story_at (BrresView *self, BrresStoryKind kind, const char *key,
                              guint position);
BrresStoryKind brres_view_get_story_kind (BrresView *self);
const char *brres_view_get_key (BrresView *self);
/* NULL if there is none, for which brres_view_get_story_error() may have a reason. */
const BrresStory *brres_view_get_story (BrresView *self);
const GError *brres_view_get_story_error (BrresView *self);

guint brres_view_get_position (BrresView *self);
void brres_view_set_position (BrresView *self, guint position);
const BrresMoment *brres_view_get_moment (BrresView *self);

/* Holds `story` still at a moment of the caller's, as for a question, until the story, the group or
 * the files change. The moment must last that long. */
void brres_view_pose (BrresView *self, const BrresStory *story, const BrresMoment *moment);
gboolean brres_view_is_posed (BrresView *self);
