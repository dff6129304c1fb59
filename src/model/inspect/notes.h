/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is legal but probably not meant: names that resolve nowhere, layers that do not suit their
 * textures, and bones whose flags or matrices contradict their transform. */

#pragma once

#include "model/references/bindings.h"

/* BrresProblem elements, all notes, for one of the snapshots that `bindings` were made from. They
 * come on top of brres_snapshot_get_problems(), and change when other files are opened. The caller
 * owns the array. */
GPtrArray *brres_notes_find (const BrresBindings *bindings, const BrresSnapshot *snapshot);
