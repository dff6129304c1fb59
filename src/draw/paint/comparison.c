/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays the rebuilt tree over the stored one: a node that differs shows both IDs and links. */

#include "draw/paint/frame.h"

#include <string.h>

enum {
  NAME_LINE_HEIGHT = 23,
  N_VALUES = 3,
};

static void get_values (const BrresNode *node, guint *values) {
  values[0] = node->id;
  values[1] = node->left;
  values[2] = node->right;
}

static void paint_row (const BrresFrame *frame, BrresRect row, const guint *values,
                       const guint *others, bool is_stored) {
  static const char *const leads[N_VALUES] = { "id ", "0→", "1→" };
  static const double columns[N_VALUES] = { 0.13, 0.45, 0.72 };
  const BrresShades *shades = frame->shades;
  const BrresColour *colour = is_stored ? &shades->error : &shades->accent_text;
  BrresFont font = brres_frame_sans (frame, 10);
  BrresFont bold = brres_font_bold (font);
  BrresPoint at = { row.x + 0.03 * row.width, brres_rect_centre (row).y };
  brres_frame_write (frame, &bold, is_stored ? "✗" : "✓", at, BRRES_ALIGN_START, colour);
  double next_x = 0;
  for (guint i = 0; i < N_VALUES; i++) {
    char text[16];
    g_snprintf (text, sizeof text, "%s%u", leads[i], values[i]);
    at.x = MAX (row.x + columns[i] * row.width, next_x);
    bool differs = values[i] != others[i];
    brres_frame_write (frame, differs ? &bold : &font, text, at, BRRES_ALIGN_START,
                       differs ? colour : &shades->faint_text);
    g_snprintf (text, sizeof text, "%s%u ", leads[i], MAX (values[i], others[i]));
    next_x = at.x + brres_text_measure (&bold, text);
  }
}

static void paint_node (const BrresFrame *frame, guint node) {
  guint stored[N_VALUES];
  guint rebuilt[N_VALUES];
  get_values (&frame->layout->nodes[node], stored);
  get_values (&frame->scene->rebuilt[node], rebuilt);
  if (memcmp (stored, rebuilt, sizeof stored) == 0)
    return;
  BrresPen pen = { &frame->shades->tested, brres_frame_line_width (frame, 1.5), true };
  brres_frame_outline (frame, brres_focus_get_ring (frame, node), BRRES_BOX_RADIUS * frame->zoom,
                       pen);
  if (frame->detail != BRRES_DETAIL_FULL)
    return;
  BrresRect box = brres_frame_get_box (frame, node);
  double inset = 3 * frame->zoom;
  BrresRect panel = { box.x + inset, box.y + NAME_LINE_HEIGHT * frame->zoom,
                      frame->layout->node_width * frame->zoom - 2 * inset,
                      (BRRES_NODE_HEIGHT - NAME_LINE_HEIGHT) * frame->zoom - inset };
  if (node == 0) { /* its box has no room */
    panel.x = brres_rect_right (box) + 4 * inset;
    panel.y = box.y;
  }
  brres_frame_fill (frame, panel, inset, &frame->shades->band);
  panel.height /= 2;
  paint_row (frame, panel, stored, rebuilt, true);
  panel.y += panel.height;
  paint_row (frame, panel, rebuilt, stored, false);
}

void brres_paint_comparison (const BrresFrame *frame) {
  for (guint i = 0; frame->scene->rebuilt && i < frame->n_visible; i++)
    paint_node (frame, frame->visible[i]);
}
