/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that decides the code of the shaders for one draw. What an animation can change is left out,
 * and what has no effect is zero, so draws with equal states can share their shaders. */

#pragma once

#include "model/preview/pose.h"

typedef enum {
  BRRES_SAMPLE_ONE_LEVEL,
  BRRES_SAMPLE_MIPMAPS_BY_EDGE,     /* the level goes by the longer edge of a pixel */
  BRRES_SAMPLE_MIPMAPS_BY_DIAGONAL, /* or by its diagonal */
  BRRES_SAMPLE_MASKED, /* it repeats a side that is no power of two, which the chip garbles */
  BRRES_SAMPLE_EMPTY,  /* no layer fills the map, so it reads as zeros */
} BrresSampling;

typedef struct {
  BrresCoordinate stored; /* `post_matrix` is the number of a mapping, or past the last for none */
  guint basis;            /* BrresBasis; never that of the material */
  gboolean is_flat;       /* its third component is always 1 */
} BrresCoordinateState;

/* A plain value without padding, so it may be hashed and compared as bytes. */
typedef struct {
  gboolean is_rigid, has_normals, has_second_colour;
  guint n_coordinates, n_channels, n_stages, n_indirect_stages;
  BrresCoordinateState coordinates[BRRES_GPU_COORDINATES];
  struct {
    BrresLighting colour, alpha;
    guint first_light, n_lights;
  } channels[BRRES_N_COLOUR_CHANNELS];
  struct {
    guint sampling; /* BrresSampling */
    guint wrap[2];  /* these two are for masked sampling alone */
    gboolean is_smooth;
  } maps[BRRES_MAX_LAYERS];
  BrresTev tev;
  guint indirect_shifts[BRRES_N_INDIRECT_STAGES][2];
  gboolean tests_alpha, tests_depth_early;
  BrresAlphaTest alpha_test; /* without its references */
  guint fog;                 /* BrresFogKind */
} BrresShadingState;

/* The state is the same at every frame of a preview. `appearance` must have a material. */
void brres_shading_state_init (BrresShadingState *state, const BrresAppearance *appearance,
                               const BrresMesh *mesh);

guint brres_shading_state_hash (gconstpointer state);
gboolean brres_shading_state_equal (gconstpointer a, gconstpointer b);

/* The modes of a BrresUvMapping */
typedef enum {
  BRRES_MAP_BY_UVS,
  BRRES_MAP_ENVIRONMENT,
  BRRES_MAP_PROJECTION,
  BRRES_MAP_LIGHT,
  BRRES_MAP_SPECULAR,
} BrresMappingMode;

/* The mode that the game uses, which is by UVs for a mapping that is unused or unknown. */
BrresMappingMode brres_uv_mapping_get_mode (const BrresUvMapping *mapping);
gboolean brres_uv_mapping_has_effect_matrix (const BrresUvMapping *mapping);
