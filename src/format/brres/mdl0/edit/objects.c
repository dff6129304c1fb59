/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Objects, and what the model's info and draw lists say of them. */

#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/splice/splice.h"

#include <glib/gi18n.h>

/* The arrays of matrices that the game prepares for a model only if its info asks for them. */
enum {
  NEEDS_NORMAL_MATRICES,
  NEEDS_TEXTURE_MATRICES,
  N_NEEDS,
};

/* What an object asks of its model. */
typedef struct {
  guint n_matrices; /* its highest matrix id + 1 */
  gboolean needs[N_NEEDS];
} Demands;

typedef struct {
  gint64 vertices, triangles;
} Counts;

static Demands find_demands (const BrresObjectData *object) {
  const BrresPrimitiveList *list = &object->primitives;
  Demands demands = { .n_matrices = (gint32) object->matrix_id < 0 ? 0 : object->matrix_id + 1 };
  demands.needs[NEEDS_NORMAL_MATRICES] =
      list->layout.attributes[BRRES_ATTRIBUTE_NORMAL].storage != BRRES_STORED_NOT;
  for (guint i = 0; i < list->commands->len; i++) {
    const BrresListCommand *command = brres_primitive_list_command (list, i);
    if (command->action == BRRES_LIST_DRAW || command->action == BRRES_LIST_PASS)
      continue;
    demands.n_matrices = MAX (demands.n_matrices, command->load.matrix_id + 1);
    demands.needs[NEEDS_NORMAL_MATRICES] |= command->action == BRRES_LIST_LOAD_NORMAL_MATRIX;
    demands.needs[NEEDS_TEXTURE_MATRICES] |= command->action == BRRES_LIST_LOAD_TEXTURE_MATRIX;
  }
  return demands;
}

static gboolean require_values (const BrresPart *model, const BrresObjectData *object,
                                BrresAttribute which, GError **error) {
  const BrresPrimitiveList *list = &object->primitives;
  BrresGroupKind kind = brres_array_slot_get_kind (which);
  guint index = object->arrays[which];
  gboolean is_indexed = brres_vertex_layout_count_indices (&list->layout, which) > 0;
  if ((is_indexed || index != BRRES_NO_ARRAY) && index >= brres_part_count_entries (model, kind))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The object uses %s %u, which does not exist"),
                       brres_group_kind_noun (kind), index);
  guint count = brres_array_locate (model, kind, index + 1).count;
  for (guint i = 0; is_indexed && i < list->vertices->len; i++) {
    guint value = brres_primitive_list_vertex (list, i)->indices[which];
    if (value >= count)
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("The object uses value %u of %s %u, which has only %u"), value,
                         brres_group_kind_noun (kind), index, count);
  }
  return TRUE;
}

static gboolean require_supplied (const BrresPart *model, const BrresObjectData *object,
                                  Demands demands, GError **error) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  if (demands.n_matrices >
      brres_u32 (info.span, brres_record_follow (&info, BRRES_TAG_MATRICES, 0)))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The object uses matrix id %u, which the model lacks"),
                       demands.n_matrices - 1);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    if (!require_values (model, object, which, error))
      return FALSE;
  return TRUE;
}

/* Zeros for an entry that does not exist. */
static Counts get_counts (const BrresPart *model, guint entry) {
  BrresRecord object = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, entry);
  return (Counts){ brres_record_get (&object, BRRES_TAG_VERTEX_COUNT),
                   brres_record_get (&object, BRRES_TAG_TRIANGLE_COUNT) };
}

static void add_to_field (const BrresRecord *info, GByteArray *bytes, BrresTag tag, gint64 change) {
  brres_record_put (info, bytes, tag, 0, MAX (brres_record_get (info, tag) + change, 0));
}

/* Only the view matrix count's worth of ids can be drawn with. */
static void update_info (BrresPart *model, Counts before, Counts after, Demands demands) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  add_to_field (&info, bytes, BRRES_TAG_VERTEX_COUNT, after.vertices - before.vertices);
  add_to_field (&info, bytes, BRRES_TAG_TRIANGLE_COUNT, after.triangles - before.triangles);
  brres_record_put (&info, bytes, BRRES_TAG_COUNT, 0,
                    MAX (brres_record_get (&info, BRRES_TAG_COUNT), demands.n_matrices));
  for (guint need = 0; need < N_NEEDS; need++)
    if (demands.needs[need])
      brres_record_put (&info, bytes, BRRES_TAG_MATRIX_NEEDS, need, TRUE);
  brres_subfile_take_bytes (model, bytes);
}

static gboolean put_object (BrresPart *model, BrresSpliceRow row, const BrresObjectData *object,
                            GError **error) {
  Demands demands = find_demands (object);
  Counts before = get_counts (model, row.origin);
  g_autoptr (BrresBlock) block = require_supplied (model, object, demands, error)
                                     ? brres_object_encode (object, model->version, error)
                                     : NULL;
  row.block = block;
  if (!block || !brres_subfile_put_entry (model, BRRES_GROUP_OBJECTS, row, error))
    return FALSE;
  guint entry = row.origin ? row.origin : brres_part_count_entries (model, BRRES_GROUP_OBJECTS);
  update_info (model, before, get_counts (model, entry), demands);
  return TRUE;
}

gboolean brres_model_add_object (BrresPart *model, const char *name, const BrresObjectData *object,
                                 GError **error) {
  return put_object (model, (BrresSpliceRow){ .name = name }, object, error);
}

gboolean brres_model_replace_object (BrresPart *model, guint entry, const BrresObjectData *object,
                                     GError **error) {
  g_return_val_if_fail (entry > 0, FALSE);
  return put_object (model, (BrresSpliceRow){ .origin = entry }, object, error);
}

/* Drops the draws of object `index` from one list, and lowers the indices above it. */
static gboolean close_up_draws (BrresPart *model, BrresDrawPass pass, guint index, GError **error) {
  g_autoptr (GArray) old = brres_model_get_draws (model, pass);
  g_autoptr (GArray) draws = g_array_new (FALSE, FALSE, sizeof (BrresDrawCommand));
  gboolean changes = FALSE;
  for (guint i = 0; i < old->len; i++) {
    BrresDrawCommand draw = g_array_index (old, BrresDrawCommand, i);
    changes |= draw.object >= index;
    if (draw.object == index)
      continue;
    if (draw.object > index)
      draw.object--;
    g_array_append_val (draws, draw);
  }
  return !changes || brres_model_set_draws (model, pass, draws, error);
}

gboolean brres_model_remove_object (BrresPart *model, guint entry, GError **error) {
  Counts before = get_counts (model, entry);
  if (!brres_subfile_remove_entry (model, BRRES_GROUP_OBJECTS, entry, error))
    return FALSE;
  update_info (model, before, (Counts){ 0 }, (Demands){ 0 });
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++)
    if (!close_up_draws (model, pass, entry - 1, error))
      return FALSE;
  return TRUE;
}
