/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the canvas's layout anew, and lets the boxes glide there. */

#include "view/tree/canvas-private.h"

#include "draw/viewport/fit.h"
#include "view/state/marks.h"

#include <math.h>

#define GLIDE_SECONDS 0.25
#define MAX_PRESENTED_ZOOM 1.75

static gboolean on_glide_tick (GtkWidget *widget, GdkFrameClock *clock,
                               gpointer data G_GNUC_UNUSED) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  if (!self->glide_start)
    self->glide_start = now;
  double time = MIN ((double) (now - self->glide_start) / G_USEC_PER_SEC / GLIDE_SECONDS, 1);
  brres_layout_glide (self->layout, 1 - pow (1 - time, 3));
  gtk_widget_queue_draw (widget);
  if (time < 1)
    return G_SOURCE_CONTINUE;
  self->glide_tick = 0;
  return G_SOURCE_REMOVE;
}

static void stop_glide (BrresCanvas *self) {
  if (self->glide_tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->glide_tick);
  self->glide_tick = 0;
}

/* Each box starts at the pixels that its entry had. */
static void start_glide (BrresCanvas *self, const BrresLayout *previous, const BrresViewport *old,
                         const int *former) {
  gboolean animates;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  /* The rows of a column stay where they are from step to step. */
  if (!animates || !gtk_widget_get_mapped (GTK_WIDGET (self)) || self->layout->column)
    return;
  double scale = old->scale / self->viewport.scale;
  BrresPoint shift = { self->viewport.x - old->x * scale, self->viewport.y - old->y * scale };
  if (!brres_layout_start_glide (self->layout, previous, former, scale, shift))
    return;
  self->glide_start = 0;
  self->glide_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_glide_tick, NULL, NULL);
}

void brres_canvas_drop_layout (BrresCanvas *self) {
  stop_glide (self);
  g_clear_pointer (&self->layout, brres_layout_free);
  self->hover = BRRES_NO_HIT;
}

static BrresTracing get_tracing (BrresCanvas *self) {
  return brres_moment_get_tracing (brres_view_get_moment (self->view),
                                   brres_view_get_story_kind (self->view));
}

static BrresFit describe_room (BrresCanvas *self) {
  BrresRect room = brres_viewport_get_room (&self->viewport);
  return (BrresFit){ .kind = self->kind,
                     .rebuilt = self->rebuilt ? self->rebuilt->nodes : NULL,
                     .marks = brres_view_get_marks (self->view),
                     .width = room.width,
                     .height = room.height,
                     .max_zoom = self->is_presenting ? MAX_PRESENTED_ZOOM : BRRES_CARD_ZOOM };
}

static void make_column (BrresCanvas *self) {
  BrresFit fit = describe_room (self);
  self->layout = brres_fit_column (self->folds, get_tracing (self), &fit, &self->viewport.scale);
  brres_viewport_start (&self->viewport, self->layout);
  BrresRect last = self->layout->boxes[self->layout->n_boxes - 1].rect;
  last.width = last.height; /* its start will do */
  if (!brres_viewport_shows (&self->viewport, last))
    brres_viewport_reveal (&self->viewport, last);
}

static void make_tree (BrresCanvas *self) {
  BrresStyle style = { self->kind, brres_zoom_get_form (self->zoom),
                       self->rebuilt ? self->rebuilt->nodes : NULL };
  self->layout = brres_layout_new (self->folds, style);
  self->viewport.scale = brres_zoom_get_scale (self->zoom);
}

/* The whole path of a trace is unfolded at once, so that stepping moves nothing. In a question that
 * would give the answer away. */
static guint find_end_of_path (const BrresTrace *trace) {
  if (!trace || trace->lookup.n_steps == 0)
    return 0;
  return trace->hides_turn ? brres_trace_get_last_tested (trace)
                           : trace->steps[trace->lookup.n_steps - 1].node;
}

static void make_fitted_tree (BrresCanvas *self) {
  BrresFit fit = describe_room (self);
  fit.needed[0] = self->followed;
  fit.needed[1] = find_end_of_path (get_tracing (self).trace);
  if (self->zoom < BRRES_TIGHT_ZOOM) /* the user has zoomed out of the smallest form */
    fit.max_zoom = BRRES_TIGHT_ZOOM;
  self->zoom = brres_fit_tree (self->folds, &fit);
  make_tree (self);
  brres_viewport_start (&self->viewport, self->layout);
  if (!brres_viewport_shows (&self->viewport, self->layout->bounds))
    brres_canvas_pan_to (self, self->followed);
}

BrresAnchor brres_canvas_get_anchor (BrresCanvas *self, guint entry) {
  if (!self->layout)
    return (BrresAnchor){ 0 };
  if (self->layout->box_of[entry] < 0)
    entry = 0;
  BrresRect box = brres_canvas_locate (self, self->layout->box_of[entry]);
  return (BrresAnchor){ entry, { box.x, box.y } };
}

void brres_canvas_lay_out (BrresCanvas *self, BrresAnchor anchor, const int *former) {
  g_autoptr (BrresLayout) previous = g_steal_pointer (&self->layout);
  BrresViewport old = self->viewport;
  brres_canvas_drop_layout (self);
  /* Before its first size, the canvas has no room to fit anything to. */
  if (self->folds && self->viewport.width > 1) {
    if (get_tracing (self).trace && !self->whole_tree) {
      make_column (self);
    } else if (self->is_fitted && !self->is_pinned) {
      make_fitted_tree (self);
    } else {
      make_tree (self);
      BrresRect box = self->layout->boxes[self->layout->box_of[anchor.entry]].rect;
      brres_viewport_put (&self->viewport, (BrresPoint){ box.x, box.y }, anchor.pixel);
    }
    brres_canvas_viewport_changed (self);
    if (previous)
      start_glide (self, previous, &old, former);
  }
  brres_canvas_update_actions (self);
  g_signal_emit_by_name (self, "laid-out");
}

void brres_canvas_lay_out_again (BrresCanvas *self) {
  brres_canvas_lay_out (self, brres_canvas_get_anchor (self, self->followed), NULL);
}

void brres_canvas_follow (BrresCanvas *self, guint entry) {
  self->followed = entry;
  if (!self->layout || self->is_pinned)
    return;
  if (!brres_layout_draws (self->layout, entry)) {
    BrresAnchor anchor = brres_canvas_get_anchor (self, entry);
    if (self->layout->column)
      brres_canvas_suggest_whole_tree (self, TRUE);
    else /* the chip that it is in keeps its place */
      anchor.entry = self->layout->boxes[self->layout->box_of[entry]].node;
    brres_folds_reveal (self->folds, entry);
    brres_canvas_lay_out (self, anchor, NULL);
  }
  brres_canvas_pan_to (self, entry);
}
