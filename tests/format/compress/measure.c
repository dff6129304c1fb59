/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the figures of docs/compression.md. Each argument is a folder, whose packed streams are
 * packed again, or a plain file, which is packed with every codec. With none, made-up inputs. */

#include "samples.h"

enum {
  N_RUNS = 5,
  SAMPLE_SIZE = 4 << 20
};

static double milliseconds_since (gint64 start) {
  return (double) MAX (g_get_monotonic_time () - start, 1) / 1000;
}

static void measure (const char *name, BrresCodec codec, BrresSpan plain, gsize old_size) {
  double pack_ms = G_MAXDOUBLE, unpack_ms = G_MAXDOUBLE;
  gsize size = 0;
  for (guint run = 0; run < N_RUNS; run++) {
    gint64 start = g_get_monotonic_time ();
    g_autoptr (GBytes) packed = brres_pack (codec, plain, NO_SPAN, NULL, NULL);
    double elapsed = milliseconds_since (start);
    pack_ms = MIN (pack_ms, elapsed);
    size = g_bytes_get_size (packed);

    start = g_get_monotonic_time ();
    g_bytes_unref (brres_unpack (brres_span_of (packed), NULL, NULL));
    elapsed = milliseconds_since (start);
    unpack_ms = MIN (unpack_ms, elapsed);
  }
  g_print ("%-4s  ratio %.4f  %8zu bytes  pack %7.1f ms  unpack %5.0f MB/s  %s\n",
           brres_codec_name (codec), (double) size / (double) old_size, size, pack_ms,
           (double) plain.size / unpack_ms / 1000, name);
}

static void measure_stream (const char *name, BrresSpan packed, BrresSpan plain) {
  measure (name, brres_codec_sniff (packed, NULL), plain, packed.size);
}

/* Takes `plain`. */
static void measure_every_codec (const char *name, GBytes *plain) {
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec < BRRES_N_CODECS; codec++)
    measure (name, codec, brres_span_of (plain), g_bytes_get_size (plain));
  g_bytes_unref (plain);
}

int main (int argc, char **argv) {
  static const char *const kinds[N_SAMPLE_KINDS] = {
    [SAMPLE_ZEROS] = "zeros", [SAMPLE_NOISE] = "noise",   [SAMPLE_TWO_LETTERS] = "two letters",
    [SAMPLE_RUNS] = "runs",   [SAMPLE_ECHOES] = "echoes",
  };
  if (argc < 2)
    for (SampleKind kind = 0; kind < N_SAMPLE_KINDS; kind++)
      measure_every_codec (kinds[kind], sample_new (kind, SAMPLE_SIZE, 0));

  for (int i = 1; i < argc; i++)
    if (g_file_test (argv[i], G_FILE_TEST_IS_DIR))
      sample_visit_streams (argv[i], measure_stream);
    else
      measure_every_codec (argv[i], sample_read (argv[i]));
  return 0;
}
