/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something wrong with a file. docs/problems.md explains each code. A problem belongs to the arrays
 * that hold it, and the functions that add one only lend it. */

#pragma once

#include "format/group.h"

typedef enum {
  /* Trees */
  BRRES_PROBLEM_DUPLICATE_NAME,
  BRRES_PROBLEM_EMPTY_NAME,
  BRRES_PROBLEM_UNREADABLE_NAME,
  BRRES_PROBLEM_WRONG_ID,
  BRRES_PROBLEM_WRONG_LINK,
  BRRES_PROBLEM_LINK_OUT_OF_RANGE,
  BRRES_PROBLEM_BAD_ROOT,
  BRRES_PROBLEM_GROUP_SIZE,
  BRRES_PROBLEM_NOT_CANONICAL,
  /* Containers and archives */
  BRRES_PROBLEM_DAMAGED_STREAM,
  BRRES_PROBLEM_DAMAGED_CONTAINER,
  BRRES_PROBLEM_PAST_LIMIT,
  BRRES_PROBLEM_BAD_HEADER,
  BRRES_PROBLEM_FILE_SIZE,
  BRRES_PROBLEM_SECTION_COUNT,
  BRRES_PROBLEM_UNTERMINATED_STRING,
  BRRES_PROBLEM_ARCHIVE_OFFSET,
  BRRES_PROBLEM_WRONG_KIND,
  BRRES_PROBLEM_OVERLAP,
  BRRES_PROBLEM_UNKNOWN_VERSION,
  BRRES_PROBLEM_UNUSED_STRING,
  BRRES_PROBLEM_STRAY_BYTES,
  /* Subfiles */
  BRRES_PROBLEM_SUBFILE_SIZE,
  BRRES_PROBLEM_OUT_OF_BOUNDS,
  BRRES_PROBLEM_MISALIGNED,
  BRRES_PROBLEM_BAD_NAME_POINTER,
  BRRES_PROBLEM_STORED_NAME,
  BRRES_PROBLEM_STORED_INDEX,
  BRRES_PROBLEM_BACK_OFFSET,
  BRRES_PROBLEM_BAD_VALUE,
  BRRES_PROBLEM_RUN_TIME_POINTER,
  BRRES_PROBLEM_TRACK_COUNT,
  BRRES_PROBLEM_SCENE_ARRAY,
  /* Models */
  BRRES_PROBLEM_BONE_LINKS,
  BRRES_PROBLEM_MATRIX_TABLE,
  BRRES_PROBLEM_VIEW_MATRIX_COUNT,
  BRRES_PROBLEM_BYTE_CODE,
  BRRES_PROBLEM_DISPLAY_LIST,
  BRRES_PROBLEM_SHADER_ENTRY,
  BRRES_PROBLEM_LINK_LIST,
  BRRES_PROBLEM_BONE_ORDER,
  BRRES_PROBLEM_UNUSED_MATRIX,
  BRRES_PROBLEM_FUR_INDEX,
  BRRES_PROBLEM_BONE_FLAGS,
  BRRES_PROBLEM_WORLD_MATRIX,
  BRRES_PROBLEM_INVERSE_MATRIX,
  /* References, which depend on the other open files */
  BRRES_PROBLEM_UNRESOLVED_NAME,
  BRRES_PROBLEM_NO_MODEL,
  BRRES_PROBLEM_MISSING_PALETTE,
  BRRES_PROBLEM_NEEDLESS_PALETTE,
  BRRES_PROBLEM_CANNOT_REPEAT,
  BRRES_PROBLEM_PAIR_DIFFERS,
  BRRES_N_PROBLEM_CODES,
} BrresProblemCode;

const char *brres_problem_code_name (BrresProblemCode code);
/* Errors break the format's rules; the rest are notes. */
gboolean brres_problem_code_is_error (BrresProblemCode code);
/* Whether it lies in the names, IDs, links or size of a group. */
gboolean brres_problem_code_is_about_tree (BrresProblemCode code);
/* Whether it goes away once its archive is written anew. */
gboolean brres_problem_code_is_cured_by_writing (BrresProblemCode code);

typedef struct {
  BrresUid part;
  BrresUid group; /* or 0 */
  guint entry;    /* in that group, or 0 */
} BrresPlace;

/* What a field of the subfile should hold, where that is beyond doubt. */
typedef struct {
  guint32 at;
  guint32 size; /* 0 if there is no correction */
  guint32 value;
} BrresCorrection;

typedef struct {
  BrresProblemCode code;
  BrresPlace place;
  char *message;
  guint16 *victims; /* the entries that the game cannot find because of it */
  guint n_victims;
  BrresCorrection correction;
} BrresProblem;

#define BRRES_MAX_PROBLEMS (1 << 17)

/* An array that owns its BrresProblem elements. Past the limit, a last one stands for the rest. */
GPtrArray *brres_problems_new (void);
BrresProblem *brres_problems_add (GPtrArray *problems, BrresProblemCode code, BrresPlace place,
                                  const char *format, ...) G_GNUC_PRINTF (4, 5);
BrresProblem *brres_problems_add_valist (GPtrArray *problems, BrresProblemCode code,
                                         BrresPlace place, const char *format, va_list arguments)
    G_GNUC_PRINTF (4, 0);
/* Adds those of another array, which both then hold. */
void brres_problems_share (GPtrArray *problems, const GPtrArray *more);
