/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/indexer.h"

#include "base/system/process.h"
#include "model/project/project.h"
#include "view/widgets/actions.h"
#include "view/widgets/notices.h"

enum {
  COLLECT_MS = 250,
  SETTLE_MS = 300,     /* for the other program to finish writing */
  MAX_HOLD_MS = 2000,  /* for a window that is not being drawn */
  MAX_MONITORS = 2000, /* the system has only so many for all programs */
};

/* One walk or one survey. Its task owns it. */
typedef struct {
  char *top;
  BrresProgress progress;
  GArray *inputs;       /* of a survey; NULL for a walk */
  GAsyncQueue *indexes; /* those that the survey has made, in the order of the inputs */
  BrresWalk *walk;
  GError *error;

  guint n_collected; /* these two are for the main loop */
  gboolean has_ended;
} Run;

struct _BrresIndexer {
  GObject parent_instance;
  BrresWindow *window; /* NULL once that is destroyed */
  BrresProject *project;
  GTask *task;          /* or NULL */
  GHashTable *monitors; /* by the path of a folder */
  guint collect_timer, settle_timer;
  guint hold; /* a source, while a new folder waits for its outline to be drawn */
  gboolean has_folder, is_stopped, wants_walk, is_collection_due;
};

G_DEFINE_FINAL_TYPE (BrresIndexer, brres_indexer, G_TYPE_OBJECT)

static void free_run (gpointer data) {
  Run *run = data;
  g_clear_error (&run->error);
  g_clear_pointer (&run->walk, brres_walk_free);
  g_async_queue_unref (run->indexes);
  g_clear_pointer (&run->inputs, g_array_unref);
  g_free (run->top);
  g_free (run);
}

static void index_finding (const BrresFinding *finding, gpointer indexes) {
  g_async_queue_push (indexes, brres_file_index_new_from_finding (finding));
}

static void work (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                  GCancellable *cancellable G_GNUC_UNUSED) {
  Run *run = data;
  if (run->inputs) {
    brres_survey (run->inputs, BRRES_SURVEY_DAMAGED_TOO, index_finding, run->indexes,
                  &run->progress);
    brres_process_release_memory ();
  } else {
    run->walk = brres_walk_new (run->top, &run->progress, &run->error);
  }
  g_task_return_boolean (task, TRUE);
}

static Run *get_run (const BrresIndexer *self) {
  return self->task ? g_task_get_task_data (self->task) : NULL;
}

static void drop_run (BrresIndexer *self) {
  if (self->task)
    brres_progress_cancel (&get_run (self)->progress);
  g_clear_object (&self->task);
  g_clear_handle_id (&self->collect_timer, g_source_remove);
}

static void hand_over_indexes (BrresIndexer *self, Run *run) {
  g_autoptr (GPtrArray) indexes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_file_index_unref);
  for (BrresFileIndex *index; (index = g_async_queue_try_pop (run->indexes));)
    g_ptr_array_add (indexes, index);
  if (indexes->len > 0)
    brres_project_add_indexes (self->project, run->inputs, run->n_collected, indexes);
  run->n_collected += indexes->len;
}

static void go_on (BrresIndexer *self);

static void collect (BrresWindow *window, gpointer data) {
  BrresIndexer *self = data;
  self->is_collection_due = FALSE;
  if (!self->task)
    return;
  g_autoptr (GTask) task = g_object_ref (self->task);
  Run *run = g_task_get_task_data (task);
  hand_over_indexes (self, run);
  if (!run->has_ended)
    return;
  if (run->walk)
    brres_project_take_walk (self->project, g_steal_pointer (&run->walk));
  if (run->error)
    brres_notices_add (brres_window_get_notices (window), run->error->message, NULL, NULL, NULL);
  drop_run (self);
  go_on (self);
}

static gboolean ask_to_collect (gpointer data) {
  BrresIndexer *self = data;
  if (!self->is_collection_due)
    brres_window_defer (self->window, collect, g_object_ref (self), g_object_unref);
  self->is_collection_due = TRUE;
  return G_SOURCE_CONTINUE;
}

static void on_ended (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresIndexer *self = BRRES_INDEXER (source);
  if (G_TASK (result) != self->task)
    return;
  get_run (self)->has_ended = TRUE;
  ask_to_collect (self);
}

/* Takes over `inputs`, which is NULL for a walk. */
static void start_run (BrresIndexer *self, GArray *inputs) {
  Run *run = g_new0 (Run, 1);
  run->top = g_strdup (brres_project_get_walk (self->project)->top);
  run->inputs = inputs;
  run->indexes = g_async_queue_new_full ((GDestroyNotify) brres_file_index_unref);
  self->task = g_task_new (self, NULL, on_ended, NULL);
  g_task_set_task_data (self->task, run, free_run);
  g_task_run_in_thread (self->task, work);
  self->collect_timer = g_timeout_add (COLLECT_MS, ask_to_collect, self);
}

/* Only one run is under way at a time, so no survey can hand in what a later walk has outdated. */
static void go_on (BrresIndexer *self) {
  if (self->task || self->hold || !brres_project_get_walk (self->project))
    return;
  g_autoptr (GArray) inputs =
      self->is_stopped ? NULL : brres_project_list_unindexed (self->project);
  if (inputs && inputs->len > 0) {
    start_run (self, g_steal_pointer (&inputs));
  } else if (self->wants_walk) {
    self->wants_walk = FALSE;
    start_run (self, NULL);
  }
}

static gboolean on_settled (gpointer data) {
  BrresIndexer *self = data;
  self->settle_timer = 0;
  self->wants_walk = TRUE;
  go_on (self);
  return G_SOURCE_REMOVE;
}

/* The timer is not put back, or a file that is written all the time would hold up the rest. */
static void on_folder_changed (BrresIndexer *self) {
  if (!self->settle_timer)
    self->settle_timer = g_timeout_add (SETTLE_MS, on_settled, self);
}

/* Network drives and linked files report no changes, so coming back to the window looks too. */
static void on_activity_changed (BrresIndexer *self) {
  if (gtk_window_is_active (GTK_WINDOW (self->window)) && brres_project_get_walk (self->project))
    on_folder_changed (self);
}

static void free_monitor (gpointer monitor) {
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static GHashTable *new_monitors (void) {
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_monitor);
}

/* Whatever was written into a new folder before now would be missed, so it is walked once more. */
static void start_monitor (BrresIndexer *self, const char *folder) {
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  GFileMonitor *monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_folder_changed), self,
                           G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_strdup (folder), monitor);
  self->wants_walk = TRUE;
}

static void monitor_folders (BrresIndexer *self, const BrresWalk *walk) {
  g_autoptr (GHashTable) old = self->monitors;
  self->monitors = new_monitors ();
  for (guint i = 0; walk && i < MIN (walk->folders->len, MAX_MONITORS); i++) {
    gpointer path;
    gpointer monitor;
    if (g_hash_table_steal_extended (old, walk->folders->pdata[i], &path, &monitor))
      g_hash_table_insert (self->monitors, path, monitor);
    else
      start_monitor (self, walk->folders->pdata[i]);
  }
}

static gboolean end_hold (gpointer data) {
  BrresIndexer *self = data;
  self->hold = 0;
  monitor_folders (self, brres_project_get_walk (self->project));
  go_on (self);
  return G_SOURCE_REMOVE;
}

/* A survey takes every processor, and would hold up the first frame with the outline. */
static gboolean on_drawn (BrresIndexer *self) {
  if (self->hold) {
    g_source_remove (self->hold);
    self->hold = g_idle_add_full (G_PRIORITY_DEFAULT, end_hold, self, NULL);
  }
  return GDK_EVENT_PROPAGATE;
}

static void on_project_changed (BrresIndexer *self) {
  const BrresWalk *walk = brres_project_get_walk (self->project);
  if (self->task && (!walk || strcmp (walk->top, get_run (self)->top) != 0))
    drop_run (self);
  if (!walk) {
    self->is_stopped = FALSE;
    brres_action_show_flag (G_ACTION_MAP (self->window), "indexing", TRUE);
  }
  brres_action_set_enabled (G_ACTION_MAP (self->window), "indexing", walk != NULL);
  if (walk && !self->has_folder && !self->hold)
    self->hold = g_timeout_add (MAX_HOLD_MS, end_hold, self);
  self->has_folder = walk != NULL;
  if (!self->hold)
    monitor_folders (self, walk);
  go_on (self);
}

static void change_indexing (BrresIndexer *self, GVariant *state) {
  self->is_stopped = !g_variant_get_boolean (state);
  if (self->is_stopped && self->task && get_run (self)->inputs)
    drop_run (self);
  go_on (self);
}

static void on_destroy (BrresIndexer *self) {
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->project, self);
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  g_clear_handle_id (&self->hold, g_source_remove);
  g_hash_table_remove_all (self->monitors);
  drop_run (self);
  self->window = NULL;
  g_clear_object (&self->project); /* here, since the task's thread may be the last to let go */
  g_object_unref (self);
}

static void brres_indexer_finalize (GObject *object) {
  g_hash_table_unref (BRRES_INDEXER (object)->monitors);
  G_OBJECT_CLASS (brres_indexer_parent_class)->finalize (object);
}

static void brres_indexer_class_init (BrresIndexerClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_indexer_finalize;
}

static void brres_indexer_init (BrresIndexer *self) {
  self->monitors = new_monitors ();
}

void brres_indexer_install (BrresWindow *window) {
  BrresIndexer *self = g_object_new (BRRES_TYPE_INDEXER, NULL);
  self->window = window;
  self->project = g_object_ref (brres_view_get_project (brres_window_get_view (window)));
  brres_action_add_with_state (G_ACTION_MAP (window), "indexing", g_variant_new_boolean (TRUE),
                               G_CALLBACK (change_indexing), self);
  g_signal_connect_swapped (self->project, "changed", G_CALLBACK (on_project_changed), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_activity_changed), self);
  g_signal_connect_swapped (window, "draw", G_CALLBACK (on_drawn), self);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (on_destroy), self);
  on_project_changed (self);
}
