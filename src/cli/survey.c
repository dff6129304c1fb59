/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/survey.h"

#include "base/parallel.h"
#include "model/document/companions.h"
#include "model/inspect/notes.h"

typedef struct {
  const GArray *inputs;
  gboolean with_notes;
  CliFindingFunc report;
  gpointer data;
  CliFinding *ring;
  guint room;
} Survey;

static void clear_input (gpointer data) {
  g_free (((CliInput *) data)->path);
}

GArray *cli_inputs_new (void) {
  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (CliInput));
  g_array_set_clear_func (inputs, clear_input);
  return inputs;
}

/* Each file is taken alone, since files in one folder need not be loaded together. */
static GPtrArray *find_notes (const BrresSnapshot *snapshot) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (snapshot);
  g_autoptr (BrresBindings) bindings = brres_bindings_new (snapshots);
  return brres_notes_find (bindings, snapshot);
}

static gboolean examine (guint number, gpointer data, GError **error G_GNUC_UNUSED) {
  const Survey *survey = data;
  const CliInput *input = &g_array_index (survey->inputs, CliInput, number);
  CliFinding *finding = &survey->ring[number % survey->room];
  *finding = (CliFinding){ input, .number = number };
  if (input->was_named || brres_file_may_be_ours (input->path))
    finding->document =
        brres_document_open (input->path, BRRES_OPEN_FORMATS, NULL, &finding->error);
  if (!input->was_named && g_error_matches (finding->error, BRRES_ERROR, BRRES_ERROR_FOREIGN))
    g_clear_error (&finding->error);
  if (finding->document)
    brres_snapshot_get_problems (finding->document->snapshot);
  if (!finding->document || !survey->with_notes)
    return TRUE;
  finding->notes = find_notes (finding->document->snapshot);
  /* A folder has both halves of a pair, and the compressed one is the cheaper to compare from. */
  if (input->was_named || finding->document->home.packing.n_codecs > 0)
    brres_document_check_pair (finding->document, finding->notes);
  return TRUE;
}

static gboolean hand_over (guint number, gpointer data, GError **error G_GNUC_UNUSED) {
  const Survey *survey = data;
  CliFinding *finding = &survey->ring[number % survey->room];
  survey->report (finding, survey->data);
  g_clear_pointer (&finding->notes, g_ptr_array_unref);
  g_clear_pointer (&finding->document, brres_document_free);
  g_clear_error (&finding->error);
  return TRUE;
}

void cli_survey (const GArray *inputs, gboolean with_notes, CliFindingFunc report, gpointer data) {
  guint room = brres_parallel_room (inputs->len);
  g_autofree CliFinding *ring = g_new (CliFinding, room);
  Survey survey = { inputs, with_notes, report, data, ring, room };
  brres_run_in_order (inputs->len, room, examine, hand_over, &survey, NULL);
}
