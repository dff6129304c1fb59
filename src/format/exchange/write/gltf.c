/* SPDX-License-Identifier: GPL-3.0-or-later */

/* glTF 2.0. Nodes, meshes, materials and images keep the indices that they have in the asset. */

#include "base/bytes.h"
#include "base/name.h"
#include "format/exchange/motion/placement.h"
#include "format/exchange/write/gltf-buffer.h"
#include "format/exchange/write/write.h"

#include <float.h>
#include <math.h>

#define UNLIT_EXTENSION "KHR_materials_unlit"
#define TRANSFORM_EXTENSION "KHR_texture_transform"
#define ROUNDING_NOISE 1e-7

enum {
  WEIGHTS_PER_SET = 4,

  FILTER_NEAREST = 9728,
  FILTER_LINEAR = 9729,
  FILTER_TRILINEAR = 9987,
  WRAP_REPEAT = 10497,
  WRAP_CLAMP = 33071,
  WRAP_MIRROR = 33648,

  GLB_VERSION = 2,
  GLB_HEADER_SIZE = 12,
  GLB_CHUNK_HEADER_SIZE = 8,
  GLB_ALIGNMENT = 4,
};

static const char *const path_names[] = { [BRRES_ASSET_SCALE] = "scale",
                                          [BRRES_ASSET_ROTATION] = "rotation",
                                          [BRRES_ASSET_TRANSLATION] = "translation" };

typedef struct {
  const BrresAsset *asset;
  json_t *root;
  BrresGltfBuffer buffer;
} Writer;

static void clear_writer (Writer *writer) {
  json_decref (writer->root);
  brres_gltf_buffer_clear (&writer->buffer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, clear_writer)

/* Takes `element` over, and returns its index. glTF allows no empty list, so this makes the list.
 */
static guint append (json_t *object, const char *list, json_t *element) {
  if (!json_object_get (object, list))
    json_object_set_new (object, list, json_array ());
  json_array_append_new (json_object_get (object, list), element);
  return (guint) json_array_size (json_object_get (object, list)) - 1;
}

static json_t *new_named (const char *name) {
  g_autofree char *text = brres_name_to_text (name ? name : "");
  return json_pack ("{ss}", "name", text);
}

static void set_index (json_t *object, const char *key, guint index) {
  json_object_set_new (object, key, json_integer (index));
}

static void extend (const Writer *writer, json_t *object, const char *extension, json_t *contents) {
  json_object_set_new (object, "extensions", json_pack ("{so}", extension, contents));
  const json_t *used = json_object_get (writer->root, "extensionsUsed");
  for (gsize i = 0; i < json_array_size (used); i++)
    if (strcmp (json_string_value (json_array_get (used, i)), extension) == 0)
      return;
  append (writer->root, "extensionsUsed", json_string (extension));
}

static guint count_numbers (BrresAssetPath path) {
  return path == BRRES_ASSET_ROTATION ? 4 : 3;
}

/* Nodes */

static json_t *make_joint (const BrresAssetNode *joint) {
  json_t *node = new_named (joint->name);
  BrresPlacement placement = brres_placement_from_matrix (joint->local);
  BrresPlacement plain = brres_placement_from_matrix (BRRES_MATRIX_IDENTITY);
  for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++) {
    double distance = 0;
    for (guint i = 0; i < count_numbers (path); i++)
      distance += fabs (placement.values[path][i] - plain.values[path][i]);
    if (distance > ROUNDING_NOISE)
      json_object_set_new (node, path_names[path],
                           brres_gltf_pack_numbers (placement.values[path], count_numbers (path)));
  }
  return node;
}

static guint add_inverse_binds (Writer *writer) {
  guint count = writer->asset->nodes->len;
  g_autofree BrresMatrix *worlds = brres_asset_get_worlds (writer->asset);
  g_autofree float *numbers = g_new0 (float, 16 * (gsize) count);
  for (guint i = 0; i < count; i++) {
    BrresMatrix inverse = BRRES_MATRIX_IDENTITY;
    brres_matrix_invert (worlds[i], &inverse);
    for (guint cell = 0; cell < 12; cell++) /* by columns */
      numbers[16 * i + cell / 3 * 4 + cell % 3] = brres_gltf_narrow (inverse.m[cell % 3][cell / 3]);
    numbers[16 * i + 15] = 1;
  }
  return brres_gltf_buffer_add (
      &writer->buffer, (BrresGltfLayout){ .component = BRRES_GLTF_FLOAT, .n_components = 16 },
      numbers, count);
}

/* The joints of a skin need one ancestor, so several roots get a parent that is no joint. */
static void add_skeleton (Writer *writer, json_t *scene) {
  json_t *skin = new_named (BRRES_ARMATURE_NAME);
  json_t *armature = new_named (BRRES_ARMATURE_NAME);
  for (guint i = 0; i < writer->asset->nodes->len; i++) {
    const BrresAssetNode *joint = brres_asset_node (writer->asset, i);
    append (writer->root, "nodes", make_joint (joint));
    append (skin, "joints", json_integer (i));
    append (joint->parent == BRRES_ASSET_NONE
                ? armature
                : json_array_get (json_object_get (writer->root, "nodes"), joint->parent),
            "children", json_integer (i));
  }
  guint top = 0;
  if (json_array_size (json_object_get (armature, "children")) > 1)
    top = append (writer->root, "nodes", json_incref (armature));
  json_decref (armature);
  append (scene, "nodes", json_integer (top));
  set_index (skin, "inverseBindMatrices", add_inverse_binds (writer));
  append (writer->root, "skins", skin);
}

/* Meshes */

static void set_attribute (Writer *writer, json_t *attributes, const char *name, int set,
                           BrresGltfLayout layout, const float *numbers, guint count) {
  g_autofree char *key = set < 0 ? g_strdup (name) : g_strdup_printf ("%s_%d", name, set);
  layout.target = BRRES_GLTF_VERTICES;
  set_index (attributes, key, brres_gltf_buffer_add (&writer->buffer, layout, numbers, count));
}

/* With sixteen bits, each of a screen's 256 levels survives being made linear. */
static void add_colours (Writer *writer, json_t *attributes, const BrresAssetMesh *mesh, int set) {
  const float *shown = mesh->attributes[BRRES_ATTRIBUTE_COLOUR + set];
  g_autofree float *linear = g_new (float, 4 * (gsize) mesh->n_vertices);
  for (gsize i = 0; i < 4 * (gsize) mesh->n_vertices; i++)
    linear[i] = i % 4 == 3 ? shown[i] : brres_colour_to_linear (shown[i]);
  BrresGltfLayout layout = { .component = BRRES_GLTF_U16,
                             .n_components = 4,
                             .is_normalised = TRUE };
  set_attribute (writer, attributes, "COLOR", set, layout, linear, mesh->n_vertices);
}

static void add_weights (Writer *writer, json_t *attributes, const BrresAssetMesh *mesh, int set) {
  gsize count = WEIGHTS_PER_SET * (gsize) mesh->n_vertices;
  g_autofree float *joints = g_new (float, count);
  g_autofree float *weights = g_new (float, count);
  gboolean is_used = FALSE;
  for (gsize i = 0; i < count; i++) {
    const BrresAssetWeights *all = &mesh->weights[i / WEIGHTS_PER_SET];
    joints[i] = all->nodes[WEIGHTS_PER_SET * set + i % WEIGHTS_PER_SET];
    weights[i] = all->weights[WEIGHTS_PER_SET * set + i % WEIGHTS_PER_SET];
    is_used |= weights[i] > 0;
  }
  if (!is_used)
    return;
  BrresGltfLayout layout = { .component = BRRES_GLTF_FLOAT, .n_components = WEIGHTS_PER_SET };
  set_attribute (writer, attributes, "WEIGHTS", set, layout, weights, mesh->n_vertices);
  layout.component = writer->asset->nodes->len <= G_MAXUINT8 ? BRRES_GLTF_U8 : BRRES_GLTF_U16;
  set_attribute (writer, attributes, "JOINTS", set, layout, joints, mesh->n_vertices);
}

static json_t *make_attributes (Writer *writer, const BrresAssetMesh *mesh) {
  json_t *attributes = json_object ();
  for (BrresAttribute attribute = 0; attribute < BRRES_N_ATTRIBUTES; attribute++) {
    const float *numbers = mesh->attributes[attribute];
    BrresGltfLayout layout = { .component = BRRES_GLTF_FLOAT,
                               .n_components = brres_asset_count_components (attribute),
                               .has_bounds = attribute == BRRES_ATTRIBUTE_POSITION };
    if (!numbers)
      continue;
    if (attribute >= BRRES_ATTRIBUTE_UV)
      set_attribute (writer, attributes, "TEXCOORD", (int) attribute - BRRES_ATTRIBUTE_UV, layout,
                     numbers, mesh->n_vertices);
    else if (attribute >= BRRES_ATTRIBUTE_COLOUR)
      add_colours (writer, attributes, mesh, (int) attribute - BRRES_ATTRIBUTE_COLOUR);
    else
      set_attribute (writer, attributes, layout.has_bounds ? "POSITION" : "NORMAL", -1, layout,
                     numbers, mesh->n_vertices);
  }
  for (int set = 0; mesh->weights && set < BRRES_ASSET_MAX_WEIGHTS / WEIGHTS_PER_SET; set++)
    add_weights (writer, attributes, mesh, set);
  return attributes;
}

static guint add_indices (Writer *writer, const BrresAssetMesh *mesh) {
  g_autofree float *numbers = g_new (float, mesh->corners->len);
  for (guint i = 0; i < mesh->corners->len; i++) /* exact, as there are under 2^24 vertices */
    numbers[i] = (float) g_array_index (mesh->corners, guint32, i);
  BrresGltfLayout layout = { .target = BRRES_GLTF_INDICES,
                             .component =
                                 mesh->n_vertices <= G_MAXUINT16 ? BRRES_GLTF_U16 : BRRES_GLTF_U32,
                             .n_components = 1 };
  return brres_gltf_buffer_add (&writer->buffer, layout, numbers, mesh->corners->len);
}

static void add_mesh (Writer *writer, json_t *scene, const BrresAssetMesh *mesh) {
  json_t *primitive = json_pack ("{so}", "attributes", make_attributes (writer, mesh));
  set_index (primitive, "indices", add_indices (writer, mesh));
  if (mesh->material != BRRES_ASSET_NONE)
    set_index (primitive, "material", mesh->material);
  json_t *object = new_named (mesh->name);
  append (object, "primitives", primitive);
  json_t *node = new_named (mesh->name);
  set_index (node, "mesh", append (writer->root, "meshes", object));
  if (mesh->weights)
    set_index (node, "skin", 0);
  append (scene, "nodes", json_integer (append (writer->root, "nodes", node)));
}

/* Materials */

static json_t *make_sampler (const BrresAssetMaterial *material) {
  static const int wraps[] = { [BRRES_WRAP_CLAMP] = WRAP_CLAMP,
                               [BRRES_WRAP_REPEAT] = WRAP_REPEAT,
                               [BRRES_WRAP_MIRROR] = WRAP_MIRROR };
  return json_pack ("{si si si si}", "magFilter",
                    material->is_pixelated ? FILTER_NEAREST : FILTER_LINEAR, "minFilter",
                    material->is_pixelated ? FILTER_NEAREST : FILTER_TRILINEAR, "wrapS",
                    wraps[material->wrap[0]], "wrapT", wraps[material->wrap[1]]);
}

/* glTF scales and then turns, so a shear is lost. NULL if the matrix changes nothing. */
static json_t *make_uv_transform (const float m[2][3]) {
  if (m[0][0] == 1 && m[0][1] == 0 && m[0][2] == 0 && m[1][0] == 0 && m[1][1] == 1 && m[1][2] == 0)
    return NULL;
  double angle = m[1][0] == 0 ? 0 : brres_gltf_narrow (atan2 (-(double) m[1][0], (double) m[0][0]));
  const double offset[] = { m[0][2], m[1][2] };
  const double scale[] = { m[0][0] * cos (angle) - m[1][0] * sin (angle),
                           m[0][1] * sin (angle) + m[1][1] * cos (angle) };
  return json_pack ("{so sf so}", "offset", brres_gltf_pack_numbers (offset, 2), "rotation", angle,
                    "scale", brres_gltf_pack_numbers (scale, 2));
}

static json_t *make_texture_use (const Writer *writer, const BrresAssetMaterial *material) {
  json_t *texture = json_pack ("{si si}", "source", material->image, "sampler",
                               append (writer->root, "samplers", make_sampler (material)));
  json_t *use = json_pack ("{si si}", "index", append (writer->root, "textures", texture),
                           "texCoord", material->uv_set);
  json_t *transform = make_uv_transform (material->uv_matrix);
  if (transform)
    extend (writer, use, TRANSFORM_EXTENSION, transform);
  return use;
}

static void add_material (const Writer *writer, const BrresAssetMaterial *material) {
  static const char *const alpha_modes[] = {
    [BRRES_ALPHA_NONE] = "OPAQUE", [BRRES_ALPHA_CUT_OUT] = "MASK", [BRRES_ALPHA_GRADED] = "BLEND"
  };
  double colour[4];
  for (guint i = 0; i < 4; i++)
    colour[i] =
        i == 3 ? material->colour[i] : MIN (brres_colour_to_linear (material->colour[i]), 1);
  json_t *surface = json_pack ("{so sf}", "baseColorFactor", brres_gltf_pack_numbers (colour, 4),
                               "metallicFactor", 0.0);
  if (material->image != BRRES_ASSET_NONE)
    json_object_set_new (surface, "baseColorTexture", make_texture_use (writer, material));
  json_t *object = new_named (material->name);
  json_object_update_new (object, json_pack ("{so ss sb}", "pbrMetallicRoughness", surface,
                                             "alphaMode", alpha_modes[material->alpha],
                                             "doubleSided", material->is_two_sided));
  if (material->alpha == BRRES_ALPHA_CUT_OUT)
    json_object_set_new (object, "alphaCutoff", json_real (material->alpha_cut_off));
  if (material->is_unlit)
    extend (writer, object, UNLIT_EXTENSION, json_object ());
  append (writer->root, "materials", object);
}

/* Without `file` the image goes into the buffer. */
static void add_image (Writer *writer, const BrresAssetImage *image, const char *file) {
  json_t *object = new_named (image->name);
  g_autofree char *uri = file ? g_uri_escape_string (file, NULL, FALSE) : NULL;
  json_object_set_new (object, "mimeType", json_string ("image/png"));
  if (uri)
    json_object_set_new (object, "uri", json_string (uri));
  else
    set_index (object, "bufferView", brres_gltf_buffer_add_file (&writer->buffer, image->file));
  append (writer->root, "images", object);
}

/* Animations */

static json_t *make_keys (Writer *writer, const GArray *keys, guint n_numbers) {
  g_autofree float *times = g_new (float, keys->len);
  g_autofree float *values = g_new (float, (gsize) keys->len *n_numbers);
  for (guint i = 0; i < keys->len; i++) {
    /* Blender goes by whole frames, and leaves out the last if rounding puts it too early. */
    double time = brres_asset_key (keys, i)->time;
    times[i] = (float) time < time ? nextafterf ((float) time, FLT_MAX) : (float) time;
    for (guint k = 0; k < n_numbers; k++)
      values[i * n_numbers + k] = brres_gltf_narrow (brres_asset_key (keys, i)->value[k]);
  }
  BrresGltfLayout input = { .component = BRRES_GLTF_FLOAT, .n_components = 1, .has_bounds = TRUE };
  BrresGltfLayout output = { .component = BRRES_GLTF_FLOAT, .n_components = n_numbers };
  json_t *sampler = json_object ();
  set_index (sampler, "input", brres_gltf_buffer_add (&writer->buffer, input, times, keys->len));
  set_index (sampler, "output", brres_gltf_buffer_add (&writer->buffer, output, values, keys->len));
  return sampler;
}

static void add_animation (Writer *writer, const BrresAssetAnimation *animation) {
  json_t *object = new_named (animation->name);
  for (guint i = 0; i < animation->channels->len; i++) {
    const BrresAssetChannel *channel = brres_asset_channel (animation, i);
    for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++) {
      guint sampler = append (object, "samplers",
                              make_keys (writer, channel->keys[path], count_numbers (path)));
      append (object, "channels",
              json_pack ("{si s{si ss}}", "sampler", sampler, "target", "node", channel->node,
                         "path", path_names[path]));
    }
  }
  append (writer->root, "animations", object);
}

/* The file */

static Writer write_asset (const BrresAsset *asset, const char *const *image_files) {
  Writer writer = { asset,
                    json_pack ("{s{ss ss} si}", "asset", "version", "2.0", "generator",
                               BRRES_GENERATOR, "scene", 0),
                    brres_gltf_buffer_new () };
  json_t *scene = new_named (asset->name);
  append (writer.root, "scenes", scene);
  if (asset->nodes->len > 0)
    add_skeleton (&writer, scene);
  for (guint i = 0; i < asset->meshes->len; i++)
    add_mesh (&writer, scene, brres_asset_mesh (asset, i));
  for (guint i = 0; i < asset->materials->len; i++)
    add_material (&writer, brres_asset_material (asset, i));
  for (guint i = 0; i < asset->images->len; i++)
    add_image (&writer, brres_asset_image (asset, i), image_files ? image_files[i] : NULL);
  for (guint i = 0; asset->nodes->len > 0 && i < asset->animations->len; i++)
    add_animation (&writer, brres_asset_animation (asset, i));
  if (json_array_size (writer.buffer.accessors) > 0)
    json_object_set (writer.root, "accessors", writer.buffer.accessors);
  if (writer.buffer.bytes->len > 0) {
    json_object_set (writer.root, "bufferViews", writer.buffer.views);
    append (writer.root, "buffers",
            json_pack ("{sI}", "byteLength", (json_int_t) writer.buffer.bytes->len));
  }
  return writer;
}

static int append_text (const char *text, size_t size, void *out) {
  g_string_append_len (out, text, (gssize) size);
  return 0;
}

static GString *dump (const json_t *root, size_t flags) {
  GString *text = g_string_new (NULL);
  json_dump_callback (root, append_text, text, flags);
  return text;
}

GBytes *brres_gltf_write (const BrresAsset *asset, const char *const *image_files) {
  g_auto (Writer) writer = write_asset (asset, image_files);
  const GByteArray *bytes = writer.buffer.bytes;
  g_autofree char *encoded = g_base64_encode (bytes->data, bytes->len);
  g_autofree char *uri = g_strconcat ("data:application/octet-stream;base64,", encoded, NULL);
  if (bytes->len > 0)
    json_object_set_new (json_array_get (json_object_get (writer.root, "buffers"), 0), "uri",
                         json_string_nocheck (uri));
  return g_string_free_to_bytes (g_string_append_c (dump (writer.root, JSON_INDENT (1)), '\n'));
}

static void append_word (GByteArray *out, gsize value) {
  guint32 word = GUINT32_TO_LE ((guint32) value);
  g_byte_array_append (out, (const guint8 *) &word, sizeof word);
}

static void append_chunk (GByteArray *out, const char type[4], gconstpointer data, gsize size) {
  append_word (out, size);
  g_byte_array_append (out, (const guint8 *) type, 4);
  g_byte_array_append (out, data, (guint) size);
}

GBytes *brres_glb_write (const BrresAsset *asset) {
  g_auto (Writer) writer = write_asset (asset, NULL);
  const GByteArray *bytes = writer.buffer.bytes;
  g_autoptr (GString) json = dump (writer.root, JSON_COMPACT);
  while (json->len % GLB_ALIGNMENT != 0)
    g_string_append_c (json, ' ');
  gsize size = GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE + json->len +
               (bytes->len > 0 ? GLB_CHUNK_HEADER_SIZE + bytes->len : 0);
  GByteArray *out = g_byte_array_sized_new ((guint) size);
  g_byte_array_append (out, (const guint8 *) "glTF", 4);
  append_word (out, GLB_VERSION);
  append_word (out, size);
  append_chunk (out, "JSON", json->str, json->len);
  if (bytes->len > 0)
    append_chunk (out, "BIN", bytes->data, bytes->len);
  return g_byte_array_free_to_bytes (out);
}
