/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generated trees, and the format's rules written down as plainly as possible to judge by. */

#pragma once

#include "engine/brres-engine.h"
#include "support/test.h"

/* Each name is an allocation of its own with no terminator, so a sanitizer sees any read past it.
 */
typedef struct {
  BrresNode *nodes;
  guint n_nodes;
} Tree;

/* Only the root. */
Tree *tree_new (void);
void tree_free (Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tree, tree_free)

void tree_add (Tree *tree, const char *name, gsize length);
void tree_rename (Tree *tree, guint entry, const char *name, gsize length);
/* These two are not built yet. The first takes names between spaces. */
Tree *tree_of (const char *names);
/* Up to `most` distinct names, of an alphabet, a length and a shared stem that the seed picks. */
Tree *tree_generate (guint32 seed, guint most);
BrresNode *tree_copy_nodes (const Tree *tree);

/* Where a look-up ends, which may be out of range. `path` gets the nodes tested, or is NULL. */
guint reference_walk (const Tree *tree, const BrresNode *key, GArray *path);
/* Inserts one entry, and returns the one that its look-up reached. Like some tools, it gives a name
 * that is there already the ID 65528. */
guint reference_insert (Tree *tree, guint entry);
void reference_build (Tree *tree, const bool *left_out);

void assert_same_nodes (const BrresNode *got, const BrresNode *expected, guint n_nodes);
