/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/inputs.h"

#include "base/system/folder.h"
#include "base/system/memory.h"

static void add_folder (CliInputs *inputs, const char *folder) {
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresWalk) walk = brres_walk_new (folder, NULL, &error);
  inputs->has_folder = TRUE;
  brres_memory_keep_freed ();
  if (!walk) {
    inputs->has_unread_operand = cli_fail (error);
    return;
  }
  for (guint i = 0; i < walk->failures->len; i++)
    cli_fail (walk->failures->pdata[i]);
  inputs->counts.n_unreadable += walk->failures->len;
  inputs->counts.n_loops += walk->n_loops;
  inputs->counts.n_foreign += walk->n_special;
  for (guint i = 0; i < walk->files->len; i++) {
    g_autofree char *path =
        g_build_filename (folder, g_array_index (walk->files, BrresWalkedFile, i).path, NULL);
    brres_survey_inputs_add (inputs->files, path, FALSE);
  }
}

CliInputs cli_inputs_gather (GStrv paths) {
  CliInputs inputs = { .files = brres_survey_inputs_new () };
  for (; *paths; paths++) {
    if (brres_disk_is_folder (*paths))
      add_folder (&inputs, *paths);
    else
      brres_survey_inputs_add (inputs.files, *paths, TRUE);
  }
  return inputs;
}

void cli_inputs_clear (CliInputs *inputs) {
  g_clear_pointer (&inputs->files, g_array_unref);
}

gboolean cli_inputs_take (CliInputs *inputs, const BrresFinding *finding) {
  if (finding->document) {
    inputs->counts.n_files++;
  } else if (finding->error) {
    cli_fail (finding->error);
    inputs->counts.n_unreadable++;
    inputs->has_unread_operand |= finding->input->was_named;
  } else {
    inputs->counts.n_foreign++;
  }
  return finding->document != NULL;
}

char *cli_describe_passed_over (const BrresProjectCounts *counts) {
  guint total = counts->n_foreign + counts->n_unreadable + counts->n_loops;
  g_autofree char *kinds = brres_project_counts_describe_passed_over (counts);
  return total > counts->n_foreign ? g_strdup_printf ("%u (%s)", total, kinds)
                                   : g_strdup_printf ("%u", total);
}
