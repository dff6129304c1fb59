/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sorts points of many dimensions into clusters, by k-means. Private to this folder. */

#pragma once

#include "base/progress.h"

enum {
  BRRES_MAX_CLUSTERS = 256,
  BRRES_DIMENSION_UNIT = 8, /* what a processor's vector holds */
};

/* It borrows its arrays. */
typedef struct {
  guint count;
  guint n_dimensions;        /* a multiple of BRRES_DIMENSION_UNIT, up to 16,384 */
  const gint16 *coordinates; /* from 0 to 255, point after point */
  const guint32 *weights;

  /* Sets `centre` to the place nearest to `mean` where a centre can be. */
  void (*snap) (const float *mean, gint16 *centre, gconstpointer data);
  gconstpointer data;
} BrresPoints;

/* By point, its cluster among `n_clusters`, of which a few may be empty. The result depends on
 * nothing else, and the caller frees it. NULL only when cancelled. */
guint8 *brres_points_cluster (const BrresPoints *points, guint n_clusters, BrresProgress *progress,
                              GError **error);

/* Which of the first `n_candidates` points is nearest to `point`. */
guint brres_points_find_nearest (const BrresPoints *points, guint point, guint n_candidates);
