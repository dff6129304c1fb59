/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `extract` and `new`: the commands that make files without editing one. */

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "cli/cli.h"
#include "model/document/save.h"
#include "model/snapshot/path.h"
#include "model/textures/export.h"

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

typedef struct {
  char *output, *palette;
  gboolean as_png, force;
} Options;

static void clear_options (Options *options) {
  g_free (options->output);
  g_free (options->palette);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean choose_palette (GArray *choices, const BrresItem *texture, const char *text,
                                GError **error) {
  if (!texture)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--use-palette needs the path of one texture"));
  BrresPaletteChoice choice;
  if (!brres_palette_choice_parse (&choice, texture, text, error))
    return FALSE;
  g_array_append_val (choices, choice);
  return TRUE;
}

static gboolean extract (BrresExtraction *extraction, const BrresItem *item, const Options *options,
                         GError **error) {
  const BrresItem *texture = brres_target_get_texture ((BrresTarget){ item, 0 });
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (BrresPaletteChoice));
  if (options->palette && !choose_palette (choices, texture, options->palette, error))
    return FALSE;
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (item->snapshot);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (snapshots, choices);
  if (!options->as_png) {
    g_autoptr (GPtrArray) items = g_ptr_array_new ();
    g_ptr_array_add (items, (gpointer) item);
    return brres_export_items (extraction, finder, items, options->output, error);
  }
  if (texture && !brres_disk_is_folder (options->output))
    return brres_export_png (extraction, finder, texture, options->output, error);
  if (!brres_export_pngs (extraction, finder, item, NULL, options->output, error))
    return FALSE;
  if (extraction->written->len + extraction->kept->len + extraction->remarks->len == 0)
    cli_remark (_ ("%s: there is no texture to extract"), item->snapshot->title);
  return TRUE;
}

static CliStatus finish (const Cli *cli, const BrresExtraction *extraction, const GError *error) {
  print_written (cli, (const char *const *) extraction->written->pdata, extraction->written->len);
  for (guint i = 0; i < extraction->remarks->len; i++)
    cli_remark ("%s", (const char *) extraction->remarks->pdata[i]);
  guint n_kept = extraction->kept->len;
  for (guint i = 0; i < n_kept; i++) {
    g_autofree char *shown = brres_disk_show_path (extraction->kept->pdata[i]);
    cli_remark (_ ("Kept %s"), shown);
  }
  if (error)
    return cli_fail (error);
  if (n_kept == 0)
    return CLI_DONE;
  return cli_complain (
      ngettext ("%u file was there already with other contents; --force replaces it",
                "%u files were there already with other contents; --force replaces them", n_kept),
      n_kept);
}

CliStatus cli_extract (Cli *cli) {
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The file to write, or the folder for many"), "OUT" },
    { "png", 0, 0, G_OPTION_ARG_NONE, &options.as_png,
      N_ ("Write the textures as PNG images; FILE may then be a folder of files"), NULL },
    { "use-palette", 0, 0, G_OPTION_ARG_FILENAME, &options.palette,
      N_ ("Take the texture's colours from this palette"), "NAME" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &options.force,
      N_ ("Replace files in the folder that differ"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, entries))
    return CLI_FAILED;
  if (!options.output)
    return cli_complain (_ ("Say where to write with -o OUT"));
  const char *source = cli->operands[0];
  g_autoptr (GError) error = NULL;
  g_auto (BrresExtraction) extraction = brres_extraction_new ();
  extraction.replaces = options.force;
  g_ptr_array_add (extraction.open_files, g_strdup (source));
  if (options.as_png && !options.palette && !cli->operands[1] && brres_disk_is_folder (source)) {
    brres_export_pngs_of_files (&extraction, source, options.output, &error);
    return finish (cli, &extraction, error);
  }
  g_autoptr (BrresDocument) document = cli_open (source);
  if (!document)
    return CLI_FAILED;
  const BrresItem *item =
      find_part (document->snapshot, cli->operands[1] ? cli->operands[1] : "", &error);
  if (item)
    extract (&extraction, item, &options, &error);
  g_prefix_error (&error, "%s: ", document->snapshot->title);
  return finish (cli, &extraction, error);
}

CliStatus cli_new (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  const char *path = cli->operands[0];
  g_autofree char *shown = brres_disk_show_path (path);
  if (brres_disk_exists (path))
    return cli_complain (_ ("%s exists already"), shown);
  g_autoptr (BrresDocument) document = brres_document_new_archive (shown);
  g_autoptr (GArray) jobs = brres_save_jobs_new ();
  brres_save_jobs_add_as (jobs, document->snapshot, path,
                          brres_document_choose_packing (document, path));
  g_autoptr (GError) error = NULL;
  if (!brres_save (jobs, BRRES_SAVE_CAREFULLY, NULL, &error))
    return cli_fail (error);
  print_written (cli, &path, 1);
  return CLI_DONE;
}
