/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/workspace.h"

#include "base/system/disk.h"
#include "model/document/save.h"

typedef struct {
  char *title;
  /* BrresPart: of each file that it changes, the root that is not current. A snapshot's lists
   * would make each step as large as the file. */
  GPtrArray *others;
  GArray *commands;
  BrresRef result;
} Step;

struct _BrresWorkspace {
  GObject parent_instance;
  GPtrArray *documents;
  GPtrArray *snapshots;
  GPtrArray *steps;
  guint n_done;
};

G_DEFINE_FINAL_TYPE (BrresWorkspace, brres_workspace, G_TYPE_OBJECT)

static guint changed_signal;

static void step_free (gpointer data) {
  Step *step = data;
  g_free (step->title);
  g_ptr_array_unref (step->others);
  g_array_unref (step->commands);
  g_free (step);
}

static void announce_change (BrresWorkspace *self) {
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
  g_ptr_array_unref (self->steps);
  g_ptr_array_unref (self->snapshots);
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
  self->snapshots = brres_snapshots_new ();
  self->steps = g_ptr_array_new_with_free_func (step_free);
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

static BrresDocument *find_by_root (BrresWorkspace *self, const BrresPart *root) {
  for (guint i = 0; i < self->documents->len; i++)
    if (brres_workspace_get_document (self, i)->snapshot->root->uid == root->uid)
      return brres_workspace_get_document (self, i);
  return NULL;
}

BrresDocument *brres_workspace_find (BrresWorkspace *self, const BrresItem *item) {
  return item ? find_by_root (self, item->snapshot->root) : NULL;
}

BrresDocument *brres_workspace_find_path (BrresWorkspace *self, const char *path) {
  for (guint i = 0; i < self->documents->len; i++) {
    BrresDocument *document = brres_workspace_get_document (self, i);
    if ((document->home.path && brres_disk_is_same_file (document->home.path, path)) ||
        (document->twin.path && brres_disk_is_same_file (document->twin.path, path)))
      return document;
  }
  return NULL;
}

GPtrArray *brres_workspace_get_snapshots (BrresWorkspace *self) {
  return self->snapshots;
}

void brres_workspace_add (BrresWorkspace *self, BrresDocument *document) {
  g_ptr_array_add (self->documents, document);
  announce_change (self);
}

static void forget_history (BrresWorkspace *self, const BrresDocument *document) {
  for (guint i = self->steps->len; i-- > 0;) {
    Step *step = self->steps->pdata[i];
    for (guint k = step->others->len; k-- > 0;)
      if (((BrresPart *) step->others->pdata[k])->uid == document->snapshot->root->uid)
        g_ptr_array_remove_index (step->others, k);
    if (step->others->len == 0) {
      g_ptr_array_remove_index (self->steps, i);
      self->n_done -= i < self->n_done;
    }
  }
}

void brres_workspace_close (BrresWorkspace *self, BrresDocument *document) {
  forget_history (self, document);
  g_ptr_array_remove (self->documents, document);
  announce_change (self);
}

void brres_workspace_set_twin (BrresWorkspace *self, BrresDocument *document,
                               const BrresDestination *twin) {
  brres_destination_copy (&document->twin, twin);
  announce_change (self);
}

static void set_snapshot (BrresDocument *document, BrresSnapshot *snapshot) {
  brres_snapshot_unref (document->snapshot);
  document->snapshot = snapshot;
}

void brres_workspace_reload (BrresWorkspace *self, BrresDocument *document, BrresDocument *fresh) {
  const BrresSnapshot *read = fresh->snapshot;
  g_autoptr (BrresPart) root = brres_part_copy (read->root);
  root->edited = FALSE;
  root->uid = document->snapshot->root->uid; /* it stays the same file */
  forget_history (self, document);
  set_snapshot (document, brres_snapshot_new (root, read->title, NULL));
  g_clear_pointer (&document->saved, brres_part_unref);
  document->saved = g_steal_pointer (&root);
  brres_destination_copy (&document->home, &fresh->home);
  brres_document_free (fresh);
  announce_change (self);
}

static void move_home (BrresDocument *document, const char *path) {
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *title = brres_disk_show_path (file_name);
  set_snapshot (document,
                brres_snapshot_new (document->snapshot->root, title, document->snapshot->problems));
  brres_destination_clear (&document->twin);
}

void brres_workspace_note_saved (BrresWorkspace *self, const GArray *jobs) {
  for (guint i = 0; i < jobs->len; i++) {
    const BrresSaveJob *job = &g_array_index (jobs, BrresSaveJob, i);
    BrresDocument *document = find_by_root (self, job->snapshot->root);
    if (!document || (!job->saved && !job->is_twin))
      continue;
    if (job->saved && !job->is_twin && g_strcmp0 (document->home.path, job->destination.path) != 0)
      move_home (document, job->destination.path);
    if (job->saved)
      brres_destination_copy (job->is_twin ? &document->twin : &document->home, &job->destination);
    /* A twin that fell behind its file leaves something to save. */
    if (job->saved || job[-1].saved) {
      g_clear_pointer (&document->saved, brres_part_unref);
      document->saved = job->saved ? brres_part_ref (job->snapshot->root) : NULL;
    }
  }
  announce_change (self);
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
  Step *step = g_new (Step, 1);
  *step = (Step){ g_strdup (plan->title),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) brres_part_unref),
                  g_array_ref (plan->commands), plan->result };
  for (guint i = 0; i < plan->before->len; i++) {
    if (!brres_plan_changes_file (plan, i))
      continue;
    const BrresSnapshot *before = plan->before->pdata[i];
    g_ptr_array_add (step->others, brres_part_ref (before->root));
    set_snapshot (find_by_root (self, before->root), brres_snapshot_ref (plan->after->pdata[i]));
  }
  g_ptr_array_set_size (self->steps, (int) self->n_done++);
  g_ptr_array_add (self->steps, step);
  announce_change (self);
  return TRUE;
}

const char *brres_workspace_get_undo_title (BrresWorkspace *self) {
  return self->n_done > 0 ? ((Step *) self->steps->pdata[self->n_done - 1])->title : NULL;
}

const char *brres_workspace_get_redo_title (BrresWorkspace *self) {
  return self->n_done < self->steps->len ? ((Step *) self->steps->pdata[self->n_done])->title
                                         : NULL;
}

/* Undoing and redoing both swap each file's current version with the step's. */
static BrresRef swap_versions (BrresWorkspace *self, Step *step) {
  for (guint i = 0; i < step->others->len; i++) {
    g_autoptr (BrresPart) other = step->others->pdata[i];
    BrresDocument *document = find_by_root (self, other);
    step->others->pdata[i] = brres_part_ref (document->snapshot->root);
    set_snapshot (document, brres_snapshot_new (other, document->snapshot->title, NULL));
  }
  announce_change (self);
  return step->result;
}

BrresRef brres_workspace_undo (BrresWorkspace *self) {
  g_return_val_if_fail (self->n_done > 0, (BrresRef){ 0 });
  return swap_versions (self, self->steps->pdata[--self->n_done]);
}

BrresRef brres_workspace_redo (BrresWorkspace *self) {
  g_return_val_if_fail (self->n_done < self->steps->len, (BrresRef){ 0 });
  return swap_versions (self, self->steps->pdata[self->n_done++]);
}

char *brres_workspace_get_script (BrresWorkspace *self, const BrresDocument *document) {
  GString *script = g_string_new (NULL);
  for (guint i = 0; i < self->n_done; i++) {
    const GArray *commands = ((Step *) self->steps->pdata[i])->commands;
    for (guint k = 0; k < commands->len; k++) {
      const BrresCommandLine *command = &g_array_index (commands, BrresCommandLine, k);
      if (command->file == document->snapshot->root->uid)
        g_string_append_printf (script, "%s\n", command->text);
    }
  }
  return g_string_free (script, script->len == 0);
}
