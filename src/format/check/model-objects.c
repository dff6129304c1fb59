/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arrays, display lists and matrices that a model's objects draw with. */

#include "format/brres/mdl0/object.h"
#include "format/check/model.h"

#include <glib/gi18n.h>

enum {
  FIRST_ARRAY_ATTRIBUTE = 9, /* the bit of positions among an object's attributes */
};

/* The matrices that one object draws with. */
typedef struct {
  Model *model;
  GArray *touched;  /* the matrix ids that it lists or loads */
  gint64 undefined; /* one that it uses although nothing computes it; or -1 */
} Drawing;

static void draw_with (Drawing *drawing, guint32 matrix, guint8 flag) {
  Model *m = drawing->model;
  gboolean may_be_blend = m->has_unknown_blends && table_owner (m, matrix) == -1;
  if (!has_matrix (m, matrix, MATRIX_DEFINED) && !may_be_blend) {
    drawing->undefined = matrix;
    return;
  }
  m->highest_drawn = MAX (m->highest_drawn, (gint64) matrix);
  if (flag && !has_matrix (m, matrix, MATRIX_LISTED | MATRIX_LOADED))
    g_array_append_val (drawing->touched, matrix);
  m->matrices[matrix] |= flag;
}

static void on_listed (guint matrix, gpointer drawing) {
  draw_with (drawing, matrix, MATRIX_LISTED);
}

static void on_loaded (guint matrix, gpointer drawing) {
  draw_with (drawing, matrix, MATRIX_LOADED);
}

static void check_display_lists (Drawing *drawing, const BrresGroup *group, guint entry,
                                 const BrresRecord *object) {
  const BrresChecker *checker = drawing->model->checker;
  BrresObjectScan scan = { on_listed, on_loaded, .data = drawing };
  brres_object_scan (object, &scan);
  for (BrresObjectList which = 0; which < BRRES_N_OBJECT_LISTS; which++) {
    BrresRecord list = brres_object_get_list (object, which);
    guint32 size = brres_record_get (&list, BRRES_TAG_COUNT);
    if (size > brres_record_get (&list, BRRES_TAG_SIZE) || size % BRRES_GPU_ALIGNMENT)
      brres_checker_report (checker, BRRES_PROBLEM_DISPLAY_LIST, group, entry,
                            _ ("A list's size, %u, is no multiple of 32 or exceeds its buffer"),
                            size);
    if (scan.stuck_at[which])
      brres_checker_report (checker, BRRES_PROBLEM_DISPLAY_LIST, group, entry,
                            _ ("The command at 0x%X is unknown or cut short"),
                            (guint) scan.stuck_at[which]);
  }
}

static void check_object_matrices (Drawing *drawing, const BrresGroup *group, guint entry,
                                   const BrresRecord *object) {
  Model *m = drawing->model;
  guint32 single = brres_record_get (object, BRRES_TAG_MATRIX);
  if ((gint32) single >= 0)
    draw_with (drawing, single, 0);
  check_display_lists (drawing, group, entry, object);

  gboolean agree = TRUE;
  for (guint i = 0; i < drawing->touched->len; i++) {
    guint32 matrix = g_array_index (drawing->touched, guint32, i);
    gboolean lists_its_own = drawing->touched->len == 1 && matrix == single; /* as some tools do */
    agree &= has_matrix (m, matrix, MATRIX_LISTED) &&
             (has_matrix (m, matrix, MATRIX_LOADED) || lists_its_own);
    m->matrices[matrix] &= (guint8) ~(MATRIX_LISTED | MATRIX_LOADED);
  }
  g_array_set_size (drawing->touched, 0);
  if (drawing->undefined >= 0)
    brres_checker_report (m->checker, BRRES_PROBLEM_MATRIX_TABLE, group, entry,
                          _ ("It uses matrix id %u, which is no bone's or blend's"),
                          (guint) drawing->undefined);
  else if (!agree)
    brres_problem_excuse (
        brres_checker_report (m->checker, BRRES_PROBLEM_DISPLAY_LIST, group, entry,
                              _ ("Its matrix list differs from the matrices that it loads")));
}

/* With no group of that kind the game gets no array, which matters only if the vertices use one. */
static void report_absent_array (const Model *m, const BrresGroup *group, guint entry,
                                 const BrresRecord *object, guint slot) {
  BrresGroupKind kind = brres_array_slot_get_kind (slot);
  BrresProblem *problem = brres_checker_report (
      m->checker, BRRES_PROBLEM_BAD_VALUE, group, entry, _ ("It uses %s %u, which does not exist"),
      brres_group_kind_noun (kind), brres_record_get_nth (object, BRRES_TAG_ARRAYS, slot));
  brres_problem_set_field (problem, brres_record_field_at (object, BRRES_TAG_ARRAYS, slot),
                           sizeof (guint16));
  gint64 attributes_at =
      brres_record_field_at (object, BRRES_TAG_FLAGS, 0) - (gint64) sizeof (guint32);
  gboolean is_used = brres_u32 (object->span, attributes_at) >> (FIRST_ARRAY_ATTRIBUTE + slot) & 1;
  if (!is_used && kind != BRRES_GROUP_VERTICES && !brres_part_find_group (m->subfile, kind))
    brres_problem_set_effect (problem, BRRES_SEVERITY_HARMLESS,
                              _ ("No effect: its vertices do not use the array"));
}

/* Returns whether it names fur in a model without any, as many tools' objects do. */
static gboolean check_object_arrays (const Model *m, const BrresGroup *group, guint entry,
                                     const BrresRecord *object) {
  gboolean names_absent_fur = FALSE;
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++) {
    guint index = brres_record_get_nth (object, BRRES_TAG_ARRAYS, slot);
    guint n_arrays = count_entries (m, brres_array_slot_get_kind (slot));
    if (index == BRRES_NO_ARRAY || index < n_arrays ||
        brres_record_field_at (object, BRRES_TAG_ARRAYS, slot) < 0)
      continue;
    if (slot >= BRRES_N_ATTRIBUTES && n_arrays == 0)
      names_absent_fur = TRUE;
    else
      report_absent_array (m, group, entry, object, slot);
  }
  return names_absent_fur;
}

void brres_check_objects (Model *m) {
  const BrresGroup *group = brres_part_find_group (m->subfile, BRRES_GROUP_OBJECTS);
  g_autoptr (GArray) touched = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint n_with_fur = 0;
  for (guint entry = 1; group && entry < group->n_nodes; entry++) {
    BrresRecord object = brres_subfile_get_entry (m->subfile, group, entry);
    if (!brres_span_holds (m->span, object.at, brres_record_size (&object)))
      continue;
    n_with_fur += check_object_arrays (m, group, entry, &object);
    check_object_matrices (&(Drawing){ m, touched, -1 }, group, entry, &object);
  }
  if (n_with_fur > 0)
    brres_checker_report (m->checker, BRRES_PROBLEM_FUR_INDEX, group, 0,
                          ngettext ("%u object names a fur array, but the model has no fur",
                                    "%u objects name fur arrays, but the model has no fur",
                                    n_with_fur),
                          n_with_fur);
}
