/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that encode an image: add, replace and convert. */

#include "base/name.h"
#include "format/brres/tex0/store.h"
#include "format/gx/texels/encode.h"
#include "model/command/words.h"
#include "model/document/path.h"
#include "model/edit/textures/follow.h"
#include "model/textures/trial.h"

#include <glib/gi18n.h>

BrresImageFile *brres_image_file_open_for (const char *path, const BrresEncodeOptions *options,
                                           GError **error) {
  return brres_image_file_open (path, options->adapts || options->width > 0, error);
}

/* An image on its way into a texture. */
typedef struct {
  BrresPlan *plan;
  const BrresEncodeOptions *options;
  const BrresImage *image;
  const BrresImageFile *file; /* NULL if the image is the texture's own */
  BrresEncoding encoding;
  gboolean is_scaled_to_repeat;
} Encoder;

/* Records the edit with every choice spelt out, so that a script does not depend on defaults. */
static void record (const Encoder *encoder, const char *verb, BrresTarget target, const char *name,
                    const BrresItem *chosen_palette) {
  const BrresEncoding *encoding = &encoder->encoding;
  GArray *commands = encoder->plan->commands;
  brres_plan_record (encoder->plan, verb, target, name, NULL);
  char **text = &g_array_index (commands, BrresCommandLine, commands->len - 1).text;
  GString *line = g_string_new (*text);
  if (encoder->file) {
    brres_words_append (line, "--from");
    brres_words_append (line, encoder->file->path);
  }
  g_string_append_printf (line, " --format %s --mipmaps %u --size %ux%u", encoding->format->name,
                          encoding->n_levels - 1, encoding->width, encoding->height);
  if (encoding->palette_format)
    g_string_append_printf (line, " --palette %s", encoding->palette_format->name);
  if (chosen_palette) {
    g_autofree char *palette = brres_name_to_text (brres_item_get_subfile_name (chosen_palette));
    brres_words_append (line, "--use-palette");
    brres_words_append (line, palette);
  }
  g_free (*text);
  *text = g_string_free (line, FALSE);
}

static gboolean choose_encoding (Encoder *encoder, const BrresEncoding *former,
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
static void explain_encoding (const Encoder *encoder, const BrresEncoding *former) {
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

static BrresTextureWithPalette find_texture (BrresPlan *plan, BrresTextureFinder *finder,
                                             BrresRef ref, GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  if (brres_target_get_texture (target))
    return brres_texture_finder_find (finder, target);
  if (target.item) {
    g_autofree char *what = brres_target_describe (target);
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is no texture, so it takes no image"), what);
  }
  return (BrresTextureWithPalette){ 0 };
}

static gboolean has_chosen_palette (const BrresEncodeOptions *options, const BrresItem *texture) {
  for (guint i = 0; options->palette_choices && i < options->palette_choices->len; i++)
    if (g_array_index (options->palette_choices, BrresPaletteChoice, i).texture == texture->uid)
      return TRUE;
  return FALSE;
}

/* Other palettes of the texture, even those that only the game's code pairs it with, still fit if
 * its indices stay as they are. */
static BrresEncoded *encode (const Encoder *encoder, const BrresTextureChange *change,
                             GError **error) {
  BrresEncoded *recoloured = NULL;
  if (change->before && (has_chosen_palette (encoder->options, change->items.texture) ||
                         brres_texture_has_other_palettes (change->finder, change->items)))
    recoloured = brres_encode_as_recolouring (encoder->image, &encoder->encoding, change->before);
  if (recoloured)
    return recoloured;
  return brres_encode (encoder->image, &encoder->encoding, change->before, encoder->plan->progress,
                       error);
}

static void announce_change (const Encoder *encoder, BrresTextureWithPalette items) {
  BrresTarget target = brres_item_as_target (items.texture);
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *how = brres_encoding_describe (&encoder->encoding);
  if (encoder->file) {
    g_autofree char *source = g_filename_display_basename (encoder->file->path);
    brres_plan_say (encoder->plan, BRRES_LINE_CHANGE, _ ("Replace %s with %s, as %s"), what, source,
                    how);
  } else {
    brres_plan_say (encoder->plan, BRRES_LINE_CHANGE, _ ("Convert %s to %s"), what, how);
  }
  record (encoder, encoder->file ? "replace" : "convert", target, NULL,
          has_chosen_palette (encoder->options, items.texture) ? items.palette : NULL);
}

/* The caller advances the plan. */
static gboolean change_texture (Encoder *encoder, BrresTextureFinder *finder,
                                BrresTextureWithPalette items, GError **error) {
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
  announce_change (encoder, items);
  explain_encoding (encoder, former);
  if (!brres_follow_with_samplers (&change, error) || !brres_follow_with_palette (&change, error))
    return FALSE;
  const BrresItem *texture = brres_target_get_texture (brres_snapshots_resolve (plan->after, ref));
  brres_pixel_subfile_store (brres_plan_draft (plan, texture), change.after);
  plan->result = ref;
  return TRUE;
}

gboolean brres_edit_draft_image (BrresPlan *plan, BrresTextureFinder *finder, BrresRef texture,
                                 const BrresImageFile *file, const BrresEncodeOptions *options,
                                 GError **error) {
  BrresTextureWithPalette items = find_texture (plan, finder, texture, error);
  Encoder encoder = { plan, options, file->image, .file = file };
  return items.texture && change_texture (&encoder, finder, items, error);
}

static BrresTextureFinder *new_finder (BrresPlan *plan, const BrresEncodeOptions *options) {
  return brres_texture_finder_new (brres_plan_get_bindings (plan), options->palette_choices);
}

gboolean brres_edit_replace_image (BrresPlan *plan, BrresRef texture, const BrresImageFile *file,
                                   const BrresEncodeOptions *options, GError **error) {
  g_autoptr (BrresTextureFinder) finder = new_finder (plan, options);
  if (!brres_edit_draft_image (plan, finder, texture, file, options, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_edit_convert_texture (BrresPlan *plan, BrresRef texture,
                                     const BrresEncodeOptions *options, GError **error) {
  g_autoptr (BrresTextureFinder) finder = new_finder (plan, options);
  BrresTextureWithPalette items = find_texture (plan, finder, texture, error);
  BrresTexture present;
  if (!items.texture || !brres_texture_with_palette_read (items, &present, error))
    return FALSE;
  if (brres_texture_lacks_palette (&present))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The texture's palette is in no open file, so its colours are unknown"));
  g_autoptr (BrresImage) image = brres_texture_decode (&present, 0, BRRES_DECODE_AS_IMAGE);
  Encoder encoder = { plan, options, .image = image };
  if (!change_texture (&encoder, finder, items, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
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
  return TRUE;
}

gboolean brres_edit_add_image (BrresPlan *plan, BrresUid holder, const char *text,
                               const BrresImageFile *file, const BrresEncodeOptions *options,
                               GError **error) {
  BrresTarget target = { brres_plan_resolve_item (plan, holder, error), 0 };
  if (!target.item)
    return FALSE;
  gboolean is_textures_folder = !target.item->is_section && brres_item_lists_textures (target.item);
  if (target.item->part->kind != BRRES_PART_ARCHIVE && !is_textures_folder)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture goes into a BRRES, or into its folder of textures"));
  Encoder encoder = { plan, options, file->image, .file = file };
  g_autofree char *name = brres_name_from_text (text, error);
  if (!name || !brres_edit_is_allowed (BRRES_EDIT_ADD, target, error) ||
      !choose_encoding (&encoder, NULL, (BrresRepeats){ 0 }, error))
    return FALSE;
  g_autoptr (BrresEncoded) encoded =
      brres_encode (file->image, &encoder.encoding, NULL, plan->progress, error);
  if (!encoded)
    return FALSE;

  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *where = brres_plan_locate (plan, target);
  g_autofree char *how = brres_encoding_describe (&encoder.encoding);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add “%s” to %s, as %s"), shown, where, how);
  record (&encoder, "add", target, word, NULL);
  explain_encoding (&encoder, NULL);
  return brres_follow_with_subfile (plan, brres_item_get_archive (target.item)->uid, BRRES_TEX0,
                                    text, &encoded->texture, error) &&
         follow_addition (plan, &encoded->texture, error);
}
