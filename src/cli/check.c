/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/process.h"
#include "cli/survey.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define ERASE_LINE "\r\033[K"

typedef struct {
  gboolean wants_json, errors_only;
  CliJsonArray json;
  guint n_checked, n_with_errors, n_errors, n_notes, n_foreign;
  guint n_inputs;
  gboolean shows_progress, failed;
} Checking;

static void add_folder (Checking *c, GArray *inputs, const char *folder) {
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  if (!brres_disk_list_files (folder, files, &error))
    c->failed = cli_fail (error);
  for (guint i = 0; i < files->len; i++)
    g_array_append_vals (inputs,
                         &(CliInput){ g_build_filename (folder, files->pdata[i], NULL), FALSE }, 1);
}

static void print_problem (Checking *c, const char *file, const char *path, BrresProblemCode code,
                           const char *message) {
  gboolean is_error = brres_problem_code_is_error (code);
  const char *severity = is_error ? "error" : "note";
  c->n_errors += is_error;
  c->n_notes += !is_error;
  if (!is_error && c->errors_only)
    return;
  if (!c->wants_json) {
    printf ("%s: %s: %s: %s [%s]\n", file, severity, *path ? path : "/", message,
            brres_problem_code_name (code));
    return;
  }
  cli_json_append (&c->json,
                   json_pack ("{ss ss ss ss ss}", "file", file, "path", path, "severity", severity,
                              "code", brres_problem_code_name (code), "message", message));
}

static void print_problems (Checking *c, const BrresSnapshot *snapshot, const char *file,
                            const GPtrArray *problems) {
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    g_autofree char *path = brres_target_get_path (brres_snapshot_locate (snapshot, problem));
    print_problem (c, file, path, problem->code, problem->message);
  }
}

static void print_finding (Checking *c, const CliFinding *finding) {
  const BrresSnapshot *snapshot = finding->document->snapshot;
  g_autofree char *file = brres_disk_show_path (finding->input->path);
  g_autofree char *emptiness =
      finding->input->was_named ? brres_document_explain_emptiness (finding->document) : NULL;
  if (emptiness)
    cli_remark ("%s: %s", file, emptiness);
  guint errors_before = c->n_errors;
  print_problems (c, snapshot, file, brres_snapshot_get_problems (snapshot));
  print_problems (c, snapshot, file, finding->notes);
  c->n_checked++;
  c->n_with_errors += c->n_errors > errors_before;
}

static void report (const CliFinding *finding, gpointer data) {
  Checking *c = data;
  if (c->shows_progress)
    fputs (ERASE_LINE, stderr);
  if (finding->document)
    print_finding (c, finding);
  else if (finding->error)
    c->failed = cli_fail (finding->error);
  else
    c->n_foreign++;
  if (c->shows_progress && finding->number + 1 < c->n_inputs)
    fprintf (stderr, _ ("%u of %u files"), finding->number + 1, c->n_inputs);
}

CliStatus cli_check (Cli *cli) {
  Checking c = { 0 };
  const GOptionEntry options[] = {
    { "errors-only", 'e', 0, G_OPTION_ARG_NONE, &c.errors_only, N_ ("Leave out the notes"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, options))
    return CLI_FAILED;
  c.wants_json = cli->json;
  g_autoptr (GArray) inputs = cli_inputs_new ();
  gboolean has_folder = FALSE;
  for (GStrv path = cli->operands; *path; path++) {
    if (brres_disk_is_folder (*path)) {
      has_folder = TRUE;
      add_folder (&c, inputs, *path);
    } else {
      g_array_append_vals (inputs, &(CliInput){ g_strdup (*path), TRUE }, 1);
    }
  }
  c.n_inputs = inputs->len;
  c.shows_progress = inputs->len > 1 && brres_process_is_terminal (stderr) &&
                     !(cli->json && brres_process_is_terminal (stdout));
  cli_survey (inputs, TRUE, report, &c);
  if (cli->json)
    cli_json_close (&c.json);
  if (has_folder || inputs->len > 1)
    cli_remark (_ ("Files checked: %u, with errors: %u, passed over: %u. Errors: %u, notes: %u"),
                c.n_checked, c.n_with_errors, c.n_foreign, c.n_errors, c.n_notes);
  return c.failed ? CLI_FAILED : c.n_errors ? CLI_NO : CLI_DONE;
}
