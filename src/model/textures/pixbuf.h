/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads images other than PNG with gdk-pixbuf. That library and the dozen that it needs take longer
 * to load than most commands take to run, so it is loaded on first use. Private to this folder. */

#pragma once

#include "format/image/image.h"

/* From the header alone; FALSE if the file is no image that it knows. */
gboolean brres_pixbuf_measure (const char *path, guint *width, guint *height);

/* The caller owns these images. Only the first is turned as its EXIF data says. */
BrresImage *brres_pixbuf_read (const char *path, GError **error);
BrresImage *brres_pixbuf_decode (GBytes *bytes, GError **error);
