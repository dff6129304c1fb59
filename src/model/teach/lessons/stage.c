/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/lessons/stage.h"

#include "base/error.h"
#include "base/name.h"
#include "model/edit-types.h"

#include <glib/gi18n.h>

const BrresItem *brres_stage_find_item (const BrresStage *stage, const BrresSnapshot *snapshot) {
  return stage->path ? brres_path_resolve (snapshot, stage->path, BRRES_WANT_GROUP, NULL).item
                     : snapshot->items;
}

/* Takes the document over. */
static BrresStage *stage_new (BrresDocument *document, const char *path, GError **error) {
  g_autoptr (BrresStage) stage = g_new0 (BrresStage, 1);
  stage->document = document;
  stage->path = g_strdup (path);
  const BrresItem *item = brres_stage_find_item (stage, document->snapshot);
  if (!item) {
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("There is no group “%s”"), path);
    return NULL;
  }
  stage->group = item->group;
  return g_steal_pointer (&stage);
}

BrresStage *brres_stage_new_from_names (const char *const *names, GError **error) {
  guint n_names = g_strv_length ((GStrv) names);
  g_autoptr (BrresGroup) group =
      brres_group_new (BRRES_GROUP_SCRATCH, MIN (n_names, BRRES_MAX_ENTRIES));
  g_autofree BrresStep *steps = g_new (BrresStep, group->n_nodes);
  for (guint entry = 1; entry <= n_names; entry++) {
    g_autofree char *name = brres_name_from_text (names[entry - 1], NULL);
    if (!name || !*name || entry == group->n_nodes) {
      brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The group cannot take the name “%s”"),
                  names[entry - 1]);
      return NULL;
    }
    brres_group_set_name (group, entry, brres_name_intern (name, -1));
    brres_tree_insert (group->nodes, entry + 1, steps);
  }
  return stage_new (brres_document_new_scratch (group, ""), NULL, error);
}

BrresStage *brres_stage_new_from_file (GBytes *file, const char *path, GError **error) {
  return stage_new (brres_document_new_from_bytes (file, ""), path, error);
}

BrresStage *brres_stage_new_with_id (const BrresStage *stage, guint entry, guint id,
                                     GError **error) {
  BrresSnapshot *file = stage->document->snapshot;
  g_autofree char *entry_text = g_strdup_printf ("%u", entry);
  g_autofree char *id_text = g_strdup_printf ("%u", id);
  g_autoptr (BrresEdit) edit = brres_edit_new (
      &brres_set_node_edit, (BrresRef){ brres_stage_find_item (stage, file)->uid, 0 }, "node",
      entry_text, "id", id_text, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_ptr_array_add (files, file);
  g_autoptr (BrresPlan) plan = brres_plan_new (files, NULL);
  if (!brres_edit_plan (edit, plan, error))
    return NULL;
  const BrresSnapshot *edited = plan->after->pdata[0];
  return stage_new (brres_document_new (edited->root, ""), stage->path, error);
}

void brres_stage_free (BrresStage *stage) {
  brres_document_free (stage->document);
  g_free (stage->path);
  g_free (stage);
}

BrresDocument *brres_stage_open (const BrresStage *stage, const char *title) {
  return brres_document_new (stage->document->snapshot->root, title);
}
