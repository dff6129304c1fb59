/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How `brres batch` grows with the length of its script. */

#include "bench.h"
#include "format/image/png.h"
#include "support/fixtures.h"

enum {
  GROWTH = 10,
  STRIDE = 37, /* has no factor in common with a number of lines, so it shuffles them */
  N_BONES = 10,
};

static GBytes *make_fixed (guint n_lines G_GNUC_UNUSED) {
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (guint i = 0; i < N_BONES; i++) {
    g_autofree char *name = g_strdup_printf ("b%u", i);
    g_strv_builder_add (builder, name);
  }
  g_auto (GStrv) names = g_strv_builder_end (builder);
  const char *const *bones = (const char *const *) names;
  return fixture_brres (&(FixtureBrres){
      .models = SAMPLE_LIST (FixtureModel, { "Model", .bones = bones }),
      .textures = SAMPLE_NAMES ("Skin"),
      .motions = SAMPLE_LIST (FixtureMotion, { "Wait", bones }),
  });
}

/* With a texture for each line. */
static GBytes *make_growing (guint n_lines) {
  g_auto (GStrv) names = g_new0 (char *, n_lines + 1);
  for (guint i = 0; i < n_lines; i++)
    names[i] = g_strdup_printf ("t%u", i);
  return fixture_brres (&(FixtureBrres){ .textures = (const char *const *) names });
}

typedef struct {
  const char *title;
  guint n_lines;
  GBytes *(*make_file) (guint n_lines);
  const char *line; /* # is the line's number, and % its last digit */
} Kind;

static const Kind kinds[] = {
  { "Add images", 500, make_fixed, "add Textures t# --from image.png" },
  { "Add images with palettes", 500, make_fixed, "add Textures t# --from image.png --format C8" },
  { "Add animations", 500, make_fixed, "add AnmChr a# --frames 10" },
  { "Add bones", 100, make_fixed, "add Model/Bones n# --parent b%" },
  { "Set values of 10 bones", 500, make_fixed, "set Bones/b% translate=#,0,0" },
  { "Add keys to 10 tracks", 500, make_fixed, "key Wait/b% translate.x 0.#1 #" },
  { "Rename every texture", 500, make_growing, "rename Textures/t# u#" },
  { "Remove every texture", 500, make_growing, "remove Textures/t#" },
  { "Duplicate every texture", 500, make_growing, "duplicate Textures/t# u#" },
};

static GBytes *make_script (const char *pattern, guint n_lines) {
  GString *script = g_string_new (NULL);
  for (guint i = 0; i < n_lines; i++) {
    guint number = i * STRIDE % n_lines;
    for (const char *c = pattern; *c; c++) {
      if (*c == '#' || *c == '%')
        g_string_append_printf (script, "%u", *c == '#' ? number : number % N_BONES);
      else
        g_string_append_c (script, *c);
    }
    g_string_append_c (script, '\n');
  }
  return g_string_free_to_bytes (script);
}

/* Takes over `contents`. Returns the path. */
static char *put (const char *stem, guint number, GBytes *contents) {
  g_autofree char *name = g_strdup_printf ("%s-%u", stem, number);
  char *path = bench_scratch_path (name);
  bench_write (path, contents);
  g_bytes_unref (contents);
  return path;
}

static GStrv prepare (const Kind *kind, guint n_lines) {
  g_autofree char *file = put ("file", n_lines, kind->make_file (n_lines));
  g_autofree char *script = put ("script", n_lines, make_script (kind->line, n_lines));
  return g_strdupv ((GStrv) SAMPLE_NAMES ("brres", "batch", file, script, "--dry-run"));
}

static void measure (const Kind *kind) {
  g_auto (GStrv) usual_words = prepare (kind, kind->n_lines);
  g_auto (GStrv) long_words = prepare (kind, GROWTH * kind->n_lines);
  const char *const *usual = (const char *const *) usual_words;
  const char *const *longer = (const char *const *) long_words;
  g_print ("| %s | %u |", kind->title, kind->n_lines);
  bench_print_pair (bench_race (usual, longer, NULL), 1);
  bench_print_pair ((BenchPair){ bench_peak_memory (usual), bench_peak_memory (longer) }, 1);
  g_print ("\n");
}

void bench_scripts (const GPtrArray *paths G_GNUC_UNUSED) {
  g_autoptr (BrresImage) image = brres_image_new (8, 8);
  memset (image->pixels, 0xFF, (gsize) image->width * image->height * sizeof *image->pixels);
  g_autoptr (GBytes) png = brres_png_write (image);
  g_autofree char *path = bench_scratch_path ("image.png");
  bench_write (path, png);
  bench_print_heading ("A script, and one ten times as long | Lines | ms | MiB");
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    measure (&kinds[i]);
}
