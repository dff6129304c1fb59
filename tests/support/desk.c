/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "desk.h"

#include "base/name.h"
#include "model/document/companions.h"
#include "model/document/extract.h"

BrresWorkspace *desk;

static void require_success (gboolean done, const GError *error) {
  if (!done)
    fail_msg ("%s", error ? error->message : "It failed without an error");
}

static BrresDocument *read_document (const char *path) {
  g_autoptr (GError) error = NULL;
  BrresDocument *document = brres_document_open (path, BRRES_OPEN_LISTS_TOO, NULL, &error);
  require_success (document != NULL, error);
  return document;
}

BrresDocument *open_document (const char *path) {
  return keep (read_document (path), (GDestroyNotify) brres_document_free);
}

void desk_open (GBytes *const *files) {
  desk = keep (brres_workspace_new (), g_object_unref);
  for (guint i = 0; files[i]; i++)
    brres_workspace_add (desk, read_document (put_file (text_of ("%u", i), files[i])));
}

BrresDocument *document_of (guint file) {
  return brres_workspace_get_document (desk, file);
}

void desk_open_paths (const char *const *paths) {
  desk = keep (brres_workspace_new (), g_object_unref);
  for (; *paths; paths++)
    brres_workspace_add (desk, read_document (*paths));
}

BrresRef whole_file (guint file) {
  return (BrresRef){ document_of (file)->snapshot->root->uid, 0 };
}

BrresPlan *plan_for (guint file) {
  g_autoptr (GPtrArray) unread = brres_workspace_list_unread (desk, document_of (file)->snapshot);
  g_autoptr (GPtrArray) companions = brres_companions_read (unread, NULL, NULL);
  brres_workspace_add_companions (desk, companions);
  g_autoptr (GPtrArray) scope = brres_workspace_get_scope (desk, document_of (file)->snapshot);
  return keep (brres_plan_new (scope, NULL), (GDestroyNotify) brres_plan_free);
}

BrresPlan *plan_script (guint file, const char *script, GError **error) {
  BrresPlan *plan = plan_for (file);
  const char *path = put_file ("script", bytes_of (script));
  if (!brres_edit_plan (EDIT (batch, whole_file (file), "script", path), plan, error))
    return NULL;
  brres_plan_finish (plan);
  return plan;
}

static GString *new_text (void) {
  return g_string_new (NULL);
}

static const char *finish_text (GString *text) {
  return g_strchomp (keep_text (g_string_free (text, FALSE)));
}

const char *edit_in (guint file, const char *script) {
  g_autoptr (GError) error = NULL;
  const BrresPlan *plan = plan_script (file, script, &error);
  require_success (plan && brres_workspace_apply (desk, plan), error);
  GString *text = new_text ();
  for (guint i = 0; plan && i < plan->lines->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (plan->lines, BrresLine, i).text);
  return finish_text (text);
}

const char *refusal (const char *script, BrresError code) {
  GError *error = NULL;
  plan_script (0, script, &error);
  return take_error (&error, BRRES_ERROR, code);
}

GBytes *saved (guint file) {
  g_autoptr (GError) error = NULL;
  const BrresDocument *document = document_of (file);
  GBytes *bytes = brres_snapshot_encode (document->snapshot, document->home.packing, NULL, &error);
  require_success (bytes != NULL, error);
  return keep_bytes (bytes);
}

const BrresSnapshot *snapshot_of (GBytes *bytes) {
  return keep (brres_snapshot_new (read_part (bytes), "file", NULL),
               (GDestroyNotify) brres_snapshot_unref);
}

static BrresTarget resolve (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted) {
  g_autoptr (GError) error = NULL;
  BrresTarget target = brres_path_resolve (snapshot, path, wanted, &error);
  require_success (target.item != NULL, error);
  return target;
}

const BrresItem *item_at (const BrresSnapshot *snapshot, const char *path) {
  return resolve (snapshot, path, BRRES_WANT_ITEM).item;
}

BrresTarget entry_at (const BrresSnapshot *snapshot, const char *path) {
  return resolve (snapshot, path, BRRES_WANT_ENTRY);
}

GBytes *extracted (const BrresSnapshot *snapshot, const char *path) {
  g_autoptr (GError) error = NULL;
  g_auto (BrresExtraction) extraction = brres_extraction_new ();
  gboolean done =
      brres_extract_item (&extraction, item_at (snapshot, path), "extracted", NULL, &error);
  require_success (done, error);
  return get_file ("extracted");
}

static void append_word (GString *text, const char *name) {
  brres_name_append (text, name);
  g_string_append_c (text, ' ');
}

const char *names_of (const BrresGroup *group) {
  GString *text = new_text ();
  for (guint i = 1; i < group->n_nodes; i++)
    append_word (text, group->nodes[i].name);
  return finish_text (text);
}

const char *names_at (const BrresSnapshot *snapshot, const char *path) {
  const BrresItem *item = item_at (snapshot, path);
  if (item->group)
    return names_of (item->group);
  GString *text = new_text ();
  for (const BrresItem *child = item; child < snapshot->items + snapshot->n_items; child++)
    if (child->parent == item)
      append_word (text, child->name);
  return finish_text (text);
}

const char *references_at (const BrresSnapshot *snapshot, const char *path, BrresRole role) {
  const BrresPart *subfile = item_at (snapshot, path)->part;
  GString *text = new_text ();
  for (guint i = 0; i < subfile->names->len; i++)
    if (brres_part_name_field (subfile, i)->role == role)
      append_word (text, brres_part_name_field (subfile, i)->name);
  return finish_text (text);
}

const char *errors_of (const BrresSnapshot *snapshot) {
  guint counts[BRRES_N_PROBLEM_CODES];
  brres_snapshot_count_faults (snapshot, counts);
  GString *text = new_text ();
  for (BrresProblemCode code = 0; code < BRRES_N_PROBLEM_CODES; code++)
    if (counts[code] > 0)
      append_word (text, brres_problem_code_name (code));
  return finish_text (text);
}
