/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/smashing.h"

#include "base/name.h"
#include "format/brres/tex0/choose.h"
#include "format/brres/tex0/store.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LEAST_UNASKED_COLOURS = 64,
};

static void clear_member (gpointer data) {
  BrresSmashMember *member = data;
  brres_part_unref (member->texture);
  g_clear_pointer (&member->palette, brres_part_unref);
  brres_image_unref (member->image);
  g_clear_pointer (&member->result, brres_image_unref);
}

BrresSmashing *brres_smashing_new (void) {
  BrresSmashing *smashing = g_new0 (BrresSmashing, 1);
  smashing->members = g_array_new (FALSE, FALSE, sizeof (BrresSmashMember));
  g_array_set_clear_func (smashing->members, clear_member);
  return smashing;
}

void brres_smashing_free (BrresSmashing *smashing) {
  g_clear_pointer (&smashing->smashed, brres_smashed_free);
  g_array_unref (smashing->members);
  g_free (smashing);
}

static gboolean require_readable (BrresTextureWithPalette items, BrresTexture *present,
                                  GError **error) {
  if (!brres_texture_with_palette_read (items, present, error))
    return FALSE;
  if (brres_texture_lacks_palette (present))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Its palette is in no open file, so its colours are unknown"));
  if (items.texture->parent->part->kind != BRRES_PART_FOLDER)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Only textures in a BRRES can share pixels"));
  return (brres_pixel_subfile_is_writable (items.texture->part) &&
          brres_texture_can_share_pixels (items.texture->part)) ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("It has other data behind its pixels, so it cannot share them"));
}

static gboolean require_fit (const BrresSmashing *smashing, BrresTextureWithPalette items,
                             const BrresImage *image, GError **error) {
  guint count = smashing->members->len;
  if (count == 0)
    return brres_require_texture_size (image->width, image->height, error);
  const BrresSmashMember *first = brres_smashing_member (smashing, 0);
  g_autofree char *name = brres_name_to_text (first->name);
  if (items.texture->parent->uid != smashing->folder)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("It is not in the same BRRES as “%s”, so they cannot share pixels"),
                       name);
  if (image->width != first->image->width || image->height != first->image->height)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("It is %u × %u and “%s” is %u × %u, so they cannot share pixels"),
                       image->width, image->height, name, first->image->width,
                       first->image->height);
  for (guint i = 0; items.palette && i < count; i++)
    if (brres_smashing_member (smashing, i)->palette == items.palette->part)
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("It has the same palette as another of them, and each needs its own"));
  return (count < BRRES_MAX_SMASHED_IMAGES &&
          (count + 1) * brres_image_area (image) <= BRRES_MAX_SMASHED_PIXELS) ||
         brres_fail (
             error, BRRES_ERROR_LIMIT,
             _ ("It is one too many, since a smash is limited to %u textures and %u million "
                "pixels"),
             BRRES_MAX_SMASHED_IMAGES, BRRES_MAX_SMASHED_PIXELS / 1000000);
}

static gboolean add_member (BrresSmashing *smashing, BrresTextureWithPalette items,
                            const BrresImage *wanted, GError **error) {
  BrresSmashMember member = { items.texture->uid,
                              .name = brres_item_get_subfile_name (items.texture) };
  if (!require_readable (items, &member.present, error))
    return FALSE;
  if (!member.present.encoding.format->paletted)
    items.palette = NULL;
  g_autoptr (BrresImage) image =
      wanted ? brres_image_ref (wanted)
             : brres_texture_decode (&member.present, 0, BRRES_DECODE_AS_IMAGE);
  if (!require_fit (smashing, items, image, error))
    return FALSE;
  member.texture = brres_part_ref (items.texture->part);
  member.palette = items.palette ? brres_part_ref (items.palette->part) : NULL;
  member.image = g_steal_pointer (&image);
  g_array_append_val (smashing->members, member);
  smashing->folder = items.texture->parent->uid;
  return TRUE;
}

gboolean brres_smashing_add (BrresSmashing *smashing, BrresTextureWithPalette items,
                             const BrresImage *image, GError **error) {
  for (guint i = 0; i < smashing->members->len; i++)
    if (brres_smashing_member (smashing, i)->uid == items.texture->uid)
      return TRUE;
  if (add_member (smashing, items, image, error))
    return TRUE;
  g_autofree char *what = brres_target_describe (brres_item_as_target (items.texture));
  g_prefix_error (error, "%s: ", what);
  return FALSE;
}

/* The caller frees the array. */
static BrresSmashInput *list_inputs (const BrresSmashing *smashing) {
  BrresSmashInput *inputs = g_new (BrresSmashInput, smashing->members->len);
  for (guint i = 0; i < smashing->members->len; i++) {
    const BrresSmashMember *member = brres_smashing_member (smashing, i);
    inputs[i] = (BrresSmashInput){ member->image, &member->present, smashing->palette_format };
    if (!smashing->palette_format)
      inputs[i].palette_format =
          brres_palette_format_propose (member->image, member->present.encoding.palette_format);
  }
  return inputs;
}

static guint count_colours (const BrresSmashing *smashing, const BrresPixelFormat *format) {
  guint room = 1U << MIN (format ? format->bits : 8, 8);
  return smashing->n_colours ? MIN (smashing->n_colours, room) : room;
}

gboolean brres_smashing_is_exact (const BrresSmashing *smashing) {
  g_autofree BrresSmashInput *inputs = list_inputs (smashing);
  return brres_smash_is_exact (inputs, smashing->members->len,
                               count_colours (smashing, smashing->format));
}

static BrresEncoding choose_encoding (const BrresSmashing *smashing,
                                      const BrresSmashInput *inputs) {
  const BrresPixelFormat *c4 = brres_pixel_format (BRRES_C4);
  BrresEncoding encoding = { smashing->format, NULL, inputs->image->width, inputs->image->height,
                             1 };
  gboolean are_all_c4 = TRUE;
  for (guint i = 0; i < smashing->members->len; i++) {
    are_all_c4 &= inputs[i].former->encoding.format == c4;
    encoding.n_levels = MAX (encoding.n_levels, inputs[i].former->encoding.n_levels);
  }
  encoding.n_levels =
      MIN (encoding.n_levels, brres_count_possible_levels (encoding.width, encoding.height));
  guint n_colours = count_colours (smashing, c4);
  if (!encoding.format &&
      (n_colours == smashing->n_colours ||
       (are_all_c4 && brres_smash_is_exact (inputs, smashing->members->len, n_colours))))
    encoding.format = c4;
  if (!encoding.format || encoding.format->code == BRRES_C14X2)
    encoding.format = brres_pixel_format (BRRES_C8);
  return encoding;
}

static void measure (BrresSmashing *smashing) {
  g_autoptr (GHashTable) counted = g_hash_table_new (NULL, NULL); /* pixels shared already */
  smashing->worst = 0;
  smashing->size_before = 0;
  smashing->size_after = smashing->smashed->textures[0]->texture.pixels.size;
  for (guint i = 0; i < smashing->members->len; i++) {
    BrresSmashMember *member = &g_array_index (smashing->members, BrresSmashMember, i);
    const BrresTexture *after = &smashing->smashed->textures[i]->texture;
    g_clear_pointer (&member->result, brres_image_unref);
    member->result = brres_texture_decode (after, 0, BRRES_DECODE_AS_IMAGE);
    member->psnr = brres_image_measure_psnr (member->image, member->result);
    if (member->psnr < brres_smashing_member (smashing, smashing->worst)->psnr)
      smashing->worst = i;
    if (g_hash_table_add (counted, (gpointer) member->present.pixels.data))
      smashing->size_before += member->present.pixels.size;
    smashing->size_before += member->present.colours.size;
    smashing->size_after += after->colours.size;
  }
}

static gboolean run_with (BrresSmashing *smashing, guint n_colours, BrresProgress *progress,
                          GError **error) {
  g_autofree BrresSmashInput *inputs = list_inputs (smashing);
  BrresEncoding encoding = choose_encoding (smashing, inputs);
  BrresSmashed *smashed =
      brres_smash (inputs, smashing->members->len, &encoding, n_colours, progress, error);
  if (!smashed)
    return FALSE;
  g_clear_pointer (&smashing->smashed, brres_smashed_free);
  smashing->smashed = smashed;
  measure (smashing);
  return TRUE;
}

gboolean brres_smashing_run (BrresSmashing *smashing, BrresProgress *progress, GError **error) {
  guint n_colours = count_colours (smashing, smashing->format);
  if (!run_with (smashing, n_colours, progress, error))
    return FALSE;
  if (!smashing->is_for_room || smashing->n_colours || smashing->smashed->is_exact ||
      smashing->size_after < smashing->size_before)
    return TRUE;
  /* The palettes of small icons outweigh their pixels, and a loss should buy something. */
  gsize pixels = smashing->smashed->textures[0]->texture.pixels.size;
  for (n_colours /= 2; n_colours >= LEAST_UNASKED_COLOURS; n_colours /= 2)
    if (pixels + sizeof (guint16) * n_colours * smashing->members->len < smashing->size_before)
      return run_with (smashing, n_colours, progress, error);
  return TRUE;
}

gboolean brres_smashing_loses (const BrresSmashing *smashing) {
  return !isinf (brres_smashing_member (smashing, smashing->worst)->psnr);
}

char *brres_smashing_describe_loss (const BrresSmashing *smashing) {
  if (!brres_smashing_loses (smashing))
    return g_strdup (_ ("Every picture stays exactly as it is"));
  const BrresSmashMember *worst = brres_smashing_member (smashing, smashing->worst);
  g_autofree char *name = brres_name_to_text (worst->name);
  if (smashing->smashed->is_exact)
    return g_strdup_printf (_ ("Sharing loses nothing, but the palettes round some colours. “%s” "
                               "changes most, with a PSNR of %.1f dB"),
                            name, worst->psnr);
  return g_strdup_printf (_ ("The pictures have more combinations of colours than the palettes "
                             "hold, so they change. “%s” changes most, with a PSNR of %.1f dB"),
                          name, worst->psnr);
}

char *brres_smashing_describe_size (const BrresSmashing *smashing) {
  const BrresTexture *first = &smashing->smashed->textures[0]->texture;
  return g_strdup_printf (
      smashing->size_after > smashing->size_before
          ? _ ("%s with %u colours each: %zu bytes, which is more than the present %zu")
          : _ ("%s with %u colours each: %zu bytes, in place of %zu"),
      first->encoding.format->name, brres_texture_count_colours (first), smashing->size_after,
      smashing->size_before);
}
