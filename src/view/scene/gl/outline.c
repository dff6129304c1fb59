/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/outline.h"

#include "view/scene/gl/material.h"

/* No sampler object is ever bound there. */
#define MASK_UNIT (BRRES_MATRIX_UNIT + 1)

struct BrresOutline {
  GLuint program, vertex_array, frame, mask;
  GLint width, height; /* of the mask */
  GLint picture;       /* the frame buffer to go back to */
};

BrresOutline *brres_outline_new (GError **error) {
  GLuint program = brres_program_load ("outline", error);
  if (!program)
    return NULL;
  BrresOutline *outline = g_new0 (BrresOutline, 1);
  outline->program = program;
  glUniform1i (glGetUniformLocation (program, "mask"), MASK_UNIT);
  glGenVertexArrays (1, &outline->vertex_array);
  glGenFramebuffers (1, &outline->frame);
  glGenTextures (1, &outline->mask);
  return outline;
}

void brres_outline_free (BrresOutline *outline) {
  glDeleteTextures (1, &outline->mask);
  glDeleteFramebuffers (1, &outline->frame);
  glDeleteVertexArrays (1, &outline->vertex_array);
  glDeleteProgram (outline->program);
  g_free (outline);
}

static void resize_mask (BrresOutline *outline, GLint width, GLint height) {
  outline->width = width;
  outline->height = height;
  glTexImage2D (GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, outline->mask, 0);
}

void brres_outline_begin (BrresOutline *outline) {
  GLint viewport[4];
  glGetIntegerv (GL_VIEWPORT, viewport);
  glGetIntegerv (GL_FRAMEBUFFER_BINDING, &outline->picture);
  glBindFramebuffer (GL_FRAMEBUFFER, outline->frame);
  glActiveTexture (GL_TEXTURE0 + MASK_UNIT);
  glBindTexture (GL_TEXTURE_2D, outline->mask);
  if (viewport[2] != outline->width || viewport[3] != outline->height)
    resize_mask (outline, viewport[2], viewport[3]);
  brres_gl_use_pixel_state (NULL);
  glDisable (GL_DEPTH_TEST);
  glClearColor (0, 0, 0, 0);
  glClear (GL_COLOR_BUFFER_BIT);
}

void brres_outline_finish (BrresOutline *outline, BrresColour colour, guint width) {
  glBindFramebuffer (GL_FRAMEBUFFER, outline->picture);
  glUseProgram (outline->program);
  glUniform3f (glGetUniformLocation (outline->program, "colour"), (float) colour.red,
               (float) colour.green, (float) colour.blue);
  glUniform1f (glGetUniformLocation (outline->program, "width"), (float) width);
  glBindVertexArray (outline->vertex_array);
  glDrawArrays (GL_TRIANGLES, 0, 3);
}
