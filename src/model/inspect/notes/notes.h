/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The problems that depend on what names resolve to, or on a model's pose: names that resolve
 * nowhere, layers that do not suit their textures, and bones whose flags or matrices contradict
 * their transform. All these are notes. The one error is a duplicate array that a SHP0 needs. */

#pragma once

#include "model/references/bindings.h"

/* BrresProblem elements for one of the snapshots that `bindings` were made from. They come on top
 * of brres_snapshot_get_problems(), and change when other files are opened. One that has a member
 * takes the place of that problem of the snapshot. The caller owns the array. */
GPtrArray *brres_notes_find (const BrresBindings *bindings, const BrresSnapshot *snapshot);

/* Whether a SHP0 in another file could make one of the file's notes an error. */
gboolean brres_notes_depend_on_shapes (const BrresSnapshot *snapshot);
