/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trees.h"

#include "support/test.h"

#include <string.h>

static Tree *tree_new (guint n_entries) {
  Tree *tree = g_new (Tree, 1);
  *tree = (Tree){ g_new0 (BrresNode, n_entries + 1), n_entries + 1, g_string_chunk_new (4096) };
  tree->nodes[0].id = BRRES_ROOT_ID;
  return tree;
}

void tree_free (Tree *tree) {
  g_string_chunk_free (tree->names);
  g_free (tree->nodes);
  g_free (tree);
}

static void set_name (Tree *tree, guint node, const char *name) {
  tree->nodes[node].name = g_string_chunk_insert (tree->names, name);
  tree->nodes[node].length = (guint32) strlen (name);
}

static Tree *build (Tree *tree) {
  assert_int_equal (brres_tree_build (tree->nodes, tree->n_nodes, NULL).status, BRRES_BUILD_OK);
  return tree;
}

Tree *tree_new_named (const char *names) {
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  Tree *tree = tree_new (g_strv_length (list));
  for (guint node = 1; node < tree->n_nodes; node++)
    set_name (tree, node, list[node - 1]);
  return build (tree);
}

Tree *tree_new_random (guint32 seed, guint n_entries) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Tree *tree = tree_new (n_entries);
  for (guint node = 1; node <= n_entries; node++) {
    char name[32];
    g_snprintf (name, sizeof name, "%u_%x", node,
                g_rand_int (random) >> g_rand_int_range (random, 12, 32));
    set_name (tree, node, name);
  }
  return build (tree);
}

static void set_odd_name (Tree *tree, guint node, GRand *random) {
  static const char *const pieces[] = { "a", " ", "é", "日", "\xFF", "\x80", "\\x41", "<b>", "😀" };
  static const guint counts[] = { 0, 1, 5, 40, 2000 };
  g_autoptr (GString) name = g_string_new (NULL);
  for (guint i = counts[g_rand_int (random) % G_N_ELEMENTS (counts)]; i > 0; i--)
    g_string_append (name, pieces[g_rand_int (random) % G_N_ELEMENTS (pieces)]);
  set_name (tree, node, name->str);
}

Tree *tree_new_broken (guint32 seed, guint n_entries) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Tree *tree = tree_new_random (seed, n_entries);
  for (guint n_faults = 1 + n_entries / 3; n_faults > 0; n_faults--) {
    guint node = g_rand_int (random) % tree->n_nodes;
    guint16 link = (guint16) (g_rand_int (random) % (tree->n_nodes + 2));
    switch (g_rand_int_range (random, 0, 4)) {
    case 0:
      tree->nodes[node].left = link;
      break;
    case 1:
      tree->nodes[node].right = link;
      break;
    case 2:
      tree->nodes[node].id = (guint16) (g_rand_int (random) >> g_rand_int_range (random, 16, 28));
      break;
    default:
      set_odd_name (tree, node, random);
    }
  }
  return tree;
}

Tree *tree_new_chain (guint n_entries, guint side) {
  Tree *tree = tree_new (n_entries);
  tree->nodes[0].left = 1;
  for (guint node = 1; node <= n_entries; node++) {
    guint16 self = (guint16) node;
    guint16 next = node < n_entries ? (guint16) (node + 1) : 0;
    tree->nodes[node] = (BrresNode){ "link", 4, (guint16) (n_entries - node), side ? self : next,
                                     side ? next : self };
  }
  return tree;
}

BrresLayout *tree_lay_out (const Tree *tree, BrresLayoutKind kind) {
  return brres_layout_new (tree->nodes, tree->n_nodes, kind);
}

void for_many_layouts (void (*check) (const Tree *tree, const BrresLayout *layout)) {
  for (guint32 seed = 0; seed < 48; seed++) {
    guint n_entries = seed < 8 ? seed / 2 : 3 * seed;
    g_autoptr (Tree) tree = (seed % 2 ? tree_new_broken : tree_new_random) (seed, n_entries);
    for (guint kind = BRRES_LAYOUT_TREE; kind <= BRRES_LAYOUT_SIZE; kind++) {
      g_autoptr (BrresLayout) layout = tree_lay_out (tree, kind);
      check (tree, layout);
    }
  }
}
