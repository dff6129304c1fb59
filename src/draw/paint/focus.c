/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must be seen at any zoom: where the trace is, how it ended, and the cursor from afar. */

#include "draw/paint/frame.h"

#include <glib/gi18n.h>

enum {
  LEAST_RING_SIZE = 14, /* in pixels */
};

#define RING_WIDTH 2.0

static double get_ring_distance (const BrresFrame *frame) {
  return brres_frame_line_width (frame, RING_WIDTH) + brres_frame_line_width (frame, 1.6);
}

BrresRect brres_focus_get_ring (const BrresFrame *frame, guint node) {
  BrresRect box = brres_frame_get_box (frame, node);
  double distance = get_ring_distance (frame);
  return brres_rect_at_least (brres_rect_grow (box, distance, distance), LEAST_RING_SIZE);
}

static void paint_ring (const BrresFrame *frame, guint node, BrresPen pen) {
  BrresRect ring = brres_focus_get_ring (frame, node);
  bool is_round = node == 0 || frame->detail == BRRES_DETAIL_OVERVIEW;
  double radius = BRRES_BOX_RADIUS * frame->zoom + get_ring_distance (frame);
  brres_frame_outline (frame, ring, is_round ? ring.height / 2 : radius, pen);
}

/* A flag on top of the ring, clear of the edge that comes down to the node. The root has its flag
 * beside it, as there is nothing above it to scroll to. */
static void paint_verdict (const BrresFrame *frame, const char *text, const BrresColour *colour) {
  BrresRect ring = brres_focus_get_ring (frame, frame->current);
  BrresFont font = brres_font_bold (brres_frame_sans (frame, MAX (11, 10.5 / frame->zoom)));
  BrresRect flag = { .width = brres_text_measure (&font, text) + 1.2 * font.size,
                     .height = 1.6 * font.size };
  if (frame->current == 0) {
    flag.x = brres_rect_right (ring) + font.size / 2;
    flag.y = brres_rect_centre (ring).y - flag.height / 2;
  } else {
    flag.x = frame->layout->kind == BRRES_LAYOUT_TREE ? ring.x
                                                      : brres_rect_centre (ring).x - flag.width / 4;
    flag.y = ring.y - flag.height + (frame->detail == BRRES_DETAIL_FULL ? font.size / 2 : 0);
  }
  brres_frame_fill (frame, flag, flag.height / 2, colour);
  brres_frame_write (frame, &font, text, brres_rect_centre (flag), BRRES_ALIGN_CENTRE,
                     &frame->shades->background);
}

void brres_paint_focus (const BrresFrame *frame) {
  const BrresShades *shades = frame->shades;
  int cursor = frame->scene->cursor;
  if (frame->detail == BRRES_DETAIL_OVERVIEW && cursor >= 0 &&
      (guint) cursor < frame->layout->n_nodes)
    paint_ring (frame, cursor, (BrresPen){ &shades->text, 1, false });
  if (frame->current < 0)
    return;

  bool missed = frame->has_verdict && frame->scene->trace->lookup.outcome != BRRES_LOOKUP_FOUND;
  double width = brres_frame_line_width (frame, RING_WIDTH);
  paint_ring (frame, frame->current,
              (BrresPen){ missed ? &shades->error : &shades->accent, width, false });
  if (missed)
    paint_verdict (frame, _ ("✗ miss"), &shades->error);
  else if (frame->has_verdict)
    paint_verdict (frame, _ ("✓ found"), &shades->accent_text);
}
