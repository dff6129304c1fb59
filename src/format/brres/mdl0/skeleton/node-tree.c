/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rewrites the byte code that refers to bones. */

#include "format/brres/mdl0/skeleton/write-private.h"
#include "format/brres/subfile/byte-code.h"

#define NODE_TREE "NodeTree"

typedef struct {
  const BrresSkeleton *skeleton;
  GByteArray *out;
  gboolean *computed;
  guint *waiting;
} Schedule;

/* Computes a bone once, after its ancestors. */
static void compute (Schedule *schedule, guint index) {
  const BrresBone *bones = schedule->skeleton->bones;
  guint n_waiting = 0;
  for (; index < schedule->skeleton->n_bones && !schedule->computed[index];
       index = bones[index].parent) {
    schedule->computed[index] = TRUE;
    schedule->waiting[n_waiting++] = index;
  }
  while (n_waiting-- > 0) {
    guint parent = bones[schedule->waiting[n_waiting]].parent;
    guint8 command[BRRES_OP_THIRD] = { BRRES_OP_BONE };
    brres_put_u16 (command + BRRES_OP_FIRST, schedule->waiting[n_waiting]);
    brres_put_u16 (command + BRRES_OP_SECOND,
                   parent == BRRES_NO_BONE ? 0 : bones[parent].matrix_id);
    g_byte_array_append (schedule->out, command, sizeof command);
  }
}

/* A root starts from the base matrix in slot 0, so it must precede the bone with that slot. */
static void compute_roots (Schedule *schedule) {
  for (gboolean in_slot_0 = FALSE; in_slot_0 <= TRUE; in_slot_0++) {
    for (guint i = 0; i < schedule->skeleton->n_bones; i++) {
      const BrresBone *bone = &schedule->skeleton->bones[i];
      if (bone->parent == BRRES_NO_BONE && (bone->matrix_id == 0) == in_slot_0)
        compute (schedule, i);
    }
  }
}

static gboolean renumbers (const BrresSkeletonChange *change) {
  for (guint i = 0; i < change->old->n_bones; i++)
    if (change->new_indices[i] != i)
      return TRUE;
  return FALSE;
}

static void encode_node_tree (const BrresSkeletonChange *change, GByteArray *out) {
  const BrresSkeleton *skeleton = change->skeleton;
  BrresSpan span = brres_span_of (change->model->bytes);
  g_autoptr (GArray) old = brres_model_list_commands (change->model, NODE_TREE);
  g_autofree gboolean *computed = g_new0 (gboolean, skeleton->n_bones);
  g_autofree guint *waiting = g_new (guint, skeleton->n_bones);
  Schedule schedule = { skeleton, out, computed, waiting };

  /* Unless bones are renumbered, the old order stays as far as it can. */
  gboolean keeps_order = !renumbers (change);
  if (!keeps_order)
    compute_roots (&schedule);
  for (guint i = 0; i < old->len && keeps_order; i++) {
    gint64 at = g_array_index (old, gint64, i);
    if (brres_u8 (span, at) == BRRES_OP_BONE)
      compute (&schedule, brres_u16 (span, at + BRRES_OP_FIRST));
  }
  for (guint i = 0; i < skeleton->n_bones; i++)
    compute (&schedule, i);
  for (guint i = 0; i < old->len; i++) {
    gint64 at = g_array_index (old, gint64, i);
    if (brres_u8 (span, at) != BRRES_OP_BONE)
      brres_append (out, (BrresSpan){ span.data + at, brres_byte_code_size (span, at) });
  }
  g_byte_array_append (out, (const guint8[]){ BRRES_OP_END }, 1);
}

static void renumber_operands (const BrresSkeletonChange *change) {
  BrresSpan span = brres_span_of (change->model->bytes);
  GByteArray *bytes = brres_subfile_copy_bytes (change->model);
  g_autoptr (GArray) all = brres_model_list_commands (change->model, NULL);
  for (guint i = 0; i < all->len; i++) {
    gint64 at = g_array_index (all, gint64, i);
    BrresOp op = brres_u8 (span, at);
    gint64 operand = at + (op == BRRES_OP_SKIN ? BRRES_OP_SECOND : BRRES_OP_THIRD);
    if (op == BRRES_OP_SKIN || op == BRRES_OP_DRAW)
      brres_put_u16 (bytes->data + operand,
                     brres_skeleton_change_index (change, brres_u16 (span, operand)));
  }
  brres_subfile_take_bytes (change->model, bytes);
}

gboolean brres_node_tree_write (const BrresSkeletonChange *change, GError **error) {
  if (renumbers (change))
    renumber_operands (change);
  g_autoptr (BrresBlock) block = brres_block_new (1);
  BrresSpliceRow row = { brres_model_find_byte_code (change->model, NODE_TREE), .block = block };
  if (!row.origin)
    return TRUE;
  encode_node_tree (change, block->bytes);
  return brres_subfile_put_entry (change->model, BRRES_GROUP_DEFINITIONS, row, error);
}
