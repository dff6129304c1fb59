/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/rewrite.h"

#include "base/name.h"

#include <glib/gi18n.h>

static void put_floats (GByteArray *bytes, gint64 at, const float *values, guint count) {
  for (guint i = 0; i < count && at + 4 <= bytes->len; i++, at += 4) {
    guint32 bits;
    memcpy (&bits, &values[i], sizeof bits);
    brres_put_u32 (bytes->data + at, bits);
  }
}

static void put_matrix (GByteArray *bytes, gint64 at, const BrresMatrix *matrix) {
  float cells[12];
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] = (float) matrix->m[i / 4][i % 4];
  put_floats (bytes, at, cells, G_N_ELEMENTS (cells));
}

static void write_values (const BrresRewrite *rewrite, const BrresGroup *group) {
  GByteArray *bytes = rewrite->bytes;
  for (guint i = 0; i < rewrite->skeleton->n_bones; i++) {
    const BrresBone *bone = &rewrite->skeleton->bones[i];
    BrresRecord record = brres_subfile_get_entry (rewrite->model, group, i + 1);
    if (bone->is_new || bone->origin != i)
      brres_record_put (&record, bytes, BRRES_TAG_INDEX, 0, i);
    brres_record_put (&record, bytes, BRRES_TAG_MATRIX, 0, bone->matrix_id);
    brres_record_put (&record, bytes, BRRES_TAG_FLAGS, 0, bone->flags);
    brres_record_put (&record, bytes, BRRES_TAG_BILLBOARD, 0, bone->billboard);
    brres_record_put (&record, bytes, BRRES_TAG_BILLBOARD_BONE, 0, bone->billboard_bone);
    for (guint channel = 0; bone->has_new_transform && channel < BRRES_N_CHANNELS; channel++)
      put_floats (bytes, brres_record_field_at (&record, BRRES_TAG_TRANSFORM, channel),
                  bone->stored.values[channel], 3);
    if (bone->has_new_world)
      put_matrix (bytes, brres_record_field_at (&record, BRRES_TAG_MATRICES, 0), &bone->world);
    if (bone->has_new_inverse)
      put_matrix (bytes, brres_record_field_at (&record, BRRES_TAG_MATRICES, 1), &bone->inverse);
  }
}

/* Between entries; 0 is none. */
static void put_link (const BrresRewrite *rewrite, const BrresGroup *group, guint from,
                      BrresRelative link, guint to) {
  BrresRecord record = brres_subfile_get_entry (rewrite->model, group, from);
  if (from)
    brres_record_put (&record, rewrite->bytes, BRRES_TAG_RELATIVES, link,
                      to ? brres_group_data_at (group, to) - record.at : 0);
}

static void write_links (const BrresRewrite *rewrite, const BrresGroup *group) {
  g_autofree guint *last_children = g_new0 (guint, group->n_nodes);
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    put_link (rewrite, group, entry, BRRES_FIRST_CHILD, 0);
    put_link (rewrite, group, entry, BRRES_NEXT_SIBLING, 0);
  }
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    guint parent = rewrite->skeleton->bones[entry - 1].parent + 1;
    guint previous = last_children[parent];
    put_link (rewrite, group, entry, BRRES_PARENT, parent);
    put_link (rewrite, group, entry, BRRES_PREVIOUS_SIBLING, previous);
    put_link (rewrite, group, previous ? previous : parent,
              previous ? BRRES_NEXT_SIBLING : BRRES_FIRST_CHILD, entry);
    last_children[parent] = entry;
  }
}

/* New bones go behind the last old one, and behind any user data that follows it. */
static gint64 find_end_of_bones (const BrresPart *model, const BrresGroup *group) {
  guint last = 1;
  for (guint entry = 2; entry < group->n_nodes; entry++)
    last = group->slots[entry].data > group->slots[last].data ? entry : last;
  BrresRecord record = brres_subfile_get_entry (model, group, last);
  gint64 end = record.at + brres_record_size (&record);
  g_autoptr (GArray) owned = brres_subfile_find_owned (model, group, last);
  for (guint i = 0; i < owned->len; i++) {
    BrresExtent range = g_array_index (owned, BrresExtent, i);
    end = range.start <= end ? MAX (end, (gint64) brres_align (range.end, 4)) : end;
  }
  return end;
}

static void clear_block (gpointer data) {
  g_byte_array_unref (((BrresBoneBlock *) data)->bytes);
}

/* Fills `blocks` for the new bones, which are the last. */
static gboolean plan_bones (BrresRewrite *rewrite, GArray *blocks, gint64 end_of_bones,
                            GError **error) {
  gint64 size = 0;
  for (guint i = 0; i < rewrite->skeleton->n_bones; i++) {
    BrresBoneBlock block;
    if (!rewrite->skeleton->bones[i].is_new)
      continue;
    if (!brres_bone_block_make (rewrite, &rewrite->skeleton->bones[i], &block, error))
      return FALSE;
    g_array_append_val (blocks, block);
    size += block.bytes->len;
  }
  brres_splices_add (rewrite->splices, end_of_bones, 0, size);
  for (guint i = 0; i < rewrite->old->n_bones; i++)
    if (rewrite->new_indices[i] == BRRES_NO_BONE &&
        !brres_bone_block_plan_removal (rewrite, i, error))
      return FALSE;
  const BrresGroup *group = brres_part_find_group (rewrite->source, BRRES_GROUP_BONES);
  gint64 old_end = brres_group_row_at (group, group->n_nodes);
  gint64 end = brres_group_row_at (group, rewrite->skeleton->n_bones + 1);
  brres_splices_add (rewrite->splices, MIN (end, old_end), MAX (old_end - end, 0),
                     MAX (end - old_end, 0));
  return TRUE;
}

/* Entries keep their identities, and of two with one name the game still finds the same. */
static const BrresGroup *rebuild_group (BrresRewrite *rewrite, const GArray *blocks, gint64 at) {
  const BrresGroup *old = brres_part_find_group (rewrite->model, BRRES_GROUP_BONES);
  g_autofree guint16 *holders = brres_group_get_holders (old);
  BrresGroup *group = brres_group_new (BRRES_GROUP_BONES, rewrite->skeleton->n_bones);
  g_autofree bool *left_out = g_new0 (bool, group->n_nodes);
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  group->uid = old->uid;
  group->at = old->at;
  group->slots[0].uid = old->slots[0].uid;
  for (guint entry = 1, n_new = 0; entry < group->n_nodes; entry++) {
    const BrresBone *bone = &rewrite->skeleton->bones[entry - 1];
    brres_group_set_name (group, entry, bone->name);
    if (bone->is_new) {
      group->slots[entry].data = (gint32) (at - group->at);
      at += g_array_index (blocks, BrresBoneBlock, n_new++).bytes->len;
      continue;
    }
    guint holder = holders[bone->origin + 1];
    gboolean holder_stays = holder && rewrite->new_indices[holder - 1] != BRRES_NO_BONE;
    group->slots[entry] = old->slots[bone->origin + 1];
    left_out[entry] = holder_stays ? holder != bone->origin + 1
                                   : !holder || !g_hash_table_add (found, (gpointer) bone->name);
  }
  if (brres_tree_build (group->nodes, group->n_nodes, left_out).status != BRRES_BUILD_OK)
    g_error ("Out of memory");
  brres_part_replace_group (rewrite->model, group);
  return group;
}

static gboolean keeps_entries (const BrresRewrite *rewrite) {
  for (guint i = 0; i < rewrite->old->n_bones; i++)
    if (rewrite->new_indices[i] != i)
      return FALSE;
  return rewrite->skeleton->n_bones == rewrite->old->n_bones;
}

static gboolean keeps_parents (const BrresRewrite *rewrite) {
  for (guint i = 0; i < rewrite->old->n_bones; i++)
    if (rewrite->skeleton->bones[i].parent != rewrite->old->bones[i].parent)
      return FALSE;
  return TRUE;
}

static gboolean write_structure (BrresRewrite *rewrite, GError **error) {
  if (rewrite->old->is_tangled)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The parent links of the model's bones lead nowhere or in a circle, so "
                          "its hierarchy cannot be changed"));
  g_autoptr (GArray) splices = rewrite->splices = brres_splices_new ();
  g_autoptr (GArray) owners = g_array_new (FALSE, FALSE, sizeof (gint32));
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (BrresBoneBlock));
  g_array_set_clear_func (blocks, clear_block);
  BrresMatrixTable table = { owners, 0 };
  gint64 end_of_bones = find_end_of_bones (
      rewrite->source, brres_part_find_group (rewrite->source, BRRES_GROUP_BONES));
  if (!brres_matrix_table_plan (rewrite, &table, error) ||
      !plan_bones (rewrite, blocks, end_of_bones, error))
    return FALSE;
  g_autoptr (GByteArray) node_tree = brres_node_tree_plan (rewrite);
  rewrite->bytes = brres_subfile_begin_splice (rewrite->model, splices);
  if (!rewrite->bytes)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The structures of the model overlap"));

  const BrresGroup *group =
      keeps_entries (rewrite)
          ? brres_part_find_group (rewrite->model, BRRES_GROUP_BONES)
          : rebuild_group (rewrite, blocks, brres_splices_relocate (splices, end_of_bones - 1) + 1);
  for (guint i = 0; i < blocks->len; i++)
    brres_bone_block_write (rewrite, &g_array_index (blocks, BrresBoneBlock, i), group,
                            group->n_nodes - blocks->len + i);
  brres_matrix_table_write (rewrite, &table);
  brres_node_tree_write (rewrite, node_tree);
  write_links (rewrite, group);
  write_values (rewrite, group);
  brres_subfile_end_splice (rewrite->model, rewrite->bytes);
  return TRUE;
}

static gboolean require_values_kept (const BrresSkeleton *skeleton, GError **error) {
  for (guint i = 0; i < skeleton->n_bones; i++) {
    if (!skeleton->bones[i].loses_hidden_values)
      continue;
    g_autofree char *name = brres_name_to_text (skeleton->bones[i].name);
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Keeping “%s” in its place would erase values that it stores under a "
                          "flag, which a game may read. Move it with its local values instead "
                          "(--keep-local), or set those values first"),
                       name);
  }
  return TRUE;
}

gboolean brres_skeleton_write (BrresSkeleton *skeleton, BrresPart *model, GError **error) {
  if (!require_values_kept (skeleton, error))
    return FALSE;
  g_autoptr (BrresPart) source = brres_part_copy (model);
  g_autoptr (BrresSkeleton) old = brres_skeleton_read (source);
  g_autofree guint *new_indices = g_new (guint, old->n_bones);
  for (guint i = 0; i < old->n_bones; i++)
    new_indices[i] = BRRES_NO_BONE;
  for (guint i = 0; i < skeleton->n_bones; i++)
    if (!skeleton->bones[i].is_new)
      new_indices[skeleton->bones[i].origin] = i;
  BrresRewrite rewrite = { source, old, skeleton, new_indices, .model = model };
  if (!keeps_entries (&rewrite) || !keeps_parents (&rewrite))
    return write_structure (&rewrite, error);

  rewrite.bytes = g_byte_array_sized_new ((guint) g_bytes_get_size (model->bytes));
  brres_append (rewrite.bytes, brres_span_of (model->bytes));
  write_values (&rewrite, brres_part_find_group (model, BRRES_GROUP_BONES));
  brres_subfile_take_bytes (model, rewrite.bytes);
  return TRUE;
}
