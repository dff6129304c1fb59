/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/renderer.h"

#include "view/scene/gl/program.h"
#include "view/scene/gl/upload.h"

#include <graphene.h>
#include <math.h>

/* As shares of the camera's distance */
#define NEAR_PLANE 0.02
#define FAR_PLANE 1e4

#define PLAIN_GREY 0.7F

enum {
  FAINTEST = 8,           /* the least difference from the background that counts, of 255 */
  MATRICES_PER_ROW = 128, /* model.vert has this too */
  IMAGE_UNIT = 0,
  MATRIX_UNIT = 1,
};

/* Four texels of the matrix texture. */
typedef struct {
  float rows[3][4];
  float selected, lost, unused[2];
} MatrixTexels;

struct BrresRenderer {
  GLuint program, vertex_array, matrix_texture;
  BrresUpload *upload;
};

#define UNIFORM(name) glGetUniformLocation (renderer->program, name)

static void describe_vertices (const BrresRenderer *renderer) {
  static const struct {
    const char *name;
    GLint size;
    GLenum type;
    gsize at;
  } inputs[] = {
    { "position", 3, GL_FLOAT, offsetof (BrresVertex, position) },
    { "normal", 3, GL_FLOAT, offsetof (BrresVertex, normal) },
    { "uv", 2, GL_FLOAT, offsetof (BrresVertex, uv) },
    { "colour", 4, GL_UNSIGNED_BYTE, offsetof (BrresVertex, colour) },
    { "matrix_id", 1, GL_UNSIGNED_INT, offsetof (BrresVertex, matrix_id) },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++) {
    GLuint place = glGetAttribLocation (renderer->program, inputs[i].name);
    glEnableVertexAttribArray (place);
    glVertexAttribPointer (place, inputs[i].size, inputs[i].type,
                           inputs[i].type == GL_UNSIGNED_BYTE, sizeof (BrresVertex),
                           GSIZE_TO_POINTER (inputs[i].at));
  }
}

BrresRenderer *brres_renderer_new (GError **error) {
  GLuint program = brres_program_new (error);
  if (!program)
    return NULL;
  BrresRenderer *renderer = g_new0 (BrresRenderer, 1);
  renderer->program = program;
  glGenTextures (1, &renderer->matrix_texture);
  glGenVertexArrays (1, &renderer->vertex_array);
  glBindVertexArray (renderer->vertex_array);
  renderer->upload = brres_upload_new ();
  describe_vertices (renderer);
  return renderer;
}

void brres_renderer_free (BrresRenderer *renderer) {
  brres_upload_free (renderer->upload);
  glDeleteTextures (1, &renderer->matrix_texture);
  glDeleteVertexArrays (1, &renderer->vertex_array);
  glDeleteProgram (renderer->program);
  g_free (renderer);
}

static void load_matrices (const BrresRenderer *renderer, const BrresPose *pose,
                           const BrresHighlight *highlight) {
  const BrresGeometry *geometry = pose->preview->geometry;
  guint n_rows = geometry->pool.n_matrices / MATRICES_PER_ROW + 1;
  g_autofree MatrixTexels *texels = g_new0 (MatrixTexels, n_rows * MATRICES_PER_ROW);
  for (guint id = 0; id < geometry->pool.n_matrices; id++) {
    for (guint cell = 0; cell < 12; cell++)
      texels[id].rows[cell / 4][cell % 4] = (float) pose->matrices[id].m[cell / 4][cell % 4];
    texels[id].selected = highlight ? highlight->shares[id] : 0;
    texels[id].lost = pose->preview->lost_shares[id];
  }
  glActiveTexture (GL_TEXTURE0 + MATRIX_UNIT);
  glBindTexture (GL_TEXTURE_2D, renderer->matrix_texture);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA32F, 4 * MATRICES_PER_ROW, (GLsizei) n_rows, 0, GL_RGBA,
                GL_FLOAT, texels);
  glActiveTexture (GL_TEXTURE0 + IMAGE_UNIT);
  glUniform1i (UNIFORM ("matrices"), MATRIX_UNIT);
}

static void set_camera (const BrresRenderer *renderer, const BrresCamera *camera) {
  BrresMatrix view = brres_camera_get_view (camera);
  float cells[16] = { [15] = 1 };
  for (guint cell = 0; cell < 12; cell++)
    cells[cell % 4 * 4 + cell / 4] = (float) view.m[cell / 4][cell % 4];
  glUniformMatrix4fv (UNIFORM ("view"), 1, GL_FALSE, cells);

  double closest = NEAR_PLANE * camera->distance;
  float x = (float) (closest * camera->width / 2 / brres_camera_get_focal_length (camera));
  float y = (float) (closest * camera->height / 2 / brres_camera_get_focal_length (camera));
  graphene_matrix_t projection;
  graphene_matrix_init_frustum (&projection, -x, x, -y, y, (float) closest,
                                (float) (FAR_PLANE * camera->distance));
  graphene_matrix_to_float (&projection, cells);
  glUniformMatrix4fv (UNIFORM ("projection"), 1, GL_FALSE, cells);
}

static void set_colour (GLint uniform, BrresColour colour) {
  glUniform3f (uniform, (float) colour.red, (float) colour.green, (float) colour.blue);
}

static void use_image (BrresRenderer *renderer, const BrresImage *image,
                       const BrresMaterial *material) {
  static const GLint wraps[] = { [BRRES_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                 [BRRES_WRAP_REPEAT] = GL_REPEAT,
                                 [BRRES_WRAP_MIRROR] = GL_MIRRORED_REPEAT };
  glBindTexture (GL_TEXTURE_2D, brres_upload_get_texture (renderer->upload, image));
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[material->wrap[0]]);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[material->wrap[1]]);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                   material->is_smooth ? GL_LINEAR : GL_NEAREST);
}

static GLenum get_factor (BrresBlendFactor factor, GLenum other_colour) {
  const GLenum factors[] = { GL_ZERO, other_colour, GL_SRC_ALPHA, GL_DST_ALPHA };
  /* GX and OpenGL both number "one minus a factor" right after that factor. */
  return factors[factor / 2] + factor % 2;
}

/* What fails to bind is drawn solid, so that no material can hide it. */
static void set_pixel_state (const BrresMaterial *material, gboolean is_solid) {
  static const GLenum faces[] = {
    GL_BACK, [BRRES_CULL_FRONT] = GL_FRONT, [BRRES_CULL_BACK] = GL_BACK,
    [BRRES_CULL_FRONT | BRRES_CULL_BACK] = GL_FRONT_AND_BACK
  };
  gboolean replaces = is_solid || (material->source_factor == BRRES_FACTOR_ONE &&
                                   material->screen_factor == BRRES_FACTOR_ZERO);
  (material->culling ? glEnable : glDisable) (GL_CULL_FACE);
  glCullFace (faces[material->culling]);
  glDepthFunc (GL_NEVER + material->depth_test); /* OpenGL has the same three bits */
  glDepthMask (material->writes_depth ? GL_TRUE : GL_FALSE);
  (replaces ? glDisable : glEnable) (GL_BLEND);
  glBlendEquation (material->subtracts ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
  glBlendFunc (get_factor (material->source_factor, GL_DST_COLOR),
               get_factor (material->screen_factor, GL_SRC_COLOR));
}

static void use_material (BrresRenderer *renderer, const BrresMaterial *material,
                          BrresAppearance appearance) {
  if (appearance.image)
    use_image (renderer, appearance.image, material);
  set_pixel_state (material, appearance.is_unbound);
  glUniform3fv (UNIFORM ("uv_matrix"), 2, material->uv_matrix[0]);
  glUniform4fv (UNIFORM ("tint"), 1, material->tint);
  glUniform1uiv (UNIFORM ("passing_alphas"), G_N_ELEMENTS (material->passing_alphas),
                 material->passing_alphas);
  glUniform2i (UNIFORM ("takes_texture"), appearance.image && material->takes_texture_colour,
               appearance.image && material->takes_texture_alpha);
  glUniform2i (UNIFORM ("takes_vertex"), material->takes_vertex_colour,
               material->takes_vertex_alpha);
  glUniform1i (UNIFORM ("reflects"), material->reflects);
  glUniform1i (UNIFORM ("is_lit"), material->is_lit);
  glUniform1i (UNIFORM ("is_unbound"), appearance.is_unbound);
}

static void use_plain_material (BrresRenderer *renderer) {
  BrresMaterial plain = {
    .tint = { PLAIN_GREY, PLAIN_GREY, PLAIN_GREY, 1 },
    .is_lit = TRUE,
    .depth_test = BRRES_PASS_LESS,
    .writes_depth = TRUE,
    .source_factor = BRRES_FACTOR_ONE,
    .screen_factor = BRRES_FACTOR_ZERO,
  };
  memset (plain.passing_alphas, 0xFF, sizeof plain.passing_alphas);
  use_material (renderer, &plain, (BrresAppearance){ 0 });
}

static void draw_mesh (const BrresMesh *mesh) {
  static const GLenum modes[] = { [BRRES_SHAPE_POINT] = GL_POINTS,
                                  [BRRES_SHAPE_LINE] = GL_LINES,
                                  [BRRES_SHAPE_TRIANGLE] = GL_TRIANGLES };
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    if (mesh->indices[shape].count > 0)
      glDrawElements (modes[shape], (GLsizei) mesh->indices[shape].count, GL_UNSIGNED_INT,
                      GSIZE_TO_POINTER (mesh->indices[shape].first * sizeof (guint32)));
}

gboolean brres_renderer_draw (BrresRenderer *renderer, const BrresRendering *rendering,
                              gint64 deadline) {
  const BrresPose *pose = rendering->pose;
  const BrresHighlight *highlight = rendering->highlight;
  const BrresGeometry *geometry = pose->preview->geometry;
  const BrresColour *ground = &rendering->palette.background;
  glColorMask (GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glDepthMask (GL_TRUE);
  glClearColor ((float) ground->red, (float) ground->green, (float) ground->blue, 1);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glColorMask (GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
  glEnable (GL_DEPTH_TEST);
  glFrontFace (GL_CW);
  glUseProgram (renderer->program);
  glBindVertexArray (renderer->vertex_array);
  if (!brres_upload_advance (renderer->upload, pose->preview, deadline))
    return FALSE;
  load_matrices (renderer, pose, highlight);
  set_camera (renderer, &rendering->camera);
  set_colour (UNIFORM ("accent"), rendering->palette.accent);
  set_colour (UNIFORM ("error"), rendering->palette.error);
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    if (!pose->is_drawn[i])
      continue;
    if (rendering->is_plain)
      use_plain_material (renderer);
    else
      use_material (renderer, brres_geometry_material (geometry, draw->material),
                    pose->appearances[draw->material]);
    glUniform1i (UNIFORM ("is_selected"), highlight && highlight->draws[i]);
    draw_mesh (&draw->mesh);
  }
  return TRUE;
}

static gboolean differs (guint8 value, double ground) {
  return fabs (value - 255 * ground) >= FAINTEST;
}

gboolean brres_rendering_is_blank (const BrresRendering *rendering) {
  const BrresColour *ground = &rendering->palette.background;
  GLint box[4];
  if (rendering->pose->preview->geometry->pool.vertices->len == 0)
    return FALSE;
  glGetIntegerv (GL_VIEWPORT, box);
  g_autoptr (BrresImage) image = brres_image_new (box[2], box[3]);
  glReadPixels (box[0], box[1], box[2], box[3], GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
  for (gsize i = 0; i < brres_image_area (image); i++) {
    BrresRgba pixel = image->pixels[i];
    if (differs (pixel.r, ground->red) || differs (pixel.g, ground->green) ||
        differs (pixel.b, ground->blue))
      return FALSE;
  }
  return TRUE;
}

void brres_camera_frame_pose (BrresCamera *camera, const BrresPose *pose,
                              const BrresHighlight *highlight) {
  g_autoptr (GArray) points = brres_pose_list_points (pose, highlight);
  brres_camera_frame (camera, (const BrresVector *) points->data, points->len);
}
