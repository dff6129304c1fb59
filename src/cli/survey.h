/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens and checks many files on all processors, and hands them over in order. */

#pragma once

#include "cli/cli.h"

typedef struct {
  char *path;
  gboolean was_named; /* and not just found in a folder */
} CliInput;

/* An array that owns its CliInput elements. */
GArray *cli_inputs_new (void);

/* Lent for the time of the report. With neither a document nor an error, it is a file of another
 * format that was not named. */
typedef struct {
  const CliInput *input;
  guint number;
  BrresDocument *document;
  GError *error;
  GPtrArray *notes; /* BrresProblem, if they were asked for */
} CliFinding;

typedef void (*CliFindingFunc) (const CliFinding *finding, gpointer data);

void cli_survey (const GArray *inputs, gboolean with_notes, CliFindingFunc report, gpointer data);
