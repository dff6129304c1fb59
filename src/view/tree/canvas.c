/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tree/canvas-private.h"

#include "view/state/marks.h"
#include "view/widgets/theme.h"

#include <math.h>

#define GLIDE_SECONDS 0.3

G_DEFINE_FINAL_TYPE (BrresCanvas, brres_canvas, GTK_TYPE_DRAWING_AREA)

static gboolean on_glide_tick (GtkWidget *widget, GdkFrameClock *clock,
                               gpointer data G_GNUC_UNUSED) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  self->glide_start = self->glide_start ? self->glide_start : now;
  double time = MIN ((double) (now - self->glide_start) / G_USEC_PER_SEC / GLIDE_SECONDS, 1);
  brres_layout_glide (self->layout, 1 - pow (1 - time, 3));
  gtk_widget_queue_draw (widget);
  self->glide_tick = time < 1 ? self->glide_tick : 0;
  return time < 1;
}

static void stop_glide (BrresCanvas *self) {
  if (!self->glide_tick)
    return;
  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->glide_tick);
  self->glide_tick = 0;
}

/* Pans so that one node keeps its pixels, and lets the others glide to their new places. */
static void re_form (BrresCanvas *self, const BrresLayout *previous, const int *former) {
  BrresViewport old = self->viewport;
  guint cursor = brres_view_get_cursor (self->view);
  guint anchor = self->pinned || former[cursor] >= 0 ? cursor : 0;
  BrresRect pixels =
      self->pinned && anchor
          ? self->pin
          : brres_viewport_to_pixels (&old, brres_layout_get_final_rect (previous, former[anchor]));
  BrresRect rect = brres_layout_get_final_rect (self->layout, anchor);
  self->viewport.x = rect.x - pixels.x / old.zoom;
  self->viewport.y = rect.y - pixels.y / old.zoom;
  brres_canvas_viewport_changed (self);

  gboolean animates;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  if (!animates || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  brres_layout_start_glide (self->layout, previous, former, self->viewport.x - old.x,
                            self->viewport.y - old.y);
  brres_layout_glide (self->layout, 0);
  self->glide_start = 0;
  self->glide_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_glide_tick, NULL, NULL);
}

static void rebuild_for_comparing (BrresCanvas *self) {
  g_clear_pointer (&self->rebuilt, brres_group_unref);
  if (self->comparing && self->group)
    self->rebuilt = brres_rebuild_for_comparison (self->group);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void lay_out (BrresCanvas *self, const int *former) {
  const BrresGroup *group = brres_view_get_group (self->view);
  g_autoptr (BrresGroup) previous_group G_GNUC_UNUSED = self->group;
  g_autoptr (BrresLayout) previous = self->layout;
  stop_glide (self);
  self->group = group ? brres_group_ref (group) : NULL;
  self->layout = group ? brres_layout_new (group->nodes, group->n_nodes, self->kind) : NULL;
  self->hover = (BrresHit){ -1, -1 };
  rebuild_for_comparing (self);
  if (former && previous && self->layout && self->placed)
    re_form (self, previous, former);
  else
    brres_canvas_place (self);
}

static void on_view_changed (BrresCanvas *self, guint changes) {
  if (changes & BRRES_VIEW_TREE)
    lay_out (self, brres_view_get_former (self->view));
  const BrresMoment *moment = brres_view_get_moment (self->view);
  if (changes & BRRES_VIEW_STEP && moment)
    brres_canvas_reveal (self, moment->node);
  else if (changes & BRRES_VIEW_SELECTION && brres_view_get_cursor (self->view) &&
           self->drag == BRRES_DRAG_NONE)
    brres_canvas_reveal (self, brres_view_get_cursor (self->view));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean brres_canvas_draw (GtkWidget *widget, cairo_t *cr) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  const BrresMoment *moment = brres_view_get_moment (self->view);
  guint cursor = brres_view_get_cursor (self->view);
  BrresScene scene = { .layout = self->layout,
                       .marks = brres_view_get_marks (self->view),
                       .trace = moment ? moment->trace : NULL,
                       .cursor = cursor ? (int) cursor : -1,
                       .hover = self->hover,
                       .rebuilt = self->rebuilt ? self->rebuilt->nodes : NULL };
  brres_paint_tree (self->painter, cr, &scene, &self->viewport);
  brres_paint_minimap (self->painter, cr, &scene, &self->viewport);
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0, self->viewport.width,
                      self->viewport.height);
  return GDK_EVENT_PROPAGATE;
}

static void brres_canvas_style_updated (GtkWidget *widget) {
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->style_updated (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  brres_painter_set_palette (BRRES_CANVAS (widget)->painter, &palette);
  gtk_widget_queue_draw (widget);
}

static void brres_canvas_size_allocate (GtkWidget *widget, GtkAllocation *allocation) {
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->size_allocate (widget, allocation);
  brres_canvas_resize (BRRES_CANVAS (widget), allocation->width, allocation->height);
}

static void brres_canvas_get_property (GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                       GParamSpec *spec G_GNUC_UNUSED) {
  g_value_set_double (value, BRRES_CANVAS (object)->viewport.zoom);
}

static void brres_canvas_finalize (GObject *object) {
  BrresCanvas *self = BRRES_CANVAS (object);
  g_clear_handle_id (&self->zoom_notice, g_source_remove);
  g_clear_pointer (&self->layout, brres_layout_free);
  g_clear_pointer (&self->group, brres_group_unref);
  g_clear_pointer (&self->rebuilt, brres_group_unref);
  brres_painter_free (self->painter);
  g_clear_object (&self->pinch);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_canvas_parent_class)->finalize (object);
}

static void brres_canvas_class_init (BrresCanvasClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  object_class->finalize = brres_canvas_finalize;
  object_class->get_property = brres_canvas_get_property;
  widget_class->draw = brres_canvas_draw;
  widget_class->style_updated = brres_canvas_style_updated;
  widget_class->size_allocate = brres_canvas_size_allocate;
  brres_canvas_class_take_input (widget_class);
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_double ("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void brres_canvas_init (BrresCanvas *self) {
  self->painter = brres_painter_new ();
  self->viewport.zoom = 1;
  brres_canvas_take_input (self);
}

void brres_canvas_set_view (BrresCanvas *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

void brres_canvas_set_layout (BrresCanvas *self, BrresLayoutKind kind) {
  if (kind == self->kind)
    return;
  self->kind = kind;
  lay_out (self, NULL);
}

BrresLayoutKind brres_canvas_get_layout (BrresCanvas *self) {
  return self->kind;
}

void brres_canvas_set_comparing (BrresCanvas *self, gboolean comparing) {
  self->comparing = comparing;
  rebuild_for_comparing (self);
}
