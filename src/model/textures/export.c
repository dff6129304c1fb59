/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/parallel.h"
#include "base/system/disk.h"
#include "base/system/replacement.h"
#include "format/image/png.h"
#include "model/document/document.h"
#include "model/document/extract.h"
#include "model/document/path.h"
#include "model/textures/folder.h"
#include "model/textures/look.h"
#include "model/textures/png-names.h"

#include <glib/gi18n.h>

BrresExportReport brres_export_report_new (void) {
  return (BrresExportReport){ g_ptr_array_new_with_free_func (g_free),
                              g_ptr_array_new_with_free_func (g_free) };
}

void brres_export_report_clear (BrresExportReport *report) {
  g_clear_pointer (&report->written, g_ptr_array_unref);
  g_clear_pointer (&report->remarks, g_ptr_array_unref);
}

typedef struct {
  const GPtrArray *snapshots;
  BrresBindings *bindings; /* made only when a palette has to be sought */
  BrresExportReport *report;
} Reader;

static void clear_reader (Reader *reader) {
  g_clear_pointer (&reader->bindings, brres_bindings_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static void remark (const Reader *reader, const BrresItem *item, const char *text) {
  g_autofree char *where = brres_target_locate (brres_item_as_target (item), TRUE);
  g_ptr_array_add (reader->report->remarks, g_strdup_printf ("%s: %s", where, text));
}

static gboolean read_texture (Reader *reader, const BrresItem *item, BrresTexture *texture,
                              GError **error) {
  BrresLook look = brres_look_find (reader->bindings, (BrresTarget){ item, 0 });
  if (!brres_look_read (look, texture, error))
    return FALSE;
  if (brres_texture_lacks_palette (texture) && !reader->bindings) {
    reader->bindings = brres_bindings_new (reader->snapshots);
    return read_texture (reader, item, texture, error);
  }
  if (brres_texture_lacks_palette (texture))
    remark (reader, item, _ ("Its palette is missing, so the image shows its indices as greys"));
  return TRUE;
}

static GBytes *make_png (const BrresTexture *texture) {
  g_autoptr (BrresImage) image = brres_texture_decode (texture, 0, BRRES_DECODE_AS_IMAGE);
  return brres_png_write (image);
}

gboolean brres_export_texture (const GPtrArray *snapshots, const BrresItem *texture,
                               const char *path, BrresExportReport *report, GError **error) {
  g_auto (Reader) reader = { snapshots, NULL, report };
  BrresTexture stored;
  g_autoptr (GBytes) png =
      read_texture (&reader, texture, &stored, error) ? make_png (&stored) : NULL;
  if (!png || !brres_disk_write (path, png, error))
    return FALSE;
  g_ptr_array_add (report->written, g_strdup (path));
  return TRUE;
}

typedef struct {
  BrresTexture texture;
  char *path;
  gboolean is_written;
} Output;

static void clear_output (gpointer data) {
  g_free (((Output *) data)->path);
}

static gboolean write_output (guint i, gpointer outputs, GError **error) {
  Output *output = &g_array_index ((GArray *) outputs, Output, i);
  g_autoptr (GBytes) png = make_png (&output->texture);
  output->is_written = brres_disk_write_copy (output->path, png, error);
  return output->is_written;
}

static gboolean add_output (Reader *reader, GArray *outputs, const BrresPngName *name,
                            const char *folder, GError **error) {
  Output output = { 0 };
  g_autoptr (GError) damage = NULL;
  if (!read_texture (reader, name->texture, &output.texture, &damage)) {
    remark (reader, name->texture, damage->message);
    return TRUE;
  }
  g_autofree char *home = g_build_filename (folder, name->subfolder, NULL);
  output.path = g_build_filename (home, name->file, NULL);
  g_array_append_val (outputs, output);
  return (!*name->subfolder || brres_extract_require_no_link (home, error)) &&
         brres_extract_make_folder (home, error) &&
         brres_extract_require_no_link (output.path, error);
}

gboolean brres_export_textures (const GPtrArray *snapshots, const BrresItem *scope,
                                const GPtrArray *only, const char *folder,
                                BrresExportReport *report, BrresProgress *progress,
                                GError **error) {
  g_auto (Reader) reader = { snapshots, NULL, report };
  g_autoptr (GArray) names = brres_list_png_names (scope);
  g_autoptr (GArray) outputs = g_array_new (FALSE, FALSE, sizeof (Output));
  g_array_set_clear_func (outputs, clear_output);
  for (guint i = 0; i < names->len; i++) {
    const BrresPngName *name = &g_array_index (names, BrresPngName, i);
    if ((!only || g_ptr_array_find ((GPtrArray *) only, name->texture, NULL)) &&
        !add_output (&reader, outputs, name, folder, error))
      return FALSE;
  }
  gboolean done = brres_run_in_parallel (outputs->len, write_output, outputs, progress, error);
  for (guint i = 0; i < outputs->len; i++) {
    Output *output = &g_array_index (outputs, Output, i);
    if (output->is_written)
      g_ptr_array_add (report->written, g_steal_pointer (&output->path));
  }
  return done;
}

static gboolean export_file (const char *path, const char *folder, BrresExportReport *report,
                             BrresProgress *progress, GError **error) {
  g_autoptr (GError) failure = NULL;
  g_autoptr (BrresDocument) document =
      brres_file_may_be_ours (path)
          ? brres_document_open (path, BRRES_OPEN_FORMATS, progress, &failure)
          : NULL;
  if (failure && !g_error_matches (failure, BRRES_ERROR, BRRES_ERROR_FOREIGN))
    g_ptr_array_add (report->remarks, g_strdup (failure->message));
  if (!document)
    return brres_progress_update (progress, 0, 0, error);
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (document->snapshot);
  return brres_export_textures (snapshots, document->snapshot->items, NULL, folder, report,
                                progress, error);
}

gboolean brres_export_textures_of_files (const char *source, const char *folder,
                                         BrresExportReport *report, BrresProgress *progress,
                                         GError **error) {
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  if (!brres_disk_list_files (source, files, error))
    return FALSE;
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *path = g_build_filename (source, files->pdata[i], NULL);
    /* The ending lets the folder lie beside its file. */
    g_autofree char *name = g_strconcat (files->pdata[i], ".d", NULL);
    g_autofree char *home = g_build_filename (folder, name, NULL);
    if (!brres_extract_require_no_link (home, error) ||
        !export_file (path, home, report, progress, error))
      return FALSE;
  }
  return TRUE;
}
