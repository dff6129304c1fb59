/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole runs of the commands that no peer has, on a small input and a large one. */

#include "bench.h"

#define SMALL " corpus/kuribo.brres "
#define FIGHTER " corpus/FitCaptain06.pac "
#define MOTIONS " corpus/FitCaptainMotionEtc.pac "
#define COURSE " corpus/luigi_circuit.brres "
#define SAVE " -o scratch/edited.brres"

/* Importing reads what exporting wrote. */
static const struct {
  const char *title, *commands[2];
} features[] = {
  { "`show` a material",
    { "show" SMALL "kuribo/Materials/@1", "show" FIGHTER "FitCaptain00/Materials/@1" } },
  { "`set` a bone",
    { "set" SMALL "kuribo/Bones/head translate=1,2,3" SAVE,
      "set" FIGHTER "FitCaptain00/Bones/HipN translate=1,2,3" SAVE } },
  { "`key`",
    { "key" SMALL "walk_l/head rotate.x 3 45" SAVE,
      "key" MOTIONS "Wait1/HipN rotate.x 3 45" SAVE } },
  { "Copy an object from another file",
    { "add" SMALL "kuribo/Objects Copy --from" SMALL "--entry kuribo/Objects/@1" SAVE,
      "add" FIGHTER "FitCaptain00/Objects Copy --from corpus/FitCaptain04.pac "
      "--entry FitCaptain00/Objects/@1" SAVE } },
  { "`search`", { "search e" SMALL, "search e" MOTIONS } },
  { "`size`", { "size" SMALL, "size" MOTIONS } },
  { "Export a model as glTF",
    { "extract" SMALL "3DModels/kuribo -o scratch/small.glb",
      "extract" COURSE "3DModels/course -o scratch/large.glb" } },
  { "Import that",
    { "add" SMALL "3DModels New --from scratch/small.glb" SAVE,
      "add" SMALL "3DModels New --from scratch/large.glb" SAVE } },
};

static char *expand (const char *word) {
  const char *slash = strchr (word, '/');
  if (g_str_has_prefix (word, "corpus/"))
    return bench_shared_path ("corpus", slash + 1);
  return g_str_has_prefix (word, "scratch/") ? bench_scratch_path (slash + 1) : g_strdup (word);
}

static void measure (const char *command) {
  g_autofree char *line = g_strconcat ("brres ", command, NULL);
  g_auto (GStrv) words = NULL;
  bench_require (g_shell_parse_argv (line, NULL, &words, NULL), NULL);
  for (GStrv word = words; *word; word++) {
    g_autofree char *written = *word;
    *word = expand (written);
    bench_require (*word != NULL, NULL);
  }
  bench_print_pair (bench_race ((const char *const *) words, NULL, NULL), 1);
}

void bench_features (const GPtrArray *paths G_GNUC_UNUSED) {
  g_autofree char *corpus = bench_shared_path ("corpus", NULL);
  if (!corpus)
    return;
  bench_print_heading ("Command | Small, ms | Large, ms");
  for (gsize i = 0; i < G_N_ELEMENTS (features); i++) {
    g_print ("| %s |", features[i].title);
    measure (features[i].commands[0]);
    measure (features[i].commands[1]);
    g_print ("\n");
  }
}
