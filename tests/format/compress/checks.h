/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Assertions that the codec suites share. */

#pragma once

#include "base/error.h"
#include "samples.h"
#include "support/test.h"

/* The bytes of a string literal, without its NUL. */
#define SPAN(literal) ((BrresSpan){ (const guint8 *) (literal), sizeof (literal) - 1 })

static inline void assert_starts_with (BrresSpan span, BrresSpan start) {
  assert_true (start.size <= span.size);
  assert_true (start.size == 0 ||
               (span.data && start.data && memcmp (span.data, start.data, start.size) == 0));
}

static inline void assert_spans_equal (BrresSpan actual, BrresSpan expected) {
  assert_int_equal (actual.size, expected.size);
  assert_starts_with (actual, expected);
}

static inline void assert_error (const GError *error, BrresError code, const char *part) {
  const char *message = error ? error->message : "no error";
  if (!g_error_matches (error, BRRES_ERROR, code) || !strstr (message, part))
    fail_msg ("expected error %d with \"%s\", got \"%s\"", code, part, message);
}

static inline void assert_unpacks_to (BrresSpan packed, BrresSpan expected) {
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) plain = brres_unpack (packed, NULL, &error);
  assert_null (error);
  assert_non_null (plain);
  assert_spans_equal (brres_span_of (plain), expected);
}

/* Packs `plain`, and asserts that it comes back. */
static inline GBytes *pack_checked (BrresCodec codec, BrresSpan plain) {
  GBytes *packed = brres_pack (codec, plain, NO_SPAN, NULL, NULL);
  assert_int_equal (brres_codec_sniff (brres_span_of (packed), NULL), codec);
  assert_unpacks_to (brres_span_of (packed), plain);
  return packed;
}

static inline gsize packed_size (BrresCodec codec, BrresSpan plain) {
  g_autoptr (GBytes) packed = pack_checked (codec, plain);
  return g_bytes_get_size (packed);
}
