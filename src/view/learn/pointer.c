/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/pointer.h"

#include "view/widgets/theme.h"

#define RING_WIDTH 4 /* on the border of the node, as its tags lie just outside */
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

/* A beam that touched another node would seem to point at that. */
static gboolean is_way_clear (BrresCanvas *canvas, BrresPoint tip) {
  double edge = gtk_widget_get_allocated_width (GTK_WIDGET (canvas));
  const BrresLayout *picture = brres_canvas_get_picture (canvas);
  for (guint box = 0; box < picture->n_boxes; box++) {
    BrresRect place = brres_canvas_locate (canvas, box);
    if (brres_rect_right (place) <= tip.x || place.x >= edge)
      continue;
    double from = (MAX (place.x, tip.x) - tip.x) / (edge - tip.x);
    double to = (MIN (brres_rect_right (place), edge) - tip.x) / (edge - tip.x);
    double top = tip.y + MIN (from * (BEAM_TOP - tip.y), to * (BEAM_TOP - tip.y));
    double bottom = tip.y + MAX (from * (BEAM_BOTTOM - tip.y), to * (BEAM_BOTTOM - tip.y));
    if (top < brres_rect_bottom (place) && bottom > place.y)
      return FALSE;
  }
  return TRUE;
}

static void draw_beam (GtkWidget *canvas, cairo_t *cr, BrresPoint tip) {
  double edge = gtk_widget_get_allocated_width (canvas);
  cairo_move_to (cr, edge, BEAM_TOP);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, edge, BEAM_BOTTOM);
  cairo_fill (cr);
}

static gboolean draw (GtkWidget *canvas, cairo_t *cr, BrresCoachBar *bar) {
  const BrresLayout *picture = brres_canvas_get_picture (BRRES_CANVAS (canvas));
  guint entry = brres_coach_bar_get_pointed (bar);
  if (!entry || !picture || !brres_canvas_shows_entry (BRRES_CANVAS (canvas), entry))
    return GDK_EVENT_PROPAGATE;
  BrresRect node = brres_canvas_locate (BRRES_CANVAS (canvas), picture->box_of[entry]);
  BrresPoint tip = { brres_rect_right (node), brres_rect_centre (node).y };
  BrresColour colour = brres_theme_get_palette (canvas).accent;
  cairo_save (cr);
  brres_theme_set_source (cr, colour, BEAM_OPACITY);
  /* A column has text in the way. */
  if (!picture->column && are_neighbours (canvas, GTK_WIDGET (bar)) &&
      is_way_clear (BRRES_CANVAS (canvas), tip))
    draw_beam (canvas, cr, tip);
  cairo_rectangle (cr, node.x + 1, node.y + 1, node.width - 2, node.height - 2);
  cairo_set_line_width (cr, RING_WIDTH);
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
