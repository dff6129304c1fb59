/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/compress/external.h"

#include "base/error.h"
#include "base/system/library.h"
#include "format/compress/header.h"

#include <bzlib.h>
#include <glib/gi18n.h>
#include <lzma.h>

enum {
  /* The defaults of Wiimms SZS Tools, whose help says that a higher level of LZMA takes more memory
   * than Mario Kart Wii has to spare. */
  BZIP2_LEVEL = 9,
  LZMA_LEVEL = 6,

  LZMA_HEADER_SIZE = 13,
  LZMA_DICTIONARY_AT = 1,
  LZMA_DICTIONARY_UNIT = 1 << 16,
};

static struct {
  int (*begin_packing) (bz_stream *stream, int level, int verbosity, int work_factor);
  int (*pack) (bz_stream *stream, int action);
  int (*end_packing) (bz_stream *stream);
  int (*begin_unpacking) (bz_stream *stream, int verbosity, int is_small);
  int (*unpack) (bz_stream *stream);
  int (*end_unpacking) (bz_stream *stream);
} bzip2;

static BrresLibrary libbz2 = {
  BRRES_LIBRARY_FILE ("libbz2.so.1", "libbz2.1.0.dylib", "libbz2-1.dll"),
  .symbols =
      (const BrresSymbol[]){
          { "BZ2_bzCompressInit", &bzip2.begin_packing },
          { "BZ2_bzCompress", &bzip2.pack },
          { "BZ2_bzCompressEnd", &bzip2.end_packing },
          { "BZ2_bzDecompressInit", &bzip2.begin_unpacking },
          { "BZ2_bzDecompress", &bzip2.unpack },
          { "BZ2_bzDecompressEnd", &bzip2.end_unpacking },
          { 0 },
      },
};

static struct {
  lzma_bool (*get_preset) (lzma_options_lzma *options, uint32_t preset);
  lzma_ret (*begin_packing) (lzma_stream *stream, const lzma_options_lzma *options);
  lzma_ret (*begin_unpacking) (lzma_stream *stream, uint64_t memory_limit);
  lzma_ret (*code) (lzma_stream *stream, lzma_action action);
  void (*end) (lzma_stream *stream);
} lzma;

static BrresLibrary liblzma = {
  BRRES_LIBRARY_FILE ("liblzma.so.5", "liblzma.5.dylib", "liblzma-5.dll"),
  .symbols =
      (const BrresSymbol[]){
          { "lzma_lzma_preset", &lzma.get_preset },
          { "lzma_alone_encoder", &lzma.begin_packing },
          { "lzma_alone_decoder", &lzma.begin_unpacking },
          { "lzma_code", &lzma.code },
          { "lzma_end", &lzma.end },
          { 0 },
      },
};

/* Either library at work, in either direction. */
typedef struct {
  gboolean is_lzma, packs;
  bz_stream bzip2;
  lzma_stream lzma;
  gsize n_read, n_written;
} Coder;

typedef enum {
  STEP_GOES_ON,
  STEP_ENDED,
  STEP_FAILED,
} Step;

static void clear_coder (Coder *coder) {
  if (coder->lzma.internal)
    lzma.end (&coder->lzma);
  if (coder->bzip2.state)
    (coder->packs ? bzip2.end_packing : bzip2.end_unpacking) (&coder->bzip2);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Coder, clear_coder)

/* No copy can reach further back than the data is long, so a larger dictionary only costs memory.
 */
static guint32 fit_dictionary (guint32 wanted, gsize unpacked_size) {
  return (guint32) MIN (wanted, brres_align (unpacked_size + 1, LZMA_DICTIONARY_UNIT));
}

static gboolean start_library (Coder *coder, gsize unpacked_size) {
  if (!coder->is_lzma)
    return (coder->packs ? bzip2.begin_packing (&coder->bzip2, BZIP2_LEVEL, 0, 0)
                         : bzip2.begin_unpacking (&coder->bzip2, 0, FALSE)) == BZ_OK;
  if (!coder->packs)
    return lzma.begin_unpacking (&coder->lzma, G_MAXUINT64) == LZMA_OK;
  lzma_options_lzma options;
  lzma.get_preset (&options, LZMA_LEVEL);
  options.dict_size = fit_dictionary (options.dict_size, unpacked_size);
  return lzma.begin_packing (&coder->lzma, &options) == LZMA_OK;
}

static gboolean begin (Coder *coder, BrresCodec codec, gsize unpacked_size, GError **error) {
  coder->is_lzma = brres_codecs[codec].method == BRRES_METHOD_LZMA;
  BrresLibrary *library = coder->is_lzma ? &liblzma : &libbz2;
  if (!brres_library_load (library))
    return brres_fail (error, BRRES_ERROR_FOREIGN,
                       _ ("%s data needs the library %s, which is not installed"),
                       brres_codec_name (codec), library->file_name);
  return start_library (coder, unpacked_size) ||
         brres_fail (error, BRRES_ERROR_LIMIT, _ ("There is not enough memory for the %s data"),
                     brres_codec_name (codec));
}

static Step run_bzip2 (Coder *coder, BrresSpan in, gboolean is_last, guint8 *out, gsize room) {
  bz_stream *stream = &coder->bzip2;
  stream->next_in = (char *) in.data;
  stream->avail_in = (guint) in.size;
  stream->next_out = (char *) out;
  stream->avail_out = (guint) room;
  int action = is_last ? BZ_FINISH : BZ_RUN;
  int result = coder->packs ? bzip2.pack (stream, action) : bzip2.unpack (stream);
  coder->n_read += in.size - stream->avail_in;
  coder->n_written += room - stream->avail_out;
  if (result == BZ_STREAM_END)
    return STEP_ENDED;
  return result < 0 ? STEP_FAILED : STEP_GOES_ON;
}

static Step run_lzma (Coder *coder, BrresSpan in, gboolean is_last, guint8 *out, gsize room) {
  lzma_stream *stream = &coder->lzma;
  stream->next_in = in.data;
  stream->avail_in = in.size;
  stream->next_out = out;
  stream->avail_out = room;
  lzma_ret result = lzma.code (stream, coder->packs && is_last ? LZMA_FINISH : LZMA_RUN);
  coder->n_read += in.size - stream->avail_in;
  coder->n_written += room - stream->avail_out;
  if (result == LZMA_STREAM_END)
    return STEP_ENDED;
  return result == LZMA_OK || result == LZMA_BUF_ERROR ? STEP_GOES_ON : STEP_FAILED;
}

/* Takes a slice of what is left of `in`, and writes at most `room` bytes to `out`. */
static Step run (Coder *coder, BrresSpan in, guint8 *out, gsize room) {
  gsize left = in.size - coder->n_read;
  BrresSpan slice = { left ? in.data + coder->n_read : NULL, MIN (left, BRRES_UNPACK_SLICE) };
  return (coder->is_lzma ? run_lzma : run_bzip2) (coder, slice, slice.size == left, out, room);
}

/* A header may claim a dictionary of 4 GiB, which liblzma would allocate. */
static Step read_lzma_header (Coder *coder, BrresSpan body, const BrresUnpacker *unpacker) {
  guint8 header[LZMA_HEADER_SIZE];
  guint32 dictionary;
  memcpy (header, body.data, sizeof header);
  memcpy (&dictionary, header + LZMA_DICTIONARY_AT, sizeof dictionary);
  dictionary = GUINT32_TO_LE (fit_dictionary (GUINT32_FROM_LE (dictionary), unpacker->size));
  memcpy (header + LZMA_DICTIONARY_AT, &dictionary, sizeof dictionary);
  return run (coder, (BrresSpan){ header, sizeof header }, unpacker->plain, 1);
}

gboolean brres_external_unpack (BrresUnpacker *unpacker, GError **error) {
  g_auto (Coder) coder = { .packs = FALSE };
  if (!begin (&coder, unpacker->codec, unpacker->size, error))
    return FALSE;
  BrresSpan body = { unpacker->packed.data + unpacker->body_at,
                     unpacker->packed.size - unpacker->body_at };
  if (coder.is_lzma && body.size < LZMA_HEADER_SIZE)
    return brres_unpacker_fail_cut_short (unpacker, error);
  Step step = coder.is_lzma ? read_lzma_header (&coder, body, unpacker) : STEP_GOES_ON;

  /* Asking for one byte too many takes a whole stream on to its end mark and its checksum. */
  gsize goal = unpacker->size + (unpacker->is_whole ? 1 : 0);
  while (step == STEP_GOES_ON && coder.n_written < goal) {
    gsize work = coder.n_read + coder.n_written;
    step = run (&coder, body, unpacker->plain + coder.n_written,
                MIN (goal - coder.n_written, BRRES_UNPACK_SLICE));
    unpacker->done = MIN (coder.n_written, unpacker->size);
    if (step == STEP_GOES_ON && work == coder.n_read + coder.n_written)
      return brres_unpacker_fail_cut_short (unpacker, error);
    if (!brres_unpacker_report (unpacker, error))
      return FALSE;
  }
  gsize at = unpacker->body_at + coder.n_read;
  if (step == STEP_FAILED)
    return brres_unpacker_fail (unpacker, BRRES_DAMAGE_FAILED_CHECK, at, error);
  return coder.n_written == unpacker->size ||
         brres_unpacker_fail (unpacker, BRRES_DAMAGE_OTHER_SIZE, at, error);
}

gboolean brres_external_pack (GByteArray *out, BrresCodec codec, BrresSpan plain,
                              BrresProgress *progress, GError **error) {
  g_auto (Coder) coder = { .packs = TRUE };
  if (!begin (&coder, codec, plain.size, error))
    return FALSE;
  guint start = out->len;
  Step step = STEP_GOES_ON;
  while (step == STEP_GOES_ON) {
    g_byte_array_set_size (out, start + (guint) coder.n_written + BRRES_UNPACK_SLICE);
    step = run (&coder, plain, out->data + start + coder.n_written, BRRES_UNPACK_SLICE);
    if (!brres_progress_update (progress, coder.n_read, plain.size, error))
      return FALSE;
  }
  g_byte_array_set_size (out, start + (guint) coder.n_written);
  return step == STEP_ENDED ||
         brres_fail (error, BRRES_ERROR_LIMIT, _ ("There is not enough memory for the %s data"),
                     brres_codec_name (codec));
}
