/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws poses with OpenGL. Every call needs the context that it was made in to be current. */

#pragma once

#include "draw/paint/paint.h"
#include "model/preview/lens.h"
#include "model/preview/pose.h"

typedef struct BrresRenderer BrresRenderer;

/* NULL on failure. */
BrresRenderer *brres_renderer_new (GError **error);
void brres_renderer_free (BrresRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresRenderer, brres_renderer_free)

typedef struct {
  const BrresPose *pose;
  const BrresHighlight *highlight; /* what gets an outline; or NULL */
} BrresRenderedModel;

/* What to draw, and how. The pointers are borrowed for the call. */
typedef struct {
  const BrresRenderedModel *models; /* the opaque objects of all come before the translucent */
  guint n_models;
  BrresLens lens;
  BrresPalette palette;
  gboolean is_plain;    /* solid grey from both sides, whatever the materials say */
  gboolean is_unmarked; /* no pattern shows what is unbound; a missing texture is white */
} BrresRendering;

/* Fills the viewport, and drops what it holds of any other models. It stops sending models to the
 * graphics card and compiling their shaders at the monotonic time `deadline`, leaves out or draws
 * plain what is not ready, and gives FALSE; the next call goes on with that. With G_MAXINT64
 * it finishes. */
gboolean brres_renderer_draw (BrresRenderer *renderer, const BrresRendering *rendering,
                              gint64 deadline);

/* A sentence on the materials that the driver could not draw in the last call, or NULL. */
const char *brres_renderer_get_warning (const BrresRenderer *renderer);

/* Whether a rendering has objects, and yet its picture shows only the background. The second looks
 * at what was just drawn. */
gboolean brres_picture_is_blank (const BrresImage *image, const BrresRendering *rendering);
gboolean brres_rendering_is_blank (const BrresRendering *rendering);
