/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of the graph share. */

#pragma once

#include "view/textures/thumbnails.h"
#include "view/timeline/graph.h"

enum {
  GRAPH_LEFT = 56, /* the margin that holds the values */
  GRAPH_RIGHT = 20,
  GRAPH_RULER = 20,
  GRAPH_PADDING = 12, /* above and below the curve */
};

typedef enum {
  GRAPH_DRAG_NONE,
  GRAPH_DRAG_CURSOR,
  GRAPH_DRAG_KEY,
  GRAPH_DRAG_SLOPE,
} GraphDrag;

typedef struct {
  double x, y;
} GraphPoint;

struct _BrresGraph {
  GtkDrawingArea parent_instance;
  BrresView *view;
  BrresThumbnails *thumbnails;
  GArray *keys; /* BrresKey */
  BrresKeyKind kind;
  guint n_frames;
  float rest_value;
  float frame;
  double first_frame, last_frame; /* at the edges */
  double low, high;               /* the values at the edges */

  GraphDrag drag;
  GraphPoint drag_start;
  gboolean has_dragged;
  BrresKey grabbed, dragged; /* a key as it is, and as the drag would leave it */
};

/* Between frames and values, and the widget's pixels. */
double brres_graph_frame_to_x (BrresGraph *self, double frame);
double brres_graph_x_to_frame (BrresGraph *self, double x);
double brres_graph_value_to_y (BrresGraph *self, double value);
double brres_graph_y_to_value (BrresGraph *self, double y);
GraphPoint brres_graph_locate_key (BrresGraph *self, const BrresKey *key);
/* The end of the handle that sets a key's slope. */
GraphPoint brres_graph_locate_handle (BrresGraph *self, const BrresKey *key);
gboolean brres_graph_has_handle (BrresGraph *self, const BrresKey *key);

/* The least of 1, 2 and 5 times a power of ten that is at least `least`. */
double brres_graph_round_step (double least);
/* Shows `count` frames from `first` on, as far as the animation allows. */
void brres_graph_show_frames (BrresGraph *self, double first, double count);
void brres_graph_ask_for_key (BrresGraph *self, BrresKey key, const BrresKey *old);

gboolean brres_graph_draw (GtkWidget *widget, cairo_t *cr);
void brres_graph_class_init_input (GtkWidgetClass *widget_class);
