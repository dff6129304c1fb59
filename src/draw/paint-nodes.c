/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boxes of nodes, and the badges on them. */

#include "draw/frame.h"

#include <glib/gi18n.h>

typedef enum {
  BORDER_PLAIN,
  BORDER_HOVERED,
  BORDER_TRACED,
  BORDER_CHANGED,
  BORDER_LOST,
  BORDER_SELECTED,
  N_BORDERS,
} Border;

typedef struct {
  Border border;
  bool is_tinted;
} Look;

/* Copying a box is many times quicker than drawing it, so each look is drawn once a frame. */
typedef struct {
  cairo_surface_t *by_look[N_BORDERS][2];
} Stamps;

static Look get_look (const BrresFrame *frame, guint node) {
  guint marks = brres_frame_marks (frame, node);
  bool is_traced = brres_frame_is_traced (frame, node);
  if (marks & BRRES_MARK_SELECTED)
    return (Look){ BORDER_SELECTED, true };
  if (marks & BRRES_MARK_LOST)
    return (Look){ BORDER_LOST, is_traced };
  if (marks & (BRRES_MARK_NEW | BRRES_MARK_ID_CHANGED))
    return (Look){ BORDER_CHANGED, is_traced };
  if (is_traced)
    return (Look){ BORDER_TRACED, true };
  return (Look){ frame->scene->hover.node == (int) node ? BORDER_HOVERED : BORDER_PLAIN, false };
}

static void draw_box (const BrresFrame *frame, BrresRect box, double radius, Look look) {
  const BrresShades *shades = frame->shades;
  const BrresPen pens[N_BORDERS] = {
    [BORDER_PLAIN] = { &shades->outline, 1, false },
    [BORDER_HOVERED] = { &shades->text, 1, false },
    [BORDER_TRACED] = { &shades->accent, 1.4, false },
    [BORDER_CHANGED] = { &shades->tested, 1.6, false },
    [BORDER_LOST] = { &shades->error, 1.6, true },
    [BORDER_SELECTED] = { &shades->accent, 3, false },
  };
  BrresPen pen = pens[look.border];
  pen.width = brres_frame_line_width (frame, pen.width);
  brres_frame_fill (frame, box, radius, look.is_tinted ? &shades->tinted_box : &shades->box);
  brres_frame_outline (frame, box, radius, pen);
}

static cairo_surface_t *make_stamp (const BrresFrame *frame, BrresRect box, Look look) {
  cairo_surface_t *stamp =
      cairo_surface_create_similar (cairo_get_group_target (frame->cr), CAIRO_CONTENT_COLOR_ALPHA,
                                    (int) box.width + 1, (int) box.height + 1);
  BrresFrame on_stamp = *frame;
  on_stamp.cr = cairo_create (stamp);
  on_stamp.limit = (BrresRect){ 0, 0, box.width, box.height };
  draw_box (&on_stamp, on_stamp.limit, BRRES_BOX_RADIUS * frame->zoom, look);
  cairo_destroy (on_stamp.cr);
  return stamp;
}

static void paint_box (const BrresFrame *frame, Stamps *stamps, BrresRect box, Look look) {
  if (frame->grain == 0) {
    draw_box (frame, box, BRRES_BOX_RADIUS * frame->zoom, look);
    return;
  }
  cairo_surface_t **stamp = &stamps->by_look[look.border][look.is_tinted];
  if (!*stamp)
    *stamp = make_stamp (frame, box, look);
  cairo_set_source_surface (frame->cr, *stamp, box.x, box.y);
  cairo_paint (frame->cr);
}

static void paint_root (const BrresFrame *frame, BrresRect box) {
  draw_box (frame, box, box.height / 2, get_look (frame, 0));
  BrresFont font = brres_frame_sans (frame, 12);
  if (frame->detail >= BRRES_DETAIL_BRIEF)
    brres_frame_write (frame, &font, _ ("root"), brres_rect_centre (box), BRRES_ALIGN_CENTRE,
                       &frame->shades->text);
}

/* Badges sit on the top border, from the right. */
static void paint_badges (const BrresFrame *frame, BrresRect box, guint marks) {
  const struct {
    BrresMark mark;
    const char *symbol;
    const BrresColour *colour;
  } badges[] = {
    { BRRES_MARK_LOST, "!", &frame->shades->error },
    { BRRES_MARK_NEW, "+", &frame->shades->tested },
    { BRRES_MARK_ID_CHANGED, "≠", &frame->shades->tested },
  };
  BrresFont font = brres_font_bold (brres_frame_mono (frame, 7));
  double size = 2 * font.cell + 1;
  double sunk = frame->detail == BRRES_DETAIL_FULL ? 0.5 : 0.3;
  BrresRect disc = { brres_rect_right (box) - size * 0.7, box.y - size * (1 - sunk), size, size };
  for (guint i = 0; i < G_N_ELEMENTS (badges); i++) {
    if (!(marks & badges[i].mark))
      continue;
    brres_frame_fill (frame, disc, size / 2, badges[i].colour);
    brres_frame_write (frame, &font, badges[i].symbol, brres_rect_centre (disc), BRRES_ALIGN_CENTRE,
                       &frame->shades->background);
    disc.x -= size + 2;
  }
}

void brres_paint_nodes (const BrresFrame *frame) {
  Stamps stamps = { 0 };
  for (guint i = 0; i < frame->n_visible; i++) {
    guint node = frame->visible[i];
    BrresRect box = brres_frame_get_box (frame, node);
    if (!brres_rect_touches (box, frame->limit))
      continue;
    if (node == 0) {
      paint_root (frame, box);
    } else {
      paint_box (frame, &stamps, box, get_look (frame, node));
      brres_paint_node_text (frame, node, box);
    }
    if (brres_frame_marks (frame, node))
      paint_badges (frame, box, brres_frame_marks (frame, node));
  }
  for (guint border = 0; border < N_BORDERS; border++) {
    cairo_surface_destroy (stamps.by_look[border][false]);
    cairo_surface_destroy (stamps.by_look[border][true]);
  }
}
