/* SPDX-License-Identifier: GPL-3.0-or-later */

/* PNG export beside wszst, and CMPR encoding beside wimgt and libsquish. */

#include "base/system/disk.h"
#include "bench.h"
#include "format/brres/tex0/texture.h"
#include "format/gx/texels/texel.h"
#include "format/image/png.h"
#include "support/fixtures.h"

#include <math.h>

#define SQUISH_COMPRESS_IMAGE "_ZN6squish13CompressImageEPKhiiPviPf"

enum {
  SQUISH_DXT1_CLUSTER_FIT = 1 << 0 | 1 << 5
};

static char *our_output, *their_output;

/* Overwriting is other work than writing. */
static void remove_outputs (void) {
  bench_remove (our_output);
  bench_remove (their_output);
}

static void compare_extraction (const char *path, gboolean wszst_can) {
  const char *const *wszst = SAMPLE_NAMES ("wszst", "extract", path, "--dest", their_output);
  bench_print_pair (bench_race (SAMPLE_NAMES ("brres", "extract", path, "-o", our_output),
                                wszst_can ? wszst : NULL, remove_outputs),
                    1);
  remove_outputs ();
}

static void compare_export (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (BrresDocument) document = bench_open (path);
  const char *const *wszst = SAMPLE_NAMES ("wszst", "extract", "--decode", "--no-mipmaps",
                                           "--recurse=9", path, "--dest", their_output);
  BenchPair times = bench_race (SAMPLE_NAMES ("brres", "extract", "--png", path, "-o", our_output),
                                bench_wszst_can_read (document) ? wszst : NULL, remove_outputs);
  BenchPair sizes = { (double) bench_remove (our_output), (double) bench_remove (their_output) };
  if (sizes.ours == 0)
    return;
  if (sizes.theirs == 0) /* it wrote no PNG, so it did other work */
    times.theirs = sizes.theirs = -1;
  g_print ("| `%s` |", name);
  bench_print_pair (times, 1);
  bench_print_pair (sizes, 0);
  compare_extraction (path, bench_wszst_can_read (document));
  g_print ("\n");
}

/* Of red, green and blue, where the original shows. */
static void print_psnr (const BrresImage *original, const BrresImage *decoded) {
  double error = 0, count = 0;
  for (gsize i = 0; decoded && i < brres_image_area (original); i++) {
    BrresRgba wanted = original->pixels[i], got = decoded->pixels[i];
    got.a = wanted.a;
    error += wanted.a > G_MAXINT8 ? brres_colour_distance (wanted, got) : 0;
    count += wanted.a > G_MAXINT8 ? 3 : 0;
  }
  if (decoded)
    g_print (" %.2f |", 10 * log10 (G_MAXUINT8 * G_MAXUINT8 * count / error));
  else
    g_print (" – |");
}

static BrresImage *decode_only_texture (const char *path) {
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  g_autoptr (BrresDocument) document = bench_open (path);
  const BrresSnapshot *snapshot = document->snapshot;
  BrresTexture texture;
  bench_require (
      brres_texture_read (&texture, snapshot->items[snapshot->n_items - 1].part, NULL, NULL), NULL);
  return brres_texture_decode (&texture, 0, BRRES_DECODE_AS_IMAGE);
}

/* CMPR is DXT1 with its bytes and its indices in the other order. */
static void decode_dxt1_block (const guint8 *dxt1, BrresRgba *corner, guint width) {
  const guint8 block[BRRES_BLOCK_SIZE] = { dxt1[1], dxt1[0], dxt1[3], dxt1[2],
                                           dxt1[4], dxt1[5], dxt1[6], dxt1[7] };
  BrresRgba texels[BRRES_BLOCK_TEXELS];
  brres_cmpr_decode_block (block, texels);
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++)
    corner[i / BRRES_BLOCK_SIDE * width + i % BRRES_BLOCK_SIDE] =
        texels[i ^ (BRRES_BLOCK_SIDE - 1)];
}

/* As the console would show it. */
static BrresImage *squish (const BrresImage *image) {
  void (*compress) (const void *pixels, int width, int height, void *blocks, int flags,
                    float *weights) = bench_peer_function (SQUISH_COMPRESS_IMAGE);
  if (!compress || image->width % BRRES_BLOCK_SIDE || image->height % BRRES_BLOCK_SIDE)
    return NULL;
  g_autofree guint8 *blocks =
      g_malloc (brres_image_area (image) / BRRES_BLOCK_TEXELS * BRRES_BLOCK_SIZE);
  compress (image->pixels, (int) image->width, (int) image->height, blocks, SQUISH_DXT1_CLUSTER_FIT,
            NULL);
  BrresImage *decoded = brres_image_new (image->width, image->height);
  const guint8 *block = blocks;
  for (guint y = 0; y < image->height; y += BRRES_BLOCK_SIDE)
    for (guint x = 0; x < image->width; x += BRRES_BLOCK_SIDE, block += BRRES_BLOCK_SIZE)
      decode_dxt1_block (block, decoded->pixels + y * image->width + x, image->width);
  return decoded;
}

static void compare_encoding (const char *name, const char *path, const char *archive) {
  g_print ("| `%s` |", name);
  bench_print_pair (
      bench_race (SAMPLE_NAMES ("brres", "add", archive, "Textures", "New", "--from", path,
                                "--format", "CMPR", "--mipmaps", "0", "-o", our_output),
                  SAMPLE_NAMES ("wimgt", "encode", path, "--transform", "TEX.CMPR", "--n-mipmaps",
                                "0", "--dest", their_output),
                  remove_outputs),
      1);
  g_autoptr (GBytes) png = brres_disk_read (path, NULL);
  g_autoptr (BrresImage) image = png ? brres_png_read (brres_span_of (png), NULL) : NULL;
  bench_require (image != NULL, NULL);
  BrresImage *results[] = { decode_only_texture (our_output), decode_only_texture (their_output),
                            squish (image) };
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++) {
    print_psnr (image, results[i]);
    g_clear_pointer (&results[i], brres_image_unref);
  }
  g_print ("\n");
}

void bench_textures (const GPtrArray *paths) {
  our_output = bench_scratch_path ("ours");
  their_output = bench_scratch_path ("theirs");
  bench_print_heading ("File | All textures to PNG, ms | Bytes of PNG | Plain extraction, ms");
  for (guint i = 0; i < paths->len; i++)
    compare_export (paths->pdata[i]);

  g_autofree char *folder = bench_shared_path ("images", NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *archive = bench_scratch_path ("empty.brres");
  g_autoptr (GBytes) empty = fixture_brres (&(FixtureBrres){ 0 });
  bench_write (archive, empty);
  if (folder)
    brres_disk_list_files (folder, names, NULL);
  bench_print_heading ("PNG to CMPR | ms | dB, ours | dB, `wimgt` | dB, libsquish");
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    compare_encoding (names->pdata[i], path, archive);
  }
  g_clear_pointer (&our_output, g_free);
  g_clear_pointer (&their_output, g_free);
}
