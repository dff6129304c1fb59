/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/links.h"

#include "format/brres/subfile/splice.h"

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

/* The old entries that are still in use, in their order, and after them the new names. */
static BrresGroup *choose_entries (const BrresGroup *old, BrresGroupKind kind, const GArray *uses) {
  g_autoptr (GHashTable) unlisted = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < uses->len; i++)
    g_hash_table_add (unlisted, (gpointer) g_array_index (uses, BrresLayerUse, i).name);
  g_autoptr (BrresGroup) group =
      brres_group_new (kind, MIN (g_hash_table_size (unlisted), BRRES_MAX_ENTRIES));
  group->uid = old ? old->uid : group->uid;
  guint entry = 1;
  for (guint i = 1; old && i < old->n_nodes; i++) {
    if (g_hash_table_remove (unlisted, old->nodes[i].name)) {
      group->slots[entry].uid = old->slots[i].uid;
      brres_group_set_name (group, entry++, old->nodes[i].name);
    }
  }
  for (guint i = 0; i < uses->len && entry < group->n_nodes; i++)
    if (g_hash_table_remove (unlisted, g_array_index (uses, BrresLayerUse, i).name))
      brres_group_set_name (group, entry++, g_array_index (uses, BrresLayerUse, i).name);
  return brres_group_edit (group, BRRES_CHANGE_REBUILD, 0, NULL);
}

/* Where to put `size` bytes: over the old lists if they are enough, or else at the end. */
static gsize find_room (GByteArray *bytes, GArray *freed, gsize size) {
  for (guint i = 0; i < freed->len; i++) {
    BrresExtent *range = &g_array_index (freed, BrresExtent, i);
    gsize at = brres_align (range->start, 4);
    if (at + size <= range->end) {
      range->start = (guint32) (at + size);
      return at;
    }
  }
  gsize at = brres_align (bytes->len, 4);
  brres_pad_to (bytes, at + size);
  return at;
}

static void write_lists (GByteArray *bytes, GArray *freed, BrresGroup *group, const GArray *uses) {
  g_autofree guint *counts = g_new0 (guint, group->n_nodes);
  for (guint i = 0; i < uses->len; i++)
    counts[brres_group_find_name (group, g_array_index (uses, BrresLayerUse, i).name)]++;
  group->at = (guint32) find_room (bytes, freed, group->stated_size);
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    gsize at = find_room (bytes, freed, 4 + 8 * (gsize) counts[entry]);
    group->slots[entry].data = (gint32) ((gint64) at - group->at);
    brres_put_u32 (bytes->data + at, counts[entry]);
  }
  for (guint i = uses->len; i-- > 0;) {
    const BrresLayerUse *use = &g_array_index (uses, BrresLayerUse, i);
    guint entry = brres_group_find_name (group, use->name);
    if (entry == 0)
      continue;
    gint64 at = brres_group_data_at (group, entry);
    guint8 *pair = bytes->data + at + 4 + 8 * (gsize) --counts[entry];
    brres_put_u32 (pair, use->material - at);
    brres_put_u32 (pair + 4, use->layer - at);
  }
  brres_group_write (group, bytes->data + group->at);
}

void brres_model_relink (BrresPart *model, BrresGroupKind kind) {
  const BrresGroup *old = brres_part_find_group (model, kind);
  g_autoptr (GArray) uses = brres_model_get_uses (model, kind);
  g_autoptr (BrresGroup) group = choose_entries (old, kind, uses);
  g_autoptr (GArray) freed = brres_subfile_find_owned (model, old, 0);
  BrresRecord header = brres_subfile_get_header (model);
  gint64 slot = brres_record_field_at (
      &header,
      kind == BRRES_GROUP_TEXTURE_LINKS ? BRRES_TAG_TEXTURE_LINKS : BRRES_TAG_PALETTE_LINKS, 0);
  GByteArray *bytes = g_byte_array_new ();
  brres_append (bytes, header.span);
  for (guint i = 0; i < freed->len; i++) {
    BrresExtent range = g_array_index (freed, BrresExtent, i);
    memset (bytes->data + range.start, 0, range.end - range.start);
  }
  if (uses->len > 0) {
    write_lists (bytes, freed, group, uses);
    brres_part_replace_group (model, brres_group_ref (group));
  } else {
    g_ptr_array_remove (model->groups, (gpointer) old);
  }
  brres_put_u32 (bytes->data + slot, group->at);
  brres_subfile_take_bytes (model, bytes);
}
