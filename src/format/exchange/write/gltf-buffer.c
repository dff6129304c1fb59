/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/write/gltf-buffer.h"

#include "format/gx/numbers.h"

#include <float.h>
#include <math.h>

enum {
  ALIGNMENT = 4,
  MATRIX_COMPONENTS = 16,
};

BrresGltfBuffer brres_gltf_buffer_new (void) {
  return (BrresGltfBuffer){ g_byte_array_new (), json_array (), json_array (),
                            g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                   (GDestroyNotify) g_bytes_unref, NULL) };
}

void brres_gltf_buffer_clear (BrresGltfBuffer *buffer) {
  g_byte_array_unref (buffer->bytes);
  json_decref (buffer->views);
  json_decref (buffer->accessors);
  g_hash_table_unref (buffer->known);
}

float brres_gltf_narrow (double number) {
  return isnan (number) ? 0 : (float) CLAMP (number, -FLT_MAX, FLT_MAX);
}

json_t *brres_gltf_pack_numbers (const double *numbers, guint count) {
  json_t *array = json_array ();
  for (guint i = 0; i < count; i++)
    json_array_append_new (array, json_real (brres_gltf_narrow (numbers[i])));
  return array;
}

static guint add_view (BrresGltfBuffer *buffer, BrresGltfTarget target, GBytes *contents) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (contents, &size);
  json_t *view = json_pack ("{si sI sI}", "buffer", 0, "byteOffset",
                            (json_int_t) buffer->bytes->len, "byteLength", (json_int_t) size);
  if (target != BRRES_GLTF_OTHER_DATA)
    json_object_set_new (view, "target", json_integer (target));
  json_array_append_new (buffer->views, view);
  g_byte_array_append (buffer->bytes, data, (guint) size);
  g_byte_array_append (buffer->bytes, (const guint8[ALIGNMENT]){ 0 }, (guint) -size % ALIGNMENT);
  return (guint) json_array_size (buffer->views) - 1;
}

guint brres_gltf_buffer_add_file (BrresGltfBuffer *buffer, GBytes *file) {
  return add_view (buffer, BRRES_GLTF_OTHER_DATA, file);
}

/* Little-endian, unlike all else here. */
static GBytes *encode (BrresGltfLayout layout, const float *numbers, gsize count) {
  gsize size = sizeof (guint32);
  if (layout.component == BRRES_GLTF_U8 || layout.component == BRRES_GLTF_U16)
    size = layout.component == BRRES_GLTF_U8 ? 1 : 2;
  float unit = layout.is_normalised ? (float) ((G_GUINT64_CONSTANT (1) << 8 * size) - 1) : 1;
  guint8 *bytes = g_malloc (count * size + sizeof (guint32));
  for (gsize i = 0; i < count; i++) {
    guint32 word = layout.component == BRRES_GLTF_FLOAT ? brres_float_to_bits (numbers[i])
                                                        : (guint32) (numbers[i] * unit + 0.5);
    word = GUINT32_TO_LE (word);
    memcpy (bytes + i * size, &word, sizeof word); /* the next overwrites what is too much */
  }
  return g_bytes_new_take (bytes, count * size);
}

static void set_bounds (json_t *accessor, guint n_components, const float *numbers, guint count) {
  double least[MATRIX_COMPONENTS];
  double greatest[MATRIX_COMPONENTS];
  for (guint k = 0; k < n_components; k++) {
    least[k] = greatest[k] = numbers[k];
    for (gsize i = 1; i < count; i++) {
      least[k] = MIN (least[k], numbers[i * n_components + k]);
      greatest[k] = MAX (greatest[k], numbers[i * n_components + k]);
    }
  }
  json_object_set_new (accessor, "min", brres_gltf_pack_numbers (least, n_components));
  json_object_set_new (accessor, "max", brres_gltf_pack_numbers (greatest, n_components));
}

static guint add_accessor (BrresGltfBuffer *buffer, BrresGltfLayout layout, GBytes *contents,
                           const float *numbers, guint count) {
  static const char *const types[] = { NULL,   "SCALAR", "VEC2",
                                       "VEC3", "VEC4",   [MATRIX_COMPONENTS] = "MAT4" };
  json_t *accessor = json_pack (
      "{si si si ss}", "bufferView", add_view (buffer, layout.target, contents), "componentType",
      layout.component, "count", count, "type", types[layout.n_components]);
  if (layout.is_normalised)
    json_object_set_new (accessor, "normalized", json_true ());
  if (layout.has_bounds)
    set_bounds (accessor, layout.n_components, numbers, count);
  json_array_append_new (buffer->accessors, accessor);
  return (guint) json_array_size (buffer->accessors) - 1;
}

guint brres_gltf_buffer_add (BrresGltfBuffer *buffer, BrresGltfLayout layout, const float *numbers,
                             guint count) {
  g_autoptr (GBytes) contents = encode (layout, numbers, (gsize) count * layout.n_components);
  if (layout.target != BRRES_GLTF_OTHER_DATA)
    return add_accessor (buffer, layout, contents, numbers, count);
  GByteArray *both = g_byte_array_new ();
  g_byte_array_append (both, (const guint8 *) &layout, sizeof layout);
  g_byte_array_append (both, g_bytes_get_data (contents, NULL),
                       (guint) g_bytes_get_size (contents));
  g_autoptr (GBytes) key = g_byte_array_free_to_bytes (both);
  gpointer index = NULL;
  if (!g_hash_table_lookup_extended (buffer->known, key, NULL, &index)) {
    index = GUINT_TO_POINTER (add_accessor (buffer, layout, contents, numbers, count));
    g_hash_table_insert (buffer->known, g_steal_pointer (&key), index);
  }
  return GPOINTER_TO_UINT (index);
}
