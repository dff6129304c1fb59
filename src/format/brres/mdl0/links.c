/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/links.h"

#include "format/brres/splice/splice.h"
#include "format/gx/numbers.h"

static int compare_uses (gconstpointer a, gconstpointer b) {
  const BrresLayerUse *first = a;
  const BrresLayerUse *second = b;
  return (first->layer > second->layer) - (first->layer < second->layer);
}

GArray *brres_model_get_uses (const BrresPart *model, BrresGroupKind kind) {
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (BrresLayerUse));
  const BrresGroup *materials = brres_part_find_group (model, BRRES_GROUP_MATERIALS);
  BrresRole role = kind == BRRES_GROUP_TEXTURE_LINKS ? BRRES_ROLE_TEXTURE : BRRES_ROLE_PALETTE;
  guint entry = 0;
  for (guint i = 0; materials && i < model->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (model, i);
    if (field->role != role || !field->name)
      continue;
    entry = brres_group_find_uid (materials, field->owner, entry);
    BrresLayerUse use = { field->name, (guint32) brres_group_data_at (materials, entry),
                          field->base };
    g_array_append_val (uses, use);
  }
  g_array_sort (uses, compare_uses);
  return uses;
}

guint brres_find_shader_entry (const BrresGroup *group, const BrresGroup *other, guint entry) {
  const char *name = other->nodes[entry].name;
  return entry < group->n_nodes && group->nodes[entry].name == name
             ? entry
             : brres_group_find_name (group, name);
}

static void add_link (BrresBlock *list, const BrresLayerUse *use) {
  guint at = list->bytes->len;
  brres_pad_to (list->bytes, at + 2 * BRRES_WORD_SIZE);
  brres_block_set_link (list, at, 0, use->material);
  brres_block_set_link (list, at + BRRES_WORD_SIZE, 0, use->layer);
  brres_put_u32 (list->bytes->data, list->links->len / 2);
}

/* By name, its link list as a BrresBlock. */
static GHashTable *make_lists (const GArray *uses) {
  GHashTable *lists = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) brres_block_free);
  for (guint i = 0; i < uses->len; i++) {
    const BrresLayerUse *use = &g_array_index (uses, BrresLayerUse, i);
    BrresBlock *list = g_hash_table_lookup (lists, use->name);
    if (!list) {
      list = brres_block_new (BRRES_WORD_SIZE);
      brres_append_number (list->bytes, 0, BRRES_WORD_SIZE); /* its count */
      g_hash_table_insert (lists, (gpointer) use->name, list);
    }
    add_link (list, use);
  }
  return lists;
}

static void add_row (GArray *rows, GHashTable *lists, GHashTable *listed, guint origin,
                     const char *name) {
  BrresSpliceRow row = { origin, name, .block = g_hash_table_lookup (lists, name) };
  if (row.block && g_hash_table_add (listed, (gpointer) name))
    g_array_append_val (rows, row);
}

gboolean brres_model_relink (BrresPart *model, BrresGroupKind kind) {
  const BrresGroup *old = brres_part_find_group (model, kind);
  g_autoptr (GArray) uses = brres_model_get_uses (model, kind);
  g_autoptr (GHashTable) lists = make_lists (uses);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (BrresSpliceRow));
  /* The old entries that are still in use keep their order, and new names follow them. */
  for (guint entry = 1; old && entry < old->n_nodes; entry++)
    add_row (rows, lists, listed, entry, old->nodes[entry].name);
  for (guint i = 0; i < uses->len; i++)
    add_row (rows, lists, listed, 0, g_array_index (uses, BrresLayerUse, i).name);
  if (!old && rows->len == 0)
    return TRUE;
  if (!brres_subfile_splice (model, kind, (const BrresSpliceRow *) rows->data, rows->len, NULL))
    return FALSE;
  if (rows->len > 0) /* a splice keeps the tree of entries that stay, even a broken one */
    brres_part_replace_group (model, brres_group_edit (brres_part_find_group (model, kind),
                                                       BRRES_CHANGE_REBUILD, 0, NULL));
  return TRUE;
}
