/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `check`: the problems of files and of the files in folders. */

#include "base/system/disk.h"
#include "base/system/process.h"
#include "cli/inputs.h"
#include "model/inspect/summary.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define ERASE_LINE "\r\033[K"

typedef struct {
  gboolean wants_json, errors_only, is_strict, lists_all;
  gboolean is_ignored[BRRES_N_PROBLEM_CODES];
  CliJsonArray json;
  CliInputs *inputs;
  guint n_with_errors, n_errors, n_notes;
  gboolean shows_progress;
} Checking;

static void print_as_json (Checking *c, const char *file, const char *path, const char *severity,
                           const BrresProblem *problem) {
  g_autofree char *message = brres_problem_describe (problem);
  json_t *object = json_pack ("{ss ss ss ss ss si}", "file", file, "path", path, "severity",
                              severity, "code", brres_problem_code_name (problem->code), "message",
                              message, "count", brres_problem_count (problem));
  if (problem->cause)
    json_object_set_new (object, "cause", json_string (brres_cause_name (problem->cause)));
  cli_json_append (&c->json, object);
}

static void print_problem (Checking *c, const BrresSnapshot *snapshot, const char *file,
                           const BrresProblem *problem) {
  gboolean is_error =
      c->is_strict ? brres_problem_is_fault (problem) : brres_problem_is_error (problem);
  const char *severity = is_error ? "error" : "note";
  if (is_error)
    c->n_errors += brres_problem_count (problem);
  else
    c->n_notes += brres_problem_count (problem);
  if (!is_error && c->errors_only)
    return;
  g_autofree char *path = brres_target_get_path (brres_snapshot_locate (snapshot, problem));
  if (c->wants_json) {
    print_as_json (c, file, path, severity, problem);
    return;
  }
  g_autofree char *message = brres_problem_describe (problem);
  printf ("%s: %s: %s: %s [%s]\n", file, severity, *path ? path : "/", message,
          brres_problem_code_name (problem->code));
}

/* A line may stand for several codes, and is passed over only if all of them are. */
static gboolean is_ignored (const Checking *c, const BrresProblem *line) {
  for (guint i = 0; line->members && i < line->members->len; i++)
    if (!is_ignored (c, line->members->pdata[i]))
      return FALSE;
  return c->is_ignored[line->code];
}

static void print_problems (Checking *c, const BrresFinding *finding, const char *file) {
  /* Scripts get the cause of each group, where people need it only once. */
  BrresFolding folding = c->wants_json ? BRRES_FOLD_KINDS : BRRES_FOLD_CAUSES_TOO;
  const BrresSnapshot *snapshot = finding->document->snapshot;
  g_autoptr (GPtrArray) lines = brres_problems_summarise (
      snapshot, finding->notes, c->lists_all ? BRRES_FOLD_NOTHING : folding);
  for (guint i = 0; i < lines->len; i++)
    if (!is_ignored (c, lines->pdata[i]))
      print_problem (c, snapshot, file, lines->pdata[i]);
}

static void print_finding (Checking *c, const BrresFinding *finding) {
  g_autofree char *file = brres_disk_show_path (finding->input->path);
  g_autofree char *emptiness =
      finding->input->was_named ? brres_document_explain_emptiness (finding->document) : NULL;
  if (emptiness)
    cli_remark ("%s: %s", file, emptiness);
  guint errors_before = c->n_errors;
  print_problems (c, finding, file);
  c->n_with_errors += c->n_errors > errors_before;
}

static void report (const BrresFinding *finding, gpointer data) {
  Checking *c = data;
  if (c->shows_progress)
    fputs (ERASE_LINE, stderr);
  if (cli_inputs_take (c->inputs, finding))
    print_finding (c, finding);
  if (c->shows_progress && finding->number + 1 < c->inputs->files->len)
    fprintf (stderr, _ ("%u of %u files"), finding->number + 1, c->inputs->files->len);
}

static gboolean ignore_codes (Checking *c, GStrv names) {
  for (GStrv name = names; name && *name; name++) {
    BrresProblemCode code = brres_problem_code_from_name (*name);
    if (code == BRRES_N_PROBLEM_CODES) {
      cli_complain (_ ("--ignore takes a code that brres check prints, such as link-list"));
      return FALSE;
    }
    c->is_ignored[code] = TRUE;
  }
  return TRUE;
}

CliStatus cli_check (Cli *cli) {
  Checking c = { 0 };
  g_auto (GStrv) ignored = NULL;
  const GOptionEntry options[] = {
    { "errors-only", 'e', 0, G_OPTION_ARG_NONE, &c.errors_only, N_ ("Leave out the notes"), NULL },
    { "strict", 0, 0, G_OPTION_ARG_NONE, &c.is_strict,
      N_ ("Count all that breaks the format's rules as an error, even if the game is not hurt"),
      NULL },
    { "ignore", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ignored,
      N_ ("Pass over the problems of this kind; may be repeated"), "CODE" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &c.lists_all,
      N_ ("Give each problem a line, and not each kind in a model"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, options) || !ignore_codes (&c, ignored))
    return CLI_FAILED;
  c.wants_json = cli->json;
  g_auto (CliInputs) inputs = cli_inputs_gather (cli->operands);
  c.inputs = &inputs;
  c.shows_progress = inputs.files->len > 1 && brres_process_is_terminal (stderr) &&
                     !(cli->json && brres_process_is_terminal (stdout));
  brres_survey (inputs.files, BRRES_SURVEY_NOTES, report, &c, NULL);
  if (cli->json)
    cli_json_close (&c.json);
  g_autofree char *passed_over = cli_describe_passed_over (&inputs.counts);
  if (inputs.has_folder || inputs.files->len > 1)
    cli_remark (_ ("Files checked: %u, with errors: %u, passed over: %s. Errors: %u, notes: %u"),
                inputs.counts.n_files, c.n_with_errors, passed_over, c.n_errors, c.n_notes);
  if (inputs.has_unread_operand || inputs.counts.n_unreadable > 0)
    return CLI_FAILED;
  return c.n_errors > 0 ? CLI_NO : CLI_DONE;
}
