/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the scroll events of mouse wheels and of touchpads in one unit. */

#pragma once

#include <gtk/gtk.h>

/* In notches. */
typedef struct {
  double right, down;
} BrresWheel;

static inline BrresWheel brres_wheel_of (const GdkEventScroll *event) {
  if (event->direction == GDK_SCROLL_SMOOTH)
    return (BrresWheel){ event->delta_x, event->delta_y };
  return (
      BrresWheel){ (event->direction == GDK_SCROLL_RIGHT) - (event->direction == GDK_SCROLL_LEFT),
                   (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP) };
}
