/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/pointer.h"

#include "view/widgets/theme.h"

#define RING_WIDTH 4 /* on the border of the node, as its tags lie just outside */
#define RING_OPACITY 0.7

static gboolean draw (GtkWidget *canvas, cairo_t *cr, BrresCoachBar *bar) {
  const BrresLayout *picture = brres_canvas_get_picture (BRRES_CANVAS (canvas));
  guint entry = brres_coach_bar_get_pointed (bar);
  if (!entry || !picture || !brres_canvas_shows_entry (BRRES_CANVAS (canvas), entry))
    return GDK_EVENT_PROPAGATE;
  BrresRect node = brres_canvas_locate (BRRES_CANVAS (canvas), picture->box_of[entry]);
  BrresColour colour = brres_theme_get_palette (canvas).accent;
  cairo_save (cr);
  cairo_rectangle (cr, node.x + 1, node.y + 1, node.width - 2, node.height - 2);
  cairo_set_line_width (cr, RING_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  brres_theme_set_source (cr, colour, RING_OPACITY);
  cairo_stroke (cr);
  cairo_restore (cr);
  return GDK_EVENT_PROPAGATE;
}

void brres_pointer_install (BrresCoachBar *bar, BrresCanvas *canvas) {
  g_signal_connect_object (canvas, "draw", G_CALLBACK (draw), bar, G_CONNECT_AFTER);
  g_signal_connect_object (bar, "pointed", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
}
