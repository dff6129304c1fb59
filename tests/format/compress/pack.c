/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks.h"
#include "format/compress/parse.h"

enum {
  YAZ0_HEADER_SIZE = 16
};

static void assert_packs_to (BrresCodec codec, BrresSpan plain, BrresSpan previous,
                             BrresSpan expected) {
  g_autoptr (GBytes) packed = brres_pack (codec, plain, previous, NULL, NULL);
  assert_spans_equal (brres_span_of (packed), expected);
}

static gsize packed_sample_size (BrresCodec codec, SampleKind kind, gsize size, guint32 seed) {
  g_autoptr (GBytes) sample = sample_new (kind, size, seed);
  return packed_size (codec, brres_span_of (sample));
}

/* Tries every distance and length at every position. */
static gsize smallest_yaz0_size (BrresSpan plain) {
  g_autofree gsize *bits = g_new0 (gsize, plain.size + 1);
  for (gsize at = plain.size; at-- > 0;) {
    bits[at] = 9 + bits[at + 1];
    for (gsize from = 0; from < at; from++)
      for (gsize n = 1; n <= MIN (273, plain.size - at); n++) {
        if (plain.data[from + n - 1] != plain.data[at + n - 1])
          break;
        if (n >= 3)
          bits[at] = MIN (bits[at], (n < 18 ? 17 : 25) + bits[at + n]);
      }
  }
  return YAZ0_HEADER_SIZE + (bits[0] + 7) / 8;
}

TEST (empty_input_round_trips) {
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec < BRRES_N_CODECS; codec++)
    packed_size (codec, NO_SPAN);
  assert_packs_to (BRRES_CODEC_LZ10, NO_SPAN, NO_SPAN, SPAN ("\x10\0\0\0\0\0\0\0"));
}

TEST (no_codec_leaves_the_bytes_as_they_are) {
  assert_packs_to (BRRES_CODEC_NONE, SPAN ("bres"), NO_SPAN, SPAN ("bres"));
}

TEST (small_samples_of_every_kind_round_trip) {
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++)
    for (SampleKind kind = 0; kind < N_SAMPLE_KINDS; kind++)
      for (guint32 size = 1; size < 6000; size += 1 + size / 4)
        packed_sample_size (codec, kind, size, size);
}

TEST (sizes_around_the_end_of_a_block_round_trip) {
  static const gsize sizes[] = { 0xFFFF, 0x10000, 0x10001, 0x10002, 0x10003, 0x10401, 0x60000 };
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++)
    for (guint32 i = 0; i < G_N_ELEMENTS (sizes); i++) {
      packed_sample_size (codec, SAMPLE_ZEROS, sizes[i], i);
      packed_sample_size (codec, SAMPLE_ECHOES, sizes[i], i);
    }
}

TEST (a_small_yaz0_stream_is_the_smallest_possible) {
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr (GBytes) sample =
        sample_new (seed % 2 ? SAMPLE_ECHOES : SAMPLE_TWO_LETTERS, 400, seed);
    BrresSpan plain = brres_span_of (sample);
    assert_int_equal (packed_size (BRRES_CODEC_YAZ0, plain), smallest_yaz0_size (plain));
  }
}

TEST (only_yaz0_copies_from_distance_1) {
  const BrresSpan run = SPAN ("zzzzzzzz");
  assert_packs_to (BRRES_CODEC_YAZ0, run, NO_SPAN,
                   SPAN ("Yaz0\0\0\0\x08\0\0\0\0\0\0\0\0\x80z\x50\0"));
  assert_packs_to (BRRES_CODEC_LZ10, run, NO_SPAN, SPAN ("\x10\x08\0\0\x20zz\x30\x01"));
  assert_packs_to (BRRES_CODEC_LZ11, run, NO_SPAN, SPAN ("\x11\x08\0\0\x20zz\x50\x01"));

  /* Items: 0 is a copy of 6 and 1 is 'z'. Distances: 1 is width 1, and 0 is never used. */
  assert_packs_to (BRRES_CODEC_LH, run, NO_SPAN,
                   SPAN ("\x40\x08\0\0\x01\0\xC0\x40\xCF\x40\0\0\0\xC0\x02\0\xD0\0\0\0"));
}

TEST (a_copy_reaches_to_the_edge_of_the_window_and_no_further) {
  const gsize repeat = 256;
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++) {
    gsize window = codec == BRRES_CODEC_LH ? 32768 : 4096, sizes[2];
    for (gsize beyond = 0; beyond < 2; beyond++) {
      g_autoptr (GByteArray) plain =
          g_bytes_unref_to_array (sample_new (SAMPLE_NOISE, window + beyond + repeat, 4));
      memcpy (plain->data + window + beyond, plain->data, repeat);
      sizes[beyond] = packed_size (codec, (BrresSpan){ plain->data, plain->len });
    }
    assert_true (sizes[0] + repeat / 2 < sizes[1]);
  }
}

TEST (noise_grows_by_no_more_than_its_flags) {
  const gsize size = 100000;
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++)
    assert_true (packed_sample_size (codec, SAMPLE_NOISE, size, 5) <=
                 YAZ0_HEADER_SIZE + size + size / 8);
}

TEST (a_size_of_16_mib_takes_the_long_header) {
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ZEROS, 16 << 20, 0);
  g_autoptr (GBytes) packed = pack_checked (BRRES_CODEC_LZ11, brres_span_of (sample));
  assert_starts_with (brres_span_of (packed), SPAN ("\x11\0\0\0\0\0\0\x01"));
  assert_true (g_bytes_get_size (packed) < 1100);
}

TEST (yaz0_keeps_the_spare_bytes_of_a_yaz0_stream_only) {
  assert_packs_to (BRRES_CODEC_YAZ0, SPAN ("x"), SPAN ("Yaz0\0\0\0\0-spares-"),
                   SPAN ("Yaz0\0\0\0\x01-spares-\x80x"));
  assert_packs_to (BRRES_CODEC_YAZ0, SPAN ("x"), SPAN ("\x10\x20\0\0\0\0\0\0-spares-"),
                   SPAN ("Yaz0\0\0\0\x01\0\0\0\0\0\0\0\0\x80x"));
}

/* The digest changes with any tuning of our own encoders, but must not differ between machines. */
TEST (the_output_is_the_same_everywhere) {
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ECHOES, 400000, 6);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= BRRES_CODEC_LH; codec++) {
    g_autoptr (GBytes) packed = pack_checked (codec, brres_span_of (sample));
    g_checksum_update (checksum, brres_span_of (packed).data, (gssize) g_bytes_get_size (packed));
  }
  assert_string_equal (g_checksum_get_string (checksum), "ba47b5c456771a5367811f8e6012f9db");
}

TEST (input_past_the_limit_is_refused_unread) {
  g_autoptr (GError) error = NULL;
  BrresSpan huge = { (const guint8 *) "", BRRES_MAX_UNPACKED + 1 };
  assert_null (brres_pack (BRRES_CODEC_YAZ0, huge, NO_SPAN, NULL, &error));
  assert_error (error, BRRES_ERROR_LIMIT, "256 MiB");
}

TEST (packing_reports_progress_and_can_be_cancelled) {
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec < BRRES_N_CODECS; codec++) {
    g_autoptr (GError) error = NULL;
    BrresProgress progress = { 0 };
    g_bytes_unref (brres_pack (codec, SPAN ("bres"), NO_SPAN, &progress, NULL));
    assert_true (brres_progress_get_fraction (&progress) == 1);

    brres_progress_cancel (&progress);
    assert_null (brres_pack (codec, SPAN ("bres"), NO_SPAN, &progress, &error));
    assert_error (error, BRRES_ERROR_CANCELLED, "");
  }
}

static gsize cancel_at_once (gpointer data, BrresSpan text,
                             const BrresLzItem *choices G_GNUC_UNUSED) {
  assert_false (brres_progress_is_cancelled (data));
  brres_progress_cancel (data);
  return text.size;
}

TEST (a_parse_cancelled_midway_delivers_nothing_more) {
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ZEROS, 2 << 20, 0);
  g_autoptr (GError) error = NULL;
  BrresProgress progress = { 0 };
  BrresParser parser = {
    .plain = brres_span_of (sample),
    .limits = { .min_distance = 1, .max_distance = 4096, .max_length = 18 },
    .progress = &progress,
    .n_passes = 1,
  };
  assert_false (brres_parse (&parser, cancel_at_once, &progress, &error));
  assert_error (error, BRRES_ERROR_CANCELLED, "");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (empty_input_round_trips),
    cmocka_unit_test (no_codec_leaves_the_bytes_as_they_are),
    cmocka_unit_test (small_samples_of_every_kind_round_trip),
    cmocka_unit_test (sizes_around_the_end_of_a_block_round_trip),
    cmocka_unit_test (a_small_yaz0_stream_is_the_smallest_possible),
    cmocka_unit_test (only_yaz0_copies_from_distance_1),
    cmocka_unit_test (a_copy_reaches_to_the_edge_of_the_window_and_no_further),
    cmocka_unit_test (noise_grows_by_no_more_than_its_flags),
    cmocka_unit_test (a_size_of_16_mib_takes_the_long_header),
    cmocka_unit_test (yaz0_keeps_the_spare_bytes_of_a_yaz0_stream_only),
    cmocka_unit_test (the_output_is_the_same_everywhere),
    cmocka_unit_test (input_past_the_limit_is_refused_unread),
    cmocka_unit_test (packing_reports_progress_and_can_be_cancelled),
    cmocka_unit_test (a_parse_cancelled_midway_delivers_nothing_more),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
