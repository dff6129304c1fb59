/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/texels/smash.h"

#include "format/gx/texels/cluster.h"
#include "format/gx/texels/palette.h"
#include "format/gx/texels/texel.h"

#include <math.h>

enum {
  N_CHANNELS = 4,
  ALPHA = 3,
  RGB5A3_HALF_ALPHA_STEP = 18,
};

/* The images side by side. A position counts through all the levels. */
typedef struct {
  const BrresSmashInput *inputs;
  guint count;
  GPtrArray *pixels; /* by image, its BrresRgba at every position */
  guint n_positions;
  guint n_shown; /* the positions of the first level */
} Stack;

static void clear_stack (Stack *stack) {
  g_ptr_array_unref (stack->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stack, clear_stack)

static Stack make_stack (const BrresSmashInput *inputs, guint count, guint n_levels) {
  const BrresImage *first = inputs->image;
  const BrresEncoding shape = { .width = first->width, .height = first->height, n_levels };
  Stack stack = { inputs, count, g_ptr_array_new_with_free_func (g_free),
                  .n_shown = (guint) brres_image_area (first) };
  for (guint i = 0; i < count; i++) {
    g_autoptr (GPtrArray) levels = brres_encode_levels (inputs[i].image, &shape, inputs[i].former);
    GArray *all = g_array_new (FALSE, FALSE, sizeof (BrresRgba));
    for (guint level = 0; level < n_levels; level++) {
      const BrresImage *image = levels->pdata[level];
      g_array_append_vals (all, image->pixels, (guint) brres_image_area (image));
    }
    stack.n_positions = all->len;
    g_ptr_array_add (stack.pixels, g_array_free (all, FALSE));
  }
  return stack;
}

static BrresRgba get_colour (const Stack *stack, guint image, guint position) {
  return ((const BrresRgba *) stack->pixels->pdata[image])[position];
}

static BrresPixelCode get_code (const Stack *stack, guint image) {
  return stack->inputs[image].palette_format->code;
}

/* Combinations */

/* When two colours of an image count as the same. */
typedef enum {
  SAME_AS_STORED,
  SAME_WHERE_VISIBLE, /* as stored, or both are wholly transparent */
  SAME_AS_SEEN,       /* before any rounding for the palette */
} Sameness;

/* The distinct combinations, numbered as they first occur, so those of the first level lead. */
typedef struct {
  guint *numbers; /* by position */
  GArray *firsts; /* guint: by combination, the first position that has it */
  guint n_shown;  /* in the first level */
} Combinations;

static void clear_combinations (Combinations *combinations) {
  g_clear_pointer (&combinations->numbers, g_free);
  g_clear_pointer (&combinations->firsts, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Combinations, clear_combinations)

static guint32 make_key (BrresPixelCode code, BrresRgba colour, Sameness sameness) {
  if (sameness == SAME_AS_SEEN)
    return brres_texel_pack (BRRES_RGBA8, brres_colour_as_seen (colour));
  guint32 value = brres_texel_pack (code, colour);
  return sameness == SAME_WHERE_VISIBLE && !brres_texel_unpack (code, value).a ? 0 : value;
}

/* FALSE as soon as the first level has more than `room`. */
static gboolean list_combinations (Combinations *found, const Stack *stack, Sameness sameness,
                                   guint room) {
  clear_combinations (found);
  *found = (Combinations){ g_new (guint, stack->n_positions),
                           g_array_new (FALSE, FALSE, sizeof (guint)), 0 };
  guint n_bits = g_bit_storage (stack->n_positions) + 1;
  g_autofree guint *table = g_new0 (guint, (gsize) 1 << n_bits); /* numbers plus 1, by hash */
  gsize row_size = stack->count * sizeof (guint32);
  g_autoptr (GByteArray) rows = g_byte_array_new ();
  g_autofree guint32 *row = g_malloc (row_size);
  for (guint position = 0; position < stack->n_positions; position++) {
    guint64 hash = 0;
    for (guint i = 0; i < stack->count; i++) {
      row[i] = make_key (get_code (stack, i), get_colour (stack, i, position), sameness);
      hash = (hash + row[i]) * 0x9E3779B97F4A7C15U;
    }
    guint slot = (guint) (hash >> (64 - n_bits));
    while (table[slot] && memcmp (rows->data + (table[slot] - 1) * row_size, row, row_size) != 0)
      slot = (slot + 1) & ((1U << n_bits) - 1);
    if (!table[slot]) {
      g_byte_array_append (rows, (const guint8 *) row, (guint) row_size);
      g_array_append_val (found->firsts, position);
      table[slot] = found->firsts->len;
    }
    found->numbers[position] = table[slot] - 1;
    if (position < stack->n_shown && (found->n_shown = found->firsts->len) > room)
      return FALSE;
  }
  return TRUE;
}

/* Filtering blends the colours of transparent pixels into their neighbours, so those are given up
 * only if they do not fit. */
static gboolean list_if_exact (Combinations *found, const Stack *stack, guint room) {
  return list_combinations (found, stack, SAME_AS_STORED, room) ||
         list_combinations (found, stack, SAME_WHERE_VISIBLE, room);
}

gboolean brres_smash_is_exact (const BrresSmashInput *inputs, guint count, guint n_colours) {
  g_auto (Stack) stack = make_stack (inputs, count, 1);
  g_auto (Combinations) found = { 0 };
  return list_if_exact (&found, &stack, n_colours);
}

/* Colours */

static guint8 round_channel (float value) {
  return (guint8) lrintf (CLAMP (value, 0, G_MAXUINT8));
}

/* The stored value that looks most like `seen`, whose colours are multiplied by its alpha. */
static guint32 pack_seen (BrresPixelCode code, const float *seen) {
  float nudge = code == BRRES_RGB5A3 ? RGB5A3_HALF_ALPHA_STEP : 0;
  guint32 best = 0;
  float least = INFINITY;
  for (int side = -1; side <= 1; side += 2) {
    BrresRgba black = { .a = round_channel (seen[ALPHA] + (float) side * nudge) };
    guint8 alpha = brres_texel_unpack (code, brres_texel_pack (code, black)).a;
    float gain = alpha ? (float) G_MAXUINT8 / (float) alpha : 0;
    guint32 value = brres_texel_pack (code, (BrresRgba){ round_channel (seen[0] * gain),
                                                         round_channel (seen[1] * gain),
                                                         round_channel (seen[2] * gain), alpha });
    BrresRgba shown = brres_colour_as_seen (brres_texel_unpack (code, value));
    const float channels[] = { shown.r, shown.g, shown.b, shown.a };
    float error = 0;
    for (guint i = 0; i < N_CHANNELS; i++)
      error += (channels[i] - seen[i]) * (channels[i] - seen[i]);
    if (error < least) {
      least = error;
      best = value;
    }
  }
  return best;
}

static void put_seen (gint16 *coordinates, BrresRgba colour) {
  BrresRgba seen = brres_colour_as_seen (colour);
  const gint16 channels[] = { seen.r, seen.g, seen.b, seen.a };
  memcpy (coordinates, channels, sizeof channels);
}

static void snap_to_palettes (const float *mean, gint16 *centre, gconstpointer data) {
  const Stack *stack = data;
  for (guint i = 0; i < stack->count; i++) {
    BrresPixelCode code = get_code (stack, i);
    put_seen (centre + N_CHANNELS * i,
              brres_texel_unpack (code, pack_seen (code, mean + N_CHANNELS * i)));
  }
}

/* Each combination as a point. Release the result with clear_points(). */
static BrresPoints make_points (const Stack *stack, const Combinations *found) {
  guint count = found->firsts->len;
  guint n_dimensions = (guint) brres_align (N_CHANNELS * stack->count, BRRES_DIMENSION_UNIT);
  gint16 *coordinates = g_new0 (gint16, (gsize) count * n_dimensions);
  guint32 *weights = g_new0 (guint32, count);
  for (guint point = 0; point < count; point++)
    for (guint i = 0; i < stack->count; i++)
      put_seen (coordinates + (gsize) point * n_dimensions + N_CHANNELS * i,
                get_colour (stack, i, g_array_index (found->firsts, guint, point)));
  for (guint position = 0; position < stack->n_positions; position++)
    weights[found->numbers[position]]++;
  return (BrresPoints){ count, n_dimensions, coordinates, weights, snap_to_palettes, stack };
}

static void clear_points (BrresPoints *points) {
  g_free ((gpointer) points->coordinates);
  g_free ((gpointer) points->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresPoints, clear_points)

/* Mipmaps get the room that the first level leaves, and then the nearest combination. */
static guint8 *index_exactly (const Stack *stack, const Combinations *found, guint room) {
  guint count = found->firsts->len;
  g_auto (BrresPoints) points = count > room ? make_points (stack, found) : (BrresPoints){ 0 };
  guint8 *indices = g_new (guint8, count);
  for (guint i = 0; i < count; i++)
    indices[i] = (guint8) (i < room ? i : brres_points_find_nearest (&points, i, room));
  return indices;
}

static guint8 *index_by_clusters (const Stack *stack, Combinations *found, guint room,
                                  BrresProgress *progress, GError **error) {
  list_combinations (found, stack, SAME_AS_SEEN, G_MAXUINT);
  g_auto (BrresPoints) points = make_points (stack, found);
  return brres_points_cluster (&points, room, progress, error);
}

typedef struct {
  double seen[N_CHANNELS];
  double hidden[ALPHA]; /* the colours regardless of alpha */
  guint count;
} ColourSum;

static guint32 pack_mean (BrresPixelCode code, const ColourSum *sum) {
  float mean[N_CHANNELS];
  for (guint i = 0; i < N_CHANNELS; i++)
    mean[i] = (float) (sum->seen[i] / sum->count);
  guint32 value = pack_seen (code, mean);
  if (brres_texel_unpack (code, value).a > 0)
    return value;
  for (guint i = 0; i < ALPHA; i++)
    mean[i] = (float) (sum->hidden[i] / sum->count);
  return brres_texel_pack (code, (BrresRgba){ round_channel (mean[0]), round_channel (mean[1]),
                                              round_channel (mean[2]), 0 });
}

static void choose_mean_colours (const Stack *stack, guint image, const guint8 *by_position,
                                 guint16 *colours) {
  ColourSum sums[BRRES_MAX_PALETTE_COLOURS] = { 0 };
  for (guint position = 0; position < stack->n_positions; position++) {
    BrresRgba c = get_colour (stack, image, position);
    BrresRgba seen = brres_colour_as_seen (c);
    ColourSum *sum = &sums[by_position[position]];
    *sum = (ColourSum){ { sum->seen[0] + seen.r, sum->seen[1] + seen.g, sum->seen[2] + seen.b,
                          sum->seen[ALPHA] + seen.a },
                        { sum->hidden[0] + c.r, sum->hidden[1] + c.g, sum->hidden[2] + c.b },
                        sum->count + 1 };
  }
  for (guint i = 0; i < BRRES_MAX_PALETTE_COLOURS; i++)
    colours[i] = sums[i].count ? (guint16) pack_mean (get_code (stack, image), &sums[i]) : 0;
}

static void choose_exact_colours (const Stack *stack, guint image, const Combinations *found,
                                  guint n_colours, guint16 *colours) {
  for (guint i = 0; i < n_colours; i++)
    colours[i] = (guint16) brres_texel_pack (
        get_code (stack, image),
        get_colour (stack, image, g_array_index (found->firsts, guint, i)));
}

/* Indices are tiled as the greys of as many bits are. */
static GBytes *store_indices (const guint8 *by_position, const BrresEncoding *encoding) {
  BrresEncoding greys = { .n_levels = 1 };
  greys.format = brres_pixel_format (encoding->format->code == BRRES_C4 ? BRRES_I4 : BRRES_I8);
  GByteArray *pixels = g_byte_array_new ();
  for (guint level = 0; level < encoding->n_levels; level++) {
    greys.width = MAX (1, encoding->width >> level);
    greys.height = MAX (1, encoding->height >> level);
    g_autoptr (BrresImage) image = brres_image_new (greys.width, greys.height);
    for (gsize i = 0; i < brres_image_area (image); i++)
      image->pixels[i] = brres_texel_unpack (greys.format->code, *by_position++);
    g_autoptr (BrresEncoded) tiles = brres_encode (image, &greys, NULL, NULL, NULL);
    brres_append (pixels, tiles->texture.pixels);
  }
  return g_byte_array_free_to_bytes (pixels);
}

BrresSmashed *brres_smash (const BrresSmashInput *inputs, guint count,
                           const BrresEncoding *encoding, guint n_colours, BrresProgress *progress,
                           GError **error) {
  guint room = MIN (n_colours, brres_count_indices (encoding->format));
  g_auto (Stack) stack = make_stack (inputs, count, encoding->n_levels);
  g_auto (Combinations) found = { 0 };
  gboolean is_exact = list_if_exact (&found, &stack, room);
  g_autofree guint8 *indices = is_exact ? index_exactly (&stack, &found, room)
                                        : index_by_clusters (&stack, &found, room, progress, error);
  if (!indices)
    return NULL;
  g_autofree guint8 *by_position = g_new0 (guint8, stack.n_positions);
  guint n_used = 0;
  for (guint position = 0; position < stack.n_positions; position++) {
    by_position[position] = indices[found.numbers[position]];
    n_used = MAX (n_used, by_position[position] + 1U);
  }
  g_autoptr (GBytes) pixels = store_indices (by_position, encoding);
  BrresSmashed *smashed = g_new (BrresSmashed, 1);
  *smashed = (BrresSmashed){ count, g_new (BrresEncoded *, count), is_exact };
  for (guint i = 0; i < count; i++) {
    guint16 colours[BRRES_MAX_PALETTE_COLOURS];
    if (is_exact)
      choose_exact_colours (&stack, i, &found, n_used, colours);
    else
      choose_mean_colours (&stack, i, by_position, colours);
    BrresEncoding own = *encoding;
    own.palette_format = inputs[i].palette_format;
    smashed->textures[i] =
        brres_encoded_new (&own, g_bytes_ref (pixels), brres_palette_store (colours, n_used));
  }
  return smashed;
}

void brres_smashed_free (BrresSmashed *smashed) {
  for (guint i = 0; i < smashed->count; i++)
    brres_encoded_free (smashed->textures[i]);
  g_free (smashed->textures);
  g_free (smashed);
}

double brres_image_measure_psnr (const BrresImage *a, const BrresImage *b) {
  guint64 error = 0;
  for (gsize i = 0; i < brres_image_area (a); i++)
    error += brres_colour_distance (brres_colour_as_seen (a->pixels[i]),
                                    brres_colour_as_seen (b->pixels[i]));
  double peak = (double) G_MAXUINT8 * G_MAXUINT8 * N_CHANNELS * (double) brres_image_area (a);
  return error ? 10 * log10 (peak / (double) error) : INFINITY;
}
