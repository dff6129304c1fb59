/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "groups.h"

#include "base/name.h"
#include "format/name-list.h"

static BrresGroup *keep_group (BrresGroup *group) {
  assert_non_null (group);
  return keep (group, (GDestroyNotify) brres_group_unref);
}

const BrresGroup *group_of (const char *names) {
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  return keep_group (brres_name_list_extend (NULL, (const char *const *) words, NULL));
}

const BrresGroup *random_group (guint32 seed) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const BrresGroup *group = group_of ("");
  for (guint i = 0; i < seed % 21; i++) {
    char letters[4];
    for (guint at = 0; at < sizeof letters; at++)
      letters[at] = (char) g_rand_int_range (random, 'a', 'e');
    const char *name = brres_name_intern (letters, g_rand_int_range (random, 1, 5));
    if (!brres_group_find_name (group, name))
      group = keep_group (brres_group_edit (group, BRRES_CHANGE_INSERT, group->n_nodes, name));
  }
  return group;
}

const BrresGroup *broken_group (guint32 seed) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BrresGroup *group = keep_group (brres_group_copy (random_group (seed)));
  guint n_nodes = group->n_nodes;
  for (guint i = 0; i < 2; i++) {
    group->nodes[g_rand_int (random) % n_nodes].id = (guint16) (g_rand_int (random) % 40);
    group->nodes[g_rand_int (random) % n_nodes].left = (guint16) (g_rand_int (random) % 24);
    guint entry = g_rand_int (random) % n_nodes;
    if (entry > 0)
      brres_group_set_name (group, entry, group->nodes[g_rand_int (random) % n_nodes].name);
  }
  return group;
}

const BrresGroup *longest_chain (void) {
  BrresGroup *group = keep_group (brres_group_new (BRRES_GROUP_SCRATCH, BRRES_MAX_ENTRIES));
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    g_autofree char *name = g_strdup_printf ("%05u", entry);
    brres_group_set_name (group, entry, brres_name_intern (name, -1));
    group->nodes[entry].id = (guint16) (BRRES_ROOT_ID - entry);
    group->nodes[entry - 1].left = group->nodes[entry].right = (guint16) entry;
  }
  return group;
}
