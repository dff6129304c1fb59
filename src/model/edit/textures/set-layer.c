/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Points a material's layer at another texture, and at its palette if it has one. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static const BrresParameter layer_number = { "layer", BRRES_PARAMETER_VALUE, "LAYER",
                                             .range = BRRES_INTEGER (0, BRRES_MAX_LAYERS - 1),
                                             .is_operand = TRUE };
static const BrresParameter texture_name = { "texture", BRRES_PARAMETER_NAME, "TEXTURE",
                                             .is_operand = TRUE };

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

static gboolean plan_set_layer (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  guint number = (guint) brres_edit_get_value (edit, layer_number.name).integer;
  g_autofree char *bytes =
      brres_name_from_text (brres_edit_get_text (edit, texture_name.name), error);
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
  plan->result = edit->target;
  if (name == layer->texture)
    return TRUE;

  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresUse use = { BRRES_USE_LAYER, brres_item_get_part (target.item), target, number,
                   .items = brres_texture_finder_find_for_layer (finder, target, layer) };
  BrresTextureWithPalette items = brres_texture_finder_find_nearest (finder, use.subfile, name);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Point layer %u of %s at “%s”"), number, what, shown);
  if (!require_complete (plan, items, shown, error) || !fit_sampler (plan, &use, items, error) ||
      !brres_follow_with_layer (plan, &use, name, brres_item_get_subfile_name (items.palette),
                                error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean is_material (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && target.item->group->kind == BRRES_GROUP_MATERIALS;
}

const BrresEditType brres_set_layer_edit = {
  .verb = "set-layer",
  .summary = N_ ("Point a material's layer at another texture"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&layer_number, &texture_name),
  .takes = is_material,
  .plan = plan_set_layer,
};
