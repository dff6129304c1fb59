/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/problem.h"

#include <glib/gi18n.h>

enum {
  ERROR = 0,
  NOTE = 1 << 0,
  CURED_BY_WRITING = 1 << 1,
};

static const struct {
  const char *name;
  guint flags;
} codes[BRRES_N_PROBLEM_CODES] = {
  [BRRES_PROBLEM_DUPLICATE_NAME] = { "duplicate-name", ERROR },
  [BRRES_PROBLEM_EMPTY_NAME] = { "empty-name", ERROR },
  [BRRES_PROBLEM_UNREADABLE_NAME] = { "unreadable-name", ERROR },
  [BRRES_PROBLEM_WRONG_ID] = { "wrong-id", ERROR },
  [BRRES_PROBLEM_WRONG_LINK] = { "wrong-link", ERROR },
  [BRRES_PROBLEM_LINK_OUT_OF_RANGE] = { "link-out-of-range", ERROR },
  [BRRES_PROBLEM_BAD_ROOT] = { "bad-root", ERROR },
  [BRRES_PROBLEM_GROUP_SIZE] = { "group-size", ERROR },
  [BRRES_PROBLEM_NOT_CANONICAL] = { "not-canonical", NOTE },
  [BRRES_PROBLEM_DAMAGED_STREAM] = { "damaged-stream", ERROR },
  [BRRES_PROBLEM_DAMAGED_CONTAINER] = { "damaged-container", ERROR },
  [BRRES_PROBLEM_PAST_LIMIT] = { "past-limit", ERROR },
  [BRRES_PROBLEM_BAD_HEADER] = { "bad-header", ERROR },
  [BRRES_PROBLEM_FILE_SIZE] = { "file-size", CURED_BY_WRITING },
  [BRRES_PROBLEM_SECTION_COUNT] = { "section-count", CURED_BY_WRITING },
  [BRRES_PROBLEM_UNTERMINATED_STRING] = { "unterminated-string", CURED_BY_WRITING },
  [BRRES_PROBLEM_ARCHIVE_OFFSET] = { "archive-offset", CURED_BY_WRITING },
  [BRRES_PROBLEM_WRONG_KIND] = { "wrong-kind", ERROR },
  [BRRES_PROBLEM_OVERLAP] = { "overlap", ERROR },
  [BRRES_PROBLEM_UNKNOWN_VERSION] = { "unknown-version", NOTE },
  [BRRES_PROBLEM_UNUSED_STRING] = { "unused-string", NOTE },
  [BRRES_PROBLEM_STRAY_BYTES] = { "stray-bytes", NOTE },
  [BRRES_PROBLEM_SUBFILE_SIZE] = { "subfile-size", ERROR },
  [BRRES_PROBLEM_OUT_OF_BOUNDS] = { "out-of-bounds", ERROR },
  [BRRES_PROBLEM_MISALIGNED] = { "misaligned", ERROR },
  [BRRES_PROBLEM_BAD_NAME_POINTER] = { "bad-name-pointer", ERROR },
  [BRRES_PROBLEM_STORED_NAME] = { "stored-name", ERROR },
  [BRRES_PROBLEM_STORED_INDEX] = { "stored-index", ERROR },
  [BRRES_PROBLEM_BACK_OFFSET] = { "back-offset", ERROR },
  [BRRES_PROBLEM_BAD_VALUE] = { "bad-value", ERROR },
  [BRRES_PROBLEM_RUN_TIME_POINTER] = { "run-time-pointer", ERROR },
  [BRRES_PROBLEM_TRACK_COUNT] = { "track-count", ERROR },
  [BRRES_PROBLEM_SCENE_ARRAY] = { "scene-array", ERROR },
  [BRRES_PROBLEM_BONE_LINKS] = { "bone-links", ERROR },
  [BRRES_PROBLEM_MATRIX_TABLE] = { "matrix-table", ERROR },
  [BRRES_PROBLEM_VIEW_MATRIX_COUNT] = { "view-matrix-count", ERROR },
  [BRRES_PROBLEM_BYTE_CODE] = { "byte-code", ERROR },
  [BRRES_PROBLEM_DISPLAY_LIST] = { "display-list", ERROR },
  [BRRES_PROBLEM_SHADER_ENTRY] = { "shader-entry", ERROR },
  [BRRES_PROBLEM_LINK_LIST] = { "link-list", ERROR },
  [BRRES_PROBLEM_BONE_ORDER] = { "bone-order", NOTE },
  [BRRES_PROBLEM_UNUSED_MATRIX] = { "unused-matrix", NOTE },
  [BRRES_PROBLEM_FUR_INDEX] = { "fur-index", NOTE },
  [BRRES_PROBLEM_BONE_FLAGS] = { "bone-flags", NOTE },
  [BRRES_PROBLEM_WORLD_MATRIX] = { "world-matrix", NOTE },
  [BRRES_PROBLEM_INVERSE_MATRIX] = { "inverse-matrix", NOTE },
  [BRRES_PROBLEM_UNRESOLVED_NAME] = { "unresolved-name", NOTE },
  [BRRES_PROBLEM_NO_MODEL] = { "no-model", NOTE },
  [BRRES_PROBLEM_MISSING_PALETTE] = { "missing-palette", NOTE },
  [BRRES_PROBLEM_NEEDLESS_PALETTE] = { "needless-palette", NOTE },
  [BRRES_PROBLEM_CANNOT_REPEAT] = { "cannot-repeat", NOTE },
  [BRRES_PROBLEM_PAIR_DIFFERS] = { "pair-differs", NOTE },
};

const char *brres_problem_code_name (BrresProblemCode code) {
  return codes[code].name;
}

gboolean brres_problem_code_is_error (BrresProblemCode code) {
  return !(codes[code].flags & NOTE);
}

gboolean brres_problem_code_is_about_tree (BrresProblemCode code) {
  return code <= BRRES_PROBLEM_NOT_CANONICAL;
}

gboolean brres_problem_code_is_cured_by_writing (BrresProblemCode code) {
  return (codes[code].flags & CURED_BY_WRITING) != 0;
}

static void clear_problem (gpointer data) {
  BrresProblem *problem = data;
  g_free (problem->message);
  g_free (problem->victims);
}

static void problem_unref (gpointer problem) {
  g_atomic_rc_box_release_full (problem, clear_problem);
}

GPtrArray *brres_problems_new (void) {
  return g_ptr_array_new_with_free_func (problem_unref);
}

BrresProblem *brres_problems_add_valist (GPtrArray *problems, BrresProblemCode code,
                                         BrresPlace place, const char *format, va_list arguments) {
  BrresProblem *problem = g_atomic_rc_box_new0 (BrresProblem);
  problem->place = place;
  if (problems->len < BRRES_MAX_PROBLEMS) {
    problem->code = code;
    problem->message = g_strdup_vprintf (format, arguments);
  } else {
    problem->code = BRRES_PROBLEM_PAST_LIMIT;
    problem->message = g_strdup (_ ("There are more problems, past the limit of 131,072"));
    g_ptr_array_set_size (problems, BRRES_MAX_PROBLEMS);
  }
  g_ptr_array_add (problems, problem);
  return problem;
}

BrresProblem *brres_problems_add (GPtrArray *problems, BrresProblemCode code, BrresPlace place,
                                  const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresProblem *problem = brres_problems_add_valist (problems, code, place, format, arguments);
  va_end (arguments);
  return problem;
}

void brres_problems_share (GPtrArray *problems, const GPtrArray *more) {
  for (guint i = 0; i < more->len; i++) {
    const BrresProblem *problem = more->pdata[i];
    if (problems->len < BRRES_MAX_PROBLEMS)
      g_ptr_array_add (problems, g_atomic_rc_box_acquire (more->pdata[i]));
    else
      brres_problems_add (problems, problem->code, problem->place, "%s", problem->message);
  }
}
