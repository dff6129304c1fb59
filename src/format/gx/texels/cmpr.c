/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits a CMPR block to the console's blend.
 *
 * From a few guesses along the block's main axis, two steps take turns while the error falls: give
 * each texel its nearest colour, then find the best two end colours for that choice. The second
 * step tries RGB565 values with the console's own arithmetic, so no rounding is left to chance. */

#include "format/gx/texels/texel.h"

/* Four texels of one channel, or the channels of one colour. Errors are whole numbers below 2^24,
 * which floats hold exactly. */
typedef float Floats __attribute__ ((vector_size (16)));
typedef gint32 Ints __attribute__ ((vector_size (16)));

#define TO_FLOATS(v) __builtin_convertvector(v, Floats)
#define TO_INTS(v) __builtin_convertvector(v, Ints)

enum {
  ROWS = BRRES_BLOCK_SIDE,
  COUNT = 3, /* the lane of a colour that counts texels */
  CLEAR_INDEX = 3,
  HALF_ALPHA = 128,
  AXIS_ROUNDS = 3,
  MAX_ROUNDS = 2,
  HOPELESS = 2,     /* a guess with this many times the best error is not refined */
  NEARLY_FLAT = 64, /* the square of a distance between colours */
};

/* How many eighths of the first end each of the four colours holds. */
typedef struct {
  int eighths[4];
  gboolean has_clear;
} Mode;

static const Mode four_colours = { { 8, 0, 5, 3 }, FALSE };
static const Mode three_colours = { { 8, 0, 4, 4 }, TRUE };

typedef struct {
  Floats texels[BRRES_BLOCK_TEXELS]; /* red, green, blue and 1; all 0 if it is clear */
  Floats rows[4][ROWS];              /* the same by channel */
  Floats sum;
} Block;

typedef struct {
  const Mode *mode;
  Ints ends[2]; /* in RGB565 steps */
  Ints indices[ROWS];
  float error;
} Fit;

static const Floats steps_per_level = { 31 / 255.F, 63 / 255.F, 31 / 255.F, 0 };

static Ints choose (Ints mask, Ints if_set, Ints if_clear) {
  return (mask & if_set) | (~mask & if_clear);
}

static Floats smaller (Floats a, Floats b) {
  return (Floats) choose (a < b, (Ints) a, (Ints) b);
}

static float dot (Floats a, Floats b) {
  Floats product = a * b;
  return product[0] + product[1] + product[2];
}

static Ints clamp_end (Ints end) {
  const Ints top = { 31, 63, 31, 0 };
  return choose (end > top, top, end) & (end > 0);
}

/* As brres_widen(), for all three channels. */
static Floats widen (Ints end) {
  const Floats levels_per_step = { 8.25F, 4.0625F, 8.25F, 0 };
  return TO_FLOATS (TO_INTS (TO_FLOATS (end) * levels_per_step));
}

static Floats blend (Floats a, Floats b, int eighths) {
  return TO_FLOATS (TO_INTS (b + (a - b) * ((float) eighths / 8)));
}

static void assign_texels (const Block *block, Fit *fit) {
  Floats a = widen (fit->ends[0]);
  Floats b = widen (fit->ends[1]);
  const Floats colours[] = { a, b, blend (a, b, fit->mode->eighths[2]),
                             blend (a, b, fit->mode->eighths[3]) };
  Floats errors = { 0 };
  for (guint row = 0; row < ROWS; row++) {
    /* With the index in its low bits, the least distance brings its index along. */
    Floats least = { 0 };
#pragma GCC unroll 4
    for (guint i = 0; i < 4; i++) {
      Floats red = block->rows[0][row] - colours[i][0];
      Floats green = block->rows[1][row] - colours[i][1];
      Floats blue = block->rows[2][row] - colours[i][2];
      Floats key = (red * red + green * green + blue * blue) * 4 + (float) i;
      least = i ? smaller (key, least) : key;
    }
    fit->indices[row] = TO_INTS (least) & 3;
    errors += TO_FLOATS (TO_INTS (least) >> 2) * block->rows[COUNT][row];
  }
  fit->error = errors[0] + errors[1] + errors[2] + errors[3];
}

/* The least-squares ends for the texels that `sums` adds up by index. */
static void solve_ends (const Block *block, const Mode *mode, const Floats *sums, Floats *ends) {
  float aa = 0;
  float ab = 0;
  float bb = 0;
  Floats toward_a = { 0 };
  for (guint i = 0; i < 4; i++) {
    float share = (float) mode->eighths[i] / 8;
    aa += sums[i][COUNT] * share * share;
    ab += sums[i][COUNT] * share * (1 - share);
    bb += sums[i][COUNT] * (1 - share) * (1 - share);
    toward_a += sums[i] * share;
  }
  Floats toward_b = block->sum - toward_a;
  float determinant = aa * bb - ab * ab;
  if (determinant > 0) {
    ends[0] = (toward_a * bb - toward_b * ab) / determinant;
    ends[1] = (toward_b * aa - toward_a * ab) / determinant;
  } else {
    ends[0] = ends[1] = block->sum / block->sum[COUNT];
  }
}

/* Tries `reach` steps on either side of the exact ends. Each channel keeps its own best pair. */
static void choose_ends (const Block *block, Fit *fit, int reach) {
  Floats sums[4] = { 0 };
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++)
    sums[fit->indices[i / ROWS][i % ROWS]] += block->texels[i];
  Floats exact[2];
  solve_ends (block, fit->mode, sums, exact);
  Ints below[] = { TO_INTS (exact[0] * steps_per_level), TO_INTS (exact[1] * steps_per_level) };
  Floats least = (Floats){ 0 } + G_MAXFLOAT;
  for (int i = 1 - reach; i <= reach; i++) {
    for (int k = 1 - reach; k <= reach; k++) {
      const Ints ends[] = { clamp_end (below[0] + i), clamp_end (below[1] + k) };
      Floats a = widen (ends[0]);
      Floats b = widen (ends[1]);
      Floats cost = { 0 }; /* the error, less what does not depend on the ends */
#pragma GCC unroll 4
      for (guint n = 0; n < 4; n++) {
        Floats colour = n == 0 ? a : n == 1 ? b : blend (a, b, fit->mode->eighths[n]);
        cost += colour * (colour * sums[n][COUNT] - 2 * sums[n]);
      }
      fit->ends[0] = choose (cost < least, ends[0], fit->ends[0]);
      fit->ends[1] = choose (cost < least, ends[1], fit->ends[1]);
      least = smaller (cost, least);
    }
  }
}

static gboolean has_same_ends (const Fit *a, const Fit *b) {
  Ints differences = (a->ends[0] ^ b->ends[0]) | (a->ends[1] ^ b->ends[1]);
  return !(differences[0] | differences[1] | differences[2]);
}

static void refine (const Block *block, Fit *fit, int reach) {
  for (guint round = 0; round < MAX_ROUNDS && fit->error > 0; round++) {
    Fit next = *fit;
    choose_ends (block, &next, reach);
    if (has_same_ends (&next, fit))
      return;
    assign_texels (block, &next);
    if (next.error >= fit->error)
      return;
    *fit = next;
  }
}

/* The outermost texels' places on the axis along which the colours spread the most. */
static void find_extremes (const Block *block, Floats *extremes) {
  Floats mean = block->sum / block->sum[COUNT];
  Floats offsets[BRRES_BLOCK_TEXELS];
  Floats covariance[3] = { 0 };
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++) {
    offsets[i] = (block->texels[i] - mean) * block->texels[i][COUNT];
    for (guint channel = 0; channel < 3; channel++)
      covariance[channel] += offsets[i] * offsets[i][channel];
  }
  guint widest = covariance[1][1] > covariance[0][0];
  widest = covariance[2][2] > covariance[widest][widest] ? 2 : widest;
  float spread = covariance[widest][widest];
  extremes[0] = extremes[1] = mean;
  if (spread <= 0)
    return;
  Floats axis = covariance[widest] / spread;
  for (guint round = 0; round < AXIS_ROUNDS; round++)
    axis = (covariance[0] * axis[0] + covariance[1] * axis[1] + covariance[2] * axis[2]) / spread;
  float low = 0;
  float high = 0;
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++) {
    low = MIN (low, dot (offsets[i], axis));
    high = MAX (high, dot (offsets[i], axis));
  }
  extremes[0] += axis * (high / dot (axis, axis));
  extremes[1] += axis * (low / dot (axis, axis));
}

/* A blend of two neighbouring ends reaches colours that lie between the steps of RGB565. */
static Fit fit_one_colour (const Block *block, const Mode *mode) {
  Fit fit = { .mode = mode };
  for (guint row = 0; row < ROWS; row++)
    fit.indices[row] += 2;
  choose_ends (block, &fit, 2);
  assign_texels (block, &fit);
  return fit;
}

static Fit fit_block (const Block *block) {
  /* How far each end starts beyond its extreme, as a share of the distance between them. */
  static const struct {
    const Mode *mode;
    float beyond[2];
  } guesses[] = {
    { &four_colours, { -0.05F, -0.05F } },
    { &three_colours, { 0, 0 } },
    { &four_colours, { 0.3F, -0.05F } },
    { &four_colours, { -0.05F, 0.3F } },
  };
  gboolean needs_clear = block->sum[COUNT] < BRRES_BLOCK_TEXELS;
  Floats extremes[2];
  find_extremes (block, extremes);
  Floats span = extremes[0] - extremes[1];
  Fit best = { .error = G_MAXFLOAT };
  if (dot (span, span) < NEARLY_FLAT)
    best = fit_one_colour (block, needs_clear ? &three_colours : &four_colours);
  if (dot (span, span) == 0)
    return best;
  for (guint i = 0; i < G_N_ELEMENTS (guesses) && best.error > 0; i++) {
    Fit fit = { .mode = needs_clear ? &three_colours : guesses[i].mode };
    for (guint end = 0; end < 2; end++) {
      Floats start = extremes[end] + (extremes[end] - extremes[!end]) * guesses[i].beyond[end];
      fit.ends[end] = clamp_end (TO_INTS (start * steps_per_level + 0.5F));
    }
    assign_texels (block, &fit);
    if (fit.error / HOPELESS < best.error)
      refine (block, &fit, 1);
    if (fit.error < best.error)
      best = fit;
  }
  refine (block, &best, 1);
  return best;
}

static guint pack_end (Ints end) {
  return (guint) (end[0] << 11 | end[1] << 5 | end[2]);
}

/* The order of the two ends is what tells the console the mode. */
static void write_block (const Block *block, const Fit *fit, guint8 *out) {
  guint a = pack_end (fit->ends[0]);
  guint b = pack_end (fit->ends[1]);
  gboolean swaps = fit->mode->has_clear ? a > b : a < b;
  guint32 indices = 0;
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++) {
    guint index = fit->indices[i / ROWS][i % ROWS];
    if (block->texels[i][COUNT] == 0)
      index = CLEAR_INDEX;
    else if (swaps && (index < 2 || !fit->mode->has_clear))
      index ^= 1;
    indices = indices << 2 | index;
  }
  brres_put_u16 (out, swaps ? b : a);
  brres_put_u16 (out + 2, swaps ? a : b);
  brres_put_u32 (out + 4, indices);
}

void brres_cmpr_encode_block (const BrresRgba texels[BRRES_BLOCK_TEXELS], guint8 *block) {
  Block colours = { 0 };
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++) {
    if (texels[i].a < HALF_ALPHA)
      continue;
    colours.texels[i] = (Floats){ texels[i].r, texels[i].g, texels[i].b, 1 };
    colours.sum += colours.texels[i];
    for (guint channel = 0; channel < 4; channel++)
      colours.rows[channel][i / ROWS][i % ROWS] = colours.texels[i][channel];
  }
  Fit fit = colours.sum[COUNT] > 0 ? fit_block (&colours) : (Fit){ .mode = &three_colours };
  write_block (&colours, &fit, block);
}
