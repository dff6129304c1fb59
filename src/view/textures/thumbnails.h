/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small pictures of textures, made off the main loop when they are first wanted. */

#pragma once

#include "model/textures/items.h"

#include <gtk/gtk.h>

#define BRRES_THUMBNAIL_SIDE 72

typedef struct BrresThumbnails BrresThumbnails;

/* The caller owns the result. `widget` is drawn again whenever a thumbnail is ready. */
BrresThumbnails *brres_thumbnails_new (GtkWidget *widget);
/* Also drops the work that is waiting. */
void brres_thumbnails_free (BrresThumbnails *self);

void brres_thumbnails_request (BrresThumbnails *self, BrresTextureWithPalette items);
/* NULL until it is ready, and for a damaged texture. It lasts until the next request. */
cairo_surface_t *brres_thumbnails_get (BrresThumbnails *self, BrresTextureWithPalette items);
