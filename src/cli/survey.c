/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/survey.h"

#include "base/parallel.h"
#include "model/document/companions.h"
#include "model/games/games.h"
#include "model/inspect/notes/notes.h"

typedef struct {
  const GArray *inputs;
  gboolean with_notes;
  CliFindingFunc report;
  gpointer data;
  CliFinding *ring;
  guint room;
  GHashTable *shape_files; /* by path, a companion's snapshot if it holds a SHP0, else NULL */
  GMutex shape_files_lock;
} Survey;

static void clear_input (gpointer data) {
  g_free (((CliInput *) data)->path);
}

GArray *cli_inputs_new (void) {
  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (CliInput));
  g_array_set_clear_func (inputs, clear_input);
  return inputs;
}

static void unref_if_any (gpointer snapshot) {
  if (snapshot)
    brres_snapshot_unref (snapshot);
}

static BrresSnapshot *read_if_it_has_shapes (const char *path) {
  g_autoptr (BrresDocument) document = brres_document_open (path, BRRES_OPEN_FORMATS, NULL, NULL);
  for (guint i = 0; document && i < document->snapshot->n_items; i++)
    if (brres_part_is (document->snapshot->items[i].part, BRRES_SHP0))
      return brres_snapshot_ref (document->snapshot);
  return NULL;
}

/* A fighter's costumes have the same companions, so each is read only once. */
static void add_shape_files (Survey *survey, const BrresDocument *document, GPtrArray *snapshots) {
  const BrresScope *scope = &document->snapshot->scope;
  g_autoptr (GArray) companions = brres_games_list_companions (scope, document->home.path);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&survey->shape_files_lock);
  for (guint i = 0; i < companions->len; i++) {
    const BrresCompanion *companion = &g_array_index (companions, BrresCompanion, i);
    if (brres_scope_is_alternative (scope, &companion->scope))
      continue;
    if (!g_hash_table_contains (survey->shape_files, companion->path))
      g_hash_table_insert (survey->shape_files, g_strdup (companion->path),
                           read_if_it_has_shapes (companion->path));
    const BrresSnapshot *snapshot = g_hash_table_lookup (survey->shape_files, companion->path);
    if (snapshot)
      g_ptr_array_add (snapshots, brres_snapshot_ref (snapshot));
  }
}

/* Each file is checked alone, unless a companion could turn one of its notes into an error. */
static GPtrArray *find_notes (Survey *survey, const BrresDocument *document) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (document->snapshot);
  if (brres_notes_depend_on_shapes (document->snapshot))
    add_shape_files (survey, document, snapshots);
  g_autoptr (BrresBindings) bindings = brres_bindings_new (snapshots);
  return brres_notes_find (bindings, document->snapshot);
}

/* A file that fails to parse is unreadable input, unless a writer's bug is known to be why. */
static void keep_if_explained (CliFinding *finding) {
  g_autoptr (BrresDocument) document =
      brres_document_open (finding->input->path, BRRES_OPEN_DAMAGED_TOO, NULL, NULL);
  const BrresProblem *failure = document ? brres_snapshot_get_failure (document->snapshot) : NULL;
  if (failure && failure->cause) {
    finding->document = g_steal_pointer (&document);
    g_clear_error (&finding->error);
  }
}

static gboolean examine (guint number, gpointer data, GError **error G_GNUC_UNUSED) {
  Survey *survey = data;
  const CliInput *input = &g_array_index (survey->inputs, CliInput, number);
  CliFinding *finding = &survey->ring[number % survey->room];
  *finding = (CliFinding){ input, .number = number };
  if (input->was_named || brres_file_may_be_ours (input->path))
    finding->document =
        brres_document_open (input->path, BRRES_OPEN_FORMATS, NULL, &finding->error);
  if (!input->was_named && g_error_matches (finding->error, BRRES_ERROR, BRRES_ERROR_FOREIGN))
    g_clear_error (&finding->error);
  if (survey->with_notes && g_error_matches (finding->error, BRRES_ERROR, BRRES_ERROR_DAMAGED))
    keep_if_explained (finding);
  if (finding->document)
    brres_snapshot_get_problems (finding->document->snapshot);
  if (!finding->document || !survey->with_notes)
    return TRUE;
  finding->notes = find_notes (survey, finding->document);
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
  g_autoptr (GHashTable) shape_files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_if_any);
  Survey survey = { inputs, with_notes, report, data, ring, room, .shape_files = shape_files };
  g_mutex_init (&survey.shape_files_lock);
  brres_run_in_order (inputs->len, room, examine, hand_over, &survey, NULL);
  g_mutex_clear (&survey.shape_files_lock);
}
