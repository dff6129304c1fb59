/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/pointer.h"

/* The node changes with each step of a story too, so the coach is asked before every frame. */
static gboolean aim (BrresCanvas *canvas, cairo_t *cr G_GNUC_UNUSED, BrresCoachBar *bar) {
  brres_canvas_set_ringed (canvas, brres_coach_bar_get_pointed (bar));
  return GDK_EVENT_PROPAGATE;
}

void brres_pointer_install (BrresCoachBar *bar, BrresCanvas *canvas) {
  g_signal_connect_object (canvas, "draw", G_CALLBACK (aim), bar, 0);
  g_signal_connect_object (bar, "pointed", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
}
