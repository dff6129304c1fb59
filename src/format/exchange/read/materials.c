/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Converts materials, and finds their images. */

#include "format/exchange/read/converter.h"

#include "base/name.h"
#include "format/exchange/read/scene-folder.h"
#include "format/image/png.h"

#include <assimp/GltfMaterial.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
  GL_NEAREST = 0x2600,
};

/* Assimp's keys are macros for three arguments, which these take last. */
typedef struct {
  const BrresAssimp *assimp;
  const struct aiMaterial *material;
} Source;

/* Leaves `values` as they are unless it finds `count` finite numbers, of up to five. */
static gboolean get_floats (Source source, float *values, unsigned count, const char *key,
                            unsigned type, unsigned index) {
  ai_real found[5] = { 0 };
  unsigned n_found = count;
  if (source.assimp->aiGetMaterialFloatArray (source.material, key, type, index, found, &n_found) !=
          aiReturn_SUCCESS ||
      n_found < count || !isfinite (found[0] + found[1] + found[2] + found[3] + found[4]))
    return FALSE;
  for (guint i = 0; i < count; i++)
    values[i] = found[i];
  return TRUE;
}

/* 0 if it is not there. */
static int get_integer (Source source, const char *key, unsigned type, unsigned index) {
  int value = 0;
  unsigned count = 1;
  source.assimp->aiGetMaterialIntegerArray (source.material, key, type, index, &value, &count);
  return value;
}

/* Empty if it is not there. */
static struct aiString get_text (Source source, const char *key, unsigned type, unsigned index) {
  struct aiString text = { 0 };
  source.assimp->aiGetMaterialString (source.material, key, type, index, &text);
  return text;
}

/* Images */

static const struct aiTexture *find_embedded (const struct aiScene *scene, const char *reference) {
  guint64 index;
  if (reference[0] == '*' && scene->mNumTextures > 0 &&
      g_ascii_string_to_unsigned (reference + 1, 10, 0, scene->mNumTextures - 1, &index, NULL))
    return scene->mTextures[index];
  for (guint i = 0; i < scene->mNumTextures; i++)
    if (g_str_equal (scene->mTextures[i]->mFilename.data, reference))
      return scene->mTextures[i];
  return NULL;
}

static void take_embedded (BrresAssetImage *image, const struct aiTexture *texture) {
  if (texture->mHeight == 0) {
    image->file = g_bytes_new (texture->pcData, texture->mWidth);
    return;
  }
  g_autoptr (GError) error = NULL;
  if (!brres_require_image_size (texture->mWidth, texture->mHeight, &error)) {
    image->absence = g_strdup (error->message);
    return;
  }
  image->pixels = brres_image_new (texture->mWidth, texture->mHeight);
  for (gsize i = 0; i < brres_image_area (image->pixels); i++) {
    struct aiTexel texel = texture->pcData[i];
    image->pixels->pixels[i] = (BrresRgba){ texel.r, texel.g, texel.b, texel.a };
  }
}

/* In a glTF file an embedded image has a name, in which a dot need not start an extension. */
static const char *name_image (const BrresConverter *converter, const char *reference,
                               gboolean is_embedded) {
  g_autofree char *lower = g_ascii_strdown (reference, -1);
  gboolean is_file_name = !is_embedded || converter->asset->format != BRRES_ASSET_GLTF ||
                          g_str_has_suffix (lower, ".png") || g_str_has_suffix (lower, ".jpg");
  g_autofree char *stem = is_file_name ? brres_reference_get_stem (reference) : NULL;
  return brres_convert_name (stem ? stem : reference);
}

static void add_image (BrresConverter *converter, const char *reference, const char *user) {
  const struct aiTexture *embedded = find_embedded (converter->scene, reference);
  const char *name =
      name_image (converter, embedded ? embedded->mFilename.data : reference, embedded != NULL);
  BrresAssetImage *image = brres_asset_add_image (converter->asset, *name ? name : user);
  if (embedded)
    take_embedded (image, embedded);
  else if (!(image->path = brres_scene_folder_find (converter->folder, reference)))
    image->absence = brres_scene_folder_explain (reference);
}

/* Materials */

static BrresWrap convert_wrap (int mode) {
  if (mode == aiTextureMapMode_Wrap)
    return BRRES_WRAP_REPEAT;
  return mode == aiTextureMapMode_Mirror ? BRRES_WRAP_MIRROR : BRRES_WRAP_CLAMP;
}

static void take_uv_matrix (BrresAssetMaterial *material, Source source, BrresAssetFormat format) {
  float values[5];
  if (!get_floats (source, values, G_N_ELEMENTS (values), AI_MATKEY_UVTRANSFORM_DIFFUSE (0)))
    return;
  float u = values[0], v = 1 - values[3] - values[1]; /* as V counts down */
  float scale_u = values[2], scale_v = values[3];
  float cosine = cosf (values[4]), sine = -sinf (values[4]);
  if (format == BRRES_ASSET_GLTF) {
    /* Assimp has shifted it to turn about the middle of the image, and not about its corner. */
    u -= scale_u * (sine - cosine + 1) / 2;
    v += scale_v * (sine + cosine - 1) / 2;
  }
  const float matrix[2][3] = { { scale_u * cosine, scale_v * sine, u },
                               { -scale_u * sine, scale_v * cosine, v } };
  memcpy (material->uv_matrix, matrix, sizeof matrix);
}

static void take_texture (BrresConverter *converter, BrresAssetMaterial *material, Source source,
                          GHashTable *images) {
  struct aiString reference = get_text (source, AI_MATKEY_TEXTURE_DIFFUSE (0));
  if (reference.length == 0)
    return;
  if (!g_hash_table_contains (images, reference.data)) {
    g_hash_table_insert (images, g_strdup (reference.data),
                         GUINT_TO_POINTER (converter->asset->images->len));
    add_image (converter, reference.data, material->name);
  }
  material->image = GPOINTER_TO_UINT (g_hash_table_lookup (images, reference.data));
  material->uv_set = (guint) get_integer (source, AI_MATKEY_UVWSRC_DIFFUSE (0));
  if (material->uv_set >= BRRES_ASSET_UV_SETS)
    material->uv_set = 0;
  material->wrap[0] = convert_wrap (get_integer (source, AI_MATKEY_MAPPINGMODE_U_DIFFUSE (0)));
  material->wrap[1] = convert_wrap (get_integer (source, AI_MATKEY_MAPPINGMODE_V_DIFFUSE (0)));
  material->is_pixelated =
      get_integer (source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG (aiTextureType_DIFFUSE, 0)) ==
      GL_NEAREST;
  take_uv_matrix (material, source, converter->asset->format);
}

static void take_gltf_colour (BrresAssetMaterial *material, Source source) {
  get_floats (source, material->colour, 4, AI_MATKEY_COLOR_DIFFUSE);
  for (guint i = 0; i < 3; i++)
    material->colour[i] = brres_colour_from_linear (material->colour[i]);
  struct aiString mode = get_text (source, AI_MATKEY_GLTF_ALPHAMODE);
  if (g_str_equal (mode.data, "MASK"))
    material->alpha = BRRES_ALPHA_CUT_OUT;
  else if (g_str_equal (mode.data, "BLEND"))
    material->alpha = BRRES_ALPHA_GRADED;
  get_floats (source, &material->alpha_cut_off, 1, AI_MATKEY_GLTF_ALPHACUTOFF);
  material->is_unlit = get_integer (source, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit;
}

/* In the older formats an image stands in for the colour. Writers disagree on whether an opacity of
 * 0 is opaque, and nobody means a surface that cannot be seen. */
static void take_classic_colour (BrresAssetMaterial *material, Source source) {
  if (material->image == BRRES_ASSET_NONE)
    get_floats (source, material->colour, 3, AI_MATKEY_COLOR_DIFFUSE);
  float opacity = 1;
  get_floats (source, &opacity, 1, AI_MATKEY_OPACITY);
  material->infers_alpha = opacity <= 0 || opacity >= 1;
  if (material->infers_alpha)
    return;
  material->colour[3] = opacity;
  material->alpha = BRRES_ALPHA_GRADED;
}

static gboolean has_other_images (const struct aiMaterial *material) {
  for (guint i = 0; i < material->mNumProperties; i++) {
    const struct aiMaterialProperty *property = material->mProperties[i];
    gboolean is_main = property->mIndex == 0 && (property->mSemantic == aiTextureType_DIFFUSE ||
                                                 property->mSemantic == aiTextureType_BASE_COLOR ||
                                                 property->mSemantic == aiTextureType_OPACITY);
    if (!is_main && g_str_equal (property->mKey.data, _AI_MATKEY_TEXTURE_BASE))
      return TRUE;
  }
  return FALSE;
}

void brres_convert_materials (BrresConverter *converter) {
  BrresAsset *asset = converter->asset;
  g_autoptr (GHashTable) images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_simplified = 0;
  for (guint i = 0; i < converter->scene->mNumMaterials; i++) {
    Source source = { converter->assimp, converter->scene->mMaterials[i] };
    struct aiString name = get_text (source, AI_MATKEY_NAME);
    gboolean is_default = g_str_equal (name.data, AI_DEFAULT_MATERIAL_NAME);
    BrresAssetMaterial *material =
        brres_asset_add_material (asset, brres_convert_name (is_default ? "" : name.data));
    material->is_two_sided = get_integer (source, AI_MATKEY_TWOSIDED) != 0;
    take_texture (converter, material, source, images);
    if (asset->format == BRRES_ASSET_GLTF)
      take_gltf_colour (material, source);
    else
      take_classic_colour (material, source);
    for (guint k = 0; k < 4; k++)
      material->colour[k] = CLAMP (material->colour[k], 0, 1);
    n_simplified += has_other_images (source.material);
  }
  if (n_simplified > 0)
    brres_asset_drop (asset,
                      ngettext ("the images other than the base colour of %u material",
                                "the images other than the base colour of %u materials",
                                n_simplified),
                      n_simplified);
}
