/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `extract` and `new`: the commands that make files without editing one. */

#include "model/document/extract.h"
#include "base/system/disk.h"
#include "cli/cli.h"
#include "format/brres/archive.h"
#include "model/document/path.h"
#include "model/document/save.h"
#include "model/textures/folder.h"
#include "model/textures/look.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_written (const Cli *cli, const char *const *paths, guint count) {
  CliJsonArray json = { 0 };
  for (guint i = 0; i < count; i++) {
    g_autofree char *shown = brres_disk_show_path (paths[i]);
    if (cli->json)
      cli_json_append (&json, json_pack ("{ss}", "file", shown));
    else
      cli_remark (_ ("Wrote %s"), shown);
  }
  if (cli->json)
    cli_json_close (&json);
}

/* A file or folder; a model's Textures and the like count only if nothing else has the path. */
static const BrresItem *find_part (const BrresSnapshot *snapshot, const char *path,
                                   GError **error) {
  BrresWanted wanted =
      brres_path_exists (snapshot, path, BRRES_WANT_PART) ? BRRES_WANT_PART : BRRES_WANT_ITEM;
  return brres_path_resolve (snapshot, path, wanted, error).item;
}

static gboolean refuse_to_overwrite (GError **error) {
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("Extracting over the file itself would destroy the rest of it"));
}

static gboolean extract (const BrresItem *item, const char *source, const char *output,
                         GPtrArray *written, GError **error) {
  gboolean goes_into =
      !brres_extract_makes_folder (item) && g_file_test (output, G_FILE_TEST_IS_DIR);
  g_autofree char *name = goes_into ? brres_extract_get_file_name (item) : NULL;
  g_autofree char *path = g_build_filename (output, name, NULL);
  if (brres_extract_would_replace (item, path, source))
    return refuse_to_overwrite (error);
  return goes_into ? brres_extract_many (&(GPtrArray){ (gpointer *) &item, 1 }, output, written,
                                         NULL, error)
                   : brres_extract (item, output, written, NULL, error);
}

static gboolean extract_png (const BrresItem *item, const char *source, const char *output,
                             BrresExportReport *report, GError **error) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (item->snapshot);
  const BrresItem *texture = brres_target_get_texture ((BrresTarget){ item, 0 });
  if (texture && !g_file_test (output, G_FILE_TEST_IS_DIR))
    return brres_disk_is_same_file (source, output)
               ? refuse_to_overwrite (error)
               : brres_export_texture (snapshots, texture, output, report, error);
  if (!brres_export_textures (snapshots, item, NULL, output, report, NULL, error))
    return FALSE;
  if (report->written->len + report->remarks->len == 0)
    cli_remark (_ ("%s: there is no texture to extract"), item->snapshot->title);
  return TRUE;
}

static CliStatus finish (const Cli *cli, const BrresExportReport *report, const GError *error) {
  print_written (cli, (const char *const *) report->written->pdata, report->written->len);
  for (guint i = 0; i < report->remarks->len; i++)
    cli_remark ("%s", (const char *) report->remarks->pdata[i]);
  return error ? cli_fail (error) : CLI_DONE;
}

CliStatus cli_extract (Cli *cli) {
  g_autofree char *output = NULL;
  gboolean as_png = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, or the folder for many"), "OUT" },
    { "png", 0, 0, G_OPTION_ARG_NONE, &as_png,
      N_ ("Write the textures as PNG images; FILE may then be a folder of files"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, options))
    return CLI_FAILED;
  if (!output)
    return cli_complain (_ ("Say where to write with -o OUT"));
  const char *source = cli->operands[0];
  g_autoptr (GError) error = NULL;
  g_auto (BrresExportReport) report = brres_export_report_new ();
  if (as_png && !cli->operands[1] && g_file_test (source, G_FILE_TEST_IS_DIR)) {
    brres_export_textures_of_files (source, output, &report, NULL, &error);
    return finish (cli, &report, error);
  }
  g_autoptr (BrresDocument) document = cli_open (source);
  if (!document)
    return CLI_FAILED;
  const BrresItem *item =
      find_part (document->snapshot, cli->operands[1] ? cli->operands[1] : "", &error);
  if (item && as_png)
    extract_png (item, source, output, &report, &error);
  else if (item)
    extract (item, source, output, report.written, &error);
  g_prefix_error (&error, "%s: ", document->snapshot->title);
  return finish (cli, &report, error);
}

CliStatus cli_new (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  const char *path = cli->operands[0];
  g_autofree char *shown = brres_disk_show_path (path);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return cli_complain (_ ("%s exists already"), shown);
  g_autoptr (BrresPart) archive = brres_archive_new ();
  g_autoptr (BrresDocument) document = brres_document_new (archive, shown);
  g_autoptr (GArray) jobs = brres_save_jobs_new ();
  brres_save_jobs_add_as (jobs, document->snapshot, path,
                          brres_document_choose_packing (document, path));
  g_autoptr (GError) error = NULL;
  if (!brres_save (jobs, BRRES_SAVE_CAREFULLY, NULL, &error))
    return cli_fail (error);
  print_written (cli, &path, 1);
  return CLI_DONE;
}
