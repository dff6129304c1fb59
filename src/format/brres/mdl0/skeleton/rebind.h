/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ties the vertices of an object to other matrices. */

#pragma once

#include "format/brres/mdl0/object.h"
#include "format/brres/mdl0/skeleton/mix.h"

/* The matrix ids (guint) that an object names, each once. The caller frees the array. */
GArray *brres_object_list_matrices (const BrresObjectData *object);
/* By vertex, the id that places it, or BRRES_NO_MATRIX. The caller frees the array. */
guint *brres_object_get_vertex_matrices (const BrresObjectData *object);

/* What becomes of one matrix id. */
typedef struct {
  guint from, to;
  BrresMatrix move; /* of its vertices, so that they count from the new matrix */
} BrresRebinding;

/* Changes `object` by some BrresRebinding elements; the caller then puts it into the changeable
 * `model`, where it is `entry`, or with 0 new. If vertices move, its positions and normals become
 * floats, in new arrays where other objects share the old ones. */
gboolean brres_object_rebind (BrresObjectData *object, BrresPart *model, guint entry,
                              const GArray *rebindings, GError **error);

/* Makes the parent of a bone do all that the bone did for the model's objects, which stay where
 * they are in the rest pose. After a failure, drop the model. */
gboolean brres_model_hand_to_parent (BrresPart *model, guint bone, GError **error);
