/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes textures as PNG images, and subfiles with the palettes that they need. `finder` says which
 * palettes those are. The items must be of its files. */

#pragma once

#include "model/document/extract.h"
#include "model/textures/finder.h"

/* Writes `items` (BrresItem) into the folder `path` or, if there is only one, as the file `path`.
 * The extension of that file decides: .png makes an image of a texture, and one that promises
 * another format is refused. */
gboolean brres_export_items (BrresExtraction *extraction, BrresTextureFinder *finder,
                             const GPtrArray *items, const char *path, GError **error);

/* Writes any picture as a PNG. */
gboolean brres_export_image (const BrresImage *image, const char *path, GError **error);

/* The name that a texture's PNG usually has. The caller frees it. */
char *brres_texture_get_png_name (const BrresItem *texture);

gboolean brres_export_png (BrresExtraction *extraction, BrresTextureFinder *finder,
                           const BrresItem *texture, const char *path, GError **error);

/* Writes the textures in `holder`, or just those of them in `only` (BrresItem) unless that is NULL.
 * If they are in several BRRES, each gets a folder of its own. */
gboolean brres_export_pngs (BrresExtraction *extraction, BrresTextureFinder *finder,
                            const BrresItem *holder, const GPtrArray *only, const char *folder,
                            GError **error);

/* The same for each of our files in and below `source`, each into a folder named after it. */
gboolean brres_export_pngs_of_files (BrresExtraction *extraction, const char *source,
                                     const char *folder, GError **error);
