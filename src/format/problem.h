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
  BRRES_PROBLEM_SKELETON_DIFFERS,
  BRRES_N_PROBLEM_CODES,
} BrresProblemCode;

typedef enum {
  BRRES_SEVERITY_LEGAL,    /* a note on what is allowed, though often a mistake */
  BRRES_SEVERITY_HARMLESS, /* a note on a fault that breaks the format's rules, but not the game */
  BRRES_SEVERITY_ERROR,    /* a fault that a player would see, or that can crash the game */
} BrresSeverity;

const char *brres_problem_code_name (BrresProblemCode code);
/* BRRES_N_PROBLEM_CODES if no code has that name. */
BrresProblemCode brres_problem_code_from_name (const char *name);
/* What a problem starts out with. Where it lies can make it milder or worse. */
BrresSeverity brres_problem_code_get_severity (BrresProblemCode code);
/* Whether it lies in the names, IDs, links or size of a group. */
gboolean brres_problem_code_is_about_tree (BrresProblemCode code);
/* Whether it goes away once its archive is written anew. */
gboolean brres_problem_code_is_cured_by_writing (BrresProblemCode code);

typedef struct {
  BrresUid part;
  BrresUid group; /* or 0 */
  guint entry;    /* in that group, or 0 */
} BrresPlace;

/* The bytes at fault, counted from the start of the part. */
typedef struct {
  guint32 at;
  guint32 size; /* 0 if no single field is to blame */
  gboolean is_correctable;
  guint32 right_value; /* beyond doubt, if it is correctable */
} BrresBadField;

/* Only the code that adds a problem may change it. Its sentences have no final full stop. */
typedef struct {
  BrresProblemCode code;
  BrresSeverity severity;
  BrresPlace place;
  char *effect;     /* what goes wrong in the game; NULL for what is usual for the code */
  char *message;    /* what is wrong in the file */
  const char *cure; /* translated and static; NULL for what is usual for the code */
  BrresBadField field;

  guint16 *victims; /* the entries that look-ups miss because of it */
  guint n_victims;
  gboolean hides_names; /* the game searches this group by name, and so misses the victims */

  BrresCause cause;       /* the writer's bug that explains its whole group, if one does */
  guint32 fitting_causes; /* the flags of those that could, on too little evidence */
  GPtrArray *members;     /* the BrresProblem elements that a summary stands for; or NULL */
} BrresProblem;

static inline gboolean brres_problem_is_error (const BrresProblem *problem) {
  return problem->severity == BRRES_SEVERITY_ERROR;
}

/* Whether it breaks the format's rules, with or without harm to the game. */
static inline gboolean brres_problem_is_fault (const BrresProblem *problem) {
  return problem->severity != BRRES_SEVERITY_LEGAL;
}

/* Sets the severity, with the effect that justifies it. */
void brres_problem_set_effect (BrresProblem *problem, BrresSeverity severity, const char *format,
                               ...) G_GNUC_PRINTF (3, 4);
/* Makes it harmless, because the game never reads what is wrong. */
void brres_problem_excuse (BrresProblem *problem);
void brres_problem_set_field (BrresProblem *problem, gint64 at, gint64 size);
void brres_problem_set_correction (BrresProblem *problem, gint64 at, gint64 size, gint64 value);

/* The effect, then what is wrong, then the cure. The caller frees it. */
char *brres_problem_describe (const BrresProblem *problem);

#define BRRES_MAX_PROBLEMS (1 << 17)

/* An array that owns its BrresProblem elements. Past the limit, a last one stands for the rest. */
GPtrArray *brres_problems_new (void);
BrresProblem *brres_problems_add (GPtrArray *problems, BrresProblemCode code, BrresPlace place,
                                  const char *format, ...) G_GNUC_PRINTF (4, 5);
BrresProblem *brres_problems_add_valist (GPtrArray *problems, BrresProblemCode code,
                                         BrresPlace place, const char *format, va_list arguments)
    G_GNUC_PRINTF (4, 0);
/* Adds a changeable copy of a problem, without its members. */
BrresProblem *brres_problems_add_copy (GPtrArray *problems, const BrresProblem *problem);
/* Adds a problem of another array, which both then hold. */
void brres_problems_add_shared (GPtrArray *problems, const BrresProblem *problem);
/* Adds those of another array, which both then hold. */
void brres_problems_share (GPtrArray *problems, const GPtrArray *more);
