/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/analysis.h"

#include "model/inspect/notes/notes.h"
#include "model/inspect/notes/skeletons.h"

/* What is known of one file. */
typedef struct {
  BrresBindings *bindings; /* shared by the files of its scope */
  GPtrArray *notes;
} Findings;

struct BrresAnalysis {
  GHashTable *by_snapshot;
};

static void free_findings (gpointer data) {
  Findings *findings = data;
  g_ptr_array_unref (findings->notes);
  brres_bindings_unref (findings->bindings);
  g_free (findings);
}

static const Findings *get_findings (const BrresAnalysis *analysis, const BrresSnapshot *file) {
  return analysis ? g_hash_table_lookup (analysis->by_snapshot, file) : NULL;
}

static gboolean are_bindings_of (const BrresBindings *bindings, const GPtrArray *scope) {
  return bindings->snapshots->len == scope->len &&
         memcmp (bindings->snapshots->pdata, scope->pdata, scope->len * sizeof (gpointer)) == 0;
}

static void add_scope (BrresAnalysis *analysis, const GPtrArray *scope,
                       const BrresAnalysis *previous) {
  const Findings *known = get_findings (previous, scope->pdata[0]);
  gboolean is_unchanged = known && are_bindings_of (known->bindings, scope);
  g_autoptr (BrresBindings) bindings =
      is_unchanged ? brres_bindings_ref (known->bindings) : brres_bindings_new (scope);
  for (guint i = 0; i < scope->len; i++) {
    const BrresSnapshot *file = scope->pdata[i];
    Findings findings = { brres_bindings_ref (bindings),
                          is_unchanged ? g_ptr_array_ref (get_findings (previous, file)->notes)
                                       : brres_notes_find (bindings, file) };
    if (!is_unchanged)
      brres_note_skeleton_in_scope (findings.notes, file, scope);
    g_hash_table_insert (analysis->by_snapshot, (gpointer) file,
                         g_memdup2 (&findings, sizeof findings));
  }
}

BrresAnalysis *brres_analysis_new (const GPtrArray *snapshots, const BrresAnalysis *previous,
                                   BrresProgress *progress) {
  g_autoptr (BrresAnalysis) analysis = g_atomic_rc_box_new (BrresAnalysis);
  analysis->by_snapshot = g_hash_table_new_full (NULL, NULL, NULL, free_findings);
  for (guint i = 0; i < snapshots->len; i++) {
    if (!brres_progress_update (progress, i, snapshots->len, NULL))
      return NULL;
    if (get_findings (analysis, snapshots->pdata[i]))
      continue;
    g_autoptr (GPtrArray) scope = brres_snapshots_in_scope (snapshots, snapshots->pdata[i]);
    add_scope (analysis, scope, previous);
  }
  return g_steal_pointer (&analysis);
}

BrresAnalysis *brres_analysis_ref (const BrresAnalysis *analysis) {
  return g_atomic_rc_box_acquire ((gpointer) analysis);
}

static void clear_analysis (gpointer data) {
  g_hash_table_unref (((BrresAnalysis *) data)->by_snapshot);
}

void brres_analysis_unref (BrresAnalysis *analysis) {
  g_atomic_rc_box_release_full (analysis, clear_analysis);
}

const BrresBindings *brres_analysis_get_bindings (const BrresAnalysis *analysis,
                                                  const BrresSnapshot *file) {
  const Findings *findings = get_findings (analysis, file);
  return findings ? findings->bindings : NULL;
}

const GPtrArray *brres_analysis_get_notes (const BrresAnalysis *analysis,
                                           const BrresSnapshot *file) {
  const Findings *findings = get_findings (analysis, file);
  return findings ? findings->notes : NULL;
}
