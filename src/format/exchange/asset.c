/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/asset.h"

#include <math.h>

static void clear_mesh (gpointer element) {
  BrresAssetMesh *mesh = element;
  for (guint i = 0; i < BRRES_N_ATTRIBUTES; i++)
    g_free (mesh->attributes[i]);
  g_free (mesh->weights);
  g_array_unref (mesh->corners);
}

static void clear_image (gpointer element) {
  BrresAssetImage *image = element;
  g_clear_pointer (&image->file, g_bytes_unref);
  g_clear_pointer (&image->pixels, brres_image_unref);
  g_free (image->path);
  g_free (image->absence);
}

static void clear_channel (gpointer element) {
  BrresAssetChannel *channel = element;
  for (guint path = 0; path < BRRES_ASSET_N_PATHS; path++)
    g_array_unref (channel->keys[path]);
}

static void clear_animation (gpointer element) {
  g_array_unref (((BrresAssetAnimation *) element)->channels);
}

static GArray *new_array (guint element_size, GDestroyNotify clear) {
  GArray *array = g_array_new (FALSE, TRUE, element_size);
  g_array_set_clear_func (array, clear);
  return array;
}

static gpointer append (GArray *array, gconstpointer element) {
  g_array_append_vals (array, element, 1);
  return array->data + (gsize) (array->len - 1) * g_array_get_element_size (array);
}

BrresAsset *brres_asset_new (const char *name) {
  BrresAsset *asset = g_new0 (BrresAsset, 1);
  asset->name = name;
  asset->nodes = new_array (sizeof (BrresAssetNode), NULL);
  asset->meshes = new_array (sizeof (BrresAssetMesh), clear_mesh);
  asset->materials = new_array (sizeof (BrresAssetMaterial), NULL);
  asset->images = new_array (sizeof (BrresAssetImage), clear_image);
  asset->animations = new_array (sizeof (BrresAssetAnimation), clear_animation);
  asset->dropped = g_ptr_array_new_with_free_func (g_free);
  return asset;
}

void brres_asset_free (BrresAsset *asset) {
  g_array_unref (asset->nodes);
  g_array_unref (asset->meshes);
  g_array_unref (asset->materials);
  g_array_unref (asset->images);
  g_array_unref (asset->animations);
  g_ptr_array_unref (asset->dropped);
  g_free (asset);
}

BrresAssetNode *brres_asset_add_node (BrresAsset *asset, const char *name, guint parent) {
  const BrresAssetNode node = { .name = name, .parent = parent, .local = BRRES_MATRIX_IDENTITY };
  return append (asset->nodes, &node);
}

BrresAssetMesh *brres_asset_add_mesh (BrresAsset *asset, const char *name, guint n_vertices) {
  const BrresAssetMesh mesh = { .name = name,
                                .node = BRRES_ASSET_NONE,
                                .material = BRRES_ASSET_NONE,
                                .n_vertices = n_vertices,
                                .corners = new_array (sizeof (guint32), NULL) };
  return append (asset->meshes, &mesh);
}

BrresAssetMaterial *brres_asset_add_material (BrresAsset *asset, const char *name) {
  const BrresAssetMaterial material = { .name = name,
                                        .colour = { 1, 1, 1, 1 },
                                        .image = BRRES_ASSET_NONE,
                                        .uv_matrix = { { 1, 0, 0 }, { 0, 1, 0 } },
                                        .wrap = { BRRES_WRAP_REPEAT, BRRES_WRAP_REPEAT },
                                        .alpha_cut_off = 0.5F };
  return append (asset->materials, &material);
}

BrresAssetImage *brres_asset_add_image (BrresAsset *asset, const char *name) {
  const BrresAssetImage image = { .name = name };
  return append (asset->images, &image);
}

BrresAssetAnimation *brres_asset_add_animation (BrresAsset *asset, const char *name) {
  const BrresAssetAnimation animation = {
    .name = name, .channels = new_array (sizeof (BrresAssetChannel), clear_channel)
  };
  return append (asset->animations, &animation);
}

BrresAssetChannel *brres_asset_add_channel (BrresAssetAnimation *animation, guint node) {
  BrresAssetChannel channel = { .node = node };
  for (guint path = 0; path < BRRES_ASSET_N_PATHS; path++)
    channel.keys[path] = new_array (sizeof (BrresAssetKey), NULL);
  return append (animation->channels, &channel);
}

float *brres_asset_add_attribute (BrresAssetMesh *mesh, BrresAttribute attribute) {
  g_free (mesh->attributes[attribute]);
  mesh->attributes[attribute] =
      g_new0 (float, (gsize) mesh->n_vertices *brres_asset_count_components (attribute));
  return mesh->attributes[attribute];
}

void brres_asset_drop (BrresAsset *asset, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_ptr_array_add (asset->dropped, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

BrresMatrix *brres_asset_get_worlds (const BrresAsset *asset) {
  BrresMatrix *worlds = g_new (BrresMatrix, asset->nodes->len);
  for (guint i = 0; i < asset->nodes->len; i++) {
    const BrresAssetNode *node = brres_asset_node (asset, i);
    worlds[i] =
        node->parent < i ? brres_matrix_multiply (worlds[node->parent], node->local) : node->local;
  }
  return worlds;
}

/* The sRGB curve of IEC 61966-2-1, and its inverse. */

float brres_colour_to_linear (float shown) {
  return shown <= 0.04045F ? shown / 12.92F : powf ((shown + 0.055F) / 1.055F, 2.4F);
}

float brres_colour_from_linear (float linear) {
  return linear <= 0.0031308F ? linear * 12.92F : 1.055F * powf (linear, 1 / 2.4F) - 0.055F;
}
