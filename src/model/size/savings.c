/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/size/savings.h"

#include "model/document/save.h"
#include "model/edit-types.h"

#include <glib/gi18n.h>

static const struct {
  const BrresEditType *type;
  const char *label;
  gboolean needs_all_references;
} candidates[] = {
  { &brres_prune_textures_edit, N_ ("Remove the textures that nothing names"), TRUE },
  { &brres_merge_textures_edit, N_ ("Merge the textures that are equal"), TRUE },
  { &brres_repack_edit, N_ ("Compress it more tightly"), FALSE },
};

/* A mod may leave a fighter's animations to the game's own file, which can name any texture. */
static gboolean has_all_references (const GPtrArray *scope, const BrresSnapshot *file) {
  for (guint i = 0; i < scope->len; i++)
    if (((const BrresSnapshot *) scope->pdata[i])->scope.role == BRRES_FILE_MOTION)
      return TRUE;
  return !file->scope.fighter;
}

static gboolean has_warning (const BrresPlan *plan) {
  for (guint i = 0; i < plan->lines->len; i++)
    if (g_array_index (plan->lines, BrresLine, i).kind == BRRES_LINE_WARNING)
      return TRUE;
  return FALSE;
}

/* NULL unless the edit changes the file, and with no warning. */
static GBytes *try_edit (const BrresEditType *type, const GPtrArray *scope,
                         const BrresSnapshot *file, BrresPacking packing, BrresProgress *progress) {
  BrresRef root = { file->root->uid, 0 };
  g_autoptr (BrresEdit) edit = brres_edit_new (type, root, NULL);
  g_autoptr (BrresPlan) plan = brres_plan_new (scope, progress);
  if (!brres_edit_plan (edit, plan, NULL))
    return NULL;
  brres_plan_finish (plan);
  const BrresSnapshot *after = brres_snapshots_resolve (plan->after, root).item->snapshot;
  return after != file && !has_warning (plan)
             ? brres_snapshot_encode (after, packing, progress, NULL)
             : NULL;
}

GArray *brres_find_savings (const GPtrArray *scope, const BrresSnapshot *file, BrresPacking packing,
                            BrresProgress *progress, GError **error) {
  g_autoptr (GBytes) now = brres_snapshot_encode (file, packing, progress, error);
  if (!now)
    return NULL;
  g_autoptr (GArray) savings = g_array_new (FALSE, FALSE, sizeof (BrresSaving));
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++) {
    if (candidates[i].needs_all_references && !has_all_references (scope, file))
      continue;
    g_autoptr (GBytes) after = try_edit (candidates[i].type, scope, file, packing, progress);
    if (!brres_progress_update (progress, i + 1, G_N_ELEMENTS (candidates), error))
      return NULL;
    if (!after || g_bytes_get_size (after) >= g_bytes_get_size (now))
      continue;
    BrresSaving saving = { candidates[i].type, _ (candidates[i].label),
                           g_bytes_get_size (now) - g_bytes_get_size (after) };
    g_array_append_val (savings, saving);
  }
  return g_steal_pointer (&savings);
}
