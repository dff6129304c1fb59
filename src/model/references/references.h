/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a file names things: in tracks, link lists, layers, name tables and light sets. */

#pragma once

#include "model/references/bindings.h"

/* `reference` has no targets yet, and lasts as long as the call. */
typedef void (*BrresReferenceFunc) (const BrresBinding *reference, gpointer data);

/* Calls `func` for the entries of the item's group, if those are references, and then for the
 * fields of its subfile. */
void brres_item_foreach_reference (const BrresItem *item, BrresReferenceFunc func, gpointer data);

/* What the entries of the item's group refer to; BRRES_N_NAMESPACES if they are no references. */
BrresNamespace brres_item_get_referred (const BrresItem *item);
