/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/renderer.h"

#include "base/name.h"
#include "model/shading/glsl.h"
#include "view/scene/gl/material.h"
#include "view/scene/gl/outline.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MIN_DESKTOP_VERSION = 32,
  MIN_EMBEDDED_VERSION = 30,
  FAINTEST = 8,      /* the least difference from the background that counts, of 255 */
  OUTLINE_WIDTH = 2, /* in the pixels of the lens */
};

/* What the plain shaders draw. model.frag has these too. */
typedef enum {
  STYLE_GREY,
  STYLE_CHEQUERS,
  STYLE_GRID,       /* over what lost bones move */
  STYLE_MASK,       /* white */
  STYLE_MOVED_MASK, /* white where the selected bones move it */
} Style;

/* One matrix in the texture of them. */
typedef struct {
  float to_eye[3][4];
  float selected, lost, unused[2];
} MatrixTexels;

G_STATIC_ASSERT (sizeof (MatrixTexels) == BRRES_TEXELS_PER_MATRIX * sizeof (float[4]));

struct BrresRenderer {
  GLuint plain, matrix_texture;
  GLint style, first_matrix; /* uniforms of `plain` */
  BrresUploads *uploads;
  BrresSamplers *samplers;
  BrresOutline *outline;
  char *warning;
};

/* A model that is on the graphics card. */
typedef struct {
  const BrresPose *pose;
  const BrresHighlight *highlight;
  guint first_matrix;
} Model;

/* One call to draw. */
typedef struct {
  BrresRenderer *renderer;
  const BrresRendering *rendering;
  GArray *models;   /* Model */
  GArray *matrices; /* MatrixTexels */
  gint64 time_left; /* for compiling */
  gboolean waits;   /* for a driver that compiles on threads of its own */
  gboolean has_compiled, is_complete;
} Frame;

BrresRenderer *brres_renderer_new (GError **error) {
  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? MIN_DESKTOP_VERSION : MIN_EMBEDDED_VERSION)) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("It takes OpenGL 3.2 or OpenGL ES 3.0"));
    return NULL;
  }
  g_autoptr (BrresRenderer) renderer = g_new0 (BrresRenderer, 1);
  renderer->plain = brres_program_load ("model", error);
  renderer->outline = renderer->plain ? brres_outline_new (error) : NULL;
  if (!renderer->outline)
    return NULL;
  renderer->style = glGetUniformLocation (renderer->plain, "style");
  renderer->first_matrix = glGetUniformLocation (renderer->plain, "first_matrix");
  renderer->uploads = brres_uploads_new ();
  renderer->samplers = brres_samplers_new ();
  glGenTextures (1, &renderer->matrix_texture);
  return g_steal_pointer (&renderer);
}

void brres_renderer_free (BrresRenderer *renderer) {
  g_clear_pointer (&renderer->samplers, brres_samplers_free);
  g_clear_pointer (&renderer->uploads, brres_uploads_free);
  g_clear_pointer (&renderer->outline, brres_outline_free);
  glDeleteTextures (1, &renderer->matrix_texture);
  glDeleteProgram (renderer->plain);
  g_free (renderer->warning);
  g_free (renderer);
}

const char *brres_renderer_get_warning (const BrresRenderer *renderer) {
  return renderer->warning;
}

/* Getting ready */

static void add_model (Frame *frame, const BrresRenderedModel *rendered) {
  const BrresPreview *preview = rendered->pose->preview;
  BrresMatrix view = frame->rendering->lens.view;
  g_autofree BrresMatrix *matrices = brres_pose_get_facing_matrices (rendered->pose, view);
  Model model = { rendered->pose, rendered->highlight, frame->matrices->len };
  g_array_append_val (frame->models, model);
  for (guint id = 0; id < preview->geometry->pool.n_matrices; id++) {
    BrresMatrix to_eye = brres_matrix_multiply (view, matrices[id]);
    MatrixTexels texels = { .selected = model.highlight ? model.highlight->shares[id] : 0,
                            .lost = preview->lost_shares ? preview->lost_shares[id] : 0 };
    if (brres_matrix_fits_floats (to_eye))
      for (guint cell = 0; cell < 12; cell++)
        texels.to_eye[cell / 4][cell % 4] = (float) to_eye.m[cell / 4][cell % 4];
    g_array_append_val (frame->matrices, texels);
  }
}

static void send_matrices (Frame *frame) {
  guint n_rows = frame->matrices->len / BRRES_MATRICES_PER_ROW + 1;
  g_array_set_size (frame->matrices, n_rows * BRRES_MATRICES_PER_ROW);
  glActiveTexture (GL_TEXTURE0 + BRRES_MATRIX_UNIT);
  glBindTexture (GL_TEXTURE_2D, frame->renderer->matrix_texture);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA32F, BRRES_TEXELS_PER_MATRIX * BRRES_MATRICES_PER_ROW,
                (GLsizei) n_rows, 0, GL_RGBA, GL_FLOAT, frame->matrices->data);
}

static void set_up_plain (const Frame *frame) {
  GLuint plain = frame->renderer->plain;
  BrresColour error = frame->rendering->palette.error;
  float projection[4][4];
  brres_lens_get_projection (&frame->rendering->lens, projection);
  glUseProgram (plain);
  glUniformMatrix4fv (glGetUniformLocation (plain, "projection"), 1, GL_TRUE, projection[0]);
  glUniform3f (glGetUniformLocation (plain, "error"), (float) error.red, (float) error.green,
               (float) error.blue);
}

static void clear (BrresColour ground) {
  glColorMask (GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthMask (GL_TRUE);
  glClearColor ((float) ground.red, (float) ground.green, (float) ground.blue, 1);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glColorMask (GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
  glFrontFace (GL_CW);
}

/* Drawing one object */

static void draw_mesh (const BrresMesh *mesh) {
  static const GLenum modes[] = { [BRRES_SHAPE_POINT] = GL_POINTS,
                                  [BRRES_SHAPE_LINE] = GL_LINES,
                                  [BRRES_SHAPE_TRIANGLE] = GL_TRIANGLES };
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    if (mesh->indices[shape].count > 0)
      glDrawRangeElements (modes[shape], mesh->vertices.first,
                           mesh->vertices.first + mesh->vertices.count - 1,
                           (GLsizei) mesh->indices[shape].count, GL_UNSIGNED_INT,
                           GSIZE_TO_POINTER (mesh->indices[shape].first * sizeof (guint32)));
}

static const BrresDraw *get_draw (const Model *model, guint index) {
  return brres_geometry_draw (model->pose->preview->geometry, index);
}

static void draw_plain (const Frame *frame, const Model *model, guint index, Style style) {
  glUseProgram (frame->renderer->plain);
  glUniform1i (frame->renderer->style, (GLint) style);
  glUniform1i (frame->renderer->first_matrix, (GLint) model->first_matrix);
  draw_mesh (&get_draw (model, index)->mesh);
}

/* The mesh's only matrix, or else the view. */
static BrresMatrix get_to_eye (const Frame *frame, const Model *model, const BrresMesh *mesh) {
  BrresMatrix to_eye = frame->rendering->lens.view;
  if (mesh->only_matrix == BRRES_NO_MATRIX)
    return to_eye;
  const MatrixTexels *texels =
      &g_array_index (frame->matrices, MatrixTexels, model->first_matrix + mesh->only_matrix);
  for (guint cell = 0; cell < 12; cell++)
    to_eye.m[cell / 4][cell % 4] = texels->to_eye[cell / 4][cell % 4];
  return to_eye;
}

static void draw_with_program (const Frame *frame, const Model *model, const BrresDraw *draw,
                               const BrresProgram *program) {
  const BrresAppearance *appearance = &model->pose->appearances[draw->material];
  BrresUniforms uniforms;
  brres_uniforms_init (&uniforms, appearance, &frame->rendering->lens,
                       get_to_eye (frame, model, &draw->mesh));
  brres_gl_use_program (program, &uniforms);
  glUniform1i (program->first_matrix, (GLint) model->first_matrix);
  brres_gl_use_layers (frame->renderer->samplers, frame->renderer->uploads, appearance);
  brres_gl_use_pixel_state (appearance->data);
  draw_mesh (&draw->mesh);
}

static void warn_of_refusal (BrresRenderer *renderer, const Model *model, const BrresDraw *draw,
                             const char *complaint) {
  if (renderer->warning)
    return;
  BrresTarget material = {
    brres_item_find_group (model->pose->preview->model, BRRES_GROUP_MATERIALS), draw->material + 1
  };
  g_autofree char *name = brres_name_to_text (brres_target_get_name (material));
  renderer->warning = g_strdup_printf (
      _ ("The material “%s” is drawn in plain grey, as the driver refuses its shaders: %s"), name,
      complaint);
}

/* Each frame takes at least one step of compiling, so that all come to an end. */
static gboolean may_compile (const Frame *frame) {
  return frame->time_left > 0 || !frame->has_compiled;
}

static void count_compiling (Frame *frame, gint64 start) {
  frame->has_compiled = TRUE;
  frame->time_left -= g_get_monotonic_time () - start;
}

/* Drivers put off much of compiling until the first draw with each setup, so that is a step of its
 * own. FALSE if the object is not drawn. */
static gboolean draw_shaded (Frame *frame, const Model *model, guint index) {
  const BrresDraw *draw = get_draw (model, index);
  BrresProgram *program = brres_uploads_get_program (frame->renderer->uploads, model->pose, index);
  if (program->phase < BRRES_PROGRAM_READY && may_compile (frame)) {
    gint64 start = g_get_monotonic_time ();
    brres_program_advance (program, frame->waits);
    count_compiling (frame, start);
  }
  if (program->phase == BRRES_PROGRAM_REFUSED) {
    warn_of_refusal (frame->renderer, model, draw, program->complaint);
    return FALSE;
  }
  gpointer setup =
      GUINT_TO_POINTER (brres_gl_digest_setup (&model->pose->appearances[draw->material]));
  gboolean is_first = !g_hash_table_contains (program->setups, setup);
  if (program->phase != BRRES_PROGRAM_READY || (is_first && !may_compile (frame))) {
    frame->is_complete = FALSE;
    return FALSE;
  }
  gint64 start = g_get_monotonic_time ();
  draw_with_program (frame, model, draw, program);
  if (is_first) {
    g_hash_table_add (program->setups, setup);
    count_compiling (frame, start);
  }
  return TRUE;
}

/* What fails to bind is drawn solid, so that no material can hide it. While a translucent object
 * waits for its shaders, it is left out rather than hide the others. */
static void draw_object (Frame *frame, const Model *model, guint index) {
  const BrresDraw *draw = get_draw (model, index);
  const BrresAppearance *appearance = &model->pose->appearances[draw->material];
  const BrresMaterialData *material = frame->rendering->is_plain ? NULL : appearance->data;
  gboolean is_marked = material && appearance->is_unbound && !frame->rendering->is_unmarked;
  if (material && !is_marked &&
      (draw_shaded (frame, model, index) ||
       (!frame->is_complete && draw->pass == BRRES_DRAW_TRANSLUCENT)))
    return;
  brres_gl_use_pixel_state (material);
  glDisable (GL_BLEND);
  draw_plain (frame, model, index, is_marked ? STYLE_CHEQUERS : STYLE_GREY);
}

/* Passes over all models */

static const Model *get_model (const Frame *frame, guint i) {
  return &g_array_index (frame->models, Model, i);
}

static guint count_draws (const Model *model) {
  return model->pose->preview->geometry->draws->len;
}

static void draw_pass (Frame *frame, const Model *model, BrresDrawPass pass) {
  gboolean is_bound = FALSE;
  for (guint i = 0; i < count_draws (model); i++) {
    if (!model->pose->is_drawn[i] || get_draw (model, i)->pass != pass)
      continue;
    if (!is_bound)
      brres_uploads_bind_vertices (frame->renderer->uploads, model->pose);
    is_bound = TRUE;
    draw_object (frame, model, i);
  }
}

static void mark_lost_bones (const Frame *frame, const Model *model) {
  brres_uploads_bind_vertices (frame->renderer->uploads, model->pose);
  brres_gl_use_pixel_state (NULL);
  glDepthMask (GL_FALSE);
  glEnable (GL_BLEND);
  glBlendFunc (GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glEnable (GL_POLYGON_OFFSET_FILL);
  glPolygonOffset (-1, -4);
  for (guint i = 0; i < count_draws (model); i++)
    if (model->pose->is_drawn[i])
      draw_plain (frame, model, i, STYLE_GRID);
  glDisable (GL_POLYGON_OFFSET_FILL);
}

static gboolean is_moved_by_selection (const Model *model) {
  for (guint id = 0; id < model->pose->preview->geometry->pool.n_matrices; id++)
    if (model->highlight->shares[id] > 0)
      return TRUE;
  return FALSE;
}

static void outline_selection (const Frame *frame) {
  BrresRenderer *renderer = frame->renderer;
  gboolean has_begun = FALSE;
  for (guint m = 0; m < frame->models->len; m++) {
    const Model *model = get_model (frame, m);
    gboolean is_moved = model->highlight && is_moved_by_selection (model);
    gboolean is_bound = FALSE;
    for (guint i = 0; model->highlight && i < count_draws (model); i++) {
      if (!model->pose->is_drawn[i] || !(is_moved || model->highlight->draws[i]))
        continue;
      if (!has_begun)
        brres_outline_begin (renderer->outline);
      if (!is_bound)
        brres_uploads_bind_vertices (renderer->uploads, model->pose);
      has_begun = is_bound = TRUE;
      draw_plain (frame, model, i, model->highlight->draws[i] ? STYLE_MASK : STYLE_MOVED_MASK);
    }
  }
  if (!has_begun)
    return;
  GLint viewport[4];
  glGetIntegerv (GL_VIEWPORT, viewport);
  double scale = round (viewport[2] / fmax (frame->rendering->lens.width, 1));
  brres_outline_finish (renderer->outline, frame->rendering->palette.accent,
                        OUTLINE_WIDTH * (guint) fmax (scale, 1));
}

gboolean brres_renderer_draw (BrresRenderer *renderer, const BrresRendering *rendering,
                              gint64 deadline) {
  g_autoptr (GArray) models = g_array_new (FALSE, FALSE, sizeof (Model));
  g_autoptr (GArray) matrices = g_array_new (FALSE, TRUE, sizeof (MatrixTexels));
  Frame frame = { renderer,           rendering, models, matrices, .waits = deadline == G_MAXINT64,
                  .is_complete = TRUE };
  for (guint i = 0; i < rendering->n_models; i++)
    if (brres_uploads_advance (renderer->uploads, rendering->models[i].pose->preview, deadline))
      add_model (&frame, &rendering->models[i]);
    else
      frame.is_complete = FALSE;
  frame.time_left = deadline - g_get_monotonic_time ();
  g_clear_pointer (&renderer->warning, g_free);
  send_matrices (&frame);
  set_up_plain (&frame);
  clear (rendering->palette.background);
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++)
    for (guint i = 0; i < models->len; i++)
      draw_pass (&frame, get_model (&frame, i), pass);
  for (guint i = 0; !rendering->is_unmarked && i < models->len; i++)
    if (get_model (&frame, i)->pose->preview->lost_shares)
      mark_lost_bones (&frame, get_model (&frame, i));
  outline_selection (&frame);
  brres_gl_use_pixel_state (NULL);
  brres_uploads_sweep (renderer->uploads);
  return frame.is_complete;
}

static gboolean differs (guint8 value, double ground) {
  return fabs (value - 255 * ground) >= FAINTEST;
}

gboolean brres_picture_is_blank (const BrresImage *image, const BrresRendering *rendering) {
  const BrresColour *ground = &rendering->palette.background;
  gboolean has_objects = FALSE;
  for (guint i = 0; i < rendering->n_models; i++)
    has_objects |= rendering->models[i].pose->preview->geometry->pool.vertices->len > 0;
  for (gsize i = 0; i < brres_image_area (image); i++) {
    BrresRgba pixel = image->pixels[i];
    if (differs (pixel.r, ground->red) || differs (pixel.g, ground->green) ||
        differs (pixel.b, ground->blue))
      return FALSE;
  }
  return has_objects;
}

gboolean brres_rendering_is_blank (const BrresRendering *rendering) {
  GLint box[4];
  glGetIntegerv (GL_VIEWPORT, box);
  g_autoptr (BrresImage) image = brres_image_new (box[2], box[3]);
  glReadPixels (box[0], box[1], box[2], box[3], GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
  return brres_picture_is_blank (image, rendering);
}
