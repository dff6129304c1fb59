/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/pointer.h"

#include "view/widgets/theme.h"

#define RING_GAP 5
#define BEAM_OPACITY 0.18
#define BEAM_TOP 50 /* where it leaves the coach, at the height of its text */
#define BEAM_BOTTOM 120
#define MAX_DIVIDER_WIDTH 16

/* A second page may lie between the two, and a beam would seem to come from that. */
static gboolean are_neighbours (GtkWidget *canvas, GtkWidget *bar) {
  int x = 0;
  int y = 0;
  gtk_widget_translate_coordinates (bar, canvas, 0, 0, &x, &y);
  return ABS (x - gtk_widget_get_allocated_width (canvas)) <= MAX_DIVIDER_WIDTH;
}

/* It passes behind the other nodes, so that it cannot seem to end at one of them. */
static void draw_beam (BrresCanvas *canvas, cairo_t *cr, BrresPoint tip) {
  double edge = gtk_widget_get_allocated_width (GTK_WIDGET (canvas));
  double height = gtk_widget_get_allocated_height (GTK_WIDGET (canvas));
  const BrresLayout *picture = brres_canvas_get_picture (canvas);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, edge, height);
  for (guint box = 0; box < picture->n_boxes; box++) {
    BrresRect place = brres_canvas_locate (canvas, box);
    if (brres_rect_right (place) > tip.x && place.x < edge && brres_rect_bottom (place) > 0 &&
        place.y < height)
      cairo_rectangle (cr, place.x, place.y, place.width, place.height);
  }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
  cairo_move_to (cr, edge, BEAM_TOP);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, edge, BEAM_BOTTOM);
  cairo_fill (cr);
  cairo_restore (cr);
}

static gboolean draw (GtkWidget *canvas, cairo_t *cr, BrresCoachBar *bar) {
  const BrresLayout *picture = brres_canvas_get_picture (BRRES_CANVAS (canvas));
  guint entry = brres_coach_bar_get_pointed (bar);
  if (!entry || !picture || !brres_canvas_shows_entry (BRRES_CANVAS (canvas), entry))
    return GDK_EVENT_PROPAGATE;
  BrresRect node = brres_canvas_locate (BRRES_CANVAS (canvas), picture->box_of[entry]);
  BrresRect ring = { node.x - RING_GAP, node.y - RING_GAP, node.width + 2 * RING_GAP,
                     node.height + 2 * RING_GAP };
  BrresColour colour = brres_theme_get_palette (canvas).accent;
  cairo_save (cr);
  brres_theme_set_source (cr, colour, BEAM_OPACITY);
  if (!picture->column &&
      are_neighbours (canvas, GTK_WIDGET (bar))) /* a column has text in the way */
    draw_beam (BRRES_CANVAS (canvas), cr,
               (BrresPoint){ brres_rect_right (ring), brres_rect_centre (ring).y });
  cairo_rectangle (cr, ring.x, ring.y, ring.width, ring.height);
  cairo_set_line_width (cr, RING_GAP);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  brres_theme_set_source (cr, colour, 3 * BEAM_OPACITY);
  cairo_stroke (cr);
  cairo_restore (cr);
  return GDK_EVENT_PROPAGATE;
}

void brres_pointer_install (BrresCoachBar *bar, BrresCanvas *canvas) {
  g_signal_connect_object (canvas, "draw", G_CALLBACK (draw), bar, G_CONNECT_AFTER);
  g_signal_connect_object (bar, "pointed", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
}
