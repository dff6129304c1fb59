/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds and steps through the byte code of a model. */

#pragma once

#include "format/part.h"
#include "format/subfile/walk.h"

/* Where the operands are, from the start of a command. */
enum {
  BRRES_OP_FIRST = 1,
  BRRES_OP_SECOND = 3,
  BRRES_OP_THIRD = 5,
  BRRES_BLEND_COUNT = 3,
  BRRES_BLEND_SOURCES = 4,
  BRRES_BLEND_SOURCE_SIZE = 6,
};

/* The position (gint64) of each whole command in the list of this name, or with NULL in all. */
GArray *brres_model_list_commands (const BrresPart *model, const char *list);
