/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A material as plain values, with its layers and the whole state that its display list sets.
 * Encoding what was read gives the same bytes. edit/edit.h puts materials into a model. */

#pragma once

#include "format/brres/mdl0/layers.h"
#include "format/brres/splice/block.h"
#include "format/gx/render-state.h"

#define BRRES_MATERIAL_TRANSLUCENT (1U << 31)
#define BRRES_N_COLOUR_CHANNELS 2

typedef struct {
  BrresLayerNames names;
  guint map, palette_slot;
  guint wrap[2];               /* BrresWrap */
  guint minifying, magnifying; /* BrresTextureFilter */
  float lod_bias;
  guint anisotropy, clamps_bias, edge_lod;
  guint padding;
} BrresLayerData;

typedef enum {
  BRRES_UV_MAYA,
  BRRES_UV_SOFTIMAGE,
  BRRES_UV_MAX,
} BrresUvConvention;

/* The game trusts these over the values of a transform. */
typedef enum {
  BRRES_UV_IS_USED = 1 << 0,
  BRRES_UV_NO_SCALE = 1 << 1,
  BRRES_UV_NO_ROTATION = 1 << 2,
  BRRES_UV_NO_TRANSLATION = 1 << 3,
} BrresUvFlags;

typedef struct {
  float scale_u, scale_v, degrees, shift_u, shift_v;
} BrresUvTransform;

/* How one texture coordinate is moved after the chip has made it. */
typedef struct {
  guint flags; /* BrresUvFlags */
  BrresUvTransform transform;
  guint mode;          /* 0 as it is, 1 environment, 2 projection, 3 by a light, 4 specular */
  guint camera, light; /* of the scene; 0xFF for none */
  guint effect_flags;  /* bit 0: the effect matrix is the identity */
  float effect_matrix[12];
} BrresUvMapping;

#define BRRES_UV_MAPPING_UNUSED                                                                    \
  ((BrresUvMapping){ .transform = { .scale_u = 1, .scale_v = 1 },                                  \
                     .camera = 0xFF,                                                               \
                     .light = 0xFF,                                                                \
                     .effect_flags = 1,                                                            \
                     .effect_matrix = { [0] = 1, [5] = 1, [10] = 1 } })

typedef struct {
  guint flags;           /* which of the values below the game sends */
  guint colour, ambient; /* 0xRRGGBBAA */
  BrresLighting colour_lighting, alpha_lighting;
} BrresColourChannel;

/* It owns nothing, so it may be copied by assignment. */
typedef struct {
  guint flags;
  guint n_coordinates, n_channels, n_stages, n_indirect_stages;
  guint culling; /* BrresCulling */
  guint tests_depth_early;
  guint light_set, fog; /* of the scene; 0xFF for none */
  guint8 indirect_methods[BRRES_N_INDIRECT_STAGES], indirect_lights[BRRES_N_INDIRECT_STAGES];
  guint uv_convention; /* BrresUvConvention */
  BrresUvMapping mappings[BRRES_GPU_COORDINATES];
  BrresColourChannel channels[BRRES_N_COLOUR_CHANNELS];
  guint n_layers;
  BrresLayerData layers[BRRES_MAX_LAYERS];
  BrresRenderState state;
  gboolean has_fur; /* whose layout is not known, so that the material cannot be encoded */

  /* Only kept, for writing back */
  guint padding;
  gboolean points_to_layers; /* some tools do that even without any */
  guint8 run_time[BRRES_MATERIAL_RUN_TIME_SIZE];
  /* Some tools write other commands than Nintendo's. Those stay for as long as `state` does. */
  gboolean has_odd_list;
  guint8 odd_list[BRRES_MATERIAL_LIST_SIZE];
} BrresMaterialData;

/* After a failure `material` is plain and opaque, without layers. `name_hint` may be NULL; one that
 * starts at 0 makes reading all the materials in order quick. */
gboolean brres_material_read (BrresMaterialData *material, const BrresPart *model, guint entry,
                              guint *name_hint, GError **error);

/* Sets a transform and the flags that go with it. */
void brres_uv_mapping_set_transform (BrresUvMapping *mapping, BrresUvTransform transform);

/* Both give a block for the caller to free, or refuse a value that does not fit. The first is for a
 * new entry, which uses the shader at `shader_at`; `user_data` may be NULL. The second is to
 * replace `entry`, whose shader and user data it keeps. */
BrresBlock *brres_material_encode_new (const BrresMaterialData *material, const BrresPart *model,
                                       gint64 shader_at, const BrresBlock *user_data,
                                       GError **error);
BrresBlock *brres_material_encode (const BrresMaterialData *material, const BrresPart *model,
                                   guint entry, GError **error);
