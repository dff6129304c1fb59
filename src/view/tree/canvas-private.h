/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by canvas.c, which lays out and draws, canvas-viewport.c and canvas-input.c. */

#pragma once

#include "view/tree/canvas.h"

#define BRRES_PAN_STEP 60

typedef enum {
  BRRES_DRAG_NONE,
  BRRES_DRAG_UNDECIDED, /* a click, unless the pointer moves on */
  BRRES_DRAG_PANNING,
  BRRES_DRAG_MINIMAP,
} BrresDrag;

struct _BrresCanvas {
  GtkDrawingArea parent_instance;
  BrresView *view;
  BrresPainter *painter;
  BrresGroup *group; /* keeps the layout's nodes alive */
  BrresLayout *layout;
  BrresLayoutKind kind;
  gboolean comparing;
  BrresGroup *rebuilt; /* while comparing */
  BrresViewport viewport;
  gboolean placed;       /* the viewport has been set for this tree at a real size */
  gboolean is_untouched; /* it is still as it was first placed, and so may be placed again */
  gboolean is_fitted;    /* it shows the whole tree, and is to go on doing so */
  BrresHit hover;

  BrresDrag drag;
  double drag_x, drag_y;
  GtkGesture *pinch;
  double pinch_zoom;

  gboolean pinned;
  gboolean fits_after_pin; /* the whole tree was in view when the pin was set */
  BrresRect pin;
  guint zoom_notice;
  guint glide_tick;
  gint64 glide_start;
};

/* canvas-viewport.c */

/* Call after changing the viewport. */
void brres_canvas_viewport_changed (BrresCanvas *self);
void brres_canvas_pan_by (BrresCanvas *self, double dx, double dy);
void brres_canvas_zoom_at (BrresCanvas *self, double zoom, double x, double y);
void brres_canvas_reveal (BrresCanvas *self, guint node);
/* Gives a tree its first view. */
void brres_canvas_place (BrresCanvas *self);
void brres_canvas_resize (BrresCanvas *self, int width, int height);

/* canvas-input.c */

void brres_canvas_class_take_input (GtkWidgetClass *widget_class);
void brres_canvas_take_input (BrresCanvas *self);
