/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/shading/state.h"

#include "format/brres/tex0/choose.h"

enum {
  EFFECT_IS_IDENTITY = 1 << 0,
};

BrresMappingMode brres_uv_mapping_get_mode (const BrresUvMapping *mapping) {
  gboolean counts = mapping->flags & BRRES_UV_IS_USED && mapping->mode <= BRRES_MAP_SPECULAR;
  return counts ? mapping->mode : BRRES_MAP_BY_UVS;
}

gboolean brres_uv_mapping_has_effect_matrix (const BrresUvMapping *mapping) {
  return !(mapping->effect_flags & EFFECT_IS_IDENTITY);
}

static BrresBasis choose_basis (const BrresUvMapping *mapping, BrresBasis of_mesh) {
  BrresMappingMode mode = brres_uv_mapping_get_mode (mapping);
  if (of_mesh != BRRES_BASIS_OF_MATERIAL)
    return of_mesh;
  if (mode == BRRES_MAP_BY_UVS)
    return BRRES_BASIS_NONE;
  return mode == BRRES_MAP_PROJECTION ? BRRES_BASIS_POSITION : BRRES_BASIS_NORMAL;
}

static BrresCoordinateState get_coordinate (const BrresMaterialData *material, guint index,
                                            const BrresMesh *mesh) {
  BrresCoordinate stored = material->state.coordinates[index];
  stored.post_matrix = MIN (stored.post_matrix / BRRES_ROWS_PER_MATRIX, BRRES_GPU_COORDINATES);
  const BrresUvMapping *mapping =
      stored.post_matrix < BRRES_GPU_COORDINATES ? &material->mappings[stored.post_matrix] : NULL;
  /* An SRT0 can bring an unused mapping into use, so its flags are not asked. */
  gboolean may_project = mapping && (mapping->mode != BRRES_MAP_BY_UVS ||
                                     brres_uv_mapping_has_effect_matrix (mapping));
  return (BrresCoordinateState){
    .stored = stored,
    .basis = choose_basis (&material->mappings[index], mesh->bases[index]),
    .is_flat = stored.kind == 0 && !stored.is_projected && !stored.normalises && !may_project,
  };
}

/* The game chooses the lights itself. */
static BrresLighting simplify_lighting (BrresLighting lighting) {
  if (!lighting.is_lit)
    return (BrresLighting){ .takes_vertex_colour = lighting.takes_vertex_colour };
  lighting.lights[0] = lighting.lights[1] = lighting.unused = 0;
  return lighting;
}

static void set_channels (BrresShadingState *state, const BrresAppearance *appearance) {
  guint n_diffuse = appearance->lights ? appearance->lights->n_diffuse : 1;
  guint n_specular = appearance->lights ? appearance->lights->n_specular : 0;
  for (guint i = 0; i < state->n_channels; i++) {
    const BrresColourChannel *channel = &appearance->data->channels[i];
    state->channels[i].colour = simplify_lighting (channel->colour_lighting);
    state->channels[i].alpha = simplify_lighting (channel->alpha_lighting);
    if (channel->colour_lighting.is_lit || channel->alpha_lighting.is_lit) {
      state->channels[i].first_light = i == 0 ? 0 : n_diffuse;
      state->channels[i].n_lights = i == 0 ? n_diffuse : n_specular;
    }
  }
}

/* It has to suit every texture that a PAT0 gives the layer. */
static BrresSampling choose_sampling (const BrresLayerData *layer, const GArray *keys) {
  gboolean has_mipmaps = FALSE;
  for (guint i = 0; i < keys->len; i++) {
    const BrresMipmaps *texture = g_array_index (keys, BrresTextureKey, i).texture;
    if (!texture)
      continue;
    const guint sides[] = { texture->levels[0]->width, texture->levels[0]->height };
    for (guint axis = 0; axis < 2; axis++)
      if ((layer->wrap[axis] == BRRES_WRAP_REPEAT || layer->wrap[axis] == BRRES_WRAP_MIRROR) &&
          !brres_is_power_of_two (sides[axis]))
        return BRRES_SAMPLE_MASKED;
    has_mipmaps |= texture->n_levels > 1;
  }
  if (!has_mipmaps || layer->minifying < BRRES_FILTER_NEAREST_MIP_NEAREST)
    return BRRES_SAMPLE_ONE_LEVEL;
  return layer->edge_lod ? BRRES_SAMPLE_MIPMAPS_BY_EDGE : BRRES_SAMPLE_MIPMAPS_BY_DIAGONAL;
}

static void set_maps (BrresShadingState *state, const BrresBoundMaterial *material) {
  for (guint map = 0; map < BRRES_MAX_LAYERS; map++) {
    guint number = brres_material_find_layer_of_map (&material->data, map);
    if (number == BRRES_NO_LAYER) {
      state->maps[map].sampling = BRRES_SAMPLE_EMPTY;
      continue;
    }
    const BrresLayerData *layer = &material->data.layers[number];
    state->maps[map].sampling = choose_sampling (layer, material->keys[number]);
    if (state->maps[map].sampling == BRRES_SAMPLE_MASKED) {
      memcpy (state->maps[map].wrap, layer->wrap, sizeof layer->wrap);
      state->maps[map].is_smooth = layer->magnifying != BRRES_FILTER_NEAREST;
    }
  }
}

static void set_stages (BrresShadingState *state, const BrresBoundMaterial *material) {
  const BrresTev *tev = &material->shader.tev;
  state->n_stages = MIN (material->data.n_stages, material->shader.n_stages);
  state->n_indirect_stages = material->data.n_indirect_stages;
  memcpy (state->tev.swap_tables, tev->swap_tables, sizeof tev->swap_tables);
  memcpy (state->tev.stages, tev->stages, state->n_stages * sizeof *tev->stages);
  memcpy (state->tev.indirect_sources, tev->indirect_sources,
          state->n_indirect_stages * sizeof *tev->indirect_sources);
  memcpy (state->indirect_shifts, material->data.state.indirect_shifts,
          state->n_indirect_stages * sizeof *state->indirect_shifts);
}

static void set_alpha_test (BrresShadingState *state, const BrresMaterialData *material) {
  const BrresRenderState *stored = &material->state;
  guint32 passing[8];
  brres_alpha_test_list_passing (&stored->alpha_test, passing);
  for (gsize i = 0; i < G_N_ELEMENTS (passing); i++)
    state->tests_alpha |= passing[i] != G_MAXUINT32;
  if (!state->tests_alpha)
    return;
  state->alpha_test = stored->alpha_test;
  state->alpha_test.references[0] = state->alpha_test.references[1] = 0;
  state->tests_depth_early =
      material->tests_depth_early && stored->depth.is_on && stored->depth.writes;
}

void brres_shading_state_init (BrresShadingState *state, const BrresAppearance *appearance,
                               const BrresMesh *mesh) {
  const BrresMaterialData *material = &appearance->material->data;
  *state = (BrresShadingState){
    .is_rigid = mesh->only_matrix != BRRES_NO_MATRIX,
    .has_normals = mesh->has_normals,
    .has_second_colour = mesh->has_second_colour && material->n_channels > 1,
    .n_coordinates = material->n_coordinates,
    .n_channels = material->n_channels,
    .fog = brres_scene_frame_get_fog (appearance->scene, material->fog).kind,
  };
  for (guint i = 0; i < state->n_coordinates; i++)
    state->coordinates[i] = get_coordinate (material, i, mesh);
  set_channels (state, appearance);
  set_maps (state, appearance->material);
  set_stages (state, appearance->material);
  set_alpha_test (state, material);
}

guint brres_shading_state_hash (gconstpointer state) {
  const guint *words = state;
  guint hash = 0;
  for (gsize i = 0; i < sizeof (BrresShadingState) / sizeof *words; i++)
    hash = hash * 31 + words[i];
  return hash;
}

gboolean brres_shading_state_equal (gconstpointer a, gconstpointer b) {
  return memcmp (a, b, sizeof (BrresShadingState)) == 0;
}
