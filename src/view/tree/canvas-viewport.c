/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which part of the picture the canvas shows, and how large. */

#include "view/tree/canvas-private.h"

#include <math.h>

static gboolean announce_zoom (gpointer data) {
  BrresCanvas *self = data;
  self->zoom_notice = 0;
  g_object_notify (data, "zoom");
  return G_SOURCE_REMOVE;
}

void brres_canvas_viewport_changed (BrresCanvas *self) {
  if (!self->is_pinned)
    brres_viewport_clamp (&self->viewport, self->layout->bounds);
  /* This can run while GTK lays widgets out, when no label may change its text. */
  if (!self->zoom_notice)
    self->zoom_notice = g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce_zoom, self, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const BrresLayout *brres_canvas_get_picture (BrresCanvas *self) {
  return self->layout;
}

BrresRect brres_canvas_locate (BrresCanvas *self, guint box) {
  return brres_viewport_to_pixels (&self->viewport, self->layout->boxes[box].rect);
}

gboolean brres_canvas_shows_entry (BrresCanvas *self, guint entry) {
  return self->layout && brres_layout_draws (self->layout, entry) &&
         brres_viewport_shows (&self->viewport,
                               self->layout->boxes[self->layout->box_of[entry]].rect);
}

/* Panning */

/* Nudging a picture that is all in view is no reason to stop fitting it. */
void brres_canvas_note_panned (BrresCanvas *self) {
  brres_canvas_viewport_changed (self);
  if (!self->layout->column && !brres_viewport_shows (&self->viewport, self->layout->bounds))
    self->is_fitted = FALSE;
}

void brres_canvas_pan_by (BrresCanvas *self, double dx, double dy) {
  brres_viewport_pan (&self->viewport, dx, dy);
  brres_canvas_note_panned (self);
}

void brres_canvas_pan_to (BrresCanvas *self, guint entry) {
  int box = self->layout->box_of[entry];
  if (box >= 0 && !brres_viewport_shows (&self->viewport, self->layout->boxes[box].rect))
    brres_viewport_reveal (&self->viewport, self->layout->boxes[box].rect);
  brres_canvas_viewport_changed (self);
}

void brres_canvas_resize (BrresCanvas *self, int width, int height) {
  if (self->layout && self->viewport.width == width && self->viewport.height == height)
    return;
  gboolean showed_followed = brres_canvas_shows_entry (self, self->followed);
  self->viewport.width = width;
  self->viewport.height = height;
  /* A click opens the inspector. Folding anew for that would take the clicked node from under the
   * pointer. */
  gboolean refits =
      self->is_fitted && !self->is_pinned && g_get_monotonic_time () >= self->still_until;
  if (!self->layout || self->layout->column || refits) {
    brres_canvas_drop_layout (self);
    brres_canvas_lay_out_again (self);
  } else if (showed_followed && self->followed && !self->is_pinned) {
    brres_canvas_pan_to (self, self->followed);
  } else {
    brres_canvas_viewport_changed (self);
  }
}

/* Zooming */

double brres_canvas_get_zoom (BrresCanvas *self) {
  return self->layout && self->layout->column ? self->viewport.scale : self->zoom;
}

static void scale_at (BrresCanvas *self, double scale, BrresPoint pixel) {
  BrresPoint point = brres_viewport_to_layout (&self->viewport, pixel);
  self->viewport.scale = scale;
  brres_viewport_put (&self->viewport, point, pixel);
  brres_canvas_viewport_changed (self);
}

static guint find_nearest_entry (BrresCanvas *self, BrresPoint pixel) {
  BrresPoint point = brres_viewport_to_layout (&self->viewport, pixel);
  guint nearest = 0;
  double least = INFINITY;
  for (const BrresBox *box = self->layout->boxes; box < self->layout->boxes + self->layout->n_boxes;
       box++) {
    BrresPoint near = brres_rect_nearest (box->rect, point);
    double distance = fabs (near.x - point.x) + fabs (near.y - point.y);
    if (distance < least) {
      nearest = box->node;
      least = distance;
    }
  }
  return nearest;
}

void brres_canvas_zoom_at (BrresCanvas *self, double zoom, BrresPoint pixel) {
  if (!self->layout || self->is_pinned)
    return;
  if (self->layout->column) {
    scale_at (self, CLAMP (zoom, 1, BRRES_MAX_ZOOM), pixel);
    return;
  }
  if (zoom < BRRES_TIGHT_ZOOM && self->zoom == BRRES_TIGHT_ZOOM) {
    if (brres_viewport_shows (&self->viewport, self->layout->bounds))
      return;
    self->zoom = zoom;
    brres_canvas_fit (self);
    return;
  }
  self->zoom = CLAMP (zoom, BRRES_TIGHT_ZOOM, BRRES_MAX_ZOOM);
  self->is_fitted = FALSE;
  if (brres_zoom_get_form (self->zoom) == self->layout->style.form)
    scale_at (self, brres_zoom_get_scale (self->zoom), pixel);
  else
    brres_canvas_lay_out (self, brres_canvas_get_anchor (self, find_nearest_entry (self, pixel)),
                          NULL);
}

void brres_canvas_zoom_to (BrresCanvas *self, double zoom) {
  BrresPoint centre = { self->viewport.width / 2, self->viewport.height / 2 };
  guint cursor = brres_view_get_cursor (self->view);
  gboolean shows_cursor = cursor && brres_canvas_shows_entry (self, cursor);
  if (shows_cursor)
    centre = brres_rect_centre (brres_canvas_locate (self, self->layout->box_of[cursor]));
  brres_canvas_zoom_at (self, zoom, centre);
  if (shows_cursor && !self->is_pinned)
    brres_canvas_pan_to (self, cursor);
}

void brres_canvas_zoom_by (BrresCanvas *self, double factor) {
  brres_canvas_zoom_to (self, brres_canvas_get_zoom (self) * factor);
}

void brres_canvas_fit (BrresCanvas *self) {
  self->is_fitted = TRUE;
  self->still_until = 0;
  if (self->layout && !self->is_pinned)
    brres_canvas_lay_out_again (self);
}

void brres_canvas_set_presenting (BrresCanvas *self, gboolean presenting) {
  self->is_presenting = presenting;
  brres_canvas_fit (self);
}

/* Pinning */

BrresRect brres_canvas_pin (BrresCanvas *self, gboolean for_new_node) {
  guint cursor = for_new_node ? 0 : brres_view_get_cursor (self->view);
  BrresRect place = { self->viewport.width * 0.4, self->viewport.height / 2, 0, 0 };
  if (self->layout && self->layout->column) {
    brres_canvas_suggest_whole_tree (self, TRUE);
    brres_canvas_lay_out_again (self);
  }
  if (self->layout && cursor) {
    brres_canvas_follow (self, cursor);
    place = brres_canvas_locate (self, self->layout->box_of[cursor]);
  }
  self->pin = (BrresPoint){ place.x, place.y };
  self->is_pinned = TRUE;
  return place;
}

void brres_canvas_unpin (BrresCanvas *self) {
  if (!self->is_pinned)
    return;
  self->is_pinned = FALSE;
  brres_canvas_lay_out_again (self);
}
