/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of the painter share while they paint one frame. They work in pixels, and cut
 * every shape down to the view first: cairo's coordinates overflow at about 8 million. */

#pragma once

#include "draw/layout/layout-private.h"
#include "draw/layout/projection.h"
#include "draw/paint/overview/coverage.h"
#include "draw/paint/overview/crowds.h"
#include "draw/paint/text.h"

#define BRRES_BOX_RADIUS 7.0

/* What the trace has done at a node so far. */
typedef enum {
  BRRES_TRACED_LEFT = 1 << 0,
  BRRES_TRACED_RIGHT = 1 << 1,
  BRRES_TRACED_NODE = 1 << 2,
} BrresTraced;

/* The shape of a tree, as last drawn from afar. */
typedef struct {
  BrresCoverage coverage;
  guint revision; /* of the layout */
  BrresPoint scale;
  BrresRect area; /* see brres_overlay_begin() */
} BrresSilhouette;

struct BrresPainter {
  BrresShades shades, dim_shades;
  BrresFonts *fonts;
  BrresCoverage marks;
  BrresSilhouette overview, minimap;
  GArray *visible; /* of guint16 */
  GArray *crowds;  /* of BrresCrowd */
  guint8 traced[BRRES_MAX_ENTRIES + 1];
};

typedef struct {
  BrresPainter *painter;
  cairo_t *cr;
  const BrresShades *shades;
  const BrresScene *scene;
  const BrresLayout *layout;

  BrresRect view;
  BrresRect limit; /* the view, and enough around it to hide where shapes are cut */
  BrresProjection projection;
  double zoom;
  BrresDetail detail;
  double device_scale;
  double grain; /* the size of a device pixel; 0 on a surface that has none */

  const guint16 *visible; /* the nodes whose box, tags or edge from above may be in view */
  guint n_visible;

  guint n_steps;    /* how many steps of the trace are shown */
  int current;      /* the node that the trace is at, or -1 */
  bool has_verdict; /* the trace has made its final comparison */
} BrresFrame;

/* Clips `cr` to `view` until the frame ends. */
void brres_frame_begin (BrresFrame *frame, BrresPainter *painter, cairo_t *cr,
                        const BrresScene *scene, BrresRect view, BrresProjection projection);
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

static inline bool brres_frame_link_is_changed (const BrresFrame *frame, guint node, guint side) {
  return brres_frame_marks (frame, node) &
         (side ? BRRES_MARK_RIGHT_CHANGED : BRRES_MARK_LEFT_CHANGED);
}

/* The nearest boundary between device pixels. */
double brres_frame_snap (const BrresFrame *frame, double pixels);
/* The width of a line that is `width` wide at 100%: whole device pixels, and never too thin. */
double brres_frame_line_width (const BrresFrame *frame, double width);
/* A rectangle of the layout, on device pixels. Those of equal size stay so. */
BrresRect brres_frame_place (const BrresFrame *frame, BrresRect rect);
BrresRect brres_frame_get_box (const BrresFrame *frame, guint node);

/* Fonts, by their size and the width of their characters at 100%. */
BrresFont brres_frame_sans (const BrresFrame *frame, double size);
BrresFont brres_frame_mono (const BrresFrame *frame, double cell);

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

/* The parts of a picture. */
void brres_paint_backdrop (const BrresFrame *frame);
void brres_paint_arcs (const BrresFrame *frame);
void brres_paint_links (const BrresFrame *frame);
void brres_paint_nodes (const BrresFrame *frame);
void brres_paint_overview (const BrresFrame *frame); /* in place of links and nodes, from afar */
void brres_paint_comparison (const BrresFrame *frame);
void brres_paint_focus (const BrresFrame *frame);
void brres_paint_badges (const BrresFrame *frame);

/* What the parts lend each other. */
void brres_paint_node_text (const BrresFrame *frame, guint node, BrresRect box);
void brres_paint_silhouette (const BrresFrame *frame, BrresSilhouette *silhouette,
                             const BrresColour *colour);
void brres_overview_paint_marks (const BrresFrame *frame);
/* Where the ring around a node goes. */
BrresRect brres_focus_get_ring (const BrresFrame *frame, guint node);
/* Whether a tag's arc is shown. */
bool brres_link_is_lit (const BrresFrame *frame, guint node, guint side);
BrresPen brres_link_get_pen (const BrresFrame *frame, guint node, guint side);
/* The pixels that a tag takes; a point on its box, at a zoom that shows no tags. */
BrresRect brres_link_get_tag (const BrresFrame *frame, guint node, guint side);
