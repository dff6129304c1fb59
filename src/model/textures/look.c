/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/look.h"

#include "base/name.h"
#include "format/brres/tex0/choose.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

const BrresItem *brres_target_get_texture (BrresTarget target) {
  const BrresItem *item = target.item ? brres_target_get_part (target) : NULL;
  if (item && item->part->kind == BRRES_PART_STANDALONE)
    item = brres_snapshot_find (item->snapshot, brres_part_child (item->part, 0)->uid);
  return item && brres_part_is (item->part, BRRES_TEX0) ? item : NULL;
}

gboolean brres_item_lists_textures (const BrresItem *item) {
  return item && item->group &&
         (item->group->kind == BRRES_GROUP_TEXTURE_LINKS ||
          (item->part->kind == BRRES_PART_FOLDER &&
           brres_type_of_folder (item->name) == BRRES_TEX0));
}

GPtrArray *brres_item_get_textures (const BrresItem *item) {
  GPtrArray *textures = g_ptr_array_new ();
  const BrresItem *end = item->snapshot->items + item->snapshot->n_items;
  for (const BrresItem *at = item; at < end && brres_item_is_within (at, item); at++)
    if (!at->is_section && brres_part_is (at->part, BRRES_TEX0))
      g_ptr_array_add (textures, (gpointer) at);
  return textures;
}

static const BrresItem *first_target (const BrresBindings *bindings, const BrresBinding *binding) {
  return binding && binding->n_targets
             ? brres_target_get_part (brres_binding_get_target (bindings, binding, 0))
             : NULL;
}

/* What a layer's name of one kind resolves to. */
static const BrresItem *resolve (const BrresBindings *bindings, const BrresItem *model,
                                 const BrresLayer *layer, BrresNamespace names) {
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->names == names && binding->field >= 0 && binding->user.item->part == model->part &&
        brres_part_name_field (model->part, binding->field)->base == layer->at)
      return first_target (bindings, binding);
  }
  return NULL;
}

static const BrresItem *find_paired_palette (const BrresBindings *bindings,
                                             const BrresItem *texture) {
  g_autoptr (GArray) uses = brres_find_uses (bindings, texture);
  const BrresItem *palette = NULL;
  for (guint i = 0; !palette && i < uses->len; i++) {
    const BrresUse *use = &g_array_index (uses, BrresUse, i);
    if (use->layer.palette)
      palette = resolve (bindings, use->subfile, &use->layer, BRRES_NAMES_PALETTE);
  }
  return palette;
}

/* A palette of this name in a BRRES that has no such texture of its own. */
static const BrresItem *find_stray_palette (const BrresBindings *bindings, const char *name) {
  BrresBearers all = brres_bindings_get_bearers_within (bindings, BRRES_NAMES_PALETTE, name, NULL);
  for (guint i = 0; i < all.count; i++) {
    const BrresItem *archive = brres_item_get_archive (all.targets[i].item);
    if (!brres_bindings_get_bearers_within (bindings, BRRES_NAMES_TEXTURE, name, archive).count)
      return brres_target_get_part (all.targets[i]);
  }
  return NULL;
}

BrresLook brres_look_find (const BrresBindings *bindings, BrresTarget target) {
  BrresLook look = { brres_target_get_texture (target), NULL };
  if (bindings && target.entry && target.item->group->kind == BRRES_GROUP_TEXTURE_LINKS)
    look.texture = first_target (bindings, brres_bindings_find_own (bindings, target));
  if (!look.texture || !brres_texture_is_paletted (look.texture->part))
    return look;
  BrresTarget texture = brres_item_as_target (look.texture);
  BrresTarget own = brres_texture_find_palette (texture);
  if (own.item)
    look.palette = brres_target_get_part (own);
  if (!look.palette && bindings)
    look.palette = find_paired_palette (bindings, look.texture);
  if (!look.palette && bindings)
    look.palette = find_stray_palette (bindings, brres_target_get_name (texture));
  return look;
}

gboolean brres_look_read (BrresLook look, BrresTexture *texture, GError **error) {
  return brres_texture_read (texture, look.texture->part, look.palette ? look.palette->part : NULL,
                             error);
}

char *brres_look_describe (BrresLook look) {
  BrresTexture texture;
  g_autoptr (GError) error = NULL;
  if (!look.texture)
    return g_strdup (_ ("No open file has this texture. The game may take it from another"));
  if (!brres_look_read (look, &texture, &error))
    return g_strconcat ("⚠ ", error->message, NULL);
  g_autofree char *how = brres_encoding_describe (&texture.encoding);
  guint n_colours = brres_texture_count_colours (&texture);
  if (brres_texture_lacks_palette (&texture))
    return g_strdup_printf (_ ("%s\n⚠ Its palette is missing, so its indices show as greys"), how);
  return n_colours ? g_strdup_printf (ngettext ("%s, %u colour", "%s, %u colours", n_colours), how,
                                      n_colours)
                   : g_steal_pointer (&how);
}

static BrresLayer find_layer (const BrresPart *subfile, guint32 at) {
  g_autoptr (GArray) layers = brres_model_get_layers (subfile);
  for (guint i = 0; i < layers->len; i++)
    if (g_array_index (layers, BrresLayer, i).at == at)
      return g_array_index (layers, BrresLayer, i);
  return (BrresLayer){ 0 };
}

GArray *brres_find_uses (const BrresBindings *bindings, const BrresItem *used) {
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (BrresUse));
  BrresTarget target = brres_item_as_target (used);
  const char *name = brres_target_get_name (target);
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->name != name || binding->field < 0 ||
        !brres_binding_leads_to (bindings, binding, target))
      continue;
    const BrresItem *subfile = brres_item_get_part (binding->user.item);
    BrresUse use = {
      subfile,
      find_layer (subfile->part, brres_part_name_field (subfile->part, binding->field)->base),
      brres_binding_is_undecided (binding),
    };
    g_array_append_val (uses, use);
  }
  return uses;
}

GArray *brres_material_get_layers (BrresTarget material) {
  if (!material.item || !material.entry || material.item->group->kind != BRRES_GROUP_MATERIALS)
    return g_array_new (FALSE, FALSE, sizeof (BrresLayer));
  GArray *layers = brres_model_get_layers (material.item->part);
  for (guint i = layers->len; i-- > 0;)
    if (g_array_index (layers, BrresLayer, i).material != brres_target_get_ref (material).entry)
      g_array_remove_index (layers, i);
  return layers;
}

char *brres_layers_name (const GArray *layers, guint number) {
  const char *texture = g_array_index (layers, BrresLayer, number).texture;
  g_autofree char *name = brres_name_to_text (texture ? texture : "");
  return g_strdup_printf (_ ("Layer %u: %s"), number, name);
}

BrresLook brres_layer_get_look (const BrresBindings *bindings, BrresTarget material,
                                const BrresLayer *layer) {
  BrresLook look = { resolve (bindings, material.item, layer, BRRES_NAMES_TEXTURE),
                     resolve (bindings, material.item, layer, BRRES_NAMES_PALETTE) };
  return look.texture && !look.palette
             ? brres_look_find (bindings, (BrresTarget){ look.texture, 0 })
             : look;
}
