/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts pages on cairo's surfaces, within the limits of each format. */

#include "base/error.h"
#include "draw/export/picture-private.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define POINTS_PER_PIXEL 0.75
#define MAX_PAGE_POINTS 14400.0 /* 200 inches, the most that PDF readers have to show */
#define MAX_SHARPENED_SIDE 2048 /* a bitmap up to this size gets twice the pixels each way */

typedef struct {
  GString *bytes;
  BrresProgress *progress;
} Output;

gboolean brres_picture_format_for_path (const char *path, BrresPictureFormat *format,
                                        GError **error) {
  static const char *const extensions[] = {
    [BRRES_PICTURE_SVG] = ".svg",
    [BRRES_PICTURE_PNG] = ".png",
    [BRRES_PICTURE_PDF] = ".pdf",
  };
  const char *extension = strrchr (path, '.');
  for (guint i = 0; extension && i < G_N_ELEMENTS (extensions); i++) {
    if (g_ascii_strcasecmp (extension, extensions[i]) == 0) {
      *format = i;
      return TRUE;
    }
  }
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The name of a picture has to end in .svg, .png or .pdf"));
}

static cairo_status_t collect (void *closure, const unsigned char *data, unsigned int length) {
  Output *output = closure;
  if (brres_progress_is_cancelled (output->progress))
    return CAIRO_STATUS_WRITE_ERROR;
  g_string_append_len (output->bytes, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* A cancelled export shows as a failed write, so that is asked first. */
static gboolean check_status (cairo_status_t status, BrresProgress *progress, GError **error) {
  return brres_progress_update (progress, 1, 1, error) &&
         (status == CAIRO_STATUS_SUCCESS ||
          brres_fail (error, BRRES_ERROR_LIMIT, _ ("The picture could not be drawn: %s"),
                      cairo_status_to_string (status)));
}

static cairo_status_t paint_sheet (const BrresSheet *sheet, cairo_surface_t *surface,
                                   double scale) {
  g_autoptr (BrresPainter) painter = brres_painter_new ();
  cairo_t *cr = cairo_create (surface);
  cairo_scale (cr, scale, scale);
  brres_sheet_paint (sheet, painter, cr);
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

/* Writes what is left, and releases the surface. */
static cairo_status_t finish (cairo_surface_t *surface, cairo_status_t status) {
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

/* Bitmaps */

cairo_surface_t *brres_picture_render (const BrresPicture *picture, BrresProgress *progress,
                                       GError **error) {
  if (!brres_progress_update (progress, 0, 1, error))
    return NULL;
  g_autoptr (BrresSheet) sheet = brres_sheet_new (picture, picture->current, true);
  int scale = fmax (sheet->width, sheet->height) <= MAX_SHARPENED_SIDE ? 2 : 1;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) sheet->width * scale, (int) sheet->height * scale);
  cairo_surface_set_device_scale (image, scale, scale);
  if (!check_status (paint_sheet (sheet, image, 1), progress, error)) {
    cairo_surface_destroy (image);
    return NULL;
  }
  cairo_surface_set_device_scale (image, 1, 1);
  return image;
}

static gboolean write_png (const BrresPicture *picture, Output *output, GError **error) {
  cairo_surface_t *image = brres_picture_render (picture, output->progress, error);
  if (!image)
    return FALSE;
  cairo_status_t status = cairo_surface_write_to_png_stream (image, collect, output);
  return check_status (finish (image, status), output->progress, error);
}

/* Vectors */

static gboolean write_svg (const BrresPicture *picture, Output *output, GError **error) {
  g_autoptr (BrresSheet) sheet = brres_sheet_new (picture, picture->current, false);
  if (!brres_progress_update (output->progress, 0, 1, error))
    return FALSE;
  cairo_surface_t *svg =
      cairo_svg_surface_create_for_stream (collect, output, sheet->width, sheet->height);
  cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PX);
  if (!check_status (finish (svg, paint_sheet (sheet, svg, 1)), output->progress, error))
    return FALSE;
  brres_svg_describe (output->bytes, picture->title, &sheet->page);
  return TRUE;
}

static gboolean add_pdf_page (const BrresPicture *picture, guint index, cairo_surface_t *pdf,
                              BrresProgress *progress, GError **error) {
  if (!brres_progress_update (progress, index, picture->n_pages, error))
    return FALSE;
  g_autoptr (BrresSheet) sheet = brres_sheet_new (picture, index, false);
  if ((guint64) sheet->layout->n_boxes * picture->n_pages > BRRES_PICTURE_MAX_PDF_BOXES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("%u pages of %u nodes are past the limit of %u nodes in a PDF. Fold the "
                          "tree, or export one step as SVG or PNG"),
                       picture->n_pages, sheet->layout->n_boxes - 1, BRRES_PICTURE_MAX_PDF_BOXES);
  double scale = fmin (POINTS_PER_PIXEL, MAX_PAGE_POINTS / fmax (sheet->width, sheet->height));
  cairo_pdf_surface_set_size (pdf, sheet->width * scale, sheet->height * scale);
  cairo_status_t status = paint_sheet (sheet, pdf, scale);
  cairo_surface_show_page (pdf);
  return status == CAIRO_STATUS_SUCCESS || check_status (status, progress, error);
}

static gboolean write_pdf (const BrresPicture *picture, Output *output, GError **error) {
  if (picture->n_pages > BRRES_PICTURE_MAX_PAGES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("A PDF is limited to %u pages, and this one would have %u; SVG and PNG "
                          "show a single step"),
                       BRRES_PICTURE_MAX_PAGES, picture->n_pages);
  cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream (collect, output, 1, 1);
  if (picture->title && g_utf8_validate (picture->title, -1, NULL))
    cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, picture->title);
  gboolean added = TRUE;
  for (guint i = 0; added && i < picture->n_pages; i++)
    added = add_pdf_page (picture, i, pdf, output->progress, error);
  cairo_status_t status = finish (pdf, CAIRO_STATUS_SUCCESS);
  return added && check_status (status, output->progress, error);
}

GBytes *brres_picture_export (const BrresPicture *picture, BrresPictureFormat format,
                              BrresProgress *progress, GError **error) {
  static gboolean (*const writers[]) (const BrresPicture *, Output *, GError **) = {
    [BRRES_PICTURE_SVG] = write_svg,
    [BRRES_PICTURE_PNG] = write_png,
    [BRRES_PICTURE_PDF] = write_pdf,
  };
  g_return_val_if_fail (picture->current < picture->n_pages, NULL);
  g_autoptr (GString) bytes = g_string_new (NULL);
  if (!writers[format](picture, &(Output){ bytes, progress }, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}
