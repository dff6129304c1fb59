/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts a changed skeleton back into its model. No mesh is re-encoded: the matrix ids that anything
 * draws with stay as they are. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"

/* The size of the game's work buffers. */
#define BRRES_MAX_MATRICES 2048

/* `skeleton` was read from `model`, which must not be opaque, and lacks no bone that is needed.
 * One write can remove at most one bone, and then adds none. After a failure, drop both. */
gboolean brres_skeleton_write (BrresSkeleton *skeleton, BrresPart *model, GError **error);
