/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/rebind.h"

#include "format/brres/mdl0/edit/edit.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean is_load (const BrresListCommand *command) {
  return command->action != BRRES_LIST_DRAW && command->action != BRRES_LIST_PASS;
}

static guint get_single_matrix (const BrresObjectData *object) {
  return (gint32) object->matrix_id < 0 ? BRRES_NO_MATRIX : object->matrix_id;
}

GArray *brres_object_list_matrices (const BrresObjectData *object) {
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  if (get_single_matrix (object) != BRRES_NO_MATRIX) {
    g_array_append_vals (ids, &object->matrix_id, 1);
    g_hash_table_add (seen, GUINT_TO_POINTER (object->matrix_id));
  }
  for (guint i = 0; i < object->primitives.commands->len; i++) {
    const BrresListCommand *command = brres_primitive_list_command (&object->primitives, i);
    if (is_load (command) && g_hash_table_add (seen, GUINT_TO_POINTER (command->load.matrix_id)))
      g_array_append_vals (ids, &command->load.matrix_id, 1);
  }
  return ids;
}

guint *brres_object_get_vertex_matrices (const BrresObjectData *object) {
  const BrresPrimitiveList *list = &object->primitives;
  guint *ids = g_new0 (guint, list->vertices->len + 1);
  guint loaded[BRRES_GPU_MATRIX_SLOTS];
  for (guint slot = 0; slot < BRRES_GPU_MATRIX_SLOTS; slot++)
    loaded[slot] = get_single_matrix (object);
  for (guint i = 0; i < list->commands->len; i++) {
    const BrresListCommand *command = brres_primitive_list_command (list, i);
    if (command->action == BRRES_LIST_LOAD_POSITION_MATRIX)
      loaded[command->load.slot % BRRES_GPU_MATRIX_SLOTS] = command->load.matrix_id;
    for (guint k = 0; command->action == BRRES_LIST_DRAW && k < command->draw.vertices.count; k++) {
      guint vertex = command->draw.vertices.first + k;
      guint slot =
          brres_primitive_list_vertex (list, vertex)->matrix_rows[0] / BRRES_ROWS_PER_MATRIX;
      ids[vertex] = loaded[slot % BRRES_GPU_MATRIX_SLOTS];
    }
  }
  return ids;
}

typedef struct {
  BrresObjectData *object;
  BrresPart *model;
  guint entry;
  GHashTable *moving;     /* by matrix id, its BrresRebinding, if that moves vertices */
  guint *vertex_matrices; /* before the change */
} Mover;

/* A normal stays at right angles to its surface, so it takes the transposed inverse. */
static void move_normal (BrresMatrix move, float *normal) {
  BrresMatrix inverse = BRRES_MATRIX_IDENTITY;
  brres_matrix_invert (move, &inverse);
  BrresVector turned = { 0 };
  for (guint axis = 0; axis < 3; axis++)
    for (guint k = 0; k < 3; k++)
      turned.v[axis] += inverse.m[k][axis] * normal[k];
  double length = brres_vector_distance (turned, (BrresVector){ 0 });
  for (guint axis = 0; length > 0 && axis < 3; axis++)
    normal[axis] = (float) (turned.v[axis] / length);
}

static void move_value (BrresMatrix move, BrresAttribute which, float *value) {
  if (which == BRRES_ATTRIBUTE_NORMAL) {
    move_normal (move, value);
    return;
  }
  BrresVector moved = brres_matrix_apply (move, (BrresVector){ { value[0], value[1], value[2] } });
  for (guint axis = 0; axis < 3; axis++)
    value[axis] = (float) moved.v[axis];
}

/* Gives each pair of an old value and a move one value in `array`. Where the array keeps its old
 * values, the first such pair takes the old place. */
static void move_values (const Mover *mover, BrresAttribute which, const GArray *old,
                         BrresArrayData *array) {
  const BrresPrimitiveList *list = &mover->object->primitives;
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  guint n_kept = brres_array_count (array);
  g_autofree gboolean *is_taken = g_new0 (gboolean, n_kept + 1);
  for (guint i = 0; i < list->vertices->len; i++) {
    guint16 *index = &brres_primitive_list_vertex (list, i)->indices[which];
    const BrresRebinding *rebinding =
        g_hash_table_lookup (mover->moving, GUINT_TO_POINTER (mover->vertex_matrices[i]));
    gpointer pair = GUINT_TO_POINTER ((rebinding ? rebinding->from + 1 : 0) << 16 | *index);
    gpointer place;
    if (!g_hash_table_lookup_extended (places, pair, NULL, &place)) {
      guint chosen = *index < n_kept && !is_taken[*index] ? *index : brres_array_count (array);
      is_taken[MIN (chosen, n_kept)] = TRUE;
      g_array_set_size (array->values, MAX (array->values->len, 3 * (chosen + 1)));
      float *value = &g_array_index (array->values, float, 3 * chosen);
      memcpy (value, &g_array_index (old, float, 3 * *index), 3 * sizeof (float));
      if (rebinding)
        move_value (rebinding->move, which, value);
      place = GUINT_TO_POINTER (chosen);
      g_hash_table_insert (places, pair, place);
    }
    *index = (guint16) GPOINTER_TO_UINT (place);
  }
}

static gboolean is_movable (const BrresPrimitiveList *list, BrresAttribute which,
                            const BrresArrayData *array) {
  if (brres_vertex_layout_count_indices (&list->layout, which) != 1 ||
      array->format.n_components != 3)
    return FALSE;
  for (guint i = 0; i < list->vertices->len; i++)
    if (brres_primitive_list_vertex (list, i)->indices[which] >= brres_array_count (array))
      return FALSE;
  return TRUE;
}

static gboolean move_attribute (const Mover *mover, BrresAttribute which, GError **error) {
  BrresObjectData *object = mover->object;
  BrresAttributeLayout *layout = &object->primitives.layout.attributes[which];
  if (layout->storage == BRRES_STORED_NOT)
    return TRUE;
  BrresGroupKind kind = brres_array_slot_get_kind (which);
  guint entry = object->arrays[which] + 1;
  g_auto (BrresArrayData) array = { 0 };
  if (!brres_array_read (&array, mover->model, kind, entry, NULL) ||
      !is_movable (&object->primitives, which, &array))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Vertices can be moved to another bone only if their positions and "
                          "normals are in sound arrays, with three numbers each"));
  g_autoptr (GArray) users = brres_model_find_array_users (mover->model, kind, entry);
  gboolean is_shared = users->len > (mover->entry ? 1 : 0);
  g_autoptr (GArray) old = g_array_copy (array.values);
  if (is_shared)
    g_array_set_size (array.values, 0);
  move_values (mover, which, old, &array);

  array.format.type = layout->type = BRRES_NUMBER_FLOAT;
  array.format.fraction_bits = layout->fraction_bits = array.gap = 0;
  g_clear_pointer (&array.tail, g_bytes_unref);
  brres_array_fit_box (&array);
  if (brres_array_count (&array) > G_MAXUINT8) /* the highest index means "skip this vertex" */
    layout->storage = BRRES_STORED_BY_SHORT_INDEX;
  if (!is_shared)
    return brres_model_replace_array (mover->model, entry, &array, error);
  const BrresGroup *group = brres_part_find_group (mover->model, kind);
  object->arrays[which] = group->n_nodes - 1;
  return brres_model_add_array (
      mover->model, brres_model_find_free_name (mover->model, kind, group->nodes[entry].name),
      &array, error);
}

static void replace_id (GHashTable *rebindings, guint *id) {
  const BrresRebinding *rebinding = g_hash_table_lookup (rebindings, GUINT_TO_POINTER (*id));
  if (rebinding)
    *id = rebinding->to;
}

gboolean brres_object_rebind (BrresObjectData *object, BrresPart *model, guint entry,
                              const GArray *rebindings, GError **error) {
  g_autoptr (GHashTable) all = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) moving = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < rebindings->len; i++) {
    BrresRebinding *rebinding = &g_array_index (rebindings, BrresRebinding, i);
    g_hash_table_insert (all, GUINT_TO_POINTER (rebinding->from), rebinding);
    if (!brres_matrix_is_near (rebinding->move, BRRES_MATRIX_IDENTITY))
      g_hash_table_insert (moving, GUINT_TO_POINTER (rebinding->from), rebinding);
  }
  g_autofree guint *vertex_matrices = brres_object_get_vertex_matrices (object);
  Mover mover = { object, model, entry, moving, vertex_matrices };
  if (g_hash_table_size (moving) > 0 &&
      (!move_attribute (&mover, BRRES_ATTRIBUTE_POSITION, error) ||
       !move_attribute (&mover, BRRES_ATTRIBUTE_NORMAL, error)))
    return FALSE;
  replace_id (all, &object->matrix_id);
  for (guint i = 0; i < object->primitives.commands->len; i++) {
    BrresListCommand *command = brres_primitive_list_command (&object->primitives, i);
    if (is_load (command))
      replace_id (all, &command->load.matrix_id);
  }
  return TRUE;
}
