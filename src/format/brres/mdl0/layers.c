/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/layers.h"

#include "format/brres/splice/block.h"

enum {
  LAYER_PALETTE = 4,
};

GArray *brres_model_get_layers (const BrresPart *model) {
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (BrresLayer));
  if (!brres_part_is (model, BRRES_MDL0) || !model->names)
    return layers;
  for (guint i = 0; i < model->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (model, i);
    BrresLayer *last = layers->len ? &g_array_index (layers, BrresLayer, layers->len - 1) : NULL;
    if (field->role == BRRES_ROLE_TEXTURE) {
      guint number = last && last->material == field->owner ? last->number + 1 : 0;
      BrresLayer layer = { field->owner, number, field->base, field->name, NULL };
      g_array_append_val (layers, layer);
    } else if (field->role == BRRES_ROLE_PALETTE && last && last->at == field->base) {
      last->palette = field->name;
    }
  }
  return layers;
}

guint32 brres_model_locate_layer (const BrresPart *model, const BrresLayer *layer) {
  for (guint i = 0, number = 0; i < model->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (model, i);
    if (field->role == BRRES_ROLE_TEXTURE && field->owner == layer->material &&
        number++ == layer->number)
      return field->base;
  }
  return 0;
}

/* Materials that share their bytes each have a name field for the layer, and all of those change.
 */
void brres_model_set_layer (BrresPart *model, const BrresLayer *layer) {
  guint32 at = brres_model_locate_layer (model, layer);
  g_return_if_fail (at != 0);
  for (guint i = 0; i < model->names->len; i++) {
    BrresNameField *field = brres_part_name_field (model, i);
    if (field->role != BRRES_ROLE_TEXTURE || field->base != at)
      continue;
    field->name = layer->texture;
    BrresNameField palette = { at + LAYER_PALETTE, at, layer->palette, field->owner,
                               BRRES_ROLE_PALETTE };
    if (i + 1 < model->names->len && field[1].at == palette.at)
      g_array_remove_index (model->names, i + 1);
    if (palette.name)
      g_array_insert_val (model->names, i + 1, palette);
  }
  /* Saving writes only the pointers that are listed, so one that goes must be cleared here. */
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  brres_put_u32 (bytes->data + at + LAYER_PALETTE, layer->palette ? BRRES_PENDING_NAME : 0);
  brres_subfile_take_bytes (model, bytes);
}
