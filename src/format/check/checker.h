/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the checks of one subfile share. Private to this folder. */

#pragma once

#include "format/check/check.h"

typedef struct {
  const BrresPart *subfile;
  const char *name; /* of its entry; NULL if it stands alone */
  GPtrArray *problems;
} BrresChecker;

/* `group` is NULL for the subfile as a whole. */
BrresProblem *brres_checker_report (const BrresChecker *checker, BrresProblemCode code,
                                    const BrresGroup *group, guint entry, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

void brres_check_subfile (const BrresChecker *checker);
void brres_check_model (const BrresChecker *checker);
void brres_check_materials (const BrresChecker *checker);
