/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The vertices, textures and programs of previews on the graphics card. They go there a piece at a
 * time, so that a large model does not hold up the window, and what previews share goes once. */

#pragma once

#include "view/scene/gl/program.h"

typedef struct BrresUploads BrresUploads;

BrresUploads *brres_uploads_new (void);
void brres_uploads_free (BrresUploads *uploads);

/* Asks for a preview, which it references, and sends what is missing until the monotonic time
 * `deadline`, but at least one piece between sweeps. Returns whether all of it is there. */
gboolean brres_uploads_advance (BrresUploads *uploads, const BrresPreview *preview,
                                gint64 deadline);
/* Drops all that has not been asked for since the last sweep. */
void brres_uploads_sweep (BrresUploads *uploads);

/* These three are for previews that are all there. */

void brres_uploads_bind_vertices (BrresUploads *uploads, const BrresPose *pose);
/* A NULL texture is white. */
void brres_uploads_bind_texture (BrresUploads *uploads, const BrresMipmaps *texture);
/* The program, which may not be compiled yet, for a draw whose appearance has a material. */
BrresProgram *brres_uploads_get_program (BrresUploads *uploads, const BrresPose *pose, guint draw);
