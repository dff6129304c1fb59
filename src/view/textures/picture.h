/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an image, which can be zoomed and moved. It emits "moved" when that happens. */

#pragma once

#include "model/textures/items.h"
#include "view/textures/surface.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_PICTURE (brres_picture_get_type ())
G_DECLARE_FINAL_TYPE (BrresPicture, brres_picture, BRRES, PICTURE, GtkDrawingArea)

/* NULL for none. The zoom stays. */
void brres_picture_set_image (BrresPicture *self, const BrresImage *image, BrresChannels channels);
/* Shows a texture as it is; nothing if there is none or it is damaged. */
void brres_picture_set_texture (BrresPicture *self, BrresTextureWithPalette items);

double brres_picture_get_zoom (BrresPicture *self);
void brres_picture_zoom_in (BrresPicture *self);
void brres_picture_zoom_out (BrresPicture *self);
void brres_picture_fit (BrresPicture *self);
/* Looks at the same part of its image as `leader` does. */
void brres_picture_follow (BrresPicture *self, BrresPicture *leader);
