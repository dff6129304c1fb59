/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds each feature against the picture that the Dolphin emulator drew of it. pictures/ has those,
 * thinned to every fifth pixel. With BRRES_ASK_EMULATOR set, they are drawn again first. */

#include "canvas.h"
#include "features.h"
#include "format/image/png.h"

enum {
  STEP = 5,
  SAMPLES_ACROSS = CANVAS_WIDTH / SHEET_COLUMNS / STEP, /* in one swatch */
  TOLERANCE = 8,                                        /* of 255 */
  MAX_STRAYS = SAMPLES_ACROSS * SAMPLES_ACROSS / 64,
};

static const BrresRgba *locate_sample (const BrresImage *whole, guint x, guint y) {
  return &whole->pixels[(y * STEP + STEP / 2) * whole->width + x * STEP + STEP / 2];
}

static void ask_emulator (GBytes *file, const char *path) {
  Outcome outcome =
      run_program (SAMPLE_NAMES (shared_file ("tools/gxshot"), put_file ("sheet.brres", file), "-o",
                                 "whole.png", text_of ("--camera=%g,%d,%g,0,0,0", SHEET_EYE)));
  assert_string_equal (outcome.err, "");
  const BrresImage *whole = read_picture ("whole.png");
  g_autoptr (BrresImage) thinned = brres_image_new (CANVAS_WIDTH / STEP, CANVAS_HEIGHT / STEP);
  for (guint y = 0; y < thinned->height; y++)
    for (guint x = 0; x < thinned->width; x++)
      thinned->pixels[y * thinned->width + x] = *locate_sample (whole, x, y);
  put_file (path, keep_bytes (brres_png_write (thinned)));
}

/* An edge may fall one pixel to either side. */
static gboolean is_found_around (const BrresRgba *middle, BrresRgba expected) {
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      if (measure_difference (middle[down * CANVAS_WIDTH + right], expected) <= TOLERANCE)
        return TRUE;
  return FALSE;
}

static guint count_strays (const BrresImage *ours, const BrresImage *expected, guint swatch) {
  guint count = 0;
  for (guint i = 0; i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
    guint x = swatch % SHEET_COLUMNS * SAMPLES_ACROSS + i % SAMPLES_ACROSS;
    guint y = swatch / SHEET_COLUMNS * SAMPLES_ACROSS + i / SAMPLES_ACROSS;
    count +=
        !is_found_around (locate_sample (ours, x, y), expected->pixels[y * expected->width + x]);
  }
  return count;
}

static void check_feature (void **state) {
  const Feature *feature = *state;
  const char *path = text_of ("%s/%s.png", g_getenv ("BRRES_PICTURES"), feature->name);
  GBytes *file = build_sheet (feature->change, NULL);
  if (g_getenv ("BRRES_ASK_EMULATOR"))
    ask_emulator (file, path);
  const BrresImage *ours = picture_of_sheet (file, NULL, 0);
  const BrresImage *expected = read_picture (path);
  const char *strays = "";
  for (guint swatch = 0; swatch < N_SWATCHES; swatch++) {
    guint count = count_strays (ours, expected, swatch);
    if (count > MAX_STRAYS)
      strays = text_of ("%s%u pixels of swatch %u differ. ", strays, count, swatch);
  }
  assert_string_equal (strays, "");
}

int main (void) {
  struct CMUnitTest tests[N_FEATURES];
  for (guint i = 0; i < N_FEATURES; i++)
    tests[i] = (struct CMUnitTest){ features[i].name, check_feature, harness_set_up,
                                    harness_tear_down, (void *) &features[i] };
  return cmocka_run_group_tests (tests, canvas_set_up_group, canvas_tear_down_group);
}
