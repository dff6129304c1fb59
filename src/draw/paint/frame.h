/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of the painter share while they paint one frame. They work in pixels, and cut
 * every shape down to the view first: cairo's coordinates overflow at about 8 million. */

#pragma once

#include "draw/layout/measure.h"
#include "draw/paint/shades.h"
#include "draw/paint/stamps.h"
#include "draw/paint/text.h"
#include "draw/paint/veil.h"

/* What the trace has done at a node so far. */
typedef enum {
  BRRES_TRACED_LEFT = 1 << 0,
  BRRES_TRACED_RIGHT = 1 << 1,
  BRRES_TRACED_NODE = 1 << 2,
} BrresTraced;

struct BrresPainter {
  BrresShades shades, dim_shades;
  BrresVeil veil;
  BrresFonts *fonts;
  GArray *visible; /* of guint */
  guint8 traced[BRRES_MAX_ENTRIES + 1];

  BrresStamps shapes; /* empty boxes and badges, at the last frame's scale */
  BrresStamps boxes;  /* boxes with their text, of the last frame's layout too */
  double last_scale, last_device_scale;
  guint last_serial;
};

/* It borrows all that it points to. */
typedef struct {
  BrresPainter *painter;
  cairo_t *cr;
  const BrresShades *shades;
  const BrresScene *scene;
  const BrresLayout *layout;
  const BrresNode *nodes;
  const BrresViewport *viewport;

  BrresRect view;
  BrresRect limit; /* the view, and enough around it to hide where shapes are cut */
  double scale, device_scale;
  double grain;   /* the size of a device pixel; 0 on a surface that has none */
  bool is_repeat; /* the last frame had the same layout and scale, so more are likely to */

  const guint *visible; /* the boxes that may be in view, or whose tags or edge may be */
  guint n_visible;

  int current;      /* the node that the trace is at, or -1 */
  bool has_verdict; /* the trace has made its final comparison */
} BrresFrame;

/* Clips `cr` to the viewport until the frame ends. */
void brres_frame_begin (BrresFrame *frame, BrresPainter *painter, cairo_t *cr,
                        const BrresScene *scene, const BrresViewport *viewport);
void brres_frame_end (BrresFrame *frame);

static inline guint brres_frame_marks (const BrresFrame *frame, guint node) {
  return frame->scene->marks ? frame->scene->marks[node] : 0;
}

static inline bool brres_frame_is_traced (const BrresFrame *frame, guint node) {
  return frame->painter->traced[node] & BRRES_TRACED_NODE;
}

static inline bool brres_frame_link_is_traced (const BrresFrame *frame, guint node, guint side) {
  return frame->painter->traced[node] & (side ? BRRES_TRACED_RIGHT : BRRES_TRACED_LEFT);
}

/* Whether the trace has ended in a miss that is a failure. */
bool brres_frame_has_missed (const BrresFrame *frame);

/* The box under the pointer, and that of the cursor; -1 for none. */
int brres_frame_get_hovered (const BrresFrame *frame);
int brres_frame_get_cursor_box (const BrresFrame *frame);

/* The nearest boundary between device pixels. */
double brres_frame_snap (const BrresFrame *frame, double pixels);
/* The width of a line that is `width` wide at scale 1, in whole device pixels. */
double brres_frame_line_width (const BrresFrame *frame, double width);
/* A rectangle of the layout, on device pixels. Those of equal size stay so. */
BrresRect brres_frame_place (const BrresFrame *frame, BrresRect rect);
BrresPoint brres_frame_place_point (const BrresFrame *frame, BrresPoint point);
BrresRect brres_frame_get_box (const BrresFrame *frame, guint box);

/* The two fonts, at the frame's scale. */
BrresFont brres_frame_sans (const BrresFrame *frame);
BrresFont brres_frame_mono (const BrresFrame *frame);

typedef struct {
  const BrresColour *colour;
  double width; /* in pixels */
  bool is_dashed;
} BrresPen;

void brres_frame_use_pen (const BrresFrame *frame, BrresPen pen);
void brres_frame_fill (const BrresFrame *frame, BrresRect rect, double radius,
                       const BrresColour *colour);
/* The line lies just inside `rect`. */
void brres_frame_outline (const BrresFrame *frame, BrresRect rect, double radius, BrresPen pen);

#define BRRES_ALIGN_START 0.0
#define BRRES_ALIGN_CENTRE 0.5
#define BRRES_ALIGN_END 1.0

/* `at` is half way up the text, and `align` of the way along it. */
void brres_frame_write (const BrresFrame *frame, const BrresFont *font, const char *text,
                        BrresPoint at, double align, const BrresColour *colour);

/* Has `draw` fill `rect`, by way of the stamp for `key`, which must stand for all that it draws. */
typedef void BrresDrawFunc (const BrresFrame *frame, BrresRect rect, const void *data);
void brres_frame_stamp (const BrresFrame *frame, BrresStamps *stamps, guint64 key, BrresRect rect,
                        BrresDrawFunc *draw, const void *data);

/* The parts of a picture, from the bottom up. */
void brres_paint_backdrop (const BrresFrame *frame);
void brres_paint_links (const BrresFrame *frame);
void brres_paint_boxes (const BrresFrame *frame);
void brres_paint_column (const BrresFrame *frame);
void brres_paint_arrows (const BrresFrame *frame);
void brres_paint_ring (const BrresFrame *frame);
void brres_paint_badges (const BrresFrame *frame);
void brres_paint_legend (const BrresFrame *frame);

/* Whose bits a card shows. During a trace they are never its own, which would be taken for the
 * key's. */
typedef enum {
  BRRES_BITS_OWN,
  BRRES_BITS_NONE,
  BRRES_BITS_OF_KEY,
  BRRES_BITS_OF_KEY_UNLIT, /* while the turn is left for the viewer to predict */
} BrresBits;

/* What a box's text depends on, apart from the layout. */
typedef struct {
  guint8 bits;      /* BrresBits */
  guint8 character; /* that the bits are of */
  bool has_new_id;
} BrresTextState;

void brres_paint_box_text (const BrresFrame *frame, const BrresBox *box, BrresTextState state,
                           BrresRect rect);

/* Whether a link is out of range, or leads down to a node that another link leads to already. */
bool brres_frame_link_is_faulty (const BrresFrame *frame, guint node, guint side);

/* The outcome of the trace in a sentence, which the caller frees. */
char *brres_frame_describe_verdict (const BrresFrame *frame);
