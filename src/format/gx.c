/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx.h"

enum {
  COMMAND_NOP = 0x00,
  COMMAND_SET_CP = 0x08,
  COMMAND_SET_XF = 0x10,
  COMMAND_LOAD_POSITION_MATRIX = 0x20,
  COMMAND_LOAD_NORMAL_MATRIX = 0x28,
  COMMAND_LOAD_TEXTURE_MATRIX = 0x30,
  COMMAND_LOAD_LIGHT = 0x38,
  COMMAND_INVALIDATE = 0x48,
  COMMAND_SET_BP = 0x61,
  COMMAND_FIRST_DRAW = 0x80,
  COMMAND_LAST_DRAW = 0xBF,
  REGISTER_DESCRIPTOR_LOW = 0x50,
  REGISTER_DESCRIPTOR_HIGH = 0x60,
  REGISTER_FORMATS = 0x70,
};

enum {
  ATTRIBUTE_POSITION,
  ATTRIBUTE_NORMAL,
  ATTRIBUTE_FIRST_COLOUR,
  ATTRIBUTE_FIRST_UV = 4,
  N_ATTRIBUTES = 12,
};

const BrresPixelFormat *brres_pixel_format (guint32 code) {
  static const BrresPixelFormat formats[] = {
    [BRRES_I4] = { "I4", BRRES_I4, 8, 8, 4, FALSE, BRRES_ALPHA_NONE, FALSE },
    [BRRES_I8] = { "I8", BRRES_I8, 8, 4, 8, FALSE, BRRES_ALPHA_NONE, FALSE },
    [BRRES_IA4] = { "IA4", BRRES_IA4, 8, 4, 8, FALSE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_IA8] = { "IA8", BRRES_IA8, 4, 4, 16, FALSE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_RGB565] = { "RGB565", BRRES_RGB565, 4, 4, 16, TRUE, BRRES_ALPHA_NONE, FALSE },
    [BRRES_RGB5A3] = { "RGB5A3", BRRES_RGB5A3, 4, 4, 16, TRUE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_RGBA8] = { "RGBA8", BRRES_RGBA8, 4, 4, 32, TRUE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_C4] = { "C4", BRRES_C4, 8, 8, 4, TRUE, BRRES_ALPHA_GRADED, TRUE },
    [BRRES_C8] = { "C8", BRRES_C8, 8, 4, 8, TRUE, BRRES_ALPHA_GRADED, TRUE },
    [BRRES_C14X2] = { "C14X2", BRRES_C14X2, 4, 4, 16, TRUE, BRRES_ALPHA_GRADED, TRUE },
    [BRRES_CMPR] = { "CMPR", BRRES_CMPR, 8, 8, 4, TRUE, BRRES_ALPHA_CUT_OUT, FALSE },
  };
  return code < G_N_ELEMENTS (formats) && formats[code].name ? &formats[code] : NULL;
}

const BrresPixelFormat *brres_pixel_format_find (const char *name) {
  for (guint code = 0; code < BRRES_N_PIXEL_CODES; code++)
    if (brres_pixel_format (code) && !g_ascii_strcasecmp (brres_pixel_format (code)->name, name))
      return brres_pixel_format (code);
  return NULL;
}

gboolean brres_pixel_format_suits_palettes (const BrresPixelFormat *format) {
  return format->code >= BRRES_FIRST_PALETTE_FORMAT &&
         format->code < BRRES_FIRST_PALETTE_FORMAT + BRRES_N_PALETTE_FORMATS;
}

gsize brres_pixel_data_size (const BrresPixelFormat *format, guint width, guint height,
                             guint n_levels) {
  gsize size = 0;
  for (guint level = 0; level < n_levels; level++)
    size += brres_align (MAX (1, width >> level), format->tile_width) *
            brres_align (MAX (1, height >> level), format->tile_height) * format->bits / 8;
  return size;
}

static guint direct_size (guint attribute, guint wide, guint type) {
  static const guint8 colour_sizes[8] = { 2, 3, 4, 2, 3, 4 };
  static const guint8 number_sizes[8] = { 1, 1, 2, 2, 4 };
  if (attribute == ATTRIBUTE_POSITION)
    return (2 + wide) * number_sizes[type];
  if (attribute == ATTRIBUTE_NORMAL)
    return (wide ? 9 : 3) * number_sizes[type];
  return attribute < ATTRIBUTE_FIRST_UV ? colour_sizes[type] : (1 + wide) * number_sizes[type];
}

static guint vertex_size (const BrresGxRegisters *registers, guint table) {
  /* Where each attribute's count bit and type are, in the three format registers as one. */
  static const guint8 format_bits[N_ATTRIBUTES] = { 0, 9, 13, 17, 21, 32, 41, 50, 59, 69, 78, 87 };
  const guint32 *formats = registers->values + REGISTER_FORMATS + table;
  guint32 low = registers->values[REGISTER_DESCRIPTOR_LOW];
  guint32 modes = (low >> 9 & 0xFF) | registers->values[REGISTER_DESCRIPTOR_HIGH] << 8;
  guint size = __builtin_popcount (low & 0x1FF); /* a byte for each matrix index */
  for (guint attribute = 0; attribute < N_ATTRIBUTES; attribute++) {
    guint mode = modes >> 2 * attribute & 3; /* absent, direct, 8-bit index or 16-bit index */
    guint format = formats[0x10 * (format_bits[attribute] / 32)] >> format_bits[attribute] % 32;
    gboolean three_indices = attribute == ATTRIBUTE_NORMAL && format & 1 && formats[0] >> 31;
    if (mode == 1)
      size += direct_size (attribute, format & 1, format >> 1 & 7);
    else if (mode > 1)
      size += (mode - 1) * (three_indices ? 3 : 1);
  }
  return size;
}

gint64 brres_gx_scan (BrresSpan list, BrresGxRegisters *registers, BrresMatrixFunc loaded,
                      gpointer data) {
  gint64 vertex_sizes[8] = { 0 }; /* by format table; 0 until needed */
  for (gint64 at = 0, size; at < (gint64) list.size; at += size) {
    guint command = list.data[at];
    guint operand = brres_u16 (list, at + 1);
    size = 5;
    if (command >= COMMAND_FIRST_DRAW && command <= COMMAND_LAST_DRAW) {
      gint64 *each = &vertex_sizes[command & 7];
      *each = *each ? *each : vertex_size (registers, command & 7);
      size = 3 + operand * *each;
    } else if (command == COMMAND_NOP || command == COMMAND_INVALIDATE) {
      size = 1;
    } else if (command == COMMAND_SET_CP) {
      registers->values[operand >> 8] = brres_u32 (list, at + 2);
      memset (vertex_sizes, 0, sizeof vertex_sizes);
      size = 6;
    } else if (command == COMMAND_SET_XF) {
      size = 9 + 4 * operand;
    } else if (command == COMMAND_LOAD_POSITION_MATRIX || command == COMMAND_LOAD_NORMAL_MATRIX ||
               command == COMMAND_LOAD_TEXTURE_MATRIX) {
      if (loaded)
        loaded (operand, data);
    } else if (command != COMMAND_LOAD_LIGHT && command != COMMAND_SET_BP) {
      return at;
    }
    if (!brres_span_holds (list, at, size))
      return at;
  }
  return -1;
}
