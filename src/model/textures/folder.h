/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Textures out to a folder of PNG files, and back in by name. */

#pragma once

#include "model/edit/textures/edit.h"

typedef struct {
  GPtrArray *written; /* paths */
  GPtrArray *remarks; /* a sentence for each texture or file that was left out or is incomplete */
} BrresExportReport;

BrresExportReport brres_export_report_new (void);
void brres_export_report_clear (BrresExportReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresExportReport, brres_export_report_clear)

/* The name that a texture's PNG usually has. */
char *brres_texture_get_png_name (const BrresItem *texture);

/* `snapshots` are the open files, in which palettes are sought. */
gboolean brres_export_texture (const GPtrArray *snapshots, const BrresItem *texture,
                               const char *path, BrresExportReport *report, GError **error);

/* Writes the textures in `scope`, or just those of them in `only` (BrresItem) unless that is NULL.
 * If they are in several BRRES, each gets a folder of its own. */
gboolean brres_export_textures (const GPtrArray *snapshots, const BrresItem *scope,
                                const GPtrArray *only, const char *folder,
                                BrresExportReport *report, BrresProgress *progress, GError **error);

/* The same for each of our files in and below `source`, each into a folder named after it. */
gboolean brres_export_textures_of_files (const char *source, const char *folder,
                                         BrresExportReport *report, BrresProgress *progress,
                                         GError **error);

/* Replaces each texture in `within` that has a PNG in `folder`: where the export put it, or else
 * at the top. */
gboolean brres_edit_import_textures (BrresPlan *plan, BrresUid within, const char *folder,
                                     const BrresWishes *wishes, GError **error);
