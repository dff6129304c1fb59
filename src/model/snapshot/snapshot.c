/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/snapshot/snapshot.h"

#include "base/name.h"
#include "format/check/check.h"
#include "model/snapshot/entry-index.h"

#include <glib/gi18n.h>

/* What is allocated for a snapshot. */
typedef struct {
  BrresSnapshot snapshot;
  BrresPathCache paths;
} Storage;

BrresPathCache *brres_snapshot_get_path_cache (const BrresSnapshot *snapshot) {
  return &((Storage *) snapshot)->paths;
}

void brres_entry_index_free (BrresEntryIndex *index) {
  g_hash_table_unref (index->entries);
  g_array_unref (index->others);
  g_free (index);
}

static guint count_items (const BrresPart *part) {
  guint count = 1 + part->groups->len;
  for (guint i = 0; i < part->children->len; i++)
    count += count_items (brres_part_child (part, i));
  return count;
}

static BrresItem *add_item (BrresSnapshot *snapshot, const BrresItem *parent, const BrresPart *part,
                            const BrresUid *uid, const char *name) {
  BrresItem *item = &snapshot->items[snapshot->n_items++];
  *item = (BrresItem){ snapshot,    parent,       part,
                       .uid = *uid, .name = name, .depth = parent ? parent->depth + 1 : 0 };
  g_hash_table_insert (snapshot->by_uid, (gpointer) uid, item);
  return item;
}

static void add_groups (BrresSnapshot *snapshot, BrresItem *item) {
  guint owner_entry = 0;
  for (guint i = 0; i < item->part->groups->len; i++) {
    const BrresGroup *group = brres_part_group (item->part, i);
    const char *label = brres_group_kind_label (group->kind);
    if (!*label) {
      item->group = group;
      g_hash_table_insert (snapshot->by_uid, (gpointer) &group->uid, item);
      continue;
    }
    const BrresItem *owner = brres_snapshot_find (snapshot, group->owner_group);
    BrresItem *section = add_item (snapshot, owner ? owner : item, item->part, &group->uid, label);
    section->group = group;
    section->is_section = TRUE;
    if (owner && group->kind == BRRES_GROUP_USER_DATA)
      section->owner_entry = owner_entry =
          brres_group_find_uid (owner->group, group->owner, owner_entry);
  }
}

static const char *name_of_child (const BrresPart *parent, guint position) {
  const BrresPart *child = brres_part_child (parent, position);
  if (brres_part_is_folder (parent))
    return brres_part_group (parent, 0)->nodes[position + 1].name;
  if (parent->kind == BRRES_PART_ARC) {
    char index[16];
    g_snprintf (index, sizeof index, "%u", position);
    return brres_name_intern (index, -1);
  }
  return parent->kind == BRRES_PART_STANDALONE || strcmp (child->name, ".") == 0 ? "" : child->name;
}

static void add_part (BrresSnapshot *snapshot, const BrresItem *parent, const BrresPart *part,
                      guint position) {
  BrresItem *item = add_item (snapshot, parent, part, &part->uid,
                              parent ? name_of_child (parent->part, position) : "");
  item->position = position;
  add_groups (snapshot, item);
  for (guint i = 0; i < part->children->len; i++)
    add_part (snapshot, item, brres_part_child (part, i), i);
}

BrresSnapshot *brres_snapshot_new (const BrresPart *root, const char *title, GPtrArray *problems) {
  BrresSnapshot *snapshot = g_atomic_rc_box_alloc0 (sizeof (Storage));
  snapshot->root = brres_part_ref (root);
  snapshot->title = g_strdup (title);
  snapshot->items = g_new (BrresItem, count_items (root));
  snapshot->by_uid = g_hash_table_new (g_int64_hash, g_int64_equal);
  snapshot->problems = problems ? g_ptr_array_ref (problems) : NULL;
  add_part (snapshot, NULL, root, 0);
  return snapshot;
}

BrresSnapshot *brres_snapshot_new_version (const BrresSnapshot *file, const BrresPart *root) {
  BrresSnapshot *snapshot = brres_snapshot_new (root, file->title, NULL);
  snapshot->scope = file->scope;
  return snapshot;
}

static void clear_snapshot (gpointer data) {
  BrresSnapshot *snapshot = data;
  g_clear_pointer (&brres_snapshot_get_path_cache (snapshot)->index, brres_entry_index_free);
  g_hash_table_unref (snapshot->by_uid);
  g_clear_pointer (&snapshot->problems, g_ptr_array_unref);
  g_free (snapshot->items);
  g_free (snapshot->title);
  brres_part_unref (snapshot->root);
}

BrresSnapshot *brres_snapshot_ref (const BrresSnapshot *snapshot) {
  return g_atomic_rc_box_acquire ((gpointer) snapshot);
}

void brres_snapshot_unref (BrresSnapshot *snapshot) {
  g_atomic_rc_box_release_full (snapshot, clear_snapshot);
}

GPtrArray *brres_snapshots_new (void) {
  return g_ptr_array_new_with_free_func ((GDestroyNotify) brres_snapshot_unref);
}

GPtrArray *brres_snapshots_of (const BrresSnapshot *only) {
  GPtrArray *snapshots = brres_snapshots_new ();
  g_ptr_array_add (snapshots, brres_snapshot_ref (only));
  return snapshots;
}

GPtrArray *brres_snapshots_copy (const GPtrArray *snapshots) {
  GPtrArray *copy = brres_snapshots_new ();
  for (guint i = 0; i < snapshots->len; i++)
    g_ptr_array_add (copy, brres_snapshot_ref (snapshots->pdata[i]));
  return copy;
}

GPtrArray *brres_snapshots_in_scope (const GPtrArray *snapshots, const BrresSnapshot *file) {
  GPtrArray *chosen = brres_snapshots_new ();
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresSnapshot *other = snapshots->pdata[i];
    if (other->scope.key == file->scope.key)
      g_ptr_array_add (chosen, brres_snapshot_ref (other));
  }
  return chosen;
}

const BrresItem *brres_snapshot_find (const BrresSnapshot *snapshot, BrresUid uid) {
  return g_hash_table_lookup (snapshot->by_uid, &uid);
}

BrresTarget brres_snapshots_resolve (const GPtrArray *snapshots, BrresRef ref) {
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresItem *item = brres_snapshot_find (snapshots->pdata[i], ref.item);
    const BrresGroup *group = item && ref.entry ? item->group : NULL;
    /* Identities are consecutive, so until entries move, an identity gives its entry's position. */
    guint entry =
        group ? brres_group_find_uid (group, ref.entry, (guint16) (ref.entry - group->slots[0].uid))
              : 0;
    if (item && (entry || !ref.entry))
      return (BrresTarget){ item, entry };
  }
  return (BrresTarget){ 0 };
}

BrresRef brres_target_get_ref (BrresTarget target) {
  if (!target.item)
    return (BrresRef){ 0 };
  return (BrresRef){ target.item->uid,
                     target.entry ? target.item->group->slots[target.entry].uid : 0 };
}

GPtrArray *brres_snapshot_get_problems (const BrresSnapshot *snapshot) {
  GPtrArray **cache = (GPtrArray **) &snapshot->problems;
  if (g_once_init_enter (cache)) {
    GPtrArray *problems = brres_problems_new ();
    brres_check (snapshot->root, problems);
    g_once_init_leave (cache, problems);
  }
  return *cache;
}

BrresTarget brres_snapshot_locate (const BrresSnapshot *snapshot, const BrresProblem *problem) {
  BrresPlace place = problem->place;
  return (BrresTarget){ brres_snapshot_find (snapshot, place.group ? place.group : place.part),
                        place.entry };
}

guint brres_snapshot_count_faults (const BrresSnapshot *snapshot, guint *counts) {
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  guint total = 0;
  memset (counts, 0, BRRES_N_PROBLEM_CODES * sizeof *counts);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    counts[problem->code] += brres_problem_is_fault (problem);
    total += brres_problem_is_fault (problem);
  }
  return total;
}

gboolean brres_snapshot_has_content (const BrresSnapshot *snapshot) {
  for (guint i = 0; i < snapshot->n_items; i++)
    if (snapshot->items[i].group || snapshot->items[i].part->kind == BRRES_PART_SUBFILE)
      return TRUE;
  return FALSE;
}

const BrresItem *brres_item_get_archive (const BrresItem *item) {
  while (item && item->part->kind != BRRES_PART_ARCHIVE &&
         item->part->kind != BRRES_PART_STANDALONE)
    item = item->parent;
  return item;
}

const BrresItem *brres_item_get_part (const BrresItem *item) {
  while (item->is_section)
    item = item->parent;
  return item;
}

gboolean brres_item_is_within (const BrresItem *item, const BrresItem *ancestor) {
  while (item && item != ancestor)
    item = item->parent;
  return item != NULL;
}

BrresTarget brres_item_as_target (const BrresItem *item) {
  if (!item->is_section && item->parent && brres_part_is_folder (item->parent->part))
    return (BrresTarget){ item->parent, item->position + 1 };
  return (BrresTarget){ item, 0 };
}

const BrresItem *brres_target_get_part (BrresTarget target) {
  if (target.entry == 0)
    return target.item->is_section ? NULL : target.item;
  if (!brres_part_is_folder (target.item->part))
    return NULL;
  return brres_snapshot_find (target.item->snapshot,
                              brres_part_child (target.item->part, target.entry - 1)->uid);
}

const char *brres_target_get_name (BrresTarget target) {
  if (target.entry)
    return target.item->group->nodes[target.entry].name;
  if (!*target.item->name && target.item->part->kind == BRRES_PART_SUBFILE)
    return brres_subfile_get_name (target.item->part);
  return brres_name_intern (target.item->name, -1);
}

const char *brres_target_get_noun (BrresTarget target) {
  const BrresItem *item = brres_target_get_part (target);
  if (!item)
    return target.entry ? brres_group_kind_noun (target.item->group->kind) : _ ("group");
  if (item->part->type < BRRES_N_TYPES)
    return _ (brres_types[item->part->type].noun);
  if (item->part->kind == BRRES_PART_FOLDER || item->part->kind == BRRES_PART_DIRECTORY)
    return _ ("folder");
  return item->parent && item->parent->part->kind == BRRES_PART_ARC ? _ ("member") : _ ("file");
}
