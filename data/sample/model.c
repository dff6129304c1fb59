/* SPDX-License-Identifier: GPL-3.0-or-later */

/* MDL0: its header, groups and bones, and the order of its parts. */

#include "model.h"

enum {
  BONE_IDENTITY = 0x01,
  BONE_NO_TRANSLATION = 0x02,
  BONE_NO_ROTATION = 0x04,
  BONE_UNIT_SCALE = 0x08 | 0x10,
  BONE_VISIBLE = 0x100,
  BONE_HAS_GEOMETRY = 0x200,
};

enum {
  BONE_LINKS_AT = 0x5C,
  BONE_USER_DATA_AT = 0x6C,
  BONE_MATRICES_AT = 0x70,
};

gsize mdl0_begin_item (SampleWriter *out, const Mdl0 *mdl0, Mdl0Section section, guint index) {
  sample_link_entry (out, mdl0->groups[section], index);
  return sample_begin_item (out, mdl0->subfile->start);
}

void mdl0_put_name_and_index (SampleWriter *out, const Mdl0 *mdl0, Mdl0Section section,
                              guint index) {
  gsize item = sample_entry_target (out, mdl0->groups[section], index);
  sample_put_name (out, item, mdl0_names (mdl0, section)[index]);
  sample_put_u32 (out, index);
}

void mdl0_put_box (SampleWriter *out, const SampleBox *box, guint n_axes) {
  sample_put_floats (out, box->min, n_axes);
  sample_put_floats (out, box->max, n_axes);
}

static void name_entries (Mdl0 *mdl0) {
  const SampleModel *model = mdl0->model;
  for (const SampleBone *bone = model->bones; bone->name; bone++)
    mdl0_add_name (mdl0, MDL0_BONES, bone->name);
  for (const SampleMaterial *material = model->materials; material && material->name; material++) {
    mdl0_add_name (mdl0, MDL0_MATERIALS, material->name);
    mdl0_add_name (mdl0, MDL0_SHADERS, material->name);
  }
  for (guint i = 0; model->shapes && model->shapes[i].name; i++) {
    mdl0_add_name (mdl0, MDL0_OBJECTS, model->shapes[i].name);
    mdl0_add_name (mdl0, MDL0_VERTICES, model->shapes[i].name);
    mdl0_add_name (mdl0, MDL0_NORMALS, model->shapes[i].name);
    g_ptr_array_add (mdl0->names[MDL0_UVS], g_strdup_printf ("#%u", i));
  }
  mdl0_name_definitions (mdl0);
  mdl0_name_link_lists (mdl0);
}

static void put_info (SampleWriter *out, const Mdl0 *mdl0) {
  const SampleSkeleton *skeleton = &mdl0->skeleton;
  gboolean has_box = mdl0->subfile->version > 8;
  gsize info = sample_begin_item (out, mdl0->subfile->start);
  sample_reserve (out, 8); /* standard scaling, Maya's texture matrices */
  mdl0_put_draw_counts (out, mdl0->model->shapes, mdl0_count (mdl0, MDL0_OBJECTS));
  sample_put_name (out, info, NULL); /* source path */
  sample_put_u32 (out, skeleton->n_drawn);
  sample_put_u8 (out, TRUE);  /* needs normal matrices */
  sample_put_u8 (out, FALSE); /* needs texture matrices */
  sample_put_u8 (out, has_box && skeleton->box.has_points);
  sample_put_u8 (out, 0); /* normal blending */
  gsize table_field = sample_reserve (out, 4);
  if (has_box)
    mdl0_put_box (out, &skeleton->box, 3);
  sample_end_item (out, info);

  sample_link (out, table_field, info);
  sample_put_u32 (out, skeleton->matrices->len);
  for (guint id = 0; id < skeleton->matrices->len; id++) {
    const SampleInfluence *influence = sample_matrix_at (skeleton, id);
    sample_put_u32 (out, sample_is_blend (influence) ? G_MAXUINT32 : (guint) influence->bone);
  }
}

static void put_groups (SampleWriter *out, Mdl0 *mdl0) {
  for (Mdl0Section section = 0; section < MDL0_N_SECTIONS; section++) {
    if (mdl0_count (mdl0, section) == 0)
      continue;
    gboolean moves_up = section > MDL0_FUR_LAYERS && !mdl0_has_fur_fields (mdl0);
    sample_link_section (out, mdl0->subfile, moves_up ? section - 2 : section);
    mdl0->groups[section] = sample_put_group (out, mdl0_names (mdl0, section));
  }
}

static gboolean is_zero (const float vector[3]) {
  return vector[0] == 0 && vector[1] == 0 && vector[2] == 0;
}

static guint bone_flags (const SampleBone *bone, const SampleJoint *joint) {
  guint flags = BONE_UNIT_SCALE | BONE_VISIBLE;
  if (is_zero (bone->translate))
    flags |= BONE_NO_TRANSLATION;
  if (is_zero (bone->rotate))
    flags |= BONE_NO_ROTATION;
  if (is_zero (bone->translate) && is_zero (bone->rotate))
    flags |= BONE_IDENTITY;
  if (joint->box.has_points)
    flags |= BONE_HAS_GEOMETRY;
  return flags;
}

static void put_matrix (SampleWriter *out, SampleMatrix matrix) {
  for (guint row = 0; row < 3; row++)
    sample_put_floats (out, matrix.rows[row], 4);
}

static void put_bone (SampleWriter *out, const Mdl0 *mdl0, guint index) {
  const SampleBone *bone = &mdl0->model->bones[index];
  const SampleJoint *joint = &mdl0->skeleton.joints[index];
  gsize start = mdl0_begin_item (out, mdl0, MDL0_BONES, index);
  mdl0_put_name_and_index (out, mdl0, MDL0_BONES, index);
  sample_put_u32 (out, joint->matrix_id);
  sample_put_u32 (out, bone_flags (bone, joint));
  sample_reserve (out, 8); /* no billboard */
  sample_put_floats (out, (const float[]){ 1, 1, 1 }, 3);
  sample_put_floats (out, bone->rotate, 3);
  sample_put_floats (out, bone->translate, 3);
  mdl0_put_box (out, &joint->box, 3);
  sample_pad_to (out, start + BONE_MATRICES_AT);
  put_matrix (out, joint->world);
  put_matrix (out, sample_matrix_invert (&joint->world));
  sample_put_user_data (out, start + BONE_USER_DATA_AT, start, bone->user_data);
  sample_end_item (out, start);
}

static void link_bone (SampleWriter *out, const Mdl0 *mdl0, guint index) {
  const SampleJoint *joint = &mdl0->skeleton.joints[index];
  const int links[] = { joint->parent, joint->first_child, joint->next, joint->previous };
  gsize group = mdl0->groups[MDL0_BONES];
  gsize start = sample_entry_target (out, group, index);
  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    if (links[i] != SAMPLE_NO_BONE)
      sample_set_u32 (out, start + BONE_LINKS_AT + 4 * i,
                      sample_entry_target (out, group, links[i]) - start);
}

void sample_put_mdl0 (SampleWriter *out, const SampleSubfile *subfile) {
  Mdl0 mdl0 = { .subfile = subfile, .model = subfile->file->model };
  sample_skeleton_init (&mdl0.skeleton, mdl0.model);
  for (Mdl0Section section = 0; section < MDL0_N_SECTIONS; section++)
    mdl0.names[section] = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  name_entries (&mdl0);

  put_info (out, &mdl0);
  put_groups (out, &mdl0);
  mdl0_reserve_link_lists (out, &mdl0);
  mdl0_put_definitions (out, &mdl0);
  for (guint i = 0; i < mdl0.skeleton.n_joints; i++)
    put_bone (out, &mdl0, i);
  for (guint i = 0; i < mdl0.skeleton.n_joints; i++)
    link_bone (out, &mdl0, i);
  mdl0_put_materials (out, &mdl0);
  mdl0_put_shaders (out, &mdl0);
  mdl0_put_objects (out, &mdl0);
  mdl0_put_arrays (out, &mdl0);

  for (Mdl0Section section = 0; section < MDL0_N_SECTIONS; section++)
    g_ptr_array_unref (mdl0.names[section]);
  sample_skeleton_clear (&mdl0.skeleton);
}
