/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/posing/handles.h"

#define RADIANS_PER_DEGREE (G_PI / 180)

/* In pixels */
#define ARM_LENGTH 80.0
#define SHORTEST_ARM 12.0
#define CENTRE_RADIUS 8.0
#define REACH 7.0
#define PIXELS_TO_DOUBLE 120.0

/* In arms */
#define PLANE_FROM 0.3
#define PLANE_TO 0.5
#define FREE_RING 1.2
#define SHIFT_STEP 0.15

#define DEGREES_STEP 15.0
#define FACTOR_STEP 0.1
#define LEAST_FACTOR 0.01
#define EDGE_ON 0.2 /* the cosine below which a plane is too steep to drag in */
#define SLIVER 1e-3 /* the same for a ray that would meet it, or an axis, far out of sight */

/* The handles as the camera sees them. */
typedef struct {
  double x, y;       /* of the origin */
  double arm;        /* in the world's units */
  BrresVector sight; /* from the eye to the origin */
} Seen;

static gboolean see (const BrresHandles *handles, Seen *seen) {
  BrresVector at;
  if (!brres_camera_project (&handles->camera, handles->origin, &at))
    return FALSE;
  *seen = (Seen){ at.v[0], at.v[1], ARM_LENGTH / brres_camera_get_scale (&handles->camera, at.v[2]),
                  brres_camera_cast_ray (&handles->camera, at.v[0], at.v[1]).direction };
  return TRUE;
}

/* Shapes */

static void add_point (BrresHandleShape *shape, double x, double y) {
  shape->points[shape->n_points].x = x;
  shape->points[shape->n_points++].y = y;
}

/* The point at so many arms along the two axes that follow `normal`. */
static BrresVector get_in_plane (const BrresHandles *handles, const Seen *seen, guint normal,
                                 double a, double b) {
  BrresVector point =
      brres_vector_add_scaled (handles->origin, handles->axes[(normal + 1) % 3], a * seen->arm);
  return brres_vector_add_scaled (point, handles->axes[(normal + 2) % 3], b * seen->arm);
}

static void add_projected (BrresHandleShape *shape, const BrresHandles *handles,
                           BrresVector point) {
  BrresVector at;
  if (brres_camera_project (&handles->camera, point, &at))
    add_point (shape, at.v[0], at.v[1]);
}

static BrresHandleShape trace_circle (const Seen *seen, double radius, gboolean is_filled) {
  BrresHandleShape shape = { .is_filled = is_filled };
  for (int i = 0; i < BRRES_MAX_HANDLE_POINTS; i++) {
    double angle = 2 * G_PI * i / (BRRES_MAX_HANDLE_POINTS - 1);
    add_point (&shape, seen->x + radius * cos (angle), seen->y + radius * sin (angle));
  }
  return shape;
}

static BrresHandleShape trace_arm (const BrresHandles *handles, const Seen *seen, guint axis) {
  BrresHandleShape shape = { 0 };
  add_point (&shape, seen->x, seen->y);
  add_projected (&shape, handles,
                 brres_vector_add_scaled (handles->origin, handles->axes[axis], seen->arm));
  if (shape.n_points < 2 ||
      hypot (shape.points[1].x - seen->x, shape.points[1].y - seen->y) < SHORTEST_ARM)
    shape.n_points = 0;
  return shape;
}

static BrresHandleShape trace_plane (const BrresHandles *handles, const Seen *seen, guint normal) {
  static const double corners[][2] = { { PLANE_FROM, PLANE_FROM },
                                       { PLANE_TO, PLANE_FROM },
                                       { PLANE_TO, PLANE_TO },
                                       { PLANE_FROM, PLANE_TO },
                                       { PLANE_FROM, PLANE_FROM } };
  BrresHandleShape shape = { .is_filled = TRUE };
  if (fabs (brres_vector_dot (handles->axes[normal], seen->sight)) < EDGE_ON)
    return shape;
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    add_projected (&shape, handles,
                   get_in_plane (handles, seen, normal, corners[i][0], corners[i][1]));
  return shape;
}

/* Only the half that is towards the eye, unless the ring is seen almost face on. */
static BrresHandleShape trace_ring (const BrresHandles *handles, const Seen *seen, guint axis) {
  double a = -brres_vector_dot (handles->axes[(axis + 1) % 3], seen->sight);
  double b = -brres_vector_dot (handles->axes[(axis + 2) % 3], seen->sight);
  double sweep = hypot (a, b) < 2 * EDGE_ON ? 2 * G_PI : G_PI;
  BrresHandleShape shape = { 0 };
  for (int i = 0; i < BRRES_MAX_HANDLE_POINTS; i++) {
    double angle = atan2 (b, a) + sweep * (i / (BRRES_MAX_HANDLE_POINTS - 1.0) - 0.5);
    add_projected (&shape, handles, get_in_plane (handles, seen, axis, cos (angle), sin (angle)));
  }
  return shape;
}

BrresHandleShape brres_handles_get_shape (const BrresHandles *handles, BrresHandle handle) {
  gboolean rotates = handles->tool == BRRES_TOOL_ROTATE;
  Seen seen;
  if (handles->tool == BRRES_TOOL_SELECT || !see (handles, &seen))
    return (BrresHandleShape){ 0 };
  if (handle == BRRES_HANDLE_FREE)
    return trace_circle (&seen, rotates ? FREE_RING * ARM_LENGTH : CENTRE_RADIUS, !rotates);
  if (handle <= BRRES_HANDLE_Z)
    return rotates ? trace_ring (handles, &seen, handle) : trace_arm (handles, &seen, handle);
  return handles->tool == BRRES_TOOL_MOVE ? trace_plane (handles, &seen, handle - BRRES_HANDLE_YZ)
                                          : (BrresHandleShape){ 0 };
}

/* From the nearest part of the line; inside a filled shape, less than 0. */
static double measure_distance (const BrresHandleShape *shape, double x, double y) {
  double least = INFINITY;
  gboolean is_inside = FALSE;
  for (guint i = 1; i < shape->n_points; i++) {
    double dx = shape->points[i].x - shape->points[i - 1].x;
    double dy = shape->points[i].y - shape->points[i - 1].y;
    double px = x - shape->points[i - 1].x;
    double py = y - shape->points[i - 1].y;
    double along = fmin (fmax ((px * dx + py * dy) / (dx * dx + dy * dy), 0), 1);
    least = fmin (least, hypot (px - along * dx, py - along * dy));
    if ((py < 0) != (py < dy) && px < dx * py / dy)
      is_inside = !is_inside;
  }
  return shape->is_filled && is_inside ? -1 : least;
}

BrresHandle brres_handles_pick (const BrresHandles *handles, double x, double y) {
  BrresHandle best = BRRES_NO_HANDLE;
  double least = REACH;
  for (BrresHandle handle = 0; handle < BRRES_N_HANDLES; handle++) {
    BrresHandleShape shape = brres_handles_get_shape (handles, handle);
    double distance = measure_distance (&shape, x, y);
    if (distance <= least) {
      least = distance;
      best = handle;
    }
  }
  return best;
}

/* Drags */

static BrresHandleMotion get_stillness (const BrresHandles *handles, BrresHandle handle) {
  BrresHandleMotion motion = { handles->tool,
                               .is_local = handles->is_local && handle != BRRES_HANDLE_FREE };
  if (handles->tool == BRRES_TOOL_SCALE)
    motion.vector = (BrresVector){ { 1, 1, 1 } };
  else if (handles->tool == BRRES_TOOL_ROTATE)
    motion.vector.v[handle % 3] = 1;
  return motion;
}

BrresHandleDrag brres_handle_drag_begin (const BrresHandles *handles, BrresHandle handle, double x,
                                         double y) {
  return (BrresHandleDrag){ *handles, handle, x, y, .motion = get_stillness (handles, handle) };
}

static double snap (double value, double step, gboolean snaps) {
  return snaps ? round (value / step) * step : value;
}

static double get_shift_step (const Seen *seen) {
  return pow (10, round (log10 (SHIFT_STEP * seen->arm)));
}

/* Where the ray through a place in the window meets a plane through the origin, counted from the
 * origin. FALSE if it does not. */
static gboolean meet_plane (const BrresHandles *handles, BrresVector normal, double x, double y,
                            BrresVector *offset) {
  BrresRay ray = brres_camera_cast_ray (&handles->camera, x, y);
  BrresVector from_origin = brres_vector_subtract (ray.origin, handles->origin);
  double slope = brres_vector_dot (ray.direction, normal);
  if (fabs (slope) < SLIVER)
    return FALSE;
  double distance = -brres_vector_dot (from_origin, normal) / slope;
  *offset = brres_vector_add_scaled (from_origin, ray.direction, distance);
  return distance >= 0;
}

/* An axis is dragged in the plane through it that faces the eye best. */
static BrresVector get_drag_normal (const BrresHandleDrag *drag, const Seen *seen) {
  if (drag->handle == BRRES_HANDLE_FREE)
    return seen->sight;
  BrresVector axis = drag->handles.axes[drag->handle % 3];
  return drag->handle > BRRES_HANDLE_Z
             ? axis
             : brres_vector_add_scaled (seen->sight, axis, -brres_vector_dot (seen->sight, axis));
}

static gboolean measure_shift (const BrresHandleDrag *drag, const Seen *seen, double x, double y,
                               BrresVector *shift) {
  BrresVector normal = get_drag_normal (drag, seen);
  BrresVector from;
  BrresVector to;
  if (!meet_plane (&drag->handles, normal, drag->start_x, drag->start_y, &from) ||
      !meet_plane (&drag->handles, normal, x, y, &to))
    return FALSE;
  *shift = brres_vector_subtract (to, from);
  return TRUE;
}

static void drag_to_move (BrresHandleDrag *drag, const Seen *seen, double x, double y,
                          gboolean snaps) {
  BrresVector shift;
  if (!measure_shift (drag, seen, x, y, &shift))
    return;
  for (guint axis = 0; axis < 3; axis++) {
    double length = shift.v[axis];
    if (drag->handle != BRRES_HANDLE_FREE) {
      gboolean takes_part = (axis == drag->handle % 3) == (drag->handle <= BRRES_HANDLE_Z);
      length = takes_part ? brres_vector_dot (shift, drag->handles.axes[axis]) : 0;
    }
    drag->motion.vector.v[axis] = snap (length, get_shift_step (seen), snaps);
  }
}

/* A ring that is seen edge on cannot be circled, so the pointer pushes its near side along. */
static double push_ring (const BrresHandleDrag *drag, const Seen *seen, BrresVector axis, double x,
                         double y) {
  BrresVector tangent = brres_matrix_turn (brres_camera_get_view (&drag->handles.camera),
                                           brres_vector_cross (seen->sight, axis));
  double pixels = (x - drag->start_x) * tangent.v[0] - (y - drag->start_y) * tangent.v[1];
  return pixels / ARM_LENGTH / RADIANS_PER_DEGREE;
}

static void drag_to_rotate (BrresHandleDrag *drag, const Seen *seen, double x, double y,
                            gboolean snaps) {
  gboolean is_free = drag->handle == BRRES_HANDLE_FREE;
  BrresVector axis = is_free ? seen->sight : drag->handles.axes[drag->handle];
  double facing = brres_vector_dot (axis, seen->sight);
  /* Clockwise in the window, which is positive about an axis that points away. */
  double circled = (atan2 (y - seen->y, x - seen->x) -
                    atan2 (drag->start_y - seen->y, drag->start_x - seen->x)) /
                   RADIANS_PER_DEGREE;
  drag->degrees += remainder (circled - drag->degrees, 360);
  double degrees = fabs (facing) < 2 * EDGE_ON ? push_ring (drag, seen, axis, x, y)
                                               : copysign (1, facing) * drag->degrees;
  drag->motion.degrees = snap (degrees, DEGREES_STEP, snaps);
  if (is_free)
    drag->motion.vector = axis;
}

static void drag_to_scale (BrresHandleDrag *drag, const Seen *seen, double x, double y,
                           gboolean snaps) {
  gboolean is_even = drag->handle == BRRES_HANDLE_FREE;
  double factor = exp2 (((x - drag->start_x) - (y - drag->start_y)) / PIXELS_TO_DOUBLE);
  BrresVector shift;
  if (!is_even && !measure_shift (drag, seen, x, y, &shift))
    return;
  if (!is_even)
    factor = 1 + brres_vector_dot (shift, drag->handles.axes[drag->handle]) / seen->arm;
  factor = fmax (snap (factor, FACTOR_STEP, snaps), snaps ? FACTOR_STEP : LEAST_FACTOR);
  for (guint axis = 0; axis < 3; axis++)
    drag->motion.vector.v[axis] = is_even || axis == drag->handle ? factor : 1;
}

void brres_handle_drag_update (BrresHandleDrag *drag, double x, double y, gboolean snaps) {
  Seen seen;
  if (!see (&drag->handles, &seen))
    return;
  if (drag->handles.tool == BRRES_TOOL_MOVE)
    drag_to_move (drag, &seen, x, y, snaps);
  else if (drag->handles.tool == BRRES_TOOL_ROTATE)
    drag_to_rotate (drag, &seen, x, y, snaps);
  else
    drag_to_scale (drag, &seen, x, y, snaps);
}

BrresHandleMotion brres_handles_nudge (const BrresHandles *handles, BrresHandle axis, int steps) {
  BrresHandleMotion motion = get_stillness (handles, axis);
  Seen seen;
  if (handles->tool == BRRES_TOOL_ROTATE)
    motion.degrees = steps * DEGREES_STEP;
  else if (handles->tool == BRRES_TOOL_SCALE)
    motion.vector.v[axis] = pow (1 + FACTOR_STEP, steps);
  else if (see (handles, &seen))
    motion.vector.v[axis] = steps * get_shift_step (&seen);
  return motion;
}
