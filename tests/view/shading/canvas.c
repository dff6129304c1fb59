/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas.h"

#include "format/image/png.h"
#include "swatches.h"
#include "view/driver/leaks.h"

#include <epoxy/gl.h>

enum {
  ROUNDING = 2,
};

BrresRenderer *renderer;
static GtkWidget *holder;
static GdkGLContext *context;

int canvas_set_up_group (void **state G_GNUC_UNUSED) {
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  start_gtk_with_leaks_excused ();
  holder = gtk_window_new (GTK_WINDOW_TOPLEVEL);
  gtk_widget_realize (holder);
  context = gdk_window_create_gl_context (gtk_widget_get_window (holder), NULL);
  if (!context || !gdk_gl_context_realize (context, NULL))
    return -1;
  gdk_gl_context_make_current (context);
  renderer = brres_renderer_new (NULL);
  return renderer ? 0 : -1;
}

int canvas_tear_down_group (void **state G_GNUC_UNUSED) {
  g_clear_pointer (&renderer, brres_renderer_free);
  gdk_gl_context_clear_current ();
  g_clear_object (&context);
  gtk_widget_destroy (holder);
  return 0;
}

BrresRendering rendering_of (const BrresRenderedModel *models, guint n_models) {
  const double grey = 128 / 255.0;
  return (BrresRendering){ models, n_models,
                           brres_lens_aim ((BrresVector){ { SHEET_EYE } }, (BrresVector){ { 0 } },
                                           CANVAS_WIDTH, CANVAS_HEIGHT),
                           .palette = { .background = { grey, grey, grey, 1 },
                                        .accent = { 1, 0, 1, 1 },
                                        .error = { 1, 0, 0, 1 } } };
}

const BrresImage *picture_of (BrresRendering rendering) {
  BrresImage *image = brres_renderer_take_picture (renderer, &rendering, NULL);
  assert_non_null (image);
  keep (image, (GDestroyNotify) brres_image_unref);
  assert_int_equal (glGetError (), GL_NO_ERROR);
  if (brres_renderer_get_warning (renderer))
    fail_msg ("%s", brres_renderer_get_warning (renderer));
  return image;
}

const BrresImage *picture_of_pose (const BrresPose *pose) {
  return picture_of (rendering_of (&(BrresRenderedModel){ .pose = pose }, 1));
}

const BrresImage *picture_of_sheet (GBytes *file, const char *animation, float frame) {
  DESK (file);
  const BrresPose *pose = pose_of ("Sheet", animation, frame);
  assert_string_equal (failures_of (pose->preview), "");
  return picture_of_pose (pose);
}

const BrresImage *read_picture (const char *path) {
  BrresImage *image = brres_png_read (brres_span_of (get_file (path)), NULL);
  assert_non_null (image);
  return keep (image, (GDestroyNotify) brres_image_unref);
}

BrresRgba middle_of (const BrresImage *image, guint swatch) {
  guint side = image->width / SHEET_COLUMNS;
  return image->pixels[(swatch / SHEET_COLUMNS * side + side / 2) * image->width +
                       swatch % SHEET_COLUMNS * side + side / 2];
}

guint measure_difference (BrresRgba a, BrresRgba b) {
  int red = abs (a.r - b.r);
  int green = abs (a.g - b.g);
  int blue = abs (a.b - b.b);
  return (guint) MAX (MAX (red, green), blue);
}

guint count_differences (const BrresImage *a, const BrresImage *b) {
  guint count = 0;
  for (gsize i = 0; i < brres_image_area (a); i++)
    count += measure_difference (a->pixels[i], b->pixels[i]) > ROUNDING;
  return count;
}
