/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `extract` and `new`: the commands that make files without editing one. */

#include "model/extract.h"
#include "cli/cli.h"
#include "format/archive/archive.h"
#include "model/disk.h"
#include "model/path.h"
#include "model/save.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_written (const Cli *cli, const char *const *paths, guint count) {
  CliJsonArray json = { 0 };
  for (guint i = 0; i < count; i++) {
    g_autofree char *shown = brres_disk_show_path (paths[i]);
    if (!cli->json) {
      cli_remark (_ ("Wrote %s"), shown);
      continue;
    }
    JsonObject *row = json_object_new ();
    json_object_set_string_member (row, "file", shown);
    cli_json_append (&json, row);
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

static gboolean extract (const BrresItem *item, const char *source, const char *output,
                         GPtrArray *written, GError **error) {
  gboolean goes_into =
      !brres_extract_makes_folder (item) && g_file_test (output, G_FILE_TEST_IS_DIR);
  g_autofree char *name = goes_into ? brres_extract_get_file_name (item) : NULL;
  g_autofree char *path = g_build_filename (output, name, NULL);
  if (brres_extract_would_replace (item, path, source))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Extracting over the file itself would destroy the rest of it"));
  return goes_into ? brres_extract_many (&(GPtrArray){ (gpointer *) &item, 1 }, output, written,
                                         NULL, error)
                   : brres_extract (item, output, written, NULL, error);
}

CliStatus cli_extract (Cli *cli) {
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, or the folder for many"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, options))
    return CLI_FAILED;
  if (!output)
    return cli_complain (_ ("Say where to write with -o OUT"));
  g_autoptr (BrresDocument) document = cli_open (cli->operands[0]);
  if (!document)
    return CLI_FAILED;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  const BrresItem *item =
      find_part (document->snapshot, cli->operands[1] ? cli->operands[1] : "", &error);
  if (item)
    extract (item, cli->operands[0], output, written, &error);
  print_written (cli, (const char *const *) written->pdata, written->len);
  return error ? cli_complain ("%s: %s", document->snapshot->title, error->message) : CLI_DONE;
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
