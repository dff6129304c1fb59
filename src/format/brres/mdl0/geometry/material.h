/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a preview takes from a material: one texture, and how pixels reach the screen. */

#pragma once

#include "format/image/image.h"
#include "format/part.h"

#define BRRES_NO_LAYER G_MAXUINT

typedef enum {
  BRRES_WRAP_CLAMP,
  BRRES_WRAP_REPEAT,
  BRRES_WRAP_MIRROR,
} BrresWrap;

typedef enum {
  BRRES_CULL_FRONT = 1 << 0,
  BRRES_CULL_BACK = 1 << 1,
} BrresCulling;

/* A comparison is the set of outcomes that pass it. */
typedef enum {
  BRRES_PASS_LESS = 1 << 0,
  BRRES_PASS_EQUAL = 1 << 1,
  BRRES_PASS_GREATER = 1 << 2,
  BRRES_PASS_ALWAYS = 7,
} BrresComparison;

typedef enum {
  BRRES_FACTOR_ZERO,
  BRRES_FACTOR_ONE,
  BRRES_FACTOR_OTHER_COLOUR, /* the screen's for the source, and the other way round */
  BRRES_FACTOR_INVERSE_OTHER_COLOUR,
  BRRES_FACTOR_ALPHA,
  BRRES_FACTOR_INVERSE_ALPHA,
  BRRES_FACTOR_SCREEN_ALPHA,
  BRRES_FACTOR_INVERSE_SCREEN_ALPHA,
} BrresBlendFactor;

typedef struct {
  const char *texture, *palette; /* interned, or NULL */
} BrresLayerNames;

typedef struct {
  guint n_layers;
  BrresLayerNames layers[BRRES_MAX_LAYERS];

  /* The main texture */
  guint main_layer; /* or BRRES_NO_LAYER */
  guint uv_set;
  gboolean reflects; /* it is mapped by normals, not UVs */
  BrresWrap wrap[2];
  gboolean is_smooth;
  float uv_matrix[2][3];
  gboolean takes_texture_colour, takes_texture_alpha;

  /* What it is multiplied by */
  float tint[4];
  gboolean takes_vertex_colour, takes_vertex_alpha, is_lit;

  BrresCulling culling;
  guint32 passing_alphas[8]; /* a bit for each of the 256 values */
  BrresComparison depth_test;
  gboolean writes_depth;
  gboolean subtracts;
  BrresBlendFactor source_factor, screen_factor;
} BrresMaterial;

/* BrresMaterial elements, by index. What is damaged reads as plain and opaque. */
GArray *brres_materials_read (const BrresPart *model);

typedef enum {
  BRRES_UV_MAYA,
  BRRES_UV_SOFTIMAGE,
  BRRES_UV_MAX,
} BrresUvConvention;

/* As a material stores it. */
typedef struct {
  float scale_u, scale_v, degrees, shift_u, shift_v;
} BrresUvTransform;

void brres_uv_transform_get_matrix (BrresUvTransform transform, BrresUvConvention convention,
                                    float matrix[2][3]);
