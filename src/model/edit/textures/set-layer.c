/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Points a material's layer at another texture. */

#include "base/name.h"
#include "model/command/words.h"
#include "model/document/path.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static gboolean require_complete (BrresPlan *plan, BrresTextureWithPalette items, const char *shown,
                                  GError **error) {
  if (!items.texture)
    return brres_plan_require_consent (
        plan, BRRES_CONSENT_FORCE, error,
        _ ("The layer would be blank unless the game supplies “%s”, since no open file has a "
           "texture of that name"),
        shown);
  if (!items.palette && brres_texture_is_paletted (items.texture->part))
    return brres_plan_require_consent (
        plan, BRRES_CONSENT_FORCE, error,
        _ ("The layer would have no colours, since no open file has the palette of “%s”"), shown);
  return TRUE;
}

static gboolean fit_sampler (BrresPlan *plan, const BrresUse *use, BrresTextureWithPalette items,
                             GError **error) {
  BrresTexture before;
  BrresTexture after;
  if (!items.texture || !brres_texture_with_palette_read (items, &after, NULL))
    return TRUE;
  gboolean is_known =
      use->items.texture && brres_texture_with_palette_read (use->items, &before, NULL);
  return brres_follow_with_sampler (plan, use, is_known ? &before.encoding : NULL, &after.encoding,
                                    error);
}

gboolean brres_edit_set_layer (BrresPlan *plan, BrresRef material, guint number, const char *text,
                               GError **error) {
  BrresTarget target = brres_plan_resolve (plan, material, error);
  g_autofree char *bytes = target.item ? brres_name_from_text (text, error) : NULL;
  if (!bytes)
    return FALSE;
  g_autoptr (GArray) layers = brres_material_get_layers (target);
  g_autofree char *what = brres_target_describe (target);
  if (number >= layers->len)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s has no layer %u; it has %u, counted from 0"), what, number,
                       layers->len);
  if (!*bytes)
    return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  const char *name = brres_name_intern (bytes, -1);
  const BrresLayer *layer = &g_array_index (layers, BrresLayer, number);
  plan->result = material;
  if (name == layer->texture)
    return TRUE;

  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresUse use = { BRRES_USE_LAYER, brres_item_get_part (target.item), target, number,
                   .items = brres_texture_finder_find_for_layer (finder, target, layer) };
  BrresTextureWithPalette items = brres_texture_finder_find_nearest (finder, use.subfile, name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *digits = g_strdup_printf ("%u", number);
  g_autofree char *word = brres_words_from_name (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Point layer %u of %s at “%s”"), number, what, shown);
  brres_plan_record (plan, "set-layer", target, digits, word, NULL);
  if (!require_complete (plan, items, shown, error) || !fit_sampler (plan, &use, items, error) ||
      !brres_follow_with_layer (plan, &use, name, brres_item_get_subfile_name (items.palette),
                                error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}
