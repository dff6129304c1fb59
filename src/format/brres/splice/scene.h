/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The light sets, lights, fogs and cameras of an SCN0. Each kind lies in an array, and materials
 * and games ask for an item by its number there, so no change here gives an item another number.
 *
 * `scene` is a changeable copy, which is to be dropped after a failure. */

#pragma once

#include "format/part.h"

static inline gboolean brres_group_kind_is_of_scene_items (BrresGroupKind kind) {
  return kind >= BRRES_GROUP_LIGHT_SETS && kind <= BRRES_GROUP_CAMERAS;
}

/* Appends an item with plain, constant values and this interned name. */
gboolean brres_scene_add_item (BrresPart *scene, BrresGroupKind kind, const char *name,
                               GError **error);
/* Appends a copy of an item of `source`, which is not `scene` itself, with its keys and its user
 * data. Values that are stored for each frame are cut or continued to the scene's length. */
gboolean brres_scene_copy_item (BrresPart *scene, const BrresPart *source, BrresGroupKind kind,
                                guint entry, const char *name, GError **error);
/* It leaves a gap in the array, unless no other item comes after it. */
gboolean brres_scene_remove_item (BrresPart *scene, BrresGroupKind kind, guint entry,
                                  GError **error);
