/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A generated model called Sheet, which shows twelve materials side by side before a backdrop.
 *
 * Swatch N is a tilted dome that cuts through the backdrop, with the material, the object and the
 * bone "SwatchN". Its vertices have normals, tangents, two colours and eight sets of UVs. */

#pragma once

#include "format/brres/mdl0/edit/edit.h"
#include "sample/builder.h"

enum {
  SHEET_COLUMNS = 4,
  SHEET_ROWS = 3,
  N_SWATCHES = SHEET_COLUMNS * SHEET_ROWS,
};

/* From there it fills a picture of 4 by 3 that is 45 degrees high. The target is the origin. */
#define SHEET_EYE 3.625, 0, 6.279

/* It starts with one layer of Hues, one stage that passes that on, the vertices' colours in its
 * channel, blending by alpha, and a depth test that always passes. */
typedef struct {
  guint number;
  BrresMaterialData material;
  BrresShaderData shader;
  gboolean is_jointed; /* half of its vertices follow another bone */
  gboolean is_hidden;
  gboolean precedes_backdrop;
  guint colours; /* a bit for each of the two that its vertices have; both at first */
  gboolean has_normals;
} Swatch;

typedef void (*SwatchFunc) (Swatch *swatch);

/* Its textures are Hues (opaque), Fade and Ripples (with alpha), Levels (each mipmap has its own
 * colour), Odd (24 by 20) and Dyed (paletted). `others` is a list of further subfiles, or NULL. The
 * bytes last until the test ends. */
GBytes *build_sheet (SwatchFunc change, const SampleFile *others);

/* The layer comes with a coordinate of the same number, from that set of UVs. */
BrresLayerData *swatch_add_layer (Swatch *swatch, const char *texture);
/* The stage reads the first channel and the layer of that number, and passes on its texel. */
BrresTevStage *swatch_add_stage (Swatch *swatch, guint layer);
