/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the filters and wrap modes of layers in step with the textures that they show. */

#include "format/brres/mdl0/geometry/material.h"
#include "format/brres/tex0/sampler.h"
#include "model/edit/rules.h"
#include "model/edit/textures/follow.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

/* A side that keeps its length is left alone, even if it could not repeat before either. */
static gboolean clamp_sides (BrresSampler *sampler, const BrresEncoding *before,
                             const BrresEncoding *after) {
  const guint old_lengths[] = { before ? before->width : 0, before ? before->height : 0 };
  const guint lengths[] = { after->width, after->height };
  gboolean is_clamped = FALSE;
  for (guint axis = 0; axis < 2; axis++) {
    if (lengths[axis] != old_lengths[axis] &&
        brres_sampler_cannot_repeat (*sampler, axis, lengths[axis])) {
      sampler->wrap[axis] = BRRES_WRAP_CLAMP;
      is_clamped = TRUE;
    }
  }
  return is_clamped;
}

gboolean brres_follow_with_sampler (BrresPlan *plan, const BrresUse *use,
                                    const BrresEncoding *before, const BrresEncoding *after,
                                    GError **error) {
  BrresLayer layer;
  if (!brres_use_get_layer (use, &layer))
    return TRUE;
  const BrresItem *model = brres_item_get_part (use->material.item);
  const BrresPart *draft = g_hash_table_lookup (plan->drafts, model);
  if (draft) /* relinking may have moved it */
    layer.at = brres_model_locate_layer (draft, &layer);
  BrresSampler present = brres_sampler_read (draft ? draft : model->part, layer.at);
  BrresSampler fitting = present;
  /* The other textures that a PAT0 puts on the layer may still have their mipmaps. */
  if (use->kind == BRRES_USE_LAYER || after->n_levels > 1)
    fitting.minifying_filter = brres_sampler_fit_filter (present, before, after);
  gboolean is_clamped = clamp_sides (&fitting, before, after);
  gboolean is_refiltered = fitting.minifying_filter != present.minifying_filter;
  if (!is_clamped && !is_refiltered)
    return TRUE;

  g_autofree char *material = brres_target_describe (use->material);
  if (is_clamped &&
      !brres_plan_require_consent (
          plan, BRRES_CONSENT_FORCE, error,
          _ ("Layer %u of the %s would have to stop repeating its texture, since %u × %u has a "
             "side that is not a power of two"),
          use->number, material, after->width, after->height))
    return FALSE;
  if (!brres_item_require_writable (model, error) ||
      !brres_edit_require_known_layout (model, error))
    return FALSE;
  if (is_refiltered)
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    brres_sampler_uses_mipmaps (fitting)
                        ? _ ("Gives layer %u of the %s a filter that suits these mipmaps")
                        : _ ("Gives layer %u of the %s a filter without mipmaps"),
                    use->number, material);
  brres_sampler_write (brres_plan_draft (plan, model), layer.at, fitting);
  return TRUE;
}

static gboolean has_grey_as_alpha (const BrresEncoding *encoding) {
  return encoding->format->code == BRRES_I4 || encoding->format->code == BRRES_I8;
}

/* Whether the material is known to let the layer's alpha decide what shows through. */
static gboolean shows_alpha (const BrresUse *use) {
  if (!use->material.entry || use->material.item->part->opaque)
    return FALSE;
  g_autoptr (GArray) materials = brres_materials_read (use->material.item->part);
  if (use->material.entry > materials->len)
    return FALSE;
  const BrresMaterial *material =
      &g_array_index (materials, BrresMaterial, use->material.entry - 1);
  gboolean hides_clear_pixels = !(material->passing_alphas[0] & 1);
  gboolean blends = material->source_factor == BRRES_FACTOR_ALPHA ||
                    material->screen_factor == BRRES_FACTOR_INVERSE_ALPHA;
  return material->main_layer == use->number && material->takes_texture_alpha &&
         (blends || hides_clear_pixels);
}

/* Exported images do not show that the console uses the grey of I4 and I8 as their alpha too, so an
 * opaque image that moves to or from those formats changes what is transparent. */
static gboolean require_same_transparency (const BrresTextureChange *change, const GArray *uses,
                                           GError **error) {
  const BrresEncoding *after = &change->after->encoding;
  if (!change->before || has_grey_as_alpha (&change->before->encoding) == has_grey_as_alpha (after))
    return TRUE;
  g_autoptr (BrresImage) image = brres_texture_decode (change->after, 0, BRRES_DECODE_AS_IMAGE);
  if (brres_image_get_content (image).alpha != BRRES_ALPHA_NONE)
    return TRUE;
  const char *grey = (has_grey_as_alpha (after) ? after : &change->before->encoding)->format->name;
  for (guint i = 0; i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (!shows_alpha (use))
      continue;
    g_autofree char *material = brres_target_describe (use->material);
    return brres_plan_require_consent (
        change->plan, BRRES_CONSENT_FORCE, error,
        has_grey_as_alpha (after)
            ? _ ("The %s would turn transparent where the image is dark, since %s uses its grey "
                 "as its alpha too")
            : _ ("The %s would lose its transparency, since %s uses its grey as its alpha too, "
                 "and the new image is opaque"),
        material, grey);
  }
  return TRUE;
}

gboolean brres_follow_with_samplers (const BrresTextureChange *change, GError **error) {
  const BrresEncoding *before = change->before ? &change->before->encoding : NULL;
  const BrresEncoding *after = &change->after->encoding;
  if (before && before->format == after->format && before->n_levels == after->n_levels &&
      before->width == after->width && before->height == after->height)
    return TRUE;
  const GArray *uses = brres_texture_finder_get_uses (change->finder, change->items.texture);
  for (guint i = 0; i < uses->len; i++)
    if (!brres_follow_with_sampler (change->plan, &g_array_index (uses, BrresUse, i), before, after,
                                    error))
      return FALSE;
  return require_same_transparency (change, uses, error);
}
