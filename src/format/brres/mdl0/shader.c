/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/shader.h"

#include <glib/gi18n.h>

/* The game patches the display list in place, so each command has a fixed position. After what is
 * common to them, the stages come in pairs. */
enum {
  LIST_STAGES = 0x60,
  PAIR_SIZE = 0x30,
  BP_COMMAND_SIZE = 5,
};

static void map_shader (BrresFieldMapper *fields, BrresShaderData *shader) {
  brres_map_field (fields, BRRES_TAG_REFERENCE, 0, &shader->number);
  brres_map_field (fields, BRRES_TAG_STAGES, 0, &shader->n_stages);
  brres_map_bytes (fields, BRRES_TAG_TEXTURE_MAP, shader->coordinate_maps);
  for (guint i = 0; i < G_N_ELEMENTS (shader->padding); i++)
    brres_map_field (fields, BRRES_TAG_PADDING, i, &shader->padding[i]);
}

static BrresTev decode_list (const guint8 *list) {
  BrresGpu gpu = { 0 };
  BrresTev tev = { 0 };
  brres_gpu_set_up (&gpu, (BrresSpan){ list, BRRES_SHADER_LIST_SIZE });
  brres_tev_map (BRRES_DECODER, &gpu, &tev);
  return tev;
}

/* One register of each stage of a pair, or a gap in the place of a missing second stage's. */
static void put_both (GByteArray *list, const BrresGpu *gpu, guint first, guint apart,
                      gboolean has_second) {
  brres_gx_set_bp (list, first, gpu->bp[first]);
  if (has_second)
    brres_gx_set_bp (list, first + apart, gpu->bp[first + apart]);
  else
    brres_pad_to (list, list->len + BP_COMMAND_SIZE);
}

static void put_pair (GByteArray *list, const BrresGpu *gpu, guint pair, gboolean has_second) {
  brres_pad_to (list, LIST_STAGES + PAIR_SIZE * pair);
  brres_gx_set_bp_bits (list, BRRES_BP_SELECTORS + pair, BRRES_CONSTANTS_MASK,
                        gpu->bp[BRRES_BP_SELECTORS + pair]);
  brres_gx_set_bp (list, BRRES_BP_STAGE_SOURCES + pair, gpu->bp[BRRES_BP_STAGE_SOURCES + pair]);
  put_both (list, gpu, BRRES_BP_COMBINERS + 4 * pair, 2, has_second);
  put_both (list, gpu, BRRES_BP_COMBINERS + 4 * pair + 1, 2, has_second);
  put_both (list, gpu, BRRES_BP_STAGE_INDIRECT + 2 * pair, 1, has_second);
}

/* NULL if a value does not fit in its register. */
static GByteArray *encode_list (BrresTev tev, guint n_stages) {
  BrresGpu gpu = { 0 };
  BrresBitMapper bits = { .encodes = TRUE };
  for (guint i = n_stages; i < BRRES_MAX_TEV_STAGES; i++)
    tev.stages[i] = BRRES_TEV_STAGE_UNUSED;
  brres_tev_map (&bits, &gpu, &tev);
  if (bits.overflows)
    return NULL;
  GByteArray *list = g_byte_array_sized_new (BRRES_SHADER_LIST_SIZE);
  for (guint address = BRRES_BP_SELECTORS; address < BRRES_BP_SELECTORS + 2 * BRRES_N_SWAP_TABLES;
       address++)
    brres_gx_set_bp_bits (list, address, BRRES_SWAP_MASK, gpu.bp[address]);
  brres_gx_set_bp (list, BRRES_BP_INDIRECT_SOURCES, gpu.bp[BRRES_BP_INDIRECT_SOURCES]);
  for (guint stage = 0; stage < MIN (n_stages, BRRES_MAX_TEV_STAGES); stage += 2)
    put_pair (list, &gpu, stage / 2, stage + 1 < n_stages);
  brres_pad_to (list, BRRES_SHADER_LIST_SIZE);
  return list;
}

static gboolean encodes_as (BrresTev tev, guint n_stages, const guint8 *list) {
  g_autoptr (GByteArray) encoded = encode_list (tev, n_stages);
  return memcmp (encoded->data, list, BRRES_SHADER_LIST_SIZE) == 0;
}

BrresRecord brres_material_get_shader (const BrresPart *model, guint material) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, material);
  return brres_record_other (&record, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_SHADERS),
                             brres_record_follow (&record, BRRES_TAG_SHADER, 0));
}

gboolean brres_shader_read (BrresShaderData *shader, const BrresRecord *record, GError **error) {
  gint64 header_size = brres_record_size (record);
  memset (shader, 0, sizeof *shader);
  if (!record->at ||
      !brres_span_holds (record->span, record->at, header_size + BRRES_SHADER_LIST_SIZE))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The shader at 0x%X lies outside its model"),
                       (guint) record->at);
  const guint8 *list = record->span.data + record->at + header_size;
  map_shader (&(BrresFieldMapper){ .record = *record }, shader);
  shader->tev = decode_list (list);
  shader->has_odd_list = !encodes_as (shader->tev, shader->n_stages, list);
  if (shader->has_odd_list)
    memcpy (shader->odd_list, list, BRRES_SHADER_LIST_SIZE);
  return TRUE;
}

BrresBlock *brres_shader_encode (const BrresShaderData *shader, guint version, GError **error) {
  if (shader->n_stages > BRRES_MAX_TEV_STAGES) {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("A shader is limited to %u stages"),
                BRRES_MAX_TEV_STAGES);
    return NULL;
  }
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_GPU_ALIGNMENT);
  BrresRecord record =
      brres_block_add_record (block, brres_entry_struct (BRRES_MDL0, BRRES_GROUP_SHADERS), version);
  BrresFieldMapper fields = { record, block->bytes, FALSE };
  BrresShaderData copy = *shader;
  map_shader (&fields, &copy);
  g_autoptr (GByteArray) list = encode_list (shader->tev, shader->n_stages);
  if (!list || fields.overflows) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("A value of the shader is out of range"));
    return NULL;
  }
  gboolean keeps_odd_list = shader->has_odd_list && encodes_as (decode_list (shader->odd_list),
                                                                shader->n_stages, list->data);
  g_byte_array_append (block->bytes, keeps_odd_list ? shader->odd_list : list->data, list->len);
  brres_record_put (&record, block->bytes, BRRES_TAG_SIZE, 0, block->bytes->len);
  brres_block_set_link (block, brres_record_field_at (&record, BRRES_TAG_BACK, 0), 0, 0);
  return g_steal_pointer (&block);
}
