/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/skeleton.h"

#include "format/brres/subfile/byte-code.h"
#include "format/gx/numbers.h"

static BrresMatrix read_matrix (const BrresRecord *record, guint field) {
  BrresMatrix matrix;
  gint64 at = brres_record_field_at (record, BRRES_TAG_MATRICES, field);
  for (guint cell = 0; cell < 12; cell++, at += 4)
    matrix.m[cell / 4][cell % 4] = brres_f32 (record->span, at);
  return matrix;
}

BrresBoneFlags brres_bone_rest_flag (BrresChannel channel) {
  static const BrresBoneFlags flags[] = { BRRES_BONE_NO_SCALE, BRRES_BONE_NO_ROTATION,
                                          BRRES_BONE_NO_TRANSLATION };
  return flags[channel];
}

gboolean brres_bone_hides_channel (const BrresBone *bone, BrresChannel channel) {
  const float rounding = 1e-3F;
  const float *rest = BRRES_TRANSFORM_IDENTITY.values[channel];
  if (!(bone->flags & brres_bone_rest_flag (channel)))
    return FALSE;
  for (guint axis = 0; axis < 3; axis++)
    if (fabsf (bone->stored.values[channel][axis] - rest[axis]) > rounding)
      return TRUE;
  return FALSE;
}

static void read_transform (const BrresRecord *record, BrresBone *bone) {
  bone->transform = BRRES_TRANSFORM_IDENTITY;
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    gint64 at = brres_record_field_at (record, BRRES_TAG_TRANSFORM, channel);
    for (guint axis = 0; axis < 3; axis++, at += 4) {
      float value = brres_f32 (record->span, at);
      bone->stored.values[channel][axis] = value;
      if (!(bone->flags & brres_bone_rest_flag (channel)))
        bone->transform.values[channel][axis] = value;
    }
  }
}

static void read_bones (BrresSkeleton *skeleton, const BrresPart *model, const BrresGroup *group) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  gboolean is_softimage = brres_record_get (&info, BRRES_TAG_MODE) == BRRES_SCALING_SOFTIMAGE;
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (!g_hash_table_insert (entries, GSIZE_TO_POINTER (brres_group_data_at (group, entry)),
                              GUINT_TO_POINTER (entry)))
      skeleton->is_tangled = TRUE;
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresRecord record = brres_subfile_get_entry (model, group, i + 1);
    gint64 link = brres_record_follow (&record, BRRES_TAG_RELATIVES, BRRES_PARENT);
    guint parent = GPOINTER_TO_UINT (g_hash_table_lookup (entries, GSIZE_TO_POINTER (link)));
    skeleton->is_tangled |= (link && !parent) ||
                            !brres_span_holds (record.span, record.at, brres_record_size (&record));
    skeleton->bones[i] = (BrresBone){
      .name = group->nodes[i + 1].name,
      .parent = link && parent ? parent - 1 : BRRES_NO_BONE,
      .matrix_id = brres_record_get (&record, BRRES_TAG_MATRIX),
      .flags = brres_record_get (&record, BRRES_TAG_FLAGS),
      .billboard = brres_record_get (&record, BRRES_TAG_BILLBOARD),
      .billboard_bone = brres_record_get (&record, BRRES_TAG_BILLBOARD_BONE),
      .world = read_matrix (&record, 0),
      .inverse = read_matrix (&record, 1),
      .is_softimage = is_softimage,
      .origin = i,
    };
    read_transform (&record, &skeleton->bones[i]);
  }
}

static void break_cycles (BrresSkeleton *skeleton) {
  g_autofree guint *climbers = g_new0 (guint, skeleton->n_bones); /* who passed first, from 1 */
  for (guint start = 0; start < skeleton->n_bones; start++) {
    guint i = start;
    for (; i != BRRES_NO_BONE && !climbers[i]; i = skeleton->bones[i].parent)
      climbers[i] = start + 1;
    if (i != BRRES_NO_BONE && climbers[i] == start + 1) {
      skeleton->bones[i].parent = BRRES_NO_BONE;
      skeleton->is_tangled = TRUE;
    }
  }
}

static void mark_skinned (BrresSkeleton *skeleton, const BrresPart *model) {
  BrresSpan span = brres_span_of (model->bytes);
  g_autoptr (GArray) commands = brres_model_list_commands (model, NULL);
  for (guint i = 0; i < commands->len; i++) {
    gint64 at = g_array_index (commands, gint64, i);
    guint bone = brres_u16 (span, at + BRRES_OP_SECOND);
    if (brres_u8 (span, at) == BRRES_OP_SKIN && bone < skeleton->n_bones)
      skeleton->bones[bone].is_skinned = TRUE;
  }
}

static void mark_shared_matrices (BrresSkeleton *skeleton) {
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[i];
    BrresBone *other = g_hash_table_lookup (owners, GUINT_TO_POINTER (bone->matrix_id));
    if (other)
      other->shares_matrix = bone->shares_matrix = TRUE;
    else
      g_hash_table_insert (owners, GUINT_TO_POINTER (bone->matrix_id), bone);
  }
}

BrresSkeleton *brres_skeleton_read (const BrresPart *model) {
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_BONES);
  BrresSkeleton *skeleton = g_new0 (BrresSkeleton, 1);
  if (!group)
    return skeleton;
  skeleton->n_bones = group->n_nodes - 1;
  skeleton->bones = g_new0 (BrresBone, skeleton->n_bones);
  read_bones (skeleton, model, group);
  break_cycles (skeleton);
  mark_skinned (skeleton, model);
  mark_shared_matrices (skeleton);
  return skeleton;
}

BrresSkeleton *brres_skeleton_copy (const BrresSkeleton *skeleton) {
  BrresSkeleton *copy = g_memdup2 (skeleton, sizeof *skeleton);
  copy->bones = g_memdup2 (skeleton->bones, skeleton->n_bones * sizeof (BrresBone));
  return copy;
}

void brres_skeleton_free (BrresSkeleton *skeleton) {
  g_free (skeleton->bones);
  g_free (skeleton);
}

BrresScaling brres_bone_get_scaling (const BrresBone *bone) {
  if (bone->is_softimage)
    return BRRES_SCALING_SOFTIMAGE;
  return bone->flags & BRRES_BONE_COMPENSATES ? BRRES_SCALING_MAYA : BRRES_SCALING_STANDARD;
}

BrresFrame brres_bone_chain (const BrresBone *bone, const BrresFrame *frames) {
  return brres_frame_chain (brres_bone_get_parent_frame (bone, frames), &bone->transform,
                            brres_bone_get_scaling (bone));
}

static int compare_names (gconstpointer a, gconstpointer b, gpointer data) {
  const BrresBone *bones = data;
  return strcmp (bones[*(const guint *) a].name, bones[*(const guint *) b].name);
}

guint *brres_skeleton_get_order (const BrresSkeleton *skeleton, gboolean by_name) {
  guint count = skeleton->n_bones;
  guint *order = g_new0 (guint, count + 1);
  for (guint i = 0; i < count; i++)
    order[i] = i;
  if (by_name)
    g_qsort_with_data (order, (int) count, sizeof *order, compare_names, skeleton->bones);

  /* These links are entries, with 0 for none and for the parent of the roots. */
  g_autofree guint *first_child = g_new0 (guint, count + 1);
  g_autofree guint *next_sibling = g_new0 (guint, count + 1);
  for (guint i = count; i-- > 0;) {
    guint parent = skeleton->bones[order[i]].parent + 1;
    next_sibling[order[i] + 1] = first_child[parent];
    first_child[parent] = order[i] + 1;
  }
  for (guint i = 0, entry = 0; i < count; i++) {
    guint next = first_child[entry];
    for (; !next; entry = skeleton->bones[entry - 1].parent + 1)
      next = next_sibling[entry];
    entry = next;
    order[i] = entry - 1;
  }
  return order;
}

gboolean *brres_skeleton_get_subtree (const BrresSkeleton *skeleton, guint top) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  gboolean *within = g_new0 (gboolean, skeleton->n_bones + 1);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    guint parent = skeleton->bones[order[i]].parent;
    within[order[i]] = order[i] == top || (parent != BRRES_NO_BONE && within[parent]);
  }
  return within;
}

BrresFrame *brres_skeleton_get_frames (const BrresSkeleton *skeleton) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  BrresFrame *frames = g_new0 (BrresFrame, skeleton->n_bones + 1);
  for (guint i = 0; i < skeleton->n_bones; i++)
    frames[order[i]] = brres_bone_chain (&skeleton->bones[order[i]], frames);
  return frames;
}

BrresMatrix *brres_skeleton_get_worlds (const BrresSkeleton *skeleton) {
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (skeleton);
  BrresMatrix *worlds = g_new0 (BrresMatrix, skeleton->n_bones + 1);
  for (guint i = 0; i < skeleton->n_bones; i++)
    worlds[i] = brres_frame_get_world (frames[i]);
  return worlds;
}
