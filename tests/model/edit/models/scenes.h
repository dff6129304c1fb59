/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scenes to change as an editor would, and what the tests of importing measure. */

#pragma once

#include "../objects/shapes.h"
#include "base/name.h"
#include "format/exchange/vertices.h"
#include "format/exchange/write/describe.h"
#include "format/exchange/write/write.h"
#include "format/image/png.h"
#include "support/models/images.h"

#define SAMPLE() keep_bytes (fixture_sample ())
#define EMPTY() BRRES (0)
#define NAME(text) brres_name_intern (text, -1)

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

static inline gboolean find_texture (BrresLayerNames names, BrresTexture *texture, gpointer file,
                                     GError **error G_GNUC_UNUSED) {
  *texture = *texture_at (file, text_of ("Textures(NW4R)/%s", names.texture));
  return TRUE;
}

/* A model of the desk's first file, as it would be exported. */
static inline BrresAsset *scene_of (const char *model) {
  const BrresSnapshot *file = reopened (0);
  const BrresDescription description = { item_at (file, text_of ("3DModels/%s", model))->part, NULL,
                                         BRRES_ASSET_GLTF, find_texture, (gpointer) file };
  return keep (brres_describe_model (&description, NULL, NULL), (GDestroyNotify) brres_asset_free);
}

static inline void put_scene (const BrresAsset *asset) {
  put_file ("scene.glb", keep_bytes (brres_glb_write (asset)));
}

/* Each kind of element starts with its name. */
static inline guint index_of (const GArray *elements, const char *name) {
  gsize size = g_array_get_element_size ((GArray *) elements);
  for (guint i = 0; i < elements->len; i++)
    if (memcmp (elements->data + i * size, &(const char *){ NAME (name) }, sizeof name) == 0)
      return i;
  fail_msg ("The scene has no “%s”", name);
  return 0;
}

#define MESH(asset, name) brres_asset_mesh (asset, index_of ((asset)->meshes, name))
#define NODE(asset, name) brres_asset_node (asset, index_of ((asset)->nodes, name))
#define MATERIAL(asset, name) brres_asset_material (asset, index_of ((asset)->materials, name))
#define IMAGE(asset, name) brres_asset_image (asset, index_of ((asset)->images, name))

static inline void lift (BrresAssetMesh *mesh, float height) {
  for (guint i = 0; i < mesh->n_vertices; i++)
    brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION, i)[1] += height;
}

/* The farthest that a point of `a`, moved up by `height`, is from the nearest of `b`. */
static inline double gap_between (const GArray *a, const GArray *b, double height) {
  double farthest = 0;
  assert_true (a->len > 0);
  for (guint i = 0; i < a->len; i++) {
    BrresVector point = g_array_index (a, BrresVector, i);
    double nearest = G_MAXDOUBLE;
    point.v[1] += height;
    for (guint k = 0; k < b->len; k++)
      nearest = MIN (nearest, brres_vector_distance (point, g_array_index (b, BrresVector, k)));
    farthest = MAX (farthest, nearest);
  }
  return farthest;
}

/* Whatever the order of their vertices. */
#define assert_same_shape(a, b, tolerance)                                                         \
  assert_true (gap_between (a, b, 0) < (tolerance) && gap_between (b, a, 0) < (tolerance))

static inline guint count_triangles (const BrresPart *model) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  return brres_record_get (&info, BRRES_TAG_TRIANGLE_COUNT);
}
