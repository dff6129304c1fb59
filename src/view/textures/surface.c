/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/surface.h"

#include <math.h>

enum {
  CHECKER_SIDE = 6,
};

static guint32 as_argb (BrresRgba c, BrresChannels channels) {
  const guint8 levels[] = { c.r, c.g, c.b, c.a };
  if (channels >= BRRES_CHANNELS_RED)
    return 0xFF000000 | levels[channels - BRRES_CHANNELS_RED] * 0x010101U;
  guint32 a = channels == BRRES_CHANNELS_ALL ? c.a : 0xFF;
  return a << 24 | c.r * a / 0xFF << 16 | c.g * a / 0xFF << 8 | c.b * a / 0xFF;
}

cairo_surface_t *brres_surface_new (const BrresImage *image, BrresChannels channels) {
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) image->width, (int) image->height);
  guint8 *row = cairo_image_surface_get_data (surface);
  for (guint y = 0; row && y < image->height; y++, row += cairo_image_surface_get_stride (surface))
    for (guint x = 0; x < image->width; x++)
      ((guint32 *) row)[x] = as_argb (image->pixels[y * image->width + x], channels);
  cairo_surface_mark_dirty (surface);
  return surface;
}

double brres_surface_fit (cairo_surface_t *surface, int width, int height) {
  double zoom = MIN ((double) width / cairo_image_surface_get_width (surface),
                     (double) height / cairo_image_surface_get_height (surface));
  return zoom > 1 ? floor (zoom) : zoom;
}

/* Two veils of grey, so that the theme's background shows through. */
static void set_checkerboard (cairo_t *cr) {
  g_autoptr (cairo_surface_t) tile =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * CHECKER_SIDE, 2 * CHECKER_SIDE);
  cairo_t *pen = cairo_create (tile);
  cairo_set_source_rgba (pen, 0.5, 0.5, 0.5, 0.35);
  cairo_paint (pen);
  cairo_rectangle (pen, 0, 0, CHECKER_SIDE, CHECKER_SIDE);
  cairo_rectangle (pen, CHECKER_SIDE, CHECKER_SIDE, CHECKER_SIDE, CHECKER_SIDE);
  cairo_fill (pen);
  cairo_destroy (pen);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
}

void brres_surface_paint (cairo_t *cr, cairo_surface_t *surface, double x, double y, double zoom) {
  double width = MAX (1, round (zoom * cairo_image_surface_get_width (surface)));
  double height = MAX (1, round (zoom * cairo_image_surface_get_height (surface)));
  cairo_save (cr);
  cairo_translate (cr, round (x - width / 2), round (y - height / 2));
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  set_checkerboard (cr);
  cairo_paint (cr);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            zoom < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}
