/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where each node of a tree goes. Plain data in layout units, which are pixels at 100% zoom. */

#pragma once

#include "engine/brres-engine.h"

#include <glib.h>

typedef enum {
  BRRES_LAYOUT_TREE, /* top down and tidy */
  BRRES_LAYOUT_SIZE, /* left is down, right is across, in bands by name length */
} BrresLayoutKind;

typedef struct {
  double x, y, width, height;
} BrresRect;

typedef enum {
  BRRES_TOWARD_UP,
  BRRES_TOWARD_DOWN,
  BRRES_TOWARD_LEFT,
  BRRES_TOWARD_RIGHT,
} BrresDirection;

typedef struct {
  int node; /* -1 for none */
  int side; /* 0 or 1 on the tag of one of the node's links; -1 on the node itself */
} BrresHit;

typedef struct BrresLayout BrresLayout;

/* `nodes` must outlive the layout. */
BrresLayout *brres_layout_new (const BrresNode *nodes, guint n_nodes, BrresLayoutKind kind);
void brres_layout_free (BrresLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresLayout, brres_layout_free)

BrresRect brres_layout_get_bounds (const BrresLayout *layout);

/* Where a node is now, and where it will be once it has glided. Node 0 is the root's small box. */
BrresRect brres_layout_get_rect (const BrresLayout *layout, guint node);
BrresRect brres_layout_get_final_rect (const BrresLayout *layout, guint node);

BrresHit brres_layout_hit (const BrresLayout *layout, double x, double y);

/* The entry that an arrow key moves to, or `node` itself. From node 0 it is the top entry. */
guint brres_layout_neighbour (const BrresLayout *layout, guint node, BrresDirection direction);

/* Starts each node where `former[node]` is in `previous`, shifted by (dx, dy); a node whose
 * `former` is negative is new and stays put. brres_layout_glide() then moves them, from 0 to 1. */
void brres_layout_start_glide (BrresLayout *layout, const BrresLayout *previous, const int *former,
                               double dx, double dy);
void brres_layout_glide (BrresLayout *layout, double fraction);
