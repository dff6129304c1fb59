/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes the shaders that do what the graphics chip does in one state. They are in what GLSL 1.50
 * and GLSL ES 3.00 have in common, and lack only the line with the version.
 *
 * Besides the uniforms of uniforms.h they read the samplers `map0` to `map7`. For a mesh that is
 * not rigid, the rows of matrix `first_matrix + matrix_id` come from the sampler `matrices`. */

#pragma once

#include "model/shading/state.h"

/* The layout of `matrices`, where a matrix is three texels and one for the renderer's own use. */
enum {
  BRRES_TEXELS_PER_MATRIX = 4,
  BRRES_MATRICES_PER_ROW = 256,
};

/* The inputs of a vertex shader: the members of a BrresVertex, and then each BrresStream. */
enum {
  BRRES_INPUT_POSITION,
  BRRES_INPUT_NORMAL,
  BRRES_INPUT_COLOUR,
  BRRES_INPUT_MATRIX_ID,
  BRRES_FIRST_STREAM_INPUT,
  BRRES_N_INPUTS = BRRES_FIRST_STREAM_INPUT + BRRES_N_STREAMS,
};

typedef struct {
  const char *name;
  guint n_components;
  gboolean is_colour; /* in bytes, which stand for 0 to 1 */
} BrresInputInfo;

extern const BrresInputInfo brres_input_infos[BRRES_N_INPUTS];

/* The caller frees these. */
char *brres_glsl_write_vertex_shader (const BrresShadingState *state);
char *brres_glsl_write_pixel_shader (const BrresShadingState *state);

/* What the two writers share: */

void brres_glsl_add_line (GString *code, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Declares the uniforms of one of the shaders, and what passes between the two. */
void brres_glsl_declare (GString *code, const BrresShadingState *state, gboolean is_for_pixels);
