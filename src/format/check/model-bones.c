/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The links between a model's bones, their order and their matrix ids. */

#include "format/check/model.h"

#include <glib/gi18n.h>

static void read_bones (Model *m) {
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  for (guint i = 1; i <= m->n_bones; i++)
    g_hash_table_insert (entries, GSIZE_TO_POINTER (brres_group_data_at (m->bone_group, i)),
                         GUINT_TO_POINTER (i));
  for (guint i = 1; i <= m->n_bones; i++) {
    BrresRecord record = brres_subfile_get_entry (m->subfile, m->bone_group, i);
    Bone *bone = &m->bones[i];
    bone->matrix = brres_record_get (&record, BRRES_TAG_MATRIX);
    for (guint k = 0; k < BRRES_N_RELATIVES; k++) {
      gint64 at = brres_record_follow (&record, BRRES_TAG_RELATIVES, k);
      bone->relatives[k] = GPOINTER_TO_UINT (g_hash_table_lookup (entries, GSIZE_TO_POINTER (at)));
      if (at && !bone->relatives[k])
        brres_checker_report (m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, i,
                              _ ("One of its links leads to 0x%X, where no bone is"), (guint) at);
    }
    Bone *parent = &m->bones[bone->relatives[BRRES_PARENT]];
    bone->implied[BRRES_PARENT] = bone->relatives[BRRES_PARENT];
    bone->implied[BRRES_PREVIOUS_SIBLING] = parent->last_child;
    if (parent->last_child)
      m->bones[parent->last_child].implied[BRRES_NEXT_SIBLING] = i;
    else
      parent->implied[BRRES_FIRST_CHILD] = i;
    parent->last_child = i;
  }
}

static gboolean names_a_billboard (const Model *m, const BrresRecord *bone) {
  guint32 index = brres_record_get (bone, BRRES_TAG_BILLBOARD_BONE);
  if (index >= m->n_bones)
    return FALSE;
  BrresRecord other = brres_subfile_get_entry (m->subfile, m->bone_group, index + 1);
  return brres_record_get (&other, BRRES_TAG_BILLBOARD) != 0;
}

static void check_each_bone (Model *m) {
  for (guint i = 1; i <= m->n_bones; i++) {
    const Bone *bone = &m->bones[i];
    BrresRecord record = brres_subfile_get_entry (m->subfile, m->bone_group, i);
    if (memcmp (bone->relatives, bone->implied, sizeof bone->implied) != 0)
      brres_checker_report (m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, i,
                            _ ("Its child and sibling links are not those that the parents imply"));
    if (brres_record_get (&record, BRRES_TAG_FLAGS) & BRRES_BONE_BELOW_BILLBOARD &&
        !names_a_billboard (m, &record))
      brres_checker_report (m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, i,
                            _ ("It follows a billboard bone that is no billboard"));
    if (brres_record_get (&record, BRRES_TAG_SIZE) < brres_record_size (&record))
      brres_checker_report (m->checker, BRRES_PROBLEM_BAD_VALUE, m->bone_group, i,
                            _ ("Its size, %u, is too small for a bone"),
                            brres_record_get (&record, BRRES_TAG_SIZE));
    if (table_owner (m, bone->matrix) != i - 1)
      brres_checker_report (m->checker, BRRES_PROBLEM_MATRIX_TABLE, m->bone_group, i,
                            _ ("The matrix table does not give its matrix id, %u, to it"),
                            bone->matrix);
    if (bone->matrix < m->n_matrices)
      m->matrices[bone->matrix] |= MATRIX_DEFINED;
  }
}

static void check_bone_order (const Model *m) {
  g_autofree guint *ancestors = g_new (guint, m->n_bones + 1);
  for (guint i = 1, depth = 0; i <= m->n_bones; i++) {
    guint parent = m->bones[i].relatives[BRRES_PARENT];
    while (depth > 0 && ancestors[depth - 1] != parent)
      depth--;
    if (parent && depth == 0) {
      brres_checker_report (m->checker, BRRES_PROBLEM_BONE_ORDER, m->bone_group, i,
                            _ ("From here on the bones are not stored depth first, so an animation "
                               "that is bound to a subtree may miss some"));
      return;
    }
    ancestors[depth++] = i;
  }
}

void brres_check_bones (Model *m) {
  read_bones (m);
  check_each_bone (m);
  check_bone_order (m);
}
