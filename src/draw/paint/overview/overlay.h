/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws nodes and edges from afar, as plain rectangles on a coverage. */

#pragma once

#include "draw/paint/frame.h"

typedef struct {
  const BrresFrame *frame;
  BrresCoverage *coverage;
  BrresProjection projection; /* onto the coverage */
} BrresOverlay;

/* Blanks `coverage` and lays it over `area`, in pixels from the layout's point (0, 0). */
BrresOverlay brres_overlay_begin (const BrresFrame *frame, BrresCoverage *coverage, BrresRect area);

/* The frame's view, as such an area. */
BrresRect brres_overlay_get_view (const BrresFrame *frame);

/* Paints what is in view of a coverage that was laid over `area`. */
void brres_overlay_paint (const BrresFrame *frame, const BrresCoverage *coverage, BrresRect area,
                          const BrresColour *colour);

/* BrresCrowd elements that stand for the nodes, valid until the next call. */
const GArray *brres_overlay_gather (const BrresOverlay *overlay, const guint16 *nodes,
                                    guint n_nodes);

static inline BrresRect brres_overlay_get_box (const BrresOverlay *overlay, guint node) {
  return brres_project (&overlay->projection, brres_layout_get_rect (overlay->frame->layout, node));
}

void brres_overlay_draw_edge (const BrresOverlay *overlay, guint child, double width, guint8 level);
