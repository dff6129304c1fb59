/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the tracks of SRT0 and CLR0 on a decoded material. They read only the keys that a frame
 * needs, and leave alone what the track does not drive. */

#pragma once

#include "format/brres/animation/track.h"
#include "format/brres/mdl0/material.h"

/* Sets the transforms of its texture coordinates, and its indirect matrices. */
void brres_track_move_layers (BrresTrack track, float frame, BrresMaterialData *material);

/* Sets the colours of its channels, its registers and its constants. */
void brres_track_colour_material (BrresTrack track, float frame, BrresMaterialData *material);

/* The units of a BrresIndirectMatrix */
enum {
  BRRES_INDIRECT_ONE = 1024,
  BRRES_INDIRECT_EXPONENT_BIAS = 17,
};

/* The nearest that the chip can hold. */
BrresIndirectMatrix brres_indirect_matrix_from_floats (float cells[2][3]);
