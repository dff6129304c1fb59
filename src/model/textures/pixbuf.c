/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/pixbuf.h"

#include "base/error.h"
#include "base/system/library.h"
#include "base/system/path.h"
#include "format/image/png.h"

#include <glib-object.h>
#include <glib/gi18n.h>

/* A GObject stands for a GdkPixbuf. */
static struct {
  gpointer (*get_file_info) (const char *path, int *width, int *height);
  GObject *(*new_from_file) (const char *path, GError **error);
  GObject *(*apply_embedded_orientation) (GObject *pixbuf);
  GObject *(*add_alpha) (GObject *pixbuf, gboolean has_key, guchar r, guchar g, guchar b);
  GObject *(*new_loader) (void);
  void (*set_size) (GObject *loader, int width, int height);
  gboolean (*write_bytes) (GObject *loader, GBytes *bytes, GError **error);
  gboolean (*finish) (GObject *loader, GError **error);
  GObject *(*get_pixbuf) (GObject *loader);
} pixbuf;

static BrresLibrary library = {
  BRRES_LIBRARY_FILE ("libgdk_pixbuf-2.0.so.0", "libgdk_pixbuf-2.0.0.dylib",
                      "libgdk_pixbuf-2.0-0.dll"),
  .symbols =
      (const BrresSymbol[]){
          { "gdk_pixbuf_get_file_info", &pixbuf.get_file_info },
          { "gdk_pixbuf_new_from_file", &pixbuf.new_from_file },
          { "gdk_pixbuf_apply_embedded_orientation", &pixbuf.apply_embedded_orientation },
          { "gdk_pixbuf_add_alpha", &pixbuf.add_alpha },
          { "gdk_pixbuf_loader_new", &pixbuf.new_loader },
          { "gdk_pixbuf_loader_set_size", &pixbuf.set_size },
          { "gdk_pixbuf_loader_write_bytes", &pixbuf.write_bytes },
          { "gdk_pixbuf_loader_close", &pixbuf.finish },
          { "gdk_pixbuf_loader_get_pixbuf", &pixbuf.get_pixbuf },
          { 0 },
      },
};

gboolean brres_pixbuf_measure (const char *path, guint *width, guint *height) {
  int across = 0;
  int down = 0;
  g_autofree char *spelled = brres_disk_get_library_path (path);
  if (!brres_library_load (&library) || !pixbuf.get_file_info (spelled, &across, &down))
    return FALSE;
  *width = MAX (across, 0);
  *height = MAX (down, 0);
  return TRUE;
}

static gboolean require_library (GError **error) {
  return brres_library_load (&library) ||
         brres_fail (error, BRRES_ERROR_FOREIGN,
                     _ ("It is not a PNG image, and other formats need the library gdk-pixbuf"));
}

/* `loaded` is NULL after a `failure`, and if memory ran out. */
static BrresImage *copy_pixels (GObject *loaded, const GError *failure, GError **error) {
  g_autoptr (GObject) rgba = loaded ? pixbuf.add_alpha (loaded, FALSE, 0, 0, 0) : NULL;
  if (!rgba) {
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The image cannot be read: %s"),
                failure ? failure->message : _ ("there is not enough memory"));
    return NULL;
  }
  int width = 0;
  int height = 0;
  int stride = 0;
  const guint8 *rows = NULL;
  g_object_get (rgba, "width", &width, "height", &height, "rowstride", &stride, "pixels", &rows,
                NULL);
  return brres_image_new_from_rows (width, height, rows, stride);
}

BrresImage *brres_pixbuf_read (const char *path, GError **error) {
  guint width = 0;
  guint height = 0;
  if (!require_library (error))
    return NULL;
  if (!brres_pixbuf_measure (path, &width, &height)) {
    brres_fail (
        error, BRRES_ERROR_FOREIGN,
        _ ("It is damaged, or not an image of a known format such as PNG, JPEG, TGA or BMP"));
    return NULL;
  }
  if (!brres_require_image_size (width, height, error))
    return NULL;
  g_autoptr (GError) failure = NULL;
  g_autofree char *spelled = brres_disk_get_library_path (path);
  g_autoptr (GObject) stored = pixbuf.new_from_file (spelled, &failure);
  g_autoptr (GObject) upright = stored ? pixbuf.apply_embedded_orientation (stored) : NULL;
  return copy_pixels (upright, failure, error);
}

/* A size of 0 tells a loader to go no further than the header. */
static void check_size (GObject *loader, int width, int height, GError **excess) {
  if (!*excess && !brres_require_image_size (MAX (width, 0), MAX (height, 0), excess))
    pixbuf.set_size (loader, 0, 0);
}

BrresImage *brres_pixbuf_decode (GBytes *bytes, GError **error) {
  if (!require_library (error))
    return NULL;
  GError *excess = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GObject) loader = pixbuf.new_loader ();
  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &excess);
  if (g_bytes_get_size (bytes) > 0)
    pixbuf.write_bytes (loader, bytes, &failure);
  pixbuf.finish (loader, failure ? NULL : &failure);
  if (!excess)
    return copy_pixels (failure ? NULL : pixbuf.get_pixbuf (loader), failure, error);
  g_propagate_error (error, excess);
  return NULL;
}
