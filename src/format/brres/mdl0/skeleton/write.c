/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/write-private.h"

#include "base/name.h"

#include <glib/gi18n.h>

static void put_matrix (BrresFieldMapper *fields, guint n, const BrresMatrix *matrix) {
  float cells[12];
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] = (float) matrix->m[i / 4][i % 4];
  brres_map_floats (fields, BRRES_TAG_MATRICES, n, cells);
}

static void write_values (const BrresSkeletonChange *change, const BrresGroup *group,
                          GByteArray *bytes) {
  for (guint i = 0; i < change->skeleton->n_bones; i++) {
    BrresBone *bone = &change->skeleton->bones[i];
    BrresFieldMapper fields = { brres_subfile_get_entry (change->model, group, i + 1), bytes,
                                FALSE };
    brres_map_field (&fields, BRRES_TAG_MATRIX, 0, &bone->matrix_id);
    brres_map_field (&fields, BRRES_TAG_FLAGS, 0, &bone->flags);
    brres_map_field (&fields, BRRES_TAG_BILLBOARD, 0, &bone->billboard);
    brres_map_field (&fields, BRRES_TAG_BILLBOARD_BONE, 0, &bone->billboard_bone);
    for (guint channel = 0; bone->has_new_transform && channel < BRRES_N_CHANNELS; channel++)
      brres_map_floats (&fields, BRRES_TAG_TRANSFORM, channel, bone->stored.values[channel]);
    if (bone->has_new_world)
      put_matrix (&fields, 0, &bone->world);
    if (bone->has_new_inverse)
      put_matrix (&fields, 1, &bone->inverse);
  }
}

typedef struct {
  const BrresPart *model;
  const BrresGroup *group;
  GByteArray *bytes;
} Linker;

/* Between entries; 0 is none. */
static void put_link (const Linker *linker, guint from, BrresRelative link, guint to) {
  BrresRecord record = brres_subfile_get_entry (linker->model, linker->group, from);
  brres_record_put (&record, linker->bytes, BRRES_TAG_RELATIVES, link,
                    to ? brres_group_data_at (linker->group, to) - record.at : 0);
}

static void write_links (const Linker *linker, const BrresSkeleton *skeleton) {
  g_autofree guint *last_children = g_new0 (guint, skeleton->n_bones + 1);
  for (guint entry = 1; entry <= skeleton->n_bones; entry++) {
    put_link (linker, entry, BRRES_FIRST_CHILD, 0);
    put_link (linker, entry, BRRES_NEXT_SIBLING, 0);
  }
  for (guint entry = 1; entry <= skeleton->n_bones; entry++) {
    guint parent = skeleton->bones[entry - 1].parent + 1;
    guint previous = last_children[parent];
    put_link (linker, entry, BRRES_PARENT, parent);
    put_link (linker, entry, BRRES_PREVIOUS_SIBLING, previous);
    if (previous)
      put_link (linker, previous, BRRES_NEXT_SIBLING, entry);
    else if (parent)
      put_link (linker, parent, BRRES_FIRST_CHILD, entry);
    last_children[parent] = entry;
  }
}

/* A copy starts as its original's bytes and user data, and any other bone as zeros. */
static BrresBlock *encode_new_bone (const BrresPart *model, const BrresBone *bone, GError **error) {
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  BrresRecord record = brres_block_add_record (
      block, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_BONES), model->version);
  guint32 size = block->bytes->len;
  if (bone->origin != BRRES_NO_BONE) {
    BrresRecord original = brres_subfile_find_entry (model, BRRES_GROUP_BONES, bone->origin + 1);
    g_autoptr (BrresBlock) user_data = NULL;
    if (!brres_block_copy_user_data (model, &original, &user_data, error))
      return NULL;
    memcpy (block->bytes->data, original.span.data + original.at, size);
    brres_block_add_user_data (block, &record, user_data);
    /* Some tools count the user data in the size, and some do not. */
    size = CLAMP (brres_record_get (&original, BRRES_TAG_SIZE), size, block->bytes->len);
  }
  brres_record_put (&record, block->bytes, BRRES_TAG_SIZE, 0, size);
  return g_steal_pointer (&block);
}

static gboolean write_entries (const BrresSkeletonChange *change, GError **error) {
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free);
  g_autofree BrresSpliceRow *rows = g_new0 (BrresSpliceRow, change->skeleton->n_bones);
  for (guint i = 0; i < change->skeleton->n_bones; i++) {
    const BrresBone *bone = &change->skeleton->bones[i];
    if (!bone->is_new) {
      rows[i].origin = bone->origin + 1;
      continue;
    }
    BrresBlock *block = encode_new_bone (change->model, bone, error);
    if (!block)
      return FALSE;
    g_ptr_array_add (blocks, block);
    rows[i] = (BrresSpliceRow){ .name = bone->name, .block = block };
  }
  return brres_subfile_splice (change->model, BRRES_GROUP_BONES, rows, change->skeleton->n_bones,
                               error);
}

static gboolean keeps_entries (const BrresSkeletonChange *change) {
  for (guint i = 0; i < change->old->n_bones; i++)
    if (change->new_indices[i] != i)
      return FALSE;
  return change->skeleton->n_bones == change->old->n_bones;
}

static gboolean keeps_parents_and_matrices (const BrresSkeletonChange *change) {
  for (guint i = 0; i < change->old->n_bones; i++)
    if (change->skeleton->bones[i].parent != change->old->bones[i].parent ||
        change->skeleton->bones[i].leaves_matrix)
      return FALSE;
  return TRUE;
}

static gboolean write_structure (const BrresSkeletonChange *change, GError **error) {
  if (change->old->is_tangled)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The parent links of the model's bones lead nowhere or in a circle, so "
                          "its hierarchy cannot be changed"));
  /* The entries come first, while the bones that new ones copy are known to be whole. */
  return (keeps_entries (change) || write_entries (change, error)) &&
         brres_matrix_table_write (change, error) && brres_node_tree_write (change, error);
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
  g_autoptr (BrresSkeleton) old = brres_skeleton_read (model);
  g_autofree guint *new_indices = g_new (guint, old->n_bones);
  for (guint i = 0; i < old->n_bones; i++)
    new_indices[i] = BRRES_NO_BONE;
  for (guint i = 0; i < skeleton->n_bones; i++)
    if (!skeleton->bones[i].is_new)
      new_indices[skeleton->bones[i].origin] = i;
  BrresSkeletonChange change = { model, old, skeleton, new_indices };
  gboolean changes_hierarchy = !keeps_entries (&change) || !keeps_parents_and_matrices (&change);
  if (changes_hierarchy && !write_structure (&change, error))
    return FALSE;

  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_BONES);
  if (!group)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The model's Bones group overlaps its other parts"));
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  if (changes_hierarchy)
    write_links (&(Linker){ model, group, bytes }, skeleton);
  write_values (&change, group, bytes);
  brres_subfile_take_bytes (model, bytes);
  return TRUE;
}
