/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which models an animation is for, since none says so. Used by bindings.c alone. */

#pragma once

#include "model/references/bindings.h"

typedef struct BrresOwnership BrresOwnership;

/* Reads the definitions of `bindings`, and fills in its families as animations are decided. */
BrresOwnership *brres_ownership_new (BrresBindings *bindings, const GPtrArray *snapshots);
void brres_ownership_free (BrresOwnership *ownership);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresOwnership, brres_ownership_free)

/* The groups, as BrresItem, that the tracks of `animation` drive. */
GPtrArray *brres_ownership_find_owners (BrresOwnership *ownership, const BrresItem *animation,
                                        BrresNamespace names);
