/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each material the one texture and the colour that come nearest to its shader. The textures
 * of its other layers become images too, which no material shows. */

#include "base/name.h"
#include "base/parallel.h"
#include "format/brres/mdl0/geometry/material.h"
#include "format/exchange/write/describe.h"
#include "format/image/png.h"

#include <glib/gi18n.h>

enum {
  N_ALPHAS = 256,
};

/* What an image of the asset is made from. */
typedef struct {
  BrresTexture texture;
  BrresDecodeMode mode;
  float mean[3];
} Source;

typedef struct {
  const BrresDescription *description;
  BrresAsset *asset;
  GHashTable *images; /* by the bytes of BrresLayerNames, an index or BRRES_ASSET_NONE */
  GArray *sources;    /* Source, by image */
} Describer;

static guint add_image (const Describer *describer, BrresLayerNames names) {
  const BrresDescription *description = describer->description;
  g_autoptr (GError) error = NULL;
  Source source = { .mode = BRRES_DECODE_AS_IMAGE };
  if (!description->find_texture (names, &source.texture, description->data, &error)) {
    g_autofree char *name = brres_name_to_text (names.texture);
    brres_asset_drop (describer->asset, _ ("The texture “%s” is left out. %s"), name,
                      error->message);
    return BRRES_ASSET_NONE;
  }
  brres_asset_add_image (describer->asset, names.texture);
  return g_array_append_val (describer->sources, source)->len - 1;
}

static guint find_image (const Describer *describer, BrresLayerNames names) {
  g_autoptr (GBytes) key = g_bytes_new (&names, sizeof names);
  gpointer image = NULL;
  if (!g_hash_table_lookup_extended (describer->images, key, NULL, &image)) {
    image = GUINT_TO_POINTER (names.texture ? add_image (describer, names) : BRRES_ASSET_NONE);
    g_hash_table_insert (describer->images, g_steal_pointer (&key), image);
  }
  return GPOINTER_TO_UINT (image);
}

static gboolean make_png (guint i, gpointer data, GError **error G_GNUC_UNUSED) {
  const Describer *describer = data;
  Source *source = &g_array_index (describer->sources, Source, i);
  g_autoptr (BrresImage) image = brres_texture_decode (&source->texture, 0, source->mode);
  brres_asset_image (describer->asset, i)->file = brres_png_write_quickly (image);
  guint64 sums[3] = { 0 };
  for (gsize k = 0; k < brres_image_area (image); k++) {
    sums[0] += image->pixels[k].r;
    sums[1] += image->pixels[k].g;
    sums[2] += image->pixels[k].b;
  }
  for (guint k = 0; k < 3; k++)
    source->mean[k] = (float) sums[k] / (float) (255 * brres_image_area (image));
  return TRUE;
}

static void take_alpha (BrresAssetMaterial *material, const BrresMaterial *stored) {
  guint least = 0; /* that passes the alpha test */
  while (least < N_ALPHAS && !(stored->passing_alphas[least / 32] & 1U << least % 32))
    least++;
  if (stored->source_factor != BRRES_FACTOR_ONE || stored->screen_factor != BRRES_FACTOR_ZERO) {
    material->alpha = BRRES_ALPHA_GRADED;
  } else if (least > 0 && (stored->takes_texture_alpha || stored->takes_vertex_alpha)) {
    material->alpha = BRRES_ALPHA_CUT_OUT;
    material->alpha_cut_off = ((float) least - 0.5F) / (N_ALPHAS - 1);
  }
}

static void add_material (const Describer *describer, const char *name,
                          const BrresMaterial *stored) {
  BrresAssetMaterial *material = brres_asset_add_material (describer->asset, name);
  for (guint i = 0; i < 4; i++)
    material->colour[i] = MIN (stored->tint[i], 1);
  material->is_two_sided = stored->culling != BRRES_CULL_BACK;
  material->is_unlit = !stored->is_lit;
  take_alpha (material, stored);
  for (guint layer = 0; layer < stored->n_layers; layer++) {
    guint image = find_image (describer, stored->layers[layer]);
    material->image = layer == stored->main_layer ? image : material->image;
  }
  if (material->image == BRRES_ASSET_NONE)
    return;
  material->uv_set = stored->uv_set;
  material->is_pixelated = !stored->is_smooth;
  memcpy (material->wrap, stored->wrap, sizeof material->wrap);
  memcpy (material->uv_matrix, stored->uv_matrix, sizeof material->uv_matrix);
  if (material->alpha != BRRES_ALPHA_NONE && stored->takes_texture_alpha)
    g_array_index (describer->sources, Source, material->image).mode = BRRES_DECODE_AS_SAMPLED;
}

static void replace_image_with_its_mean (const Describer *describer, BrresAssetMaterial *material) {
  if (material->image == BRRES_ASSET_NONE)
    return;
  for (guint k = 0; k < 3; k++)
    material->colour[k] *= g_array_index (describer->sources, Source, material->image).mean[k];
  material->image = BRRES_ASSET_NONE;
}

/* Scene files cannot map an image by normals, nor by a set of UVs that some mesh lacks. */
static void fit_to_meshes (const Describer *describer, const GArray *stored) {
  const BrresAsset *asset = describer->asset;
  for (guint i = 0; i < asset->meshes->len; i++) {
    const BrresAssetMesh *mesh = brres_asset_mesh (asset, i);
    if (mesh->material == BRRES_ASSET_NONE)
      continue;
    BrresAssetMaterial *material = brres_asset_material (asset, mesh->material);
    while (material->uv_set > 0 && !mesh->attributes[BRRES_ATTRIBUTE_UV + material->uv_set])
      material->uv_set--;
    if (!mesh->attributes[BRRES_ATTRIBUTE_UV] ||
        g_array_index (stored, BrresMaterial, mesh->material).reflects)
      replace_image_with_its_mean (describer, material);
  }
}

gboolean brres_describe_materials (BrresAsset *asset, const BrresDescription *description,
                                   BrresProgress *progress, GError **error) {
  const BrresGroup *group = brres_part_find_group (description->model, BRRES_GROUP_MATERIALS);
  g_autoptr (GArray) stored = brres_materials_read (description->model);
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (Source));
  g_autoptr (GHashTable) images =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Describer describer = { description, asset, images, sources };
  for (guint i = 0; i < stored->len; i++)
    add_material (&describer, group->nodes[i + 1].name, &g_array_index (stored, BrresMaterial, i));
  if (!brres_run_in_parallel (sources->len, make_png, &describer, progress, error))
    return FALSE;
  fit_to_meshes (&describer, stored);
  return TRUE;
}
