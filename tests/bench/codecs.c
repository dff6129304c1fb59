/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Packing and unpacking in memory, with Yaz0 beside the szs library of RiiStudio. */

#include "bench.h"
#include "format/compress/samples.h"

enum {
  RII_MK8 = 7, /* among its encoders */
  MADE_UP_SIZE = 1 << 20,
};

/* They return a message if they fail. */
static const char *(*rii_encode) (void *to, guint32 room, const void *from, guint32 size,
                                  guint32 *used, guint32 encoder);
static const char *(*rii_decode) (void *to, guint32 room, const void *from, guint32 size);

typedef struct {
  BrresCodec codec;
  BrresSpan plain, packed;
  BenchPair sizes;
} Job;

static void pack (gpointer data) {
  Job *job = data;
  g_autoptr (GBytes) packed = brres_pack (job->codec, job->plain, NO_SPAN, NULL, NULL);
  job->sizes.ours = (double) g_bytes_get_size (packed);
}

static void pack_by_rii (gpointer data) {
  Job *job = data;
  guint32 size = (guint32) job->plain.size, room = size + size / 4 + 64, used = 0;
  g_autofree guint8 *packed = g_malloc (room);
  bench_require (!rii_encode (packed, room, job->plain.data, size, &used, RII_MK8), NULL);
  job->sizes.theirs = used;
}

static void unpack (gpointer data) {
  g_bytes_unref (brres_unpack (((Job *) data)->packed, NULL, NULL));
}

static void unpack_by_rii (gpointer data) {
  const Job *job = data;
  guint32 size = (guint32) job->plain.size;
  g_autofree guint8 *plain = g_malloc (size);
  bench_require (!rii_decode (plain, size, job->packed.data, (guint32) job->packed.size), NULL);
}

/* Unpacks `stream`, or without one our own result. */
static void measure (const char *name, BrresCodec codec, BrresSpan plain, GBytes *stream) {
  g_autoptr (GBytes) packed =
      stream ? g_bytes_ref (stream) : brres_pack (codec, plain, NO_SPAN, NULL, NULL);
  Job job = { codec, plain, brres_span_of (packed), { -1, -1 } };
  gboolean has_peer = codec == BRRES_CODEC_YAZ0 && rii_encode && rii_decode;
  g_print ("| %s | %zu | %s |", name, plain.size, brres_codec_name (codec));
  bench_print_pair (bench_duel (pack, has_peer ? pack_by_rii : NULL, &job), 1);
  bench_print_pair (job.sizes, 0);
  bench_print_pair (bench_duel (unpack, has_peer ? unpack_by_rii : NULL, &job), 2);
  g_print ("\n");
}

static void measure_file (const char *path, BrresCodec codec) {
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = g_strdup_printf ("`%s`", base);
  g_autoptr (BrresDocument) document = bench_open (path);
  const BrresPart *root = document->snapshot->root;
  gboolean came_so = root->packing.n_codecs == 1 && root->packing.codecs[0] == codec;
  measure (name, codec, brres_span_of (root->bytes), came_so ? root->stored : NULL);
}

static GArray *shares[BRRES_N_CODECS];

static void repack (const char *name G_GNUC_UNUSED, BrresSpan packed, BrresSpan plain) {
  Job job = { brres_codec_sniff (packed, NULL), plain, .packed = packed };
  pack (&job);
  double share = 100 * job.sizes.ours / (double) packed.size;
  g_array_append_val (shares[job.codec], share);
}

static void repack_all (const char *folder) {
  for (BrresCodec codec = 0; codec < BRRES_N_CODECS; codec++)
    shares[codec] = g_array_new (FALSE, FALSE, sizeof (double));
  sample_visit_streams (folder, repack);
  bench_print_heading ("Packed again | Streams | Best | Median | Worst");
  for (BrresCodec codec = 0; codec < BRRES_N_CODECS; codec++) {
    g_autoptr (GArray) all = shares[codec];
    double *sorted = (double *) all->data;
    if (all->len == 0)
      continue;
    double median = bench_median (sorted, all->len);
    g_print ("| %s | %u | %.1f%% | %.1f%% | %.1f%% |\n", brres_codec_name (codec), all->len,
             sorted[0], median, sorted[all->len - 1]);
  }
}

void bench_codecs (const GPtrArray *paths) {
  rii_encode = bench_peer_function ("riiszs_encode_algo_fast");
  rii_decode = bench_peer_function ("riiszs_decode");
  bench_print_heading ("Input | Bytes | Codec | Pack, ms | Packed bytes | Unpack, ms");
  for (guint i = 0; i < paths->len; i++)
    measure_file (paths->pdata[i], BRRES_CODEC_YAZ0);
  g_autoptr (GBytes) worst = sample_new (SAMPLE_TWO_LETTERS, MADE_UP_SIZE, 0);
  measure ("Noise of two byte values", BRRES_CODEC_YAZ0, brres_span_of (worst), NULL);
  for (BrresCodec codec = BRRES_CODEC_LZ10; paths->len > 0 && codec <= LAST_OWN_CODEC; codec++)
    measure_file (paths->pdata[0], codec);
  g_autofree char *corpus = bench_shared_path ("corpus", NULL);
  if (corpus)
    repack_all (corpus);
}
