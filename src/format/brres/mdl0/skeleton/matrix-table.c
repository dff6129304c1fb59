/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands out and takes back matrix ids. */

#include "format/brres/mdl0/skeleton/uses.h"
#include "format/brres/mdl0/skeleton/write-private.h"
#include "format/gx/numbers.h"

#include <glib/gi18n.h>

typedef struct {
  GArray *owners; /* gint32: by matrix id, a bone index or -1 */
  guint n_view_matrices;
} MatrixTable;

static const gint32 no_bone = -1;

/* Closing up is safe while the slots from `id` on hold only bones that nothing is drawn with. */
static gboolean can_close_up (const BrresSkeletonChange *change, const GArray *owners,
                              GHashTable *used, guint id) {
  for (guint slot = id; slot < owners->len; slot++)
    if (g_hash_table_contains (used, GUINT_TO_POINTER (slot)))
      return FALSE;
  for (guint i = 0; i < change->skeleton->n_bones; i++)
    if (change->skeleton->bones[i].matrix_id == id)
      return FALSE;
  return id < owners->len && g_array_index (owners, gint32, id) == no_bone;
}

static void release (const BrresSkeletonChange *change, MatrixTable *table, GHashTable *used,
                     guint id) {
  if (!can_close_up (change, table->owners, used, id))
    return;
  g_array_remove_index (table->owners, id);
  if (id < table->n_view_matrices)
    table->n_view_matrices--;
  for (guint i = 0; i < change->skeleton->n_bones; i++)
    if (change->skeleton->bones[i].matrix_id > id)
      change->skeleton->bones[i].matrix_id--;
}

/* A faulty model can use ids past its table, which must not come to mean the new bone. */
static guint claim (GArray *owners, GHashTable *used, gint32 bone) {
  while (g_hash_table_contains (used, GUINT_TO_POINTER (owners->len)))
    g_array_append_val (owners, no_bone);
  g_array_append_val (owners, bone);
  return owners->len - 1;
}

/* A slot that its owner has left goes to the bone that stays in it. */
static void hand_over_slots (const BrresSkeleton *skeleton, GArray *owners) {
  for (guint i = 0; i < skeleton->n_bones; i++) {
    guint32 id = skeleton->bones[i].matrix_id;
    guint owner = id < owners->len ? (guint) g_array_index (owners, gint32, id) : BRRES_NO_BONE;
    if (owner < skeleton->n_bones && skeleton->bones[owner].leaves_matrix)
      g_array_index (owners, gint32, id) = (gint32) i;
  }
}

static void reassign (const BrresSkeletonChange *change, MatrixTable *table) {
  BrresSkeleton *skeleton = change->skeleton;
  gboolean changes_ids = skeleton->n_bones != change->old->n_bones;
  for (guint i = 0; i < skeleton->n_bones; i++)
    changes_ids |= skeleton->bones[i].leaves_matrix;
  if (!changes_ids)
    return;
  g_autoptr (GHashTable) used = brres_model_find_used_matrices (change->model);
  for (guint i = 0; i < change->old->n_bones; i++)
    if (change->new_indices[i] == BRRES_NO_BONE)
      release (change, table, used, change->old->bones[i].matrix_id);
  for (guint i = 0; i < skeleton->n_bones; i++)
    if (skeleton->bones[i].is_new || skeleton->bones[i].leaves_matrix)
      skeleton->bones[i].matrix_id = claim (table->owners, used, (gint32) i);
  hand_over_slots (skeleton, table->owners);
}

gboolean brres_matrix_table_write (const BrresSkeletonChange *change, GError **error) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (change->model));
  gint64 at = brres_record_follow (&info, BRRES_TAG_MATRICES, 0);
  gint64 count = brres_u32 (info.span, at);
  gint64 size = BRRES_WORD_SIZE * (1 + count);
  if (!at || !brres_span_holds (info.span, at, size))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model's matrix table is damaged"));
  g_autoptr (GArray) owners = g_array_new (FALSE, FALSE, sizeof (gint32));
  MatrixTable table = { owners, brres_record_get (&info, BRRES_TAG_COUNT) };
  for (gint64 slot = at + BRRES_WORD_SIZE; slot < at + size; slot += BRRES_WORD_SIZE) {
    gint32 owner = (gint32) brres_skeleton_change_index (change, brres_u32 (info.span, slot));
    g_array_append_val (owners, owner);
  }
  reassign (change, &table);
  if (owners->len > MAX (count, BRRES_MAX_MATRICES))
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("The game has room for %u bones and blends in a model"),
                       BRRES_MAX_MATRICES);

  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  brres_append_number (block->bytes, owners->len, BRRES_WORD_SIZE);
  for (guint id = 0; id < owners->len; id++)
    brres_append_number (block->bytes, g_array_index (owners, gint32, id), BRRES_WORD_SIZE);
  if (block->bytes->len == size && memcmp (block->bytes->data, info.span.data + at, size) == 0)
    return TRUE;
  GByteArray *bytes = brres_subfile_copy_bytes (change->model);
  brres_record_put (&info, bytes, BRRES_TAG_COUNT, 0, table.n_view_matrices);
  brres_subfile_take_bytes (change->model, bytes);
  return brres_subfile_splice_range (change->model, (BrresSpliceRange){ .at = at, .size = size },
                                     block, error);
}
