/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/image-file.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "format/brres/tex0/choose.h"
#include "format/compress/compress.h"
#include "format/gx/texels/tpl.h"
#include "format/image/png.h"
#include "model/document/document.h"
#include "model/textures/pixbuf.h"

enum {
  DIGEST_LENGTH = 16,
  PEEK_SIZE = 4096, /* enough for the start of any compressed stream */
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

BrresImage *brres_image_decode (GBytes *bytes, GError **error) {
  BrresSpan span = brres_span_of (bytes);
  return brres_png_has_signature (span) ? brres_png_read (span, error)
                                        : brres_pixbuf_decode (bytes, error);
}

static BrresImageFile *new_file (const BrresImage *image, const char *path) {
  BrresImageFile *file = g_new (BrresImageFile, 1);
  *file = (BrresImageFile){ brres_image_ref (image), .path = g_canonicalize_filename (path, NULL) };
  return file;
}

static gboolean is_packed_tpl (BrresSpan start) {
  guint8 magic[4];
  BrresSpan inner = { magic, brres_unpack_prefix (start, magic, sizeof magic) };
  return brres_span_has_magic (inner, 0, BRRES_TPL_MAGIC);
}

static gboolean is_tpl (BrresSpan start) {
  return brres_span_has_magic (start, 0, BRRES_TPL_MAGIC) || is_packed_tpl (start);
}

static BrresImageFile *read_tpl (const char *path, GBytes *stored, GError **error) {
  g_autoptr (GError) damage = NULL;
  g_autoptr (GBytes) bytes = is_packed_tpl (brres_span_of (stored))
                                 ? brres_unpack (brres_span_of (stored), NULL, &damage)
                                 : g_bytes_ref (stored);
  BrresTexture texture;
  guint n_images;
  if (damage || !brres_tpl_read (&texture, &n_images, brres_span_of (bytes), &damage)) {
    g_propagate_error (error, g_steal_pointer (&damage));
    return NULL;
  }
  g_autoptr (BrresImage) image = brres_texture_decode (&texture, 0, BRRES_DECODE_AS_IMAGE);
  BrresImageFile *file = new_file (image, path);
  file->texture = g_memdup2 (&texture, sizeof texture);
  file->bytes = g_steal_pointer (&bytes);
  file->n_images = n_images;
  return file;
}

static BrresImageFile *read_file (const char *path, GBytes *bytes, gboolean may_be_large,
                                  GError **error) {
  if (is_tpl (brres_span_of (bytes)))
    return read_tpl (path, bytes, error);
  g_autoptr (BrresImage) image = read_image (path, brres_span_of (bytes), may_be_large, error);
  return image ? new_file (image, path) : NULL;
}

BrresImageFile *brres_image_file_open (const char *path, gboolean may_be_large, GError **error) {
  g_autoptr (GBytes) bytes = brres_disk_read (path, error);
  if (!bytes)
    return NULL;
  BrresImageFile *file = read_file (path, bytes, may_be_large, error);
  if (file)
    return file;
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
  g_free (file->texture);
  g_bytes_unref (file->bytes);
  g_free (file);
}

gboolean brres_has_image_extension (const char *file_name) {
  static const char *const extensions[] = {
    ".avif", ".bmp",   ".gif", ".heic", ".ico", ".jpe",  ".jpeg", ".jpg",
    ".jxl",  ".pbm",   ".pgm", ".png",  ".pnm", ".ppm",  ".qoi",  ".svg",
    ".tga",  ".targa", ".tif", ".tiff", ".tpl", ".webp", ".xpm",  NULL,
  };
  const char *dot = strrchr (file_name, '.');
  g_autofree char *extension = g_ascii_strdown (dot ? dot : "", -1);
  return g_strv_contains (extensions, extension);
}

gboolean brres_file_is_image (const char *path) {
  guint width;
  guint height;
  guint8 start[PEEK_SIZE];
  gssize size = brres_disk_is_file (path) ? brres_disk_read_start (path, start, sizeof start) : -1;
  if (size > 0 && is_tpl ((BrresSpan){ start, size }))
    return TRUE;
  if (!brres_disk_is_file (path) || brres_has_known_extension (path))
    return FALSE;
  return brres_has_image_extension (path) || brres_pixbuf_measure (path, &width, &height);
}

char *brres_image_suggest_name (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  gboolean is_compressed = brres_has_known_extension (name); /* as in a.tpl.LZ */
  char *dot = strrchr (name, '.');
  if (dot && dot > name)
    *dot = '\0';
  if (is_compressed && brres_has_image_extension (name) && name[0] != '.')
    *strrchr (name, '.') = '\0';
  g_autofree char *unescaped = g_uri_unescape_string (name, NULL); /* as the export escapes */
  return brres_name_to_text (unescaped ? unescaped : name);
}
