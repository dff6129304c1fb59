/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/upload.h"

#include "model/shading/glsl.h"

enum {
  PIECE_SIZE = 4 << 20,
};

/* A geometry has a buffer for each stream, and then these. */
enum {
  VERTEX_BUFFER = BRRES_N_STREAMS,
  INDEX_BUFFER,
  N_BUFFERS,
};

typedef struct {
  GLuint name;
  GArray *array; /* or NULL */
  gsize size, sent;
} Buffer;

/* `n_users` counts models. */

typedef struct {
  guint n_users;
  GLuint vertex_array;
  Buffer buffers[N_BUFFERS];
} Meshes;

typedef struct {
  guint n_users;
  GLuint name; /* 0 until it is sent */
} Texture;

typedef struct {
  gboolean is_wanted;
  BrresPreview *preview; /* it keeps its geometry and its textures alive */
  GPtrArray *textures;   /* BrresMipmaps */
  guint n_textures_sent;
  BrresProgram **programs; /* by draw; NULL until one is asked for */
} Model;

struct BrresUploads {
  GHashTable *models;   /* by BrresPreview */
  GHashTable *meshes;   /* by BrresGeometry */
  GHashTable *textures; /* by BrresMipmaps */
  BrresProgramCache *programs;
  GLuint white, morphed_vertices;
  gboolean has_sent; /* since the last sweep */
};

/* Meshes */

static void describe_input (guint input, GLenum type, gsize stride, gsize offset) {
  const BrresInputInfo *info = &brres_input_infos[input];
  glEnableVertexAttribArray (input);
  glVertexAttribPointer (input, (GLint) info->n_components,
                         info->is_colour ? GL_UNSIGNED_BYTE : type, (GLboolean) info->is_colour,
                         (GLsizei) stride, GSIZE_TO_POINTER (offset));
}

static void describe_vertices (GLuint buffer) {
  gsize stride = sizeof (BrresVertex);
  glBindBuffer (GL_ARRAY_BUFFER, buffer);
  describe_input (BRRES_INPUT_POSITION, GL_FLOAT, stride, offsetof (BrresVertex, position));
  describe_input (BRRES_INPUT_NORMAL, GL_FLOAT, stride, offsetof (BrresVertex, normal));
  describe_input (BRRES_INPUT_COLOUR, GL_FLOAT, stride, offsetof (BrresVertex, colour));
  describe_input (BRRES_INPUT_MATRIX_ID, GL_UNSIGNED_INT, stride,
                  offsetof (BrresVertex, matrix_id));
}

static GLenum bind_buffer (const Meshes *meshes, guint which) {
  GLenum target = which == INDEX_BUFFER ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER;
  glBindVertexArray (meshes->vertex_array);
  glBindBuffer (target, meshes->buffers[which].name);
  return target;
}

static void add_buffer (Meshes *meshes, guint which, GArray *array) {
  Buffer *buffer = &meshes->buffers[which];
  buffer->array = array;
  buffer->size = (gsize) array->len * g_array_get_element_size (array);
  glGenBuffers (1, &buffer->name);
  glBufferData (bind_buffer (meshes, which), (GLsizeiptr) buffer->size, NULL, GL_STATIC_DRAW);
}

static Meshes *new_meshes (const BrresMeshPool *pool) {
  Meshes *meshes = g_new0 (Meshes, 1);
  glGenVertexArrays (1, &meshes->vertex_array);
  add_buffer (meshes, VERTEX_BUFFER, pool->vertices);
  add_buffer (meshes, INDEX_BUFFER, pool->indices);
  for (BrresStream stream = 0; stream < BRRES_N_STREAMS; stream++) {
    if (!pool->streams[stream])
      continue;
    add_buffer (meshes, stream, pool->streams[stream]);
    describe_input (BRRES_FIRST_STREAM_INPUT + stream, GL_FLOAT, 0, 0);
  }
  return meshes;
}

static void free_meshes (gpointer data) {
  Meshes *meshes = data;
  glDeleteVertexArrays (1, &meshes->vertex_array);
  for (guint i = 0; i < N_BUFFERS; i++)
    glDeleteBuffers (1, &meshes->buffers[i].name);
  g_free (meshes);
}

static void send_piece (Meshes *meshes, guint which) {
  Buffer *buffer = &meshes->buffers[which];
  gsize size = MIN (buffer->size - buffer->sent, PIECE_SIZE);
  glBufferSubData (bind_buffer (meshes, which), (GLintptr) buffer->sent, (GLsizeiptr) size,
                   buffer->array->data + buffer->sent);
  buffer->sent += size;
}

/* Textures */

static GLuint send_levels (BrresImage *const *levels, guint n_levels) {
  GLuint name;
  glGenTextures (1, &name);
  glActiveTexture (GL_TEXTURE0);
  glBindTexture (GL_TEXTURE_2D, name);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, (GLint) n_levels - 1);
  for (guint i = 0; i < n_levels; i++)
    glTexImage2D (GL_TEXTURE_2D, (GLint) i, GL_RGBA8, (GLsizei) levels[i]->width,
                  (GLsizei) levels[i]->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, levels[i]->pixels);
  return name;
}

static void free_texture (gpointer data) {
  Texture *texture = data;
  glDeleteTextures (1, &texture->name);
  g_free (texture);
}

/* Models */

static Model *add_model (BrresUploads *uploads, const BrresPreview *preview) {
  Model *model = g_new (Model, 1);
  *model = (Model){ .preview = brres_preview_ref (preview),
                    .textures = brres_texture_cache_list (preview->textures),
                    .programs = g_new0 (BrresProgram *, preview->geometry->draws->len + 1) };
  g_hash_table_insert (uploads->models, model->preview, model);
  Meshes *meshes = g_hash_table_lookup (uploads->meshes, preview->geometry);
  if (!meshes) {
    meshes = new_meshes (&preview->geometry->pool);
    g_hash_table_insert (uploads->meshes, preview->geometry, meshes);
  }
  meshes->n_users++;
  for (guint i = 0; i < model->textures->len; i++) {
    Texture *texture = g_hash_table_lookup (uploads->textures, model->textures->pdata[i]);
    if (!texture) {
      texture = g_new0 (Texture, 1);
      g_hash_table_insert (uploads->textures, model->textures->pdata[i], texture);
    }
    texture->n_users++;
  }
  return model;
}

static void free_model (BrresUploads *uploads, Model *model) {
  const BrresGeometry *geometry = model->preview->geometry;
  Meshes *meshes = g_hash_table_lookup (uploads->meshes, geometry);
  if (--meshes->n_users == 0)
    g_hash_table_remove (uploads->meshes, geometry);
  for (guint i = 0; i < model->textures->len; i++) {
    Texture *texture = g_hash_table_lookup (uploads->textures, model->textures->pdata[i]);
    if (--texture->n_users == 0)
      g_hash_table_remove (uploads->textures, model->textures->pdata[i]);
  }
  for (guint i = 0; i < geometry->draws->len; i++)
    if (model->programs[i])
      brres_program_cache_release (uploads->programs, model->programs[i]);
  g_free (model->programs);
  g_ptr_array_unref (model->textures);
  brres_preview_unref (model->preview);
  g_free (model);
}

BrresUploads *brres_uploads_new (void) {
  g_autoptr (BrresImage) white = brres_image_new (1, 1);
  white->pixels[0] = (BrresRgba){ 255, 255, 255, 255 };
  BrresUploads *uploads = g_new (BrresUploads, 1);
  *uploads = (BrresUploads){ .models = g_hash_table_new (NULL, NULL),
                             .meshes = g_hash_table_new_full (NULL, NULL, NULL, free_meshes),
                             .textures = g_hash_table_new_full (NULL, NULL, NULL, free_texture),
                             .programs = brres_program_cache_new (),
                             .white = send_levels (&white, 1) };
  glGenBuffers (1, &uploads->morphed_vertices);
  return uploads;
}

void brres_uploads_free (BrresUploads *uploads) {
  while (g_hash_table_size (uploads->models) > 0)
    brres_uploads_sweep (uploads);
  g_hash_table_unref (uploads->models);
  g_hash_table_unref (uploads->meshes);
  g_hash_table_unref (uploads->textures);
  brres_program_cache_free (uploads->programs);
  glDeleteTextures (1, &uploads->white);
  glDeleteBuffers (1, &uploads->morphed_vertices);
  g_free (uploads);
}

static gboolean may_send (BrresUploads *uploads, gint64 deadline) {
  if (uploads->has_sent && g_get_monotonic_time () >= deadline)
    return FALSE;
  uploads->has_sent = TRUE;
  return TRUE;
}

gboolean brres_uploads_advance (BrresUploads *uploads, const BrresPreview *preview,
                                gint64 deadline) {
  Model *model = g_hash_table_lookup (uploads->models, preview);
  if (!model)
    model = add_model (uploads, preview);
  model->is_wanted = TRUE;
  Meshes *meshes = g_hash_table_lookup (uploads->meshes, preview->geometry);
  for (guint i = 0; i < N_BUFFERS; i++)
    while (meshes->buffers[i].sent < meshes->buffers[i].size) {
      if (!may_send (uploads, deadline))
        return FALSE;
      send_piece (meshes, i);
    }
  for (; model->n_textures_sent < model->textures->len; model->n_textures_sent++) {
    const BrresMipmaps *mipmaps = model->textures->pdata[model->n_textures_sent];
    Texture *texture = g_hash_table_lookup (uploads->textures, mipmaps);
    if (texture->name)
      continue;
    if (!may_send (uploads, deadline))
      return FALSE;
    texture->name = send_levels (mipmaps->levels, mipmaps->n_levels);
  }
  return TRUE;
}

void brres_uploads_sweep (BrresUploads *uploads) {
  GHashTableIter iter;
  g_hash_table_iter_init (&iter, uploads->models);
  for (gpointer value; g_hash_table_iter_next (&iter, NULL, &value);) {
    Model *model = value;
    if (model->is_wanted) {
      model->is_wanted = FALSE;
    } else {
      g_hash_table_iter_remove (&iter);
      free_model (uploads, model);
    }
  }
  uploads->has_sent = FALSE;
}

void brres_uploads_bind_vertices (BrresUploads *uploads, const BrresPose *pose) {
  const Meshes *meshes = g_hash_table_lookup (uploads->meshes, pose->preview->geometry);
  const Buffer *at_rest = &meshes->buffers[VERTEX_BUFFER];
  glBindVertexArray (meshes->vertex_array);
  describe_vertices (pose->vertices ? uploads->morphed_vertices : at_rest->name);
  if (pose->vertices)
    glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) at_rest->size, pose->vertices, GL_STREAM_DRAW);
}

void brres_uploads_bind_texture (BrresUploads *uploads, const BrresMipmaps *texture) {
  const Texture *sent = g_hash_table_lookup (uploads->textures, texture);
  glBindTexture (GL_TEXTURE_2D, sent ? sent->name : uploads->white);
}

BrresProgram *brres_uploads_get_program (BrresUploads *uploads, const BrresPose *pose, guint draw) {
  Model *model = g_hash_table_lookup (uploads->models, pose->preview);
  if (!model->programs[draw]) {
    const BrresDraw *stored = brres_geometry_draw (pose->preview->geometry, draw);
    BrresShadingState state;
    brres_shading_state_init (&state, &pose->appearances[stored->material], &stored->mesh);
    model->programs[draw] = brres_program_cache_acquire (uploads->programs, &state);
  }
  return model->programs[draw];
}
