/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trees for the drawing tests. The same seed gives the same tree. */

#pragma once

#include "draw/layout/layout.h"

typedef struct {
  BrresNode *nodes;
  guint n_nodes;
  GStringChunk *names;
} Tree;

/* A sound tree of `names`, which have spaces between them. */
Tree *tree_new_named (const char *names);
Tree *tree_new_random (guint32 seed, guint n_entries);
/* With names of any bytes, and some IDs and links of any value. */
Tree *tree_new_broken (guint32 seed, guint n_entries);
/* As deep as it has entries, with every child on one side. */
Tree *tree_new_chain (guint n_entries, guint side);
void tree_free (Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tree, tree_free)

BrresLayout *tree_lay_out (const Tree *tree, BrresLayoutKind kind);

/* Calls `check` with both layouts of many small trees, sound and broken. */
void for_many_layouts (void (*check) (const Tree *tree, const BrresLayout *layout));
