/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/frame.h"

static const BrresPalette default_palette = {
  .background = { 1, 1, 1, 1 },
  .text = { 0.180, 0.204, 0.212, 1 },
  .accent = { 0.208, 0.518, 0.894, 1 },
  .tested = { 0.902, 0.380, 0, 1 },
  .error = { 0.8, 0, 0, 1 },
};

BrresPainter *brres_painter_new (void) {
  BrresPainter *painter = g_new0 (BrresPainter, 1);
  painter->fonts = brres_fonts_new ();
  painter->visible = g_array_new (FALSE, FALSE, sizeof (guint16));
  painter->crowds = g_array_new (FALSE, FALSE, sizeof (BrresCrowd));
  brres_painter_set_palette (painter, &default_palette);
  return painter;
}

void brres_painter_free (BrresPainter *painter) {
  if (!painter)
    return;
  brres_fonts_free (painter->fonts);
  brres_coverage_clear (&painter->marks);
  brres_coverage_clear (&painter->overview.coverage);
  brres_coverage_clear (&painter->minimap.coverage);
  g_array_unref (painter->visible);
  g_array_unref (painter->crowds);
  g_free (painter);
}

void brres_painter_set_palette (BrresPainter *painter, const BrresPalette *palette) {
  painter->shades = brres_shades_mix (palette);
  painter->dim_shades = brres_shades_dim (&painter->shades);
}

void brres_paint_tree (BrresPainter *painter, cairo_t *cr, const BrresScene *scene,
                       const BrresViewport *viewport) {
  g_return_if_fail (viewport->zoom > 0);
  BrresFrame frame;
  brres_frame_begin (&frame, painter, cr, scene, brres_viewport_get_area (viewport),
                     brres_projection_for_view (viewport, scene->layout->bounds));
  brres_paint_backdrop (&frame);
  if (frame.detail == BRRES_DETAIL_OVERVIEW) {
    brres_paint_overview (&frame);
    brres_paint_arcs (&frame);
  } else {
    brres_paint_arcs (&frame); /* under the rest, so that they strike out no text */
    brres_paint_links (&frame);
    brres_paint_nodes (&frame);
    brres_paint_comparison (&frame);
  }
  brres_paint_focus (&frame);
  if (frame.detail != BRRES_DETAIL_OVERVIEW)
    brres_paint_badges (&frame); /* over the ring, which would strike them out */
  brres_frame_end (&frame);
}
