/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rewrites the byte code that refers to bones. */

#include "format/brres/mdl0/byte-code.h"
#include "format/brres/mdl0/skeleton/rewrite.h"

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

/* A root starts from the base matrix in slot 0, so it must come before the bone that has that slot.
 */
static void compute_roots (Schedule *schedule) {
  for (gboolean in_slot_0 = FALSE; in_slot_0 <= TRUE; in_slot_0++) {
    for (guint i = 0; i < schedule->skeleton->n_bones; i++) {
      const BrresBone *bone = &schedule->skeleton->bones[i];
      if (bone->parent == BRRES_NO_BONE && (bone->matrix_id == 0) == in_slot_0)
        compute (schedule, i);
    }
  }
}

GByteArray *brres_node_tree_plan (BrresRewrite *rewrite) {
  const BrresSkeleton *skeleton = rewrite->skeleton;
  BrresSpan span = brres_span_of (rewrite->source->bytes);
  g_autoptr (GArray) old = brres_model_list_commands (rewrite->source, NODE_TREE);
  g_autofree gboolean *computed = g_new0 (gboolean, skeleton->n_bones);
  g_autofree guint *waiting = g_new (guint, skeleton->n_bones);
  Schedule schedule = { skeleton, g_byte_array_new (), computed, waiting };
  if (old->len == 0)
    return schedule.out;

  /* Unless bones are renumbered, the old order stays as far as it can. */
  gboolean renumbers = FALSE;
  for (guint i = 0; i < rewrite->old->n_bones; i++)
    renumbers |= rewrite->new_indices[i] != i;
  if (renumbers)
    compute_roots (&schedule);
  for (guint i = 0; i < old->len && !renumbers; i++) {
    gint64 at = g_array_index (old, gint64, i);
    if (brres_u8 (span, at) == BRRES_OP_BONE)
      compute (&schedule, brres_u16 (span, at + BRRES_OP_FIRST));
  }
  for (guint i = 0; i < skeleton->n_bones; i++)
    compute (&schedule, i);
  gint64 old_size = 0;
  for (guint i = 0; i < old->len; i++) {
    gint64 at = g_array_index (old, gint64, i);
    gint64 size = brres_byte_code_size (span, at);
    if (brres_u8 (span, at) != BRRES_OP_BONE)
      brres_append (schedule.out, (BrresSpan){ span.data + at, size });
    old_size += size;
  }
  brres_splices_add (rewrite->splices, g_array_index (old, gint64, 0), old_size, schedule.out->len);
  return schedule.out;
}

void brres_node_tree_write (BrresRewrite *rewrite, const GByteArray *commands) {
  BrresSpan span = brres_span_of (rewrite->source->bytes);
  g_autoptr (GArray) all = brres_model_list_commands (rewrite->source, NULL);
  for (guint i = 0; i < all->len; i++) {
    gint64 at = g_array_index (all, gint64, i);
    BrresOp op = brres_u8 (span, at);
    gint64 operand = at + (op == BRRES_OP_SKIN ? BRRES_OP_SECOND : BRRES_OP_THIRD);
    gint64 moved = brres_splices_relocate (rewrite->splices, operand);
    if ((op == BRRES_OP_SKIN || op == BRRES_OP_DRAW) && moved + 2 <= rewrite->bytes->len)
      brres_put_u16 (rewrite->bytes->data + moved,
                     brres_rewrite_index (rewrite, brres_u16 (span, operand)));
  }
  g_autoptr (GArray) old = brres_model_list_commands (rewrite->source, NODE_TREE);
  if (old->len > 0)
    memcpy (rewrite->bytes->data +
                brres_splices_relocate (rewrite->splices, g_array_index (old, gint64, 0)),
            commands->data, commands->len);
}
