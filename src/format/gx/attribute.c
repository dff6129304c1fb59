/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/attribute.h"

#include "format/gx/numbers.h"

static const struct {
  guint8 size;
  int least, most;
} number_types[] = {
  [BRRES_NUMBER_U8] = { 1, 0, G_MAXUINT8 },   [BRRES_NUMBER_S8] = { 1, G_MININT8, G_MAXINT8 },
  [BRRES_NUMBER_U16] = { 2, 0, G_MAXUINT16 }, [BRRES_NUMBER_S16] = { 2, G_MININT16, G_MAXINT16 },
  [BRRES_NUMBER_FLOAT] = { 4, 0, 0 },
};

static const struct {
  guint8 size;
  guint8 widths[4]; /* in bits, red first */
} colour_types[] = {
  [BRRES_COLOUR_RGB565] = { 2, { 5, 6, 5 } },   [BRRES_COLOUR_RGB8] = { 3, { 8, 8, 8 } },
  [BRRES_COLOUR_RGBX8] = { 4, { 8, 8, 8, 8 } }, [BRRES_COLOUR_RGBA4] = { 2, { 4, 4, 4, 4 } },
  [BRRES_COLOUR_RGBA6] = { 3, { 6, 6, 6, 6 } }, [BRRES_COLOUR_RGBA8] = { 4, { 8, 8, 8, 8 } },
};

BrresAttributeFormat brres_attribute_format (BrresAttribute attribute, gboolean is_long, guint type,
                                             guint fraction_bits) {
  BrresAttributeFormat format = { brres_attribute_is_colour (attribute), type, 4, fraction_bits };
  if (attribute == BRRES_ATTRIBUTE_POSITION)
    format.n_components = is_long ? 3 : 2;
  else if (attribute == BRRES_ATTRIBUTE_NORMAL)
    format.n_components = is_long ? BRRES_MAX_COMPONENTS : 3;
  else if (!format.is_colour)
    format.n_components = is_long ? 2 : 1;
  return format;
}

guint brres_attribute_size (const BrresAttributeFormat *format) {
  if (format->is_colour)
    return format->type < G_N_ELEMENTS (colour_types) ? colour_types[format->type].size : 0;
  if (format->type >= G_N_ELEMENTS (number_types) ||
      (format->type != BRRES_NUMBER_FLOAT && format->fraction_bits >= 32))
    return 0;
  return format->n_components * number_types[format->type].size;
}

static void decode_colour (BrresColourType type, const guint8 *bytes, float *channels) {
  guint32 word = 0;
  for (guint i = 0; i < colour_types[type].size; i++)
    word = word << 8 | bytes[i];
  for (guint i = 4; i-- > 0;) {
    guint width = colour_types[type].widths[i];
    channels[i] = width ? (float) brres_bits (word, 0, width) / (float) ((1U << width) - 1) : 1;
    word >>= width;
  }
}

static gboolean encode_colour (BrresColourType type, const float *channels, GByteArray *out) {
  guint32 word = 0;
  for (guint i = 0; i < 4; i++) {
    guint width = colour_types[type].widths[i];
    if (!(channels[i] >= 0 && channels[i] <= 1))
      return FALSE;
    word = word << width | (guint32) lroundf (channels[i] * (float) ((1U << width) - 1));
  }
  brres_append_number (out, word, colour_types[type].size);
  return TRUE;
}

static int read_whole_number (BrresNumberType type, const guint8 *bytes, guint n) {
  switch (type) {
  case BRRES_NUMBER_U8:
    return bytes[n];
  case BRRES_NUMBER_S8:
    return (gint8) bytes[n];
  case BRRES_NUMBER_U16:
    return bytes[2 * n] << 8 | bytes[2 * n + 1];
  default:
    return (gint16) (bytes[2 * n] << 8 | bytes[2 * n + 1]);
  }
}

void brres_attribute_decode (const BrresAttributeFormat *format, const guint8 *bytes,
                             float *components) {
  if (format->is_colour) {
    decode_colour (format->type, bytes, components);
  } else if (format->type == BRRES_NUMBER_FLOAT) {
    for (guint i = 0; i < format->n_components; i++)
      components[i] = brres_f32 ((BrresSpan){ bytes + 4 * i, 4 }, 0);
  } else {
    float step = 1 / (float) (1U << format->fraction_bits);
    for (guint i = 0; i < format->n_components; i++)
      components[i] = (float) read_whole_number (format->type, bytes, i) * step;
  }
}

gboolean brres_attribute_encode (const BrresAttributeFormat *format, const float *components,
                                 GByteArray *out) {
  if (brres_attribute_size (format) == 0)
    return FALSE;
  if (format->is_colour)
    return encode_colour (format->type, components, out);
  for (guint i = 0; i < format->n_components; i++) {
    if (format->type == BRRES_NUMBER_FLOAT) {
      brres_append_float (out, components[i]);
      continue;
    }
    double steps = round (ldexp (components[i], (int) format->fraction_bits));
    if (!(steps >= number_types[format->type].least && steps <= number_types[format->type].most))
      return FALSE;
    brres_append_number (out, (guint32) (int) steps, number_types[format->type].size);
  }
  return TRUE;
}
