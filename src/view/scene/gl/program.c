/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/program.h"

#include "base/error.h"
#include "model/shading/glsl.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  MAX_IDLE_PROGRAMS = 256,
};

struct BrresProgramCache {
  GHashTable *programs; /* by their states */
  GQueue idle;          /* those without users, the oldest first */
};

static void attach (GLuint program, GLenum type, const char *code) {
  const char *sources[] = {
    epoxy_is_desktop_gl () ? "#version 150\n"
                           : "#version 300 es\nprecision highp float; precision highp int; "
                             "precision highp sampler2D;\n",
    code,
  };
  GLuint shader = glCreateShader (type);
  glShaderSource (shader, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (shader);
  glAttachShader (program, shader);
  glDeleteShader (shader);
}

static GLuint start_building (const char *vertex_code, const char *pixel_code) {
  GLuint program = glCreateProgram ();
  attach (program, GL_VERTEX_SHADER, vertex_code);
  attach (program, GL_FRAGMENT_SHADER, pixel_code);
  for (guint i = 0; i < BRRES_N_INPUTS; i++)
    glBindAttribLocation (program, i, brres_input_infos[i].name);
  glLinkProgram (program);
  return program;
}

/* Gives the driver's complaint for the caller to free, or else NULL and makes it current. */
static char *finish_building (GLuint program) {
  GLint is_linked = GL_FALSE;
  glGetProgramiv (program, GL_LINK_STATUS, &is_linked);
  if (!is_linked) {
    char log[256] = "";
    glGetProgramInfoLog (program, sizeof log, NULL, log);
    return g_strstrip (g_utf8_make_valid (log, -1));
  }
  glUseProgram (program);
  glUniform1i (glGetUniformLocation (program, "matrices"), BRRES_MATRIX_UNIT);
  return NULL;
}

static GBytes *load_resource (const char *name, const char *extension) {
  g_autofree char *path = g_strdup_printf ("/brres/scene/gl/%s.%s", name, extension);
  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GLuint brres_program_load (const char *name, GError **error) {
  g_autoptr (GBytes) vertex_code = load_resource (name, "vert");
  g_autoptr (GBytes) pixel_code = load_resource (name, "frag");
  GLuint program =
      start_building (g_bytes_get_data (vertex_code, NULL), g_bytes_get_data (pixel_code, NULL));
  g_autofree char *complaint = finish_building (program);
  if (!complaint)
    return program;
  glDeleteProgram (program);
  brres_fail (error, BRRES_ERROR_REFUSED, _ ("The driver refuses the shaders: %s"), complaint);
  return 0;
}

static gboolean is_driver_busy (GLuint program) {
  GLint is_complete = GL_TRUE;
  if (epoxy_has_gl_extension ("GL_KHR_parallel_shader_compile"))
    glGetProgramiv (program, GL_COMPLETION_STATUS_KHR, &is_complete);
  return !is_complete;
}

static void locate_uniforms (BrresProgram *program) {
  for (guint i = 0; i < BRRES_N_UNIFORMS; i++)
    program->uniforms[i] = glGetUniformLocation (program->name, brres_uniform_infos[i].name);
  program->first_matrix = glGetUniformLocation (program->name, "first_matrix");
  for (GLint map = 0; map < BRRES_MAX_LAYERS; map++) {
    char name[16];
    g_snprintf (name, sizeof name, "map%d", map);
    glUniform1i (glGetUniformLocation (program->name, name), map);
  }
}

void brres_program_advance (BrresProgram *program, gboolean waits) {
  if (program->phase == BRRES_PROGRAM_WAITING) {
    g_autofree char *vertex_code = brres_glsl_write_vertex_shader (&program->state);
    g_autofree char *pixel_code = brres_glsl_write_pixel_shader (&program->state);
    program->name = start_building (vertex_code, pixel_code);
    program->phase = BRRES_PROGRAM_COMPILING;
  }
  if (program->phase != BRRES_PROGRAM_COMPILING || (!waits && is_driver_busy (program->name)))
    return;
  program->complaint = finish_building (program->name);
  program->phase = program->complaint ? BRRES_PROGRAM_REFUSED : BRRES_PROGRAM_READY;
  if (program->phase == BRRES_PROGRAM_READY)
    locate_uniforms (program);
}

static void free_program (gpointer data) {
  BrresProgram *program = data;
  glDeleteProgram (program->name);
  g_hash_table_unref (program->setups);
  g_free (program->complaint);
  g_free (program);
}

BrresProgramCache *brres_program_cache_new (void) {
  BrresProgramCache *cache = g_new0 (BrresProgramCache, 1);
  cache->programs = g_hash_table_new_full (brres_shading_state_hash, brres_shading_state_equal,
                                           NULL, free_program);
  return cache;
}

void brres_program_cache_free (BrresProgramCache *cache) {
  g_queue_clear (&cache->idle);
  g_hash_table_unref (cache->programs);
  g_free (cache);
}

BrresProgram *brres_program_cache_acquire (BrresProgramCache *cache,
                                           const BrresShadingState *state) {
  BrresProgram *program = g_hash_table_lookup (cache->programs, state);
  if (!program) {
    program = g_new0 (BrresProgram, 1);
    program->state = *state;
    program->setups = g_hash_table_new (NULL, NULL);
    g_hash_table_insert (cache->programs, &program->state, program);
  } else if (program->n_users == 0) {
    g_queue_remove (&cache->idle, program);
  }
  program->n_users++;
  return program;
}

void brres_program_cache_release (BrresProgramCache *cache, BrresProgram *program) {
  if (--program->n_users > 0)
    return;
  g_queue_push_tail (&cache->idle, program);
  if (cache->idle.length > MAX_IDLE_PROGRAMS) {
    const BrresProgram *oldest = g_queue_pop_head (&cache->idle);
    g_hash_table_remove (cache->programs, &oldest->state);
  }
}
