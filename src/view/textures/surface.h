/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Images as cairo paints them. Any thread may call these. The caller owns a new surface. */

#pragma once

#include "model/textures/image-file.h"

#include <cairo.h>

typedef enum {
  BRRES_CHANNELS_ALL,
  BRRES_CHANNELS_COLOUR,
  BRRES_CHANNELS_RED,
  BRRES_CHANNELS_GREEN,
  BRRES_CHANNELS_BLUE,
  BRRES_CHANNELS_ALPHA,
} BrresChannels;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* A single channel shows as grey. */
cairo_surface_t *brres_surface_new (const BrresImage *image, BrresChannels channels);

/* The zoom at which a surface fills a box: a whole number if it is enlarged. */
double brres_surface_fit (cairo_surface_t *surface, int width, int height);

/* Paints it over a checkerboard, with its middle at (x, y) and sharp pixels. */
void brres_surface_paint (cairo_t *cr, cairo_surface_t *surface, double x, double y, double zoom);
