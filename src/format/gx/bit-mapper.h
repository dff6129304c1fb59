/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies bit fields between a register and the members of a structure, in either direction. One
 * function then describes a register for both its reader and its writer. */

#pragma once

#include "format/gx/numbers.h"

typedef struct {
  gboolean encodes;   /* from the members to the registers */
  gboolean overflows; /* set when a member does not fit in its bits */
} BrresBitMapper;

#define BRRES_DECODER (&(BrresBitMapper){ .encodes = FALSE })

static inline void brres_map_bits (BrresBitMapper *mapper, guint32 *word, guint first, guint count,
                                   guint *member) {
  if (!mapper->encodes) {
    *member = brres_bits (*word, first, count);
    return;
  }
  guint32 mask = ((1U << count) - 1) << first;
  *word = (*word & ~mask) | (*member << first & mask);
  mapper->overflows |= brres_bits (*word, first, count) != *member;
}

static inline void brres_map_signed_bits (BrresBitMapper *mapper, guint32 *word, guint first,
                                          guint count, int *member) {
  guint bits = brres_bits ((guint32) *member, 0, count);
  brres_map_bits (mapper, word, first, count, &bits);
  if (mapper->encodes)
    mapper->overflows |= brres_signed_bits (bits, 0, count) != *member;
  else
    *member = brres_signed_bits (bits, 0, count);
}

static inline void brres_map_flag (BrresBitMapper *mapper, guint32 *word, guint bit,
                                   gboolean *member) {
  guint value = *member != FALSE;
  brres_map_bits (mapper, word, bit, 1, &value);
  *member = value != 0;
}
