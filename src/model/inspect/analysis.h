/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What can only be known from the files of a scope together: what names resolve to, and the notes
 * on those that do not. It is immutable, keeps its snapshots alive, and owns all that it hands out.
 */

#pragma once

#include "model/references/bindings.h"

typedef struct BrresAnalysis BrresAnalysis;

/* A scope whose files are the same as in `previous`, which may be NULL, is not worked out again.
 * NULL if it is cancelled. */
BrresAnalysis *brres_analysis_new (const GPtrArray *snapshots, const BrresAnalysis *previous,
                                   BrresProgress *progress);
BrresAnalysis *brres_analysis_ref (const BrresAnalysis *analysis);
void brres_analysis_unref (BrresAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresAnalysis, brres_analysis_unref)

/* These give NULL for a file that it was not made from. */
const BrresBindings *brres_analysis_get_bindings (const BrresAnalysis *analysis,
                                                  const BrresSnapshot *file);
/* BrresProblem elements. */
const GPtrArray *brres_analysis_get_notes (const BrresAnalysis *analysis,
                                           const BrresSnapshot *file);
