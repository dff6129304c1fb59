/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values of vertex attributes: positions, normals, colours and UVs, in each format that the
 * graphics chip reads. Decoding to floats loses nothing, so encoding gives the same bytes. */

#pragma once

#include "base/bytes.h"

/* In the order in which a vertex stores them. There are two colours and eight sets of UVs. */
typedef enum {
  BRRES_ATTRIBUTE_POSITION,
  BRRES_ATTRIBUTE_NORMAL,
  BRRES_ATTRIBUTE_COLOUR,
  BRRES_ATTRIBUTE_UV = 4,
  BRRES_N_ATTRIBUTES = 12,
} BrresAttribute;

typedef enum {
  BRRES_NUMBER_U8,
  BRRES_NUMBER_S8,
  BRRES_NUMBER_U16,
  BRRES_NUMBER_S16,
  BRRES_NUMBER_FLOAT,
} BrresNumberType;

typedef enum {
  BRRES_COLOUR_RGB565,
  BRRES_COLOUR_RGB8,
  BRRES_COLOUR_RGBX8, /* its fourth byte is decoded as alpha, but the chip ignores it */
  BRRES_COLOUR_RGBA4,
  BRRES_COLOUR_RGBA6,
  BRRES_COLOUR_RGBA8,
} BrresColourType;

/* A normal with its two tangents. */
#define BRRES_MAX_COMPONENTS 9

typedef struct {
  gboolean is_colour;
  guint type;          /* BrresColourType for a colour, or else BrresNumberType */
  guint n_components;  /* 4 for a colour, each from 0 to 1 */
  guint fraction_bits; /* a whole number counts in steps of 2 to the minus this; below 32 */
} BrresAttributeFormat;

static inline gboolean brres_attribute_is_colour (BrresAttribute attribute) {
  return attribute >= BRRES_ATTRIBUTE_COLOUR && attribute < BRRES_ATTRIBUTE_UV;
}

/* `is_long` is the chip's choice between XY and XYZ, a normal without and with tangents, RGB and
 * RGBA, or U and UV. */
BrresAttributeFormat brres_attribute_format (BrresAttribute attribute, gboolean is_long, guint type,
                                             guint fraction_bits);

/* The bytes of one value; 0 for a type that does not exist. */
guint brres_attribute_size (const BrresAttributeFormat *format);

/* Fills `n_components` floats from `bytes`, which must hold a whole value of a type that exists. */
void brres_attribute_decode (const BrresAttributeFormat *format, const guint8 *bytes,
                             float *components);

/* Appends the nearest value that the format has. FALSE if a component is out of its range. */
gboolean brres_attribute_encode (const BrresAttributeFormat *format, const float *components,
                                 GByteArray *out);
