/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a material into another model, with the textures that it shows. */

#include "base/name.h"
#include "model/edit/materials/draft.h"
#include "model/edit/model-entries.h"
#include "model/edit/textures/follow.h"
#include "model/games/games.h"

#include <glib/gi18n.h>

/* A Brawl fighter has a second material for each, named with this suffix, for when it is metal. */
#define METAL_SUFFIX "_ExtMtl"

/* `stem` itself for 1, and then "stem_2" and so on. */
static const char *number_name (const char *stem, guint number) {
  if (number == 1 && *stem)
    return stem;
  g_autofree char *bytes = g_strdup_printf ("%.*s_%u", BRRES_MAX_NAME_LENGTH - 16, stem, number);
  return brres_name_intern (bytes, -1);
}

static const BrresItem *find_item (const BrresPlan *plan, BrresUid uid) {
  return brres_snapshots_resolve (plan->after, (BrresRef){ uid, 0 }).item;
}

static gboolean spans_equal (BrresSpan a, BrresSpan b) {
  return a.size == b.size && (a.size == 0 || memcmp (a.data, b.data, a.size) == 0);
}

static gboolean shows_the_same (BrresTextureWithPalette items, const BrresTexture *texture) {
  BrresTexture other;
  if (!items.texture || !brres_texture_with_palette_read (items, &other, NULL))
    return FALSE;
  const BrresEncoding *a = &other.encoding, *b = &texture->encoding;
  return a->format == b->format && a->palette_format == b->palette_format && a->width == b->width &&
         a->height == b->height && spans_equal (other.pixels, texture->pixels) &&
         spans_equal (other.colours, texture->colours);
}

/* The BRRES that the model's textures are in, which in Brawl is seldom the model's own. */
static const BrresItem *choose_archive (BrresTextureFinder *finder, const BrresItem *model) {
  g_autoptr (GArray) layers = brres_model_get_layers (model->part);
  for (guint i = 0; i < layers->len; i++) {
    const char *name = g_array_index (layers, BrresLayer, i).texture;
    const BrresItem *texture = brres_texture_finder_find_nearest (finder, model, name).texture;
    if (texture && texture->snapshot == model->snapshot)
      return brres_item_get_archive (texture);
  }
  return brres_item_get_archive (model);
}

static gboolean add_texture (BrresPlan *plan, const BrresItem *archive, const BrresTexture *texture,
                             const char *name, BrresLayerNames *names, GError **error) {
  g_autofree char *old_text = brres_name_to_text (names->texture);
  g_autofree char *text = brres_name_to_text (name);
  if (archive->part->kind != BRRES_PART_ARCHIVE) {
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("A model in a file of its own has nowhere to keep the texture “%s”"),
                    old_text);
    return TRUE;
  }
  gboolean has_palette = texture->colours.size > 0;
  brres_plan_say (plan, BRRES_LINE_FOLLOW,
                  has_palette ? _ ("Copies the texture “%s” with its palette")
                              : _ ("Copies the texture “%s”"),
                  old_text);
  if (name != names->texture)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Names that copy “%s”, since its name is taken"),
                    text);
  *names = (BrresLayerNames){ name, has_palette ? name : names->palette };
  BrresUid uid = archive->uid;
  return brres_follow_with_subfile (plan, uid, BRRES_TEX0, text, texture, error) &&
         (!has_palette || brres_follow_with_subfile (plan, uid, BRRES_PLT0, text, texture, error));
}

/* Makes `names` lead from the model to such a texture: one that it has, or else a copy. */
static gboolean bring_texture (BrresPlan *plan, const BrresItem *model, const BrresTexture *texture,
                               BrresLayerNames *names, GError **error) {
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new (bindings, NULL);
  for (guint number = 1;; number++) {
    const char *name = number_name (names->texture, number);
    BrresTextureWithPalette found = brres_texture_finder_find_nearest (finder, model, name);
    if (shows_the_same (found, texture)) {
      names->texture = name;
      if (found.palette)
        names->palette = brres_item_get_subfile_name (found.palette);
      return TRUE;
    }
    gboolean is_palette_taken = texture->colours.size > 0 &&
                                brres_bindings_get_bearers_within (bindings, BRRES_NAMES_PALETTE,
                                                                   name, model->snapshot->items)
                                        .count > 0;
    if (!found.texture && !is_palette_taken)
      return add_texture (plan, choose_archive (finder, model), texture, name, names, error);
  }
}

static gboolean bring_textures (BrresPlan *plan, BrresUid model, BrresTarget source,
                                BrresMaterialData *material, GError **error) {
  if (material->n_layers == 0)
    return TRUE;
  g_autoptr (GPtrArray) file = brres_snapshots_of (source.item->snapshot);
  g_autoptr (BrresBindings) bindings = brres_bindings_new (file);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new (bindings, NULL);
  for (guint i = 0; i < material->n_layers; i++) {
    BrresLayerNames *names = &material->layers[i].names;
    BrresLayer layer = { .number = i, .texture = names->texture, .palette = names->palette };
    BrresTextureWithPalette items = brres_texture_finder_find_for_layer (finder, source, &layer);
    BrresTexture texture;
    if (items.texture && brres_texture_with_palette_read (items, &texture, NULL)) {
      if (!bring_texture (plan, find_item (plan, model), &texture, names, error))
        return FALSE;
    } else if (names->texture && !brres_games_supplies_texture (
                                     &find_item (plan, model)->snapshot->scope, names->texture)) {
      g_autofree char *shown = brres_name_to_text (names->texture);
      brres_plan_say (plan, BRRES_LINE_NOTE,
                      _ ("Layer %u keeps the name “%s”, but %s has no such texture to copy"), i,
                      shown, source.item->snapshot->title);
    }
  }
  return TRUE;
}

static gboolean is_equal (BrresTarget material, const BrresMaterialDraft *draft) {
  BrresMaterialDraft other;
  if (!brres_material_draft_read (&other, material, NULL))
    return FALSE;
  other.shader.number = draft->shader.number;
  other.pass = draft->pass;
  /* Byte by byte, so that a stored NaN equals itself. Reading clears the padding. */
  return memcmp ((gconstpointer) &other.material, (gconstpointer) &draft->material,
                 sizeof other.material) == 0 &&
         memcmp (&other.shader, &draft->shader, sizeof other.shader) == 0;
}

/* The first name like `stem` that is free, or whose material, then `*entry`, equals `draft`. */
static const char *choose_name (const BrresItem *model, const char *stem,
                                const BrresMaterialDraft *draft, guint *entry) {
  for (guint number = 1;; number++) {
    const char *name = number_name (stem, number);
    BrresTarget bearer = brres_model_item_find_entry (model, BRRES_GROUP_MATERIALS, name, NULL);
    *entry = bearer.entry;
    if (!bearer.item || is_equal (bearer, draft))
      return name;
  }
}

static gboolean has_metal_materials (const BrresPart *model) {
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_MATERIALS);
  for (guint entry = 1; group && entry < group->n_nodes; entry++)
    if (g_str_has_suffix (group->nodes[entry].name, METAL_SUFFIX))
      return TRUE;
  return FALSE;
}

static const char *get_metal_name (const char *name) {
  g_autofree char *bytes = g_strconcat (name, METAL_SUFFIX, NULL);
  return brres_name_intern (bytes, -1);
}

/* `name` is that of the copy of `source`, which stays the plan's result. */
static gboolean bring_metal_material (BrresPlan *plan, BrresUid model, BrresTarget source,
                                      const char *name, GError **error) {
  BrresTarget metal = brres_model_item_find_entry (
      source.item, BRRES_GROUP_MATERIALS, get_metal_name (brres_target_get_name (source)), NULL);
  const BrresItem *item = find_item (plan, model);
  if (!metal.item || !has_metal_materials (item->part))
    return TRUE;
  const char *metal_name = get_metal_name (name);
  if (strlen (metal_name) > BRRES_MAX_NAME_LENGTH ||
      brres_model_item_find_entry (item, BRRES_GROUP_MATERIALS, metal_name, NULL).item)
    return TRUE;
  g_autofree char *shown = brres_name_to_text (metal_name);
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Copies the material for its metal look as “%s”"),
                  shown);
  BrresRef result = plan->result;
  BrresMaterialDraft draft;
  gboolean is_copied =
      brres_material_draft_read (&draft, metal, error) &&
      bring_textures (plan, model, metal, &draft.material, error) &&
      brres_material_draft_add (&draft, plan, find_item (plan, model), metal_name, metal, error);
  plan->result = result;
  return is_copied;
}

gboolean brres_edit_copy_material (BrresPlan *plan, BrresUid model, BrresTarget source,
                                   const char *name, guint *entry, GError **error) {
  BrresMaterialDraft draft;
  if (!brres_material_draft_read (&draft, source, error) ||
      !bring_textures (plan, model, source, &draft.material, error))
    return FALSE;
  const BrresItem *item = find_item (plan, model);
  if (!name) {
    name = choose_name (item, brres_target_get_name (source), &draft, entry);
    g_autofree char *shown = brres_name_to_text (name);
    if (*entry) {
      brres_plan_say (plan, BRRES_LINE_NOTE, _ ("Uses the model's equal material “%s”"), shown);
      return TRUE;
    }
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Copies its material as “%s”"), shown);
  }
  *entry = brres_part_count_entries (item->part, BRRES_GROUP_MATERIALS) + 1;
  return brres_material_draft_add (&draft, plan, item, name, source, error) &&
         bring_metal_material (plan, model, source, name, error);
}
