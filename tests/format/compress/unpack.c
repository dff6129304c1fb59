/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checks.h"

/* `size` is the low two bytes of the size. */
#define YAZ0(size) "Yaz0\0\0" size "\0\0\0\0\0\0\0\0"

/* Items: 0 is 'a', 10 is 'b', 11 is a copy of 5. Distances: 0 is width 0, 1 is width 2. The slots
 * are 0x100, 'a', 0x180, 'b', 0x102 and 0x18, 0, 2. */
#define LH_TABLES                                                                                  \
  "\x01\x00\x80\x18\x70\x06\x28\x10"                                                               \
  "\x00\xC0\x04\x00"

static void assert_unpacks_to_run (BrresSpan packed, gsize length) {
  g_autofree char *run = g_strnfill (length, 'a');
  assert_unpacks_to (packed, (BrresSpan){ (const guint8 *) run, length });
}

static void assert_damaged (BrresSpan packed, BrresSpan sound, const char *at, const char *cause) {
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) plain = brres_unpack (packed, NULL, &error);
  assert_error (error, BRRES_ERROR_DAMAGED, at);
  assert_error (error, BRRES_ERROR_DAMAGED, cause);
  assert_non_null (plain);
  assert_spans_equal (brres_span_of (plain), sound);
}

static void assert_sniffs (BrresSpan packed, const char *name, gsize expected_size) {
  gsize size = 1;
  assert_string_equal (brres_codec_name (brres_codec_sniff (packed, &size)), name);
  assert_int_equal (size, expected_size);
}

TEST (a_header_gives_the_codec_and_the_size) {
  assert_sniffs (SPAN (YAZ0 ("\x01\x02")), "Yaz0", 0x102);
  assert_sniffs (SPAN ("\x10\x01\x02\x03"), "LZ10", 0x30201);
  assert_sniffs (SPAN ("\x11\0\0\0\x01\x02\x03\x04"), "LZ11", 0x4030201);
  assert_sniffs (SPAN ("\x40\x01\0\0"), "LH", 1);
}

TEST (other_bytes_and_half_headers_have_no_codec) {
  assert_sniffs (NO_SPAN, "none", 0);
  assert_sniffs (SPAN ("bres\xFE\xFF\0\0"), "none", 0);
  assert_sniffs (SPAN ("\0\x01\0\0"), "none", 0);
  assert_sniffs (SPAN ("\x10\x01\x02"), "none", 0);
  assert_sniffs (SPAN ("\x11\0\0\0\x01"), "none", 0);
}

TEST (yaz0_has_two_forms_of_copy) {
  assert_unpacks_to (SPAN (YAZ0 ("\0\x09") "\xE8xyz\x30\x02!"), SPAN ("xyzxyzxy!"));
  assert_unpacks_to_run (SPAN (YAZ0 ("\0\x13") "\x80\x61\0\0\0"), 1 + 18);
  assert_unpacks_to_run (SPAN (YAZ0 ("\x01\x12") "\x80\x61\0\0\xFF"), 1 + 273);
}

TEST (lz10_has_one_form_of_copy) {
  assert_unpacks_to (SPAN ("\x10\x09\0\0\x10xyz\x20\x02!"), SPAN ("xyzxyzxy!"));
  assert_unpacks_to_run (SPAN ("\x10\x13\0\0\x40\x61\xF0\0"), 1 + 18);
}

TEST (lz11_has_three_forms_of_copy) {
  assert_unpacks_to (SPAN ("\x11\x09\0\0\x10xyz\x40\x02!"), SPAN ("xyzxyzxy!"));
  assert_unpacks_to_run (SPAN ("\x11\x11\x01\0\x40\x61\x0F\xF0\0"), 1 + 272);
  assert_unpacks_to_run (SPAN ("\x11\x11\x01\x01\x40\x61\x1F\xFF\xF0\0"), 1 + 65808);
}

TEST (lh_follows_both_of_its_trees) {
  /* 0 10 10, 11 1 0 (distance 3), 11 0 (distance 1) */
  assert_unpacks_to (SPAN ("\x40\x0D\0\0" LH_TABLES "\x57\x60"), SPAN ("abbabbabbbbbb"));
}

TEST (a_stream_stops_at_its_size_even_inside_a_copy) {
  assert_unpacks_to_run (SPAN (YAZ0 ("\0\x05") "\x80\x61\0\0\xFF and more"), 5);
  assert_unpacks_to_run (SPAN ("\x40\x03\0\0" LH_TABLES "\x60"), 3);
}

TEST (a_copy_from_before_the_start_is_named_with_its_position) {
  const char *cause = "before the first byte";
  assert_damaged (SPAN (YAZ0 ("\0\x09") "\xC0xy\x10\x02"), SPAN ("xy"), "0x13", cause);
  assert_damaged (SPAN ("\x10\x09\0\0\x80\0\0"), NO_SPAN, "0x5", cause);
  assert_damaged (SPAN ("\x11\x09\0\0\x40x\x20\x01"), SPAN ("x"), "0x6", cause);
  assert_damaged (SPAN ("\x40\x09\0\0" LH_TABLES "\x70"), SPAN ("a"), "0x10", cause);
}

TEST (an_lh_step_past_the_table_is_named) {
  assert_damaged (SPAN ("\x40\x09\0\0\0\0\x3F\x80\0\xC0\x04\0\0"), NO_SPAN, "0xC", "its table");
}

TEST (a_yaz0_header_cut_short_is_damage) {
  assert_damaged (SPAN ("Yaz0\0\0"), NO_SPAN, "0x6", "ends early");
}

TEST (every_truncation_yields_the_start_and_an_error) {
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ECHOES, 1500, 1);
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++) {
    g_autoptr (GBytes) packed = pack_checked (codec, brres_span_of (sample));
    BrresSpan whole = brres_span_of (packed);
    gsize padding = codec == BRRES_CODEC_LH ? 3 : 0, last_size = 0;

    for (gsize size = 4; size < whole.size - padding; size++) {
      g_autofree guint8 *cut = g_memdup2 (whole.data, size); /* so that sanitizers see its end */
      g_autofree char *at = g_strdup_printf ("at 0x%zX,", size);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) plain = brres_unpack ((BrresSpan){ cut, size }, NULL, &error);
      assert_error (error, BRRES_ERROR_DAMAGED, "ends early");
      assert_error (error, BRRES_ERROR_DAMAGED, at);
      assert_starts_with (brres_span_of (sample), brres_span_of (plain));
      assert_true (g_bytes_get_size (plain) >= last_size);
      last_size = g_bytes_get_size (plain);
    }
    assert_true (last_size > g_bytes_get_size (sample) / 2);
  }
}

TEST (a_mutated_stream_yields_its_whole_size_or_an_error) {
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ECHOES, 3000, 2);
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec <= LAST_OWN_CODEC; codec++) {
    g_autoptr (GBytes) packed = pack_checked (codec, brres_span_of (sample));
    BrresSpan sound = brres_span_of (packed);
    gint32 body_at = codec == BRRES_CODEC_YAZ0 ? 16 : 4;

    for (guint round = 0; round < 1000; round++) {
      g_autofree guint8 *mutant = g_memdup2 (sound.data, sound.size);
      for (guint i = 0; i <= round % 4; i++) {
        gint32 at = g_rand_int_range (rand, body_at, (gint32) sound.size);
        mutant[at] = (guint8) g_rand_int (rand);
      }
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) plain = brres_unpack ((BrresSpan){ mutant, sound.size }, NULL, &error);
      assert_int_equal (error != NULL, g_bytes_get_size (plain) < g_bytes_get_size (sample));
      if (error)
        assert_error (error, BRRES_ERROR_DAMAGED, brres_codec_name (codec));
    }
  }
}

TEST (a_prefix_fills_no_more_than_was_asked_for) {
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ECHOES, 100, 3);
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec < BRRES_N_CODECS; codec++) {
    g_autoptr (GBytes) packed = pack_checked (codec, brres_span_of (sample));
    for (gsize size = 0; size <= 110; size++) {
      g_autofree guint8 *prefix = g_malloc (size);
      gsize got = brres_unpack_prefix (brres_span_of (packed), prefix, size);
      assert_int_equal (got, MIN (size, 100));
      assert_starts_with (brres_span_of (sample), (BrresSpan){ prefix, got });
    }
  }
}

TEST (a_prefix_needs_neither_a_sound_stream_nor_a_size_within_the_limit) {
  guint8 prefix[4];
  assert_int_equal (brres_unpack_prefix (SPAN ("\x10\0\0\0\xFF\xFF\xFF\xFF\0xy"), prefix, 4), 2);
  assert_int_equal (brres_unpack_prefix (SPAN ("bres"), prefix, 4), 0);
}

TEST (a_size_past_the_limit_is_refused_and_one_at_the_limit_is_not) {
  g_autoptr (GError) error = NULL;
  assert_null (brres_unpack (SPAN ("\x11\0\0\0\x01\0\0\x10\0xy"), NULL, &error));
  assert_error (error, BRRES_ERROR_LIMIT, "256 MiB");
  assert_damaged (SPAN ("\x11\0\0\0\0\0\0\x10\0xy"), SPAN ("xy"), "0xB", "ends early");
}

TEST (unpacking_reports_progress_and_can_be_cancelled) {
  g_autoptr (GBytes) sample = sample_new (SAMPLE_ZEROS, 300000, 0);
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec < BRRES_N_CODECS; codec++) {
    g_autoptr (GBytes) packed = pack_checked (codec, brres_span_of (sample));
    g_autoptr (GError) error = NULL;
    BrresProgress progress = { 0 };
    g_bytes_unref (brres_unpack (brres_span_of (packed), &progress, NULL));
    assert_true (brres_progress_get_fraction (&progress) == 1);

    brres_progress_cancel (&progress);
    assert_null (brres_unpack (brres_span_of (packed), &progress, &error));
    assert_error (error, BRRES_ERROR_CANCELLED, "");
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_header_gives_the_codec_and_the_size),
    cmocka_unit_test (other_bytes_and_half_headers_have_no_codec),
    cmocka_unit_test (yaz0_has_two_forms_of_copy),
    cmocka_unit_test (lz10_has_one_form_of_copy),
    cmocka_unit_test (lz11_has_three_forms_of_copy),
    cmocka_unit_test (lh_follows_both_of_its_trees),
    cmocka_unit_test (a_stream_stops_at_its_size_even_inside_a_copy),
    cmocka_unit_test (a_copy_from_before_the_start_is_named_with_its_position),
    cmocka_unit_test (an_lh_step_past_the_table_is_named),
    cmocka_unit_test (a_yaz0_header_cut_short_is_damage),
    cmocka_unit_test (every_truncation_yields_the_start_and_an_error),
    cmocka_unit_test (a_mutated_stream_yields_its_whole_size_or_an_error),
    cmocka_unit_test (a_prefix_fills_no_more_than_was_asked_for),
    cmocka_unit_test (a_prefix_needs_neither_a_sound_stream_nor_a_size_within_the_limit),
    cmocka_unit_test (a_size_past_the_limit_is_refused_and_one_at_the_limit_is_not),
    cmocka_unit_test (unpacking_reports_progress_and_can_be_cancelled),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
