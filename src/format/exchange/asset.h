/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An asset is what a scene file holds, whatever its format: nodes, meshes, materials, images and
 * animations. Readers and writers of scene files meet models only through it.
 *
 * Y is up and units are the game's. Names are interned, and are the bytes that a BRRES stores. An
 * asset owns everything else that it points to. */

#pragma once

#include "base/matrix.h"
#include "format/gx/attribute.h"
#include "format/gx/render-state.h"
#include "format/image/image.h"

/* In place of the index of a node, a material or an image. */
#define BRRES_ASSET_NONE G_MAXUINT

enum {
  BRRES_ASSET_COLOUR_SETS = BRRES_ATTRIBUTE_UV - BRRES_ATTRIBUTE_COLOUR,
  BRRES_ASSET_UV_SETS = BRRES_N_ATTRIBUTES - BRRES_ATTRIBUTE_UV,
  BRRES_ASSET_MAX_WEIGHTS = 8,
};

typedef enum {
  BRRES_ASSET_GLTF,
  BRRES_ASSET_COLLADA,
  BRRES_ASSET_FBX,
  BRRES_ASSET_OBJ,
} BrresAssetFormat;

typedef struct {
  const char *name;
  guint parent;      /* an earlier node, or BRRES_ASSET_NONE */
  BrresMatrix local; /* in the rest pose */
  gboolean is_joint; /* some skin lists it */
} BrresAssetNode;

/* The nodes that move one vertex. The weights add up to 1, greatest first; unused ones are 0. */
typedef struct {
  guint16 nodes[BRRES_ASSET_MAX_WEIGHTS];
  float weights[BRRES_ASSET_MAX_WEIGHTS];
} BrresAssetWeights;

/* Triangles of one material. */
typedef struct {
  const char *name; /* of its object, which several meshes may share */
  guint node;       /* that holds it, and moves it if it has no weights; or BRRES_ASSET_NONE */
  guint material;   /* or BRRES_ASSET_NONE */
  guint n_vertices;

  /* By BrresAttribute, brres_asset_count_components() floats for each vertex; NULL if absent.
   * Positions and normals are in the space of the scene, in the rest pose. Colours go from 0 to 1
   * as the screen shows them, and so are not linear. V counts down from the top of an image. */
  float *attributes[BRRES_N_ATTRIBUTES];
  BrresAssetWeights *weights; /* for each vertex, or NULL */
  GArray *corners;            /* guint32: three vertices a triangle, anticlockwise from its front */
} BrresAssetMesh;

typedef struct {
  const char *name;
  float colour[4]; /* as the screen shows it; it multiplies the image */
  guint image;     /* or BRRES_ASSET_NONE */
  guint uv_set;
  float uv_matrix[2][3]; /* moves the UVs before the image is sampled */
  BrresWrap wrap[2];
  gboolean is_pixelated, is_two_sided, is_unlit;
  BrresAlpha alpha;      /* opaque, tested against the cut-off, or blended */
  gboolean infers_alpha; /* the file does not say, so the image decides */
  float alpha_cut_off;
} BrresAssetMaterial;

typedef struct {
  const char *name; /* of its texture */
  /* It has one of these. */
  GBytes *file; /* a PNG, a JPEG or the like */
  BrresImage *pixels;
  char *path;    /* of a file beside the scene */
  char *absence; /* a sentence that says why it was not found */
} BrresAssetImage;

typedef enum {
  BRRES_ASSET_SCALE,
  BRRES_ASSET_ROTATION,
  BRRES_ASSET_TRANSLATION,
  BRRES_ASSET_N_PATHS,
} BrresAssetPath;

typedef struct {
  double time;     /* in seconds */
  double value[4]; /* X, Y and Z; a rotation is a quaternion, with W last */
} BrresAssetKey;

/* Keys replace a part of the node's `local`, and are joined by straight lines or arcs. */
typedef struct {
  guint node;
  GArray *keys[BRRES_ASSET_N_PATHS]; /* BrresAssetKey, in order of time; may be empty */
} BrresAssetChannel;

typedef struct {
  const char *name;
  double duration;  /* in seconds */
  GArray *channels; /* BrresAssetChannel */
} BrresAssetAnimation;

typedef struct {
  const char *name;
  BrresAssetFormat format;   /* that it was read from */
  GArray *nodes;             /* BrresAssetNode */
  GArray *meshes;            /* BrresAssetMesh */
  GArray *materials;         /* BrresAssetMaterial */
  GArray *images;            /* BrresAssetImage */
  GArray *animations;        /* BrresAssetAnimation */
  GPtrArray *dropped;        /* sentences about what had no place in the asset */
  gboolean mixes_up_colours; /* its writer is known to give vertices the colours of others */
} BrresAsset;

BrresAsset *brres_asset_new (const char *name);
void brres_asset_free (BrresAsset *asset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresAsset, brres_asset_free)

/* Each appends a plain element, and lends it until the next of its kind is added. */
BrresAssetNode *brres_asset_add_node (BrresAsset *asset, const char *name, guint parent);
BrresAssetMesh *brres_asset_add_mesh (BrresAsset *asset, const char *name, guint n_vertices);
BrresAssetMaterial *brres_asset_add_material (BrresAsset *asset, const char *name);
BrresAssetImage *brres_asset_add_image (BrresAsset *asset, const char *name);
BrresAssetAnimation *brres_asset_add_animation (BrresAsset *asset, const char *name);
BrresAssetChannel *brres_asset_add_channel (BrresAssetAnimation *animation, guint node);
/* Gives the mesh that attribute, as zeros, and lends it. */
float *brres_asset_add_attribute (BrresAssetMesh *mesh, BrresAttribute attribute);
void brres_asset_drop (BrresAsset *asset, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* By node, where the rest pose puts it in the scene. The caller frees the array. */
BrresMatrix *brres_asset_get_worlds (const BrresAsset *asset);

/* glTF stores colours, though not their alphas, in linear light. */
float brres_colour_to_linear (float shown);
float brres_colour_from_linear (float linear);

static inline guint brres_asset_count_components (BrresAttribute attribute) {
  if (attribute >= BRRES_ATTRIBUTE_UV)
    return 2;
  return brres_attribute_is_colour (attribute) ? 4 : 3;
}

static inline BrresAssetNode *brres_asset_node (const BrresAsset *asset, guint i) {
  return &g_array_index (asset->nodes, BrresAssetNode, i);
}

static inline BrresAssetMesh *brres_asset_mesh (const BrresAsset *asset, guint i) {
  return &g_array_index (asset->meshes, BrresAssetMesh, i);
}

static inline BrresAssetMaterial *brres_asset_material (const BrresAsset *asset, guint i) {
  return &g_array_index (asset->materials, BrresAssetMaterial, i);
}

static inline BrresAssetImage *brres_asset_image (const BrresAsset *asset, guint i) {
  return &g_array_index (asset->images, BrresAssetImage, i);
}

static inline BrresAssetAnimation *brres_asset_animation (const BrresAsset *asset, guint i) {
  return &g_array_index (asset->animations, BrresAssetAnimation, i);
}
