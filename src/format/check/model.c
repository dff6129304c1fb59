/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's skeleton, matrices, byte code and objects must agree with one another. */

#include "format/check/checker.h"
#include "format/geometry/gpu.h"
#include "format/skeleton/skeleton.h"
#include "format/subfile/walk.h"

#include <glib/gi18n.h>

enum {
  N_OBJECT_ARRAYS = 12,
  N_FUR_ARRAYS = 2,
};

enum {
  PARENT,
  FIRST_CHILD,
  NEXT_SIBLING,
  PREVIOUS_SIBLING,
  N_RELATIVES,
};

enum {
  MATRIX_DEFINED = 1 << 0,
  MATRIX_SKINNED = 1 << 1,
  MATRIX_LISTED = 1 << 2,
  MATRIX_LOADED = 1 << 3,
};

typedef struct {
  guint relatives[N_RELATIVES]; /* entries; 0 for none */
  guint implied[N_RELATIVES];
  guint last_child;
  guint32 matrix;
  guint times_computed;
} Bone;

typedef struct {
  const BrresChecker *checker;
  const BrresPart *subfile;
  BrresSpan span;
  const BrresGroup *bone_group;
  guint n_bones;
  Bone *bones; /* by entry; 0 stands for the parent of the roots */
  gint64 table;
  guint n_matrices;
  guint8 *matrices;
  GArray *touched;    /* the matrix ids of the object at hand */
  gint64 worst_drawn; /* the highest matrix id that is drawn */
  gint64 undefined;   /* one that the object at hand uses in vain, or -1 */
} Model;

static guint count_entries (const Model *m, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (m->subfile, kind);
  return group ? group->n_nodes - 1 : 0;
}

static gint64 table_owner (const Model *m, guint32 matrix) {
  return matrix < m->n_matrices ? brres_s32 (m->span, m->table + 4 + 4 * (gint64) matrix) : -2;
}

static gboolean has_matrix (const Model *m, guint32 matrix, guint flag) {
  return matrix < m->n_matrices && m->matrices[matrix] & flag;
}

static void read_bones (Model *m) {
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  for (guint i = 1; i <= m->n_bones; i++)
    g_hash_table_insert (entries, GSIZE_TO_POINTER (brres_group_data_at (m->bone_group, i)),
                         GUINT_TO_POINTER (i));
  for (guint i = 1; i <= m->n_bones; i++) {
    BrresRecord record = brres_subfile_get_entry (m->subfile, m->bone_group, i);
    Bone *bone = &m->bones[i];
    bone->matrix = brres_record_get (&record, BRRES_TAG_MATRIX);
    for (guint k = 0; k < N_RELATIVES; k++) {
      gint64 at = brres_record_follow (&record, BRRES_TAG_RELATIVES, k);
      bone->relatives[k] = GPOINTER_TO_UINT (g_hash_table_lookup (entries, GSIZE_TO_POINTER (at)));
      if (at && !bone->relatives[k])
        brres_checker_report (m->checker, BRRES_PROBLEM_BONE_LINKS, m->bone_group, i,
                              _ ("One of its links leads to 0x%X, where no bone is"), (guint) at);
    }
    Bone *parent = &m->bones[bone->relatives[PARENT]];
    bone->implied[PARENT] = bone->relatives[PARENT];
    bone->implied[PREVIOUS_SIBLING] = parent->last_child;
    if (parent->last_child)
      m->bones[parent->last_child].implied[NEXT_SIBLING] = i;
    else
      parent->implied[FIRST_CHILD] = i;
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

static void check_bones (Model *m) {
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
    guint parent = m->bones[i].relatives[PARENT];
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

static const char *check_bone_command (Model *m, guint index, guint parent_matrix) {
  if (index >= m->n_bones)
    return _ ("computes a bone that does not exist");
  Bone *bone = &m->bones[index + 1];
  const Bone *parent = &m->bones[bone->relatives[PARENT]];
  bone->times_computed++;
  if (parent_matrix != parent->matrix)
    return _ ("computes a bone from a matrix that is not its parent's");
  return parent != m->bones && parent->times_computed == 0 ? _ ("computes a bone before its parent")
                                                           : NULL;
}

static const char *check_blend (Model *m, gint64 at, guint matrix) {
  if (table_owner (m, matrix) != -1 || has_matrix (m, matrix, MATRIX_DEFINED))
    return _ ("blends into a matrix id that is not free");
  m->matrices[matrix] |= MATRIX_DEFINED;
  for (guint i = 0; i < brres_u8 (m->span, at + 3); i++)
    if (!has_matrix (m, brres_u16 (m->span, at + 4 + 6 * i), MATRIX_SKINNED))
      return _ ("blends a matrix that was not prepared");
  return NULL;
}

/* What is wrong with the command at `at`, or NULL. */
static const char *check_command (Model *m, gint64 at, const char *list) {
  BrresOp op = brres_u8 (m->span, at);
  guint first = brres_u16 (m->span, at + 1);
  guint second = brres_u16 (m->span, at + 3);
  gboolean for_tree = op == BRRES_OP_BONE || op == BRRES_OP_COPY;
  gboolean for_mix = op == BRRES_OP_SKIN || op == BRRES_OP_BLEND;
  if (for_tree != (strcmp (list, "NodeTree") == 0) || for_mix != (strcmp (list, "NodeMix") == 0))
    return _ ("does not belong in this list");
  if (op == BRRES_OP_BONE)
    return check_bone_command (m, first, second);
  if (op == BRRES_OP_BLEND)
    return check_blend (m, at, first);
  if (op == BRRES_OP_DRAW)
    return first < count_entries (m, BRRES_GROUP_MATERIALS) &&
                   second < count_entries (m, BRRES_GROUP_OBJECTS) &&
                   brres_u16 (m->span, at + 5) < m->n_bones
               ? NULL
               : _ ("draws with a material, object or bone that does not exist");
  gboolean known = op == BRRES_OP_COPY
                       ? has_matrix (m, second, MATRIX_DEFINED)
                       : second < m->n_bones && m->bones[second + 1].matrix == first;
  if (!known || first >= m->n_matrices)
    return _ ("uses a matrix id that is not its bone's");
  m->matrices[first] |= op == BRRES_OP_COPY ? MATRIX_DEFINED : MATRIX_SKINNED;
  return NULL;
}

static void check_list (Model *m, const BrresGroup *group, guint entry) {
  const char *first_fault = NULL;
  gint64 first_at = 0;
  guint n_faults = 0;
  gint64 at = brres_group_data_at (group, entry);
  for (gint64 size; (size = brres_byte_code_size (m->span, at)) > 1; at += size) {
    const char *fault = check_command (m, at, group->nodes[entry].name);
    if (fault && n_faults++ == 0) {
      first_fault = fault;
      first_at = at;
    }
  }
  if (first_fault)
    brres_checker_report (m->checker, BRRES_PROBLEM_BYTE_CODE, group, entry,
                          ngettext ("The command at 0x%X %s (%u such command)",
                                    "The command at 0x%X %s (%u faulty commands)", n_faults),
                          (guint) first_at, first_fault, n_faults);
}

static void check_byte_code (Model *m) {
  const BrresGroup *lists = brres_part_find_group (m->subfile, BRRES_GROUP_DEFINITIONS);
  for (int pass = 0; lists && pass < 2; pass++) /* the tree first, as the others use its matrices */
    for (guint entry = 1; entry < lists->n_nodes; entry++)
      if ((strcmp (lists->nodes[entry].name, "NodeTree") != 0) == pass)
        check_list (m, lists, entry);
  guint first = 0;
  guint count = 0;
  for (guint i = 1; i <= m->n_bones; i++)
    if (m->bones[i].times_computed != 1 && count++ == 0)
      first = i;
  if (count > 0)
    brres_checker_report (m->checker, BRRES_PROBLEM_BYTE_CODE, m->bone_group, first,
                          ngettext ("NodeTree computes it %u times, not once (%u such bone)",
                                    "NodeTree computes it %u times, not once (%u such bones)",
                                    count),
                          m->bones[first].times_computed, count);
}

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
  if (n_unused > 0)
    brres_checker_report (m->checker, BRRES_PROBLEM_UNUSED_MATRIX, NULL, 0,
                          ngettext ("%u slot of the matrix table is no bone's or blend's",
                                    "%u slots of the matrix table are no bone's or blend's",
                                    n_unused),
                          n_unused);
}

static void draw_with (Model *m, guint32 matrix, guint8 flag) {
  if (!has_matrix (m, matrix, MATRIX_DEFINED)) {
    m->undefined = matrix;
    return;
  }
  m->worst_drawn = MAX (m->worst_drawn, (gint64) matrix);
  if (flag && !has_matrix (m, matrix, MATRIX_LISTED | MATRIX_LOADED))
    g_array_append_val (m->touched, matrix);
  m->matrices[matrix] |= flag;
}

static void on_matrix_loaded (guint matrix, gpointer data) {
  draw_with (data, matrix, MATRIX_LOADED);
}

static void check_display_lists (Model *m, const BrresGroup *group, guint entry,
                                 const BrresRecord *object) {
  BrresGpu gpu = { .data = m };
  for (guint i = 0; i < 2; i++) {
    BrresRecord list = brres_record_other (object, &brres_list_struct,
                                           brres_record_field_at (object, BRRES_TAG_LISTS, i));
    gint64 at = brres_record_follow (&list, BRRES_TAG_DATA, 0);
    guint32 size = brres_record_get (&list, BRRES_TAG_COUNT);
    if (size > brres_record_get (&list, BRRES_TAG_SIZE) || size % BRRES_GPU_ALIGNMENT)
      brres_checker_report (m->checker, BRRES_PROBLEM_DISPLAY_LIST, group, entry,
                            _ ("A list's size, %u, is no multiple of 32 or exceeds its buffer"),
                            size);
    if (!brres_span_holds (m->span, at, size))
      continue;
    gpu.on_matrix = i ? on_matrix_loaded : NULL;
    gint64 bad = brres_gpu_scan (&gpu, (BrresSpan){ m->span.data + at, size });
    if (bad >= 0)
      brres_checker_report (m->checker, BRRES_PROBLEM_DISPLAY_LIST, group, entry,
                            _ ("The command at 0x%X is unknown or cut short"), (guint) (at + bad));
  }
}

static void check_object_matrices (Model *m, const BrresGroup *group, guint entry,
                                   const BrresRecord *object) {
  guint32 single = brres_record_get (object, BRRES_TAG_MATRIX);
  gint64 list = brres_record_follow (object, BRRES_TAG_MATRICES, 0);
  gint64 n_listed = brres_u32 (m->span, list);
  m->undefined = -1;
  if ((gint32) single >= 0)
    draw_with (m, single, 0);
  for (gint64 i = 0; i < n_listed && brres_span_holds (m->span, list + 4, 2 * n_listed); i++)
    draw_with (m, brres_u16 (m->span, list + 4 + 2 * i), MATRIX_LISTED);
  check_display_lists (m, group, entry, object);

  gboolean agree = TRUE;
  for (guint i = 0; i < m->touched->len; i++) {
    guint32 matrix = g_array_index (m->touched, guint32, i);
    gboolean lists_its_own = m->touched->len == 1 && matrix == single; /* as some tools do */
    agree &= has_matrix (m, matrix, MATRIX_LISTED) &&
             (has_matrix (m, matrix, MATRIX_LOADED) || lists_its_own);
    m->matrices[matrix] &= (guint8) ~(MATRIX_LISTED | MATRIX_LOADED);
  }
  g_array_set_size (m->touched, 0);
  if (m->undefined >= 0)
    brres_checker_report (m->checker, BRRES_PROBLEM_MATRIX_TABLE, group, entry,
                          _ ("It uses matrix id %u, which is no bone's or blend's"),
                          (guint) m->undefined);
  else if (!agree)
    brres_checker_report (m->checker, BRRES_PROBLEM_DISPLAY_LIST, group, entry,
                          _ ("Its matrix list differs from the matrices that it loads"));
}

static BrresGroupKind kind_of_array (guint slot) {
  static const BrresGroupKind first[] = { BRRES_GROUP_VERTICES, BRRES_GROUP_NORMALS,
                                          BRRES_GROUP_COLORS, BRRES_GROUP_COLORS };
  if (slot >= N_OBJECT_ARRAYS)
    return BRRES_GROUP_FUR_VECTORS + slot - N_OBJECT_ARRAYS;
  return slot < G_N_ELEMENTS (first) ? first[slot] : BRRES_GROUP_UVS;
}

/* Returns whether it names fur in a model without any, as many tools' objects do. */
static gboolean check_object_arrays (const Model *m, const BrresGroup *group, guint entry,
                                     const BrresRecord *object) {
  gboolean names_absent_fur = FALSE;
  for (guint slot = 0; slot < N_OBJECT_ARRAYS + N_FUR_ARRAYS; slot++) {
    guint index = brres_record_get_nth (object, BRRES_TAG_ARRAYS, slot);
    guint n_arrays = count_entries (m, kind_of_array (slot));
    if (index == G_MAXUINT16 || index < n_arrays ||
        brres_record_field_at (object, BRRES_TAG_ARRAYS, slot) < 0)
      continue;
    if (slot >= N_OBJECT_ARRAYS && n_arrays == 0)
      names_absent_fur = TRUE;
    else
      brres_checker_report (m->checker, BRRES_PROBLEM_BAD_VALUE, group, entry,
                            _ ("It uses %s %u, which does not exist"),
                            brres_group_kind_noun (kind_of_array (slot)), index);
  }
  return names_absent_fur;
}

static void check_objects (Model *m) {
  const BrresGroup *group = brres_part_find_group (m->subfile, BRRES_GROUP_OBJECTS);
  guint n_with_fur = 0;
  for (guint entry = 1; group && entry < group->n_nodes; entry++) {
    BrresRecord object = brres_subfile_get_entry (m->subfile, group, entry);
    if (!brres_span_holds (m->span, object.at, brres_record_size (&object)))
      continue;
    n_with_fur += check_object_arrays (m, group, entry, &object);
    check_object_matrices (m, group, entry, &object);
  }
  if (n_with_fur > 0)
    brres_checker_report (m->checker, BRRES_PROBLEM_FUR_INDEX, group, 0,
                          ngettext ("%u object names a fur array, but the model has no fur",
                                    "%u objects name fur arrays, but the model has no fur",
                                    n_with_fur),
                          n_with_fur);
}

static void check_view_matrix_count (const Model *m, const BrresRecord *info) {
  guint count = brres_record_get (info, BRRES_TAG_COUNT);
  guint least = (guint) (m->worst_drawn + 1);
  if (count >= least && count <= m->n_matrices)
    return;
  BrresProblem *problem = brres_checker_report (
      m->checker, BRRES_PROBLEM_VIEW_MATRIX_COUNT, NULL, 0,
      _ ("The view matrix count is %u, but drawing needs %u and the matrix table has %u"), count,
      least, m->n_matrices);
  problem->correction =
      (BrresCorrection){ (guint32) brres_record_field_at (info, BRRES_TAG_COUNT, 0),
                         sizeof (guint32), CLAMP (count, least, m->n_matrices) };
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
  BrresRecord header = brres_subfile_get_header (checker->subfile);
  BrresRecord info =
      brres_record_other (&header, &brres_model_info_struct, brres_record_size (&header));
  Model m = { .checker = checker,
              .subfile = checker->subfile,
              .span = header.span,
              .bone_group = brres_part_find_group (checker->subfile, BRRES_GROUP_BONES),
              .table = brres_record_follow (&info, BRRES_TAG_MATRICES, 0),
              .worst_drawn = -1 };
  m.n_bones = m.bone_group ? m.bone_group->n_nodes - 1 : 0;
  m.n_matrices = brres_u32 (m.span, m.table);
  if (!m.table || !brres_span_holds (m.span, m.table + 4, 4 * (gint64) m.n_matrices))
    return; /* the walk has reported it */
  m.bones = g_new0 (Bone, m.n_bones + 1);
  m.matrices = g_new0 (guint8, m.n_matrices + 1);
  m.touched = g_array_new (FALSE, FALSE, sizeof (guint32));
  read_bones (&m);
  check_bones (&m);
  check_bone_order (&m);
  check_byte_code (&m);
  check_matrix_table (&m);
  check_objects (&m);
  check_view_matrix_count (&m, &info);
  check_arrays (&m);
  g_array_unref (m.touched);
  g_free (m.matrices);
  g_free (m.bones);
}
