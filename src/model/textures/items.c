/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/items.h"

#include "base/name.h"
#include "format/brres/tex0/store.h"

#include <glib/gi18n.h>

gboolean brres_texture_with_palette_read (BrresTextureWithPalette items, BrresTexture *texture,
                                          GError **error) {
  return brres_texture_read (texture, items.texture->part,
                             items.palette ? items.palette->part : NULL, error);
}

char *brres_texture_with_palette_describe (BrresTextureWithPalette items) {
  BrresTexture texture;
  g_autoptr (GError) error = NULL;
  if (!items.texture)
    return g_strdup (_ ("No open file has this texture. The game may take it from another"));
  if (!brres_texture_with_palette_read (items, &texture, &error))
    return g_strconcat ("⚠ ", error->message, NULL);
  g_autofree char *how = brres_encoding_describe (&texture.encoding);
  if (brres_texture_lacks_palette (&texture))
    return g_strdup_printf (_ ("%s\n⚠ Its palette is missing, so its indices show as greys"), how);
  guint n_colours = brres_texture_count_colours (&texture);
  if (n_colours == 0)
    return g_steal_pointer (&how);
  GString *text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%s, %u colour", "%s, %u colours", n_colours), how, n_colours);
  g_autoptr (GPtrArray) run = brres_texture_get_run (items.texture);
  if (run->len > 1)
    g_string_append_printf (text,
                            ngettext ("\nShares its pixels with %u other texture",
                                      "\nShares its pixels with %u other textures", run->len - 1),
                            run->len - 1);
  return g_string_free (text, FALSE);
}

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

GPtrArray *brres_texture_get_run (const BrresItem *texture) {
  GPtrArray *run = g_ptr_array_new ();
  const BrresPart *folder = texture->parent->part;
  for (guint i = 0; texture->part->payload && i < folder->children->len; i++) {
    const BrresPart *other = brres_part_child (folder, i);
    if (brres_textures_share_pixels (texture->part, other))
      g_ptr_array_add (run, (gpointer) brres_snapshot_find (texture->snapshot, other->uid));
  }
  if (run->len == 0)
    g_ptr_array_add (run, (gpointer) texture);
  return run;
}

gboolean brres_texture_is_in_run (const BrresItem *texture) {
  g_autoptr (GPtrArray) run = brres_texture_get_run (texture);
  return run->len > 1;
}

GPtrArray *brres_item_get_palettes_nearby (const BrresItem *item) {
  GPtrArray *palettes = g_ptr_array_new ();
  const BrresItem *archive = brres_item_get_archive (item);
  if (!archive || !archive->group)
    return palettes;
  guint entry = brres_group_find_name (archive->group,
                                       brres_name_intern (brres_types[BRRES_PLT0].folder, -1));
  const BrresItem *folder = entry ? brres_target_get_part ((BrresTarget){ archive, entry }) : NULL;
  if (!folder || folder->part->kind != BRRES_PART_FOLDER)
    return palettes;
  for (entry = 1; entry < folder->group->n_nodes; entry++) {
    const BrresItem *palette = brres_target_get_part ((BrresTarget){ folder, entry });
    if (palette && brres_part_is (palette->part, BRRES_PLT0))
      g_ptr_array_add (palettes, (gpointer) palette);
  }
  return palettes;
}

const char *brres_item_get_subfile_name (const BrresItem *subfile) {
  return subfile ? brres_target_get_name (brres_item_as_target (subfile)) : NULL;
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

char *brres_layers_describe (const GArray *layers, guint number) {
  const char *texture = g_array_index (layers, BrresLayer, number).texture;
  g_autofree char *name = brres_name_to_text (texture ? texture : "");
  return g_strdup_printf (_ ("Layer %u: %s"), number, name);
}
