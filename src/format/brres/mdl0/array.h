/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An array of positions, normals, colours or UVs as floats. Encoding what was read gives the same
 * bytes. edit/edit.h puts arrays into a model. */

#pragma once

#include "format/brres/splice/block.h"
#include "format/gx/attribute.h"

/* An object has an array for each attribute, and from version 10 on two for fur. */
#define BRRES_N_ARRAY_SLOTS (BRRES_N_ATTRIBUTES + 2)

/* The group that the array of an attribute, or of a fur slot, is in. */
BrresGroupKind brres_array_slot_get_kind (guint slot);

/* It owns `values`, which the caller may change, and `tail`. */
typedef struct {
  BrresGroupKind kind; /* VERTICES, NORMALS, COLORS or UVS */
  guint components;    /* 1 for XYZ, RGBA or UV; of normals, 1 and 2 mean tangents */
  BrresAttributeFormat format;
  GArray *values;  /* float: `format.n_components` for each value */
  float box[2][3]; /* of positions and UVs, the least and the greatest; see below */

  /* Only kept, for writing back */
  guint padding;
  guint gap;    /* bytes from the end of a value to the next */
  GBytes *tail; /* what follows the last value, if that is more than padding; or NULL */
} BrresArrayData;

/* Clear `array` afterwards, even if this fails. */
gboolean brres_array_read (BrresArrayData *array, const BrresPart *model, BrresGroupKind kind,
                           guint entry, GError **error);
void brres_array_clear (BrresArrayData *array);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresArrayData, brres_array_clear)

static inline guint brres_array_count (const BrresArrayData *array) {
  return array->values->len / array->format.n_components;
}

/* Call it after changing the values. Encoding does not, because a stored box comes from the values
 * before they were rounded. */
void brres_array_fit_box (BrresArrayData *array);

/* A block for the caller to free, or NULL if a value does not fit in the format. */
BrresBlock *brres_array_encode (const BrresArrayData *array, guint version, GError **error);

/* Where an array's values are, for those who read only a few. */
typedef struct {
  gint64 at;
  guint stride, count;
} BrresStoredArray;

/* An entry that does not exist has no values. */
BrresStoredArray brres_array_locate (const BrresPart *model, BrresGroupKind kind, guint entry);
