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
  painter->visible = g_array_new (FALSE, FALSE, sizeof (guint));
  brres_painter_set_palette (painter, &default_palette);
  return painter;
}

void brres_painter_free (BrresPainter *painter) {
  if (!painter)
    return;
  brres_fonts_free (painter->fonts);
  brres_stamps_clear (&painter->shapes);
  brres_stamps_clear (&painter->boxes);
  g_array_unref (painter->visible);
  g_free (painter);
}

void brres_painter_set_palette (BrresPainter *painter, const BrresPalette *palette) {
  painter->shades = brres_shades_mix (palette);
  painter->dim_shades = brres_shades_dim (&painter->shades);
  brres_stamps_clear (&painter->shapes);
  brres_stamps_clear (&painter->boxes);
}

void brres_painter_set_veil (BrresPainter *painter, BrresVeil veil) {
  painter->veil = veil;
  brres_stamps_clear (&painter->boxes);
}

static void paint_scroll_bars (const BrresFrame *frame) {
  for (guint is_upright = 0; is_upright < 2; is_upright++) {
    BrresRect thumb = brres_viewport_get_thumb (frame->viewport, frame->layout->bounds, is_upright);
    if (thumb.width > 0)
      brres_frame_fill (frame, thumb, MIN (thumb.width, thumb.height) / 2, &frame->shades->edge);
  }
}

void brres_paint_tree (BrresPainter *painter, cairo_t *cr, const BrresScene *scene,
                       const BrresViewport *viewport) {
  g_return_if_fail (viewport->scale > 0);
  BrresFrame frame;
  brres_frame_begin (&frame, painter, cr, scene, viewport);
  brres_paint_backdrop (&frame);
  brres_paint_links (&frame);
  brres_paint_boxes (&frame);
  if (scene->layout->column)
    brres_paint_column (&frame);
  brres_paint_arrows (&frame);
  brres_paint_ring (&frame);
  brres_paint_badges (&frame);
  brres_paint_legend (&frame);
  if (scene->is_interactive)
    paint_scroll_bars (&frame);
  brres_frame_end (&frame);
}
