/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's Shaders, Textures and Palettes groups repeat what its materials say. */

#include "base/name.h"
#include "format/brres/mdl0/links.h"
#include "format/check/checker.h"

#include <glib/gi18n.h>

/* Then the tree's check has said so, and holding the group against others would only repeat that.
 */
static gboolean has_lost_all_names (const BrresGroup *group) {
  for (guint entry = 1; group && entry < group->n_nodes; entry++)
    if (group->nodes[entry].length > 0)
      return FALSE;
  return group && group->n_nodes > 1;
}

static void check_shaders (const BrresChecker *checker) {
  const BrresGroup *materials = brres_part_find_group (checker->part, BRRES_GROUP_MATERIALS);
  const BrresGroup *shaders = brres_part_find_group (checker->part, BRRES_GROUP_SHADERS);
  if (has_lost_all_names (materials) || has_lost_all_names (shaders))
    return;
  for (guint entry = 1; materials && entry < materials->n_nodes; entry++) {
    BrresRecord material = brres_subfile_get_entry (checker->part, materials, entry);
    guint listed = shaders ? brres_find_shader_entry (shaders, materials, entry) : 0;

    if (!listed || brres_group_data_at (shaders, listed) !=
                       brres_record_follow (&material, BRRES_TAG_SHADER, 0))
      brres_checker_report (checker, BRRES_PROBLEM_SHADER_ENTRY, materials, entry,
                            _ ("No Shaders entry of this name leads to its shader"));
  }
  for (guint entry = 1; shaders && entry < shaders->n_nodes; entry++)
    if (!materials || !brres_find_shader_entry (materials, shaders, entry))
      brres_checker_report (checker, BRRES_PROBLEM_SHADER_ENTRY, shaders, entry,
                            _ ("No material has this name"));
}

/* Takes the layers that one list names rightly out of `unlisted`, and counts the others. */
static guint count_false_links (BrresSpan span, const BrresGroup *lists, guint entry,
                                GHashTable *unlisted) {
  gint64 at = brres_group_data_at (lists, entry);
  gint64 end = at + 4 + 8 * (gint64) brres_u32 (span, at);
  guint count = 0;
  for (gint64 pair = at + 4; pair < end && brres_span_holds (span, at, end - at); pair += 8) {
    gpointer layer = GSIZE_TO_POINTER (at + brres_s32 (span, pair + 4));
    const BrresLayerUse *use = g_hash_table_lookup (unlisted, layer);
    if (use && use->name == lists->nodes[entry].name &&
        use->material == at + brres_s32 (span, pair))
      g_hash_table_remove (unlisted, layer);
    else
      count++;
  }
  return count;
}

static void check_links (const BrresChecker *checker, BrresGroupKind kind) {
  const BrresGroup *lists = brres_part_find_group (checker->part, kind);
  if (has_lost_all_names (lists))
    return;
  g_autoptr (GArray) uses = brres_model_get_uses (checker->part, kind);
  g_autoptr (GHashTable) unlisted = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < uses->len; i++) {
    BrresLayerUse *use = &g_array_index (uses, BrresLayerUse, i);
    g_hash_table_insert (unlisted, GSIZE_TO_POINTER (use->layer), use);
  }
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; lists && entry < lists->n_nodes; entry++) {
    guint count = count_false_links (brres_span_of (checker->part->bytes), lists, entry, unlisted);
    if (count == 0)
      continue;
    g_hash_table_add (reported, (gpointer) lists->nodes[entry].name);
    BrresProblem *problem =
        brres_checker_report (checker, BRRES_PROBLEM_LINK_LIST, lists, entry,
                              ngettext ("The list names %u layer that does not use it",
                                        "The list names %u layers that do not use it", count),
                              count);
    gint64 at = brres_group_data_at (lists, entry);
    brres_problem_set_field (problem, at + 4,
                             8 * (gint64) brres_u32 (brres_span_of (checker->part->bytes), at));
  }
  for (guint i = 0; i < uses->len; i++) {
    const BrresLayerUse *use = &g_array_index (uses, BrresLayerUse, i);
    if (!g_hash_table_contains (unlisted, GSIZE_TO_POINTER (use->layer)) ||
        !g_hash_table_add (reported, (gpointer) use->name))
      continue;
    g_autofree char *name = brres_name_to_text (use->name);
    brres_checker_report (checker, BRRES_PROBLEM_LINK_LIST, lists,
                          lists ? brres_group_find_name (lists, use->name) : 0,
                          _ ("The layer at 0x%X uses “%s”, but no link list says so"), use->layer,
                          name);
  }
}

void brres_check_materials (const BrresChecker *checker) {
  check_shaders (checker);
  check_links (checker, BRRES_GROUP_TEXTURE_LINKS);
  check_links (checker, BRRES_GROUP_PALETTE_LINKS);
}
