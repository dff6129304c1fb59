/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/layers.h"

#include "format/brres/subfile/splice.h"

enum {
  LAYER_PALETTE = 4,
};

GArray *brres_model_get_layers (const BrresPart *model) {
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (BrresLayer));
  for (guint i = 0; brres_part_is (model, BRRES_MDL0) && model->names && i < model->names->len;
       i++) {
    const BrresNameField *field = brres_part_name_field (model, i);
    BrresLayer *last = layers->len ? &g_array_index (layers, BrresLayer, layers->len - 1) : NULL;
    if (field->role == BRRES_ROLE_TEXTURE)
      g_array_append_vals (layers, &(BrresLayer){ field->owner, field->base, field->name, NULL },
                           1);
    else if (field->role == BRRES_ROLE_PALETTE && last && last->at == field->base)
      last->palette = field->name;
  }
  return layers;
}

void brres_model_set_layer (BrresPart *model, const BrresLayer *layer) {
  for (guint i = 0; i < model->names->len; i++) {
    BrresNameField *field = brres_part_name_field (model, i);
    if (field->role != BRRES_ROLE_TEXTURE || field->base != layer->at)
      continue;
    field->name = layer->texture;
    BrresNameField palette = { layer->at + LAYER_PALETTE, layer->at, layer->palette, field->owner,
                               BRRES_ROLE_PALETTE };
    if (i + 1 < model->names->len && field[1].at == palette.at)
      g_array_remove_index (model->names, i + 1);
    if (palette.name)
      g_array_insert_val (model->names, i + 1, palette);
    /* Only the pointers that are listed are written, so one that goes must be cleared here. */
    GByteArray *bytes = g_byte_array_new ();
    brres_append (bytes, brres_span_of (model->bytes));
    brres_put_u32 (bytes->data + palette.at, 0);
    brres_subfile_take_bytes (model, bytes);
  }
}
