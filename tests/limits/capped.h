/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs `brres` with a cap on its memory, past which it is killed and the test fails. Nothing is
 * timed: the inputs are such that doing all that they ask for would outlast the test's timeout. */

#pragma once

#include "support/desk.h"

/* What it prints on standard output lands in the file "out". */
Outcome run_capped (const char *const *words);
#define CAPPED(...) run_capped (SAMPLE_NAMES (__VA_ARGS__))

/* Standard error, after exit status 2. */
const char *refusal_of (Outcome outcome);
#define assert_not_opened(file, reason)                                                            \
  assert_holds (refusal_of (CAPPED ("check", put_file ("file", file))), reason)

/* The start and the end of what `brres check` prints of a file in which it finds errors. */
const char *errors_in (GBytes *file);

/* Checks, lists, compares and repairs a file that is odd, but within the limits. */
void assert_handled (GBytes *file);
