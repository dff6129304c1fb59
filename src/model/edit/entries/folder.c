/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/entries/folder.h"

#include "model/edit/rules.h"

void brres_plan_fill_folder (BrresPlan *plan, const BrresItem *folder, const GArray *entries) {
  const BrresGroup *old = folder->group;
  BrresGroup *group = brres_group_new (old->kind, entries->len);
  group->uid = old->uid;
  group->at = old->at;
  group->slots[0] = old->slots[0];
  BrresPart *draft = brres_plan_draft (plan, folder);
  g_autoptr (GPtrArray) children = draft->children;
  draft->children = g_ptr_array_new_full (entries->len, (GDestroyNotify) brres_part_unref);
  for (guint i = 1; i < group->n_nodes; i++) {
    const BrresFolderEntry *entry = &g_array_index (entries, BrresFolderEntry, i - 1);
    if (entry->kept) {
      group->nodes[i] = old->nodes[entry->kept];
      group->slots[i] = old->slots[entry->kept];
    } else {
      group->slots[i].uid = entry->uid;
      brres_group_set_name (group, i, entry->name);
    }
    g_ptr_array_add (draft->children,
                     brres_part_ref (entry->kept ? children->pdata[entry->kept - 1] : entry->part));
  }
  brres_group_rebuild (group, old);
  brres_part_replace_group (draft, group);
}

static void clear_addition (gpointer data) {
  brres_part_unref (((BrresAddition *) data)->part);
}

GArray *brres_additions_new (void) {
  GArray *additions = g_array_new (FALSE, FALSE, sizeof (BrresAddition));
  g_array_set_clear_func (additions, clear_addition);
  return additions;
}

gboolean brres_additions_leave_room (const GArray *additions, const BrresItem *folder) {
  return folder->group->n_nodes + additions->len <= BRRES_MAX_ENTRIES;
}

static int compare_additions (gconstpointer first, gconstpointer second) {
  const BrresAddition *a = first;
  const BrresAddition *b = second;
  if (a->folder != b->folder)
    return a->folder->uid < b->folder->uid ? -1 : 1;
  return brres_edit_compare_subfile_names (brres_type_of_folder (a->folder->name), a->name,
                                           b->name);
}

/* Lists the folder's own entries after the first `n_kept`, up to and including `last`. */
static void keep_entries (GArray *entries, guint n_kept, guint last) {
  for (guint entry = n_kept + 1; entry <= last; entry++)
    g_array_append_vals (entries, &(BrresFolderEntry){ .kept = entry }, 1);
}

/* The additions are sorted, and all for one folder. */
static void add_to_folder (BrresPlan *plan, const BrresAddition *additions, guint count) {
  const BrresItem *folder = additions->folder;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (BrresFolderEntry));
  guint n_kept = 0;
  for (const BrresAddition *next = additions; next < additions + count; next++) {
    guint position = brres_edit_choose_position (folder->part, folder->name, next->name, n_kept);
    keep_entries (entries, n_kept, position);
    n_kept = position;
    g_array_append_vals (entries, &(BrresFolderEntry){ 0, next->part, next->name, next->entry }, 1);
  }
  keep_entries (entries, n_kept, folder->part->children->len);
  brres_plan_fill_folder (plan, folder, entries);
}

void brres_plan_add_all (BrresPlan *plan, GArray *additions) {
  g_array_sort (additions, compare_additions); /* stable, as insertion is */
  const BrresAddition *all = (const BrresAddition *) additions->data;
  for (guint start = 0, end = 1; start < additions->len; end++) {
    if (end == additions->len || all[end].folder != all[start].folder) {
      add_to_folder (plan, all + start, end - start);
      start = end;
    }
  }
}
