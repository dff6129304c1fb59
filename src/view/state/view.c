/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/state/view-private.h"

#include "model/inspect/describe.h"
#include "model/project/project.h"
#include "model/snapshot/path.h"
#include "view/state/marks.h"

G_DEFINE_FINAL_TYPE (BrresView, brres_view, G_TYPE_OBJECT)

static guint changed_signal;

void brres_view_emit (BrresView *self, guint changes) {
  g_signal_emit (self, changed_signal, 0, changes);
}

const BrresGroup *brres_view_get_base (const BrresView *self) {
  if (self->draft)
    return self->draft;
  return self->item ? self->item->group : NULL;
}

static void carry_selection (BrresView *self, const guint8 *old_marks, guint old_cursor) {
  for (guint i = 1; i < self->group->n_nodes; i++) {
    if (self->former[i] > 0)
      self->marks[i] |= old_marks[self->former[i]] & BRRES_MARK_SELECTED;
    if (self->former[i] == (int) old_cursor)
      self->cursor = i;
  }
}

guint brres_view_show_group (BrresView *self, gboolean is_related, const BrresGroup *baseline) {
  const BrresMoment *moment = brres_view_get_moment (self);
  const BrresGroup *group = moment ? moment->group : brres_view_get_base (self);
  guint changes = BRRES_VIEW_TRACE;
  if (group != self->group || !is_related) {
    g_autoptr (BrresGroup) old = self->group;
    g_autofree guint8 *old_marks = self->marks;
    guint old_cursor = self->cursor;
    g_clear_pointer (&self->former, g_free);
    self->group = group ? brres_group_ref (group) : NULL;
    self->marks = group ? brres_marks_new (group) : NULL;
    self->cursor = 0;
    if (group && old && is_related) {
      self->former = brres_match_entries (old, group);
      carry_selection (self, old_marks, old_cursor);
    }
    if (group && baseline)
      brres_mark_changes (self->marks, baseline, group);
    changes |= BRRES_VIEW_TREE | BRRES_VIEW_SELECTION;
  }
  if (group)
    brres_mark_ruled_out (self->marks, group->n_nodes, moment);
  return changes;
}

static void hold_item (BrresView *self, const BrresItem *item) {
  g_autoptr (BrresSnapshot) old G_GNUC_UNUSED = self->snapshot;
  self->snapshot = item ? brres_snapshot_ref (item->snapshot) : NULL;
  self->item = item;
  self->before_draft = brres_target_get_ref ((BrresTarget){ item, 0 });
  self->story_kind = BRRES_STORY_LOOKUP;
  g_clear_pointer (&self->draft, brres_group_unref);
  brres_view_retell (self, G_MAXUINT);
}

static guint show_item (BrresView *self, const BrresItem *item) {
  hold_item (self, item);
  return BRRES_VIEW_ITEM | brres_view_show_group (self, FALSE, NULL);
}

/* The item that stands where `old` stood: itself, or after a reload the one of its path. */
static const BrresItem *find_again (BrresView *self, const BrresItem *old) {
  const BrresItem *item = brres_view_resolve (self, (BrresRef){ old->uid, 0 }).item;
  const BrresDocument *document = item ? NULL : brres_workspace_find (self->workspace, old);
  if (!document)
    return item;
  g_autofree char *path = brres_target_get_path ((BrresTarget){ old, 0 });
  item = brres_path_resolve (document->snapshot, path,
                             old->group ? BRRES_WANT_GROUP : BRRES_WANT_ITEM, NULL)
             .item;
  return item && item->depth == old->depth ? item : NULL;
}

/* The marks tell of the last edit, which a save has put behind the user. */
static void clear_marks_if_saved (BrresView *self) {
  const BrresDocument *document = brres_view_get_document (self);
  if (!self->group || !document || !document->home.path || brres_document_is_modified (document))
    return;
  for (guint i = 0; i < self->group->n_nodes; i++)
    self->marks[i] &= (guint8) ~BRRES_MARKS_OF_CHANGE;
}

static guint follow_files (BrresView *self) {
  const BrresItem *same = self->item ? find_again (self, self->item) : NULL;
  if (same) {
    g_autoptr (BrresGroup) baseline =
        self->item->group ? brres_group_ref (self->item->group) : NULL;
    hold_item (self, same);
    clear_marks_if_saved (self);
    return brres_view_show_group (self, TRUE, baseline);
  }
  for (const BrresItem *old = self->item; old && old->parent; old = old->parent)
    if ((same = find_again (self, old->parent)))
      return show_item (self, same);
  const GPtrArray *snapshots = brres_workspace_get_snapshots (self->workspace);
  const BrresSnapshot *last = snapshots->len ? snapshots->pdata[snapshots->len - 1] : NULL;
  if (self->item && !last) /* a look-up would greet the next file as a failure */
    g_clear_pointer (&self->key, g_free);
  return show_item (self, last ? brres_item_find_main_group (last->items) : NULL);
}

static void on_analysed (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresAnalysis *analysis = brres_analysis_finish (result);
  if (!analysis)
    return;
  BrresView *self = BRRES_VIEW (source);
  g_clear_pointer (&self->analysis, brres_analysis_unref);
  self->analysis = analysis;
  self->is_analysis_current = TRUE;
  brres_view_emit (self, BRRES_VIEW_ANALYSIS);
}

static void on_workspace_changed (BrresView *self) {
  self->is_analysis_current = FALSE;
  g_cancellable_cancel (self->analysing);
  g_clear_object (&self->analysing);
  self->analysing = g_cancellable_new ();
  brres_analysis_start (self, brres_workspace_get_snapshots (self->workspace), self->analysis,
                        self->analysing, on_analysed);
  brres_view_emit (self, BRRES_VIEW_FILES | BRRES_VIEW_ANALYSIS | follow_files (self));
}

static void on_project_changed (BrresView *self) {
  brres_view_emit (self, BRRES_VIEW_PROJECT);
}

static void brres_view_finalize (GObject *object) {
  BrresView *self = BRRES_VIEW (object);
  show_item (self, NULL);
  g_clear_pointer (&self->analysis, brres_analysis_unref);
  g_clear_object (&self->analysing);
  g_object_unref (self->project);
  g_object_unref (self->workspace);
  g_free (self->key);
  G_OBJECT_CLASS (brres_view_parent_class)->finalize (object);
}

static void brres_view_class_init (BrresViewClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_view_finalize;
  changed_signal = g_signal_new ("changed", BRRES_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void brres_view_init (BrresView *self) {
  self->workspace = brres_workspace_new ();
  self->project = brres_project_new (self->workspace);
  g_signal_connect_object (self->project, "changed", G_CALLBACK (on_project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (on_workspace_changed), self,
                           G_CONNECT_SWAPPED);
}

BrresView *brres_view_new (void) {
  return g_object_new (BRRES_TYPE_VIEW, NULL);
}

void brres_view_watch (BrresView *self, GCallback handler, gpointer object) {
  g_signal_connect_object (self, "changed", handler, object, G_CONNECT_SWAPPED);
}

void brres_view_stop (BrresView *self) {
  g_cancellable_cancel (self->analysing);
}

BrresWorkspace *brres_view_get_workspace (BrresView *self) {
  return self->workspace;
}

BrresProject *brres_view_get_project (BrresView *self) {
  return self->project;
}

GPtrArray *brres_view_get_snapshots (BrresView *self) {
  return brres_workspace_get_snapshots (self->workspace);
}

BrresTarget brres_view_resolve (BrresView *self, BrresRef ref) {
  return brres_snapshots_resolve (brres_view_get_snapshots (self), ref);
}

const BrresItem *brres_view_get_item (BrresView *self) {
  return self->item;
}

BrresDocument *brres_view_get_document (BrresView *self) {
  return brres_workspace_find (self->workspace, self->item);
}

const BrresAnalysis *brres_view_get_analysis (BrresView *self) {
  return self->is_analysis_current ? self->analysis : NULL;
}

const BrresBindings *brres_view_get_bindings (BrresView *self) {
  const BrresAnalysis *analysis = brres_view_get_analysis (self);
  return analysis && self->item ? brres_analysis_get_bindings (analysis, self->item->snapshot)
                                : NULL;
}

const BrresGroup *brres_view_get_group (BrresView *self) {
  return self->group;
}

const guint8 *brres_view_get_marks (BrresView *self) {
  return self->marks;
}

const int *brres_view_get_former (BrresView *self) {
  return self->former;
}

void brres_view_go_to (BrresView *self, BrresTarget target) {
  if (!target.item)
    return;
  if (!target.item->group)
    target = brres_item_as_target (target.item);
  gboolean stays = target.item == self->item && !brres_view_shows_draft (self);
  guint changes = stays ? BRRES_VIEW_SELECTION : show_item (self, target.item);
  brres_view_select_only (self, target.entry);
  brres_view_emit (self, changes);
}

void brres_view_enter (BrresView *self, const BrresItem *item) {
  brres_view_go_to (self, (BrresTarget){ brres_item_find_main_group (item), 0 });
}

void brres_view_set_draft (BrresView *self, const BrresGroup *group, guint entry) {
  if (!group && !self->draft)
    return;
  BrresTarget before = brres_view_get_target (self);
  self->before_draft = brres_target_get_ref (before);
  g_clear_pointer (&self->draft, brres_group_unref);
  self->draft = group ? brres_group_ref (group) : NULL;
  self->story_kind = BRRES_STORY_LOOKUP;
  brres_view_retell (self, G_MAXUINT);
  guint changes = brres_view_show_group (self, TRUE, self->item->group);
  brres_view_select_only (self, group ? entry : before.entry);
  brres_view_emit (self, changes | BRRES_VIEW_SELECTION);
}

gboolean brres_view_shows_draft (BrresView *self) {
  return self->draft || (self->item && self->group != self->item->group);
}
