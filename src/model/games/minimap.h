/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The minimap of a Mario Kart Wii track: a model, which the game shows from above between the bones
 * posLD (left, down) and posRU (right, up). Down is towards greater Z. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef enum {
  BRRES_LEFT_DOWN,
  BRRES_RIGHT_UP,
  BRRES_N_CORNERS,
} BrresCorner;

/* The names of the bones. */
extern const char *const brres_corner_bones[BRRES_N_CORNERS];

typedef struct {
  float at[BRRES_N_CORNERS][3];
} BrresCorners;

gboolean brres_corners_equal (const BrresCorners *a, const BrresCorners *b);
/* Whether posLD is to the left of posRU, and below it. */
gboolean brres_corners_require_order (const BrresCorners *corners, GError **error);
/* Whether they are numbers, and no further out than a track can be. */
gboolean brres_corners_are_plausible (const BrresCorners *corners);

/* Whether a model is a track's minimap, by its place or its contents. */
gboolean brres_model_is_minimap (const BrresItem *model);
/* The first minimap in an item, or the item itself; else NULL. */
const BrresItem *brres_item_find_minimap (const BrresItem *item);

/* FALSE if the model lacks one of the bones. */
gboolean brres_minimap_read_corners (const BrresPart *model, BrresCorners *corners);
/* The corners that show the whole model with a small margin, as `wszst minimap` recommends them. */
gboolean brres_minimap_fit_corners (const BrresPart *model, BrresCorners *corners, GError **error);
/* In a changeable model, which gains the bones that it lacks. After a failure, drop it. */
gboolean brres_minimap_write_corners (BrresPart *model, const BrresCorners *corners,
                                      GError **error);

/* A triangle from above. */
typedef struct {
  float x[3], z[3];
} BrresFlatTriangle;

/* The model's triangles (BrresFlatTriangle), which the caller owns. NULL only when cancelled. */
GArray *brres_minimap_flatten (const BrresPart *model, BrresProgress *progress, GError **error);
