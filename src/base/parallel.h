/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shares independent pieces of work among the processors. */

#pragma once

#include "base/progress.h"

typedef gboolean (*BrresPieceFunc) (guint piece, gpointer data, GError **error);

/* Runs `work` for each piece below `count`, in any order, until one fails or it is cancelled. */
gboolean brres_run_in_parallel (guint count, BrresPieceFunc work, gpointer data,
                                BrresProgress *progress, GError **error);

/* The same, and then `take` for each piece in order, on the caller's thread. No more than `room`
 * pieces are between the two at a time, so a piece may keep its result at `piece % room`. */
gboolean brres_run_in_order (guint count, guint room, BrresPieceFunc work, BrresPieceFunc take,
                             gpointer data, GError **error);

/* The value of `room` that keeps every thread busy; at least 1. */
guint brres_parallel_room (guint count);
