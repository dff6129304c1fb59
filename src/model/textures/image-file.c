/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/image-file.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "format/brres/tex0/choose.h"
#include "format/image/png.h"
#include "model/document/document.h"
#include "model/textures/pixbuf.h"

enum {
  DIGEST_LENGTH = 16,
};

static BrresImage *read_image (const char *path, BrresSpan bytes, gboolean may_be_large,
                               GError **error) {
  gboolean is_png = brres_png_has_signature (bytes);
  guint width = 0;
  guint height = 0;
  gboolean is_measured = is_png ? brres_png_measure (bytes, &width, &height)
                                : brres_pixbuf_measure (path, &width, &height);
  if (is_measured && !may_be_large && !brres_require_texture_size (width, height, error))
    return NULL;
  return is_png ? brres_png_read (bytes, error) : brres_pixbuf_read (path, error);
}

static BrresImageFile *new_file (const BrresImage *image, const char *path) {
  BrresImageFile *file = g_new (BrresImageFile, 1);
  *file = (BrresImageFile){ brres_image_ref (image), g_canonicalize_filename (path, NULL) };
  return file;
}

BrresImageFile *brres_image_file_open (const char *path, gboolean may_be_large, GError **error) {
  g_autoptr (GBytes) bytes = brres_disk_read (path, error);
  if (!bytes)
    return NULL;
  g_autoptr (BrresImage) image = read_image (path, brres_span_of (bytes), may_be_large, error);
  if (image)
    return new_file (image, path);
  g_autofree char *shown = brres_disk_show_path (path);
  g_prefix_error (error, "%s: ", shown);
  return NULL;
}

BrresImageFile *brres_image_file_keep (const BrresImage *image, const char *name, GError **error) {
  if (!brres_require_image_size (image->width, image->height, error))
    return NULL;
  g_autoptr (GBytes) png = brres_png_write (image);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, png);
  digest[DIGEST_LENGTH] = '\0';
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "brres-viewer", "images", digest, NULL);
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, name, ".png", NULL);
  if (!brres_disk_make_folder (folder, error) || !brres_disk_write (path, png, error))
    return NULL;
  return new_file (image, path);
}

void brres_image_file_free (BrresImageFile *file) {
  brres_image_unref (file->image);
  g_free (file->path);
  g_free (file);
}

gboolean brres_has_image_extension (const char *file_name) {
  static const char *const extensions[] = {
    ".avif", ".bmp",   ".gif", ".heic", ".ico",  ".jpe", ".jpeg", ".jpg",
    ".jxl",  ".pbm",   ".pgm", ".png",  ".pnm",  ".ppm", ".qoi",  ".svg",
    ".tga",  ".targa", ".tif", ".tiff", ".webp", ".xpm", NULL,
  };
  const char *dot = strrchr (file_name, '.');
  g_autofree char *extension = g_ascii_strdown (dot ? dot : "", -1);
  return g_strv_contains (extensions, extension);
}

gboolean brres_file_is_image (const char *path) {
  guint width;
  guint height;
  if (!brres_disk_is_file (path) || brres_has_known_extension (path))
    return FALSE;
  return brres_has_image_extension (path) || brres_pixbuf_measure (path, &width, &height);
}

char *brres_image_suggest_name (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  char *dot = strrchr (name, '.');
  if (dot && dot > name)
    *dot = '\0';
  g_autofree char *unescaped = g_uri_unescape_string (name, NULL); /* as the export escapes */
  return brres_name_to_text (unescaped ? unescaped : name);
}
