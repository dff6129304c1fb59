/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boxes of nodes, and the badges on them. */

#include "draw/paint/frame.h"

#include <glib/gi18n.h>

typedef enum {
  BORDER_PLAIN,
  BORDER_RULED_OUT,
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

/* From the right. */
static const struct {
  BrresMark mark;
  const char *symbol;
} badges[] = {
  { BRRES_MARK_LOST, "!" },
  { BRRES_MARK_NEW, "+" },
  { BRRES_MARK_ID_CHANGED, "≠" },
  { BRRES_MARK_RULED_OUT, "×" },
};

/* Copying a shape is many times quicker than drawing it, so each is drawn once a frame. */
typedef struct {
  cairo_surface_t *boxes[N_BORDERS][2];
  cairo_surface_t *badges[G_N_ELEMENTS (badges)];
} Stamps;

typedef void DrawShape (const BrresFrame *frame, BrresRect rect, const void *which);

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
  if (frame->scene->hover.node == (int) node)
    return (Look){ BORDER_HOVERED, false };
  return (Look){ marks & BRRES_MARK_RULED_OUT ? BORDER_RULED_OUT : BORDER_PLAIN, false };
}

static void draw_rounded (const BrresFrame *frame, BrresRect box, double radius, Look look) {
  const BrresShades *shades = frame->shades;
  const BrresPen pens[N_BORDERS] = {
    [BORDER_PLAIN] = { &shades->outline, 1, false },
    [BORDER_RULED_OUT] = { &shades->outline, 1, true },
    [BORDER_HOVERED] = { &shades->text, 1, false },
    [BORDER_TRACED] = { &shades->accent, 1.4, false },
    [BORDER_CHANGED] = { &shades->tested, 1.6, false },
    [BORDER_LOST] = { &shades->error, 1.6, true },
    [BORDER_SELECTED] = { &shades->accent, 3, false },
  };
  BrresPen pen = pens[look.border];
  pen.width = brres_frame_line_width (frame, pen.width);
  const BrresColour *plain = look.border == BORDER_RULED_OUT ? &shades->band : &shades->box;
  brres_frame_fill (frame, box, radius, look.is_tinted ? &shades->tinted_box : plain);
  brres_frame_outline (frame, box, radius, pen);
}

static void draw_box (const BrresFrame *frame, BrresRect box, const void *look) {
  draw_rounded (frame, box, BRRES_BOX_RADIUS * frame->zoom, *(const Look *) look);
}

static BrresFont get_badge_font (const BrresFrame *frame) {
  return brres_font_bold (brres_frame_mono (frame, 7));
}

static const BrresColour *get_badge_colour (const BrresShades *shades, BrresMark mark) {
  if (mark == BRRES_MARK_RULED_OUT)
    return &shades->edge;
  return mark == BRRES_MARK_LOST ? &shades->error : &shades->tested;
}

static void draw_badge (const BrresFrame *frame, BrresRect disc, const void *index) {
  const BrresShades *shades = frame->shades;
  guint i = *(const guint *) index;
  BrresFont font = get_badge_font (frame);
  brres_frame_fill (frame, disc, disc.width / 2, get_badge_colour (shades, badges[i].mark));
  brres_frame_write (frame, &font, badges[i].symbol, brres_rect_centre (disc), BRRES_ALIGN_CENTRE,
                     &shades->background);
}

/* Draws a shape by way of `stamp`, which it makes if need be; on a vector surface, directly. */
static void stamp_shape (const BrresFrame *frame, cairo_surface_t **stamp, BrresRect rect,
                         DrawShape *draw, const void *which) {
  if (frame->grain == 0) {
    draw (frame, rect, which);
    return;
  }
  if (!*stamp) {
    *stamp =
        cairo_surface_create_similar (cairo_get_group_target (frame->cr), CAIRO_CONTENT_COLOR_ALPHA,
                                      (int) rect.width + 1, (int) rect.height + 1);
    BrresFrame on_stamp = *frame;
    on_stamp.cr = cairo_create (*stamp);
    on_stamp.limit = (BrresRect){ 0, 0, rect.width, rect.height };
    draw (&on_stamp, on_stamp.limit, which);
    cairo_destroy (on_stamp.cr);
  }
  cairo_set_source_surface (frame->cr, *stamp, brres_frame_snap (frame, rect.x),
                            brres_frame_snap (frame, rect.y));
  cairo_paint (frame->cr);
}

static void clear_stamps (Stamps *stamps) {
  for (guint border = 0; border < N_BORDERS; border++) {
    cairo_surface_destroy (stamps->boxes[border][false]);
    cairo_surface_destroy (stamps->boxes[border][true]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (badges); i++)
    cairo_surface_destroy (stamps->badges[i]);
}

static void paint_root (const BrresFrame *frame, BrresRect box) {
  draw_rounded (frame, box, box.height / 2, get_look (frame, 0));
  BrresFont font = brres_frame_sans (frame, 12);
  if (frame->detail >= BRRES_DETAIL_BRIEF)
    brres_frame_write (frame, &font, _ ("root"), brres_rect_centre (box), BRRES_ALIGN_CENTRE,
                       &frame->shades->text);
}

static void paint_entry (const BrresFrame *frame, Stamps *stamps, guint node, BrresRect box) {
  Look look = get_look (frame, node);
  stamp_shape (frame, &stamps->boxes[look.border][look.is_tinted], box, draw_box, &look);
  /* A node can be tested although its own name is out, and then its bit has to stand out. */
  BrresFrame for_text = *frame;
  if (brres_frame_marks (frame, node) & BRRES_MARK_RULED_OUT && frame->current != (int) node)
    for_text.shades = &frame->painter->dim_shades;
  brres_paint_node_text (&for_text, node, box);
}

/* They sit on the top border, and higher up where the name comes close to it. */
static void paint_badges_of (const BrresFrame *frame, Stamps *stamps, guint marks, BrresRect box) {
  double size = 2 * get_badge_font (frame).cell + 1;
  double rise = size * (frame->detail == BRRES_DETAIL_FULL ? 0.5 : 0.7);
  BrresRect disc = { brres_rect_right (box) - size * 0.7, box.y - rise, size, size };
  for (guint i = 0; i < G_N_ELEMENTS (badges); i++) {
    if (marks & badges[i].mark) {
      stamp_shape (frame, &stamps->badges[i], disc, draw_badge, &i);
      disc.x -= size + 2;
    }
  }
}

void brres_paint_nodes (const BrresFrame *frame) {
  Stamps stamps = { 0 };
  for (guint i = 0; i < frame->n_visible; i++) {
    guint node = frame->visible[i];
    BrresRect box = brres_frame_get_box (frame, node);
    if (!brres_rect_touches (box, frame->limit))
      continue;
    if (node == 0)
      paint_root (frame, box);
    else
      paint_entry (frame, &stamps, node, box);
  }
  clear_stamps (&stamps);
}

void brres_paint_badges (const BrresFrame *frame) {
  Stamps stamps = { 0 };
  for (guint i = 0; i < frame->n_visible; i++) {
    guint node = frame->visible[i];
    BrresRect box = brres_frame_get_box (frame, node);
    if (brres_rect_touches (box, frame->limit))
      paint_badges_of (frame, &stamps, brres_frame_marks (frame, node), box);
  }
  clear_stamps (&stamps);
}
