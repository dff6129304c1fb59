/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/build/values.h"

#include "format/exchange/asset.h"

#include <math.h>

#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)
/* In multiples of the noise. Wide cells mean that few values have to look into a neighbour. */
#define CELL_WIDTH 8

enum {
  MAX_WIDTH = 4,
};

/* Merging. Values lie in a hashed grid, so that those near to one are quickly found. */

typedef struct {
  guint width;
  double noise;
  float *values;
  guint count;
  guint32 *heads, *chains; /* a value's number plus one */
  guint n_bits;
} Merger;

/* The bucket of the cell that a value is in, with each component moved up or down by the noise as a
 * bit of `ups` or `downs` says. */
static guint find_bucket (const Merger *merger, const float *value, guint ups, guint downs) {
  guint64 hash = 0;
  for (guint i = 0; i < merger->width; i++) {
    double cell = value[i] + merger->noise * ((int) (ups >> i & 1) - (int) (downs >> i & 1));
    cell = (merger->noise > 0 ? round (cell / (CELL_WIDTH * merger->noise)) : cell) + 0.0;
    guint64 bits;
    memcpy (&bits, &cell, sizeof bits);
    hash = (hash ^ hash >> 29 ^ bits ^ bits >> 32) * GOLDEN_RATIO;
  }
  return (guint) (hash >> (64 - merger->n_bits));
}

static guint32 find_in_bucket (const Merger *merger, const float *value, guint bucket) {
  for (guint32 link = merger->heads[bucket]; link; link = merger->chains[link - 1]) {
    const float *other = merger->values + (gsize) (link - 1) * merger->width;
    guint n_same = 0;
    while (n_same < merger->width && fabs ((double) value[n_same] - other[n_same]) <= merger->noise)
      n_same++;
    if (n_same == merger->width)
      return link;
  }
  return 0;
}

static guint32 merge (Merger *merger, const float *value) {
  guint own = find_bucket (merger, value, 0, 0);
  guint32 link = find_in_bucket (merger, value, own);
  for (guint ups = 0; !link && merger->noise > 0 && ups < 1U << merger->width; ups++)
    link = find_in_bucket (merger, value, find_bucket (merger, value, ups, ~ups));
  if (link)
    return link - 1;
  memmove (merger->values + (gsize) merger->count * merger->width, value,
           merger->width * sizeof *value);
  merger->chains[merger->count] = merger->heads[own];
  merger->heads[own] = ++merger->count;
  return merger->count - 1;
}

/* Leaves only the distinct values in the set, and leads the indices to those. */
static void merge_all (BrresValueSet *set, guint n_vertices, double noise) {
  guint n_bits = g_bit_storage (set->count) + 1;
  g_autofree guint32 *heads = g_new0 (guint32, (gsize) 1 << n_bits);
  g_autofree guint32 *chains = g_new0 (guint32, set->count + 1);
  g_autofree guint32 *numbers = g_new0 (guint32, set->count + 1);
  Merger merger = { set->format.n_components, noise, set->values, 0, heads, chains, n_bits };
  for (guint i = 0; i < set->count; i++)
    numbers[i] = merge (&merger, set->values + (gsize) i * merger.width);
  for (guint i = 0; i < n_vertices; i++)
    set->indices[i] = numbers[set->indices[i]];
  set->count = merger.count;
}

/* Formats */

static gsize count_numbers (const BrresValueSet *set) {
  return (gsize) set->count * set->format.n_components;
}

static float round_to (float value, double steps_per_unit) {
  return (float) (round (value * steps_per_unit) / steps_per_unit);
}

static gboolean holds (BrresAttributeFormat format, const float range[2]) {
  g_autoptr (GByteArray) trial = g_byte_array_new ();
  format.n_components = 2;
  return brres_attribute_encode (&format, range, trial);
}

static gboolean is_exact_enough (const BrresValueSet *set, guint bits, int least_bits) {
  double steps_per_unit = ldexp (1, (int) bits);
  double tolerance = ldexp (0.5, -least_bits);
  for (gsize i = 0; i < count_numbers (set); i++)
    if (fabsf (round_to (set->values[i], steps_per_unit) - set->values[i]) > tolerance)
      return FALSE;
  return TRUE;
}

static void choose_number_type (BrresValueSet *set, BrresRounding rounding) {
  float range[2] = { 0, 0 };
  for (gsize i = 0; i < count_numbers (set); i++) {
    range[0] = MIN (range[0], set->values[i]);
    range[1] = MAX (range[1], set->values[i]);
  }
  BrresAttributeFormat format = rounding.usual;
  gboolean is_chosen = rounding.most_bits >= 0 && format.n_components > 0 &&
                       format.type != BRRES_NUMBER_FLOAT && holds (format, range) &&
                       is_exact_enough (set, format.fraction_bits, rounding.least_bits);
  for (int bits = rounding.most_bits; !is_chosen && bits >= MAX (rounding.least_bits, 0); bits--) {
    format = (BrresAttributeFormat){ .type = BRRES_NUMBER_S16, .fraction_bits = (guint) bits };
    is_chosen = holds (format, range);
  }
  set->format.type = is_chosen ? format.type : BRRES_NUMBER_FLOAT;
  set->format.fraction_bits = is_chosen ? format.fraction_bits : 0;
}

static void round_all (BrresValueSet *set, double steps_per_unit) {
  for (gsize i = 0; i < count_numbers (set); i++)
    set->values[i] = round_to (set->values[i], steps_per_unit);
}

static void round_colours (BrresValueSet *set) {
  round_all (set, G_MAXUINT8);
  set->format.type = BRRES_COLOUR_RGB8;
  for (gsize i = 3; i < count_numbers (set); i += MAX_WIDTH)
    if (set->values[i] < 1)
      set->format.type = BRRES_COLOUR_RGBA8;
}

BrresValueSet brres_value_set_new (BrresAttribute attribute, const float *values, guint n_vertices,
                                   BrresRounding rounding) {
  guint width = brres_asset_count_components (attribute);
  BrresValueSet set = { { brres_attribute_is_colour (attribute), .n_components = width },
                        g_memdup2 (values, (gsize) n_vertices * width * sizeof (float)),
                        n_vertices,
                        .indices = g_new0 (guint32, n_vertices + 1) };
  for (guint i = 0; i < n_vertices; i++)
    set.indices[i] = i;
  if (rounding.noise > 0)
    merge_all (&set, n_vertices, rounding.noise);
  if (set.format.is_colour) {
    round_colours (&set);
  } else {
    choose_number_type (&set, rounding);
    if (set.format.type != BRRES_NUMBER_FLOAT)
      round_all (&set, ldexp (1, (int) set.format.fraction_bits));
    else if (rounding.rounds_floats)
      round_all (&set, ldexp (1, rounding.least_bits));
  }
  merge_all (&set, n_vertices, 0);
  for (gsize i = 0; i < (gsize) n_vertices * width; i++)
    set.error =
        fmax (set.error, fabs ((double) values[i] -
                               set.values[(gsize) set.indices[i / width] * width + i % width]));
  return set;
}

void brres_value_set_clear (BrresValueSet *set) {
  g_clear_pointer (&set->values, g_free);
  g_clear_pointer (&set->indices, g_free);
}
