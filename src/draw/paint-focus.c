/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must be seen at any zoom: where the trace is, how it ended, and the cursor from afar. */

#include "draw/frame.h"

#include <glib/gi18n.h>

enum {
  LEAST_RING_SIZE = 14, /* in pixels */
};

static BrresRect paint_ring (const BrresFrame *frame, guint node, BrresPen pen) {
  BrresRect box = brres_frame_get_box (frame, node);
  double gap = pen.width + brres_frame_line_width (frame, 2);
  BrresRect ring = brres_rect_grow (box, MAX (gap, (LEAST_RING_SIZE - box.width) / 2),
                                    MAX (gap, (LEAST_RING_SIZE - box.height) / 2));
  bool is_round = node == 0 || box.width < LEAST_RING_SIZE;
  brres_frame_outline (frame, ring, is_round ? ring.height / 2 : 7 * frame->zoom + gap, pen);
  return ring;
}

static const char *describe_outcome (BrresOutcome outcome) {
  switch (outcome) {
  case BRRES_LOOKUP_FOUND:
    return _ ("✓ found");
  case BRRES_LOOKUP_OTHER_NAME:
    return _ ("✗ other name");
  case BRRES_LOOKUP_AT_ROOT:
    return _ ("✗ not found");
  default:
    return _ ("✗ bad link");
  }
}

/* A flag on top of the ring; beside it at the root, which has nothing above it to scroll to. */
static void paint_verdict (const BrresFrame *frame, BrresRect ring, const BrresColour *colour) {
  const char *text = describe_outcome (frame->scene->trace->lookup.outcome);
  BrresFont font = brres_font_bold (brres_frame_sans (frame, MAX (11, 10.5 / frame->zoom)));
  BrresRect flag = { .width = brres_text_measure (&font, text) + 1.2 * font.size,
                     .height = 1.6 * font.size };
  if (frame->current == 0) {
    flag.x = brres_rect_right (ring) + font.size / 2;
    flag.y = brres_rect_centre (ring).y - flag.height / 2;
  } else {
    flag.x = ring.x;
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
  BrresPen pen = { missed ? &shades->error : &shades->accent, brres_frame_line_width (frame, 2),
                   false };
  BrresRect ring = paint_ring (frame, frame->current, pen);
  if (frame->has_verdict)
    paint_verdict (frame, ring, missed ? &shades->error : &shades->accent_text);
}
