/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/export.h"

#include "base/numbers.h"
#include "base/vector.h"
#include "model/textures/export.h"
#include "view/widgets/theme.h"

#include <epoxy/gl.h>
#include <glib/gi18n.h>

#define FIELD_OF_VIEW (G_PI / 4)
#define DEPTH_RANGE 32.0
#define AIMED_BACKGROUND "808080"

enum {
  AIMED_WIDTH = 640,
  AIMED_HEIGHT = 480,
  MAX_SIDE = 8192,
  MAX_SMOOTHED_SIDE = 2048,
};

BrresImage *brres_renderer_take_picture (BrresRenderer *renderer, const BrresRendering *rendering,
                                         GError **error) {
  static const GLenum formats[] = { GL_RGBA8, GL_DEPTH_COMPONENT24 };
  static const GLenum uses[] = { GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT };
  GLsizei width = (GLsizei) rendering->lens.width;
  GLsizei height = (GLsizei) rendering->lens.height;
  GLuint frame;
  GLuint planes[G_N_ELEMENTS (formats)];
  GLint viewport[4]; /* a GtkGLArea sets its own only when it is resized */
  glGetIntegerv (GL_VIEWPORT, viewport);
  glGenFramebuffers (1, &frame);
  glBindFramebuffer (GL_FRAMEBUFFER, frame);
  glGenRenderbuffers (G_N_ELEMENTS (planes), planes);
  for (gsize i = 0; i < G_N_ELEMENTS (planes); i++) {
    glBindRenderbuffer (GL_RENDERBUFFER, planes[i]);
    glRenderbufferStorage (GL_RENDERBUFFER, formats[i], width, height);
    glFramebufferRenderbuffer (GL_FRAMEBUFFER, uses[i], GL_RENDERBUFFER, planes[i]);
  }
  BrresImage *image = NULL;
  if (glCheckFramebufferStatus (GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
    glViewport (0, 0, width, height);
    brres_renderer_draw (renderer, rendering, G_MAXINT64);
    image = brres_image_new (width, height);
    for (GLsizei row = 0; row < height; row++) /* OpenGL counts rows from the bottom */
      glReadPixels (0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    &image->pixels[row * width]);
  } else {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("The driver cannot draw a picture of %d × %d pixels"),
                width, height);
  }
  glDeleteRenderbuffers (G_N_ELEMENTS (planes), planes);
  glDeleteFramebuffers (1, &frame);
  glViewport (viewport[0], viewport[1], viewport[2], viewport[3]);
  return image;
}

BrresLens brres_lens_aim (BrresVector eye, BrresVector target, guint width, guint height) {
  double distance = brres_vector_distance (eye, target);
  BrresMatrix view =
      brres_matrix_look_from (brres_vector_normalise (brres_vector_subtract (eye, target)));
  BrresVector turned = brres_matrix_apply (view, eye);
  for (int axis = 0; axis < 3; axis++)
    view.m[axis][3] = -turned.v[axis];
  return (BrresLens){ .view = view,
                      .width = width,
                      .height = height,
                      .focal_length = height / 2.0 / tan (FIELD_OF_VIEW / 2),
                      .nearest = distance / DEPTH_RANGE,
                      .farthest = distance * DEPTH_RANGE };
}

/* Options */

static gboolean read_size (const char *text, guint sides[2], GError **error) {
  g_auto (GStrv) words = g_strsplit (text, "x", -1);
  gboolean is_sound = g_strv_length (words) == 2;
  for (guint i = 0; is_sound && i < 2; i++) {
    guint64 side = 0;
    is_sound = g_ascii_string_to_unsigned (words[i], 10, 1, MAX_SIDE, &side, NULL);
    sides[i] = (guint) side;
  }
  return is_sound ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("--size takes a width and a height from 1 to %d, such as 640x480"),
                     MAX_SIDE);
}

static gboolean read_camera (const char *text, BrresVector points[2], GError **error) {
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  gboolean is_sound = g_strv_length (words) == 6;
  for (guint i = 0; is_sound && i < 6; i++) {
    float number = 0;
    is_sound = brres_number_from_text (words[i], BRRES_DIGITS_PLAIN, &number);
    points[i / 3].v[i % 3] = number;
  }
  if (!is_sound)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--camera takes six numbers, for the eye and for its target, such as "
                          "0,10,50,0,10,0"));
  return brres_vector_distance (points[0], points[1]) > 0 ||
         brres_fail (error, BRRES_ERROR_REFUSED, _ ("The eye of --camera is at its target"));
}

static gboolean read_background (const char *text, BrresColour *colour, GError **error) {
  guint64 rgb = 0;
  if (strlen (text) != 6 || !g_ascii_string_to_unsigned (text, 16, 0, 0xFFFFFF, &rgb, NULL))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--background takes six hexadecimal digits, such as 808080"));
  *colour = (BrresColour){ .red = (guint8) (rgb >> 16) / 255.0,
                           .green = (guint8) (rgb >> 8) / 255.0,
                           .blue = (guint8) rgb / 255.0 };
  return TRUE;
}

/* It still shows all that it did along its shorter side. */
static void resize_lens (BrresLens *lens, double width, double height) {
  lens->focal_length *= fmin (width, height) / fmin (lens->width, lens->height);
  lens->width = width;
  lens->height = height;
}

static gboolean apply_options (BrresRendering *rendering, GVariantDict *given, GError **error) {
  const char *camera = NULL;
  const char *size = NULL;
  gboolean is_aimed = g_variant_dict_lookup (given, "camera", "&s", &camera);
  const char *background = is_aimed ? AIMED_BACKGROUND : NULL;
  guint sides[2] = { AIMED_WIDTH, AIMED_HEIGHT };
  BrresVector points[2] = { 0 };
  g_variant_dict_lookup (given, "size", "&s", &size);
  g_variant_dict_lookup (given, "background", "&s", &background);
  if ((size && !read_size (size, sides, error)) ||
      (camera && !read_camera (camera, points, error)) ||
      (background && !read_background (background, &rendering->palette.background, error)))
    return FALSE;
  if (is_aimed)
    rendering->lens = brres_lens_aim (points[0], points[1], sides[0], sides[1]);
  else if (size)
    resize_lens (&rendering->lens, sides[0], sides[1]);
  rendering->is_unmarked = is_aimed;
  return TRUE;
}

/* Drawing */

static void say (const char *sentence) {
  g_printerr ("brres-viewer: %s\n", sentence);
}

/* Just what the game would show: no object that is hidden at rest, and no smoothing. */
static BrresImage *draw_faithfully (BrresRenderer *renderer, BrresRendering rendering,
                                    GError **error) {
  g_autofree BrresRenderedModel *shown = g_new (BrresRenderedModel, rendering.n_models + 1);
  guint n_shown = 0;
  for (guint i = 0; i < rendering.n_models; i++)
    if (!rendering.models[i].pose->reveals_all)
      shown[n_shown++] = (BrresRenderedModel){ .pose = rendering.models[i].pose };
  rendering.models = shown;
  rendering.n_models = n_shown;
  return brres_renderer_take_picture (renderer, &rendering, error);
}

/* A model at rest that would not show is drawn without its materials. */
static BrresImage *draw_helpfully (BrresRenderer *renderer, BrresRendering rendering,
                                   GError **error) {
  const BrresPose *only = rendering.n_models == 1 ? rendering.models[0].pose : NULL;
  gboolean is_smoothed = fmax (rendering.lens.width, rendering.lens.height) <= MAX_SMOOTHED_SIDE;
  if (is_smoothed)
    resize_lens (&rendering.lens, 2 * rendering.lens.width, 2 * rendering.lens.height);
  g_autoptr (BrresImage) image = brres_renderer_take_picture (renderer, &rendering, error);
  if (image && only && !only->preview->animation && brres_picture_is_blank (image, &rendering)) {
    say (brres_pose_explain_blank (only));
    rendering.is_plain = TRUE;
    brres_image_unref (image);
    image = brres_renderer_take_picture (renderer, &rendering, error);
  }
  return image && is_smoothed ? brres_image_halve (image) : g_steal_pointer (&image);
}

static BrresImage *draw (const BrresRendering *rendering, GError **error) {
  g_autoptr (BrresRenderer) renderer = brres_renderer_new (error);
  if (!renderer)
    return NULL;
  BrresImage *image = rendering->is_unmarked ? draw_faithfully (renderer, *rendering, error)
                                             : draw_helpfully (renderer, *rendering, error);
  if (brres_renderer_get_warning (renderer))
    say (brres_renderer_get_warning (renderer));
  return image;
}

gboolean brres_export_picture (GtkWidget *widget, const BrresRenderedModel *models, guint n_models,
                               BrresLens framed, GVariantDict *given, const char *path,
                               GError **error) {
  BrresRendering rendering = { models, n_models, framed,
                               .palette = brres_theme_get_palette (widget) };
  g_autofree char *folded = g_ascii_strdown (path, -1);
  if (!g_str_has_suffix (folded, ".png"))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A preview can only be written as .png"));
  if (!apply_options (&rendering, given, error))
    return FALSE;
  g_autoptr (GdkGLContext) context =
      gdk_window_create_gl_context (gtk_widget_get_window (widget), error);
  if (!context || !gdk_gl_context_realize (context, error))
    return FALSE;
  gdk_gl_context_make_current (context);
  g_autoptr (BrresImage) image = draw (&rendering, error);
  gdk_gl_context_clear_current ();
  return image && brres_export_image (image, path, error);
}
