/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/pixbuf.h"

#include "base/error.h"
#include "format/image/png.h"

#include <glib-object.h>
#include <glib/gi18n.h>
#include <gmodule.h>

#if defined(G_OS_WIN32)
#define LIBRARY "libgdk_pixbuf-2.0-0.dll"
#elif defined(__APPLE__)
#define LIBRARY "libgdk_pixbuf-2.0.0.dylib"
#else
#define LIBRARY "libgdk_pixbuf-2.0.so.0"
#endif

/* The functions named gdk_pixbuf_ and then as here. A GObject stands for a GdkPixbuf. */
typedef struct {
  gpointer (*get_file_info) (const char *path, int *width, int *height);
  GObject *(*new_from_file) (const char *path, GError **error);
  GObject *(*apply_embedded_orientation) (GObject *pixbuf);
  GObject *(*add_alpha) (GObject *pixbuf, gboolean has_key, guchar r, guchar g, guchar b);
} Library;

#define FIND(module, library, name)                                                                \
  g_module_symbol (module, "gdk_pixbuf_" #name, (gpointer *) &(library)->name)

static gpointer load_library (gpointer data) {
  Library *library = data;
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (!module)
    return NULL;
  g_module_make_resident (module);
  gboolean is_whole =
      FIND (module, library, get_file_info) && FIND (module, library, new_from_file) &&
      FIND (module, library, apply_embedded_orientation) && FIND (module, library, add_alpha);
  return is_whole ? library : NULL;
}

/* NULL if it is not installed. */
static const Library *get_library (void) {
  static GOnce once = G_ONCE_INIT;
  static Library library;
  return g_once (&once, load_library, &library);
}

gboolean brres_pixbuf_measure (const char *path, guint *width, guint *height) {
  const Library *library = get_library ();
  int across = 0;
  int down = 0;
  if (!library || !library->get_file_info (path, &across, &down))
    return FALSE;
  *width = MAX (across, 0);
  *height = MAX (down, 0);
  return TRUE;
}

static BrresImage *copy_pixels (GObject *rgba) {
  int width = 0;
  int height = 0;
  int stride = 0;
  const guint8 *rows = NULL;
  g_object_get (rgba, "width", &width, "height", &height, "rowstride", &stride, "pixels", &rows,
                NULL);
  return brres_image_new_from_rows (width, height, rows, stride);
}

BrresImage *brres_pixbuf_read (const char *path, GError **error) {
  const Library *library = get_library ();
  guint width = 0;
  guint height = 0;
  if (!library) {
    brres_fail (error, BRRES_ERROR_FOREIGN,
                _ ("It is not a PNG image, and other formats need the library gdk-pixbuf"));
    return NULL;
  }
  if (!brres_pixbuf_measure (path, &width, &height)) {
    brres_fail (
        error, BRRES_ERROR_FOREIGN,
        _ ("It is damaged, or not an image of a known format such as PNG, JPEG, TGA or BMP"));
    return NULL;
  }
  if (!brres_require_image_size (width, height, error))
    return NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GObject) stored = library->new_from_file (path, &failure);
  g_autoptr (GObject) upright = stored ? library->apply_embedded_orientation (stored) : NULL;
  g_autoptr (GObject) rgba = upright ? library->add_alpha (upright, FALSE, 0, 0, 0) : NULL;
  if (rgba)
    return copy_pixels (rgba);
  brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The image cannot be read: %s"),
              failure ? failure->message : _ ("there is not enough memory"));
  return NULL;
}
