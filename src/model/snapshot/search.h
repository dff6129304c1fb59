/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds names in every open file. */

#pragma once

#include "model/snapshot/snapshot.h"

/* The entries and members whose names hold `text`, in any letter case, as BrresTarget. Whole
 * matches come first, and tracks after what they animate. The caller owns the array, whose targets
 * last as long as the snapshots. */
GArray *brres_search (const GPtrArray *snapshots, const char *text);
