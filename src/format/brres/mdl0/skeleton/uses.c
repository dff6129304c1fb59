/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/uses.h"

#include "format/brres/mdl0/object.h"
#include "format/brres/subfile/byte-code.h"

static void add_id (guint id, gpointer ids) {
  g_hash_table_add (ids, GUINT_TO_POINTER (id));
}

static gboolean has_id (GHashTable *ids, guint id) {
  return g_hash_table_contains (ids, GUINT_TO_POINTER (id));
}

/* The matrix list should repeat what the primitives load, but either can be wrong. */
static void add_object_matrices (GHashTable *ids, const BrresRecord *object) {
  guint32 single = brres_record_get (object, BRRES_TAG_MATRIX);
  if ((gint32) single >= 0)
    add_id (single, ids);
  brres_object_scan (object, &(BrresObjectScan){ add_id, add_id, .data = ids });
}

/* How many matrices a command reads, other than a bone's parent; and the id of each. */
static guint count_sources (BrresSpan span, gint64 at) {
  BrresOp op = brres_u8 (span, at);
  if (op == BRRES_OP_BLEND)
    return brres_u8 (span, at + BRRES_BLEND_COUNT);
  return op == BRRES_OP_COPY ? 1 : 0;
}

static guint get_source (BrresSpan span, gint64 at, guint n) {
  return brres_u16 (span, brres_u8 (span, at) == BRRES_OP_COPY
                              ? at + BRRES_OP_SECOND
                              : at + BRRES_BLEND_SOURCES + BRRES_BLEND_SOURCE_SIZE * n);
}

GHashTable *brres_model_find_used_matrices (const BrresPart *model) {
  GHashTable *ids = g_hash_table_new (NULL, NULL);
  BrresSpan span = brres_span_of (model->bytes);
  g_autoptr (GArray) commands = brres_model_list_commands (model, NULL);
  for (guint i = 0; i < commands->len; i++) {
    gint64 at = g_array_index (commands, gint64, i);
    if (brres_u8 (span, at) != BRRES_OP_BONE && brres_u8 (span, at) != BRRES_OP_DRAW)
      add_id (brres_u16 (span, at + BRRES_OP_FIRST), ids);
    for (guint n = 0; n < count_sources (span, at); n++)
      add_id (get_source (span, at, n), ids);
  }
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  for (guint entry = 1; objects && entry < objects->n_nodes; entry++) {
    BrresRecord object = brres_subfile_get_entry (model, objects, entry);
    add_object_matrices (ids, &object);
  }
  return ids;
}

static gboolean draws_with_any (const BrresRecord *object, GHashTable *ids) {
  g_autoptr (GHashTable) drawn = g_hash_table_new (NULL, NULL);
  add_object_matrices (drawn, object);
  GHashTableIter iter;
  g_hash_table_iter_init (&iter, drawn);
  for (gpointer id; g_hash_table_iter_next (&iter, &id, NULL);)
    if (g_hash_table_contains (ids, id))
      return TRUE;
  return FALSE;
}

BrresBoneUses brres_bone_find_uses (const BrresPart *model, const BrresSkeleton *skeleton,
                                    guint bone) {
  BrresBoneUses uses = { g_array_new (FALSE, FALSE, sizeof (guint)), 0,
                         skeleton->bones[bone].is_skinned };
  g_autoptr (GHashTable) moved = g_hash_table_new (NULL, NULL); /* matrix ids */
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL); /* object indices */
  add_id (skeleton->bones[bone].matrix_id, moved);
  BrresSpan span = brres_span_of (model->bytes);
  g_autoptr (GArray) commands = brres_model_list_commands (model, NULL);
  for (guint i = 0; i < commands->len; i++) {
    gint64 at = g_array_index (commands, gint64, i);
    BrresOp op = brres_u8 (span, at);
    if (op == BRRES_OP_DRAW && brres_u16 (span, at + BRRES_OP_THIRD) == bone)
      add_id (brres_u16 (span, at + BRRES_OP_SECOND), shown);
    for (guint n = 0; n < count_sources (span, at); n++) {
      if (has_id (moved, get_source (span, at, n))) {
        add_id (brres_u16 (span, at + BRRES_OP_FIRST), moved);
        uses.n_blends += op == BRRES_OP_BLEND;
        break;
      }
    }
  }
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  for (guint entry = 1; objects && entry < objects->n_nodes; entry++) {
    BrresRecord object = brres_subfile_get_entry (model, objects, entry);
    if (has_id (shown, entry - 1) || draws_with_any (&object, moved))
      g_array_append_val (uses.objects, entry);
  }
  uses.is_needed |=
      uses.objects->len > 0 || g_hash_table_size (moved) > 1 || g_hash_table_size (shown) > 0;
  return uses;
}

void brres_bone_uses_clear (BrresBoneUses *uses) {
  g_clear_pointer (&uses->objects, g_array_unref);
}
