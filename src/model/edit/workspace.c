/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/workspace.h"

#include "base/system/disk.h"
#include "model/document/companions.h"
#include "model/document/save.h"
#include "model/edit/history.h"
#include "model/games/games.h"

struct _BrresWorkspace {
  GObject parent_instance;
  GPtrArray *documents, *companions; /* BrresDocument */
  GPtrArray *snapshots;              /* of `documents` */
  BrresHistory history;
  const BrresGrouping *grouping; /* or NULL */
  gpointer grouping_data;
};

G_DEFINE_FINAL_TYPE (BrresWorkspace, brres_workspace, G_TYPE_OBJECT)

static guint changed_signal;

/* Counts through the open documents and then the companions; NULL past the last. */
static BrresDocument *get_any (BrresWorkspace *self, guint i) {
  if (i < self->documents->len)
    return self->documents->pdata[i];
  i -= self->documents->len;
  return i < self->companions->len ? self->companions->pdata[i] : NULL;
}

static void set_snapshot (BrresDocument *document, BrresSnapshot *snapshot) {
  brres_snapshot_unref (document->snapshot);
  document->snapshot = snapshot;
}

/* Whether any file got another scope. */
static gboolean regroup (BrresWorkspace *self) {
  gboolean has_moved = FALSE;
  BrresDocument *document;
  for (guint i = 0; self->grouping && (document = get_any (self, i)); i++) {
    const BrresSnapshot *old = document->snapshot;
    const char *key = self->grouping->get_key (document, self->grouping_data);
    if (key == old->scope.key)
      continue;
    BrresSnapshot *moved =
        brres_snapshot_new (old->root, old->title, g_atomic_pointer_get (&old->problems));
    moved->scope = old->scope;
    moved->scope.key = key;
    set_snapshot (document, moved);
    has_moved = TRUE;
  }
  return has_moved;
}

static void announce_change (BrresWorkspace *self) {
  regroup (self);
  /* Until the views have caught up, they may still point into the old snapshots. */
  g_autoptr (GPtrArray) old G_GNUC_UNUSED = self->snapshots;
  self->snapshots = brres_snapshots_new ();
  for (guint i = 0; i < self->documents->len; i++)
    g_ptr_array_add (self->snapshots,
                     brres_snapshot_ref (brres_workspace_get_document (self, i)->snapshot));
  g_signal_emit (self, changed_signal, 0);
}

static void brres_workspace_finalize (GObject *object) {
  BrresWorkspace *self = BRRES_WORKSPACE (object);
  brres_history_clear (&self->history);
  g_ptr_array_unref (self->snapshots);
  g_ptr_array_unref (self->companions);
  g_ptr_array_unref (self->documents);
  G_OBJECT_CLASS (brres_workspace_parent_class)->finalize (object);
}

static void brres_workspace_class_init (BrresWorkspaceClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_workspace_finalize;
  changed_signal = g_signal_new ("changed", BRRES_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void brres_workspace_init (BrresWorkspace *self) {
  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  self->companions = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  self->snapshots = brres_snapshots_new ();
  brres_history_init (&self->history);
}

BrresWorkspace *brres_workspace_new (void) {
  return g_object_new (BRRES_TYPE_WORKSPACE, NULL);
}

guint brres_workspace_get_n_documents (BrresWorkspace *self) {
  return self->documents->len;
}

BrresDocument *brres_workspace_get_document (BrresWorkspace *self, guint i) {
  return self->documents->pdata[i];
}

static BrresUid get_identity (const BrresDocument *document) {
  return document->snapshot->root->uid;
}

static BrresDocument *find_by_root (BrresWorkspace *self, const BrresPart *root) {
  BrresDocument *document;
  for (guint i = 0; (document = get_any (self, i)); i++)
    if (get_identity (document) == root->uid)
      break;
  return document;
}

BrresDocument *brres_workspace_find (BrresWorkspace *self, const BrresItem *item) {
  return item ? find_by_root (self, item->snapshot->root) : NULL;
}

/* Without asking the disk, which costs far more. */
static BrresDocument *find_spelling_in (const GPtrArray *documents, const char *path) {
  for (guint i = 0; i < documents->len; i++) {
    BrresDocument *document = documents->pdata[i];
    if (g_strcmp0 (document->home.path, path) == 0 || g_strcmp0 (document->pair.path, path) == 0)
      return document;
  }
  return NULL;
}

static BrresDocument *find_path_in (const GPtrArray *documents, const char *path) {
  for (guint i = 0; i < documents->len; i++) {
    BrresDocument *document = documents->pdata[i];
    if ((document->home.path && brres_disk_is_same_file (document->home.path, path)) ||
        (document->pair.path && brres_disk_is_same_file (document->pair.path, path)))
      return document;
  }
  return NULL;
}

BrresDocument *brres_workspace_find_path (BrresWorkspace *self, const char *path) {
  BrresDocument *document = find_spelling_in (self->documents, path);
  return document ? document : find_path_in (self->documents, path);
}

GPtrArray *brres_workspace_get_snapshots (BrresWorkspace *self) {
  return self->snapshots;
}

static void drop_companion_at (BrresWorkspace *self, const char *path) {
  BrresDocument *companion = path ? find_path_in (self->companions, path) : NULL;
  if (companion)
    g_ptr_array_remove (self->companions, companion);
}

/* Returns the open document that stands for it. */
static BrresDocument *take_in (BrresWorkspace *self, BrresDocument *document) {
  drop_companion_at (self, document->home.path);
  BrresDocument *joined = brres_documents_join_pair (self->documents, document);
  if (!joined)
    g_ptr_array_add (self->documents, document);
  return joined ? joined : document;
}

BrresDocument *brres_workspace_add (BrresWorkspace *self, BrresDocument *document) {
  document = take_in (self, document);
  announce_change (self);
  return document;
}

void brres_workspace_add_all (BrresWorkspace *self, GPtrArray *documents) {
  if (documents->len == 0)
    return;
  while (documents->len > 0)
    take_in (self, g_ptr_array_steal_index (documents, 0));
  announce_change (self);
}

static gboolean is_scope_open (BrresWorkspace *self, const BrresScope *scope) {
  for (guint i = 0; i < self->documents->len; i++)
    if (brres_workspace_get_document (self, i)->snapshot->scope.key == scope->key)
      return TRUE;
  return FALSE;
}

static gboolean has_changed_on_disk (const BrresDestination *destination) {
  return destination->path && brres_disk_get_stamp (destination->path) != destination->stamp;
}

static void drop_outdated_companions (BrresWorkspace *self) {
  for (guint i = self->companions->len; i-- > 0;) {
    const BrresDocument *companion = self->companions->pdata[i];
    if (!is_scope_open (self, &companion->snapshot->scope) ||
        has_changed_on_disk (&companion->home) || has_changed_on_disk (&companion->pair))
      g_ptr_array_remove_index (self->companions, i);
  }
}

void brres_workspace_close_all (BrresWorkspace *self, const GPtrArray *documents) {
  for (guint i = 0; i < documents->len; i++) {
    brres_history_forget (&self->history, get_identity (documents->pdata[i]));
    g_ptr_array_remove (self->documents, documents->pdata[i]);
  }
  drop_outdated_companions (self);
  announce_change (self);
}

void brres_workspace_close (BrresWorkspace *self, BrresDocument *document) {
  brres_workspace_close_all (self, &(GPtrArray){ (gpointer *) &document, 1 });
}

static void set_saved (BrresDocument *document, const BrresPart *root) {
  g_clear_pointer (&document->saved, brres_part_unref);
  document->saved = root ? brres_part_ref (root) : NULL;
}

void brres_workspace_reload (BrresWorkspace *self, BrresDocument *document, BrresDocument *fresh) {
  g_autoptr (BrresPart) root = brres_part_copy (fresh->snapshot->root);
  root->edited = FALSE;
  root->uid = get_identity (document); /* it stays the same file */
  brres_history_forget (&self->history, root->uid);
  set_snapshot (document, brres_snapshot_new_version (fresh->snapshot, root));
  set_saved (document, root);
  brres_destination_copy (&document->home, &fresh->home);
  brres_destination_clear (&document->pair); /* the two may differ now */
  brres_document_free (fresh);
  announce_change (self);
}

/* Gives a document the title and the scope of a new place. */
static void move_home (BrresDocument *document, const char *path) {
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *title = brres_disk_show_path (file_name);
  const BrresSnapshot *old = document->snapshot;
  BrresSnapshot *moved = brres_snapshot_new (old->root, title, old->problems);
  moved->scope = brres_games_find_scope (old->root, path);
  set_snapshot (document, moved);
  brres_destination_clear (&document->pair);
}

static void note_job (BrresWorkspace *self, BrresDocument *document, const BrresSaveJob *job) {
  if (g_ptr_array_find (self->companions, document, NULL))
    return; /* a copy of it was written, and the original stays as it is */
  drop_companion_at (self, job->destination.path);
  if (!job->is_pair && g_strcmp0 (document->home.path, job->destination.path) != 0)
    move_home (document, job->destination.path);
  brres_destination_copy (job->is_pair ? &document->pair : &document->home, &job->destination);
  set_saved (document, job->snapshot->root);
}

void brres_workspace_note_saved (BrresWorkspace *self, const GArray *jobs) {
  const BrresSaveJob *all = (const BrresSaveJob *) jobs->data;
  for (guint i = 0; i < jobs->len; i++) {
    BrresDocument *document = find_by_root (self, all[i].snapshot->root);
    gboolean pair_fell_behind = all[i].is_pair && !all[i].saved && all[i - 1].saved;
    if (document && all[i].saved)
      note_job (self, document, &all[i]);
    else if (document && pair_fell_behind)
      set_saved (document, NULL); /* there is still something to save */
  }
  announce_change (self);
}

static gboolean has_read (BrresWorkspace *self, const char *path) {
  return find_spelling_in (self->documents, path) || find_spelling_in (self->companions, path) ||
         find_path_in (self->documents, path) || find_path_in (self->companions, path);
}

static void add_if_unread (BrresWorkspace *self, GPtrArray *paths, const char *path) {
  if (!g_ptr_array_find_with_equal_func (paths, path, g_str_equal, NULL) &&
      !has_read (self, path) &&
      !g_ptr_array_find_with_equal_func (paths, path, (GEqualFunc) brres_disk_is_same_file, NULL))
    g_ptr_array_add (paths, g_strdup (path));
}

static void add_unread_companions (BrresWorkspace *self, GPtrArray *paths, const BrresScope *scope,
                                   const char *path) {
  g_autoptr (GArray) found = brres_games_list_companions (scope, path);
  for (guint i = 0; i < found->len; i++)
    add_if_unread (self, paths, g_array_index (found, BrresCompanion, i).path);
}

static void add_unread_linked (BrresWorkspace *self, GPtrArray *paths, const char *key) {
  g_autoptr (GPtrArray) linked = g_ptr_array_new_with_free_func (g_free);
  self->grouping->list_linked (key, linked, self->grouping_data);
  for (guint i = 0; i < linked->len; i++) {
    BrresScope scope = brres_games_find_scope (NULL, linked->pdata[i]);
    add_if_unread (self, paths, linked->pdata[i]);
    add_unread_companions (self, paths, &scope, linked->pdata[i]);
  }
}

GPtrArray *brres_workspace_list_unread (BrresWorkspace *self, const BrresSnapshot *file) {
  drop_outdated_companions (self);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) fighters = g_hash_table_new (NULL, NULL); /* their keys, once listed */
  for (guint i = 0; i < self->documents->len; i++) {
    const BrresDocument *document = brres_workspace_get_document (self, i);
    const BrresScope *scope = &document->snapshot->scope;
    if (scope->key != file->scope.key || !document->home.path)
      continue;
    /* A renamed copy has a pair that is not among its fighter's files. */
    gboolean is_listed = scope->fighter && !g_hash_table_add (fighters, (gpointer) scope->own_key);
    if (!is_listed || !document->pair.path)
      add_unread_companions (self, paths, scope, document->home.path);
  }
  if (self->grouping)
    add_unread_linked (self, paths, file->scope.key);
  return paths;
}

/* The user may have put the open file that a companion goes with into another scope. */
static void follow_into_scope (BrresWorkspace *self, BrresScope *companion) {
  for (guint i = 0; i < self->documents->len; i++) {
    const BrresScope *open = &brres_workspace_get_document (self, i)->snapshot->scope;
    if (brres_scope_is_pair (open, companion) ||
        (open->own_key && open->own_key == companion->own_key))
      companion->key = open->key;
  }
}

void brres_workspace_add_companions (BrresWorkspace *self, GPtrArray *documents) {
  gboolean joined_open_file = FALSE;
  while (documents->len > 0) {
    BrresDocument *document = g_ptr_array_steal_index (documents, 0);
    if (find_spelling_in (self->documents, document->home.path) ||
        find_spelling_in (self->companions, document->home.path)) {
      brres_document_free (document); /* it was read a second time meanwhile */
      continue;
    }
    follow_into_scope (self, &document->snapshot->scope);
    if (brres_documents_join_pair (self->documents, document))
      joined_open_file = TRUE;
    else if (!brres_documents_join_pair (self->companions, document))
      g_ptr_array_add (self->companions, document);
  }
  if (joined_open_file)
    announce_change (self);
  else
    regroup (self);
}

void brres_workspace_set_grouping (BrresWorkspace *self, const BrresGrouping *grouping,
                                   gpointer data) {
  self->grouping = grouping;
  self->grouping_data = data;
  if (regroup (self))
    announce_change (self);
}

GPtrArray *brres_workspace_get_scope (BrresWorkspace *self, const BrresSnapshot *file) {
  GPtrArray *snapshots = brres_snapshots_new ();
  const BrresDocument *document;
  for (guint i = 0; (document = get_any (self, i)); i++)
    if (document->snapshot->scope.key == file->scope.key)
      g_ptr_array_add (snapshots, brres_snapshot_ref (document->snapshot));
  return snapshots;
}

BrresDocument *brres_workspace_find_unequal_pair (BrresWorkspace *self,
                                                  const BrresDocument *document) {
  BrresDocument *other;
  for (guint i = 0; (other = get_any (self, i)); i++)
    if (brres_scope_is_pair (&document->snapshot->scope, &other->snapshot->scope))
      break;
  return other;
}

gboolean brres_workspace_apply (BrresWorkspace *self, const BrresPlan *plan) {
  for (guint i = 0; i < plan->before->len; i++) {
    const BrresSnapshot *before = plan->before->pdata[i];
    const BrresDocument *document = find_by_root (self, before->root);
    if (brres_plan_changes_file (plan, i) && (!document || document->snapshot != before))
      return FALSE;
  }
  if (brres_plan_is_empty (plan))
    return TRUE;
  for (guint i = 0; i < plan->after->len; i++) {
    if (!brres_plan_changes_file (plan, i))
      continue;
    const BrresSnapshot *after = plan->after->pdata[i];
    BrresDocument *document = find_by_root (self, after->root);
    guint position;
    if (g_ptr_array_find (self->companions, document, &position))
      g_ptr_array_add (self->documents, g_ptr_array_steal_index (self->companions, position));
    set_snapshot (document, brres_snapshot_ref (after));
  }
  brres_history_add (&self->history, plan);
  announce_change (self);
  return TRUE;
}

static BrresHistoryStep *get_step (BrresWorkspace *self, guint i) {
  return self->history.steps->pdata[i];
}

const char *brres_workspace_get_undo_title (BrresWorkspace *self) {
  guint n_done = self->history.n_done;
  return n_done > 0 ? get_step (self, n_done - 1)->title : NULL;
}

const char *brres_workspace_get_redo_title (BrresWorkspace *self) {
  guint n_done = self->history.n_done;
  return n_done < self->history.steps->len ? get_step (self, n_done)->title : NULL;
}

/* Undoing and redoing both swap each file's current version with the step's. */
static BrresRef swap_versions (BrresWorkspace *self, BrresHistoryStep *step) {
  for (guint i = 0; i < step->others->len; i++) {
    g_autoptr (BrresPart) other = step->others->pdata[i];
    BrresDocument *document = find_by_root (self, other);
    step->others->pdata[i] = brres_part_ref (document->snapshot->root);
    set_snapshot (document, brres_snapshot_new_version (document->snapshot, other));
  }
  announce_change (self);
  return step->result;
}

BrresRef brres_workspace_undo (BrresWorkspace *self) {
  g_return_val_if_fail (brres_workspace_get_undo_title (self), (BrresRef){ 0 });
  return swap_versions (self, get_step (self, --self->history.n_done));
}

BrresRef brres_workspace_redo (BrresWorkspace *self) {
  g_return_val_if_fail (brres_workspace_get_redo_title (self), (BrresRef){ 0 });
  return swap_versions (self, get_step (self, self->history.n_done++));
}

gboolean brres_workspace_has_edited (BrresWorkspace *self, const BrresDocument *document) {
  for (guint i = 0; i < self->history.steps->len; i++) {
    const GPtrArray *roots = get_step (self, i)->others;
    for (guint k = 0; k < roots->len; k++)
      if (((const BrresPart *) roots->pdata[k])->uid == get_identity (document))
        return TRUE;
  }
  return brres_document_is_modified (document);
}

gboolean brres_workspace_share_an_edit (BrresWorkspace *self, const BrresDocument *a,
                                        const BrresDocument *b) {
  return brres_history_links (&self->history, get_identity (a), get_identity (b));
}

char *brres_workspace_get_script (BrresWorkspace *self, const BrresDocument *document) {
  return brres_history_get_script (&self->history, get_identity (document));
}
