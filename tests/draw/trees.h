/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trees for the drawing tests. The same seed gives the same tree. */

#pragma once

#include "draw/layout/layout.h"

typedef struct {
  BrresNode *nodes;
  guint n_nodes;
  GStringChunk *names;
  BrresFolds *folds;
  BrresStep *steps;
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

/* The tree owns its folds, which are made when first asked for, and mark the lost entries. */
BrresFolds *tree_get_folds (Tree *tree);
/* By node, with BRRES_MARK_LOST; the caller frees them. */
guint8 *tree_mark_lost (const Tree *tree);
BrresLayout *tree_lay_out (Tree *tree, BrresLayoutKind kind, BrresNodeForm form);
/* A look-up at its end. The tree owns the steps, which last until its next trace. */
BrresTrace tree_trace (Tree *tree, const char *key);

/* Calls `check` with many small trees, sound and broken. */
void for_many_trees (void (*check) (Tree *tree));
/* The same trees in every layout and form, unfolded and folded at random. */
void for_many_layouts (void (*check) (const Tree *tree, const BrresLayout *layout));

/* Fails if two boxes or tags touch, or one is outside the bounds. */
void assert_apart (const BrresLayout *layout);
/* Fails if level and upright legs through the points pass through a box or a tag. */
void assert_clear_of_boxes (const BrresLayout *layout, const BrresPoint *points, guint n_points);
