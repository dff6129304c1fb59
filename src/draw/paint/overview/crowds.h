/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From afar, many nodes and their edges fall on the same pixels. One can be drawn for them all. */

#pragma once

#include "draw/layout/projection.h"

typedef struct {
  guint16 node;
  guint size; /* how many nodes it stands for */
} BrresCrowd;

/* Sets `crowds`, an array of BrresCrowd, to stand for `nodes` on a surface that has `scale` device
 * pixels to a layout unit. Nodes merge the same way however the view is panned. */
void brres_crowds_gather (GArray *crowds, const BrresLayout *layout, BrresPoint scale,
                          const guint16 *nodes, guint n_nodes);
