/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/screenshot.h"

#include "view/scene/gl/renderer.h"
#include "view/widgets/theme.h"

#include <epoxy/gl.h>

static BrresImage *draw_off_screen (BrresRenderer *renderer, const BrresPose *pose, GLsizei side,
                                    const BrresPalette *palette, gboolean *is_plain) {
  static const GLenum formats[] = { GL_RGBA8, GL_DEPTH_COMPONENT24 };
  static const GLenum uses[] = { GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT };
  GLuint frame;
  GLuint planes[G_N_ELEMENTS (formats)];
  glGenFramebuffers (1, &frame);
  glBindFramebuffer (GL_FRAMEBUFFER, frame);
  glGenRenderbuffers (G_N_ELEMENTS (planes), planes);
  for (gsize i = 0; i < G_N_ELEMENTS (planes); i++) {
    glBindRenderbuffer (GL_RENDERBUFFER, planes[i]);
    glRenderbufferStorage (GL_RENDERBUFFER, formats[i], side, side);
    glFramebufferRenderbuffer (GL_FRAMEBUFFER, uses[i], GL_RENDERBUFFER, planes[i]);
  }
  BrresRendering rendering = { pose, .camera = BRRES_CAMERA_INIT, .palette = *palette };
  rendering.camera.width = rendering.camera.height = side;
  brres_camera_frame_pose (&rendering.camera, pose, NULL);
  glViewport (0, 0, side, side);
  brres_renderer_draw (renderer, &rendering, G_MAXINT64);
  *is_plain = rendering.is_plain =
      !pose->preview->animation && brres_rendering_is_blank (&rendering);
  if (rendering.is_plain)
    brres_renderer_draw (renderer, &rendering, G_MAXINT64);

  BrresImage *image = brres_image_new (side, side);
  for (GLsizei row = 0; row < side; row++) /* OpenGL counts rows from the bottom */
    glReadPixels (0, side - 1 - row, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                  &image->pixels[row * side]);
  glDeleteRenderbuffers (G_N_ELEMENTS (planes), planes);
  glDeleteFramebuffers (1, &frame);
  return image;
}

BrresImage *brres_screenshot_take (GtkWidget *widget, const BrresPose *pose, guint side,
                                   gboolean *is_plain, GError **error) {
  g_autoptr (GdkGLContext) context =
      gdk_window_create_gl_context (gtk_widget_get_window (widget), error);
  if (!context || !gdk_gl_context_realize (context, error))
    return NULL;
  gdk_gl_context_make_current (context);
  BrresPalette palette = brres_theme_get_palette (widget);
  BrresRenderer *renderer = brres_renderer_new (error);
  /* Drawing it twice as large smooths the edges. */
  g_autoptr (BrresImage) large =
      renderer ? draw_off_screen (renderer, pose, 2 * (GLsizei) side, &palette, is_plain) : NULL;
  g_clear_pointer (&renderer, brres_renderer_free);
  gdk_gl_context_clear_current ();
  return large ? brres_image_halve (large) : NULL;
}
