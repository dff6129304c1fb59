/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cursor and the selected entries. */

#include "view/state/view-private.h"

void brres_view_select_only (BrresView *self, guint entry) {
  for (guint i = 0; self->group && i < self->group->n_nodes; i++)
    self->marks[i] = (self->marks[i] & (guint8) ~BRRES_MARK_SELECTED) |
                     (i == entry && i > 0 ? BRRES_MARK_SELECTED : 0);
  self->cursor = entry;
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
  if (self->draft)
    return brres_view_resolve (self, self->before_draft);
  return (BrresTarget){ self->item, find_own_entry (self, self->cursor) };
}

GArray *brres_view_get_selection (BrresView *self) {
  GArray *refs = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint i = 1; self->group && !self->draft && i < self->group->n_nodes; i++) {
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
  brres_view_select_only (self, entry);
  brres_view_emit (self, BRRES_VIEW_SELECTION);
}

void brres_view_set_selected (BrresView *self, guint entry, gboolean selected) {
  self->marks[entry] =
      (self->marks[entry] & (guint8) ~BRRES_MARK_SELECTED) | (selected ? BRRES_MARK_SELECTED : 0);
  self->cursor = selected ? entry : 0;
  for (guint i = 1; self->cursor == 0 && i < self->group->n_nodes; i++)
    self->cursor = brres_view_is_selected (self, i) ? i : 0;
  brres_view_emit (self, BRRES_VIEW_SELECTION);
}

void brres_view_select_many (BrresView *self, const gboolean *selected, guint cursor) {
  brres_view_select_only (self, 0);
  for (guint i = 1; self->group && i < self->group->n_nodes; i++) {
    if (selected && !selected[i])
      continue;
    self->marks[i] |= BRRES_MARK_SELECTED;
    self->cursor = self->cursor == 0 || i == cursor ? i : self->cursor;
  }
  brres_view_emit (self, BRRES_VIEW_SELECTION);
}
