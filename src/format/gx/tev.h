/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The texture environment (TEV): the stages that combine textures and colours into a pixel. */

#pragma once

#include "format/gx/render-state.h"

enum {
  BRRES_MAX_TEV_STAGES = 16,
  BRRES_N_SWAP_TABLES = 4,
};

/* The first eight are the colour and the alpha of each of the four registers. */
typedef enum {
  BRRES_COLOUR_INPUT_TEXTURE = 8,
  BRRES_COLOUR_INPUT_TEXTURE_ALPHA,
  BRRES_COLOUR_INPUT_CHANNEL,
  BRRES_COLOUR_INPUT_CHANNEL_ALPHA,
  BRRES_COLOUR_INPUT_ONE,
  BRRES_COLOUR_INPUT_HALF,
  BRRES_COLOUR_INPUT_CONSTANT,
  BRRES_COLOUR_INPUT_ZERO,
} BrresColourInput;

/* The first four are the alphas of the registers. */
typedef enum {
  BRRES_ALPHA_INPUT_TEXTURE = 4,
  BRRES_ALPHA_INPUT_CHANNEL,
  BRRES_ALPHA_INPUT_CONSTANT,
  BRRES_ALPHA_INPUT_ZERO,
} BrresAlphaInput;

typedef enum {
  BRRES_TEV_TIMES_1,
  BRRES_TEV_TIMES_2,
  BRRES_TEV_TIMES_4,
  BRRES_TEV_HALVED,
} BrresTevScale;

/* destination = (d ± (a × (1 − c) + b × c) + bias) × scale */
typedef struct {
  guint inputs[4]; /* a, b, c and d: BrresColourInput or BrresAlphaInput */
  guint bias;      /* 0 none, 1 plus a half, 2 minus a half; 3 makes the stage compare a with b */
  gboolean subtracts, clamps;
  guint scale;       /* BrresTevScale */
  guint destination; /* a register */
  guint constant;    /* which constant colour, part of one, or fraction the constant input is */
} BrresCombiner;

/* How an indirect texture shifts a stage's texture coordinate. All zeros for not at all. */
typedef struct {
  guint stage, format, bias, alpha, matrix, wrap[2];
  gboolean keeps_detail; /* the mipmap level goes by the unshifted coordinate */
  gboolean adds_previous;
} BrresIndirection;

typedef struct {
  gboolean is_textured;
  guint map, coordinate;
  guint channel;                    /* the lit colour that it reads; 7 for none */
  guint channel_swap, texture_swap; /* swap tables */
  BrresCombiner colour, alpha;
  BrresIndirection indirection;
} BrresTevStage;

typedef struct {
  guint swap_tables[BRRES_N_SWAP_TABLES][4]; /* for red to alpha, the component that it takes */
  struct {
    guint map, coordinate;
  } indirect_sources[BRRES_N_INDIRECT_STAGES];
  BrresTevStage stages[BRRES_MAX_TEV_STAGES];
} BrresTev;

/* Each selector register has half a swap table in these bits, and two stages' constants above. */
#define BRRES_SWAP_MASK 0x00000FU
#define BRRES_CONSTANTS_MASK 0xFFFFF0U

#define BRRES_TEV_STAGE_UNUSED ((BrresTevStage){ .map = 7, .coordinate = 7, .channel = 7 })

void brres_tev_map (BrresBitMapper *mapper, BrresGpu *gpu, BrresTev *tev);
