/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is wrong in the bytes of a map, and what they should hold. */

#include "base/name.h"
#include "model/document/document.h"
#include "model/inspect/byte-map-private.h"
#include "model/inspect/comparison.h"

#include <glib/gi18n.h>

enum {
  MAX_FAULT_SIZE = 64, /* longer ones are cut, which bounds the search for one */
};

void brres_mapper_add_fault (BrresMapper *mapper, const BrresProblem *problem, gint64 at,
                             gint64 size) {
  if (size <= 0 || !brres_span_holds (mapper->span, at, 1))
    return;
  size = MIN (MIN (size, MAX_FAULT_SIZE), (gint64) mapper->span.size - at);
  BrresByteFault fault = { { (guint32) at, (guint32) size }, problem };
  g_array_append_val (mapper->map->faults, fault);
}

static void expect (BrresMapper *mapper, gint64 at, guint32 value) {
  g_hash_table_insert (mapper->map->expected, GSIZE_TO_POINTER (at), GUINT_TO_POINTER (value));
}

/* A cause is to blame for every field that differs; other problems name their own. */
static void compare_tree (BrresMapper *mapper, const BrresGroup *group, gint64 start,
                          const BrresProblem *problem) {
  static const guint8 positions[BRRES_NODE_NONE] = {
    [BRRES_NODE_LEFT] = BRRES_ROW_LEFT, [BRRES_NODE_RIGHT] = BRRES_ROW_RIGHT
  };
  g_autoptr (BrresGroup) expected = brres_group_new_expected (group);
  for (guint node = 0; node < group->n_nodes; node++) {
    gint64 row = start + (gint64) brres_group_size (node);
    if (node > 0 && problem->cause == BRRES_CAUSE_NAME_AT_LENGTH)
      brres_mapper_add_fault (mapper, problem, row + BRRES_ROW_NAME, sizeof (guint32));
    for (BrresNodeField field = 0; expected && field < BRRES_NODE_NONE; field++) {
      guint value = brres_node_get_field (&expected->nodes[node], field);
      if (value == brres_node_get_field (&group->nodes[node], field))
        continue;
      expect (mapper, row + positions[field], value);
      if (problem->cause)
        brres_mapper_add_fault (mapper, problem, row + positions[field], sizeof (guint16));
    }
  }
}

static void add_problem (BrresMapper *mapper, const BrresProblem *problem, GHashTable *compared) {
  const BrresItem *item = brres_snapshot_locate (mapper->map->snapshot, problem).item;
  if (brres_byte_map_get_scope (item) != mapper->map->item)
    return;
  /* Saving may move a folder's group, so what lies in a tree is placed from its group's start. */
  gboolean is_in_tree = brres_problem_code_is_about_tree (problem->code);
  const BrresByteRange *extent = g_hash_table_lookup (
      mapper->map->extents, is_in_tree ? &problem->place.group : &problem->place.part);
  if (!extent)
    return;
  if (is_in_tree && g_hash_table_add (compared, (gpointer) item))
    compare_tree (mapper, item->group, extent->start, problem);
  gint64 at = (gint64) extent->start + problem->field.at - (is_in_tree ? item->group->at : 0);
  brres_mapper_add_fault (mapper, problem, at, problem->field.size);
  if (problem->field.is_correctable)
    expect (mapper, at, problem->field.right_value);
}

/* Damage that names no field is that the bytes ran out. */
static void add_failure (BrresMapper *mapper, const BrresProblem *failure) {
  if (!failure || mapper->span.size == 0)
    return;
  gboolean has_field = failure->field.size > 0 && failure->field.at < mapper->span.size;
  mapper->map->stopped_at = has_field ? failure->field.at : (guint32) mapper->span.size - 1;
  if (!has_field)
    brres_mapper_add_fault (mapper, failure, mapper->map->stopped_at, 1);
}

static int compare_faults (gconstpointer a, gconstpointer b) {
  const BrresByteFault *first = a;
  const BrresByteFault *second = b;
  return (first->range.start > second->range.start) - (first->range.start < second->range.start);
}

void brres_mapper_add_problems (BrresMapper *mapper) {
  const GPtrArray *problems = brres_snapshot_get_problems (mapper->map->snapshot);
  g_autoptr (GHashTable) compared = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < problems->len; i++)
    add_problem (mapper, problems->pdata[i], compared);
  add_failure (mapper, brres_snapshot_get_failure (mapper->map->snapshot));
  g_array_sort (mapper->map->faults, compare_faults);
}

static guint count_faults_up_to (const BrresByteMap *map, gsize at) {
  guint low = 0;
  for (guint high = map->faults->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (g_array_index (map->faults, BrresByteFault, middle).range.start <= at)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const BrresByteFault *brres_byte_map_find_fault (const BrresByteMap *map, gsize at) {
  const BrresByteFault *found = NULL;
  for (guint i = count_faults_up_to (map, at); i-- > 0;) {
    const BrresByteFault *fault = &g_array_index (map->faults, BrresByteFault, i);
    if (at - fault->range.start >= MAX_FAULT_SIZE)
      break;
    if (at - fault->range.start >= fault->range.size)
      continue;
    if (fault->problem)
      return fault;
    found = fault; /* unless a problem says more */
  }
  return found;
}

gboolean brres_byte_map_get_expected (const BrresByteMap *map, const BrresByteField *field,
                                      guint32 *value) {
  gpointer stored = NULL;
  gboolean found =
      g_hash_table_lookup_extended (map->expected, GUINT_TO_POINTER (field->start), NULL, &stored);
  *value = GPOINTER_TO_UINT (stored);
  return found;
}

/* A list of fields that is being written. */
typedef struct {
  GString *text;
  const char *last_name, *last_label;
} Listing;

static void list_field (Listing *listing, const BrresByteMap *map, const BrresByteField *field) {
  const char *name = brres_target_get_name (g_array_index (map->owners, BrresTarget, field->owner));
  const char *label = brres_byte_map_get_label (map, field);
  if (name != listing->last_name) {
    g_string_append (listing->text, listing->last_name ? "; " : "");
    brres_name_append (listing->text, name);
    g_string_append_printf (listing->text, "%s%s", *name ? ": " : "", label);
  } else if (label != listing->last_label) {
    g_string_append_printf (listing->text, ", %s", label);
  }
  listing->last_name = name;
  listing->last_label = label;
}

static gboolean has_fault (const BrresByteMap *map, const BrresByteField *field,
                           BrresByteRange range) {
  guint32 end = MIN (field->start + field->size, range.start + range.size);
  for (guint32 at = MAX (field->start, range.start); at < end; at++)
    if (brres_byte_map_find_fault (map, at))
      return TRUE;
  return FALSE;
}

static void append_comparison (GString *text, const BrresByteMap *map, const BrresByteField *field,
                               guint32 expected) {
  BrresSpan span = brres_span_of (map->bytes);
  gint64 stored = field->size == sizeof (guint16) ? brres_u16 (span, field->start)
                                                  : brres_s32 (span, field->start);
  g_string_append_printf (text, " %d → %d", (int) stored, (gint32) expected);
}

char *brres_byte_map_describe_range (const BrresByteMap *map, BrresByteRange range,
                                     gboolean compares) {
  Listing all = { .text = g_string_new (NULL) };
  Listing wrong = { .text = g_string_new ("! ") };
  for (guint i = brres_byte_map_seek (map, range.start); i < map->fields->len; i++) {
    const BrresByteField *field = brres_byte_map_get (map, i);
    if (field->start >= range.start + range.size)
      break;
    list_field (&all, map, field);
    guint32 expected = 0;
    gboolean differs = compares && brres_byte_map_get_expected (map, field, &expected);
    if (differs || has_fault (map, field, range))
      list_field (&wrong, map, field);
    if (differs)
      append_comparison (wrong.text, map, field, expected);
  }
  g_string_free (wrong.last_label ? all.text : wrong.text, TRUE);
  return g_string_free (wrong.last_label ? wrong.text : all.text, FALSE);
}
