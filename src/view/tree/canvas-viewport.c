/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which part of the tree the canvas shows. */

#include "view/tree/canvas-private.h"

#define READABLE_ZOOM 0.9
#define STRETCHED_ZOOM 0.2 /* below this, layout units are no longer square */

static gboolean announce_zoom (gpointer data) {
  BrresCanvas *self = data;
  self->zoom_notice = 0;
  g_object_notify (data, "zoom");
  return G_SOURCE_REMOVE;
}

void brres_canvas_viewport_changed (BrresCanvas *self) {
  self->is_untouched = self->is_fitted = FALSE;
  if (!self->pinned)
    brres_viewport_clamp (&self->viewport, brres_layout_get_bounds (self->layout));
  /* This can run during layout, when no label may change its text. */
  if (!self->zoom_notice)
    self->zoom_notice = g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce_zoom, self, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_canvas_pan_by (BrresCanvas *self, double dx, double dy) {
  self->viewport.x += dx / self->viewport.zoom;
  self->viewport.y += dy / self->viewport.zoom;
  brres_canvas_viewport_changed (self);
}

void brres_canvas_zoom_at (BrresCanvas *self, double zoom, double x, double y) {
  if (!self->layout || self->pinned)
    return;
  brres_viewport_zoom_at (&self->viewport, zoom, x, y, brres_layout_get_bounds (self->layout));
  brres_canvas_viewport_changed (self);
}

static gboolean is_in_view (const BrresViewport *viewport, BrresRect pixels) {
  return pixels.x >= 0 && pixels.y >= 0 && pixels.x + pixels.width <= viewport->width &&
         pixels.y + pixels.height <= viewport->height;
}

void brres_canvas_reveal (BrresCanvas *self, guint node) {
  if (!self->placed || self->pinned)
    return;
  BrresViewport *viewport = &self->viewport;
  BrresRect rect = brres_layout_get_final_rect (self->layout, node);
  BrresRect pixels = brres_viewport_locate (viewport, self->layout, node);
  if (viewport->zoom < STRETCHED_ZOOM && is_in_view (viewport, pixels))
    return;
  if (viewport->zoom < STRETCHED_ZOOM)
    viewport->zoom = READABLE_ZOOM;
  pixels = brres_viewport_to_pixels (viewport, rect);
  /* After a long jump there is nothing to keep in sight, so show what is all around. */
  if (pixels.y < -viewport->height / 2 || pixels.y > viewport->height * 1.3)
    viewport->y = rect.y + (rect.height - viewport->height / viewport->zoom) / 2;
  if (pixels.x < -viewport->width / 2 || pixels.x > viewport->width * 1.3)
    viewport->x = rect.x + (rect.width - viewport->width / viewport->zoom) / 2;
  brres_viewport_reveal (viewport, rect);

  BrresRect map = brres_minimap_get_rect (self->layout, viewport);
  pixels = brres_viewport_to_pixels (viewport, rect);
  if (map.width > 0 && pixels.x + pixels.width > map.x && pixels.y < map.y + map.height)
    viewport->x += (pixels.x + pixels.width - map.x + BRRES_PAN_STEP) / viewport->zoom;
  brres_canvas_viewport_changed (self);
}

void brres_canvas_place (BrresCanvas *self) {
  self->placed = self->layout && self->viewport.width > 1;
  if (!self->placed)
    return;
  brres_viewport_start (&self->viewport, self->layout);
  brres_canvas_viewport_changed (self);
  const BrresMoment *moment = brres_view_get_moment (self->view);
  if (brres_view_get_cursor (self->view))
    brres_canvas_reveal (self, brres_view_get_cursor (self->view));
  else if (moment)
    brres_canvas_reveal (self, moment->node);
  self->is_untouched = TRUE;
}

/* A bar or a pane that opens must not hide what was in sight. */
static void make_up_for_shrinking (BrresCanvas *self, const BrresViewport *old) {
  const BrresMoment *moment = brres_view_get_moment (self->view);
  guint cursor = brres_view_get_cursor (self->view);
  guint followed = cursor || !moment ? cursor : moment->node;
  BrresRect bounds = brres_layout_get_bounds (self->layout);
  if (!self->pinned && is_in_view (old, brres_viewport_to_pixels (old, bounds)))
    brres_viewport_reveal (&self->viewport, bounds);
  if (followed && is_in_view (old, brres_viewport_locate (old, self->layout, followed)))
    brres_canvas_reveal (self, followed);
}

void brres_canvas_resize (BrresCanvas *self, int width, int height) {
  BrresViewport old = self->viewport;
  self->viewport.width = width;
  self->viewport.height = height;
  if (self->placed && self->is_fitted && !self->pinned)
    brres_canvas_fit (self);
  else if (!self->placed || (self->is_untouched && (old.width != width || old.height != height)))
    brres_canvas_place (self);
  else if (old.width > width || old.height > height)
    make_up_for_shrinking (self, &old);
}

void brres_canvas_zoom_to (BrresCanvas *self, double zoom) {
  double x = self->viewport.width / 2;
  double y = self->viewport.height / 2;
  guint cursor = brres_view_get_cursor (self->view);
  BrresRect node = cursor ? brres_viewport_locate (&self->viewport, self->layout, cursor)
                          : (BrresRect){ -1, -1, 0, 0 };
  if (is_in_view (&self->viewport, node)) {
    x = node.x + node.width / 2;
    y = node.y + node.height / 2;
  }
  brres_canvas_zoom_at (self, zoom, x, y);
}

void brres_canvas_zoom_by (BrresCanvas *self, double factor) {
  brres_canvas_zoom_to (self, self->viewport.zoom * factor);
}

void brres_canvas_fit (BrresCanvas *self) {
  if (!self->layout || self->pinned)
    return;
  brres_viewport_fit (&self->viewport, brres_layout_get_bounds (self->layout));
  brres_canvas_viewport_changed (self);
  self->is_fitted = TRUE;
}

void brres_canvas_set_presenting (BrresCanvas *self, gboolean presenting G_GNUC_UNUSED) {
  brres_canvas_fit (self);
}

gboolean brres_canvas_shows_entry (BrresCanvas *self, guint entry) {
  return is_in_view (&self->viewport, brres_viewport_locate (&self->viewport, self->layout, entry));
}

BrresRect brres_canvas_pin (BrresCanvas *self, gboolean for_new_node) {
  BrresRect bounds = brres_layout_get_bounds (self->layout);
  self->fits_after_pin =
      is_in_view (&self->viewport, brres_viewport_to_pixels (&self->viewport, bounds));
  guint cursor = for_new_node ? 0 : brres_view_get_cursor (self->view);
  if (self->viewport.zoom < READABLE_ZOOM || self->viewport.zoom > 1)
    brres_canvas_zoom_to (self, CLAMP (self->viewport.zoom, READABLE_ZOOM, 1));
  if (cursor)
    brres_canvas_reveal (self, cursor);
  self->pin = brres_viewport_to_pixels (&self->viewport,
                                        brres_layout_get_final_rect (self->layout, cursor));
  if (!cursor) {
    self->pin.x = self->viewport.width * 0.4;
    self->pin.y = self->viewport.height / 2;
  }
  self->pinned = TRUE;
  return self->pin;
}

void brres_canvas_unpin (BrresCanvas *self) {
  self->pinned = FALSE;
  if (self->fits_after_pin)
    brres_canvas_fit (self);
  self->fits_after_pin = FALSE;
}
