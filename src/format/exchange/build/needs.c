/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides what the vertices of an object hold. An object that the model has with the same material
 * is the best guide, since games also draw objects with materials that no draw list names. */

#include "format/brres/mdl0/material.h"
#include "format/exchange/build/builder.h"
#include "format/exchange/strips/strips.h"

enum {
  MAPPED_BY_PROJECTION = 2,
  MAX_POSITION_ROW = BRRES_ROWS_PER_MATRIX * (BRRES_LOADED_MATRICES - 1),
};

static guint list_lighting_needs (const BrresLighting *lighting, guint channel) {
  gboolean takes_colour =
      lighting->takes_vertex_colour || (lighting->is_lit && lighting->takes_vertex_ambient);
  return (lighting->is_lit ? 1U << BRRES_ATTRIBUTE_NORMAL : 0) |
         (takes_colour ? 1U << (BRRES_ATTRIBUTE_COLOUR + channel) : 0);
}

static BrresVertexNeeds ask_material (const BrresPart *model, guint index) {
  BrresVertexNeeds needs = { .attributes = 1U << BRRES_ATTRIBUTE_POSITION };
  BrresMaterialData material;
  if (index == BRRES_ASSET_NONE || !brres_material_read (&material, model, index + 1, NULL, NULL))
    return needs;
  for (guint i = 0; i < MIN (material.n_channels, BRRES_N_COLOUR_CHANNELS); i++)
    needs.attributes |= list_lighting_needs (&material.channels[i].colour_lighting, i) |
                        list_lighting_needs (&material.channels[i].alpha_lighting, i);
  for (guint i = 0; i < MIN (material.n_coordinates, BRRES_GPU_COORDINATES); i++) {
    guint source = material.state.coordinates[i].source;
    guint mode = material.mappings[i].flags & BRRES_UV_IS_USED ? material.mappings[i].mode : 0;
    if (source == BRRES_SOURCE_NORMAL)
      needs.attributes |= 1U << BRRES_ATTRIBUTE_NORMAL;
    else if (source >= BRRES_SOURCE_UV && source < BRRES_SOURCE_UV + BRRES_ASSET_UV_SETS)
      needs.attributes |= 1U << (BRRES_ATTRIBUTE_UV + source - BRRES_SOURCE_UV);
    if (mode == MAPPED_BY_PROJECTION)
      needs.by_position |= 1U << i;
    else if (mode != 0)
      needs.by_normal |= 1U << i;
  }
  return needs;
}

static void follow_example (BrresVertexNeeds *needs, const BrresObjectData *example) {
  const BrresPrimitiveList *list = &example->primitives;
  needs->has_example = TRUE;
  needs->example = list->layout;
  needs->attributes = 1U << BRRES_ATTRIBUTE_POSITION;
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    if (list->layout.attributes[which].storage != BRRES_STORED_NOT)
      needs->attributes |= 1U << which;
  if (!(list->layout.matrices & 1) || list->vertices->len == 0)
    return;
  needs->by_normal = needs->by_position = 0;
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++) {
    guint row = brres_primitive_list_vertex (list, 0)->matrix_rows[1 + i];
    if (list->layout.matrices >> (1 + i) & 1)
      *(row > MAX_POSITION_ROW ? &needs->by_normal : &needs->by_position) |= 1U << i;
  }
}

static gboolean is_white (const BrresAssetMesh *mesh, const float *colours) {
  for (gsize i = 0; i < (gsize) mesh->n_vertices * 4; i++)
    if (colours[i] < 0.999F)
      return FALSE;
  return TRUE;
}

/* A scene file has no gaps among its sets. They fill the slots of the example in order, and then
 * the others. */
static void spread_sets (BrresAssetMesh *mesh, guint first, guint count, guint slots) {
  float *sets[BRRES_ASSET_UV_SETS] = { 0 };
  for (guint i = 0; i < count; i++)
    sets[i] = g_steal_pointer (&mesh->attributes[first + i]);
  guint next = 0;
  for (guint slot = first; slot < first + count; slot++)
    if (slots >> slot & 1)
      mesh->attributes[slot] = sets[next++];
  for (guint slot = first; slot < first + count; slot++)
    if (!(slots >> slot & 1))
      mesh->attributes[slot] = sets[next++];
}

static void supply_colours (BrresAssetMesh *mesh, guint needed) {
  /* The chip takes a second colour only after a first. */
  gboolean has_later = FALSE;
  for (BrresAttribute which = BRRES_ATTRIBUTE_UV; which-- > BRRES_ATTRIBUTE_COLOUR;) {
    gboolean is_needed = has_later || needed >> which & 1;
    if (!is_needed && mesh->attributes[which] && is_white (mesh, mesh->attributes[which]))
      g_clear_pointer (&mesh->attributes[which], g_free);
    if (is_needed && !mesh->attributes[which]) {
      float *colours = brres_asset_add_attribute (mesh, which);
      for (gsize i = 0; i < (gsize) mesh->n_vertices * 4; i++)
        colours[i] = 1;
    }
    has_later = mesh->attributes[which] != NULL;
  }
}

/* A set that is missing becomes a copy of the one before it. FALSE if there was none to copy. */
static gboolean supply_uvs (BrresAssetMesh *mesh, guint needed) {
  const float *previous = NULL;
  gboolean is_mapped = TRUE;
  for (BrresAttribute which = BRRES_ATTRIBUTE_UV; which < BRRES_N_ATTRIBUTES; which++) {
    if (needed >> which & 1 && !mesh->attributes[which]) {
      float *uvs = brres_asset_add_attribute (mesh, which);
      if (previous)
        memcpy (uvs, previous, (gsize) mesh->n_vertices * 2 * sizeof (float));
      is_mapped &= previous != NULL;
    }
    previous = mesh->attributes[which] ? mesh->attributes[which] : previous;
  }
  return is_mapped;
}

void brres_job_meet_needs (BrresBuildJob *job, const BrresBuilder *builder) {
  BrresAssetMesh *mesh = job->mesh;
  BrresVertexNeeds *needs = &job->needs;
  g_auto (BrresObjectData) example = { 0 };
  *needs = ask_material (builder->model, job->material);
  if (job->example && brres_object_read (&example, builder->model, job->example, NULL)) {
    follow_example (needs, &example);
    spread_sets (mesh, BRRES_ATTRIBUTE_COLOUR, BRRES_ASSET_COLOUR_SETS, needs->attributes);
    spread_sets (mesh, BRRES_ATTRIBUTE_UV, BRRES_ASSET_UV_SETS, needs->attributes);
  }
  if (needs->attributes >> BRRES_ATTRIBUTE_NORMAL & 1)
    brres_asset_mesh_complete_normals (mesh);
  else
    g_clear_pointer (&mesh->attributes[BRRES_ATTRIBUTE_NORMAL], g_free);
  supply_colours (mesh, needs->attributes);
  if (!supply_uvs (mesh, needs->attributes))
    brres_builder_note (builder, BRRES_OBJECTS_UNMAPPED, mesh->name);
}
