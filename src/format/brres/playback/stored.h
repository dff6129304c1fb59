/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the players of this folder share. */

#pragma once

#include "format/brres/animation/curve.h"
#include "format/group.h"

/* The colour (0xRRGGBBAA) at a frame of the list at `at`, which has one for each whole frame. */
guint32 brres_stored_colours_evaluate (BrresSpan span, gint64 at, guint n_frames, float frame);

/* The value of a word that is a constant, or else an offset from itself to a list of float keys. */
float brres_stored_number_evaluate (BrresSpan span, gint64 at, gboolean is_constant, float frame);

/* The entry that the game's look-up finds, or 0. Both arguments may be NULL. */
guint brres_group_look_up (const BrresGroup *group, const char *name);
