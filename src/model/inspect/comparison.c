/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/comparison.h"

BrresGroup *brres_group_new_expected (const BrresGroup *group) {
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (group->nodes[entry].length == 0)
      return NULL;
  return brres_group_edit (group, BRRES_CHANGE_REBUILD, 0, NULL);
}

guint brres_node_get_field (const BrresNode *node, BrresNodeField field) {
  return field == BRRES_NODE_ID ? node->id : brres_node_link (node, field);
}

guint brres_group_count_differing (const BrresGroup *group, const BrresGroup *expected) {
  guint count = 0;
  for (guint i = 0; i < group->n_nodes; i++) {
    const BrresNode *a = &group->nodes[i];
    const BrresNode *b = &expected->nodes[i];
    count += a->id != b->id || a->left != b->left || a->right != b->right;
  }
  return count;
}

char *brres_describe_comparison (guint stored, guint expected) {
  return stored == expected ? g_strdup_printf ("%u", stored)
                            : g_strdup_printf ("%u → %u", stored, expected);
}
