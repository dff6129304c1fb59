/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `repair` of a folder: one plan for all of its files, saved together or not at all. */

#include "cli/edit.h"
#include "cli/inputs.h"
#include "model/document/save.h"
#include "model/project/repair-files.h"

#include <glib/gi18n.h>

static GArray *list_jobs (const BrresFilesRepair *repair) {
  GArray *jobs = brres_save_jobs_new ();
  for (guint i = 0; i < repair->documents->len; i++) /* none was open, so the orders agree */
    brres_save_jobs_add (jobs, repair->documents->pdata[i], repair->plan->after->pdata[i]);
  return jobs;
}

static gboolean has_error (const BrresSnapshot *file) {
  const GPtrArray *problems = brres_snapshot_get_problems (file);
  for (guint i = 0; i < problems->len; i++)
    if (brres_problem_is_error (problems->pdata[i]))
      return TRUE;
  return FALSE;
}

/* A pair that holds the same counts once. */
static guint count_left_with_errors (BrresProject *project, const GArray *jobs) {
  g_autoptr (GHashTable) repaired = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < jobs->len; i++) {
    const BrresSaveJob *job = &g_array_index (jobs, BrresSaveJob, i);
    g_hash_table_insert (repaired, job->destination.path, job->snapshot);
  }
  g_autoptr (GArray) files = brres_project_list (project);
  guint count = 0;
  for (guint i = 0; i < files->len; i++) {
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, i);
    const BrresSnapshot *version = g_hash_table_lookup (repaired, file->path);
    count += version ? has_error (version) : file->index->n_errors > 0;
  }
  return count;
}

/* The project has real paths, but they are printed as `check` prints them. */
static void spell_as_typed (GArray *jobs, const char *top, const char *typed) {
  for (guint i = 0; i < jobs->len; i++) {
    BrresDestination *destination = &g_array_index (jobs, BrresSaveJob, i).destination;
    if (!g_str_has_prefix (destination->path, top))
      continue;
    g_autofree char *real = destination->path;
    destination->path = g_build_filename (typed, real + strlen (top), NULL);
  }
}

CliStatus cli_repair_folder (const Cli *cli, gboolean dry_run) {
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  g_autoptr (BrresProject) project = brres_project_new (workspace);
  g_autoptr (GError) error = NULL;
  if (!brres_project_read (project, cli->operands[0], &error))
    return cli_fail (error);
  g_autoptr (GPtrArray) failures = brres_project_list_failures (project);
  for (guint i = 0; i < failures->len; i++)
    cli_remark ("%s", (const char *) failures->pdata[i]);
  g_autoptr (BrresFilesRepair) repair = brres_files_repair_new (project, TRUE);
  brres_files_repair_plan (repair, NULL, NULL);
  g_autoptr (GArray) jobs = list_jobs (repair);
  guint n_left = count_left_with_errors (project, jobs);
  spell_as_typed (jobs, brres_project_get_walk (project)->top, cli->operands[0]);
  if (!brres_save (jobs, dry_run ? BRRES_SAVE_DRY_RUN : BRRES_SAVE_CAREFULLY, NULL, &error))
    return cli_fail (error);
  cli_print_plan (cli, repair->plan, jobs, dry_run);
  BrresProjectCounts counts = brres_project_count (project);
  g_autofree char *passed_over = cli_describe_passed_over (&counts);
  cli_remark (dry_run
                  ? _ ("Files checked: %u, to repair: %u, left with errors: %u, passed over: %s")
                  : _ ("Files checked: %u, repaired: %u, left with errors: %u, passed over: %s"),
              counts.n_files, jobs->len, n_left, passed_over);
  return n_left > 0 ? CLI_NO : CLI_DONE;
}
