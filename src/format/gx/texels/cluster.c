/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The clusters start from cutting the worst one across its longest axis until there are enough,
 * which is so near to a good result that a few of Lloyd's rounds finish it. */

#include "format/gx/texels/cluster.h"

#include "base/parallel.h"

#include <math.h>
#include <string.h>

enum {
  AXIS_ROUNDS = 2,
  MAX_ROUNDS = 24,
  POINTS_PER_PIECE = 4096,
};

/* A round that lowers the error by a smaller share than this is the last. */
#define LEAST_GAIN 0.001

static const gint16 *get_point (const BrresPoints *points, guint point) {
  return points->coordinates + (gsize) point * points->n_dimensions;
}

/* The square of the distance. Compilers vectorise the loop since they can see its granularity. */
static inline guint measure (const gint16 *a, const gint16 *b, guint n_dimensions) {
  int sum = 0;
  for (guint i = 0; i < n_dimensions / BRRES_DIMENSION_UNIT * BRRES_DIMENSION_UNIT; i++) {
    gint16 difference = (gint16) (a[i] - b[i]);
    sum += difference * difference;
  }
  return (guint) sum;
}

static inline float project (const gint16 *point, const gint16 *axis, guint n_dimensions) {
  int sum = 0;
  for (guint i = 0; i < n_dimensions / BRRES_DIMENSION_UNIT * BRRES_DIMENSION_UNIT; i++)
    sum += point[i] * axis[i];
  return (float) sum;
}

static inline void add_scaled (float *restrict sums, const gint16 *restrict point, float factor,
                               guint n_dimensions) {
  for (guint i = 0; i < n_dimensions / BRRES_DIMENSION_UNIT * BRRES_DIMENSION_UNIT; i++)
    sums[i] += factor * (float) point[i];
}

guint brres_points_find_nearest (const BrresPoints *points, guint point, guint n_candidates) {
  guint nearest = 0;
  for (guint i = 0, least = G_MAXUINT; i < n_candidates; i++) {
    guint distance =
        measure (get_point (points, point), get_point (points, i), points->n_dimensions);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

/* Cutting */

typedef struct {
  guint start, end; /* in the order of the points */
  guint outlier;    /* the point that adds most to its error */
  double error;
} Cell;

typedef struct {
  const BrresPoints *points;
  guint *order;
  float *sums;
  gint16 *mean, *axis;
} Cutter;

/* Leaves the mean in `sums`, and rounded in `mean`. */
static void find_mean (const Cutter *c, const Cell *cell) {
  guint n = c->points->n_dimensions;
  float weight = 0;
  memset (c->sums, 0, n * sizeof *c->sums);
  for (const guint *point = c->order + cell->start; point < c->order + cell->end; point++) {
    weight += (float) c->points->weights[*point];
    add_scaled (c->sums, get_point (c->points, *point), (float) c->points->weights[*point], n);
  }
  for (guint i = 0; i < n; i++) {
    c->sums[i] /= weight;
    c->mean[i] = (gint16) lrintf (c->sums[i]);
  }
}

static Cell make_cell (const Cutter *c, guint start, guint end) {
  Cell cell = { start, end, .outlier = c->order[start] };
  find_mean (c, &cell);
  double worst = 0;
  for (const guint *point = c->order + start; point < c->order + end; point++) {
    double error = (double) c->points->weights[*point] *
                   measure (get_point (c->points, *point), c->mean, c->points->n_dimensions);
    cell.error += error;
    if (error > worst) {
      worst = error;
      cell.outlier = *point;
    }
  }
  return cell;
}

/* By power iteration, from the direction of the outlier. */
static void find_axis (const Cutter *c, const Cell *cell) {
  guint n = c->points->n_dimensions;
  for (guint i = 0; i < n; i++)
    c->axis[i] = (gint16) (get_point (c->points, cell->outlier)[i] - c->mean[i]);
  for (guint round = 0; round < AXIS_ROUNDS; round++) {
    float middle = project (c->mean, c->axis, n);
    float total = 0;
    memset (c->sums, 0, n * sizeof *c->sums);
    for (const guint *point = c->order + cell->start; point < c->order + cell->end; point++) {
      const gint16 *place = get_point (c->points, *point);
      float pull = (project (place, c->axis, n) - middle) * (float) c->points->weights[*point];
      add_scaled (c->sums, place, pull, n);
      total += pull;
    }
    add_scaled (c->sums, c->mean, -total, n);
    float longest = 0;
    for (guint i = 0; i < n; i++)
      longest = MAX (longest, fabsf (c->sums[i]));
    for (guint i = 0; longest > 0 && i < n; i++)
      c->axis[i] = (gint16) lrintf (c->sums[i] / longest * G_MAXUINT8);
  }
}

/* Reorders the cell's points, and returns where its second half starts. */
static guint cut (const Cutter *c, const Cell *cell) {
  guint n = c->points->n_dimensions;
  find_mean (c, cell);
  find_axis (c, cell);
  float middle = project (c->mean, c->axis, n);
  guint half = cell->start;
  for (guint i = cell->start; i < cell->end; i++) {
    guint point = c->order[i];
    if (project (get_point (c->points, point), c->axis, n) <= middle) {
      c->order[i] = c->order[half];
      c->order[half++] = point;
    }
  }
  return CLAMP (half, cell->start + 1, cell->end - 1);
}

static Cell *find_worst (Cell *cells, guint count) {
  Cell *worst = NULL;
  for (Cell *cell = cells; cell < cells + count; cell++)
    if (cell->end - cell->start > 1 && (!worst || cell->error > worst->error))
      worst = cell;
  return worst;
}

static gboolean cut_up (const BrresPoints *points, guint n_clusters, guint8 *clusters,
                        BrresProgress *progress, GError **error) {
  g_autofree guint *order = g_new (guint, points->count);
  g_autofree float *sums = g_new (float, points->n_dimensions);
  g_autofree gint16 *mean = g_new (gint16, points->n_dimensions);
  g_autofree gint16 *axis = g_new (gint16, points->n_dimensions);
  const Cutter cutter = { points, order, sums, mean, axis };
  for (guint i = 0; i < points->count; i++)
    order[i] = i;
  Cell cells[BRRES_MAX_CLUSTERS] = { make_cell (&cutter, 0, points->count) };
  guint n_cells = 1;
  for (Cell *worst; n_cells < n_clusters && (worst = find_worst (cells, n_cells)); n_cells++) {
    if (!brres_progress_update (progress, 0, MAX_ROUNDS, error))
      return FALSE;
    guint half = cut (&cutter, worst);
    cells[n_cells] = make_cell (&cutter, half, worst->end);
    *worst = make_cell (&cutter, worst->start, half);
  }
  for (guint cell = 0; cell < n_cells; cell++)
    for (guint i = cells[cell].start; i < cells[cell].end; i++)
      clusters[order[i]] = (guint8) cell;
  return TRUE;
}

/* Lloyd's rounds */

typedef struct {
  const BrresPoints *points;
  guint n_clusters;
  guint8 *clusters; /* by point */
  guint *distances; /* by point, to its centre */
  gint16 *centres;
  guint *between; /* by pair of centres */
  guint round;
  BrresProgress *progress;
} Refiner;

static gint16 *get_centre (const Refiner *r, guint cluster) {
  return r->centres + (gsize) cluster * r->points->n_dimensions;
}

static double get_error (const Refiner *r, guint point) {
  return (double) r->distances[point] * r->points->weights[point];
}

/* The point that is served worst, which this call then no longer counts as such. */
static guint take_outlier (const Refiner *r) {
  guint worst = 0;
  for (guint point = 1; point < r->points->count; point++)
    if (get_error (r, point) > get_error (r, worst))
      worst = point;
  r->distances[worst] = 0;
  return worst;
}

static void place_centres (const Refiner *r) {
  const BrresPoints *points = r->points;
  guint n = points->n_dimensions;
  g_autofree float *sums = g_new0 (float, (gsize) r->n_clusters *n);
  float weights[BRRES_MAX_CLUSTERS] = { 0 };
  for (guint point = 0; point < points->count; point++) {
    float weight = (float) points->weights[point];
    weights[r->clusters[point]] += weight;
    add_scaled (sums + (gsize) r->clusters[point] * n, get_point (points, point), weight, n);
  }
  for (guint cluster = 0; cluster < r->n_clusters; cluster++) {
    float *mean = sums + (gsize) cluster * n;
    if (weights[cluster] == 0)
      add_scaled (mean, get_point (points, take_outlier (r)), 1, n);
    for (guint i = 0; weights[cluster] > 0 && i < n; i++)
      mean[i] /= weights[cluster];
    points->snap (mean, get_centre (r, cluster), points->data);
  }
  for (guint a = 0; a < r->n_clusters; a++)
    for (guint b = 0; b < a; b++)
      r->between[a * r->n_clusters + b] = r->between[b * r->n_clusters + a] =
          measure (get_centre (r, a), get_centre (r, b), n);
}

/* A centre can be nearer to a point than its own only if it is less than twice as far from that. */
static gboolean assign_piece (guint piece, gpointer data, GError **error) {
  const Refiner *r = data;
  guint n = r->points->n_dimensions;
  guint end = MIN ((piece + 1) * POINTS_PER_PIECE, r->points->count);
  for (guint point = piece * POINTS_PER_PIECE; point < end; point++) {
    const gint16 *place = get_point (r->points, point);
    guint nearest = r->clusters[point];
    const guint *between = r->between + nearest * r->n_clusters;
    guint least = measure (place, get_centre (r, nearest), n);
    guint64 reach = 4 * (guint64) least;
    for (guint cluster = 0; cluster < r->n_clusters; cluster++) {
      if (between[cluster] >= reach)
        continue;
      guint distance = measure (place, get_centre (r, cluster), n);
      if (distance < least) {
        least = distance;
        nearest = cluster;
      }
    }
    r->clusters[point] = (guint8) nearest;
    r->distances[point] = least;
  }
  return brres_progress_update (r->progress, r->round, MAX_ROUNDS, error);
}

static gboolean refine (Refiner *r, GError **error) {
  guint n_pieces = (r->points->count + POINTS_PER_PIECE - 1) / POINTS_PER_PIECE;
  double before = INFINITY;
  for (r->round = 0; r->round < MAX_ROUNDS; r->round++) {
    place_centres (r);
    if (!brres_run_in_parallel (n_pieces, assign_piece, r, NULL, error))
      return FALSE;
    double after = 0;
    for (guint point = 0; point < r->points->count; point++)
      after += get_error (r, point);
    if (after >= before * (1 - LEAST_GAIN))
      break;
    before = after;
  }
  return TRUE;
}

guint8 *brres_points_cluster (const BrresPoints *points, guint n_clusters, BrresProgress *progress,
                              GError **error) {
  g_return_val_if_fail (points->count > 0 && n_clusters <= BRRES_MAX_CLUSTERS, NULL);
  g_autofree guint8 *clusters = g_new0 (guint8, points->count);
  g_autofree guint *distances = g_new0 (guint, points->count);
  g_autofree gint16 *centres = g_new0 (gint16, (gsize) n_clusters * points->n_dimensions);
  g_autofree guint *between = g_new0 (guint, (gsize) n_clusters * n_clusters);
  Refiner refiner = { points,  n_clusters,          clusters, distances, centres,
                      between, .progress = progress };
  if (!cut_up (points, n_clusters, clusters, progress, error) || !refine (&refiner, error))
    return NULL;
  return g_steal_pointer (&clusters);
}
