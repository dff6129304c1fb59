/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model's byte code must compute each bone once, and use only what exists. */

#include "format/brres/subfile/byte-code.h"
#include "format/check/model.h"

#include <glib/gi18n.h>

static const char *check_bone_command (Model *m, guint index, guint parent_matrix) {
  if (index >= m->n_bones)
    return _ ("computes a bone that does not exist");
  Bone *bone = &m->bones[index + 1];
  const Bone *parent = &m->bones[bone->relatives[BRRES_PARENT]];
  bone->times_computed++;
  if (parent_matrix != parent->matrix) {
    m->has_doubtful_parents = TRUE;
    return _ ("computes a bone from a matrix that is not its parent's");
  }
  gboolean is_early = bone->relatives[BRRES_PARENT] && parent->times_computed == 0;
  return is_early ? _ ("computes a bone before its parent") : NULL;
}

static const char *check_draw (const Model *m, gint64 at) {
  gboolean all_exist =
      brres_u16 (m->span, at + BRRES_OP_FIRST) < count_entries (m, BRRES_GROUP_MATERIALS) &&
      brres_u16 (m->span, at + BRRES_OP_SECOND) < count_entries (m, BRRES_GROUP_OBJECTS) &&
      brres_u16 (m->span, at + BRRES_OP_THIRD) < m->n_bones;
  return all_exist ? NULL : _ ("draws with a material, object or bone that does not exist");
}

static const char *check_blend (Model *m, gint64 at, guint matrix) {
  if (table_owner (m, matrix) != -1 || has_matrix (m, matrix, MATRIX_DEFINED))
    return _ ("blends into a matrix id that is not free");
  m->matrices[matrix] |= MATRIX_DEFINED;
  for (guint i = 0; i < brres_u8 (m->span, at + BRRES_BLEND_COUNT); i++)
    if (!has_matrix (m, brres_u16 (m->span, at + BRRES_BLEND_SOURCES + BRRES_BLEND_SOURCE_SIZE * i),
                     MATRIX_SKINNED))
      return _ ("blends a matrix that was not prepared");
  return NULL;
}

/* What is wrong with the command at `at`, or NULL. */
static const char *check_command (Model *m, gint64 at, const char *list) {
  BrresOp op = brres_u8 (m->span, at);
  guint first = brres_u16 (m->span, at + BRRES_OP_FIRST);
  guint second = brres_u16 (m->span, at + BRRES_OP_SECOND);
  gboolean for_tree = op == BRRES_OP_BONE || op == BRRES_OP_COPY;
  gboolean for_mix = op == BRRES_OP_SKIN || op == BRRES_OP_BLEND;
  if (for_tree != (strcmp (list, "NodeTree") == 0) || for_mix != (strcmp (list, "NodeMix") == 0))
    return _ ("does not belong in this list");
  if (op == BRRES_OP_BONE)
    return check_bone_command (m, first, second);
  if (op == BRRES_OP_BLEND)
    return check_blend (m, at, first);
  if (op == BRRES_OP_DRAW)
    return check_draw (m, at);
  gboolean is_its_bones = second < m->n_bones && m->bones[second + 1].matrix == first;
  gboolean has_source = op == BRRES_OP_COPY ? has_matrix (m, second, MATRIX_DEFINED) : is_its_bones;
  if (!has_source || first >= m->n_matrices)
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
  if (!first_fault)
    return;
  BrresProblem *problem =
      brres_checker_report (m->checker, BRRES_PROBLEM_BYTE_CODE, group, entry,
                            ngettext ("The command at 0x%X %s (%u such command)",
                                      "The command at 0x%X %s (%u faulty commands)", n_faults),
                            (guint) first_at, first_fault, n_faults);
  brres_problem_set_field (problem, first_at, brres_byte_code_size (m->span, first_at));
  if (strcmp (group->nodes[entry].name, "NodeMix") == 0)
    brres_problem_set_effect (problem, BRRES_SEVERITY_ERROR,
                              _ ("Some blended vertices are pulled out of place"));
}

static void check_lists (Model *m, const BrresGroup *lists, gboolean wants_tree) {
  for (guint entry = 1; entry < lists->n_nodes; entry++)
    if (g_str_equal (lists->nodes[entry].name, "NodeTree") == wants_tree)
      check_list (m, lists, entry);
}

static gboolean has_nameless_list (const BrresGroup *lists) {
  for (guint entry = 1; entry < lists->n_nodes; entry++)
    if (lists->nodes[entry].length == 0)
      return TRUE;
  return FALSE;
}

void brres_check_byte_code (Model *m) {
  const BrresGroup *lists = brres_part_find_group (m->subfile, BRRES_GROUP_DEFINITIONS);
  if (lists && has_nameless_list (lists)) {
    m->has_doubtful_parents = m->has_unknown_blends = TRUE;
    return; /* only its name tells what a list is for, and the tree's check has reported that */
  }
  if (lists) {
    check_lists (m, lists, TRUE); /* first, as the others use its matrices */
    check_lists (m, lists, FALSE);
  }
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
