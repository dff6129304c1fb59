/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Links: an edge to each child, and a tag for every other link. */

#include "draw/paint/frame.h"

#include <glib/gi18n.h>
#include <math.h>

#define CORNER_RADIUS 8.0
#define TAG_CELL 7.0

typedef struct {
  char text[48];
  BrresFont font;
  BrresRect rect;
} Tag;

static bool is_faulty (const BrresFrame *frame, guint node, guint side) {
  BrresLinkKind kind = frame->layout->branches[node].links[side];
  /* In the tray every downward link counts as a cross link, through no fault of its own. */
  return kind == BRRES_LINK_BAD ||
         (kind == BRRES_LINK_CROSS && brres_layout_has_parent (frame->layout, node));
}

bool brres_link_is_lit (const BrresFrame *frame, guint node, guint side) {
  BrresHit hover = frame->scene->hover;
  return brres_frame_link_is_traced (frame, node, side) || frame->scene->cursor == (int) node ||
         (hover.node == (int) node && (hover.side < 0 || hover.side == (int) side));
}

BrresPen brres_link_get_pen (const BrresFrame *frame, guint node, guint side) {
  const BrresShades *shades = frame->shades;
  bool is_changed = brres_frame_link_is_changed (frame, node, side);
  if (brres_frame_link_is_traced (frame, node, side))
    return (BrresPen){ &shades->accent, brres_frame_line_width (frame, 3), is_changed };
  if (is_changed)
    return (BrresPen){ &shades->tested, brres_frame_line_width (frame, 2), true };
  return (BrresPen){ &shades->edge, brres_frame_line_width (frame, 1), false };
}

/* NULL for a link that has nothing to call attention to. */
static const BrresColour *get_emphasis (const BrresFrame *frame, guint node, guint side) {
  if (is_faulty (frame, node, side))
    return &frame->shades->error;
  if (brres_frame_link_is_traced (frame, node, side))
    return &frame->shades->accent_text;
  return brres_frame_link_is_changed (frame, node, side) ? &frame->shades->tested_text : NULL;
}

/* Edges */

static BrresPoint move_toward (BrresPoint from, BrresPoint to, double distance) {
  return (BrresPoint){ from.x + CLAMP (to.x - from.x, -distance, distance),
                       from.y + CLAMP (to.y - from.y, -distance, distance) };
}

/* Legs and corners are stroked one by one: cairo is quick with a straight line on whole pixels and
 * with a small curve, but slow with a large shape that has a curve in it. */
static void stroke_edge (const BrresFrame *frame, const BrresEdge *edge) {
  cairo_t *cr = frame->cr;
  const BrresPoint *points = edge->points;
  double radius = 0;
  if (edge->n_points > 2 && frame->detail >= BRRES_DETAIL_BRIEF) {
    double middle_leg = fabs (points[2].x - points[1].x) + fabs (points[2].y - points[1].y);
    radius = floor (MIN (CORNER_RADIUS * frame->zoom, middle_leg / 2));
  }

  BrresPoint from = points[0];
  for (guint i = 1; i < edge->n_points; i++) {
    BrresPoint corner = points[i];
    bool turns = radius > 0 && i + 1 < edge->n_points;
    BrresPoint to = turns ? move_toward (corner, from, radius) : corner;
    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
    cairo_stroke (cr);
    from = to;
    if (turns) {
      from = move_toward (corner, points[i + 1], radius);
      cairo_move_to (cr, to.x, to.y);
      cairo_curve_to (cr, (to.x + corner.x) / 2, (to.y + corner.y) / 2, (from.x + corner.x) / 2,
                      (from.y + corner.y) / 2, from.x, from.y);
      cairo_stroke (cr);
    }
  }
}

static void paint_edge_digit (const BrresFrame *frame, guint node, guint side, BrresPoint exit) {
  const BrresColour *emphasis = get_emphasis (frame, node, side);
  BrresFont font = brres_frame_mono (frame, TAG_CELL);
  if (emphasis)
    font = brres_font_bold (font);
  double aside = font.cell / 2 + 5 * frame->zoom;
  double below = (BRRES_TAG_GAP + BRRES_TAG_HEIGHT / 2.0) * frame->zoom;
  BrresPoint at = { exit.x + (side ? aside : -aside), exit.y + below };
  if (brres_layout_goes_across (frame->layout, side))
    at = (BrresPoint){ exit.x + 16 * frame->zoom, exit.y - aside - 1 };
  brres_frame_write (frame, &font, side ? "1" : "0", at, BRRES_ALIGN_CENTRE,
                     emphasis ? emphasis : &frame->shades->faint_text);
}

static void paint_edge (const BrresFrame *frame, guint child) {
  guint parent = frame->layout->branches[child].parent;
  guint side = brres_layout_side_of (frame->layout, child);
  BrresPen pen = brres_link_get_pen (frame, parent, side);
  BrresEdge edge = brres_layout_get_edge (frame->layout, child);
  BrresPoint exit = brres_project_point (&frame->projection, edge.points[0]);

  double half = pen.width / 2;
  for (guint i = 0; i < edge.n_points; i++) {
    BrresPoint point = brres_project_point (&frame->projection, edge.points[i]);
    point = brres_rect_nearest (frame->limit, point);
    edge.points[i] = (BrresPoint){ brres_frame_snap (frame, point.x - half) + half,
                                   brres_frame_snap (frame, point.y - half) + half };
  }
  brres_frame_use_pen (frame, pen);
  /* Square ends close any gap that rounding leaves at a box, but they would also close dashes. */
  cairo_set_line_cap (frame->cr, pen.is_dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
  stroke_edge (frame, &edge);
  cairo_set_line_cap (frame->cr, CAIRO_LINE_CAP_BUTT);

  if (parent != 0 && frame->detail >= BRRES_DETAIL_BRIEF)
    paint_edge_digit (frame, parent, side, exit);
}

/* Tags */

static const char *get_symbol (const BrresLayout *layout, guint node, guint side) {
  switch (layout->branches[node].links[side]) {
  case BRRES_LINK_BAD:
    return "⚠";
  case BRRES_LINK_CROSS:
    return "↳";
  default:
    return brres_node_link (&layout->nodes[node], side) == node ? "↻" : "↰";
  }
}

/* The bit, the kind of link and its target. */
static void compose_tag (const BrresFrame *frame, guint node, guint side, const char *space,
                         Tag *tag) {
  const char *symbol = get_symbol (frame->layout, node, side);
  guint target = brres_node_link (&frame->layout->nodes[node], side);
  char number[8];
  g_snprintf (number, sizeof number, "%u", target);
  const char *name = target == 0 ? _ ("root") : number;
  if (node == 0)
    g_snprintf (tag->text, sizeof tag->text, "%s%s%s", symbol, space,
                target == 0 ? _ ("empty") : name);
  else if (target == node)
    g_snprintf (tag->text, sizeof tag->text, "%u%s%s", side, space, symbol);
  else
    g_snprintf (tag->text, sizeof tag->text, "%u%s%s%s%s", side, space, symbol, space, name);
}

/* Says as much as there is room for. */
static Tag get_tag (const BrresFrame *frame, guint node, guint side) {
  Tag tag = {
    .font = brres_frame_mono (frame, TAG_CELL),
    .rect = brres_frame_place (frame, brres_layout_get_tag_rect (frame->layout, node, side)),
  };
  double padding = tag.font.cell * 1.5;
  if (frame->detail < BRRES_DETAIL_BRIEF) {
    g_strlcpy (tag.text, get_symbol (frame->layout, node, side), sizeof tag.text);
  } else {
    compose_tag (frame, node, side, " ", &tag);
    if (brres_text_measure (&tag.font, tag.text) + padding > tag.rect.width)
      compose_tag (frame, node, side, "", &tag);
  }

  double width = brres_text_measure (&tag.font, tag.text) + padding;
  if (frame->layout->kind == BRRES_LAYOUT_TREE)
    tag.rect.x += (tag.rect.width - width) / 2;
  tag.rect.width = width;
  tag.rect = brres_rect_at_least (tag.rect, tag.font.size + 4);
  return tag;
}

BrresRect brres_link_get_tag (const BrresFrame *frame, guint node, guint side) {
  if (frame->detail >= BRRES_DETAIL_BRIEF)
    return get_tag (frame, node, side).rect;
  BrresRect room = brres_frame_place (frame, brres_layout_get_tag_rect (frame->layout, node, side));
  BrresPoint exit =
      brres_rect_nearest (brres_frame_get_box (frame, node), brres_rect_centre (room));
  return brres_rect_between (exit, exit);
}

static void paint_tag (const BrresFrame *frame, guint node, guint side) {
  bool has_room = frame->detail >= BRRES_DETAIL_BRIEF;
  bool is_changed = brres_frame_link_is_changed (frame, node, side);
  if (!has_room && !is_changed && !is_faulty (frame, node, side))
    return;

  Tag tag = get_tag (frame, node, side);
  const BrresColour *colour = get_emphasis (frame, node, side);
  bool is_lit = brres_link_is_lit (frame, node, side);
  if (colour)
    tag.font = brres_font_bold (tag.font);
  else
    colour = is_lit ? &frame->shades->text : &frame->shades->faint_text;

  if (has_room && (is_lit || is_changed)) {
    BrresRect pill = tag.rect;
    brres_frame_fill (frame, pill, pill.height / 2, &frame->shades->box);
    brres_frame_outline (frame, pill, pill.height / 2,
                         (BrresPen){ colour, brres_frame_line_width (frame, 1), is_changed });
  }
  brres_frame_write (frame, &tag.font, tag.text, brres_rect_centre (tag.rect), BRRES_ALIGN_CENTRE,
                     colour);
}

void brres_paint_links (const BrresFrame *frame) {
  for (guint i = 0; i < frame->n_visible; i++)
    if (brres_layout_has_parent (frame->layout, frame->visible[i]))
      paint_edge (frame, frame->visible[i]);
  for (guint i = 0; i < frame->n_visible; i++)
    for (guint side = 0; side < 2; side++)
      if (brres_layout_has_tag (frame->layout, frame->visible[i], side))
        paint_tag (frame, frame->visible[i], side);
}
