/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/encoder.h"
#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "format/gx/texels/encode.h"
#include "model/edit/textures/follow.h"
#include "model/textures/trial.h"

#include <glib/gi18n.h>

static gboolean choose_encoding (BrresEncoder *encoder, const BrresEncoding *former,
                                 BrresRepeats repeats, GError **error) {
  const BrresEncodeOptions *options = encoder->options;
  BrresEncoding wanted = { options->format, options->palette_format, options->width,
                           options->height, options->n_levels };
  BrresEncoding proposed = options->adapts ? brres_encoding_propose (encoder->image, former)
                                           : (BrresEncoding){ .width = encoder->image->width,
                                                              .height = encoder->image->height };
  if (!wanted.width) {
    wanted.width = proposed.width;
    wanted.height = proposed.height;
    if (!brres_require_texture_size (wanted.width, wanted.height, error))
      return FALSE;
    encoder->is_scaled_to_repeat = brres_encoding_make_repeatable (&wanted, former, repeats);
  }
  if (options->adapts && !wanted.format) {
    wanted.format = proposed.format;
    if (!wanted.format->paletted)
      wanted.palette_format = NULL;
  }
  gboolean changes_size =
      former && (wanted.width != former->width || wanted.height != former->height);
  if (options->adapts && !wanted.n_levels && changes_size)
    wanted.n_levels =
        MIN (former->n_levels, brres_count_possible_levels (wanted.width, wanted.height));
  return brres_encoding_choose (&encoder->encoding, &wanted, encoder->image, former, error);
}

/* Says what the edit decided by itself. */
static void explain_encoding (const BrresEncoder *encoder, const BrresEncoding *former) {
  const BrresImage *image = encoder->image;
  const BrresEncoding *encoding = &encoder->encoding;
  if (former && !encoder->options->format && encoding->format != former->format)
    brres_plan_say (encoder->plan, BRRES_LINE_FOLLOW,
                    _ ("Changes its format, since %s would lose the image's %s"),
                    former->format->name, brres_format_find_loss (former->format, image));
  if (encoder->is_scaled_to_repeat)
    brres_plan_say (encoder->plan, BRRES_LINE_FOLLOW,
                    _ ("Scales the image from %u × %u, since a layer repeats it, which needs "
                       "powers of two"),
                    image->width, image->height);
  else if (!encoder->options->width && MAX (image->width, image->height) > BRRES_MAX_TEXTURE_SIDE)
    brres_plan_say (encoder->plan, BRRES_LINE_FOLLOW,
                    _ ("Scales the image from %u × %u, which is too large for a texture"),
                    image->width, image->height);
  if (former && !encoder->options->n_levels && encoding->n_levels < former->n_levels)
    brres_plan_say (encoder->plan, BRRES_LINE_FOLLOW,
                    _ ("Drops the mipmaps that this size cannot have"));
}

static gboolean has_chosen_palette (const BrresEncodeOptions *options, const BrresItem *texture) {
  for (guint i = 0; options->palette_choices && i < options->palette_choices->len; i++)
    if (g_array_index (options->palette_choices, BrresPaletteChoice, i).texture == texture->uid)
      return TRUE;
  return FALSE;
}

/* Mipmaps and CMPR blocks come from the image's own file, if that is a TPL. */
static BrresEncoded *encode_anew (const BrresEncoder *encoder, const BrresTexture *former,
                                  GError **error) {
  const BrresTexture *stored = encoder->file ? encoder->file->texture : NULL;
  return brres_encode (encoder->image, &encoder->encoding, stored ? stored : former,
                       encoder->plan->progress, error);
}

/* If its indices stay as they are, the texture stays in its run, and its other palettes still fit,
 * even those that only the game's code pairs it with. */
static BrresEncoded *encode (const BrresEncoder *encoder, const BrresTextureChange *change,
                             GError **error) {
  BrresEncoded *recoloured = NULL;
  if (change->before && (change->items.texture->part->payload ||
                         has_chosen_palette (encoder->options, change->items.texture) ||
                         brres_texture_has_other_palettes (change->finder, change->items)))
    recoloured = brres_encode_as_recolouring (encoder->image, &encoder->encoding, change->before);
  return recoloured ? recoloured : encode_anew (encoder, change->before, error);
}

static void note_further_images (const BrresEncoder *encoder) {
  if (encoder->file && encoder->file->n_images > 1)
    brres_plan_say (encoder->plan, BRRES_LINE_NOTE, _ ("Takes the first of the file's %u images"),
                    encoder->file->n_images);
}

void brres_encoder_announce (const BrresEncoder *encoder, const BrresItem *texture) {
  g_autofree char *what = brres_target_describe (brres_item_as_target (texture));
  g_autofree char *how = brres_encoding_describe (&encoder->encoding);
  if (encoder->file) {
    g_autofree char *source = g_filename_display_basename (encoder->file->path);
    brres_plan_say (encoder->plan, BRRES_LINE_CHANGE, _ ("Replace %s with %s, as %s"), what, source,
                    how);
    note_further_images (encoder);
  } else {
    brres_plan_say (encoder->plan, BRRES_LINE_CHANGE, _ ("Convert %s to %s"), what, how);
  }
}

gboolean brres_encoder_replace (BrresEncoder *encoder, BrresTextureFinder *finder,
                                BrresTarget texture, GError **error) {
  BrresTextureWithPalette items = brres_texture_finder_find (finder, texture);
  BrresPlan *plan = encoder->plan;
  BrresTarget target = brres_item_as_target (items.texture);
  BrresRef ref = brres_target_get_ref (target);
  BrresTexture present;
  BrresTextureChange change = { plan, finder, .items = items };
  if (brres_texture_with_palette_read (items, &present, NULL))
    change.before = &present;
  const BrresEncoding *former = change.before ? &present.encoding : NULL;
  gboolean has_its_size =
      former && former->width == encoder->image->width && former->height == encoder->image->height;
  BrresRepeats repeats =
      has_its_size ? (BrresRepeats){ 0 } : brres_texture_find_repeats (finder, items.texture);
  if (!choose_encoding (encoder, former, repeats, error)) {
    g_autofree char *what = brres_target_describe (target);
    g_prefix_error (error, "%s: ", what);
    return FALSE;
  }
  plan->result = ref;
  if (former && brres_texture_is_already (&present, encoder->image, &encoder->encoding))
    return TRUE;
  if (!brres_require_pixels_writable (items.texture, error))
    return FALSE;
  g_autoptr (BrresEncoded) encoded = encode (encoder, &change, error);
  if (!encoded)
    return FALSE;

  change.after = &encoded->texture;
  encoder->has_changed = TRUE;
  if (!encoder->is_announced)
    brres_encoder_announce (encoder, items.texture);
  explain_encoding (encoder, former);
  if (former && brres_texture_is_in_run (items.texture) &&
      !brres_texture_has_pixels_of (&present, change.after))
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    _ ("It no longer shares its pixels; a colour smash can join it to others"));
  if (!brres_follow_and_store (&change, NULL, error))
    return FALSE;
  plan->result = ref;
  return TRUE;
}

gboolean brres_encoder_convert (BrresEncoder *encoder, BrresTarget texture, GError **error) {
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new (
      brres_plan_get_bindings (encoder->plan), encoder->options->palette_choices);
  BrresTexture present;
  if (!brres_texture_with_palette_read (brres_texture_finder_find (finder, texture), &present,
                                        error))
    return FALSE;
  if (brres_texture_lacks_palette (&present))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The texture's palette is in no open file, so its colours are unknown"));
  g_autoptr (BrresImage) image = brres_texture_decode (&present, 0, BRRES_DECODE_AS_IMAGE);
  const BrresItem *item = brres_target_get_texture (texture);
  encoder->image = image;
  gboolean done = brres_encoder_replace (encoder, finder, texture, error);
  encoder->image = NULL;
  if (done && encoder->has_changed && brres_texture_is_in_run (item))
    brres_follow_with_runs (encoder->plan, item->parent->uid);
  if (done)
    brres_plan_advance (encoder->plan);
  return done;
}

/* Layers may have named the new texture before it was there. */
static gboolean follow_addition (BrresPlan *plan, const BrresTexture *texture, GError **error) {
  BrresRef added = plan->result;
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresTextureChange change = { plan, finder, .after = texture };
  change.items.texture = brres_target_get_texture (brres_snapshots_resolve (plan->after, added));
  if (!brres_follow_with_palette (&change, error))
    return FALSE;
  brres_plan_advance (plan);
  plan->result = added;
  return brres_follow_with_frames (plan, added, error);
}

/* What the options leave open is as in the example. */
static gboolean choose_new_encoding (BrresEncoder *encoder, const BrresEncoding *example,
                                     GError **error) {
  const BrresEncodeOptions *asked = encoder->options;
  BrresEncodeOptions options = *asked;
  if (example->format && !asked->format && (example->format->paletted || !asked->palette_format)) {
    options.format = example->format;
    options.palette_format =
        asked->palette_format ? asked->palette_format : example->palette_format;
  }
  if (example->format && !asked->n_levels && !asked->width)
    options.n_levels = example->n_levels;
  encoder->options = &options;
  gboolean chosen = choose_encoding (encoder, NULL, (BrresRepeats){ 0 }, error);
  encoder->options = asked;
  return chosen;
}

static void explain_neighbour (const BrresEncoder *encoder, const BrresExample *example) {
  const BrresEncoding *own = &encoder->encoding;
  const BrresEncoding *its = &example->neighbour_encoding;
  g_autofree char *name = brres_name_to_text (example->neighbour);
  if (!encoder->options->format && own->format == its->format)
    brres_plan_say (encoder->plan, BRRES_LINE_FOLLOW, _ ("Takes the format of its neighbour “%s”"),
                    name);
  else if (!encoder->options->format && brres_format_find_loss (its->format, encoder->image))
    brres_plan_say (encoder->plan, BRRES_LINE_NOTE,
                    _ ("Its neighbour “%s” is %s, which would lose the image's %s"), name,
                    its->format->name, brres_format_find_loss (its->format, encoder->image));
  if (own->width != its->width || own->height != its->height)
    brres_plan_say (encoder->plan, BRRES_LINE_NOTE,
                    _ ("Its neighbour “%s” has another size, %u × %u"), name, its->width,
                    its->height);
}

gboolean brres_encoder_add (BrresEncoder *encoder, const BrresItem *holder, const char *text,
                            GError **error) {
  BrresPlan *plan = encoder->plan;
  g_autofree char *name = brres_name_from_text (text, error);
  if (!name)
    return FALSE;
  BrresExample example = brres_find_example (holder, name, encoder->image,
                                             encoder->file ? encoder->file->texture : NULL);
  if (!choose_new_encoding (encoder, &example.encoding, error))
    return FALSE;
  g_autoptr (BrresEncoded) encoded = encode_anew (encoder, NULL, error);
  if (!encoded)
    return FALSE;
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *where = brres_plan_locate (plan, (BrresTarget){ holder, 0 });
  g_autofree char *how = brres_encoding_describe (&encoder->encoding);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add “%s” to %s, as %s"), shown, where, how);
  note_further_images (encoder);
  explain_encoding (encoder, NULL);
  if (example.neighbour)
    explain_neighbour (encoder, &example);
  return brres_follow_with_subfile (plan, brres_item_get_archive (holder)->uid, BRRES_TEX0, text,
                                    &encoded->texture, error) &&
         follow_addition (plan, &encoded->texture, error);
}

gboolean brres_is_texture (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return brres_target_get_texture (target) != NULL;
}

gboolean brres_edit_brings (const BrresEdit *edit, BrresType type) {
  const char *path = brres_edit_get_text (edit, "from");
  guint8 magic[4];
  /* A pipe can be read only once. */
  return path && brres_disk_is_file (path) &&
         brres_disk_read_start (path, magic, sizeof magic) == sizeof magic &&
         memcmp (magic, brres_types[type].magic, sizeof magic) == 0;
}
