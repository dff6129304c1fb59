/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Charges the reading budget for the lists in a subfile.
 *
 * Any number of entries can point to one long list, which checks and edits then go through once for
 * each. So the reader, which enters no list, charges for them in advance. */

#pragma once

#include "format/budget.h"
#include "format/part.h"

/* `span` is what the subfile's groups were read from. */
void brres_subfile_charge_lists (const BrresPart *subfile, BrresSpan span, BrresBudget *budget);

/* The bytes of an object's display lists and matrix list, as far as they lie in its model. */
gint64 brres_object_measure (const BrresRecord *object);
