/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tree stands on: the background, the bands of name lengths and the tray. */

#include "draw/paint/frame.h"

#include <glib/gi18n.h>

enum {
  LEAST_BAND_HEIGHT = 3, /* in pixels; thinner stripes would only flicker */
  LABEL_GAP = 6,
};

/* The label follows the view down a tall band, and gives up its second line in a low one. */
static void paint_band_label (const BrresFrame *frame, guint length, BrresRect band) {
  BrresFont number_font = brres_font_bold (brres_frame_sans (frame, MAX (18, 11 / frame->zoom)));
  BrresFont unit_font = brres_frame_sans (frame, 10);
  double number_height = number_font.size * 1.25;
  double both_height = number_height + unit_font.size * 1.25;
  if (band.height < number_height)
    return;
  bool has_unit = band.height >= both_height;
  double height = has_unit ? both_height : number_height;

  char number[16];
  g_snprintf (number, sizeof number, "%u", length);
  const char *unit = ngettext ("char", "chars", length);
  double width =
      MAX (brres_text_measure (&number_font, number), brres_text_measure (&unit_font, unit));
  double gutter = MAX (BRRES_BAND_GUTTER * frame->zoom, width + 2 * LABEL_GAP);
  double inset = MIN (MAX (18 * frame->zoom, LABEL_GAP), (band.height - height) / 2);
  double top = MIN (MAX (band.y, frame->view.y) + inset, brres_rect_bottom (band) - inset - height);

  BrresPoint at = { frame->projection.origin.x - gutter / 2, top + number_height / 2 };
  brres_frame_write (frame, &number_font, number, at, BRRES_ALIGN_CENTRE,
                     &frame->shades->faint_text);
  at.y += both_height / 2;
  if (has_unit)
    brres_frame_write (frame, &unit_font, unit, at, BRRES_ALIGN_CENTRE, &frame->shades->faint_text);
}

static void paint_bands (const BrresFrame *frame) {
  const GArray *bands = frame->layout->bands;
  for (guint i = 0; i < bands->len; i++) {
    const BrresBand *band = &g_array_index (bands, BrresBand, i);
    BrresRect rect = brres_project (&frame->projection,
                                    (BrresRect){ 0, band->top, 0, band->bottom - band->top });
    rect.x = frame->view.x;
    rect.width = frame->view.width;
    if (rect.height < LEAST_BAND_HEIGHT || !brres_rect_touches (rect, frame->view))
      continue;
    if (i % 2 == 0)
      brres_frame_fill (frame, rect, 0, &frame->shades->band);
    paint_band_label (frame, band->length, rect);
  }
}

static void paint_tray (const BrresFrame *frame) {
  const BrresLayout *layout = frame->layout;
  guint n_strays = layout->n_nodes - 1 - layout->shape.n_linked;
  if (n_strays == 0)
    return;
  BrresRect tray = brres_frame_place (frame, layout->tray);
  brres_frame_fill (frame, tray, 0, &frame->shades->band);
  brres_frame_outline (frame, tray, 0,
                       (BrresPen){ &frame->shades->edge, brres_frame_line_width (frame, 1), true });

  BrresFont font = brres_font_bold (brres_frame_sans (frame, 12));
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u entry is not in the tree", "%u entries are not in the tree", n_strays),
      n_strays);
  double inset = BRRES_TRAY_PADDING * frame->projection.scale.x;
  double header = BRRES_TRAY_HEADER * frame->projection.scale.y;
  /* With no room inside, the title goes below, where nothing else is. */
  double middle =
      header >= 1.5 * font.size ? tray.y + header / 2 : brres_rect_bottom (tray) + font.size;
  brres_frame_write (frame, &font, title, (BrresPoint){ tray.x + inset, middle }, BRRES_ALIGN_START,
                     &frame->shades->faint_text);
}

void brres_paint_backdrop (const BrresFrame *frame) {
  brres_frame_fill (frame, frame->view, 0, &frame->shades->background);
  paint_bands (frame);
  paint_tray (frame);
}
