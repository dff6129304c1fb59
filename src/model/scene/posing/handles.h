/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The handles that move, rotate and scale bones: their shapes in the window, which one the pointer
 * is on, and what a drag of it means. All of these are plain values. */

#pragma once

#include "model/scene/camera.h"

typedef enum {
  BRRES_TOOL_SELECT, /* has no handles */
  BRRES_TOOL_MOVE,
  BRRES_TOOL_ROTATE,
  BRRES_TOOL_SCALE,
} BrresTool;

typedef enum {
  BRRES_HANDLE_X, /* an axis, or the ring around it */
  BRRES_HANDLE_Y,
  BRRES_HANDLE_Z,
  BRRES_HANDLE_YZ, /* the plane across an axis, to move in */
  BRRES_HANDLE_ZX,
  BRRES_HANDLE_XY,
  BRRES_HANDLE_FREE, /* moves in the picture's plane, turns about the line of sight, scales evenly
                      */
  BRRES_N_HANDLES,
  BRRES_NO_HANDLE = BRRES_N_HANDLES,
} BrresHandle;

typedef struct {
  BrresTool tool;
  BrresCamera camera;
  BrresVector origin;
  BrresVector axes[3]; /* one unit long, and at right angles */
  gboolean is_local;   /* they are a bone's own, and not the world's */
} BrresHandles;

#define BRRES_MAX_HANDLE_POINTS 65

/* In window coordinates. */
typedef struct {
  guint n_points; /* 0 for a handle that the tool lacks, or that is seen end on */
  struct {
    double x, y;
  } points[BRRES_MAX_HANDLE_POINTS];
  gboolean is_filled; /* or else a line */
} BrresHandleShape;

BrresHandleShape brres_handles_get_shape (const BrresHandles *handles, BrresHandle handle);
BrresHandle brres_handles_pick (const BrresHandles *handles, double x, double y);

/* What is done to each bone, about its own joint. */
typedef struct {
  BrresTool tool;
  BrresVector vector; /* the shift, the axis of the rotation, or the factors of the scale */
  double degrees;
  gboolean is_local; /* `vector` is in each bone's own axes */
} BrresHandleMotion;

typedef struct {
  BrresHandles handles; /* as they were when it began */
  BrresHandle handle;
  double start_x, start_y;
  double degrees; /* how far the pointer has circled the origin, which may be many turns */
  BrresHandleMotion motion;
} BrresHandleDrag;

BrresHandleDrag brres_handle_drag_begin (const BrresHandles *handles, BrresHandle handle, double x,
                                         double y);
/* Sets its motion for a pointer that is now there. */
void brres_handle_drag_update (BrresHandleDrag *drag, double x, double y, gboolean snaps);

/* So many steps of snapping along an axis, for the keyboard. A step is 15 degrees, a tenth of the
 * size, or the power of ten that suits the zoom. */
BrresHandleMotion brres_handles_nudge (const BrresHandles *handles, BrresHandle axis, int steps);
