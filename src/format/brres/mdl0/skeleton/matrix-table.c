/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands out and takes back matrix ids. */

#include "format/brres/mdl0/skeleton/rewrite.h"
#include "format/brres/mdl0/skeleton/uses.h"

#include <glib/gi18n.h>

static const gint32 no_bone = -1;

/* Closing up is safe while the slots from `id` on hold only bones that nothing is drawn with. */
static gboolean can_close_up (const BrresRewrite *rewrite, const GArray *owners, GHashTable *used,
                              guint id) {
  for (guint slot = id; slot < owners->len; slot++)
    if (g_hash_table_contains (used, GUINT_TO_POINTER (slot)))
      return FALSE;
  for (guint i = 0; i < rewrite->skeleton->n_bones; i++)
    if (rewrite->skeleton->bones[i].matrix_id == id)
      return FALSE;
  return id < owners->len && g_array_index (owners, gint32, id) == no_bone;
}

static void release (BrresRewrite *rewrite, BrresMatrixTable *table, GHashTable *used, guint id) {
  if (!can_close_up (rewrite, table->owners, used, id))
    return;
  g_array_remove_index (table->owners, id);
  table->n_view_matrices -= id < table->n_view_matrices;
  for (guint i = 0; i < rewrite->skeleton->n_bones; i++)
    rewrite->skeleton->bones[i].matrix_id -= rewrite->skeleton->bones[i].matrix_id > id;
}

/* A faulty model can use ids past its table, which must not come to mean the new bone. */
static guint claim (GArray *owners, GHashTable *used, gint32 bone) {
  while (g_hash_table_contains (used, GUINT_TO_POINTER (owners->len)))
    g_array_append_val (owners, no_bone);
  g_array_append_val (owners, bone);
  return owners->len - 1;
}

gboolean brres_matrix_table_plan (BrresRewrite *rewrite, BrresMatrixTable *table, GError **error) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (rewrite->source));
  gint64 at = brres_record_follow (&info, BRRES_TAG_MATRICES, 0);
  gint64 count = brres_u32 (info.span, at);
  if (!at || !brres_span_holds (info.span, at + 4, 4 * count))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model's matrix table is damaged"));
  table->n_view_matrices = brres_record_get (&info, BRRES_TAG_COUNT);
  for (gint64 id = 0; id < count; id++) {
    gint32 owner = (gint32) brres_rewrite_index (rewrite, brres_u32 (info.span, at + 4 + 4 * id));
    g_array_append_val (table->owners, owner);
  }

  g_autoptr (GHashTable) used = brres_model_find_used_matrices (rewrite->source);
  for (guint i = 0; i < rewrite->old->n_bones; i++)
    if (rewrite->new_indices[i] == BRRES_NO_BONE)
      release (rewrite, table, used, rewrite->old->bones[i].matrix_id);
  for (guint i = 0; i < rewrite->skeleton->n_bones; i++)
    if (rewrite->skeleton->bones[i].is_new)
      rewrite->skeleton->bones[i].matrix_id = claim (table->owners, used, (gint32) i);
  gint64 new_count = table->owners->len;
  if (new_count > MAX (count, BRRES_MAX_MATRICES))
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("The game has room for %u bones and blends in a model"),
                       BRRES_MAX_MATRICES);
  brres_splices_add (rewrite->splices, at, 4 + 4 * count, 4 + 4 * new_count);
  return TRUE;
}

void brres_matrix_table_write (BrresRewrite *rewrite, const BrresMatrixTable *table) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (rewrite->source));
  guint8 *out =
      rewrite->bytes->data +
      brres_splices_relocate (rewrite->splices, brres_record_follow (&info, BRRES_TAG_MATRICES, 0));
  brres_record_put (&info, rewrite->bytes, BRRES_TAG_COUNT, 0, table->n_view_matrices);
  brres_put_u32 (out, table->owners->len);
  for (guint id = 0; id < table->owners->len; id++)
    brres_put_u32 (out + 4 + 4 * id, g_array_index (table->owners, gint32, id));
}
