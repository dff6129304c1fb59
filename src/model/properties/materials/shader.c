/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An entry of Shaders stands for the shader of the material of its name, and so has the properties
 * of that material's stages. */

#include "model/properties/materials/rows.h"
#include "model/property-tables.h"

static gboolean takes (BrresTarget target) {
  return !brres_is_material (NULL, target) && brres_target_get_material (target).item;
}

static gpointer decode (BrresTarget target, GError **error) {
  return brres_material_properties.decode (brres_target_get_material (target), error);
}

static void add_rows (GArray *rows, gconstpointer form) {
  brres_add_stage_rows (rows, form);
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer form, GError **error) {
  return brres_material_draft_store (form, plan, brres_target_get_material (target), FALSE, error);
}

static gboolean store_shared (BrresPlan *plan, BrresTarget target, gconstpointer form,
                              GError **error) {
  return brres_material_draft_store (form, plan, brres_target_get_material (target), TRUE, error);
}

const BrresPropertyTable brres_shader_properties = {
  .takes = takes,
  .decode = decode,
  .free = g_free,
  .store = store,
  .add_rows = add_rows,
  .store_shared = store_shared,
};
