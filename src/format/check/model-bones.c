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
      if (!at || bone->relatives[k])
        continue;
      BrresProblem *problem =
          brres_checker_report (m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, i,
                                _ ("One of its links leads to 0x%X, where no bone is"), (guint) at);
      brres_problem_set_field (problem, brres_record_field_at (&record, BRRES_TAG_RELATIVES, k),
                               sizeof (guint32));
      if (k == BRRES_PREVIOUS_SIBLING)
        brres_problem_excuse (problem);
      m->has_doubtful_parents = TRUE;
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

static void report_foreign_matrix (const Model *m, guint entry, const BrresRecord *record) {
  guint32 matrix = m->bones[entry].matrix;
  gint64 owner = table_owner (m, matrix);
  gboolean is_shared = owner >= 0 && owner < m->n_bones && m->bones[owner + 1].matrix == matrix;
  BrresProblem *problem = brres_checker_report (
      m->checker, BRRES_PROBLEM_MATRIX_TABLE, m->bone_group, entry,
      is_shared ? _ ("It shares its matrix id, %u, with another bone")
                : _ ("The matrix table does not give its matrix id, %u, to it"),
      matrix);
  brres_problem_set_field (problem, brres_record_field_at (record, BRRES_TAG_MATRIX, 0),
                           sizeof (guint32));
  if (is_shared) {
    brres_problem_set_effect (problem, BRRES_SEVERITY_ERROR,
                              _ ("One bone's pose overwrites another's"));
    problem->cure = _ ("Repair gives each its own id, if they are posed alike");
  }
}

static void check_each_bone (Model *m) {
  for (guint i = 1; i <= m->n_bones; i++) {
    const Bone *bone = &m->bones[i];
    BrresRecord record = brres_subfile_get_entry (m->subfile, m->bone_group, i);
    if (brres_record_get (&record, BRRES_TAG_FLAGS) & BRRES_BONE_BELOW_BILLBOARD &&
        !names_a_billboard (m, &record))
      brres_checker_report (m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, i,
                            _ ("It follows a billboard bone that is no billboard"));
    if (brres_record_get (&record, BRRES_TAG_SIZE) < brres_record_size (&record))
      brres_problem_excuse (brres_checker_report (
          m->checker, BRRES_PROBLEM_BAD_VALUE, m->bone_group, i,
          _ ("Its size, %u, is too small for a bone"), brres_record_get (&record, BRRES_TAG_SIZE)));
    if (table_owner (m, bone->matrix) != i - 1)
      report_foreign_matrix (m, i, &record);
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
                            _ ("From here on the bones are not stored depth first"));
      return;
    }
    ancestors[depth++] = i;
  }
}

/* Whether a child or sibling link names a bone that has another parent. Then the parent link may be
 * the one that is wrong. */
static gboolean links_deny_a_parent (const Model *m) {
  for (guint entry = 1; entry <= m->n_bones; entry++) {
    const guint *relatives = m->bones[entry].relatives;
    for (BrresRelative link = BRRES_FIRST_CHILD; link < BRRES_N_RELATIVES; link++) {
      guint parent = link == BRRES_FIRST_CHILD ? entry : relatives[BRRES_PARENT];
      if (relatives[link] && m->bones[relatives[link]].relatives[BRRES_PARENT] != parent)
        return TRUE;
    }
  }
  return FALSE;
}

static void report_wrong_link (const Model *m, guint entry, BrresRelative link) {
  static const char *const nouns[BRRES_N_RELATIVES] = {
    [BRRES_FIRST_CHILD] = N_ ("first child"),
    [BRRES_NEXT_SIBLING] = N_ ("next sibling"),
    [BRRES_PREVIOUS_SIBLING] = N_ ("previous sibling"),
  };
  BrresRecord record = brres_subfile_get_entry (m->subfile, m->bone_group, entry);
  BrresProblem *problem = brres_checker_report (
      m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, entry,
      _ ("Its link to its %s is not what the parent links imply"), _ (nouns[link]));
  guint implied = m->bones[entry].implied[link];
  /* The game asks only whether a billboard has a child, and where a subtree ends. */
  gboolean hides_children = link == BRRES_FIRST_CHILD && !m->bones[entry].relatives[link] &&
                            brres_record_get (&record, BRRES_TAG_BILLBOARD);
  if (link == BRRES_NEXT_SIBLING)
    brres_problem_set_effect (
        problem, BRRES_SEVERITY_HARMLESS,
        _ ("No effect, unless an animation is bound to this part of the skeleton alone"));
  else if (!hides_children)
    brres_problem_excuse (problem);
  gint64 at = brres_record_field_at (&record, BRRES_TAG_RELATIVES, link);
  if (m->has_doubtful_parents)
    brres_problem_set_field (problem, at, sizeof (guint32));
  else
    brres_problem_set_correction (problem, at, sizeof (guint32),
                                  implied ? brres_group_data_at (m->bone_group, implied) - record.at
                                          : 0);
}

void brres_check_bone_links (Model *m) {
  m->has_doubtful_parents |= links_deny_a_parent (m);
  for (guint entry = 1; entry <= m->n_bones; entry++)
    for (BrresRelative link = BRRES_FIRST_CHILD; link < BRRES_N_RELATIVES; link++)
      if (m->bones[entry].relatives[link] != m->bones[entry].implied[link])
        report_wrong_link (m, entry, link);
}

void brres_check_bones (Model *m) {
  read_bones (m);
  check_each_bone (m);
  check_bone_order (m);
}
