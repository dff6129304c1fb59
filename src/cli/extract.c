/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `extract` and `new`: the commands that make files without editing one. */

#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "cli/edit.h"
#include "model/document/save.h"
#include "model/exchange/export.h"
#include "model/preview/choose.h"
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
  GStrv animations, also;
  gboolean as_png, all_animations, force;
} Options;

static void clear_options (Options *options) {
  g_free (options->output);
  g_free (options->palette);
  g_strfreev (options->animations);
  g_strfreev (options->also);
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

/* Without a path, the file's only model. */
static const BrresItem *find_model (const BrresSnapshot *file, const char *path, GError **error) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (file);
  if (path)
    return brres_find_model (snapshots, path, error);
  const BrresItem *model = NULL;
  guint count = 0;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (brres_item_as_model (item) == item && count++ == 0)
      model = item;
  if (count == 1)
    return model;
  if (count == 0)
    brres_fail (error, BRRES_ERROR_PATH, _ ("There is no model to export"));
  else
    brres_fail (error, BRRES_ERROR_PATH, _ ("There are %u models, so name one after the file"),
                count);
  return NULL;
}

static GPtrArray *choose_animations (const BrresModelExport *export, const Options *options,
                                     GError **error) {
  g_autoptr (GPtrArray) all = brres_list_bone_animations (export->snapshots, export->model);
  if (options->all_animations)
    return g_steal_pointer (&all);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  for (GStrv text = options->animations; text && *text; text++) {
    g_autofree char *name = brres_name_from_text (*text, NULL);
    const BrresItem *item =
        name ? brres_find_bone_animation (all, brres_name_intern (name, -1)) : NULL;
    item = item ? item : brres_find_animation (export->snapshots, export->model, *text, error);
    if (!item)
      return NULL;
    if (item->part->type != BRRES_CHR0) {
      g_autofree char *what = brres_target_describe (brres_item_as_target (item));
      brres_fail (error, BRRES_ERROR_REFUSED,
                  _ ("The %s moves no bones, and only such animations can be exported"), what);
      return NULL;
    }
    if (!g_ptr_array_find (chosen, item, NULL))
      g_ptr_array_add (chosen, (gpointer) item);
  }
  return g_steal_pointer (&chosen);
}

static gboolean export_model (BrresExtraction *extraction, const GPtrArray *snapshots,
                              const BrresItem *model, const Options *options, GError **error) {
  BrresModelExport export = { model, snapshots, NULL };
  g_autoptr (GPtrArray) animations = choose_animations (&export, options, error);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (snapshots, NULL);
  export.animations = animations;
  return animations && brres_export_model (extraction, finder, &export, options->output, error);
}

static gboolean reaches_other_files (const Options *options) {
  return options->animations || options->all_animations || options->also;
}

/* The file, and the rest of its scope if that is needed. NULL after saying why not. */
static GPtrArray *open_for_export (const char *path, const Options *options) {
  if (!reaches_other_files (options)) {
    g_autoptr (BrresDocument) document = cli_open (path);
    return document ? brres_snapshots_of (document->snapshot) : NULL;
  }
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  const CliFiles files = { .path = path, .also = options->also, .alone = TRUE };
  if (!cli_files_open (&files, workspace))
    return NULL;
  return brres_workspace_get_scope (workspace,
                                    brres_workspace_get_document (workspace, 0)->snapshot);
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

static CliStatus extract_scene (const Cli *cli, BrresExtraction *extraction,
                                const Options *options) {
  g_autoptr (GPtrArray) snapshots = open_for_export (cli->operands[0], options);
  if (!snapshots)
    return CLI_FAILED;
  const BrresSnapshot *file = snapshots->pdata[0];
  const char *path = cli->operands[1];
  g_autoptr (GError) error = NULL;
  const BrresItem *model = find_model (file, path, path ? NULL : &error);
  /* What is no model may be a member that has this extension, or else is refused as usual. */
  const BrresItem *other = path && !model ? find_part (file, path, &error) : NULL;
  if (model)
    export_model (extraction, snapshots, model, options, &error);
  else if (other)
    extract (extraction, other, options, &error);
  g_prefix_error (&error, "%s: ", file->title);
  return finish (cli, extraction, error);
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
    { "animation", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.animations,
      N_ ("Export this animation with a model; OUT ends in .glb, .gltf or .dae"), "NAME" },
    { "all-animations", 0, 0, G_OPTION_ARG_NONE, &options.all_animations,
      N_ ("Export every animation of the model’s bones"), NULL },
    { "also", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.also,
      N_ ("Look for the model’s textures and animations in this file too"), "FILE" },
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
  if (brres_path_takes_model (options.output) && !options.as_png && !options.palette)
    return extract_scene (cli, &extraction, &options);
  if (reaches_other_files (&options))
    return cli_complain (
        _ ("Animations and --also are for a model, written as .glb, .gltf or .dae"));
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
