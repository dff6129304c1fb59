/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values that generated shaders read, which may differ for each frame and each draw. */

#pragma once

#include "model/preview/lens.h"
#include "model/preview/pose.h"

/* Colours run from 0 to 255. */
typedef struct {
  float colour[4];
  float position[4], direction[4]; /* in the space of the eye; the second points back at it */
  float by_angle[4], by_distance[4];
} BrresLightUniforms;

/* Each member is an array of four-component vectors, of the same name in the shaders. Matrices go
 * by rows. */
typedef struct {
  float projection[4][4];
  float to_eye[3][4]; /* of a rigid mesh */
  float material_colours[BRRES_N_COLOUR_CHANNELS][4];
  float ambient_colours[BRRES_N_COLOUR_CHANNELS][4];
  BrresLightUniforms lights[BRRES_MAX_LIGHTS];
  float mappings[BRRES_GPU_COORDINATES][3][4];
  float coordinate_scales[BRRES_GPU_COORDINATES][4]; /* texels in a unit */

  float map_sizes[BRRES_MAX_LAYERS][4];  /* the width and the height, then their inverses */
  float map_levels[BRRES_MAX_LAYERS][4]; /* the bias, the least and the greatest */
  float indirect_matrices[BRRES_N_INDIRECT_MATRICES][2][4]; /* then the factor alone */
  float fog[2][4]; /* its colour; then the factor and the term that give a depth's share */
  gint32 registers[BRRES_N_TEV_COLOURS][4];
  gint32 constants[BRRES_N_TEV_COLOURS][4];
  gint32 alpha_references[1][4];
} BrresUniforms;

typedef struct {
  const char *name;
  gsize offset;
  guint n_vectors;
  gboolean is_integer, is_for_pixels;
} BrresUniformInfo;

#define BRRES_N_UNIFORMS 14

/* One for each member. */
extern const BrresUniformInfo brres_uniform_infos[BRRES_N_UNIFORMS];

/* To OpenGL's clip space, by rows. */
void brres_lens_get_projection (const BrresLens *lens, float projection[4][4]);

/* `appearance` must have a material. `to_eye` is the mesh's only matrix, or else the view. */
void brres_uniforms_init (BrresUniforms *uniforms, const BrresAppearance *appearance,
                          const BrresLens *lens, BrresMatrix to_eye);
