/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/trial.h"

#include "base/name.h"
#include "format/brres/tex0/sampler.h"
#include "format/gx/texels/encode.h"
#include "model/games/games.h"

#include <glib/gi18n.h>

struct BrresTrial {
  BrresImage *image;
  BrresRepeats repeats;
  BrresPart *texture, *palette; /* they hold the bytes of `former`; either may be NULL */
  BrresTexture former;
  BrresExample example; /* for a new texture */
};

BrresRepeats brres_texture_find_repeats (BrresTextureFinder *finder, const BrresItem *texture) {
  const GArray *uses = brres_texture_finder_get_uses (finder, texture);
  BrresRepeats repeats = { 0 };
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    BrresLayer layer;
    if (!brres_use_get_layer (use, &layer))
      continue;
    BrresSampler sampler = brres_sampler_read (use->material.item->part, layer.at);
    repeats.across |= sampler.wrap[0] != 0;
    repeats.down |= sampler.wrap[1] != 0;
  }
  return repeats;
}

gboolean brres_encoding_make_repeatable (BrresEncoding *encoding, const BrresEncoding *former,
                                         BrresRepeats repeats) {
  BrresEncoding asked = *encoding;
  if (repeats.across && !(former && former->width == asked.width))
    encoding->width = brres_round_to_power_of_two (asked.width);
  if (repeats.down && !(former && former->height == asked.height))
    encoding->height = brres_round_to_power_of_two (asked.height);
  return encoding->width != asked.width || encoding->height != asked.height;
}

/* A game budgets its memory by the formats that it has. So an image that its neighbour's format
 * cannot hold gets C8, which holds any, and is half the size of RGB5A3. */
static BrresEncoding imitate (const BrresEncoding *model, const BrresImage *image) {
  BrresEncoding encoding = brres_encoding_propose (image, model);
  if (encoding.format != model->format && encoding.format->bits > 8)
    encoding.format = brres_pixel_format (BRRES_C8);
  if (!encoding.format->paletted)
    encoding.palette_format = NULL;
  return encoding;
}

BrresExample brres_find_example (const BrresItem *holder, const char *name, const BrresImage *image,
                                 const BrresTexture *stored) {
  g_autoptr (GPtrArray) textures = brres_item_get_textures (holder);
  const BrresItem *neighbour =
      brres_games_find_neighbour (textures, name, image->width, image->height);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new (NULL, NULL);
  BrresTexture its;
  if (neighbour &&
      brres_texture_with_palette_read (
          brres_texture_finder_find (finder, (BrresTarget){ neighbour, 0 }), &its, NULL))
    return (BrresExample){ imitate (&its.encoding, image), brres_item_get_subfile_name (neighbour),
                           its.encoding };
  return (BrresExample){ .encoding =
                             stored ? imitate (&stored->encoding, image) : (BrresEncoding){ 0 } };
}

BrresTrial *brres_trial_new_addition (const BrresImage *image, const BrresExample *example) {
  BrresTrial *trial = brres_trial_new (image, (BrresTextureWithPalette){ 0 }, (BrresRepeats){ 0 });
  trial->example = *example;
  return trial;
}

BrresTrial *brres_trial_new (const BrresImage *image, BrresTextureWithPalette former,
                             BrresRepeats repeats) {
  BrresTrial *trial = g_atomic_rc_box_new0 (BrresTrial);
  trial->image = brres_image_ref (image);
  trial->repeats = repeats;
  if (former.texture && brres_texture_with_palette_read (former, &trial->former, NULL)) {
    trial->texture = brres_part_ref (former.texture->part);
    trial->palette = former.palette ? brres_part_ref (former.palette->part) : NULL;
  }
  return trial;
}

BrresTrial *brres_trial_ref (BrresTrial *trial) {
  return g_atomic_rc_box_acquire (trial);
}

static void clear_trial (gpointer data) {
  BrresTrial *trial = data;
  brres_image_unref (trial->image);
  g_clear_pointer (&trial->texture, brres_part_unref);
  g_clear_pointer (&trial->palette, brres_part_unref);
}

void brres_trial_unref (BrresTrial *trial) {
  g_atomic_rc_box_release_full (trial, clear_trial);
}

const BrresTexture *brres_trial_get_former (const BrresTrial *trial) {
  return trial->texture ? &trial->former : NULL;
}

static const BrresEncoding *get_former_encoding (const BrresTrial *trial) {
  return trial->texture ? &trial->former.encoding : NULL;
}

const BrresEncoding *brres_trial_get_usual_size (const BrresTrial *trial) {
  return trial->example.neighbour ? &trial->example.neighbour_encoding
                                  : get_former_encoding (trial);
}

BrresEncoding brres_trial_propose (const BrresTrial *trial) {
  if (trial->example.encoding.format)
    return brres_encoding_propose (trial->image, &trial->example.encoding);
  const BrresEncoding *former = get_former_encoding (trial);
  BrresEncoding encoding = brres_encoding_propose (trial->image, former);
  if (brres_encoding_make_repeatable (&encoding, former, trial->repeats) && former)
    encoding.n_levels =
        MIN (former->n_levels, brres_count_possible_levels (encoding.width, encoding.height));
  return encoding;
}

static void advise_on_format (GStrvBuilder *lines, const BrresTrial *trial,
                              const BrresEncoding *encoding) {
  const BrresEncoding *former = get_former_encoding (trial);
  const BrresPixelFormat *colours =
      encoding->palette_format ? encoding->palette_format : encoding->format;
  const char *loss = brres_format_find_loss (colours, trial->image);
  const char *former_loss = former ? brres_format_find_loss (former->format, trial->image) : NULL;
  g_autofree char *line = NULL;
  if (loss)
    line = g_strdup_printf (_ ("⚠ %s loses the image's %s."), colours->name, loss);
  else if (former_loss)
    line = g_strdup_printf (
        _ ("The texture is %s now, which would lose the image's %s. %s keeps that."),
        former->format->name, former_loss, encoding->format->name);
  if (line)
    g_strv_builder_add (lines, line);
}

static void advise_on_size (GStrvBuilder *lines, const BrresTrial *trial,
                            const BrresEncoding *encoding) {
  const BrresEncoding *former = get_former_encoding (trial);
  BrresEncoding chosen = *encoding;
  BrresEncoding own = { .width = trial->image->width, .height = trial->image->height };
  if (MAX (own.width, own.height) > BRRES_MAX_TEXTURE_SIDE)
    g_strv_builder_add (
        lines, _ ("A texture is limited to 1,024 pixels a side, so the image is scaled down."));
  if (brres_encoding_make_repeatable (&chosen, former, trial->repeats))
    g_strv_builder_add (lines, _ ("⚠ A layer repeats this texture, and a side that is not a power "
                                  "of two cannot repeat."));
  else if (brres_encoding_make_repeatable (&own, former, trial->repeats))
    g_strv_builder_add (
        lines, _ ("A layer repeats this texture, so the image is scaled to powers of two."));
  if (former && former->n_levels > 1 && encoding->n_levels == 1)
    g_strv_builder_add (lines, _ ("The texture loses its mipmaps."));
}

static void advise_on_neighbour (GStrvBuilder *lines, const BrresExample *example) {
  g_autofree char *name = brres_name_to_text (example->neighbour);
  g_autofree char *how = brres_encoding_describe (&example->neighbour_encoding);
  g_autofree char *line = g_strdup_printf (_ ("Its neighbour “%s” is %s."), name, how);
  g_strv_builder_add (lines, line);
}

char *brres_trial_advise (const BrresTrial *trial, const BrresEncoding *encoding) {
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  if (trial->example.neighbour)
    advise_on_neighbour (builder, &trial->example);
  advise_on_format (builder, trial, encoding);
  advise_on_size (builder, trial, encoding);
  g_auto (GStrv) lines = g_strv_builder_end (builder);
  return g_strjoinv ("\n", lines);
}

BrresImage *brres_trial_run (const BrresTrial *trial, const BrresEncoding *encoding, gsize *size,
                             BrresProgress *progress) {
  g_autoptr (BrresEncoded) encoded =
      brres_encode (trial->image, encoding, brres_trial_get_former (trial), progress, NULL);
  if (!encoded)
    return NULL;
  *size = encoded->texture.pixels.size + encoded->texture.colours.size;
  return brres_texture_decode (&encoded->texture, 0, BRRES_DECODE_AS_IMAGE);
}
