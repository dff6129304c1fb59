/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/upload.h"

enum {
  PIECE_SIZE = 4 << 20,
};

typedef struct {
  GLenum target;
  GLuint name;
  GArray *array;
  gsize size, sent; /* bytes */
} Buffer;

struct BrresUpload {
  BrresPreview *preview; /* it keeps the arrays and the images alive */
  Buffer buffers[2];
  GHashTable *textures; /* by BrresImage */
  GPtrArray *waiting;   /* BrresImage */
};

static void delete_texture (gpointer name) {
  glDeleteTextures (1, &(GLuint){ GPOINTER_TO_UINT (name) });
}

static GHashTable *new_textures (void) {
  return g_hash_table_new_full (NULL, NULL, NULL, delete_texture);
}

BrresUpload *brres_upload_new (void) {
  BrresUpload *upload = g_new (BrresUpload, 1);
  *upload = (BrresUpload){
    .buffers = { { .target = GL_ARRAY_BUFFER }, { .target = GL_ELEMENT_ARRAY_BUFFER } },
    .textures = new_textures (),
    .waiting = g_ptr_array_new (),
  };
  for (gsize i = 0; i < G_N_ELEMENTS (upload->buffers); i++) {
    glGenBuffers (1, &upload->buffers[i].name);
    glBindBuffer (upload->buffers[i].target, upload->buffers[i].name);
  }
  return upload;
}

void brres_upload_free (BrresUpload *upload) {
  for (gsize i = 0; i < G_N_ELEMENTS (upload->buffers); i++)
    glDeleteBuffers (1, &upload->buffers[i].name);
  g_hash_table_unref (upload->textures);
  g_ptr_array_unref (upload->waiting);
  g_clear_pointer (&upload->preview, brres_preview_unref);
  g_free (upload);
}

static void expect_array (Buffer *buffer, GArray *array) {
  if (array == buffer->array)
    return;
  buffer->array = array;
  buffer->size = (gsize) array->len * g_array_get_element_size (array);
  buffer->sent = 0;
  glBindBuffer (buffer->target, buffer->name);
  glBufferData (buffer->target, (GLsizeiptr) buffer->size, NULL, GL_STATIC_DRAW);
}

static void expect_images (BrresUpload *upload, GHashTable *images) {
  g_autoptr (GHashTable) former = upload->textures;
  GHashTableIter iter;
  upload->textures = new_textures ();
  g_ptr_array_set_size (upload->waiting, 0);
  g_hash_table_iter_init (&iter, images);
  for (gpointer image, name; g_hash_table_iter_next (&iter, NULL, &image);)
    if (g_hash_table_steal_extended (former, image, NULL, &name))
      g_hash_table_insert (upload->textures, image, name);
    else
      g_ptr_array_add (upload->waiting, image);
}

static void expect_preview (BrresUpload *upload, const BrresPreview *preview) {
  expect_array (&upload->buffers[0], preview->geometry->pool.vertices);
  expect_array (&upload->buffers[1], preview->geometry->pool.indices);
  expect_images (upload, preview->images);
  g_clear_pointer (&upload->preview, brres_preview_unref);
  upload->preview = brres_preview_ref (preview);
}

static void send_piece (Buffer *buffer) {
  gsize size = MIN (buffer->size - buffer->sent, PIECE_SIZE);
  glBindBuffer (buffer->target, buffer->name);
  glBufferSubData (buffer->target, (GLintptr) buffer->sent, (GLsizeiptr) size,
                   buffer->array->data + buffer->sent);
  buffer->sent += size;
}

static void send_image (BrresUpload *upload) {
  BrresImage *image = g_ptr_array_steal_index (upload->waiting, upload->waiting->len - 1);
  GLuint name;
  glGenTextures (1, &name);
  glBindTexture (GL_TEXTURE_2D, name);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei) image->width, (GLsizei) image->height, 0,
                GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
  glGenerateMipmap (GL_TEXTURE_2D);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  g_hash_table_insert (upload->textures, image, GUINT_TO_POINTER (name));
}

static Buffer *find_unsent (BrresUpload *upload) {
  for (gsize i = 0; i < G_N_ELEMENTS (upload->buffers); i++)
    if (upload->buffers[i].sent < upload->buffers[i].size)
      return &upload->buffers[i];
  return NULL;
}

static gboolean is_complete (BrresUpload *upload) {
  return !find_unsent (upload) && upload->waiting->len == 0;
}

gboolean brres_upload_advance (BrresUpload *upload, const BrresPreview *preview, gint64 deadline) {
  if (preview != upload->preview)
    expect_preview (upload, preview);
  while (!is_complete (upload)) {
    Buffer *buffer = find_unsent (upload);
    if (buffer)
      send_piece (buffer);
    else
      send_image (upload);
    if (g_get_monotonic_time () >= deadline)
      break;
  }
  return is_complete (upload);
}

GLuint brres_upload_get_texture (const BrresUpload *upload, const BrresImage *image) {
  return GPOINTER_TO_UINT (g_hash_table_lookup (upload->textures, image));
}
