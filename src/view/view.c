/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/view.h"

#include "model/path.h"
#include "view/marks.h"

struct _BrresView {
  GObject parent_instance;
  BrresWorkspace *workspace;
  BrresSnapshot *snapshot; /* keeps `item` alive */
  const BrresItem *item;
  BrresGroup *preview;
  BrresGroup *group; /* the one that is shown */
  BrresRef before_preview;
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

  BrresAnalysis *analysis;
  GCancellable *analysing;
};

G_DEFINE_FINAL_TYPE (BrresView, brres_view, G_TYPE_OBJECT)

static guint changed_signal;

static void emit (BrresView *self, guint changes) {
  g_signal_emit (self, changed_signal, 0, changes);
}

static const BrresGroup *get_base (const BrresView *self) {
  return self->preview ? self->preview : self->item ? self->item->group : NULL;
}

static void seek (BrresView *self, guint position) {
  g_clear_pointer (&self->moment, brres_moment_free);
  self->pose = NULL;
  self->position = self->story ? MIN (position, brres_story_get_n_moments (self->story) - 1) : 0;
  self->moment = self->story ? brres_story_get_moment (self->story, self->position) : NULL;
}

static void retell (BrresView *self, guint position) {
  const BrresGroup *base = get_base (self);
  g_clear_pointer (&self->story, brres_story_unref);
  g_clear_error (&self->story_error);
  if (base && self->story_kind == BRRES_STORY_REPLAY)
    self->story = brres_story_new_replay (base);
  else if (base && self->key && self->story_kind == BRRES_STORY_INSERTION)
    self->story = brres_story_new_insertion (base, self->key, &self->story_error);
  else if (base && self->key)
    self->story = brres_story_new_lookup (base, self->key);
  seek (self, position);
}

static void carry_selection (BrresView *self, const guint8 *old_marks, guint old_cursor) {
  for (guint i = 1; i < self->group->n_nodes; i++) {
    if (self->former[i] > 0)
      self->marks[i] |= old_marks[self->former[i]] & BRRES_MARK_SELECTED;
    if (self->former[i] == (int) old_cursor)
      self->cursor = i;
  }
}

/* Shows the group of the moment, or else the base. `is_related` says that the one shown so far is a
 * version of it, and `baseline` is the version to mark changes against, or NULL. */
static guint show_group (BrresView *self, gboolean is_related, const BrresGroup *baseline) {
  const BrresMoment *moment = brres_view_get_moment (self);
  const BrresGroup *group = moment ? moment->group : get_base (self);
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
  self->before_preview = brres_target_get_ref ((BrresTarget){ item, 0 });
  self->story_kind = BRRES_STORY_LOOKUP;
  g_clear_pointer (&self->preview, brres_group_unref);
  retell (self, G_MAXUINT);
}

static guint show_item (BrresView *self, const BrresItem *item) {
  hold_item (self, item);
  return BRRES_VIEW_ITEM | show_group (self, FALSE, NULL);
}

static void select_only (BrresView *self, guint entry) {
  for (guint i = 0; self->group && i < self->group->n_nodes; i++)
    self->marks[i] = (self->marks[i] & (guint8) ~BRRES_MARK_SELECTED) |
                     (i == entry && i > 0 ? BRRES_MARK_SELECTED : 0);
  self->cursor = entry;
}

/* The item that stands where `old` stood: itself, or after a reload the one of its path. */
static const BrresItem *find_again (BrresView *self, const BrresItem *old) {
  const GPtrArray *snapshots = brres_workspace_get_snapshots (self->workspace);
  const BrresItem *item = brres_snapshots_resolve (snapshots, (BrresRef){ old->uid, 0 }).item;
  const BrresDocument *document = item ? NULL : brres_workspace_find (self->workspace, old);
  if (!document)
    return item;
  g_autofree char *path = brres_target_get_path ((BrresTarget){ old, 0 });
  item = brres_path_resolve (document->snapshot, path,
                             old->group ? BRRES_WANT_GROUP : BRRES_WANT_ITEM, NULL)
             .item;
  return item && item->depth == old->depth ? item : NULL;
}

static const BrresItem *find_first_group (const BrresItem *within) {
  const BrresSnapshot *snapshot = within->snapshot;
  const BrresItem *best = within;
  guint best_score = 0;
  for (const BrresItem *item = within; item < snapshot->items + snapshot->n_items; item++) {
    if (item > within && item->depth <= within->depth)
      break;
    guint size = item->group ? item->group->n_nodes : 0;
    if (size > 4 && item->group->kind == BRRES_GROUP_BONES)
      return item;
    if (size > best_score) {
      best = item;
      best_score = size;
    }
  }
  return best;
}

static guint follow_files (BrresView *self) {
  const BrresItem *same = self->item ? find_again (self, self->item) : NULL;
  if (same) {
    g_autoptr (BrresGroup) baseline =
        self->item->group ? brres_group_ref (self->item->group) : NULL;
    hold_item (self, same);
    return show_group (self, TRUE, baseline);
  }
  for (const BrresItem *old = self->item; old && old->parent; old = old->parent)
    if ((same = find_again (self, old->parent)))
      return show_item (self, same);
  const GPtrArray *snapshots = brres_workspace_get_snapshots (self->workspace);
  const BrresSnapshot *last = snapshots->len ? snapshots->pdata[snapshots->len - 1] : NULL;
  return show_item (self, last ? find_first_group (last->items) : NULL);
}

static void on_analysed (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresAnalysis *analysis = brres_analysis_finish (result);
  if (!analysis)
    return;
  BrresView *self = BRRES_VIEW (source);
  g_clear_pointer (&self->analysis, brres_analysis_free);
  self->analysis = analysis;
  emit (self, BRRES_VIEW_ANALYSIS);
}

static void on_workspace_changed (BrresView *self) {
  g_autoptr (BrresAnalysis) stale G_GNUC_UNUSED = g_steal_pointer (&self->analysis);
  g_cancellable_cancel (self->analysing);
  g_clear_object (&self->analysing);
  self->analysing = g_cancellable_new ();
  brres_analysis_start (self, brres_workspace_get_snapshots (self->workspace), self->analysing,
                        on_analysed);
  emit (self, BRRES_VIEW_FILES | BRRES_VIEW_ANALYSIS | follow_files (self));
}

static void brres_view_finalize (GObject *object) {
  BrresView *self = BRRES_VIEW (object);
  show_item (self, NULL);
  g_clear_pointer (&self->analysis, brres_analysis_free);
  g_clear_object (&self->analysing);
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

const BrresItem *brres_view_get_item (BrresView *self) {
  return self->item;
}

BrresDocument *brres_view_get_document (BrresView *self) {
  return brres_workspace_find (self->workspace, self->item);
}

const BrresAnalysis *brres_view_get_analysis (BrresView *self) {
  return self->analysis;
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
  gboolean stays = target.item == self->item && !brres_view_is_previewing (self);
  guint changes = stays ? BRRES_VIEW_SELECTION : show_item (self, target.item);
  select_only (self, target.entry);
  emit (self, changes);
}

void brres_view_enter (BrresView *self, const BrresItem *item) {
  brres_view_go_to (self, (BrresTarget){ find_first_group (item), 0 });
}

guint brres_view_get_cursor (BrresView *self) {
  return self->cursor;
}

gboolean brres_view_is_selected (BrresView *self, guint entry) {
  return (self->marks[entry] & BRRES_MARK_SELECTED) != 0;
}

/* The item's own entry for one of the shown group, or 0. */
static guint find_own_entry (BrresView *self, guint entry) {
  return entry && self->group
             ? brres_group_find_uid (self->item->group, self->group->slots[entry].uid, entry)
             : 0;
}

BrresTarget brres_view_get_target (BrresView *self) {
  if (self->preview)
    return brres_snapshots_resolve (brres_workspace_get_snapshots (self->workspace),
                                    self->before_preview);
  return (BrresTarget){ self->item, find_own_entry (self, self->cursor) };
}

GArray *brres_view_get_selection (BrresView *self) {
  GArray *refs = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint i = 1; self->group && !self->preview && i < self->group->n_nodes; i++) {
    guint entry = brres_view_is_selected (self, i) ? find_own_entry (self, i) : 0;
    BrresRef ref = brres_target_get_ref ((BrresTarget){ self->item, entry });
    if (entry)
      g_array_append_val (refs, ref);
  }
  BrresRef only = brres_target_get_ref (brres_view_get_target (self));
  if (refs->len == 0 && only.item)
    g_array_append_val (refs, only);
  return refs;
}

void brres_view_select (BrresView *self, guint entry) {
  select_only (self, entry);
  emit (self, BRRES_VIEW_SELECTION);
}

void brres_view_set_selected (BrresView *self, guint entry, gboolean selected) {
  self->marks[entry] =
      (self->marks[entry] & (guint8) ~BRRES_MARK_SELECTED) | (selected ? BRRES_MARK_SELECTED : 0);
  self->cursor = selected ? entry : 0;
  for (guint i = 1; self->cursor == 0 && i < self->group->n_nodes; i++)
    self->cursor = brres_view_is_selected (self, i) ? i : 0;
  emit (self, BRRES_VIEW_SELECTION);
}

void brres_view_select_many (BrresView *self, const gboolean *selected, guint cursor) {
  select_only (self, 0);
  for (guint i = 1; self->group && i < self->group->n_nodes; i++) {
    if (selected && !selected[i])
      continue;
    self->marks[i] |= BRRES_MARK_SELECTED;
    self->cursor = self->cursor == 0 || i == cursor ? i : self->cursor;
  }
  emit (self, BRRES_VIEW_SELECTION);
}

void brres_view_set_preview (BrresView *self, const BrresGroup *group, guint entry) {
  if (!group && !self->preview)
    return;
  BrresTarget before = brres_view_get_target (self);
  self->before_preview = brres_target_get_ref (before);
  g_clear_pointer (&self->preview, brres_group_unref);
  self->preview = group ? brres_group_ref (group) : NULL;
  self->story_kind = BRRES_STORY_LOOKUP;
  retell (self, G_MAXUINT);
  guint changes = show_group (self, TRUE, self->item->group);
  select_only (self, group ? entry : before.entry);
  emit (self, changes | BRRES_VIEW_SELECTION);
}

gboolean brres_view_is_previewing (BrresView *self) {
  return self->preview || (self->item && self->group != self->item->group);
}

/* The tree without the entry that a story has just added, if that is at hand. */
static const BrresGroup *find_tree_before (BrresView *self, const BrresMoment *moment) {
  const BrresGroup *before = self->story_kind == BRRES_STORY_REPLAY ? self->group : get_base (self);
  return before && before->n_nodes + 1 == moment->group->n_nodes ? before : NULL;
}

static void show_moment (BrresView *self) {
  const BrresMoment *moment = brres_view_get_moment (self);
  guint added = moment ? moment->added : 0;
  guint changes = show_group (self, TRUE, added ? find_tree_before (self, moment) : NULL);
  if (added && self->marks)
    self->marks[added] |= BRRES_MARK_NEW;
  emit (self, BRRES_VIEW_STEP | changes);
}

void brres_view_set_story (BrresView *self, BrresStoryKind kind, const char *key) {
  brres_view_set_story_at (self, kind, key, kind == BRRES_STORY_REPLAY ? 0 : G_MAXUINT);
}

void brres_view_set_story_at (BrresView *self, BrresStoryKind kind, const char *key,
                              guint position) {
  char *copy = g_strdup (key);
  g_free (self->key);
  self->key = copy;
  self->story_kind = kind;
  retell (self, position);
  show_moment (self);
}

BrresStoryKind brres_view_get_story_kind (BrresView *self) {
  return self->story_kind;
}

const char *brres_view_get_key (BrresView *self) {
  return self->key;
}

const BrresStory *brres_view_get_story (BrresView *self) {
  return self->story;
}

const GError *brres_view_get_story_error (BrresView *self) {
  return self->story_error;
}

guint brres_view_get_position (BrresView *self) {
  return self->position;
}

void brres_view_set_position (BrresView *self, guint position) {
  seek (self, position);
  show_moment (self);
}

const BrresMoment *brres_view_get_moment (BrresView *self) {
  return self->pose ? self->pose : self->moment;
}

void brres_view_pose (BrresView *self, const BrresStory *story, const BrresMoment *moment) {
  g_autoptr (BrresStory) old G_GNUC_UNUSED = self->story;
  self->story = brres_story_ref (story);
  self->story_kind = brres_story_get_kind (story);
  g_free (self->key);
  self->key = g_strdup (brres_story_get_key (story));
  g_clear_error (&self->story_error);
  self->pose = moment;
  show_moment (self);
}

gboolean brres_view_is_posed (BrresView *self) {
  return self->pose != NULL;
}
