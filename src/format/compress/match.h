/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The match finder of every encoder: finds the earlier bytes that each position could copy. */

#pragma once

#include "base/bytes.h"
#include "base/progress.h"

enum {
  BRRES_MIN_COPY = 3
};

/* A copy, or with length 1 a literal. */
typedef struct {
  guint16 length, distance;
} BrresLzItem;

#define BRRES_LITERAL ((BrresLzItem){ .length = 1 })

typedef struct {
  guint16 min_distance, max_distance, max_length;
} BrresCopyLimits;

typedef struct BrresMatcher BrresMatcher;

/* For ranges of up to `max_range` positions. The caller owns the matcher, and `plain` must outlive
 * it. */
BrresMatcher *brres_matcher_new (BrresSpan plain, BrresCopyLimits limits, gsize max_range);
void brres_matcher_free (BrresMatcher *matcher);

/* Gives each position in [start, end) the longest copy that could begin there, the nearest among
 * equals, or else a literal. Copies may run past `end`. On very repetitive data a search may give
 * up early. FALSE if cancelled. */
gboolean brres_matcher_find (BrresMatcher *matcher, gsize start, gsize end, BrresLzItem *longest,
                             BrresProgress *progress);
