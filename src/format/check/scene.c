/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scene lists its items twice: in groups, and in arrays by their reference numbers. */

#include "format/check/checker.h"

#include <glib/gi18n.h>

enum {
  N_SCENE_ARRAYS = 5,
};

/* A place in a scene's array that no entry leads to must be marked as a gap. */
static void check_scene_gaps (const BrresChecker *checker, const BrresRecord *header, guint array) {
  BrresGroupKind kind = BRRES_GROUP_LIGHT_SETS + array;
  const BrresGroup *items = brres_part_find_group (checker->part, kind);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; items && entry < items->n_nodes; entry++)
    g_hash_table_add (listed, GSIZE_TO_POINTER (brres_group_data_at (items, entry)));
  BrresRecord item = brres_record_other (header, brres_entry_struct (BRRES_SCN0, kind),
                                         brres_record_follow (header, BRRES_TAG_TABLES, array));
  gint64 size = brres_record_size (&item);
  guint count = brres_record_get_nth (header, BRRES_TAG_TABLE_SIZES, array);
  for (guint i = 0; i < count; i++, item.at += size) {
    gboolean is_gap = brres_record_get (&item, BRRES_TAG_SIZE) == size &&
                      brres_record_get (&item, BRRES_TAG_NAME) == 0 &&
                      brres_record_get (&item, BRRES_TAG_REFERENCE) == G_MAXUINT32;
    if (is_gap || g_hash_table_contains (listed, GSIZE_TO_POINTER (item.at)))
      continue;
    BrresProblem *problem = brres_checker_report (
        checker, BRRES_PROBLEM_SCENE_ARRAY, items, 0,
        _ ("Place %u of the %s array has no entry, yet is not marked as a gap"), i,
        brres_group_kind_noun (kind));
    /* The game tells a gap by its index alone. */
    if (brres_record_get (&item, BRRES_TAG_INDEX) >= count)
      brres_problem_excuse (problem);
    return;
  }
}

static void check_item (const BrresChecker *checker, const BrresRecord *header,
                        const BrresGroup *items, guint entry) {
  guint array = items->kind - BRRES_GROUP_LIGHT_SETS;
  BrresRecord item = brres_subfile_get_entry (checker->part, items, entry);
  gint64 size = brres_record_size (&item);
  gint64 offset = item.at - brres_record_follow (header, BRRES_TAG_TABLES, array);
  gboolean is_in_array =
      offset >= 0 && offset % size == 0 &&
      offset / size < brres_record_get_nth (header, BRRES_TAG_TABLE_SIZES, array);
  guint32 number = brres_record_get (&item, BRRES_TAG_REFERENCE);
  gboolean is_in_its_place = is_in_array && number == offset / size;
  if (is_in_its_place && brres_record_get (&item, BRRES_TAG_SIZE) == size)
    return;
  BrresProblem *problem = brres_checker_report (
      checker, BRRES_PROBLEM_SCENE_ARRAY, items, entry,
      _ ("Its reference number, %u, or its size does not match its place in the scene's array"),
      number);
  /* The game takes items by their place, and reads the stored number only of lights. */
  gboolean is_light =
      items->kind == BRRES_GROUP_LIGHTS || items->kind == BRRES_GROUP_AMBIENT_LIGHTS;
  if (is_in_its_place || (is_in_array && !is_light))
    brres_problem_excuse (problem);
}

void brres_check_scene (const BrresChecker *checker, const BrresRecord *header) {
  for (guint array = 0; array < N_SCENE_ARRAYS; array++) {
    check_scene_gaps (checker, header, array);
    const BrresGroup *items = brres_part_find_group (checker->part, BRRES_GROUP_LIGHT_SETS + array);
    for (guint entry = 1; items && entry < items->n_nodes; entry++)
      check_item (checker, header, items, entry);
  }
}
