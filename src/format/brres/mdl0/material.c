/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/material.h"

#include <glib/gi18n.h>

/* The game patches the display list in place, so each of its parts has a fixed position. */
enum {
  LIST_REGISTERS = 0x20,
  LIST_CONSTANTS = 0x60,
  LIST_INDIRECT_SCALES = 0xA0,
  LIST_COORDINATES = 0xE0,
};

static const guint8 list_indirect_matrices[BRRES_N_INDIRECT_MATRICES] = { 0xAA, 0xC0, 0xCF };

enum {
  UV_FLAG_BITS = 4,
};

/* The fields, for reading and for writing */

static void map_layer (BrresFieldMapper *fields, BrresLayerData *layer) {
  brres_map_field (fields, BRRES_TAG_TEXTURE_MAP, 0, &layer->map);
  brres_map_field (fields, BRRES_TAG_PALETTE_SLOT, 0, &layer->palette_slot);
  brres_map_field (fields, BRRES_TAG_WRAP, 0, &layer->wrap[0]);
  brres_map_field (fields, BRRES_TAG_WRAP, 1, &layer->wrap[1]);
  brres_map_field (fields, BRRES_TAG_MINIFYING, 0, &layer->minifying);
  brres_map_field (fields, BRRES_TAG_MAGNIFYING, 0, &layer->magnifying);
  brres_map_floats (fields, BRRES_TAG_LOD_BIAS, 0, &layer->lod_bias);
  brres_map_field (fields, BRRES_TAG_ANISOTROPY, 0, &layer->anisotropy);
  brres_map_field (fields, BRRES_TAG_CLAMPS_BIAS, 0, &layer->clamps_bias);
  brres_map_field (fields, BRRES_TAG_EDGE_LOD, 0, &layer->edge_lod);
  brres_map_field (fields, BRRES_TAG_PADDING, 0, &layer->padding);
}

static void map_mapping (BrresFieldMapper *material, guint n, BrresUvMapping *mapping) {
  BrresUvTransform *t = &mapping->transform;
  float values[] = { t->scale_u, t->scale_v, t->degrees, t->shift_u, t->shift_v };
  brres_map_floats (material, BRRES_TAG_TRANSFORM, n, values);
  *t = (BrresUvTransform){ values[0], values[1], values[2], values[3], values[4] };

  BrresFieldMapper fields = { brres_material_get_mapping (&material->record, n), material->out,
                              FALSE };
  brres_map_field (&fields, BRRES_TAG_CAMERA, 0, &mapping->camera);
  brres_map_field (&fields, BRRES_TAG_LIGHT, 0, &mapping->light);
  brres_map_field (&fields, BRRES_TAG_MODE, 0, &mapping->mode);
  brres_map_field (&fields, BRRES_TAG_FLAGS, 0, &mapping->effect_flags);
  brres_map_floats (&fields, BRRES_TAG_MATRIX, 0, mapping->effect_matrix);
  material->overflows |= fields.overflows;
}

/* These two pack or unpack the word, whichever way `fields` goes. */

static void map_uv_flags (BrresFieldMapper *fields, BrresMaterialData *material) {
  BrresBitMapper bits = { .encodes = fields->out != NULL };
  guint32 word = brres_record_get (&fields->record, BRRES_TAG_UV_FLAGS);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    brres_map_bits (&bits, &word, UV_FLAG_BITS * i, UV_FLAG_BITS, &material->mappings[i].flags);
  brres_map_field (fields, BRRES_TAG_UV_FLAGS, 0, &word);
  fields->overflows |= bits.overflows;
}

static void map_lighting (BrresFieldMapper *fields, guint n, BrresLighting *lighting) {
  BrresBitMapper bits = { .encodes = fields->out != NULL };
  guint32 word = brres_record_get_nth (&fields->record, BRRES_TAG_CHANNEL_CONTROLS, n);
  brres_lighting_map (&bits, &word, lighting);
  brres_map_field (fields, BRRES_TAG_CHANNEL_CONTROLS, n, &word);
  fields->overflows |= bits.overflows;
}

static void map_material (BrresFieldMapper *fields, BrresMaterialData *material) {
  brres_map_field (fields, BRRES_TAG_FLAGS, 0, &material->flags);
  brres_map_field (fields, BRRES_TAG_COORDINATES, 0, &material->n_coordinates);
  brres_map_field (fields, BRRES_TAG_CHANNELS, 0, &material->n_channels);
  brres_map_field (fields, BRRES_TAG_STAGES, 0, &material->n_stages);
  brres_map_field (fields, BRRES_TAG_INDIRECT_STAGES, 0, &material->n_indirect_stages);
  brres_map_field (fields, BRRES_TAG_CULLING, 0, &material->culling);
  brres_map_field (fields, BRRES_TAG_EARLY_DEPTH, 0, &material->tests_depth_early);
  brres_map_field (fields, BRRES_TAG_LIGHT_SET, 0, &material->light_set);
  brres_map_field (fields, BRRES_TAG_FOG, 0, &material->fog);
  brres_map_field (fields, BRRES_TAG_PADDING, 0, &material->padding);
  brres_map_bytes (fields, BRRES_TAG_INDIRECT_METHODS, material->indirect_methods);
  brres_map_bytes (fields, BRRES_TAG_INDIRECT_LIGHTS, material->indirect_lights);
  brres_map_field (fields, BRRES_TAG_COUNT, 0, &material->n_layers);
  brres_map_bytes (fields, BRRES_TAG_RUN_TIME, material->run_time);
  brres_map_field (fields, BRRES_TAG_UV_CONVENTION, 0, &material->uv_convention);
  map_uv_flags (fields, material);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    map_mapping (fields, i, &material->mappings[i]);
  for (guint i = 0; i < BRRES_N_COLOUR_CHANNELS; i++) {
    BrresColourChannel *channel = &material->channels[i];
    brres_map_field (fields, BRRES_TAG_CHANNEL_FLAGS, i, &channel->flags);
    brres_map_field (fields, BRRES_TAG_COLOUR, i, &channel->colour);
    brres_map_field (fields, BRRES_TAG_AMBIENT, i, &channel->ambient);
    map_lighting (fields, 2 * i, &channel->colour_lighting);
    map_lighting (fields, 2 * i + 1, &channel->alpha_lighting);
  }
}

/* The display list */

static BrresRenderState decode_list (BrresSpan list) {
  BrresGpu gpu = { 0 };
  BrresRenderState state = { 0 };
  brres_render_state_reset (&gpu);
  brres_gpu_set_up (&gpu, list);
  brres_render_state_map (BRRES_DECODER, &gpu, &state);
  return state;
}

static void put_register (GByteArray *list, const BrresGpu *gpu, guint address) {
  brres_gx_set_bp (list, address, gpu->bp[address]);
}

static void put_colours (GByteArray *list, const BrresGpu *gpu) {
  brres_pad_to (list, LIST_REGISTERS);
  for (guint i = 1; i < BRRES_N_TEV_COLOURS; i++) {
    put_register (list, gpu, BRRES_BP_COLOURS + 2 * i);
    for (guint times = 0; times < 3; times++) /* the chip needs the time that repeating takes */
      put_register (list, gpu, BRRES_BP_COLOURS + 2 * i + 1);
  }
  brres_pad_to (list, LIST_CONSTANTS);
  for (guint half = 0; half < BRRES_GPU_COLOUR_HALVES; half++)
    brres_gx_set_bp (list, BRRES_BP_COLOURS + half, gpu->constants[half] | BRRES_BP_IS_CONSTANT);
}

/* NULL if a value does not fit in its register. */
static GByteArray *encode_list (BrresRenderState state, guint n_coordinates) {
  BrresGpu gpu = { 0 };
  BrresBitMapper bits = { .encodes = TRUE };
  brres_render_state_map (&bits, &gpu, &state);
  if (bits.overflows)
    return NULL;
  GByteArray *list = g_byte_array_sized_new (BRRES_MATERIAL_LIST_SIZE);
  put_register (list, &gpu, BRRES_BP_ALPHA_TEST);
  put_register (list, &gpu, BRRES_BP_DEPTH);
  brres_gx_set_bp_bits (list, BRRES_BP_BLENDING, BRRES_BLENDING_MASK, gpu.bp[BRRES_BP_BLENDING]);
  put_register (list, &gpu, BRRES_BP_SCREEN_ALPHA);
  put_colours (list, &gpu);

  brres_pad_to (list, LIST_INDIRECT_SCALES);
  put_register (list, &gpu, BRRES_BP_INDIRECT_SCALES);
  put_register (list, &gpu, BRRES_BP_INDIRECT_SCALES + 1);
  for (guint i = 0; i < BRRES_N_INDIRECT_MATRICES; i++) {
    brres_pad_to (list, list_indirect_matrices[i]);
    for (guint column = 0; state.indirect_matrices[i].is_set && column < 3; column++)
      put_register (list, &gpu, BRRES_BP_INDIRECT_MATRICES + 3 * i + column);
  }

  brres_pad_to (list, LIST_COORDINATES);
  for (guint i = 0; i < MIN (n_coordinates, BRRES_GPU_COORDINATES); i++) {
    brres_gx_set_xf (list, BRRES_XF_COORDINATES + i, gpu.coordinates[i]);
    brres_gx_set_xf (list, BRRES_XF_POST_MATRICES + i, gpu.post_matrices[i]);
  }
  brres_pad_to (list, BRRES_MATERIAL_LIST_SIZE);
  return list;
}

static gboolean encodes_as (BrresRenderState state, guint n_coordinates, const guint8 *list) {
  g_autoptr (GByteArray) encoded = encode_list (state, n_coordinates);
  return memcmp (encoded->data, list, BRRES_MATERIAL_LIST_SIZE) == 0;
}

/* Reading */

static BrresLayerNames read_layer_names (const BrresPart *model, const BrresRecord *layer,
                                         guint *hint) {
  BrresLayerNames names = { NULL, NULL };
  const BrresNameField *texture =
      brres_subfile_name_at (model, brres_record_field_at (layer, BRRES_TAG_TEXTURE, 0), hint);
  if (!texture)
    return names;
  names.texture = texture->name;
  const BrresNameField *last = brres_part_name_field (model, model->names->len - 1);
  if (texture < last && texture[1].at == brres_record_field_at (layer, BRRES_TAG_PALETTE, 0))
    names.palette = texture[1].name;
  return names;
}

static gboolean is_whole (const BrresRecord *record) {
  guint32 n_layers = brres_record_get (record, BRRES_TAG_COUNT);
  gint64 list = brres_record_follow (record, BRRES_TAG_DATA, 0);
  BrresRecord layer = brres_material_get_layer (record, 0);
  return brres_record_is_whole (record) && n_layers <= BRRES_MAX_LAYERS &&
         (n_layers == 0 ||
          (layer.at &&
           brres_span_holds (record->span, layer.at, n_layers * brres_record_size (&layer)))) &&
         list && brres_span_holds (record->span, list, BRRES_MATERIAL_LIST_SIZE);
}

gboolean brres_material_read (BrresMaterialData *material, const BrresPart *model, guint entry,
                              guint *name_hint, GError **error) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, entry);
  memset (material, 0, sizeof *material);
  if (!is_whole (&record)) {
    material->state = decode_list ((BrresSpan){ 0 });
    return brres_fail (
        error, BRRES_ERROR_DAMAGED,
        _ ("The material at 0x%X has too many layers or runs past the end of its model"),
        (guint) record.at);
  }
  map_material (&(BrresFieldMapper){ .record = record }, material);
  material->has_fur = brres_record_get (&record, BRRES_TAG_FUR) != 0;
  material->points_to_layers =
      material->n_layers == 0 && brres_record_get (&record, BRRES_TAG_LAYERS) != 0;
  guint own_hint = 0;
  for (guint i = 0; i < material->n_layers; i++) {
    BrresRecord layer = brres_material_get_layer (&record, i);
    map_layer (&(BrresFieldMapper){ .record = layer }, &material->layers[i]);
    material->layers[i].names = read_layer_names (model, &layer, name_hint ? name_hint : &own_hint);
  }

  const guint8 *list = record.span.data + brres_record_follow (&record, BRRES_TAG_DATA, 0);
  material->state = decode_list ((BrresSpan){ list, BRRES_MATERIAL_LIST_SIZE });
  material->has_odd_list = !encodes_as (material->state, material->n_coordinates, list);
  if (material->has_odd_list)
    memcpy (material->odd_list, list, BRRES_MATERIAL_LIST_SIZE);
  return TRUE;
}

/* Writing */

void brres_uv_mapping_set_transform (BrresUvMapping *mapping, BrresUvTransform transform) {
  mapping->transform = transform;
  mapping->flags = BRRES_UV_IS_USED;
  if (transform.scale_u == 1 && transform.scale_v == 1)
    mapping->flags |= BRRES_UV_NO_SCALE;
  if (transform.degrees == 0)
    mapping->flags |= BRRES_UV_NO_ROTATION;
  if (transform.shift_u == 0 && transform.shift_v == 0)
    mapping->flags |= BRRES_UV_NO_TRANSLATION;
}

static gboolean require_encodable (const BrresMaterialData *material, GError **error) {
  if (material->has_fur)
    return brres_fail (
        error, BRRES_ERROR_REFUSED,
        _ ("The material has fur, whose layout is not known, so it cannot be changed"));
  if (MAX (material->n_layers, material->n_coordinates) > BRRES_MAX_LAYERS)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A material is limited to %u layers"),
                       BRRES_MAX_LAYERS);
  return TRUE;
}

static void add_layers (BrresBlock *block, BrresFieldMapper *fields, BrresMaterialData *material) {
  if (material->n_layers > 0 || material->points_to_layers)
    brres_record_put (&fields->record, block->bytes, BRRES_TAG_LAYERS, 0, block->bytes->len);
  const BrresStruct *layout = brres_material_get_layer (&fields->record, 0).layout;
  for (BrresLayerData *layer = material->layers; layer < material->layers + material->n_layers;
       layer++) {
    BrresFieldMapper own = { brres_block_add_record (block, layout, fields->record.version),
                             block->bytes, FALSE };
    map_layer (&own, layer);
    brres_block_set_name (block, brres_record_field_at (&own.record, BRRES_TAG_TEXTURE, 0),
                          layer->names.texture);
    brres_block_set_name (block, brres_record_field_at (&own.record, BRRES_TAG_PALETTE, 0),
                          layer->names.palette);
    fields->overflows |= own.overflows;
  }
}

/* Where a material is to go. Only its display list is aligned, so the padding before that depends
 * on how far the material starts past a multiple of 32. */
typedef struct {
  guint version, phase;
  gint64 shader_at;
  const BrresBlock *user_data;
} Place;

static BrresBlock *encode (BrresMaterialData material, Place place, GError **error) {
  if (!require_encodable (&material, error))
    return NULL;
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_GPU_ALIGNMENT);
  block->phase = place.phase;
  BrresRecord record = brres_block_add_record (
      block, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_MATERIALS), place.version);
  BrresFieldMapper fields = { record, block->bytes, FALSE };
  map_material (&fields, &material);
  add_layers (block, &fields, &material);
  g_autoptr (GByteArray) list = encode_list (material.state, material.n_coordinates);
  if (!list || fields.overflows) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("A value of the material is out of range"));
    return NULL;
  }
  if (place.shader_at)
    brres_block_set_link (block, brres_record_field_at (&record, BRRES_TAG_SHADER, 0), 0,
                          place.shader_at);
  brres_block_add_user_data (block, &record, place.user_data);

  BrresSpan odd_list = { material.odd_list, sizeof material.odd_list };
  gboolean keeps_odd_list = material.has_odd_list &&
                            encodes_as (decode_list (odd_list), material.n_coordinates, list->data);
  brres_pad_to (block->bytes,
                brres_align (place.phase + block->bytes->len, BRRES_GPU_ALIGNMENT) - place.phase);
  brres_record_put (&record, block->bytes, BRRES_TAG_DATA, 0, block->bytes->len);
  g_byte_array_append (block->bytes, keeps_odd_list ? odd_list.data : list->data, list->len);
  brres_record_put (&record, block->bytes, BRRES_TAG_SIZE, 0, block->bytes->len);
  return g_steal_pointer (&block);
}

BrresBlock *brres_material_encode_new (const BrresMaterialData *material, const BrresPart *model,
                                       gint64 shader_at, const BrresBlock *user_data,
                                       GError **error) {
  return encode (*material, (Place){ model->version, 0, shader_at, user_data }, error);
}

BrresBlock *brres_material_encode (const BrresMaterialData *material, const BrresPart *model,
                                   guint entry, GError **error) {
  BrresRecord old = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, entry);
  g_autoptr (BrresBlock) user_data = NULL;
  if (!brres_block_copy_user_data (model, &old, &user_data, error))
    return NULL;
  Place place = { model->version, (guint32) old.at % BRRES_GPU_ALIGNMENT,
                  brres_record_follow (&old, BRRES_TAG_SHADER, 0), user_data };
  return encode (*material, place, error);
}
