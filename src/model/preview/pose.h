/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A preview at one frame, and what a selection stands for in it. A pose references its preview.
 * The caller owns every pose, highlight and array that a function returns. */

#pragma once

#include "model/preview/preview.h"

typedef struct {
  BrresPreview *preview;
  BrresSkeleton *skeleton;      /* with the frame's transforms and visibility */
  BrresMatrix *worlds;          /* by bone */
  BrresMatrix *matrices;        /* by matrix id */
  BrresAppearance *appearances; /* by material */
  gboolean *is_drawn;           /* by draw */
  gboolean reveals_all;         /* every object is hidden at rest, so all are drawn instead */
  BrresVector travel;           /* how far most joints are from their places at rest */
} BrresPose;

BrresPose *brres_pose_new (const BrresPreview *preview, float frame, gboolean shows_hidden);
void brres_pose_free (BrresPose *pose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPose, brres_pose_free)

guint brres_pose_count_hidden (const BrresPose *pose);
/* The likely reason, as a sentence, if a picture of it has come out empty. */
const char *brres_pose_explain_blank (const BrresPose *pose);
BrresVector brres_pose_locate_vertex (const BrresPose *pose, guint vertex);

typedef struct {
  gboolean *bones; /* by index */
  gboolean *draws;
  float *shares; /* by matrix id, how far those bones move it */
} BrresHighlight;

/* `selection` (BrresRef) may hold bones, materials, objects, textures, palettes and tracks. */
BrresHighlight *brres_highlight_new (const BrresPreview *preview, const GArray *selection);
void brres_highlight_free (BrresHighlight *highlight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresHighlight, brres_highlight_free)

/* The points (BrresVector) to frame: the highlighted vertices; if there are none or `highlight` is
 * NULL, all that are drawn; failing that, the joints. */
GArray *brres_pose_list_points (const BrresPose *pose, const BrresHighlight *highlight);
