/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/textures/run.h"

#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

/* In decibels. New images that would fare worse together are no recolours of one picture. */
#define LEAST_UNASKED_PSNR 30

static BrresTextureWithPalette find_items (BrresPlan *plan, BrresTextureFinder **finder,
                                           GArray *palette_choices, BrresUid texture) {
  return brres_texture_finder_find (
      brres_plan_update_finder (plan, finder, palette_choices),
      brres_snapshots_resolve (plan->after, (BrresRef){ texture, 0 }));
}

GArray *brres_run_list_members (const BrresPlan *plan, const BrresSmashing *smashing) {
  GArray *members = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < smashing->members->len; i++) {
    BrresRef ref = { brres_smashing_member (smashing, i)->uid, 0 };
    BrresTarget member = brres_item_as_target (brres_snapshots_resolve (plan->after, ref).item);
    g_array_append_val (members, member);
  }
  return members;
}

gboolean brres_run_store (BrresPlan *plan, BrresTextureFinder **finder, GArray *palette_choices,
                          const BrresSmashing *smashing, GError **error) {
  for (guint i = 0; i < smashing->members->len; i++) {
    const BrresSmashMember *member = brres_smashing_member (smashing, i);
    const BrresEncoded *after = smashing->smashed->textures[i];
    BrresTextureWithPalette items = find_items (plan, finder, palette_choices, member->uid);
    BrresTextureChange change = { plan, *finder, items, &member->present, &after->texture };
    if (!brres_follow_and_store (&change, after->pixels, error))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  BrresReplacement *replacements;
  guint count;
  BrresTextureFinder **finder;
  BrresPlan *plan;
  const BrresEncodeOptions *options;
} Replacing;

static BrresTextureWithPalette find_member (const Replacing *r, BrresUid texture) {
  return find_items (r->plan, r->finder, r->options->palette_choices, texture);
}

/* Whether nothing was asked for that the run does not have already. */
static gboolean suits_options (const BrresEncodeOptions *options, const BrresEncoding *run,
                               const BrresImage *image) {
  return run->format->paletted && (!options->format || options->format == run->format) &&
         (!options->n_levels || options->n_levels == run->n_levels) &&
         (!options->width || (options->width == image->width && options->height == image->height));
}

/* Other palettes of a texture fit only the indices that it has now. */
static gboolean admit (const Replacing *r, BrresSmashing *smashing, BrresUid texture,
                       const BrresImage *image) {
  BrresTextureWithPalette items = find_member (r, texture);
  if (brres_texture_has_other_palettes (*r->finder, items) ||
      !brres_smashing_add (smashing, items, image, NULL))
    return FALSE;
  const BrresEncoding *run = &brres_smashing_member (smashing, 0)->present.encoding;
  smashing->format = run->format;
  return !image || suits_options (r->options, run, image);
}

static gboolean admit_edited (const Replacing *r, BrresSmashing *smashing) {
  for (const BrresReplacement *one = r->replacements; one < r->replacements + r->count; one++)
    if (!admit (r, smashing, one->texture, one->encoder.image))
      return FALSE;
  return TRUE;
}

/* The palettes of the others have to keep their formats, or their pictures could change. */
static gboolean admit_others (const Replacing *r, BrresSmashing *smashing, const GPtrArray *run) {
  const BrresPixelFormat *asked = r->options->palette_format;
  for (guint i = 0; i < r->count; i++)
    if (asked && asked != brres_smashing_member (smashing, i)->present.encoding.palette_format)
      return FALSE;
  for (guint i = 0; i < run->len; i++)
    if (!admit (r, smashing, ((const BrresItem *) run->pdata[i])->uid, NULL))
      return FALSE;
  return TRUE;
}

static gboolean are_recolourings (const Replacing *r, const BrresSmashing *smashing) {
  for (guint i = 0; i < r->count; i++) {
    const BrresSmashMember *member = brres_smashing_member (smashing, i);
    g_autoptr (BrresEncoded) recoloured =
        brres_encode_as_recolouring (member->image, &member->present.encoding, &member->present);
    if (!recoloured && !brres_texture_shows (&member->present, member->image))
      return FALSE;
  }
  return TRUE;
}

static void announce_sharing (const Replacing *r, const BrresSmashing *smashing) {
  g_autoptr (GArray) members = brres_run_list_members (r->plan, smashing);
  brres_plan_list (r->plan, BRRES_LINE_FOLLOW, _ ("Renews the shared pixels and the palettes of"),
                   members);
}

static gboolean store_together (const Replacing *r, const BrresSmashing *smashing, guint n_left,
                                GError **error) {
  for (guint i = 0; i < r->count; i++) {
    BrresEncoder *encoder = &r->replacements[i].encoder;
    encoder->encoding = smashing->smashed->textures[i]->texture.encoding;
    encoder->has_changed = TRUE;
    brres_encoder_announce (encoder, find_member (r, r->replacements[i].texture).texture);
  }
  guint n_members = smashing->members->len;
  if (n_left > 0)
    brres_plan_say (r->plan, BRRES_LINE_NOTE,
                    _ ("These %u share new pixels, and the rest of their run keeps the old ones"),
                    n_members);
  else
    announce_sharing (r, smashing);
  g_autofree char *loss = brres_smashing_describe_loss (smashing);
  if (!smashing->smashed->is_exact)
    brres_plan_say (r->plan, BRRES_LINE_NOTE, "%s", loss);
  return brres_run_store (r->plan, r->finder, r->options->palette_choices, smashing, error);
}

static gboolean replace_apart (const Replacing *r, GError **error) {
  for (BrresReplacement *one = r->replacements; one < r->replacements + r->count; one++) {
    const BrresItem *texture = find_member (r, one->texture).texture;
    if (!brres_encoder_replace (&one->encoder, *r->finder, (BrresTarget){ texture, 0 }, error))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_run_replace (BrresReplacement *replacements, guint count,
                            BrresTextureFinder **finder, GError **error) {
  const Replacing r = { replacements, count, finder, replacements->encoder.plan,
                        replacements->encoder.options };
  g_autoptr (GPtrArray) run =
      brres_texture_get_run (find_member (&r, replacements->texture).texture);
  g_autoptr (BrresSmashing) smashing = brres_smashing_new ();
  if (run->len < 2 || !admit_edited (&r, smashing) || are_recolourings (&r, smashing))
    return replace_apart (&r, error);

  if (!admit_others (&r, smashing, run) || !brres_smashing_is_exact (smashing)) {
    g_array_set_size (smashing->members, count);
    smashing->palette_format = r.options->palette_format;
  }
  if (smashing->members->len < 2)
    return replace_apart (&r, error);
  if (!brres_smashing_run (smashing, r.plan->progress, error))
    return FALSE;
  if (!smashing->smashed->is_exact &&
      brres_smashing_member (smashing, smashing->worst)->psnr < LEAST_UNASKED_PSNR)
    return replace_apart (&r, error);
  return store_together (&r, smashing, run->len - smashing->members->len, error);
}
