/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the images of a scene into textures. One that a texture shows already changes nothing. */

#include "base/name.h"
#include "base/system/disk.h"
#include "format/brres/tex0/choose.h"
#include "format/brres/tex0/sampler.h"
#include "format/exchange/names.h"
#include "model/edit/models/scene-import.h"
#include "model/edit/textures/encoder.h"

#include <glib/gi18n.h>

enum {
  N_SMALLEST_LEVELS = 3, /* below 8 pixels a side, which are not worth their tiles */
};

void brres_scene_import_match_images (BrresSceneImport *import) {
  const BrresAsset *asset = import->asset;
  g_autoptr (GArray) layers = brres_model_get_layers (brres_scene_import_get_model (import)->part);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) textures = g_ptr_array_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; !import->only_adds && i < layers->len; i++) {
    gpointer name = (gpointer) g_array_index (layers, BrresLayer, i).texture;
    if (name && g_hash_table_add (listed, name))
      g_ptr_array_add (textures, name);
  }
  for (guint i = 0; i < asset->images->len; i++)
    g_ptr_array_add (names, (gpointer) brres_asset_image (asset, i)->name);
  g_autofree guint *matches = brres_match_names (names, textures, FALSE);
  import->images = g_new0 (BrresSceneImage, names->len + 1);
  for (guint i = 0; i < names->len; i++)
    if (matches[i] != BRRES_NO_MATCH)
      import->images[i].original = textures->pdata[matches[i]];
}

static BrresTextureWithPalette find_texture (const BrresSceneImport *import, const char *name) {
  if (!name)
    return (BrresTextureWithPalette){ 0 };
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (import->plan), NULL);
  return brres_texture_finder_find_nearest (finder, brres_scene_import_get_model (import), name);
}

void brres_scene_import_fit_layer (const BrresSceneImport *import, BrresLayerData *layer,
                                   const char *texture) {
  BrresTextureWithPalette items = find_texture (import, texture);
  BrresTexture stored;
  layer->names = (BrresLayerNames){ texture, brres_item_get_subfile_name (items.palette) };
  if (!items.texture || !brres_texture_with_palette_read (items, &stored, NULL))
    return;
  const guint sides[] = { stored.encoding.width, stored.encoding.height };
  BrresSampler sampler = { { layer->wrap[0], layer->wrap[1] }, layer->minifying };
  for (guint axis = 0; axis < 2; axis++)
    if (brres_sampler_cannot_repeat (sampler, axis, sides[axis]))
      layer->wrap[axis] = BRRES_WRAP_CLAMP;
  layer->minifying = brres_sampler_fit_filter (sampler, NULL, &stored.encoding);
}

/* Reading */

static BrresImage *read_pixels (const BrresAssetImage *image, GError **error) {
  if (image->absence) {
    brres_fail (error, BRRES_ERROR_DAMAGED, "%s", image->absence);
    return NULL;
  }
  if (image->pixels)
    return brres_image_ref (image->pixels);
  g_autoptr (GBytes) bytes =
      image->file ? g_bytes_ref (image->file) : brres_disk_read (image->path, error);
  return bytes ? brres_image_decode (bytes, error) : NULL;
}

/* An editor may leave out an alpha channel that it has no use for, and the colours of pixels that
 * cannot be seen. */
static gboolean is_copy_of (const BrresImage *image, const BrresImage *original) {
  gboolean is_opaque = brres_image_get_content (image).alpha == BRRES_ALPHA_NONE;
  for (gsize i = 0; i < brres_image_area (image); i++) {
    BrresRgba a = image->pixels[i], b = original->pixels[i];
    gboolean is_hidden = b.a == 0 && a.a == 0;
    if ((!is_opaque && a.a != b.a) || (!is_hidden && (a.r != b.r || a.g != b.g || a.b != b.b)))
      return FALSE;
  }
  return TRUE;
}

static gboolean shows (const BrresSceneImport *import, const char *name, const BrresImage *image) {
  BrresTextureWithPalette items = find_texture (import, name);
  BrresTexture texture;
  if (!items.texture || !brres_texture_with_palette_read (items, &texture, NULL) ||
      texture.encoding.width != image->width || texture.encoding.height != image->height)
    return FALSE;
  for (BrresDecodeMode mode = BRRES_DECODE_AS_IMAGE; mode <= BRRES_DECODE_AS_SAMPLED; mode++) {
    g_autoptr (BrresImage) shown = brres_texture_decode (&texture, 0, mode);
    if (is_copy_of (image, shown))
      return TRUE;
  }
  return FALSE;
}

/* Writing */

static gboolean replace_texture (const BrresSceneImport *import, const BrresItem *texture,
                                 const BrresImage *image, GError **error) {
  BrresPlan *plan = import->plan;
  BrresEncodeOptions options = import->options;
  options.adapts = TRUE;
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresEncoder encoder = { plan, &options, image, .is_announced = TRUE };
  BrresTarget target = brres_item_as_target (texture);
  g_autofree char *what = brres_target_describe (target);
  guint first_line = plan->lines->len;
  if (!brres_encoder_replace (&encoder, finder, target, error))
    return FALSE;
  g_autofree char *how = brres_encoding_describe (&encoder.encoding);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Replace %s with the scene’s image, as %s"), what,
                  how);
  brres_plan_move_line (plan, plan->lines->len - 1, first_line);
  brres_plan_advance (plan);
  return TRUE;
}

/* Brawl keeps a model's textures in another BRRES of its file, and new ones join them there. */
static const BrresItem *choose_archive (const BrresSceneImport *import) {
  const BrresItem *model = brres_scene_import_get_model (import);
  g_autoptr (GArray) layers = brres_model_get_layers (model->part);
  for (guint i = 0; i < layers->len; i++) {
    const BrresItem *texture =
        find_texture (import, g_array_index (layers, BrresLayer, i).texture).texture;
    if (texture && texture->snapshot == model->snapshot)
      return brres_item_get_archive (texture);
  }
  return brres_item_get_archive (model);
}

/* A name that resolves to nothing yet, so that no other layer changes its meaning. */
static const char *choose_name (const BrresSceneImport *import, const char *wanted) {
  g_autoptr (GHashTable) tried = brres_names_new (NULL);
  const char *name;
  do
    name = brres_names_claim (tried, wanted, "texture");
  while (find_texture (import, name).texture);
  return name;
}

/* A texture that repeats is usually seen from afar too, so it gets mipmaps. */
static BrresEncodeOptions choose_options (const BrresSceneImport *import, const BrresImage *image,
                                          gboolean repeats) {
  BrresEncodeOptions options = import->options;
  options.adapts = TRUE;
  if (!repeats && options.n_levels <= 1)
    return options;
  BrresEncoding proposed = brres_encoding_propose (image, NULL);
  options.width = brres_round_to_power_of_two (proposed.width);
  options.height = brres_round_to_power_of_two (proposed.height);
  guint n_useful = g_bit_storage (MIN (options.width, options.height) >> N_SMALLEST_LEVELS);
  options.n_levels =
      options.n_levels
          ? MIN (options.n_levels, brres_count_possible_levels (options.width, options.height))
          : n_useful;
  return options;
}

static gboolean add_texture (const BrresSceneImport *import, const char *name,
                             const BrresImage *image, gboolean repeats, GError **error) {
  const BrresItem *archive = choose_archive (import);
  g_autofree char *text = brres_name_to_text (name);
  if (archive->part->kind != BRRES_PART_ARCHIVE) {
    brres_plan_say (import->plan, BRRES_LINE_WARNING,
                    _ ("A model in a file of its own has nowhere to keep the texture “%s”"), text);
    return TRUE;
  }
  BrresEncodeOptions options = choose_options (import, image, repeats);
  BrresEncoder encoder = { import->plan, &options, .image = image };
  if (!brres_encoder_add (&encoder, archive, text, error))
    return FALSE;
  if (options.width && (options.width != image->width || options.height != image->height))
    brres_plan_say (import->plan, BRRES_LINE_FOLLOW,
                    _ ("Scales the image from %u × %u to powers of two that a texture can have"),
                    image->width, image->height);
  return TRUE;
}

static gboolean do_without (const BrresSceneImport *import, BrresSceneImage *image,
                            const char *name, const GError *cause, GError **error) {
  g_assert (cause);
  g_autofree char *shown = brres_name_to_text (name);
  image->texture = image->original;
  if (!image->texture && find_texture (import, name).texture)
    image->texture = name;
  return brres_plan_require_consent (import->plan, BRRES_CONSENT_FORCE, error,
                                     _ ("%s: The texture “%s” is missing: %s"), import->file_name,
                                     shown, cause->message);
}

gboolean brres_scene_import_settle_image (BrresSceneImport *import, guint index, const char *likely,
                                          gboolean repeats, GError **error) {
  BrresSceneImage *image = &import->images[index];
  const BrresAssetImage *source = brres_asset_image (import->asset, index);
  if (image->is_settled)
    return TRUE;
  image->is_settled = TRUE;
  g_autoptr (GError) failure = NULL;
  g_autoptr (BrresImage) pixels = read_pixels (source, &failure);
  if (!pixels)
    return do_without (import, image, source->name, failure, error);
  image->alpha = brres_image_get_content (pixels).alpha;
  const char *const candidates[] = { image->original, likely, source->name,
                                     brres_name_without_copy_number (source->name) };
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++) {
    image->texture = candidates[i];
    if (shows (import, image->texture, pixels))
      return TRUE;
  }
  const BrresItem *original = find_texture (import, image->original).texture;
  image->texture = image->original ? image->original : choose_name (import, source->name);
  return original ? replace_texture (import, original, pixels, error)
                  : add_texture (import, image->texture, pixels, repeats, error);
}
