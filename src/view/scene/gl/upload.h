/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A preview's vertices and images on the graphics card. They go there a piece at a time, so that a
 * large model does not hold up the window. */

#pragma once

#include "model/preview/preview.h"

#include <epoxy/gl.h>

typedef struct BrresUpload BrresUpload;

/* Binds its two buffers, so that the current vertex array can describe them. The caller owns it. */
BrresUpload *brres_upload_new (void);
void brres_upload_free (BrresUpload *upload);

/* Sends one piece that is missing, and more until the monotonic time `deadline`. Returns whether
 * all is there. What `preview` shares with the one before is not sent again. */
gboolean brres_upload_advance (BrresUpload *upload, const BrresPreview *preview, gint64 deadline);

GLuint brres_upload_get_texture (const BrresUpload *upload, const BrresImage *image);
