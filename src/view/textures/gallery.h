/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The textures of the shown group, or those that a model refers to, as thumbnails. It shares the
 * tree's selection, and takes images that are dropped on it. */

#pragma once

#include "view/window.h"

#define BRRES_TYPE_GALLERY (brres_gallery_get_type ())
G_DECLARE_FINAL_TYPE (BrresGallery, brres_gallery, BRRES, GALLERY, GtkScrolledWindow)

BrresGallery *brres_gallery_new (BrresWindow *window);
void brres_gallery_focus (BrresGallery *self);
/* In the pixels of the gallery. FALSE if no texture has the cursor. */
gboolean brres_gallery_locate_cursor (GtkWidget *gallery, GdkRectangle *place);
