/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/overview/coverage.h"

#include <math.h>
#include <string.h>

enum {
  ALIGNMENT = 4, /* cairo wants each row to start on a multiple of this */
};

void brres_coverage_clear (BrresCoverage *coverage) {
  g_free (coverage->data);
  *coverage = (BrresCoverage){ 0 };
}

static guint8 *get_row (const BrresCoverage *coverage, int y) {
  return coverage->data + (gsize) y * coverage->stride;
}

static int count_pixels (double length, double scale) {
  return MAX (1, (int) ceil (length * scale));
}

void brres_coverage_reset (BrresCoverage *coverage, double width, double height, double scale) {
  BrresPixels used = coverage->used;
  for (int y = used.top; y < used.bottom; y++)
    memset (get_row (coverage, y) + used.left, 0, used.right - used.left);

  coverage->scale = scale;
  coverage->width = count_pixels (width, scale);
  coverage->height = count_pixels (height, scale);
  coverage->stride = cairo_format_stride_for_width (CAIRO_FORMAT_A8, coverage->width);
  coverage->used = (BrresPixels){ coverage->width, coverage->height, 0, 0 };
  gsize size = (gsize) coverage->height * coverage->stride;
  if (size > coverage->room) {
    g_free (coverage->data);
    coverage->room = MAX (size, 2 * coverage->room);
    coverage->data = g_malloc0 (coverage->room);
  }
}

/* The device pixels under `rect`. False if there are none. */
static inline bool locate (const BrresCoverage *coverage, BrresRect rect, BrresPixels *pixels) {
  double left = rect.x * coverage->scale;
  double top = rect.y * coverage->scale;
  double right = brres_rect_right (rect) * coverage->scale;
  double bottom = brres_rect_bottom (rect) * coverage->scale;
  if (right < 0 || bottom < 0 || left >= coverage->width || top >= coverage->height)
    return false;

  pixels->left = (int) MAX (left, 0);
  pixels->top = (int) MAX (top, 0);
  pixels->right = MAX ((int) MIN (right, coverage->width), pixels->left + 1);
  pixels->bottom = MAX ((int) MIN (bottom, coverage->height), pixels->top + 1);
  return true;
}

/* The same, and they now count as used. */
static inline bool claim (BrresCoverage *coverage, BrresRect rect, BrresPixels *pixels) {
  if (!locate (coverage, rect, pixels))
    return false;
  BrresPixels *used = &coverage->used;
  *used = (BrresPixels){ MIN (used->left, pixels->left), MIN (used->top, pixels->top),
                         MAX (used->right, pixels->right), MAX (used->bottom, pixels->bottom) };
  return true;
}

void brres_coverage_fill (BrresCoverage *coverage, BrresRect rect, guint8 level) {
  BrresPixels pixels;
  if (!claim (coverage, rect, &pixels))
    return;
  gsize width = pixels.right - pixels.left;
  gsize stride = coverage->stride;
  guint8 *row = get_row (coverage, pixels.top) + pixels.left;
  for (int y = pixels.top; y < pixels.bottom; y++, row += stride)
    if (width == 1)
      *row = level;
    else
      memset (row, level, width);
}

void brres_coverage_frame (BrresCoverage *coverage, BrresRect rect, guint8 level) {
  brres_coverage_fill (coverage, rect, level);
  brres_coverage_fill (coverage, brres_rect_grow (rect, -1, -1), level / 4);
}

void brres_coverage_build_up (BrresCoverage *coverage, BrresRect rect, guint8 level, guint8 step) {
  BrresPixels pixels;
  if (!claim (coverage, rect, &pixels))
    return;
  gsize stride = coverage->stride;
  guint8 *row = get_row (coverage, pixels.top);
  for (int y = pixels.top; y < pixels.bottom; y++, row += stride)
    for (int x = pixels.left; x < pixels.right; x++)
      row[x] = (guint8) MIN (MAX (row[x], level) + step, G_MAXUINT8);
}

void brres_coverage_paint (const BrresCoverage *coverage, cairo_t *cr, BrresPoint corner,
                           BrresRect view, const BrresColour *colour) {
  BrresPixels used = coverage->used, shown;
  if (!locate (coverage,
               (BrresRect){ view.x - corner.x, view.y - corner.y, view.width + 1, view.height + 1 },
               &shown))
    return;
  used = (BrresPixels){ MAX (used.left, shown.left), MAX (used.top, shown.top),
                        MIN (used.right, shown.right), MIN (used.bottom, shown.bottom) };
  if (used.left >= used.right || used.top >= used.bottom)
    return;
  used.left -= used.left % ALIGNMENT;
  cairo_surface_t *mask = cairo_image_surface_create_for_data (
      get_row (coverage, used.top) + used.left, CAIRO_FORMAT_A8, used.right - used.left,
      used.bottom - used.top, coverage->stride);
  cairo_surface_set_device_scale (mask, coverage->scale, coverage->scale);
  brres_set_colour (cr, colour);
  cairo_mask_surface (cr, mask, corner.x + used.left / coverage->scale,
                      corner.y + used.top / coverage->scale);
  cairo_surface_finish (mask); /* makes a vector surface take its own copy */
  cairo_surface_destroy (mask);
}
