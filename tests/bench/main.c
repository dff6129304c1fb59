/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the figures of docs/performance.md. It judges nothing: compare within one run. */

#include "bench.h"

#include <locale.h>
#include <stdlib.h>

static const struct {
  const char *name;
  void (*run) (const GPtrArray *paths);
} sections[] = {
  { "commands", bench_commands }, { "codecs", bench_codecs },   { "textures", bench_textures },
  { "engine", bench_engine },     { "files", bench_files },     { "scaling", bench_scaling },
  { "history", bench_history },   { "drawing", bench_drawing }, { "scripts", bench_scripts },
  { "features", bench_features },
};

static const char *const usual_files[] = {
  "old_koopa_64.arc",   "beginner_course.szs",    "047.szs",
  "kuribo.brres",       "wanwan.brres",           "luigi_circuit.brres",
  "StockFaceTex.brres", "FitCaptainMotionEtc.pac"
};

/* A track as the game ships it. */
static char *pack_as_szs (const char *path, const char *name) {
  g_autoptr (BrresDocument) document = bench_open (path);
  g_autoptr (GBytes) packed = brres_pack (BRRES_CODEC_YAZ0, brres_span_of (document->home.contents),
                                          (BrresSpan){ 0 }, NULL, NULL);
  char *copy = bench_scratch_path (name);
  bench_write (copy, packed);
  return copy;
}

static void add_usual_files (GPtrArray *paths) {
  for (gsize i = 0; i < G_N_ELEMENTS (usual_files); i++) {
    g_autofree char *path = bench_shared_path ("corpus", usual_files[i]);
    if (path)
      g_ptr_array_add (paths, g_str_has_suffix (path, "old_koopa_64.arc")
                                  ? pack_as_szs (path, "old_koopa_64.szs")
                                  : g_strdup (path));
  }
}

int main (int argc, char **argv) {
  setlocale (LC_CTYPE, "C.UTF-8");
  g_autofree char *only = NULL;
  g_auto (GStrv) peers = NULL;
  const GOptionEntry options[] = {
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, "Run one section", "SECTION" },
    { "peer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &peers, "Load a peer's shared library",
      "LIBRARY" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GOptionContext) context = g_option_context_new ("[FILE...]");
  g_option_context_add_main_entries (context, options, NULL);
  gboolean parsed = g_option_context_parse (context, &argc, &argv, &error);
  bench_require (parsed, error);
  atexit (bench_remove_scratch);

  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  for (int i = 1; i < argc; i++)
    g_ptr_array_add (paths, g_strdup (argv[i]));
  if (paths->len == 0)
    add_usual_files (paths);
  for (GStrv peer = peers; peer && *peer; peer++)
    bench_load_peer (*peer);

  guint n_run = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++) {
    if (only && !g_str_equal (only, sections[i].name))
      continue;
    g_print ("%s## %s\n", n_run++ ? "\n" : "", sections[i].name);
    sections[i].run (paths);
  }
  if (n_run == 0)
    g_printerr ("bench: There is no section %s\n", only);
  return n_run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
