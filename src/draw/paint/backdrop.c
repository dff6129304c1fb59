/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tree stands on: the background, the bands of name lengths and the tray. */

#include "draw/paint/frame.h"

#include <glib/gi18n.h>

enum {
  LABEL_GAP = 6,
};

/* The label follows the view down a tall band. */
static void paint_band_label (const BrresFrame *frame, const BrresBand *band, BrresRect rect) {
  char text[sizeof "≤65535"];
  g_snprintf (text, sizeof text, "%s%u", band->has_shorter ? "≤" : "", band->length);
  BrresFont font = brres_font_bold (brres_frame_sans (frame));
  double half_row = (band->label_y - band->top) * frame->scale;
  double middle =
      MIN (MAX (rect.y, BRRES_LEGEND_HEIGHT) + half_row, brres_rect_bottom (rect) - half_row);
  double right = brres_frame_place_point (frame, (BrresPoint){ -LABEL_GAP, 0 }).x;
  brres_frame_write (frame, &font, text, (BrresPoint){ right, middle }, BRRES_ALIGN_END,
                     &frame->shades->faint_text);
}

static BrresRect get_band_rect (const BrresFrame *frame, const BrresBand *band) {
  BrresRect rect = brres_viewport_to_pixels (
      frame->viewport, (BrresRect){ 0, band->top, 0, band->bottom - band->top });
  return (BrresRect){ 0, rect.y, frame->view.width, rect.height };
}

static void paint_bands (const BrresFrame *frame) {
  const GArray *bands = frame->layout->bands;
  for (guint i = 0; i < bands->len; i++) {
    const BrresBand *band = &g_array_index (bands, BrresBand, i);
    BrresRect rect = get_band_rect (frame, band);
    if (!brres_rect_touches (rect, frame->view))
      continue;
    if (i % 2 == 0)
      brres_frame_fill (frame, rect, 0, &frame->shades->band);
    paint_band_label (frame, band, rect);
  }
}

static void paint_tray (const BrresFrame *frame) {
  const BrresLayout *layout = frame->layout;
  if (layout->tray.width == 0)
    return;
  BrresRect tray = brres_frame_place (frame, layout->tray);
  brres_frame_fill (frame, tray, 0, &frame->shades->band);
  brres_frame_outline (frame, tray, 0,
                       (BrresPen){ &frame->shades->edge, brres_frame_line_width (frame, 1), true });

  guint n_strays = layout->folds->n_nodes - 1 - layout->folds->shape.n_linked;
  g_autofree char *title =
      g_strdup_printf (ngettext ("Cut off: %u entry", "Cut off: %u entries", n_strays), n_strays);
  BrresFont font = brres_font_bold (brres_frame_sans (frame));
  BrresPoint at = { tray.x + BRRES_TRAY_PADDING * frame->scale,
                    tray.y + (BRRES_TRAY_HEADER / 2.0 - 2) * frame->scale };
  brres_frame_write (frame, &font, title, at, BRRES_ALIGN_START, &frame->shades->faint_text);
}

void brres_paint_backdrop (const BrresFrame *frame) {
  brres_frame_fill (frame, frame->view, 0, &frame->shades->background);
  paint_bands (frame);
  paint_tray (frame);
}
