/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Yaz1, the LZ77 prefix, and Wiimms' wrappers around bzip2 and LZMA. */

#include "checks.h"

enum {
  HEADER_SIZE = 16,
};

#define TEXT "bres, bres and more bres"

static const BrresCodec wrappers[] = { BRRES_CODEC_WBZ, BRRES_CODEC_WLZ, BRRES_CODEC_YBZ,
                                       BRRES_CODEC_YLZ };

static void assert_is_prefixed (BrresCodec codec, BrresSpan prefix, BrresCodec bare, gsize skip) {
  g_autoptr (GBytes) packed = pack_checked (codec, SPAN (TEXT));
  g_autoptr (GBytes) plain_form = pack_checked (bare, SPAN (TEXT));
  BrresSpan a = brres_span_of (packed);
  BrresSpan b = brres_span_of (plain_form);
  assert_starts_with (a, prefix);
  assert_spans_equal ((BrresSpan){ a.data + prefix.size, a.size - prefix.size },
                      (BrresSpan){ b.data + skip, b.size - skip });
}

TEST (yaz1_and_the_lz77_prefix_change_only_the_first_bytes) {
  assert_is_prefixed (BRRES_CODEC_YAZ1, SPAN ("Yaz1"), BRRES_CODEC_YAZ0, 4);
  assert_is_prefixed (BRRES_CODEC_LZ77, SPAN ("LZ77"), BRRES_CODEC_LZ10, 0);
  assert_is_prefixed (BRRES_CODEC_LZ77_11, SPAN ("LZ77"), BRRES_CODEC_LZ11, 0);
  assert_int_equal (brres_codec_sniff (SPAN ("LZ77\x40\x10\0\0"), NULL), BRRES_CODEC_NONE);
}

TEST (the_wrappers_have_the_headers_of_wiimms_tools) {
  g_autoptr (GBytes) wbz = pack_checked (BRRES_CODEC_WBZ, SPAN (TEXT));
  g_autoptr (GBytes) wlz = pack_checked (BRRES_CODEC_WLZ, SPAN (TEXT));
  g_autoptr (GBytes) ybz = pack_checked (BRRES_CODEC_YBZ, SPAN (TEXT));
  assert_starts_with (brres_span_of (wbz), SPAN ("WBZabres, br\0\0\0\030BZh9"));
  assert_starts_with (brres_span_of (wlz), SPAN ("WLZabres, br\0\0\0\030\x5D\0\0"));
  BrresSpan span = brres_span_of (ybz);
  assert_starts_with (span, SPAN ("Yaz0\0\0\0\030"));
  assert_int_equal (brres_u32 (span, 8), span.size - HEADER_SIZE);
  assert_true (brres_span_has_magic (span, 12, "bres"));
}

TEST (streams_of_several_slices_round_trip) {
  g_autoptr (GBytes) noise = sample_new (SAMPLE_NOISE, 300000, 1);
  for (gsize i = 0; i < 2; i++)
    assert_true (packed_size (wrappers[i], brres_span_of (noise)) > 300000);
}

static void assert_damaged (BrresSpan stream, const char *cause) {
  g_autofree guint8 *copy =
      g_memdup2 (stream.data, stream.size); /* so that sanitizers see its end */
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) plain = brres_unpack ((BrresSpan){ copy, stream.size }, NULL, &error);
  assert_non_null (plain);
  assert_error (error, BRRES_ERROR_DAMAGED, cause);
}

TEST (every_truncation_and_a_wrong_size_are_damage) {
  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++) {
    g_autoptr (GBytes) packed = pack_checked (wrappers[i], SPAN (TEXT));
    BrresSpan whole = brres_span_of (packed);
    for (gsize size = HEADER_SIZE + 4; size < whole.size; size++)
      assert_damaged ((BrresSpan){ whole.data, size }, "ends early");
    for (int change = -1; change <= 1; change += 2) {
      g_autofree guint8 *liar = g_memdup2 (whole.data, whole.size);
      brres_put_u32 (liar + (liar[0] == 'W' ? 12 : 4), (gint64) strlen (TEXT) + change);
      assert_damaged ((BrresSpan){ liar, whole.size }, "another size");
    }
  }
}

TEST (a_wrong_checksum_of_bzip2_is_damage) {
  g_autoptr (GBytes) packed = pack_checked (BRRES_CODEC_WBZ, SPAN (TEXT));
  BrresSpan whole = brres_span_of (packed);
  g_assert (whole.size > HEADER_SIZE + 10);
  g_autofree guint8 *mutant = g_memdup2 (whole.data, whole.size);
  mutant[HEADER_SIZE + 10] ^= 1;
  assert_damaged ((BrresSpan){ mutant, whole.size }, "checksum");
}

TEST (a_dictionary_of_4_gib_is_not_allocated) {
  g_autoptr (GBytes) packed = pack_checked (BRRES_CODEC_WLZ, SPAN (TEXT));
  BrresSpan whole = brres_span_of (packed);
  g_autofree guint8 *greedy = g_memdup2 (whole.data, whole.size);
  brres_put_u32 (greedy + HEADER_SIZE + 1, G_MAXUINT32);
  assert_unpacks_to ((BrresSpan){ greedy, whole.size }, SPAN (TEXT));
}

TEST (the_header_alone_tells_what_a_wrapper_holds) {
  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++) {
    g_autoptr (GBytes) packed = pack_checked (wrappers[i], SPAN (TEXT));
    guint8 magic[4];
    BrresSpan start = { brres_span_of (packed).data, HEADER_SIZE + 4 };
    assert_spans_equal ((BrresSpan){ magic, brres_unpack_prefix (start, magic, sizeof magic) },
                        SPAN ("bres"));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (yaz1_and_the_lz77_prefix_change_only_the_first_bytes),
    cmocka_unit_test (the_wrappers_have_the_headers_of_wiimms_tools),
    cmocka_unit_test (streams_of_several_slices_round_trip),
    cmocka_unit_test (every_truncation_and_a_wrong_size_are_damage),
    cmocka_unit_test (a_wrong_checksum_of_bzip2_is_damage),
    cmocka_unit_test (a_dictionary_of_4_gib_is_not_allocated),
    cmocka_unit_test (the_header_alone_tells_what_a_wrapper_holds),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
