/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Building a tree, beside the builder of Wiimms SZS Tools, and looking its names up. */

#include "bench.h"

/* An entry as CalcEntryBRRES() takes it. */
typedef struct {
  guint16 id, left, right;
  guint32 name_offset, data_offset;
  const char *name;
  guint length;
} WiimmsEntry;

static void (*wiimms_insert) (WiimmsEntry *entries, guint entry);

typedef struct {
  const BrresGroup *group;
  WiimmsEntry *entries;
} Trees;

static void build (gpointer data) {
  const BrresGroup *group = ((Trees *) data)->group;
  BrresBuildResult result = brres_tree_build (group->nodes, group->n_nodes, NULL);
  bench_require (result.status == BRRES_BUILD_OK, NULL);
}

static void build_by_wiimms (gpointer data) {
  const Trees *trees = data;
  trees->entries[0] = (WiimmsEntry){ .id = BRRES_ROOT_ID };
  for (guint entry = 1; entry < trees->group->n_nodes; entry++)
    wiimms_insert (trees->entries, entry);
}

static void look_up (gpointer data) {
  const BrresGroup *group = data;
  guint n_found = 0;
  for (const BrresNode *key = group->nodes + 1; key < group->nodes + group->n_nodes; key++)
    n_found +=
        brres_tree_lookup (group->nodes, group->n_nodes, key->name, key->length, NULL).outcome ==
        BRRES_LOOKUP_FOUND;
  bench_require (n_found == group->n_nodes - 1, NULL);
}

static void require_same_trees (const Trees *trees) {
  for (guint i = 0; i < trees->group->n_nodes; i++) {
    const BrresNode *ours = &trees->group->nodes[i];
    const WiimmsEntry *theirs = &trees->entries[i];
    bench_require (
        ours->id == theirs->id && ours->left == theirs->left && ours->right == theirs->right, NULL);
  }
}

static void measure (guint count) {
  g_autoptr (BrresGroup) group = bench_group (count);
  g_autofree WiimmsEntry *entries = g_new0 (WiimmsEntry, group->n_nodes);
  for (guint i = 1; i < group->n_nodes; i++)
    entries[i] = (WiimmsEntry){ .name = group->nodes[i].name, .length = group->nodes[i].length };
  Trees trees = { group, entries };
  BenchPair times = bench_duel (build, wiimms_insert ? build_by_wiimms : NULL, &trees);
  if (wiimms_insert)
    require_same_trees (&trees);
  double scale = 1e6 / count;
  g_print ("| %u | %u |", count, brres_group_get_depth (group));
  bench_print_pair ((BenchPair){ times.ours * scale, times.theirs * scale }, 0);
  g_print (" %.0f |\n", bench_best (look_up, group) * scale);
}

void bench_engine (const GPtrArray *paths G_GNUC_UNUSED) {
  wiimms_insert = bench_peer_function ("CalcEntryBRRES");
  bench_print_heading ("Names | Depth | Build, ns a name | Look-up, ns");
  measure (64);
  measure (1000);
  measure (BRRES_MAX_ENTRIES);
}
