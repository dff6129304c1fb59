/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every edit: open the files, make a plan, save, and print the plan. */

#include "cli/edit.h"
#include "base/system/folder.h"
#include "model/command/command.h"
#include "model/document/save.h"

#include <glib/gi18n.h>

typedef struct {
  CliFiles files;
  char *compress;
  gboolean in_place, dry_run;
} Options;

static void clear_options (Options *options) {
  g_free (options->files.output);
  g_strfreev (options->files.also);
  g_free (options->compress);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static BrresCodec find_codec (const char *name) {
  BrresCodec codec = 0;
  while (codec < BRRES_N_CODECS && g_ascii_strcasecmp (name, brres_codec_name (codec)) != 0)
    codec++;
  return codec;
}

static const char *find_bad_usage (const Options *options) {
  const CliFiles *files = &options->files;
  if (files->output ? options->in_place : !options->in_place && !options->dry_run)
    return _ ("An edit needs one of -o OUT, --in-place and --dry-run");
  if (files->also && files->output)
    return _ ("--also changes other files, so it needs --in-place or --dry-run, not -o");
  if (files->with_companions && files->output)
    return _ ("--companions changes other files, so it needs --in-place or --dry-run, not -o");
  if (files->with_companions && files->alone)
    return _ ("--companions changes the other files and --alone leaves them, so choose one");
  if (options->compress && find_codec (options->compress) == BRRES_N_CODECS)
    return _ (
        "--compress takes none, yaz0, lz10, lz11, lh, yaz1, lz77, lz77-11, wbz, wlz, ybz or ylz");
  return NULL;
}

static CliStatus make_edit (const Cli *cli, BrresWorkspace *workspace, const BrresCommand *command,
                            const Options *options) {
  const BrresSnapshot *file = brres_workspace_get_document (workspace, 0)->snapshot;
  g_autoptr (GPtrArray) scope = brres_workspace_get_scope (workspace, file);
  g_autoptr (BrresPlan) plan = brres_plan_new (scope, NULL);
  if (options->files.alone || options->files.output)
    plan->consents = BRRES_CONSENT_ALONE;
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresEdit) edit =
      brres_command_get_edit (command, (const char *const *) cli->operands + 1, file, &error);
  if (!edit || !brres_edit_plan (edit, plan, &error)) {
    g_prefix_error (&error, "%s: ", file->title);
    return cli_fail (error);
  }
  brres_plan_finish (plan);
  g_autoptr (GArray) jobs =
      cli_files_list_jobs (&options->files, workspace, plan, options->compress != NULL);
  if (!jobs)
    return CLI_FAILED;
  if (options->compress) {
    BrresSaveJob *job = &g_array_index (jobs, BrresSaveJob, 0);
    job->destination.packing = brres_packing_of (find_codec (options->compress));
    job->repacks = TRUE;
  }
  if (!brres_save (jobs, options->dry_run ? BRRES_SAVE_DRY_RUN : BRRES_SAVE_CAREFULLY, NULL,
                   &error))
    return cli_fail (error);
  cli_print_plan (cli, plan, jobs, options->dry_run);
  return plan->leaves_errors ? CLI_NO : CLI_DONE;
}

static CliStatus repair_folder (const Cli *cli, const BrresCommand *command,
                                const Options *options) {
  const CliFiles *files = &options->files;
  if (cli->operands[1] || files->output || files->also || files->alone || options->compress ||
      brres_command_has_arguments (command))
    return cli_complain (_ ("A folder is repaired as a whole, with just --in-place or --dry-run"));
  return cli_repair_folder (cli, options->dry_run);
}

CliStatus cli_edit (Cli *cli) {
  g_auto (Options) options = { 0 };
  CliFiles *files = &options.files;
  const BrresEditType *verb = brres_verb_find (cli->words[0]);
  const GOptionEntry alone[] = {
    { "alone", 0, 0, G_OPTION_ARG_NONE, &files->alone, N_ ("Leave the files beside it as they are"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &files->output, N_ ("Write the result here"),
      "OUT" },
    { "in-place", 0, 0, G_OPTION_ARG_NONE, &options.in_place, N_ ("Replace the file"), NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &options.dry_run, N_ ("Only print the plan"), NULL },
    { "companions", 0, 0, G_OPTION_ARG_NONE, &files->with_companions,
      N_ ("Also change the files beside it that the game loads with it"), NULL },
    { "also", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files->also,
      N_ ("Also change this file, where the edit reaches it"), "FILE" },
    { "compress", 0, 0, G_OPTION_ARG_FILENAME, &options.compress,
      N_ ("Compress the file anew, in this way"),
      "none|yaz0|lz10|lz11|lh|yaz1|lz77|lz77-11|wbz|wlz|ybz|ylz" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (BrresCommand) command = brres_command_new (verb, cli->context, NULL);
  /* A rename has this option itself, as it then leaves the references in the file too. */
  if (!brres_edit_type_find_parameter (verb, "alone"))
    g_option_context_add_main_entries (cli->context, alone, GETTEXT_PACKAGE);
  if (!cli_parse (cli, entries))
    return CLI_FAILED;
  files->path = cli->operands[0];
  files->alone |= brres_command_has_flag (command, "alone");
  if (find_bad_usage (&options))
    return cli_complain ("%s", find_bad_usage (&options));
  if (verb == &brres_repair_edit && brres_disk_is_folder (files->path))
    return repair_folder (cli, command, &options);
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  return cli_files_open (files, workspace) ? make_edit (cli, workspace, command, &options)
                                           : CLI_FAILED;
}
