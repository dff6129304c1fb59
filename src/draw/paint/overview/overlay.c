/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/overview/overlay.h"

/* A whole pixel, so that panning only shifts an overlay. */
static BrresPoint get_origin (const BrresFrame *frame) {
  return (BrresPoint){ brres_frame_snap (frame, frame->projection.origin.x),
                       brres_frame_snap (frame, frame->projection.origin.y) };
}

BrresRect brres_overlay_get_view (const BrresFrame *frame) {
  BrresPoint origin = get_origin (frame);
  return (BrresRect){ frame->view.x - origin.x, frame->view.y - origin.y, frame->view.width,
                      frame->view.height };
}

BrresOverlay brres_overlay_begin (const BrresFrame *frame, BrresCoverage *coverage,
                                  BrresRect area) {
  brres_coverage_reset (coverage, area.width, area.height, frame->device_scale);
  return (BrresOverlay){ frame, coverage, { frame->projection.scale, { -area.x, -area.y } } };
}

void brres_overlay_paint (const BrresFrame *frame, const BrresCoverage *coverage, BrresRect area,
                          const BrresColour *colour) {
  BrresPoint origin = get_origin (frame);
  brres_coverage_paint (coverage, frame->cr, (BrresPoint){ origin.x + area.x, origin.y + area.y },
                        frame->view, colour);
}

const GArray *brres_overlay_gather (const BrresOverlay *overlay, const guint16 *nodes,
                                    guint n_nodes) {
  const BrresFrame *frame = overlay->frame;
  BrresPoint scale = { frame->projection.scale.x * frame->device_scale,
                       frame->projection.scale.y * frame->device_scale };
  brres_crowds_gather (frame->painter->crowds, frame->layout, scale, nodes, n_nodes);
  return frame->painter->crowds;
}

void brres_overlay_draw_edge (const BrresOverlay *overlay, guint child, double width,
                              guint8 level) {
  if (!brres_layout_has_parent (overlay->frame->layout, child))
    return;
  BrresEdge edge = brres_layout_get_edge (overlay->frame->layout, child);
  BrresPoint from = brres_project_point (&overlay->projection, edge.points[0]);
  for (guint i = 1; i < edge.n_points; i++) {
    BrresPoint to = brres_project_point (&overlay->projection, edge.points[i]);
    BrresRect leg = brres_rect_grow (brres_rect_between (from, to), width / 2, width / 2);
    brres_coverage_fill (overlay->coverage, leg, level);
    from = to;
  }
}
