/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of an edit on the command line share: its files, and printing its plan. */

#pragma once

#include "cli/cli.h"
#include "model/edit/workspace.h"

/* The files that an edit names, and where its result goes. It owns none of the strings. */
typedef struct {
  const char *path;
  GStrv also;
  char *output; /* NULL for an edit in place */
  gboolean with_companions, alone;
} CliFiles;

/* Opens the named files, the edited one first, and reads their companions. FALSE after saying why
 * not. */
gboolean cli_files_open (const CliFiles *files, BrresWorkspace *workspace);

/* The BrresSaveJob array for a finished plan, which the caller owns; the edited file comes first if
 * it has changed or `always` is set. It adds a line to the plan for companions that are left
 * behind, or gives NULL, after saying why, if the user has to decide about them. */
GArray *cli_files_list_jobs (const CliFiles *files, BrresWorkspace *workspace, BrresPlan *plan,
                             gboolean always);

/* `repair` where the first operand is a folder. */
CliStatus cli_repair_folder (const Cli *cli, gboolean dry_run);

void cli_print_plan (const Cli *cli, const BrresPlan *plan, const GArray *jobs, gboolean dry_run);
