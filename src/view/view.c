/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/view.h"

#include "model/path.h"

struct _BrresView {
  GObject parent_instance;
  BrresWorkspace *workspace;
  BrresSnapshot *snapshot; /* keeps `item` alive */
  const BrresItem *item;
  BrresGroup *group;
  gboolean previewing;
  BrresRef before_preview;
  guint8 *marks;
  int *former;
  guint cursor;

  char *key;
  BrresWalkthrough *walkthrough;
  guint position;

  BrresAnalysis *analysis;
  GCancellable *analysing;
};

G_DEFINE_FINAL_TYPE (BrresView, brres_view, G_TYPE_OBJECT)

static guint changed_signal;

static void emit (BrresView *self, guint changes) {
  g_signal_emit (self, changed_signal, 0, changes);
}

/* By node of `group`, the same entry in `old`: by identity, or after a reload by name. */
static int *match_entries (const BrresGroup *old, const BrresGroup *group) {
  int *former = g_new0 (int, group->n_nodes);
  for (guint i = 1, next = 1; i < group->n_nodes; i++) {
    former[i] = -1;
    for (guint k = next; k < MIN (next + 2, old->n_nodes); k++)
      former[i] = old->slots[k].uid == group->slots[i].uid ? (int) k : former[i];
    const BrresNode *node = &group->nodes[i];
    if (former[i] < 0 && next < old->n_nodes && old->nodes[next].name == node->name)
      former[i] = (int) next;
    if (former[i] < 0) {
      BrresLookup lookup =
          brres_tree_lookup (old->nodes, old->n_nodes, node->name, node->length, NULL);
      former[i] = lookup.outcome == BRRES_LOOKUP_FOUND ? (int) lookup.reached : -1;
    }
    next = former[i] < 0 ? next : (guint) former[i] + 1;
  }
  return former;
}

static void mark_changes (guint8 *marks, const BrresGroup *old, const BrresGroup *group) {
  g_autofree int *former = match_entries (old, group);
  for (guint i = 0; i < group->n_nodes; i++) {
    if (former[i] < 0) {
      marks[i] |= BRRES_MARK_NEW;
      continue;
    }
    const BrresNode *was = &old->nodes[former[i]];
    marks[i] |= was->id != group->nodes[i].id ? BRRES_MARK_ID_CHANGED : 0;
    /* A link that was only renumbered still leads to the same entry. */
    for (guint side = 0; side < 2; side++) {
      guint link = brres_node_link (&group->nodes[i], side);
      if ((link < group->n_nodes ? former[link] : (int) link) != (int) brres_node_link (was, side))
        marks[i] |= side ? BRRES_MARK_RIGHT_CHANGED : BRRES_MARK_LEFT_CHANGED;
    }
  }
}

static void retrace (BrresView *self) {
  g_clear_pointer (&self->walkthrough, brres_walkthrough_free);
  if (self->key && self->group)
    self->walkthrough = brres_walkthrough_new (self->group, self->key);
  self->position = self->walkthrough ? brres_walkthrough_get_last (self->walkthrough) : 0;
}

static void carry_selection (BrresView *self, const guint8 *old_marks, guint old_cursor) {
  for (guint i = 1; i < self->group->n_nodes; i++) {
    if (self->former[i] > 0)
      self->marks[i] |= old_marks[self->former[i]] & BRRES_MARK_SELECTED;
    if (self->former[i] == (int) old_cursor)
      self->cursor = i;
  }
}

/* `baseline` is the version of `group` to mark changes against; NULL if it is another group. */
static guint show_group (BrresView *self, const BrresGroup *group, const BrresGroup *baseline) {
  g_autoptr (BrresGroup) old = self->group;
  g_autofree guint8 *old_marks = g_steal_pointer (&self->marks);
  guint old_cursor = self->cursor;
  g_clear_pointer (&self->former, g_free);
  self->group = group ? brres_group_ref (group) : NULL;
  self->cursor = 0;
  retrace (self);
  if (group) {
    self->marks = g_new0 (guint8, group->n_nodes);
    BrresDiagnosis diagnosis = brres_group_diagnose (group);
    for (guint i = 0; i < diagnosis.n_lost; i++)
      self->marks[diagnosis.lost[i]] |= BRRES_MARK_LOST;
    brres_diagnosis_clear (&diagnosis);
  }
  if (group && old && baseline) {
    self->former = match_entries (old, group);
    carry_selection (self, old_marks, old_cursor);
    mark_changes (self->marks, baseline, group);
  }
  return BRRES_VIEW_TREE | BRRES_VIEW_SELECTION | BRRES_VIEW_TRACE;
}

static void hold_item (BrresView *self, const BrresItem *item) {
  g_autoptr (BrresSnapshot) old G_GNUC_UNUSED = self->snapshot;
  self->snapshot = item ? brres_snapshot_ref (item->snapshot) : NULL;
  self->item = item;
  self->previewing = FALSE;
}

static guint show_item (BrresView *self, const BrresItem *item) {
  hold_item (self, item);
  return BRRES_VIEW_ITEM | show_group (self, item ? item->group : NULL, NULL);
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
    return same->group == self->group ? 0 : show_group (self, same->group, baseline);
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
  gboolean stays = target.item == self->item && !self->previewing;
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

BrresTarget brres_view_get_target (BrresView *self) {
  if (self->previewing)
    return brres_snapshots_resolve (brres_workspace_get_snapshots (self->workspace),
                                    self->before_preview);
  return (BrresTarget){ self->item, self->cursor };
}

GArray *brres_view_get_selection (BrresView *self) {
  GArray *refs = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint i = 1; self->group && !self->previewing && i < self->group->n_nodes; i++) {
    BrresRef ref = brres_target_get_ref ((BrresTarget){ self->item, i });
    if (brres_view_is_selected (self, i))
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
  if (!group && !self->previewing)
    return;
  BrresTarget before = brres_view_get_target (self);
  self->before_preview = brres_target_get_ref (before);
  self->previewing = group != NULL;
  guint changes = show_group (self, group ? group : self->item->group, self->item->group);
  select_only (self, group ? entry : before.entry);
  emit (self, changes);
}

gboolean brres_view_is_previewing (BrresView *self) {
  return self->previewing;
}

void brres_view_set_key (BrresView *self, const char *key) {
  char *copy = g_strdup (key);
  g_free (self->key);
  self->key = copy;
  retrace (self);
  emit (self, BRRES_VIEW_TRACE);
}

const BrresWalkthrough *brres_view_get_walkthrough (BrresView *self) {
  return self->walkthrough;
}

guint brres_view_get_position (BrresView *self) {
  return self->position;
}

void brres_view_set_position (BrresView *self, guint position) {
  self->position =
      self->walkthrough ? MIN (position, brres_walkthrough_get_last (self->walkthrough)) : 0;
  emit (self, BRRES_VIEW_TRACE);
}
