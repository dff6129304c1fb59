/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trees.h"

#include <string.h>

enum {
  TWIN_ID = 65528,
};

Tree *tree_new (void) {
  Tree *tree = g_new0 (Tree, 1);
  tree_add (tree, "", 0);
  tree->nodes[0].id = BRRES_ROOT_ID;
  return tree;
}

void tree_free (Tree *tree) {
  for (guint i = 0; i < tree->n_nodes; i++)
    g_free ((char *) tree->nodes[i].name);
  g_free (tree->nodes);
  g_free (tree);
}

void tree_rename (Tree *tree, guint entry, const char *name, gsize length) {
  char *copy = length ? g_memdup2 (name, length) : g_strdup ("");
  g_free ((char *) tree->nodes[entry].name);
  tree->nodes[entry].name = copy;
  tree->nodes[entry].length = (guint32) length;
}

void tree_add (Tree *tree, const char *name, gsize length) {
  if ((tree->n_nodes & (tree->n_nodes - 1)) == 0) /* full at each power of two */
    tree->nodes = g_renew (BrresNode, tree->nodes, 2 * tree->n_nodes + 1);
  tree->nodes[tree->n_nodes] = (BrresNode){ 0 };
  tree_rename (tree, tree->n_nodes++, name, length);
}

Tree *tree_of (const char *names) {
  Tree *tree = tree_new ();
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  for (guint i = 0; words[i]; i++)
    tree_add (tree, words[i], strlen (words[i]));
  return tree;
}

static void append_letters (GString *name, GRand *random, const char *letters, gint32 count) {
  while (count-- > 0)
    g_string_append_c (name, letters
                                 ? letters[g_rand_int_range (random, 0, (gint32) strlen (letters))]
                                 : (char) g_rand_int_range (random, 1, 256));
}

Tree *tree_generate (guint32 seed, guint most) {
  static const char *const alphabets[] = { "aN", "LRab_01", "\x01\x7F\x80\xFF", NULL };
  static const gint32 lengths[] = { 3, 9, 20, 300 };
  static const gint32 stem_lengths[] = { 0, 5, 8, 61 };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const char *letters = alphabets[seed % 4];
  g_autoptr (GString) stem = g_string_new (NULL);
  append_letters (stem, random, letters, stem_lengths[seed / 16 % 4]);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Tree *tree = tree_new ();
  for (guint tries = 0; tries < most; tries++) {
    GString *name = g_string_new (NULL);
    append_letters (name, random, letters, g_rand_int_range (random, 1, lengths[seed / 4 % 4] + 1));
    g_string_insert (name, g_rand_boolean (random) ? 0 : -1, stem->str);
    if (!g_hash_table_contains (taken, name->str))
      tree_add (tree, name->str, name->len);
    g_hash_table_add (taken, g_string_free (name, FALSE));
  }
  return tree;
}

BrresNode *tree_copy_nodes (const Tree *tree) {
  return g_memdup2 (tree->nodes, tree->n_nodes * sizeof *tree->nodes);
}

static guint bit_of (const BrresNode *key, guint id) {
  return id / 8 < key->length && (guchar) key->name[id / 8] & 1U << id % 8;
}

static uint16_t *link_for (BrresNode *node, const BrresNode *key) {
  return bit_of (key, node->id) ? &node->right : &node->left;
}

guint reference_walk (const Tree *tree, const BrresNode *key, GArray *path) {
  guint last = 0;
  guint here = tree->nodes[0].left;
  while (here < tree->n_nodes && tree->nodes[here].id < tree->nodes[last].id) {
    if (path)
      g_array_append_val (path, here);
    last = here;
    here = *link_for (&tree->nodes[here], key);
  }
  return here;
}

static guint highest_difference (const BrresNode *a, const BrresNode *b) {
  for (guint id = 8 * MAX (a->length, b->length); id-- > 0;)
    if (bit_of (a, id) != bit_of (b, id))
      return id;
  return TWIN_ID;
}

guint reference_insert (Tree *tree, guint entry) {
  BrresNode *nodes = tree->nodes;
  BrresNode *key = &nodes[entry];
  guint reached = reference_walk (tree, key, NULL);
  guint id = highest_difference (key, &nodes[reached]);
  guint last = 0;
  uint16_t *link = &nodes[0].left;
  /* Such a tool splices a twin in right below the entry whose name it has. */
  guint floor = id == TWIN_ID ? nodes[reached].id - 1U : id;
  while (nodes[*link].id < nodes[last].id && nodes[*link].id > floor) {
    last = *link;
    link = link_for (&nodes[last], key);
  }
  key->id = (uint16_t) id;
  key->left = key->right = *link;
  *link_for (key, key) = *link = (uint16_t) entry;
  return reached;
}

void reference_build (Tree *tree, const bool *left_out) {
  tree->nodes[0].left = 0;
  for (guint entry = 1; entry < tree->n_nodes; entry++) {
    tree->nodes[entry].id = 0;
    tree->nodes[entry].left = tree->nodes[entry].right = (uint16_t) entry;
    if (!left_out || !left_out[entry])
      reference_insert (tree, entry);
  }
}

void assert_same_nodes (const BrresNode *got, const BrresNode *expected, guint n_nodes) {
  for (guint i = 0; i < n_nodes; i++)
    if (got[i].id != expected[i].id || got[i].left != expected[i].left ||
        got[i].right != expected[i].right)
      fail_msg ("Node %u is (%u, %u, %u) instead of (%u, %u, %u)", i, got[i].id, got[i].left,
                got[i].right, expected[i].id, expected[i].left, expected[i].right);
}
