/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chip's state around the shader stages, as plain values: lighting, texture coordinates, the
 * colours that stages read, and how pixels reach the screen. */

#pragma once

#include "format/gx/gpu.h"

enum {
  BRRES_N_TEV_COLOURS = 4,
  BRRES_N_INDIRECT_STAGES = 4,
  BRRES_N_INDIRECT_MATRICES = 3,
};

typedef enum {
  BRRES_WRAP_CLAMP,
  BRRES_WRAP_REPEAT,
  BRRES_WRAP_MIRROR,
} BrresWrap;

/* The second word says how mipmap levels are chosen. Magnifying takes only the first two. */
typedef enum {
  BRRES_FILTER_NEAREST,
  BRRES_FILTER_LINEAR,
  BRRES_FILTER_NEAREST_MIP_NEAREST,
  BRRES_FILTER_LINEAR_MIP_NEAREST,
  BRRES_FILTER_NEAREST_MIP_LINEAR,
  BRRES_FILTER_LINEAR_MIP_LINEAR,
} BrresTextureFilter;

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
  BRRES_JOIN_AND,
  BRRES_JOIN_OR,
  BRRES_JOIN_XOR,
  BRRES_JOIN_XNOR,
} BrresJoin;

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

/* A pixel is kept if its alpha passes two comparisons, joined. */
typedef struct {
  guint comparisons[2]; /* BrresComparison */
  guint references[2];
  guint join; /* BrresJoin */
} BrresAlphaTest;

typedef struct {
  gboolean is_on, writes;
  guint comparison; /* BrresComparison */
} BrresDepthTest;

/* Subtracting outranks blending, which outranks the logic operation. */
typedef struct {
  gboolean subtracts, blends, uses_logic;
  guint source_factor, screen_factor; /* BrresBlendFactor */
  guint logic_operation;
} BrresBlending;

typedef struct {
  int r, g, b, a; /* 255 is full; a register holds -1024 to 1023 */
} BrresTevColour;

typedef struct {
  gboolean is_set;
  int cells[2][3]; /* in 1,024ths */
  guint exponent;  /* the cells are multiplied by 2 to the power of this less 17 */
} BrresIndirectMatrix;

/* What a texture coordinate is made from. */
typedef enum {
  BRRES_SOURCE_POSITION,
  BRRES_SOURCE_NORMAL,
  BRRES_SOURCE_COLOURS,
  BRRES_SOURCE_TANGENT,
  BRRES_SOURCE_BINORMAL,
  BRRES_SOURCE_UV, /* plus the number of the set */
} BrresCoordinateSource;

typedef struct {
  guint source; /* BrresCoordinateSource */
  guint kind;   /* 0 by a matrix, 1 embossed, 2 and 3 from a lit colour */
  gboolean is_projected, takes_three_inputs;
  guint emboss_source, emboss_light;
  guint post_matrix; /* its first row */
  gboolean normalises;
} BrresCoordinate;

typedef struct {
  BrresAlphaTest alpha_test;
  BrresDepthTest depth;
  BrresBlending blending;
  gboolean replaces_screen_alpha;
  guint screen_alpha;
  BrresTevColour registers[BRRES_N_TEV_COLOURS]; /* the first takes the last stage's result */
  BrresTevColour constants[BRRES_N_TEV_COLOURS];
  guint indirect_shifts[BRRES_N_INDIRECT_STAGES][2]; /* U and V are divided by 2 to this power */
  BrresIndirectMatrix indirect_matrices[BRRES_N_INDIRECT_MATRICES];
  BrresCoordinate coordinates[BRRES_GPU_COORDINATES];
} BrresRenderState;

/* The bits of the blending register that BrresBlending covers. The rest are the game's to set. */
#define BRRES_BLENDING_MASK 0xFFE3U

/* Sets the registers as they are before a material: opaque, with the usual depth test. */
void brres_render_state_reset (BrresGpu *gpu);
void brres_render_state_map (BrresBitMapper *mapper, BrresGpu *gpu, BrresRenderState *state);

/* Sets a bit for each of the 256 alphas that pass, and clears the others. */
void brres_alpha_test_list_passing (const BrresAlphaTest *test, guint32 passing[8]);

/* How the colour or the alpha of one lighting channel is made. */
typedef struct {
  gboolean takes_vertex_colour; /* in place of the material's */
  gboolean is_lit;
  gboolean takes_vertex_ambient;
  guint diffuse; /* 0 none, 1 signed, 2 clamped */
  gboolean attenuates, is_spot;
  guint lights[2]; /* a bit for each of the first four, and of the last four */
  guint unused;
} BrresLighting;

void brres_lighting_map (BrresBitMapper *mapper, guint32 *word, BrresLighting *lighting);
