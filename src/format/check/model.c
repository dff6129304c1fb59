/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's skeleton, matrices, byte code and objects must agree with one another. */

#include "format/check/model.h"

#include <glib/gi18n.h>

static void check_matrix_table (const Model *m) {
  guint n_unused = 0;
  for (guint matrix = 0; m->n_bones && matrix < m->n_matrices; matrix++) {
    if (has_matrix (m, matrix, MATRIX_DEFINED))
      continue;
    if (table_owner (m, matrix) != -1) {
      brres_checker_report (m->checker, BRRES_PROBLEM_MATRIX_TABLE, NULL, 0,
                            _ ("The matrix table gives id %u to a bone that has another"), matrix);
      return;
    }
    n_unused++;
  }
  if (n_unused > 0 && !m->has_unknown_blends)
    brres_checker_report (m->checker, BRRES_PROBLEM_UNUSED_MATRIX, NULL, 0,
                          ngettext ("%u slot of the matrix table is no bone's or blend's",
                                    "%u slots of the matrix table are no bone's or blend's",
                                    n_unused),
                          n_unused);
}

static void check_view_matrix_count (const Model *m, const BrresRecord *info) {
  guint count = brres_record_get (info, BRRES_TAG_COUNT);
  guint least = (guint) (m->highest_drawn + 1);
  if (count >= least && count <= m->n_matrices)
    return;
  BrresProblem *problem = brres_checker_report (
      m->checker, BRRES_PROBLEM_VIEW_MATRIX_COUNT, NULL, 0,
      _ ("The view matrix count is %u, but drawing needs %u and the matrix table has %u"), count,
      least, m->n_matrices);
  if (count > m->n_matrices)
    brres_problem_set_effect (problem, BRRES_SEVERITY_ERROR,
                              _ ("The game reads past the matrix table, and can crash"));
  brres_problem_set_correction (problem, brres_record_field_at (info, BRRES_TAG_COUNT, 0),
                                sizeof (guint32), CLAMP (count, least, m->n_matrices));
}

static void check_arrays (const Model *m) {
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_UVS; kind++) {
    const BrresGroup *group = brres_part_find_group (m->subfile, kind);
    for (guint entry = 1; group && entry < group->n_nodes; entry++) {
      BrresRecord array = brres_subfile_get_entry (m->subfile, group, entry);
      gint64 size = (gint64) brres_record_get (&array, BRRES_TAG_STRIDE) *
                    brres_record_get (&array, BRRES_TAG_COUNT);
      if (brres_record_follow (&array, BRRES_TAG_DATA, 0) + size >
          array.at + brres_record_get (&array, BRRES_TAG_SIZE))
        brres_checker_report (m->checker, BRRES_PROBLEM_OUT_OF_BOUNDS, group, entry,
                              _ ("Its elements reach past its size"));
    }
  }
}

void brres_check_model (const BrresChecker *checker) {
  BrresRecord header = brres_subfile_get_header (checker->part);
  BrresRecord info = brres_model_get_info (header);
  Model m = { .checker = checker,
              .subfile = checker->part,
              .span = header.span,
              .bone_group = brres_part_find_group (checker->part, BRRES_GROUP_BONES),
              .table = brres_record_follow (&info, BRRES_TAG_MATRICES, 0),
              .highest_drawn = -1 };
  m.n_bones = m.bone_group ? m.bone_group->n_nodes - 1 : 0;
  m.n_matrices = brres_u32 (m.span, m.table);
  if (!m.table || !brres_span_holds (m.span, m.table + 4, 4 * (gint64) m.n_matrices))
    return; /* the walk has reported it */
  m.bones = g_new0 (Bone, m.n_bones + 1);
  m.matrices = g_new0 (guint8, m.n_matrices + 1);
  brres_check_bones (&m);
  brres_check_byte_code (&m);
  brres_check_bone_links (&m);
  check_matrix_table (&m);
  brres_check_objects (&m);
  check_view_matrix_count (&m, &info);
  check_arrays (&m);
  g_free (m.matrices);
  g_free (m.bones);
}
