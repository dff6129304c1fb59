/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shares independent pieces of work among the processors. */

#pragma once

#include "format/progress.h"

typedef gboolean (*BrresPieceFunc) (guint piece, gpointer data, GError **error);

/* Runs `func` for each piece below `count`, in any order, until one fails or it is cancelled. */
gboolean brres_run_in_parallel (guint count, BrresPieceFunc func, gpointer data,
                                BrresProgress *progress, GError **error);
