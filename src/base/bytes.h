/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Big-endian access to bytes. */

#pragma once

#include <glib.h>
#include <string.h>

/* Bytes that belong to somebody else, who must keep them while the span is used. */
typedef struct {
  const guint8 *data;
  gsize size;
} BrresSpan;

static inline BrresSpan brres_span_of (GBytes *bytes) {
  BrresSpan span = { 0 };
  if (bytes)
    span.data = g_bytes_get_data (bytes, &span.size);
  return span;
}

/* Positions are 64 bits wide, so that no sum of stored offsets can wrap. */
static inline gboolean brres_span_holds (BrresSpan span, gint64 at, gint64 size) {
  return at >= 0 && size >= 0 && at <= (gint64) span.size && size <= (gint64) span.size - at;
}

/* Reads outside the span give 0. A reader that must tell asks brres_span_holds() first. */
static inline guint8 brres_u8 (BrresSpan span, gint64 at) {
  return brres_span_holds (span, at, 1) ? span.data[at] : 0;
}

static inline guint16 brres_u16 (BrresSpan span, gint64 at) {
  return (guint16) (brres_span_holds (span, at, 2) ? span.data[at] << 8 | span.data[at + 1] : 0);
}

static inline guint32 brres_u32 (BrresSpan span, gint64 at) {
  guint32 value = 0;
  if (brres_span_holds (span, at, 4))
    memcpy (&value, span.data + at, 4);
  return GUINT32_FROM_BE (value);
}

static inline gint64 brres_s32 (BrresSpan span, gint64 at) {
  return (gint32) brres_u32 (span, at);
}

static inline gboolean brres_span_has_magic (BrresSpan span, gint64 at, const char *magic) {
  return brres_span_holds (span, at, 4) && memcmp (span.data + at, magic, 4) == 0;
}

/* The position after the last non-zero byte in [start, end), or `start`. */
static inline gsize brres_span_trim (BrresSpan span, gsize start, gsize end) {
  while (end > start && brres_u8 (span, (gint64) end - 1) == 0)
    end--;
  return MAX (start, end);
}

static inline gsize brres_align (gsize at, gsize unit) {
  return (at + unit - 1) / unit * unit;
}

static inline void brres_put_u16 (guint8 *at, guint value) {
  at[0] = (guint8) (value >> 8);
  at[1] = (guint8) value;
}

/* Takes unsigned values and signed offsets alike. */
static inline void brres_put_u32 (guint8 *at, gint64 value) {
  guint32 stored = GUINT32_TO_BE ((guint32) value);
  memcpy (at, &stored, 4);
}

/* Grows `out` to `size` with zeros; it never shrinks. */
static inline void brres_pad_to (GByteArray *out, gsize size) {
  gsize old_size = out->len;
  if (size > old_size) {
    g_byte_array_set_size (out, (guint) size);
    memset (out->data + old_size, 0, size - old_size);
  }
}

static inline void brres_append (GByteArray *out, BrresSpan span) {
  if (span.size > 0)
    g_byte_array_append (out, span.data, (guint) span.size);
}
