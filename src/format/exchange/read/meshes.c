/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Converts each mesh that a node holds, and puts its vertices where the rest pose shows them. */

#include "format/exchange/read/converter.h"

#include "base/name.h"
#include "format/exchange/vertices.h"
#include "format/gx/primitive.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  BrresConverter *converter;
  gsize n_vertices, n_corners;
  guint n_lines, n_morphs, n_crowded, n_sets;
  guint *claims; /* by node, the number of the last mesh that took it as a joint, from 1 */
} Tally;

/* Joints */

static double measure_from_identity (BrresMatrix matrix) {
  double distance = 0;
  for (guint cell = 0; cell < 12; cell++)
    distance += fabs (matrix.m[cell / 4][cell % 4] - (cell / 4 == cell % 4));
  return distance;
}

/* A skin names its joints. Of nodes that share a name, or have none, the one is meant that its bind
 * matrix undoes. BRRES_ASSET_NONE if there is no such node. */
static guint find_joint (Tally *tally, const struct aiBone *bone) {
  const BrresConverter *converter = tally->converter;
  const GArray *namesakes = g_hash_table_lookup (converter->namesakes, bone->mName.data);
  if (namesakes && namesakes->len == 1)
    return g_array_index (namesakes, guint, 0);
  BrresMatrix bind = brres_convert_matrix (&bone->mOffsetMatrix);
  guint claim = converter->asset->meshes->len;
  guint best = BRRES_ASSET_NONE;
  double least = INFINITY;
  for (guint i = 0; i < (namesakes ? namesakes->len : converter->sources->len); i++) {
    guint node = namesakes ? g_array_index (namesakes, guint, i) : i;
    const struct aiNode *source = converter->sources->pdata[node];
    if (node == 0 || tally->claims[node] == claim ||
        (source->mNumMeshes && best != BRRES_ASSET_NONE) ||
        (!namesakes && !g_str_has_prefix (source->mName.data, "nodes[")))
      continue;
    double distance =
        source->mNumMeshes
            ? G_MAXFLOAT
            : measure_from_identity (brres_matrix_multiply (converter->worlds[node], bind));
    if (distance < least) {
      least = distance;
      best = node;
    }
  }
  if (best != BRRES_ASSET_NONE)
    tally->claims[best] = claim;
  return best;
}

/* Keeps the greatest weights in order. FALSE if one had to go. */
static gboolean add_weight (BrresAssetWeights *weights, guint node, float weight) {
  gboolean has_room = weights->weights[BRRES_ASSET_MAX_WEIGHTS - 1] == 0;
  guint at = BRRES_ASSET_MAX_WEIGHTS;
  for (; at > 0 && weights->weights[at - 1] < weight; at--) {
    if (at < BRRES_ASSET_MAX_WEIGHTS) {
      weights->nodes[at] = weights->nodes[at - 1];
      weights->weights[at] = weights->weights[at - 1];
    }
  }
  if (at < BRRES_ASSET_MAX_WEIGHTS) {
    weights->nodes[at] = (guint16) node;
    weights->weights[at] = weight;
  }
  return has_room;
}

static void normalise_weights (BrresAssetWeights *weights, guint holder) {
  double sum = 0;
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS; i++)
    sum += weights->weights[i];
  if (sum == 0)
    add_weight (weights, holder, 1);
  for (guint i = 0; sum > 0 && i < BRRES_ASSET_MAX_WEIGHTS; i++)
    weights->weights[i] = (float) (weights->weights[i] / sum);
}

/* Fills in `skins`: by node, what takes the mesh's vertices to the scene. FALSE if a weight is not
 * finite. */
static gboolean take_weights (Tally *tally, BrresAssetMesh *mesh, const struct aiMesh *source,
                              BrresMatrix *skins) {
  const BrresConverter *converter = tally->converter;
  mesh->weights = g_new0 (BrresAssetWeights, mesh->n_vertices);
  for (guint i = 0; i < source->mNumBones; i++) {
    const struct aiBone *bone = source->mBones[i];
    guint node = find_joint (tally, bone);
    if (node == BRRES_ASSET_NONE)
      continue;
    brres_asset_node (converter->asset, node)->is_joint = TRUE;
    skins[node] = brres_matrix_multiply (converter->worlds[node],
                                         brres_convert_matrix (&bone->mOffsetMatrix));
    for (guint k = 0; k < bone->mNumWeights; k++) {
      struct aiVertexWeight term = bone->mWeights[k];
      if (!isfinite (term.mWeight))
        return FALSE;
      if (term.mWeight > 0 && term.mVertexId < mesh->n_vertices)
        tally->n_crowded += !add_weight (&mesh->weights[term.mVertexId], node, term.mWeight);
    }
  }
  for (guint i = 0; i < mesh->n_vertices; i++)
    normalise_weights (&mesh->weights[i], mesh->node);
  return TRUE;
}

/* Vertices */

static BrresMatrix blend (const BrresAssetWeights *weights, const BrresMatrix *skins) {
  BrresMatrix sum = { 0 };
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS && weights->weights[i] > 0; i++)
    for (guint cell = 0; cell < 12; cell++)
      sum.m[cell / 4][cell % 4] +=
          weights->weights[i] * skins[weights->nodes[i]].m[cell / 4][cell % 4];
  return sum;
}

static void place_vertices (BrresAssetMesh *mesh, const struct aiMesh *source,
                            const BrresMatrix *skins) {
  float *positions = brres_asset_add_attribute (mesh, BRRES_ATTRIBUTE_POSITION);
  float *normals =
      source->mNormals ? brres_asset_add_attribute (mesh, BRRES_ATTRIBUTE_NORMAL) : NULL;
  for (gsize i = 0; i < mesh->n_vertices; i++) {
    BrresMatrix matrix = mesh->weights ? blend (&mesh->weights[i], skins) : skins[mesh->node];
    const struct aiVector3D *p = &source->mVertices[i];
    brres_place_position (&matrix, (const float[]){ p->x, p->y, p->z }, positions + 3 * i);
    if (!normals)
      continue;
    const struct aiVector3D *n = &source->mNormals[i];
    brres_place_normal (&matrix, (const float[]){ n->x, n->y, n->z }, normals + 3 * i);
  }
}

static void take_colours (BrresAssetMesh *mesh, BrresAttribute attribute,
                          const struct aiColor4D *sources, gboolean is_gltf) {
  float *colours = brres_asset_add_attribute (mesh, attribute);
  /* Assimp gives an alpha of 0 to the colours of a glTF file that have none. */
  gboolean has_alpha = !is_gltf;
  for (guint i = 0; i < mesh->n_vertices; i++)
    has_alpha |= sources[i].a != 0;
  for (guint i = 0; i < mesh->n_vertices; i++) {
    const float values[] = { sources[i].r, sources[i].g, sources[i].b,
                             has_alpha ? sources[i].a : 1 };
    for (guint k = 0; k < 4; k++) {
      float value = isfinite (values[k]) ? CLAMP (values[k], 0, 1) : NAN;
      *colours++ = is_gltf && k < 3 ? brres_colour_from_linear (value) : value;
    }
  }
}

static void take_sets (Tally *tally, BrresAssetMesh *mesh, const struct aiMesh *source) {
  gboolean is_gltf = tally->converter->asset->format == BRRES_ASSET_GLTF;
  for (guint set = 0; set < BRRES_ASSET_COLOUR_SETS; set++)
    if (source->mColors[set])
      take_colours (mesh, BRRES_ATTRIBUTE_COLOUR + set, source->mColors[set], is_gltf);
  tally->n_sets += source->mColors[BRRES_ASSET_COLOUR_SETS] != NULL;
  for (guint set = 0; set < BRRES_ASSET_UV_SETS; set++) {
    const struct aiVector3D *sources = source->mTextureCoords[set];
    float *uvs = sources ? brres_asset_add_attribute (mesh, BRRES_ATTRIBUTE_UV + set) : NULL;
    for (guint i = 0; uvs && i < mesh->n_vertices; i++) {
      *uvs++ = sources[i].x;
      *uvs++ = 1 - sources[i].y;
    }
  }
}

/* Triangles */

static guint count_triangles (const struct aiMesh *source) {
  guint count = 0;
  for (guint i = 0; source->mVertices && i < source->mNumFaces; i++)
    count += source->mFaces[i].mNumIndices == 3;
  return count;
}

/* FALSE if a triangle names a vertex that is not there. */
static gboolean take_triangles (BrresAssetMesh *mesh, const struct aiMesh *source,
                                gboolean is_mirrored) {
  for (guint i = 0; i < source->mNumFaces; i++) {
    const unsigned *at = source->mFaces[i].mIndices;
    if (source->mFaces[i].mNumIndices != 3)
      continue;
    const guint32 corners[] = { at[0], at[is_mirrored ? 2 : 1], at[is_mirrored ? 1 : 2] };
    if (MAX (MAX (at[0], at[1]), at[2]) >= mesh->n_vertices)
      return FALSE;
    g_array_append_vals (mesh->corners, corners, 3);
  }
  return TRUE;
}

static gboolean fail_in_mesh (const BrresAssetMesh *mesh, const char *what, GError **error) {
  g_autofree char *name = brres_name_to_text (mesh->name);
  return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The mesh “%s” is damaged: %s"), name, what);
}

static gboolean add_mesh (Tally *tally, guint node, const struct aiMesh *source, BrresMatrix *skins,
                          GError **error) {
  const BrresConverter *converter = tally->converter;
  guint n_triangles = count_triangles (source);
  tally->n_lines += source->mNumFaces - n_triangles;
  tally->n_morphs += source->mNumAnimMeshes;
  if (n_triangles == 0)
    return TRUE;
  tally->n_vertices += source->mNumVertices;
  tally->n_corners += (gsize) n_triangles * 3;
  if (MAX (tally->n_vertices, tally->n_corners) > BRRES_MAX_VERTICES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("It has more than %u vertices, which is far more than fits in a Wii"),
                       BRRES_MAX_VERTICES);
  const char *name = brres_asset_node (converter->asset, node)->name;
  if (!*name || g_str_has_prefix (name, "nodes["))
    name = brres_convert_name (source->mName.data);
  BrresAssetMesh *mesh = brres_asset_add_mesh (converter->asset, name, source->mNumVertices);
  mesh->node = node;
  if (source->mMaterialIndex < converter->asset->materials->len)
    mesh->material = source->mMaterialIndex;
  skins[node] = converter->worlds[node];
  if (source->mNumBones > 0 && !take_weights (tally, mesh, source, skins))
    return fail_in_mesh (mesh, _ ("a weight is not finite"), error);
  if (!take_triangles (mesh, source, !mesh->weights && brres_matrix_mirrors (&skins[node])))
    return fail_in_mesh (mesh, _ ("a triangle has a vertex that does not exist"), error);
  place_vertices (mesh, source, skins);
  take_sets (tally, mesh, source);
  return brres_asset_mesh_require_finite (mesh, error);
}

static void report_losses (const Tally *tally) {
  BrresAsset *asset = tally->converter->asset;
  if (tally->n_lines > 0)
    brres_asset_drop (asset, ngettext ("%u line or point", "%u lines and points", tally->n_lines),
                      tally->n_lines);
  if (tally->n_morphs > 0)
    brres_asset_drop (asset, ngettext ("%u shape key", "%u shape keys", tally->n_morphs),
                      tally->n_morphs);
  if (tally->n_crowded > 0)
    brres_asset_drop (asset, _ ("the smallest weights of vertices that have more than %u"),
                      BRRES_ASSET_MAX_WEIGHTS);
  if (tally->n_sets > 0)
    brres_asset_drop (asset, _ ("the sets of vertex colours after the first %u"),
                      BRRES_ASSET_COLOUR_SETS);
}

gboolean brres_convert_meshes (BrresConverter *converter, GError **error) {
  const struct aiScene *scene = converter->scene;
  guint n_nodes = converter->sources->len;
  g_autofree guint *claims = g_new0 (guint, n_nodes);
  g_autofree BrresMatrix *skins = g_new0 (BrresMatrix, n_nodes);
  Tally tally = { converter, .claims = claims };
  for (guint node = 0; node < n_nodes; node++) {
    const struct aiNode *source = converter->sources->pdata[node];
    if (!brres_progress_update (converter->progress, node, n_nodes, error))
      return FALSE;
    for (guint i = 0; source && i < source->mNumMeshes; i++)
      if (source->mMeshes[i] < scene->mNumMeshes &&
          !add_mesh (&tally, node, scene->mMeshes[source->mMeshes[i]], skins, error))
        return FALSE;
  }
  report_losses (&tally);
  return TRUE;
}
