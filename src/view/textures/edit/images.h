/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gets images from files of any format and from the clipboard. One that is not a PNG file is kept
 * as one among the user's data, so that a saved script can bring it in again. */

#pragma once

#include "model/edit/textures/edit.h"

#include <gtk/gtk.h>

/* By its content or, for one that is damaged, its name. */
gboolean brres_file_is_image (const char *path);

/* Any thread may call these. */
BrresImageFile *brres_image_file_open_any (const char *path, GError **error);
BrresImageFile *brres_image_file_from_pixbuf (GdkPixbuf *pixbuf, const char *name, GError **error);

/* The file's name without its extension, as text. */
char *brres_image_suggest_name (const char *path);
