/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the checks of one part share. Private to this folder. */

#pragma once

#include "format/check/check.h"

/* All are borrowed for the time of the check. */
typedef struct {
  const BrresPart *part;
  const BrresPart *archive; /* the BRRES or standalone file that it lies in or is; or NULL */
  const char *name;         /* of its entry; NULL if it stands alone */
  GPtrArray *problems;
} BrresChecker;

/* `group` is NULL for the part as a whole. The problem is lent, so that the caller can add to it.
 */
BrresProblem *brres_checker_report (const BrresChecker *checker, BrresProblemCode code,
                                    const BrresGroup *group, guint entry, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

void brres_check_group (const BrresChecker *checker, const BrresGroup *group);
void brres_check_subfile (const BrresChecker *checker);
void brres_check_model (const BrresChecker *checker);
void brres_check_materials (const BrresChecker *checker);
void brres_check_scene (const BrresChecker *checker, const BrresRecord *header);

/* What the engine infers of a group that has flaws, with what the file around it can add. */
BrresInference brres_checker_find_cause (const BrresChecker *checker, const BrresGroup *group);
/* Gives a problem the inference's cause, with the evidence as its message and the advice as its
 * cure.
 */
void brres_problem_put_down_to (BrresProblem *problem, const BrresGroup *group,
                                BrresInference inference);
