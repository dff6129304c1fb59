/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each mesh a material: the model's of the same name, which stays as it is but for the image
 * that it shows, or else a new one. */

#include "base/name.h"
#include "format/brres/mdl0/geometry/material.h"
#include "format/exchange/names.h"
#include "format/exchange/vertices.h"
#include "model/edit/models/scene-import.h"

#include <glib/gi18n.h>

/* How far a UV may lie outside its image before the image counts as repeating. */
#define UV_MARGIN 0.01F

/* One material of the scene, or after those the one for meshes that have none. */
typedef struct {
  BrresAssetMaterial source;
  GPtrArray *meshes; /* BrresAssetMesh */
  guint index;       /* in the model, or BRRES_NO_MATCH */
  gboolean is_copy;  /* another of the scene's has a better claim to that */
  const char *name;  /* of a new one */
} Use;

static void clear_use (gpointer use) {
  g_ptr_array_unref (((Use *) use)->meshes);
}

static Use *use_at (const GArray *uses, guint i) {
  return &g_array_index (uses, Use, i);
}

/* Which of the uses a mesh has; BRRES_ASSET_NONE if it keeps the material of its object. Readers
 * make up a nameless material for meshes that have none. */
static guint find_use (const BrresSceneImport *import, guint mesh) {
  const BrresAsset *asset = import->asset;
  guint index = brres_asset_mesh (asset, mesh)->material;
  const BrresAssetMaterial *material =
      index == BRRES_ASSET_NONE ? NULL : brres_asset_material (asset, index);
  if (import->originals[mesh] &&
      (!material || (!*material->name && material->image == BRRES_ASSET_NONE)))
    return BRRES_ASSET_NONE;
  return material ? index : asset->materials->len;
}

static GArray *list_uses (const BrresSceneImport *import) {
  const BrresAsset *asset = import->asset;
  const BrresAssetMaterial plain = { brres_name_intern ("", -1),
                                     { 1, 1, 1, 1 },
                                     .image = BRRES_ASSET_NONE };
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (Use));
  g_array_set_clear_func (uses, clear_use);
  for (guint i = 0; i <= asset->materials->len; i++) {
    Use use = { i < asset->materials->len ? *brres_asset_material (asset, i) : plain,
                g_ptr_array_new (), .index = BRRES_NO_MATCH };
    g_array_append_val (uses, use);
  }
  for (guint mesh = 0; mesh < asset->meshes->len; mesh++)
    if (find_use (import, mesh) != BRRES_ASSET_NONE)
      g_ptr_array_add (use_at (uses, find_use (import, mesh))->meshes,
                       brres_asset_mesh (asset, mesh));
  return uses;
}

static void match_uses (const GArray *uses, const BrresGroup *group) {
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GPtrArray) originals = g_ptr_array_new ();
  for (guint i = 0; i < uses->len; i++)
    g_ptr_array_add (names, (gpointer) use_at (uses, i)->source.name);
  for (guint entry = 1; group && entry < group->n_nodes; entry++)
    g_ptr_array_add (originals, (gpointer) group->nodes[entry].name);
  g_autofree guint *firsts = brres_match_names (names, originals, FALSE);
  g_autofree guint *matches = brres_match_names (names, originals, TRUE);
  for (guint i = 0; i < uses->len; i++) {
    use_at (uses, i)->index = matches[i];
    use_at (uses, i)->is_copy = firsts[i] == BRRES_NO_MATCH;
  }
}

/* UVs */

static float *get_uvs (const Use *use, guint mesh, guint *n_vertices) {
  const BrresAssetMesh *source = use->meshes->pdata[mesh];
  float *uvs = source->attributes[BRRES_ATTRIBUTE_UV + use->source.uv_set];
  *n_vertices = uvs ? source->n_vertices : 0;
  return uvs;
}

static float move_uv (const Use *use, const float uv[2], guint axis) {
  const float *row = use->source.uv_matrix[axis];
  return row[0] * uv[0] + row[1] * uv[1] + row[2];
}

static gboolean repeats (const Use *use) {
  for (guint mesh = 0; mesh < use->meshes->len; mesh++) {
    guint count;
    const float *uvs = get_uvs (use, mesh, &count);
    for (gsize i = 0; i < (gsize) count * 2; i++) {
      float moved = move_uv (use, uvs + i - i % 2, i % 2);
      if (use->source.wrap[i % 2] != BRRES_WRAP_CLAMP &&
          (moved < -UV_MARGIN || moved > 1 + UV_MARGIN))
        return TRUE;
    }
  }
  return FALSE;
}

/* The UVs themselves take the transform, which leaves the material's to its animations. */
static void bake_uv_matrix (const Use *use) {
  for (guint mesh = 0; mesh < use->meshes->len; mesh++) {
    guint count;
    float *uv = get_uvs (use, mesh, &count);
    for (; count > 0; count--, uv += 2) {
      float u = move_uv (use, uv, 0);
      uv[1] = move_uv (use, uv, 1);
      uv[0] = u;
    }
  }
}

/* Materials that the model has */

static gboolean has_layer (const BrresMaterial *material, const char *texture) {
  for (guint i = 0; i < material->n_layers; i++)
    if (material->layers[i].texture == texture)
      return TRUE;
  return FALSE;
}

static gboolean show_other_texture (const BrresSceneImport *import, guint entry, guint layer,
                                    const char *texture, GError **error) {
  const BrresItem *model = brres_scene_import_get_model (import);
  g_autofree char *name = brres_name_to_text (
      brres_part_find_group (model->part, BRRES_GROUP_MATERIALS)->nodes[entry].name);
  g_autofree char *shown = brres_name_to_text (texture);
  if (layer == BRRES_NO_LAYER) {
    brres_plan_say (import->plan, BRRES_LINE_WARNING,
                    _ ("The material “%s” stays as it is, and does not show “%s”. Give it another "
                       "name in the scene to have it made anew"),
                    name, shown);
    return TRUE;
  }
  BrresMaterialData material;
  if (!brres_material_read (&material, model->part, entry, NULL, error))
    return FALSE;
  brres_scene_import_fit_layer (import, &material.layers[layer], texture);
  brres_plan_say (import->plan, BRRES_LINE_FOLLOW,
                  _ ("Layer %u of the material “%s” now shows “%s”"), layer, name, shown);
  if (!brres_model_replace_material (brres_plan_draft (import->plan, model), entry, &material,
                                     error))
    return FALSE;
  brres_plan_advance (import->plan);
  return TRUE;
}

/* `old` is BrresMaterial by index. A namesake that must not change, and shows another image, is no
 * match after all. */
static gboolean settle_image (BrresSceneImport *import, Use *use, const GArray *old,
                              GError **error) {
  const BrresMaterial *match =
      use->index < old->len ? &g_array_index (old, BrresMaterial, use->index) : NULL;
  const char *likely = match && match->main_layer != BRRES_NO_LAYER
                           ? match->layers[match->main_layer].texture
                           : NULL;
  if (!brres_scene_import_settle_image (import, use->source.image, likely, repeats (use), error))
    return FALSE;
  const char *texture = import->images[use->source.image].texture;
  if (!match || !texture || has_layer (match, texture))
    return TRUE;
  if (!use->is_copy && !import->only_adds)
    return show_other_texture (import, use->index + 1, match->main_layer, texture, error);
  use->index = BRRES_NO_MATCH;
  return TRUE;
}

/* New materials */

static gboolean has_colours (const Use *use) {
  for (guint i = 0; i < use->meshes->len; i++)
    if (((const BrresAssetMesh *) use->meshes->pdata[i])->attributes[BRRES_ATTRIBUTE_COLOUR])
      return TRUE;
  return FALSE;
}

static int compare_names (gconstpointer a, gconstpointer b) {
  return strcmp ((*(Use *const *) a)->name, (*(Use *const *) b)->name);
}

/* The uses that need a material, which get their names. Nintendo sorts materials by name. */
static GPtrArray *list_unmatched (const GArray *uses, const BrresGroup *group) {
  GPtrArray *unmatched = g_ptr_array_new ();
  g_autoptr (GHashTable) taken = brres_names_new (group);
  for (guint i = 0; i < uses->len; i++) {
    Use *use = use_at (uses, i);
    if (use->meshes->len == 0 || use->index != BRRES_NO_MATCH)
      continue;
    use->name = brres_names_claim (taken, use->source.name, "material");
    g_ptr_array_add (unmatched, use);
  }
  g_ptr_array_sort (unmatched, compare_names);
  return unmatched;
}

static gboolean add_materials (const BrresSceneImport *import, const GArray *uses, GError **error) {
  BrresPlan *plan = import->plan;
  const BrresItem *item = brres_scene_import_get_model (import);
  g_autoptr (GPtrArray) unmatched =
      list_unmatched (uses, brres_part_find_group (item->part, BRRES_GROUP_MATERIALS));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < unmatched->len; i++) {
    Use *use = unmatched->pdata[i];
    const BrresSceneImage *image =
        use->source.image == BRRES_ASSET_NONE ? NULL : &import->images[use->source.image];
    image = image && image->texture ? image : NULL;
    if (image)
      bake_uv_matrix (use);
    BrresMaterialDraft draft;
    brres_scene_import_draft_material (import, &draft, &use->source, image, has_colours (use));
    BrresPart *model = brres_plan_draft (plan, item);
    use->index = brres_part_count_entries (model, BRRES_GROUP_MATERIALS);
    if (!brres_progress_update (plan->progress, i, unmatched->len, error) ||
        !brres_model_add_material (model, use->name, &draft.material, &draft.shader, NULL, error))
      return FALSE;
    g_ptr_array_add (names, (gpointer) use->name);
  }
  if (names->len == 0)
    return TRUE;
  g_autofree char *list = brres_scene_import_join_names (names);
  brres_plan_say (plan, BRRES_LINE_FOLLOW,
                  ngettext ("Adds %u material: %s", "Adds %u materials: %s", names->len),
                  names->len, list);
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_scene_import_materials (BrresSceneImport *import, GError **error) {
  const BrresPart *model = brres_scene_import_get_model (import)->part;
  g_autoptr (GArray) old = brres_materials_read (model);
  g_autoptr (GArray) uses = list_uses (import);
  match_uses (uses, brres_part_find_group (model, BRRES_GROUP_MATERIALS));
  brres_scene_import_match_images (import);
  for (guint i = 0; i < uses->len; i++) {
    Use *use = use_at (uses, i);
    if (use->meshes->len > 0 && use->source.image != BRRES_ASSET_NONE &&
        !settle_image (import, use, old, error))
      return FALSE;
  }
  if (!add_materials (import, uses, error))
    return FALSE;
  import->materials = g_new0 (guint, import->asset->meshes->len);
  for (guint mesh = 0; mesh < import->asset->meshes->len; mesh++) {
    guint use = find_use (import, mesh);
    import->materials[mesh] = use == BRRES_ASSET_NONE ? use : use_at (uses, use)->index;
  }
  return TRUE;
}
