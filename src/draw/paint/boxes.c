/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boxes of nodes and chips, and the badges on them. States differ in shape or symbol as well as
 * in colour. */

#include "draw/paint/frame.h"

#include <string.h>

#define CARD_RADIUS 7.0
#define LINE_RADIUS 3.0
#define BADGE_SIZE 12.0
#define RING_WIDTH 4.0 /* on the border of the node, as its tags lie just outside */

typedef enum {
  BORDER_PLAIN,
  BORDER_QUIET, /* of a chip */
  BORDER_RULED_OUT,
  BORDER_HOVERED,
  BORDER_TRACED,
  BORDER_CURRENT,
  BORDER_CHANGED,
  BORDER_DIFFERENT,
  BORDER_LOST,
  BORDER_MISSED,
  BORDER_SELECTED,
} Border;

typedef enum {
  FILL_PLAIN,
  FILL_TINTED,
  FILL_GREY,
} Fill;

typedef struct {
  guint8 border; /* Border */
  guint8 fill;   /* Fill */
  bool is_round;
} Shape;

/* All that decides the pixels of a box. It is packed into the key of a stamp. */
typedef struct {
  Shape shape;
  BrresTextState text;
  bool is_dimmed;
  guint box;
} Look;

/* A column shows only what the trace has passed, so nothing there is dimmed. */
static guint get_marks (const BrresFrame *frame, guint node) {
  return brres_frame_marks (frame, node) & ~(frame->layout->column ? BRRES_MARK_RULED_OUT : 0);
}

static Border choose_border (const BrresFrame *frame, guint index) {
  guint node = frame->layout->boxes[index].node;
  guint marks = get_marks (frame, node);
  if ((int) node == frame->current)
    return brres_frame_has_missed (frame) ? BORDER_MISSED : BORDER_CURRENT;
  if (marks & BRRES_MARK_SELECTED)
    return BORDER_SELECTED;
  if (*brres_difference_describe (frame->layout->folds, frame->layout->style, node).stored)
    return BORDER_DIFFERENT;
  if (marks & BRRES_MARK_LOST)
    return BORDER_LOST;
  if (marks & (BRRES_MARK_NEW | BRRES_MARK_ID_CHANGED))
    return BORDER_CHANGED;
  if (brres_frame_is_traced (frame, node))
    return BORDER_TRACED;
  if (brres_frame_get_hovered (frame) == (int) index)
    return BORDER_HOVERED;
  return marks & BRRES_MARK_RULED_OUT ? BORDER_RULED_OUT : BORDER_PLAIN;
}

static BrresTextState get_text_state (const BrresFrame *frame, guint node) {
  const BrresTracing *tracing = &frame->scene->tracing;
  const BrresNode *entry = &frame->nodes[node];
  BrresTextState state = { .has_new_id = get_marks (frame, node) & BRRES_MARK_ID_CHANGED };
  if (!tracing->trace) {
    state.character = (guint8) brres_name_char (entry->name, entry->length, entry->id);
  } else if (brres_frame_is_traced (frame, node)) {
    bool is_hidden = tracing->trace->hides_turn && (int) node == frame->current;
    state.bits = is_hidden ? BRRES_BITS_OF_KEY_UNLIT : BRRES_BITS_OF_KEY;
    state.character = (guint8) brres_name_char (tracing->key, strlen (tracing->key), entry->id);
  } else {
    state.bits = BRRES_BITS_NONE;
  }
  return state;
}

static Look get_node_look (const BrresFrame *frame, guint index) {
  guint node = frame->layout->boxes[index].node;
  guint marks = get_marks (frame, node);
  Look look = { .shape = { .border = (guint8) choose_border (frame, index), .is_round = node == 0 },
                .text = get_text_state (frame, node),
                .box = index };
  /* A node can be tested although its own name is ruled out, and then its bit has to stand out. */
  look.is_dimmed = marks & BRRES_MARK_RULED_OUT && (int) node != frame->current;
  if (marks & BRRES_MARK_SELECTED || brres_frame_is_traced (frame, node))
    look.shape.fill = FILL_TINTED;
  else if (look.is_dimmed)
    look.shape.fill = FILL_GREY;
  return look;
}

static Look get_chip_look (const BrresFrame *frame, guint index) {
  const BrresBox *box = &frame->layout->boxes[index];
  bool is_selected = !frame->layout->column && get_marks (frame, box->node) & BRRES_MARK_SELECTED;
  Shape shape = { BORDER_QUIET, FILL_GREY, true };
  if (is_selected || brres_frame_get_cursor_box (frame) == (int) index)
    shape = (Shape){ BORDER_SELECTED, FILL_TINTED, true };
  else if (brres_frame_get_hovered (frame) == (int) index)
    shape.border = BORDER_HOVERED;
  else if (box->n_lost > 0)
    shape.border = BORDER_LOST;
  return (Look){ .shape = shape, .box = index };
}

/* Drawing */

static double get_corner_radius (const BrresFrame *frame) {
  return (frame->layout->style.form == BRRES_FORM_CARD ? CARD_RADIUS : LINE_RADIUS) * frame->scale;
}

static void draw_shape (const BrresFrame *frame, BrresRect rect, const void *data) {
  const Shape *shape = data;
  const BrresShades *shades = &frame->painter->shades;
  const BrresPen pens[] = {
    [BORDER_PLAIN] = { &shades->outline, 1, false },
    [BORDER_QUIET] = { &shades->chip_outline, 1, false },
    [BORDER_RULED_OUT] = { &shades->outline, 1, true },
    [BORDER_HOVERED] = { &shades->text, 1, false },
    [BORDER_TRACED] = { &shades->accent, 1, false },
    [BORDER_CURRENT] = { &shades->accent, 2, false },
    [BORDER_CHANGED] = { &shades->tested, 1.6, false },
    [BORDER_DIFFERENT] = { &shades->tested, 1.6, true },
    [BORDER_LOST] = { &shades->error, 1.4, true },
    [BORDER_MISSED] = { &shades->error, 2, false },
    [BORDER_SELECTED] = { &shades->accent, 2, false },
  };
  const BrresColour *const fills[] = {
    [FILL_PLAIN] = &shades->box,
    [FILL_TINTED] = &shades->tinted_box,
    [FILL_GREY] = &shades->chip,
  };
  double radius = shape->is_round ? rect.height / 2 : get_corner_radius (frame);
  BrresPen pen = pens[shape->border];
  pen.width = brres_frame_line_width (frame, pen.width);
  brres_frame_fill (frame, rect, radius, fills[shape->fill]);
  brres_frame_outline (frame, rect, radius, pen);
}

static guint64 pack_shape (Shape shape) {
  return (guint64) shape.border << 3 | shape.fill << 1 | shape.is_round;
}

static void draw_box (const BrresFrame *frame, BrresRect rect, const void *data) {
  const Look *look = data;
  guint64 size = (guint64) (rect.width * frame->device_scale) << 16 |
                 (guint64) (rect.height * frame->device_scale);
  brres_frame_stamp (frame, &frame->painter->shapes, size << 8 | pack_shape (look->shape), rect,
                     draw_shape, &look->shape);
  BrresFrame for_text = *frame;
  if (look->is_dimmed)
    for_text.shades = &frame->painter->dim_shades;
  brres_paint_box_text (&for_text, &frame->layout->boxes[look->box], look->text, rect);
}

static guint64 pack_look (const Look *look) {
  guint64 text = look->text.character << 4 | look->text.bits << 2 | look->text.has_new_id << 1 |
                 look->is_dimmed;
  return text << 40 | pack_shape (look->shape) << 32 | look->box;
}

void brres_paint_boxes (const BrresFrame *frame) {
  for (guint i = 0; i < frame->n_visible; i++) {
    guint index = frame->visible[i];
    BrresBoxKind kind = frame->layout->boxes[index].kind;
    BrresRect rect = brres_frame_get_box (frame, index);
    if (kind == BRRES_BOX_VERDICT || !brres_rect_touches (rect, frame->view))
      continue;
    Look look = kind == BRRES_BOX_NODE || kind == BRRES_BOX_ROOT ? get_node_look (frame, index)
                                                                 : get_chip_look (frame, index);
    /* A stamp with text pays off only from its second use, as when the view is panned. */
    if (frame->is_repeat)
      brres_frame_stamp (frame, &frame->painter->boxes, pack_look (&look), rect, draw_box, &look);
    else
      draw_box (frame, rect, &look);
  }
}

void brres_paint_ring (const BrresFrame *frame) {
  guint node = frame->scene->ringed;
  if (!node || node >= frame->layout->folds->n_nodes || !brres_layout_draws (frame->layout, node))
    return;
  BrresRect box = brres_frame_get_box (frame, frame->layout->box_of[node]);
  brres_frame_outline (frame, brres_rect_grow (box, 1, 1), get_corner_radius (frame) + 1,
                       (BrresPen){ &frame->painter->shades.accent, RING_WIDTH, false });
}

/* Badges */

typedef enum {
  BADGE_FAULTY_LINK,
  BADGE_LOST,
  BADGE_NEW,
  BADGE_NEW_ID,
  BADGE_RULED_OUT,
  BADGE_KNOB,
  N_BADGES,
} Badge;

static void draw_badge (const BrresFrame *frame, BrresRect disc, const void *data) {
  const BrresShades *shades = frame->shades;
  const struct {
    const char *symbol;
    const BrresColour *colour;
  } badges[N_BADGES] = {
    [BADGE_FAULTY_LINK] = { "→", &shades->error }, [BADGE_LOST] = { "!", &shades->error },
    [BADGE_NEW] = { "+", &shades->tested },        [BADGE_NEW_ID] = { "≠", &shades->tested },
    [BADGE_RULED_OUT] = { "×", &shades->edge },    [BADGE_KNOB] = { "−", &shades->faint_text },
  };
  Badge badge = *(const Badge *) data;
  BrresFont font = brres_font_bold (brres_frame_mono (frame));
  brres_frame_fill (frame, disc, disc.width / 2, badges[badge].colour);
  brres_frame_write (frame, &font, badges[badge].symbol, brres_rect_centre (disc),
                     BRRES_ALIGN_CENTRE, &shades->background);
}

/* The keys of shapes are all larger than these. */
static void paint_badge (const BrresFrame *frame, Badge badge, BrresPoint centre) {
  double size = brres_frame_snap (frame, BADGE_SIZE * frame->scale);
  brres_frame_stamp (frame, &frame->painter->shapes, badge,
                     (BrresRect){ centre.x - size / 2, centre.y - size / 2, size, size },
                     draw_badge, &badge);
}

/* They sit on the top border of a card. One line has room for only the first, at its end. */
static void paint_badges_of (const BrresFrame *frame, guint index) {
  guint node = frame->layout->boxes[index].node;
  guint marks = get_marks (frame, node);
  bool is_card = frame->layout->style.form == BRRES_FORM_CARD;
  bool has_tags = is_card && node != 0;
  const bool applies[N_BADGES] = {
    [BADGE_FAULTY_LINK] = !has_tags && (brres_frame_link_is_faulty (frame, node, 0) ||
                                        brres_frame_link_is_faulty (frame, node, 1)),
    [BADGE_LOST] = marks & BRRES_MARK_LOST,
    [BADGE_NEW] = marks & BRRES_MARK_NEW,
    [BADGE_NEW_ID] = marks & BRRES_MARK_ID_CHANGED,
    [BADGE_RULED_OUT] = is_card && marks & BRRES_MARK_RULED_OUT,
  };
  BrresRect rect = brres_frame_get_box (frame, index);
  double size = BADGE_SIZE * frame->scale;
  BrresPoint centre = { brres_rect_right (rect) + size / 2 - frame->scale,
                        brres_rect_centre (rect).y };
  if (is_card)
    centre = (BrresPoint){ brres_rect_right (rect) - 2 * size, rect.y - frame->scale };
  for (Badge badge = 0; badge < N_BADGES; badge++) {
    if (!applies[badge])
      continue;
    paint_badge (frame, badge, centre);
    if (!is_card)
      return;
    centre.x -= size + 2;
  }
}

void brres_paint_badges (const BrresFrame *frame) {
  for (guint i = 0; i < frame->n_visible; i++) {
    guint index = frame->visible[i];
    BrresBoxKind kind = frame->layout->boxes[index].kind;
    if ((kind == BRRES_BOX_NODE || kind == BRRES_BOX_ROOT) &&
        brres_rect_touches (brres_frame_get_box (frame, index), frame->limit))
      paint_badges_of (frame, index);
  }
  int hovered = brres_frame_get_hovered (frame);
  if (hovered >= 0 && frame->painter->veil == BRRES_VEIL_NONE &&
      brres_layout_has_knob (frame->layout, hovered))
    paint_badge (frame, BADGE_KNOB,
                 brres_rect_centre (
                     brres_frame_place (frame, brres_layout_get_knob (frame->layout, hovered))));
}
