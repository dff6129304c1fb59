/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "damage.h"

#include "model/inspect/diff/diff.h"

const BrresByteMap *map_of (const BrresItem *item) {
  BrresByteMap *map = brres_byte_map_new (item, NULL, NULL);
  assert_non_null (map);
  return keep (map, (GDestroyNotify) brres_byte_map_free);
}

BrresTarget target_at (const BrresSnapshot *snapshot, const char *path) {
  if (brres_path_exists (snapshot, path, BRRES_WANT_ITEM))
    return (BrresTarget){ item_at (snapshot, path), 0 };
  return entry_at (snapshot, path);
}

const BrresByteField *field_at (GBytes *file, const char *path, const char *label) {
  BrresTarget target = target_at (snapshot_of (file), path);
  BrresRef ref = brres_target_get_ref (target);
  const BrresByteMap *map = map_of (target.item);
  for (guint i = map->fields->len; i-- > 0;) {
    const BrresByteField *field = brres_byte_map_get (map, i);
    BrresRef owner = brres_byte_map_get_owner (map, field);
    if (owner.item == ref.item && owner.entry == ref.entry &&
        strcmp (brres_byte_map_get_label (map, field), label) == 0)
      return field;
  }
  g_error ("%s has no field “%s”", path, label);
}

GBytes *with_field (GBytes *file, const char *path, const char *label, guint32 value) {
  const BrresByteField *field = field_at (file, path, label);
  if (field->size == 2)
    value = value << 16 | brres_u16 (brres_span_of (file), field->start + 2);
  return patched (file, field->start, value);
}

static gint64 name_pointer_at (const BrresByteMap *map, const char *path) {
  return brres_byte_map_locate (map, entry_at (map->snapshot, path)).whole.start + BRRES_ROW_NAME;
}

GBytes *with_name_of (GBytes *file, const char *path, const char *other) {
  const BrresByteMap *map = map_of (snapshot_of (file)->items);
  return patched (file, name_pointer_at (map, path),
                  other ? brres_u32 (brres_span_of (file), name_pointer_at (map, other)) : 1);
}

const BrresProblem *find_problem (const GPtrArray *problems, BrresProblemCode code) {
  for (guint i = 0; i < problems->len; i++)
    if (((const BrresProblem *) problems->pdata[i])->code == code)
      return problems->pdata[i];
  g_error ("There is no problem %s", brres_problem_code_name (code));
}

const BrresProblem *problem_of (const BrresSnapshot *snapshot, BrresProblemCode code) {
  return find_problem (brres_snapshot_get_problems (snapshot), code);
}

BrresPlan *start_plan (void) {
  return keep (brres_plan_new (brres_workspace_get_snapshots (desk), NULL),
               (GDestroyNotify) brres_plan_free);
}

const char *apply_plan (BrresPlan *plan) {
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (desk, plan));
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < plan->lines->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (plan->lines, BrresLine, i).text);
  return keep_text (g_string_free (text, FALSE));
}

const char *differences (const BrresSnapshot *before, const BrresSnapshot *after) {
  g_autoptr (GArray) all = brres_diff (before, after, NULL, NULL);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < all->len; i++) {
    const BrresDifference *one = &g_array_index (all, BrresDifference, i);
    g_autofree char *path = brres_target_get_path (one->after.item ? one->after : one->before);
    g_string_append_printf (text, "%s %s\n", brres_difference_kind_name (one->kind), path);
  }
  return keep_text (g_string_free (text, FALSE));
}

static void assert_rows_are_true (const BrresByteMap *map, const BrresItem *item) {
  BrresSpan span = brres_span_of (map->bytes);
  for (guint node = 0; node < item->group->n_nodes; node++) {
    const BrresNode *stored = &item->group->nodes[node];
    BrresByteRanges ranges = brres_byte_map_locate_node (map, item, node);
    assert_int_equal (ranges.whole.size, BRRES_ROW_SIZE);
    assert_int_equal (brres_u16 (span, ranges.whole.start), stored->id);
    if (stored->length > 0)
      assert_memory_equal (span.data + ranges.string.start + 4, stored->name, stored->length);
  }
}

void assert_map_is_true (const BrresByteMap *map) {
  gsize end = 0;
  for (guint i = 0; i < map->fields->len; i++) {
    const BrresByteField *field = brres_byte_map_get (map, i);
    assert_true (field->start >= end && field->size > 0);
    end = field->start + field->size;
    assert_true (field->leads_to == BRRES_NOWHERE ||
                 field->leads_to < g_bytes_get_size (map->bytes));
    assert_int_not_equal (brres_byte_map_get_owner (map, field).item, 0);
  }
  assert_true (end <= g_bytes_get_size (map->bytes));
  const BrresSnapshot *snapshot = map->snapshot;
  for (const BrresItem *item = map->item; item < snapshot->items + snapshot->n_items; item++)
    if (item->group && brres_byte_map_get_scope (item) == map->item)
      assert_rows_are_true (map, item);
}
