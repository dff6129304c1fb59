/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Points a material's layer at another texture, and at its palette if it has one. */

#include "model/edit/textures/set-layer.h"

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

const BrresParameter brres_layer_parameter = { "layer", BRRES_PARAMETER_VALUE, "LAYER",
                                               .range = BRRES_INTEGER (0, BRRES_MAX_LAYERS - 1),
                                               .is_operand = TRUE };
static const BrresParameter texture_name = { "texture", BRRES_PARAMETER_NAME, "TEXTURE",
                                             .is_operand = TRUE };

const char *brres_layer_parse_name (const char *text, GError **error) {
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (bytes && !*bytes)
    brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  return bytes && *bytes ? brres_name_intern (bytes, -1) : NULL;
}

gboolean brres_layer_require_present (BrresTarget material, guint number, GError **error) {
  g_autoptr (GArray) layers = brres_material_get_layers (material);
  if (number < layers->len)
    return TRUE;
  g_autofree char *what = brres_target_describe (material);
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The %s has no layer %u; it has %u, counted from 0"), what, number,
                     layers->len);
}

gboolean brres_layer_require_complete (BrresPlan *plan, BrresTextureWithPalette items,
                                       const char *shown, GError **error) {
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

gboolean brres_layer_point_at (BrresPlan *plan, BrresTarget material, guint number,
                               const char *name, GError **error) {
  g_autoptr (GArray) layers = brres_material_get_layers (material);
  const BrresLayer *layer = &g_array_index (layers, BrresLayer, number);
  if (name == layer->texture)
    return TRUE;

  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresUse use = { BRRES_USE_LAYER, brres_item_get_part (material.item), material, number,
                   .items = brres_texture_finder_find_for_layer (finder, material, layer) };
  BrresTextureWithPalette items = brres_texture_finder_find_nearest (finder, use.subfile, name);
  g_autofree char *shown = brres_name_to_text (name);
  if (!brres_layer_require_complete (plan, items, shown, error) ||
      !fit_sampler (plan, &use, items, error) ||
      !brres_follow_with_layer (plan, &use, name, brres_item_get_subfile_name (items.palette),
                                error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean plan_set_layer (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  guint number = (guint) brres_edit_get_value (edit, brres_layer_parameter.name).integer;
  const char *name = brres_layer_parse_name (brres_edit_get_text (edit, texture_name.name), error);
  if (!name || !brres_layer_require_present (target, number, error))
    return FALSE;
  plan->result = edit->target;
  g_autoptr (GArray) layers = brres_material_get_layers (target);
  if (name == g_array_index (layers, BrresLayer, number).texture)
    return TRUE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Point layer %u of %s at “%s”"), number, what, shown);
  return brres_layer_point_at (plan, target, number, name, error);
}

static gboolean is_material (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && target.item->group->kind == BRRES_GROUP_MATERIALS;
}

const BrresEditType brres_set_layer_edit = {
  .verb = "set-layer",
  .summary = N_ ("Point a material's layer at another texture"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&brres_layer_parameter, &texture_name),
  .takes = is_material,
  .plan = plan_set_layer,
};
