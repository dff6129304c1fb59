/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A minimap from above, in the frame that its corners make. The frame's sides can be dragged, and
 * then it emits "dragged". */

#pragma once

#include "model/games/minimap.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_MINIMAP_AREA (brres_minimap_area_get_type ())
G_DECLARE_FINAL_TYPE (BrresMinimapArea, brres_minimap_area, BRRES, MINIMAP_AREA, GtkDrawingArea)

/* An alpha mask of the triangles (BrresFlatTriangle) that spans `bounds`. Any thread may make one,
 * and the caller owns it. */
cairo_surface_t *brres_minimap_mask_new (const GArray *triangles, const BrresCorners *bounds);

/* Call it once. It references `mask`, and draws `present` dashed unless that is NULL. */
void brres_minimap_area_set_map (BrresMinimapArea *self, cairo_surface_t *mask,
                                 const BrresCorners *bounds, const BrresCorners *present);

BrresCorners brres_minimap_area_get_corners (BrresMinimapArea *self);
void brres_minimap_area_set_corners (BrresMinimapArea *self, const BrresCorners *corners);
