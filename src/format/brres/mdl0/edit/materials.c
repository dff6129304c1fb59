/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Materials and their shaders. The Shaders group has an entry for each material, under its name. */

#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/mdl0/links.h"
#include "format/brres/splice/splice.h"

#include <glib/gi18n.h>

static guint count_materials (const BrresPart *model) {
  return brres_part_count_entries (model, BRRES_GROUP_MATERIALS);
}

/* The entry of the Shaders group that goes with a material, or 0. */
static guint find_shader_entry (const BrresPart *model, guint material) {
  const BrresGroup *shaders = brres_part_find_group (model, BRRES_GROUP_SHADERS);
  const BrresGroup *materials = brres_part_find_group (model, BRRES_GROUP_MATERIALS);
  return shaders ? brres_find_shader_entry (shaders, materials, material) : 0;
}

static gboolean relink (BrresPart *model, GError **error) {
  return (brres_model_relink (model, BRRES_GROUP_TEXTURE_LINKS) &&
          brres_model_relink (model, BRRES_GROUP_PALETTE_LINKS)) ||
         brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model's link lists cannot be rewritten"));
}

/* Where the model has a shader that differs from `block` only in its number; 0 if nowhere. */
static gint64 find_equal_shader (const BrresPart *model, const BrresBlock *block) {
  for (guint entry = 1; entry <= count_materials (model); entry++) {
    BrresRecord shader = brres_material_get_shader (model, entry);
    gint64 skipped = brres_record_field_at (&shader, BRRES_TAG_STAGES, 0) - shader.at;
    if (shader.at && brres_span_holds (shader.span, shader.at, block->bytes->len) &&
        memcmp (shader.span.data + shader.at + skipped, block->bytes->data + skipped,
                block->bytes->len - skipped) == 0)
      return shader.at;
  }
  return 0;
}

static guint choose_shader_number (const BrresPart *model) {
  guint number = 0;
  for (guint entry = 1; entry <= count_materials (model); entry++) {
    BrresRecord shader = brres_material_get_shader (model, entry);
    number = MAX (number, brres_record_get (&shader, BRRES_TAG_REFERENCE) + 1);
  }
  return number;
}

/* Leads an entry of the Shaders group, or with 0 a new one, to an equal shader or to a new one.
 * Returns where that is; 0 after a failure. */
static gint64 list_shader (BrresPart *model, guint entry, const char *name, BrresShaderData shader,
                           GError **error) {
  shader.number = choose_shader_number (model);
  g_autoptr (BrresBlock) block = brres_shader_encode (&shader, model->version, error);
  if (!block)
    return 0;
  BrresSpliceRow row = { entry, name, .shared_data = find_equal_shader (model, block) };
  row.block = row.shared_data ? NULL : block;
  if (!brres_subfile_put_entry (model, BRRES_GROUP_SHADERS, row, error))
    return 0;
  if (!entry)
    entry = brres_part_count_entries (model, BRRES_GROUP_SHADERS);
  return brres_subfile_find_entry (model, BRRES_GROUP_SHADERS, entry).at;
}

gboolean brres_model_add_material (BrresPart *model, const char *name,
                                   const BrresMaterialData *material, const BrresShaderData *shader,
                                   const BrresBlock *user_data, GError **error) {
  gint64 shader_at = list_shader (model, 0, name, *shader, error);
  g_autoptr (BrresBlock) block =
      shader_at ? brres_material_encode_new (material, model, shader_at, user_data, error) : NULL;
  return block &&
         brres_subfile_put_entry (model, BRRES_GROUP_MATERIALS,
                                  (BrresSpliceRow){ .name = name, .block = block }, error) &&
         (material->n_layers == 0 || relink (model, error));
}

static gboolean same_layer_names (const BrresMaterialData *a, const BrresMaterialData *b) {
  for (guint i = 0; i < MIN (a->n_layers, b->n_layers); i++)
    if (a->layers[i].names.texture != b->layers[i].names.texture ||
        a->layers[i].names.palette != b->layers[i].names.palette)
      return FALSE;
  return a->n_layers == b->n_layers;
}

static guint32 get_offset_to_layers (const BrresPart *model, guint entry) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, entry);
  return brres_record_get (&record, BRRES_TAG_COUNT) ? brres_record_get (&record, BRRES_TAG_LAYERS)
                                                     : 0;
}

gboolean brres_model_replace_material (BrresPart *model, guint entry,
                                       const BrresMaterialData *material, GError **error) {
  BrresMaterialData old;
  if (!brres_material_read (&old, model, entry, NULL, error))
    return FALSE;
  guint32 old_offset = get_offset_to_layers (model, entry);
  g_autoptr (BrresBlock) block = brres_material_encode (material, model, entry, error);
  if (!block || !brres_subfile_put_entry (model, BRRES_GROUP_MATERIALS,
                                          (BrresSpliceRow){ entry, .block = block }, error))
    return FALSE;
  gboolean links_hold =
      same_layer_names (&old, material) && old_offset == get_offset_to_layers (model, entry);
  return links_hold || relink (model, error);
}

/* Lowers the material indices above `index` in one draw list, which must not use that one. */
static gboolean close_up_draws (BrresPart *model, BrresDrawPass pass, guint index, GError **error) {
  g_autoptr (GArray) draws = brres_model_get_draws (model, pass);
  gboolean changes = FALSE;
  for (guint i = 0; i < draws->len; i++) {
    BrresDrawCommand *draw = &g_array_index (draws, BrresDrawCommand, i);
    if (draw->material == index)
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Object %u is drawn with the material"),
                         draw->object);
    if (draw->material > index) {
      draw->material--;
      changes = TRUE;
    }
  }
  return !changes || brres_model_set_draws (model, pass, draws, error);
}

gboolean brres_model_remove_material (BrresPart *model, guint entry, GError **error) {
  g_return_val_if_fail (entry >= 1 && entry <= count_materials (model), FALSE);
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++)
    if (!close_up_draws (model, pass, entry - 1, error))
      return FALSE;
  guint shader = find_shader_entry (model, entry);
  gboolean has_layers = get_offset_to_layers (model, entry) != 0;
  return brres_subfile_remove_entry (model, BRRES_GROUP_MATERIALS, entry, error) &&
         (!shader || brres_subfile_remove_entry (model, BRRES_GROUP_SHADERS, shader, error)) &&
         (!has_layers || relink (model, error));
}

static void set_material_field (BrresPart *model, guint entry, BrresTag tag, gint64 value) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, entry);
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  brres_record_put (&record, bytes, tag, 0, value);
  brres_subfile_take_bytes (model, bytes);
}

static gboolean overwrite_shader (BrresPart *model, guint material, BrresShaderData shader,
                                  GError **error) {
  BrresRecord record = brres_material_get_shader (model, material);
  BrresShaderData old;
  if (!brres_shader_read (&old, &record, error))
    return FALSE;
  shader.number = old.number;
  g_autoptr (BrresBlock) block = brres_shader_encode (&shader, model->version, error);
  if (!block ||
      !brres_subfile_splice_range (
          model, (BrresSpliceRange){ .at = record.at, .size = block->bytes->len }, block, error))
    return FALSE;
  if (shader.n_stages == old.n_stages)
    return TRUE;
  gint64 at = brres_material_get_shader (model, material).at;
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  for (guint entry = 1; entry <= count_materials (model); entry++) {
    BrresRecord user = brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, entry);
    if (brres_record_follow (&user, BRRES_TAG_SHADER, 0) == at)
      brres_record_put (&user, bytes, BRRES_TAG_STAGES, 0, shader.n_stages);
  }
  brres_subfile_take_bytes (model, bytes);
  return TRUE;
}

gboolean brres_model_set_shader (BrresPart *model, guint material, const BrresShaderData *shader,
                                 gboolean for_all_users, GError **error) {
  g_return_val_if_fail (material >= 1 && material <= count_materials (model), FALSE);
  gint64 old_at = brres_material_get_shader (model, material).at;
  gboolean is_shared = FALSE;
  for (guint entry = 1; entry <= count_materials (model); entry++)
    is_shared |= entry != material && brres_material_get_shader (model, entry).at == old_at;
  if (old_at && (for_all_users || !is_shared))
    return overwrite_shader (model, material, *shader, error);

  const char *name = brres_part_find_group (model, BRRES_GROUP_MATERIALS)->nodes[material].name;
  gint64 at = list_shader (model, find_shader_entry (model, material), name, *shader, error);
  if (!at)
    return FALSE;
  set_material_field (model, material, BRRES_TAG_SHADER,
                      at - brres_subfile_find_entry (model, BRRES_GROUP_MATERIALS, material).at);
  set_material_field (model, material, BRRES_TAG_STAGES, shader->n_stages);
  return TRUE;
}
