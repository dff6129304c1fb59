/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a preview takes from a material: one texture, and how pixels reach the screen. */

#pragma once

#include "format/brres/mdl0/material.h"
#include "format/gx/tev.h"
#include "format/image/image.h"

#define BRRES_NO_LAYER G_MAXUINT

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

/* BrresMaterial elements by index, for the caller to free. What is damaged is plain and opaque. */
GArray *brres_materials_read (const BrresPart *model);

void brres_uv_transform_get_matrix (BrresUvTransform transform, BrresUvConvention convention,
                                    float matrix[2][3]);

/* The layer that is loaded into one of the chip's texture maps, or BRRES_NO_LAYER. */
guint brres_material_find_layer_of_map (const BrresMaterialData *material, guint map);
/* Many tools leave a stage's texture switched on although neither of its combiners takes it. */
gboolean brres_stage_uses_texel (const BrresTevStage *stage);
