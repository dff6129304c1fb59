/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/images.h"

#include "base/name.h"
#include "base/system/replacement.h"
#include "format/image/png.h"
#include "model/document/document.h"
#include "model/document/extract.h"

#include <glib/gi18n.h>

enum {
  DIGEST_LENGTH = 16,
};

gboolean brres_file_is_image (const char *path) {
  g_autofree char *lower = g_ascii_strdown (path, -1);
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
         (g_str_has_suffix (lower, ".png") ||
          (!brres_has_known_extension (path) && gdk_pixbuf_get_file_info (path, NULL, NULL)));
}

char *brres_image_suggest_name (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  char *dot = strrchr (name, '.');
  if (dot && dot > name)
    *dot = '\0';
  g_autofree char *unescaped = g_uri_unescape_string (name, NULL); /* as the export escapes */
  return brres_name_to_text (unescaped ? unescaped : name);
}

BrresImageFile *brres_image_file_from_pixbuf (GdkPixbuf *pixbuf, const char *name, GError **error) {
  g_autoptr (GdkPixbuf) rgba = gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0);
  g_autoptr (BrresImage) image =
      brres_image_new (gdk_pixbuf_get_width (rgba), gdk_pixbuf_get_height (rgba));
  for (gsize y = 0; y < image->height; y++)
    memcpy (image->pixels + y * image->width,
            gdk_pixbuf_read_pixels (rgba) + y * gdk_pixbuf_get_rowstride (rgba),
            image->width * sizeof (BrresRgba));
  g_autoptr (GBytes) png = brres_png_write (image);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, png);
  digest[DIGEST_LENGTH] = '\0';
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "brres-viewer", "images", digest, NULL);
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, name, ".png", NULL);
  return brres_extract_make_folder (folder, error) && brres_disk_write (path, png, error)
             ? brres_image_file_open (path, error)
             : NULL;
}

BrresImageFile *brres_image_file_open_any (const char *path, GError **error) {
  int width = 0;
  int height = 0;
  GdkPixbufFormat *format = gdk_pixbuf_get_file_info (path, &width, &height);
  g_autofree char *kind = format ? gdk_pixbuf_format_get_name (format) : NULL;
  if (!kind || strcmp (kind, "png") == 0)
    return brres_image_file_open (path, error);
  if (MAX (width, height) > BRRES_MAX_IMAGE_SIDE) {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("An image is limited to %u pixels a side"),
                BRRES_MAX_IMAGE_SIDE);
    return NULL;
  }
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (path, error);
  g_autofree char *name = g_path_get_basename (path);
  return pixbuf ? brres_image_file_from_pixbuf (pixbuf, name, error) : NULL;
}
