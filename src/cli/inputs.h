/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that a command's operands name or hold, and the count of those that it passes over. */

#pragma once

#include "cli/cli.h"
#include "model/project/project.h"

typedef struct {
  GArray *files; /* BrresSurveyInput */
  gboolean has_folder;
  gboolean has_unread_operand;
  BrresProjectCounts counts;
} CliInputs;

/* Walks the folders among `paths`, and says what in them cannot be read. */
CliInputs cli_inputs_gather (GStrv paths);
void cli_inputs_clear (CliInputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliInputs, cli_inputs_clear)

/* Counts a finding, and says why if it could not be read. Returns whether it has a document. */
gboolean cli_inputs_take (CliInputs *inputs, const BrresFinding *finding);

/* Such as "99 (98 of other formats, 1 unreadable)", or "0". The caller frees it. */
char *cli_describe_passed_over (const BrresProjectCounts *counts);
