/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Routes the arrow of a back link. Every layout has free lanes: a level one between any two rows,
 * and an upright one on each side of a box. An arrow leaves its node sideways, runs upright, and
 * changes lanes between two rows when a box is in its way. */

#include "draw/layout/measure.h"

#include <math.h>

enum {
  LOOK_AHEAD = 40, /* rows, when choosing a lane */
};

#define LANE_DISTANCE (BRRES_BOX_GAP / 2.0)
#define CLEARANCE (LANE_DISTANCE - 2)

/* Shares of a box's height. They keep both ends of an arrow off the edges, which use the middle. */
#define START_HEIGHT 0.78
#define END_HEIGHT 0.25

typedef struct {
  const BrresLayout *layout;
  GArray *points;
  BrresPoint at;
  int step; /* 1 down the rows, or -1 up */
  int end_row;
  double end_lane;
} Route;

static void go_to (Route *route, double x, double y) {
  route->at = (BrresPoint){ x, y };
  g_array_append_val (route->points, route->at);
}

static double get_lane (const BrresLayout *layout, guint box, guint side) {
  BrresRect footprint = brres_layout_get_footprint (layout, box);
  return side ? brres_rect_right (footprint) + LANE_DISTANCE : footprint.x - LANE_DISTANCE;
}

/* The box of `row` that an upright line at `x` would touch, or -1. */
static int find_obstacle (const BrresLayout *layout, int row, double x) {
  guint low = layout->rows[row].first;
  guint high = layout->rows[row].end;
  while (high - low > 1) {
    guint middle = low + (high - low) / 2;
    if (layout->boxes[layout->by_row[middle]].rect.x - CLEARANCE <= x)
      low = middle;
    else
      high = middle;
  }
  guint box = layout->by_row[low];
  BrresRect footprint = brres_rect_grow (brres_layout_get_footprint (layout, box), CLEARANCE, 0);
  return footprint.x <= x && x <= brres_rect_right (footprint) ? (int) box : -1;
}

static int count_free_rows (const Route *route, int row, double x) {
  int count = 0;
  for (; count < LOOK_AHEAD && row != route->end_row; row += route->step, count++)
    if (find_obstacle (route->layout, row, x) >= 0)
      break;
  return count;
}

typedef struct {
  double x;
  int n_free_rows;
} Lane;

/* The lane that stays free for longer makes fewer bends. Of two alike, the nearer to the end wins.
 */
static Lane weigh_lane (const Route *route, int row, double x, Lane *best) {
  Lane lane = { x, count_free_rows (route, row, x) };
  bool is_nearer = fabs (x - route->end_lane) < fabs (best->x - route->end_lane);
  if (lane.n_free_rows > best->n_free_rows || (lane.n_free_rows == best->n_free_rows && is_nearer))
    *best = lane;
  return lane;
}

/* Tries the end's lane and those on each side of the obstacle. If another box blocks one of those
 * further on, it tries going round both boxes at once. */
static double choose_lane (const Route *route, int row, guint obstacle) {
  Lane best = { .n_free_rows = -1 };
  weigh_lane (route, row, route->end_lane, &best);
  for (guint side = 0; side < 2; side++) {
    Lane lane = weigh_lane (route, row, get_lane (route->layout, obstacle, side), &best);
    int next_row = row + route->step * lane.n_free_rows;
    int next = next_row == route->end_row ? -1 : find_obstacle (route->layout, next_row, lane.x);
    if (next >= 0)
      weigh_lane (route, row, get_lane (route->layout, next, side), &best);
  }
  return best.x;
}

/* Moves to the lane at `x`, by the level lane above `row` or below it. */
static void change_lane (Route *route, int row, bool is_above, double x) {
  const BrresLayout *layout = route->layout;
  guint below = is_above ? row : row + 1;
  double y = layout->rows[below].top - LANE_DISTANCE / 2;
  if (below > 0)
    y = MAX (y, (layout->rows[below - 1].bottom + layout->rows[below].top) / 2);
  go_to (route, route->at.x, y);
  go_to (route, x, y);
}

static void pass_rows (Route *route, int start_row) {
  bool is_downward = route->step > 0;
  for (int row = start_row + route->step; row != route->end_row; row += route->step) {
    int obstacle = find_obstacle (route->layout, row, route->at.x);
    if (obstacle >= 0)
      change_lane (route, row, is_downward, choose_lane (route, row, obstacle));
  }
}

static BrresPoint get_start (const BrresLayout *layout, guint box, guint side) {
  bool has_tag = brres_layout_has_tag (layout, box, side);
  BrresRect rect =
      has_tag ? brres_layout_get_tag (layout, box, side) : brres_layout_get_rect (layout, box);
  return (BrresPoint){ side ? brres_rect_right (rect) : rect.x,
                       rect.y + rect.height * (has_tag ? 0.5 : START_HEIGHT) };
}

GArray *brres_layout_route_back_link (const BrresLayout *layout, guint box, guint side) {
  Route route = { .layout = layout, .points = g_array_new (FALSE, FALSE, sizeof (BrresPoint)) };
  guint node = brres_node_link (&layout->folds->nodes[layout->boxes[box].node], side);
  if (node >= layout->folds->n_nodes || layout->box_of[node] < 0)
    return route.points;
  guint target = layout->box_of[node];
  BrresRect end = brres_layout_get_rect (layout, target);
  int start_row = (int) layout->boxes[box].row;
  route.end_row = (int) layout->boxes[target].row;
  route.step = route.end_row > start_row ? 1 : -1;

  /* In a column, the branches that were not taken are on the left. */
  guint start_side = layout->column ? 1 : side;
  BrresPoint start = get_start (layout, box, start_side);
  go_to (&route, start.x, start.y);
  go_to (&route, get_lane (layout, box, start_side), start.y);
  guint end_side = route.at.x > brres_rect_centre (end).x;
  route.end_lane = get_lane (layout, target, end_side);

  if (route.end_row != start_row)
    pass_rows (&route, start_row);
  if (route.at.x != route.end_lane)
    change_lane (&route, route.end_row, route.end_row >= start_row, route.end_lane);
  double y = end.y + end.height * END_HEIGHT;
  go_to (&route, route.end_lane, y);
  go_to (&route, end_side ? brres_rect_right (end) : end.x, y);
  return route.points;
}
