/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/project/repair-files.h"

#include "model/document/companions.h"
#include "model/edit-types.h"
#include "model/edit/repair/repair.h"

#include <glib/gi18n.h>

typedef struct {
  const char *key;
  GPtrArray *snapshots; /* of the files that the workspace has */
  GPtrArray *paths;     /* of those that are still to be read */
  GHashTable *labels;   /* by the interned path of a file or by its root part, how to call it */
  gboolean is_open, is_needy;
} Scope;

static void free_scope (gpointer data) {
  Scope *scope = data;
  g_hash_table_unref (scope->labels);
  g_ptr_array_unref (scope->paths);
  g_ptr_array_unref (scope->snapshots);
  g_free (scope);
}

static gboolean counts (const BrresProblem *problem, gboolean takes_harmless) {
  return takes_harmless ? brres_problem_is_fault (problem) : brres_problem_is_error (problem);
}

gboolean brres_files_repair_takes (const BrresSnapshot *file, gboolean takes_harmless) {
  const GPtrArray *problems = brres_snapshot_get_problems (file);
  for (guint i = 0; i < problems->len; i++)
    if (counts (problems->pdata[i], takes_harmless) && brres_problem_has_cure (problems->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean is_needy (const BrresListedFile *file, gboolean takes_harmless) {
  if (file->snapshot)
    return brres_files_repair_takes (file->snapshot, takes_harmless);
  for (guint i = 0; file->index && i < file->index->problems->len; i++) {
    const BrresIndexedProblem *line =
        &g_array_index (file->index->problems, BrresIndexedProblem, i);
    if (line->has_cure && counts (line->problem, takes_harmless))
      return TRUE;
  }
  return FALSE;
}

static Scope *find_scope (BrresFilesRepair *repair, GHashTable *by_key, const char *key) {
  Scope *scope = g_hash_table_lookup (by_key, key);
  if (!scope) {
    scope = g_new (Scope, 1);
    *scope = (Scope){ key, brres_snapshots_new (), g_ptr_array_new (),
                      .labels = g_hash_table_new (NULL, NULL) };
    g_hash_table_insert (by_key, (gpointer) key, scope);
    g_ptr_array_add (repair->scopes, scope);
  }
  return scope;
}

static void add_file (Scope *scope, BrresWorkspace *workspace, const BrresListedFile *file) {
  gconstpointer identity = file->snapshot ? (gconstpointer) file->snapshot->root : file->path;
  g_hash_table_insert (scope->labels, (gpointer) identity, (gpointer) file->label);
  if (file->snapshot && !scope->is_open) {
    g_ptr_array_unref (scope->snapshots);
    scope->snapshots = brres_workspace_get_scope (workspace, file->snapshot);
    scope->is_open = TRUE;
  }
  if (!file->snapshot)
    g_ptr_array_add (scope->paths, (gpointer) file->path);
  if (!file->snapshot && file->other_half)
    g_ptr_array_add (scope->paths, (gpointer) file->other_half);
}

/* Of a scope that is open in part, the workspace may have some of the rest as companions. */
static void drop_paths_of_companions (Scope *scope, BrresWorkspace *workspace) {
  for (guint i = 0; i < scope->snapshots->len; i++) {
    const BrresSnapshot *file = scope->snapshots->pdata[i];
    const BrresDocument *document = brres_workspace_find (workspace, file->items);
    for (guint k = scope->paths->len; k-- > 0;) {
      const char *path = scope->paths->pdata[k];
      if (g_strcmp0 (path, document->home.path) != 0 && g_strcmp0 (path, document->pair.path) != 0)
        continue;
      if (g_hash_table_contains (scope->labels, path))
        g_hash_table_insert (scope->labels, file->root, g_hash_table_lookup (scope->labels, path));
      g_ptr_array_remove_index (scope->paths, k);
    }
  }
}

BrresFilesRepair *brres_files_repair_new (BrresProject *project, gboolean takes_harmless) {
  BrresWorkspace *workspace = brres_project_get_workspace (project);
  BrresFilesRepair *repair = g_new0 (BrresFilesRepair, 1);
  repair->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  repair->scopes = g_ptr_array_new_with_free_func (free_scope);
  repair->takes_harmless = takes_harmless;
  g_autoptr (GHashTable) by_key = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) files = brres_project_list (project);
  for (guint i = 0; i < files->len; i++) {
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, i);
    Scope *scope = find_scope (repair, by_key,
                               file->snapshot ? file->snapshot->scope.key
                                              : brres_project_get_key (project, file->path));
    scope->is_needy |= is_needy (file, takes_harmless);
    add_file (scope, workspace, file);
  }
  for (guint i = repair->scopes->len; i-- > 0;) {
    Scope *scope = repair->scopes->pdata[i];
    if (scope->is_needy)
      drop_paths_of_companions (scope, workspace);
    else
      g_ptr_array_remove_index (repair->scopes, i);
  }
  return repair;
}

void brres_files_repair_free (BrresFilesRepair *repair) {
  g_clear_pointer (&repair->plan, brres_plan_free);
  g_ptr_array_unref (repair->documents);
  g_ptr_array_unref (repair->scopes);
  g_free (repair);
}

/* NULL if one of them cannot be read, without which no repair can be judged. */
static GPtrArray *read_scope (Scope *scope, GError **error) {
  g_autoptr (GPtrArray) read = brres_companions_read (scope->paths, NULL, error);
  if (*error)
    return NULL;
  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  while (read->len > 0) {
    BrresDocument *document = g_ptr_array_steal_index (read, 0);
    guint position = 0;
    g_ptr_array_find_with_equal_func (scope->paths, document->home.path, g_str_equal, &position);
    if (brres_documents_join_pair (documents, document))
      continue;
    document->snapshot->scope.key = scope->key;
    g_hash_table_insert (scope->labels, document->snapshot->root,
                         g_hash_table_lookup (scope->labels, scope->paths->pdata[position]));
    g_ptr_array_add (documents, document);
    g_ptr_array_add (scope->snapshots, brres_snapshot_ref (document->snapshot));
  }
  return documents;
}

static void append_plan (BrresPlan *whole, BrresPlan *part, const char *label) {
  if (brres_plan_is_empty (part))
    brres_plan_say (whole, BRRES_LINE_NOTE, _ ("%s stays as it is"), label);
  else
    brres_plan_say (whole, BRRES_LINE_CHANGE, _ ("Repair %s"), label);
  for (guint i = 0; i < part->lines->len; i++) {
    const BrresLine *line = &g_array_index (part->lines, BrresLine, i);
    brres_plan_say (whole, line->kind == BRRES_LINE_CHANGE ? BRRES_LINE_FOLLOW : line->kind, "%s",
                    line->text);
  }
  for (guint i = 0; i < part->commands->len; i++) {
    BrresCommandLine command = g_array_index (part->commands, BrresCommandLine, i);
    command.text = g_strdup (command.text);
    g_array_append_val (whole->commands, command);
  }
  whole->leaves_errors |= part->leaves_errors;
}

/* Repairs one of `versions`, and replaces those that change. */
static void repair_file (BrresPlan *whole, GPtrArray **versions, guint file, const char *label) {
  BrresRef root = { ((const BrresSnapshot *) (*versions)->pdata[file])->root->uid, 0 };
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_repair_edit, root, NULL);
  g_autoptr (BrresPlan) plan = brres_plan_new (*versions, NULL);
  g_autoptr (GError) refusal = NULL;
  if (!brres_edit_plan (edit, plan, &refusal)) {
    brres_plan_say (whole, BRRES_LINE_NOTE, _ ("%s stays as it is: %s"), label, refusal->message);
    whole->leaves_errors = TRUE;
    return;
  }
  brres_plan_finish (plan);
  append_plan (whole, plan, label);
  g_ptr_array_unref (*versions);
  *versions = g_ptr_array_ref (plan->after);
}

static void keep_changed (BrresFilesRepair *repair, const GPtrArray *before, const GPtrArray *after,
                          GPtrArray *documents) {
  guint n_open = before->len - documents->len;
  for (guint i = 0; i < before->len; i++) {
    BrresDocument *document = i < n_open ? NULL : g_ptr_array_steal_index (documents, 0);
    if (before->pdata[i] == after->pdata[i]) {
      g_clear_pointer (&document, brres_document_free);
      continue;
    }
    g_ptr_array_add (repair->plan->before, brres_snapshot_ref (before->pdata[i]));
    g_ptr_array_add (repair->plan->after, brres_snapshot_ref (after->pdata[i]));
    if (document)
      g_ptr_array_add (repair->documents, document);
  }
}

static void repair_scope (BrresFilesRepair *repair, Scope *scope) {
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) documents = read_scope (scope, &failure);
  if (!documents) {
    brres_plan_say (repair->plan, BRRES_LINE_WARNING,
                    _ ("%s. That file and those that go with it stay as they are"),
                    failure->message);
    repair->plan->leaves_errors = TRUE;
    return;
  }
  g_autoptr (GPtrArray) versions = brres_snapshots_copy (scope->snapshots);
  for (guint i = 0; i < versions->len; i++) {
    const BrresSnapshot *file = scope->snapshots->pdata[i];
    const char *label = g_hash_table_lookup (scope->labels, file->root);
    if (brres_files_repair_takes (versions->pdata[i], repair->takes_harmless))
      repair_file (repair->plan, &versions, i, label ? label : file->title);
  }
  keep_changed (repair, scope->snapshots, versions, documents);
  g_ptr_array_set_size (scope->snapshots, 0);
}

gboolean brres_files_repair_plan (BrresFilesRepair *repair, BrresProgress *progress,
                                  GError **error) {
  repair->plan = brres_plan_new (&(GPtrArray){ 0 }, NULL);
  for (guint i = 0; i < repair->scopes->len; i++) {
    if (!brres_progress_update (progress, i, repair->scopes->len, error))
      return FALSE;
    repair_scope (repair, repair->scopes->pdata[i]);
  }
  guint count = repair->plan->after->len;
  repair->plan->title =
      g_strdup_printf (ngettext ("Repair %u file", "Repair %u files", count), count);
  return TRUE;
}
