/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/entries/folder.h"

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
