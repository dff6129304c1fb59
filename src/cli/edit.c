/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every edit: open the files, make a plan, save, and print the plan. */

#include "base/system/disk.h"
#include "cli/cli.h"
#include "model/command/command.h"
#include "model/document/save.h"
#include "model/edit/workspace.h"
#include "model/games/brawl.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  char *output, *compress;
  GStrv also;
  gboolean in_place, dry_run;
} Options;

static void clear_options (Options *options) {
  g_free (options->output);
  g_free (options->compress);
  g_strfreev (options->also);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static BrresCodec find_codec (const char *name) {
  BrresCodec codec = 0;
  while (codec < BRRES_N_CODECS && g_ascii_strcasecmp (name, brres_codec_name (codec)) != 0)
    codec++;
  return codec;
}

static const char *find_bad_usage (const Options *options) {
  if (options->output ? options->in_place : !options->in_place && !options->dry_run)
    return _ ("An edit needs one of -o OUT, --in-place and --dry-run");
  if (options->also && options->output)
    return _ ("--also changes other files, so it needs --in-place or --dry-run, not -o");
  if (options->compress && find_codec (options->compress) == BRRES_N_CODECS)
    return _ ("--compress takes none, yaz0, lz10, lz11 or lh");
  return NULL;
}

static gboolean open_file (BrresWorkspace *workspace, const char *path) {
  if (brres_workspace_find_path (workspace, path))
    return TRUE;
  g_autoptr (BrresDocument) document = cli_open (path);
  for (guint i = 0; document && i < brres_workspace_get_n_documents (workspace); i++) {
    BrresDocument *other = brres_workspace_get_document (workspace, i);
    if (!other->twin.path && brres_documents_are_twins (other, document)) {
      brres_workspace_set_twin (workspace, other, &document->home);
      return TRUE;
    }
  }
  if (!document)
    return FALSE;
  brres_workspace_add (workspace, g_steal_pointer (&document));
  return TRUE;
}

static GArray *list_jobs (BrresWorkspace *workspace, const BrresPlan *plan,
                          const Options *options) {
  GArray *jobs = brres_save_jobs_new ();
  const BrresDocument *first = brres_workspace_get_document (workspace, 0);
  if (options->output)
    brres_save_jobs_add_as (jobs, plan->after->pdata[0], options->output,
                            brres_document_choose_packing (first, options->output));
  for (guint i = 0; !options->output && i < plan->after->len; i++)
    if (brres_plan_changes_file (plan, i) || (i == 0 && options->compress))
      brres_save_jobs_add (jobs, brres_workspace_get_document (workspace, i),
                           plan->after->pdata[i]);
  if (options->compress)
    g_array_index (jobs, BrresSaveJob, 0).destination.packing =
        brres_packing_of (find_codec (options->compress));
  return jobs;
}

static const struct {
  const char *key, *lead;
} line_kinds[] = {
  [BRRES_LINE_CHANGE] = { "change", "" },
  [BRRES_LINE_FOLLOW] = { "follow", "  " },
  [BRRES_LINE_NOTE] = { "note", "  " },
  [BRRES_LINE_WARNING] = { "warning", N_ ("  Warning: ") },
};

static void print_json (const BrresPlan *plan, const GArray *jobs, gboolean dry_run) {
  json_t *lines = json_array ();
  for (guint i = 0; i < plan->lines->len; i++) {
    const BrresLine *line = &g_array_index (plan->lines, BrresLine, i);
    json_array_append_new (
        lines, json_pack ("{ss ss}", "kind", line_kinds[line->kind].key, "text", line->text));
  }
  json_t *files = json_array ();
  for (guint i = 0; i < jobs->len; i++) {
    g_autofree char *file =
        brres_disk_show_path (g_array_index (jobs, BrresSaveJob, i).destination.path);
    json_array_append_new (files, json_string (file));
  }
  cli_json_print (json_pack ("{so so sb}", "plan", lines, "files", files, "written", !dry_run));
}

static void print_text (const BrresPlan *plan, const GArray *jobs, gboolean dry_run) {
  if (brres_plan_is_empty (plan))
    puts (_ ("Nothing to change"));
  for (guint i = 0; i < plan->lines->len; i++) {
    const BrresLine *line = &g_array_index (plan->lines, BrresLine, i);
    const char *lead = line_kinds[line->kind].lead;
    printf ("%s%s\n", *lead ? _ (lead) : "", line->text);
  }
  for (guint i = 0; i < jobs->len; i++) {
    g_autofree char *file =
        brres_disk_show_path (g_array_index (jobs, BrresSaveJob, i).destination.path);
    printf (dry_run ? _ ("Would write %s\n") : _ ("Wrote %s\n"), file);
  }
}

static void remark_on_companions (BrresWorkspace *workspace, const BrresPlan *plan) {
  const BrresDocument *document = brres_workspace_get_document (workspace, 0);
  g_autofree char *motion = brres_find_motion_file (document->snapshot, document->home.path);
  g_autofree char *twin = brres_find_twin_file (document->home.path);
  const char *companions[] = { motion, twin };
  for (guint i = 0; i < G_N_ELEMENTS (companions) && !brres_plan_is_empty (plan); i++) {
    if (!companions[i] || brres_workspace_find_path (workspace, companions[i]))
      continue;
    g_autofree char *shown = brres_disk_show_path (companions[i]);
    cli_remark (_ ("%s belongs with this file but was left out; --also brings it in"), shown);
  }
}

static CliStatus edit (const Cli *cli, BrresWorkspace *workspace, const BrresCommand *command,
                       const Options *options) {
  const BrresSnapshot *file = brres_workspace_get_document (workspace, 0)->snapshot;
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (workspace), NULL);
  g_autoptr (GError) error = NULL;
  if (!brres_command_run (command, plan, file->root->uid, &error)) {
    g_prefix_error (&error, "%s: ", file->title);
    return cli_fail (error);
  }
  brres_plan_finish (plan);
  g_autoptr (GArray) jobs = list_jobs (workspace, plan, options);
  if (!brres_save (jobs, options->dry_run ? BRRES_SAVE_DRY_RUN : BRRES_SAVE_CAREFULLY, NULL,
                   &error))
    return cli_fail (error);
  (cli->json ? print_json : print_text) (plan, jobs, options->dry_run);
  if (!options->output)
    remark_on_companions (workspace, plan);
  return CLI_DONE;
}

CliStatus cli_edit (Cli *cli) {
  g_auto (Options) options = { 0 };
  g_auto (BrresCommand) command = { .verb = brres_verb_find (cli->words[0]) };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_ ("Write the result here"),
      "OUT" },
    { "in-place", 0, 0, G_OPTION_ARG_NONE, &options.in_place, N_ ("Replace the file"), NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &options.dry_run, N_ ("Only print the plan"), NULL },
    { "also", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.also,
      N_ ("Bring in a companion, such as a fighter's animations or a .pcs twin"), "FILE" },
    { "compress", 0, 0, G_OPTION_ARG_FILENAME, &options.compress,
      N_ ("Change the file's compression"), "none|yaz0|lz10|lz11|lh" },
    G_OPTION_ENTRY_NULL,
  };
  brres_command_add_options (&command, cli->context);
  if (!cli_parse (cli, entries))
    return CLI_FAILED;
  if (find_bad_usage (&options))
    return cli_complain ("%s", find_bad_usage (&options));
  command.operands = (const char *const *) cli->operands + 1;

  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  gboolean opened = open_file (workspace, cli->operands[0]);
  for (GStrv path = options.also; opened && path && *path; path++)
    opened = open_file (workspace, *path);
  return opened ? edit (cli, workspace, &command, &options) : CLI_FAILED;
}
