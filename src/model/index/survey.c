/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/index/survey.h"

#include "base/parallel.h"
#include "model/document/companions.h"
#include "model/games/games.h"
#include "model/inspect/notes/notes.h"
#include "model/inspect/notes/skeletons.h"
#include "model/references/costumes.h"

/* What the other costumes of a fighter are held against. */
typedef struct {
  char *title;
  BrresSkeleton *skeleton; /* or NULL */
} FirstCostume;

typedef struct {
  const GArray *inputs;
  BrresSurveyDepth depth;
  BrresFindingFunc report;
  gpointer data;
  BrresProgress *progress;
  BrresFinding *ring;
  guint room;
  GHashTable *first_costumes; /* by the key of their scope; only for the caller's thread */
  GHashTable *shape_files;    /* by path, a companion's snapshot if it holds a SHP0, else NULL */
  GMutex shape_files_lock;
} Survey;

static void clear_input (gpointer data) {
  g_free (((BrresSurveyInput *) data)->path);
}

GArray *brres_survey_inputs_new (void) {
  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (BrresSurveyInput));
  g_array_set_clear_func (inputs, clear_input);
  return inputs;
}

void brres_survey_inputs_add (GArray *inputs, const char *path, gboolean was_named) {
  BrresSurveyInput input = { g_strdup (path), was_named };
  g_array_append_val (inputs, input);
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
static void keep_if_explained (BrresFinding *finding) {
  g_autoptr (BrresDocument) document =
      brres_document_open (finding->input->path, BRRES_OPEN_DAMAGED_TOO, NULL, NULL);
  const BrresProblem *failure = document ? brres_snapshot_get_failure (document->snapshot) : NULL;
  if (failure && failure->cause) {
    finding->document = g_steal_pointer (&document);
    g_clear_error (&finding->error);
  }
}

/* A folder has both halves of a pair, and the compressed one is the cheaper to compare from. If
 * neither is, the second will do. */
static gboolean checks_pair (const BrresFinding *finding) {
  const BrresDestination *home = &finding->document->home;
  if (finding->input->was_named || home->packing.n_codecs > 0)
    return TRUE;
  g_autofree char *other = brres_games_get_pair_path (home->path);
  return other && strcmp (other, home->path) < 0;
}

static gboolean examine (guint number, gpointer data, GError **error) {
  Survey *survey = data;
  const BrresSurveyInput *input = &g_array_index (survey->inputs, BrresSurveyInput, number);
  BrresFinding *finding = &survey->ring[number % survey->room];
  *finding = (BrresFinding){ input, .number = number };
  if (!brres_progress_update (survey->progress, number, survey->inputs->len, error))
    return FALSE;
  BrresOpenMode mode =
      survey->depth == BRRES_SURVEY_DAMAGED_TOO ? BRRES_OPEN_DAMAGED_TOO : BRRES_OPEN_FORMATS;
  if (input->was_named || brres_file_may_be_ours (input->path))
    finding->document = brres_document_open (input->path, mode, NULL, &finding->error);
  if (!input->was_named && g_error_matches (finding->error, BRRES_ERROR, BRRES_ERROR_FOREIGN))
    g_clear_error (&finding->error);
  gboolean with_notes = survey->depth >= BRRES_SURVEY_NOTES;
  if (with_notes && g_error_matches (finding->error, BRRES_ERROR, BRRES_ERROR_DAMAGED))
    keep_if_explained (finding);
  if (finding->document && survey->depth >= BRRES_SURVEY_CHECK)
    brres_snapshot_get_problems (finding->document->snapshot);
  if (!finding->document || !with_notes)
    return TRUE;
  finding->notes = find_notes (survey, finding->document);
  if (checks_pair (finding))
    brres_document_check_pair (finding->document, finding->notes);
  return TRUE;
}

static void free_first_costume (gpointer data) {
  FirstCostume *costume = data;
  g_clear_pointer (&costume->skeleton, brres_skeleton_free);
  g_free (costume->title);
  g_free (costume);
}

/* In a folder, the first costume is also the first to be handed over, so it is not read twice. */
static FirstCostume *find_first_costume (const BrresDocument *document) {
  const char *path = document->home.path;
  g_autoptr (GArray) companions = brres_games_list_companions (&document->snapshot->scope, path);
  for (guint i = 0; i < companions->len; i++) {
    const BrresCompanion *companion = &g_array_index (companions, BrresCompanion, i);
    if (companion->scope.role == BRRES_FILE_COSTUME &&
        brres_costume_compare_names (companion->path, path) < 0)
      path = companion->path;
  }
  g_autoptr (BrresDocument) read = NULL;
  if (path != document->home.path) {
    read = brres_document_open (path, BRRES_OPEN_FORMATS, NULL, NULL);
    document = read;
  }
  FirstCostume *costume = g_new0 (FirstCostume, 1);
  if (document)
    *costume = (FirstCostume){ g_strdup (document->snapshot->title),
                               brres_costume_read_skeleton (document->snapshot) };
  return costume;
}

static void note_skeleton (const Survey *survey, const BrresFinding *finding) {
  const BrresSnapshot *file = finding->document->snapshot;
  if (file->scope.role != BRRES_FILE_COSTUME)
    return;
  FirstCostume *first = g_hash_table_lookup (survey->first_costumes, file->scope.key);
  if (!first) {
    first = find_first_costume (finding->document);
    g_hash_table_insert (survey->first_costumes, (gpointer) file->scope.key, first);
  }
  brres_note_skeleton (finding->notes, file, first->skeleton, first->title);
}

static void clear_finding (BrresFinding *finding) {
  g_clear_pointer (&finding->notes, g_ptr_array_unref);
  g_clear_pointer (&finding->document, brres_document_free);
  g_clear_error (&finding->error);
}

static gboolean hand_over (guint number, gpointer data, GError **error G_GNUC_UNUSED) {
  const Survey *survey = data;
  BrresFinding *finding = &survey->ring[number % survey->room];
  if (finding->notes)
    note_skeleton (survey, finding);
  survey->report (finding, survey->data);
  clear_finding (finding);
  return TRUE;
}

gboolean brres_survey (const GArray *inputs, BrresSurveyDepth depth, BrresFindingFunc report,
                       gpointer data, BrresProgress *progress) {
  guint room = brres_parallel_room (inputs->len);
  g_autofree BrresFinding *ring = g_new0 (BrresFinding, room);
  g_autoptr (GHashTable) first_costumes =
      g_hash_table_new_full (NULL, NULL, NULL, free_first_costume);
  g_autoptr (GHashTable) shape_files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_if_any);
  Survey survey = { inputs, depth,          report,
                    data,   progress,       ring,
                    room,   first_costumes, .shape_files = shape_files };
  g_mutex_init (&survey.shape_files_lock);
  gboolean is_whole = brres_run_in_order (inputs->len, room, examine, hand_over, &survey, NULL);
  g_mutex_clear (&survey.shape_files_lock);
  for (guint i = 0; i < room; i++)
    clear_finding (&ring[i]);
  return is_whole;
}
