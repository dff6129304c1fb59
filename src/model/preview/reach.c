/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/reach.h"

#include "base/name.h"

BrresReach brres_reach_entry (const BrresItem *group, const char *name) {
  if (!group || !group->group)
    return (BrresReach){ BRRES_REACH_ABSENT, { 0 }, name };
  BrresLookup lookup =
      brres_tree_lookup (group->group->nodes, group->group->n_nodes, name, strlen (name), NULL);
  if (lookup.outcome == BRRES_LOOKUP_FOUND)
    return (BrresReach){ BRRES_REACH_FOUND, { group, lookup.reached }, name };
  guint entry = brres_group_find_name (group->group, name);
  return (BrresReach){ entry ? BRRES_REACH_LOST : BRRES_REACH_ABSENT, { group, entry }, name };
}

const BrresItem *brres_item_find_group (const BrresItem *subfile, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (subfile->part, kind);
  return group ? brres_snapshot_find (subfile->snapshot, group->uid) : NULL;
}

/* The number of steps up from `user` to what holds `item` too. */
static guint measure_distance (const BrresItem *user, const BrresItem *item) {
  guint distance = 0;
  if (user->snapshot != item->snapshot)
    return G_MAXINT;
  for (; user && !brres_item_is_within (item, user); user = user->parent)
    distance++;
  return distance;
}

static int compare_distances (gconstpointer a, gconstpointer b, gpointer user) {
  return (int) measure_distance (user, *(const BrresItem *const *) a) -
         (int) measure_distance (user, *(const BrresItem *const *) b);
}

/* Files of no known game go together only because they are open. One that has a model of the same
 * name is rather another version of the file, which no game would load along with it. */
static gboolean is_other_version (const BrresSnapshot *file, const BrresItem *model) {
  if (file->scope.key || file == model->snapshot)
    return FALSE;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (!item->is_section && brres_part_is (item->part, BRRES_MDL0) &&
        brres_subfile_get_name (item->part) == brres_subfile_get_name (model->part))
      return TRUE;
  return FALSE;
}

GPtrArray *brres_list_archives (const GPtrArray *snapshots, const BrresItem *user,
                                const BrresItem *model) {
  GPtrArray *archives = g_ptr_array_new ();
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresSnapshot *snapshot = snapshots->pdata[i];
    if (snapshot != user->snapshot &&
        (!brres_scope_sees (model->snapshot, snapshot) || is_other_version (snapshot, model)))
      continue;
    for (BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items; item++)
      if (item->part->kind == BRRES_PART_ARCHIVE || item->part->kind == BRRES_PART_STANDALONE)
        g_ptr_array_add (archives, item);
  }
  g_ptr_array_sort_with_data (archives, compare_distances, (gpointer) user);
  return archives;
}

static BrresReach reach_in_archive (const BrresItem *archive, BrresType type, const char *name) {
  const BrresReach nowhere = { BRRES_REACH_ABSENT, { 0 }, name };
  if (archive->part->kind == BRRES_PART_STANDALONE) {
    const BrresPart *only =
        archive->part->children->len ? brres_part_child (archive->part, 0) : NULL;
    if (!only || !brres_part_is (only, type) || brres_subfile_get_name (only) != name)
      return nowhere;
    return (BrresReach){ BRRES_REACH_FOUND,
                         { brres_snapshot_find (archive->snapshot, only->uid), 0 },
                         name };
  }
  BrresReach folder = brres_reach_entry (archive, brres_name_intern (brres_types[type].folder, -1));
  if (folder.outcome == BRRES_REACH_ABSENT)
    return nowhere;
  BrresReach file = brres_reach_entry (brres_target_get_part (folder.target), name);
  if (file.outcome == BRRES_REACH_ABSENT)
    return file;
  const BrresItem *item = brres_target_get_part (file.target);
  if (!item || !brres_part_is (item->part, type))
    return nowhere;
  return folder.outcome == BRRES_REACH_LOST ? folder : file;
}

BrresReach brres_reach_subfile (const GPtrArray *archives, BrresType type, const char *name) {
  BrresReach best = { BRRES_REACH_ABSENT, { 0 }, name };
  for (guint i = 0; i < archives->len && best.outcome != BRRES_REACH_FOUND; i++) {
    const BrresItem *archive = archives->pdata[i];
    /* A file that merely happens to be open must not hide a broken tree. */
    if (best.outcome == BRRES_REACH_LOST && !archive->snapshot->scope.key &&
        archive->snapshot != best.target.item->snapshot)
      break;
    BrresReach reach = reach_in_archive (archive, type, name);
    if (reach.outcome < best.outcome || !best.target.item)
      best = reach;
  }
  return best;
}

const BrresItem *brres_reach_get_subfile (BrresReach reach) {
  return reach.outcome == BRRES_REACH_FOUND ? brres_target_get_part (reach.target) : NULL;
}
