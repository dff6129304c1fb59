/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds and steps through the byte code of a model. */

#pragma once

#include "format/part.h"

typedef enum {
  BRRES_OP_END = 1,
  BRRES_OP_BONE,
  BRRES_OP_BLEND,
  BRRES_OP_DRAW,
  BRRES_OP_SKIN,
  BRRES_OP_COPY,
} BrresOp;

/* Where the operands are, from the start of a command. */
enum {
  BRRES_OP_FIRST = 1,
  BRRES_OP_SECOND = 3,
  BRRES_OP_THIRD = 5,
  BRRES_DRAW_PRIORITY = 7,
  BRRES_BLEND_COUNT = 3,
  BRRES_BLEND_SOURCES = 4,
  BRRES_BLEND_SOURCE_SIZE = 6,
};

/* The size of the byte code command at `at`; 0 for an unknown one. */
gint64 brres_byte_code_size (BrresSpan span, gint64 at);

/* The entry of the Definitions group with this name, or 0. */
guint brres_model_find_byte_code (const BrresPart *model, const char *list);

/* The position (gint64) of each whole command in the list of this name, or with NULL in all. The
 * caller frees the array. */
GArray *brres_model_list_commands (const BrresPart *model, const char *list);
