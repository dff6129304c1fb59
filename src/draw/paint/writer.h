/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a line of text piece by piece, in cells of equal width: words, names, links and bits. */

#pragma once

#include "draw/paint/frame.h"

typedef struct {
  const BrresFrame *frame; /* borrowed */
  BrresFont font;
  BrresPoint at; /* where the next piece starts, half way up the text */
  double end;    /* names are cut short to stay left of this */
} BrresWriter;

/* Starts at the left of `rect`, `padding` layout units in, and half way up. */
BrresWriter brres_writer_start (const BrresFrame *frame, BrresRect rect, double padding);

void brres_write (BrresWriter *writer, const char *text, const BrresColour *colour);
void brres_write_bold (BrresWriter *writer, const char *text, const BrresColour *colour);
/* Writes at the end of the line instead, and moves that end to the left. */
void brres_write_at_end (BrresWriter *writer, const char *text, bool is_bold,
                         const BrresColour *colour);

/* A name, with the character that its ID tests marked. */
void brres_write_tested_name (BrresWriter *writer, const BrresNode *node);
/* The name of an entry, with nothing marked. */
void brres_write_name (BrresWriter *writer, guint entry, const BrresColour *colour);
/* Where a link leads, such as "1 → check Arm". */
void brres_write_link (BrresWriter *writer, guint node, guint side, const BrresColour *colour);

/* The eight bits of a character, with `lit_bit` lit unless it is -1. */
void brres_write_bits (BrresWriter *writer, guint character, int lit_bit);
double brres_writer_measure_bits (const BrresWriter *writer);

/* Whether a link is written as a number: it is out of range, or leads to a namesake of its node and
 * would pass for a link to itself. */
bool brres_frame_link_is_numbered (const BrresFrame *frame, guint node, guint side);
