/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/program.h"

#include "base/error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  MIN_DESKTOP_VERSION = 32,
  MIN_EMBEDDED_VERSION = 30,
};

static void attach (GLuint program, GLenum type, const char *resource) {
  g_autoptr (GBytes) code = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *sources[] = {
    epoxy_is_desktop_gl () ? "#version 150\n"
                           : "#version 300 es\nprecision highp float; precision highp int; "
                             "precision highp sampler2D;\n",
    g_bytes_get_data (code, NULL),
  };
  GLuint shader = glCreateShader (type);
  glShaderSource (shader, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (shader);
  glAttachShader (program, shader);
  glDeleteShader (shader);
}

GLuint brres_program_new (GError **error) {
  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? MIN_DESKTOP_VERSION : MIN_EMBEDDED_VERSION)) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("It takes OpenGL 3.2 or OpenGL ES 3.0"));
    return 0;
  }
  GLuint program = glCreateProgram ();
  GLint is_linked = GL_FALSE;
  attach (program, GL_VERTEX_SHADER, "/brres/scene/gl/model.vert");
  attach (program, GL_FRAGMENT_SHADER, "/brres/scene/gl/model.frag");
  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &is_linked);
  if (is_linked)
    return program;
  char log[256] = "";
  glGetProgramInfoLog (program, sizeof log, NULL, log);
  glDeleteProgram (program);
  brres_fail (error, BRRES_ERROR_REFUSED, _ ("The driver refuses the shaders: %s"), log);
  return 0;
}
