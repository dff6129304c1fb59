/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens a scene file, and converts its nodes and animations. */

#include "format/exchange/read/read.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "format/exchange/read/contents.h"
#include "format/exchange/read/converter.h"
#include "format/exchange/read/scene-folder.h"

#include <assimp/commonMetaData.h>
#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_TICKS_PER_SECOND 25.0
#define CENTIMETRES_PER_METRE 100

enum {
  MAX_NODES = G_MAXUINT16,
  FBX_Z_AXIS = 2,
};

static const struct {
  const char *extension;
  BrresAssetFormat format;
} formats[] = {
  { ".glb", BRRES_ASSET_GLTF }, { ".gltf", BRRES_ASSET_GLTF }, { ".dae", BRRES_ASSET_COLLADA },
  { ".fbx", BRRES_ASSET_FBX },  { ".obj", BRRES_ASSET_OBJ },
};

static gboolean find_format (const char *path, BrresAssetFormat *format) {
  const char *dot = strrchr (path, '.');
  for (gsize i = 0; dot && i < G_N_ELEMENTS (formats); i++) {
    *format = formats[i].format;
    if (g_ascii_strcasecmp (dot, formats[i].extension) == 0)
      return TRUE;
  }
  return FALSE;
}

gboolean brres_path_is_scene (const char *path) {
  BrresAssetFormat format;
  return find_format (path, &format);
}

const char *brres_convert_name (const char *text) {
  g_autofree char *bytes = brres_name_from_text (text, NULL);
  return brres_name_intern (bytes ? bytes : text, -1);
}

BrresMatrix brres_convert_matrix (const struct aiMatrix4x4 *m) {
  return (BrresMatrix){ { { m->a1, m->a2, m->a3, m->a4 },
                          { m->b1, m->b2, m->b3, m->b4 },
                          { m->c1, m->c2, m->c3, m->c4 } } };
}

/* NULL unless it is there with this type. */
static gconstpointer find_metadata (const struct aiMetadata *metadata, const char *key,
                                    aiMetadataType type) {
  for (guint i = 0; metadata && i < metadata->mNumProperties; i++)
    if (metadata->mValues[i].mType == type && g_str_equal (metadata->mKeys[i].data, key))
      return metadata->mValues[i].mData;
  return NULL;
}

/* Nodes */

static BrresMatrix scale_evenly (BrresMatrix matrix, double factor) {
  return brres_matrix_scale (matrix, (BrresVector){ { factor, factor, factor } });
}

static gboolean is_made_by (const struct aiMetadata *settings, const char *program) {
  const struct aiString *maker =
      find_metadata (settings, AI_METADATA_SOURCE_GENERATOR, AI_AISTRING);
  return maker && g_str_has_prefix (maker->data, program);
}

/* Assimp leaves an FBX file's axes as they are. Blender writes its units as 100 centimetres. */
static BrresMatrix get_fbx_root (const struct aiMetadata *settings) {
  const gint32 *up = find_metadata (settings, "UpAxis", AI_INT32);
  const float *unit = find_metadata (settings, "UnitScaleFactor", AI_FLOAT);
  BrresMatrix root = BRRES_MATRIX_IDENTITY;
  if (up && *up == FBX_Z_AXIS)
    root = (BrresMatrix){ { { 1, 0, 0, 0 }, { 0, 0, 1, 0 }, { 0, -1, 0, 0 } } };
  if (unit && *unit > 0 && is_made_by (settings, "Blender"))
    root = scale_evenly (root, (double) *unit / CENTIMETRES_PER_METRE);
  return root;
}

/* The game takes a scene's numbers as they are, whatever unit the file says that they are in. */
static BrresMatrix get_root_matrix (const BrresConverter *converter) {
  BrresMatrix root = brres_convert_matrix (&converter->scene->mRootNode->mTransformation);
  if (converter->asset->format == BRRES_ASSET_FBX)
    return get_fbx_root (converter->scene->mMetaData);
  double unit = hypot (hypot (root.m[0][0], root.m[1][0]), root.m[2][0]);
  return converter->asset->format == BRRES_ASSET_COLLADA && unit > 0 ? scale_evenly (root, 1 / unit)
                                                                     : BRRES_MATRIX_IDENTITY;
}

static const char *name_node (const struct aiNode *node) {
  if (!g_str_has_prefix (node->mName.data, "$ColladaAutoName$"))
    return brres_convert_name (node->mName.data);
  const struct aiString *id = find_metadata (node->mMetaData, "Collada_id", AI_AISTRING);
  return brres_convert_name (id ? id->data : "");
}

/* The names of the nodes that stand for cameras and lights. */
static GHashTable *list_equipment (const struct aiScene *scene) {
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < scene->mNumCameras; i++)
    g_hash_table_add (names, scene->mCameras[i]->mName.data);
  for (guint i = 0; i < scene->mNumLights; i++)
    g_hash_table_add (names, scene->mLights[i]->mName.data);
  return names;
}

static void add_node (BrresConverter *converter, const struct aiNode *source, guint parent) {
  brres_asset_add_node (converter->asset, name_node (source), parent)->local =
      brres_convert_matrix (&source->mTransformation);
  g_ptr_array_add (converter->sources, (gpointer) source);
}

static gboolean add_nodes (BrresConverter *converter, GError **error) {
  BrresAsset *asset = converter->asset;
  const struct aiNode *root = converter->scene->mRootNode;
  /* Assimp makes up a root, except for a glTF file that has just one. */
  gboolean is_made_up = asset->format != BRRES_ASSET_GLTF ||
                        (g_str_equal (root->mName.data, "ROOT") && root->mNumChildren != 1);
  brres_asset_add_node (asset, brres_name_intern ("", -1), BRRES_ASSET_NONE)->local =
      get_root_matrix (converter);
  g_ptr_array_add (converter->sources, is_made_up ? (gpointer) root : NULL);
  if (!is_made_up)
    add_node (converter, root, 0);

  g_autoptr (GHashTable) equipment = list_equipment (converter->scene);
  for (guint i = 0; i < asset->nodes->len; i++) {
    const struct aiNode *source = converter->sources->pdata[i];
    for (guint k = 0; source && k < source->mNumChildren; k++) {
      const struct aiNode *child = source->mChildren[k];
      if (child->mNumChildren || child->mNumMeshes ||
          !g_hash_table_contains (equipment, child->mName.data))
        add_node (converter, child, i);
    }
    if (asset->nodes->len > MAX_NODES)
      return brres_fail (error, BRRES_ERROR_LIMIT, _ ("It has more than %u nodes"), MAX_NODES);
  }
  guint count = g_hash_table_size (equipment);
  if (count > 0)
    brres_asset_drop (asset, ngettext ("%u camera or light", "%u cameras and lights", count),
                      count);
  return TRUE;
}

static gboolean place_nodes (BrresConverter *converter, GError **error) {
  converter->worlds = brres_asset_get_worlds (converter->asset);
  for (guint i = 0; i < converter->asset->nodes->len; i++) {
    if (brres_matrix_fits_floats (converter->worlds[i]))
      continue;
    g_autofree char *name = brres_name_to_text (brres_asset_node (converter->asset, i)->name);
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("The transform of the node “%s” holds a value that is not finite"), name);
  }
  return TRUE;
}

static void index_nodes (BrresConverter *converter) {
  for (gboolean has_meshes = FALSE; has_meshes <= TRUE; has_meshes++) {
    for (guint i = 1; i < converter->sources->len; i++) {
      const struct aiNode *source = converter->sources->pdata[i];
      if ((source->mNumMeshes > 0) != has_meshes)
        continue;
      GArray *nodes = g_hash_table_lookup (converter->namesakes, source->mName.data);
      if (!nodes) {
        nodes = g_array_new (FALSE, FALSE, sizeof (guint));
        g_hash_table_insert (converter->namesakes, (gpointer) source->mName.data, nodes);
      }
      g_array_append_val (nodes, i);
    }
  }
}

/* Animations */

static gboolean add_key (GArray *keys, BrresAssetKey key) {
  if (keys->len == 0 || key.time > g_array_index (keys, BrresAssetKey, keys->len - 1).time)
    g_array_append_val (keys, key);
  return isfinite (key.time + key.value[0] + key.value[1] + key.value[2] + key.value[3]);
}

static gboolean add_vector_keys (GArray *keys, const struct aiVectorKey *sources, guint count,
                                 double rate) {
  for (const struct aiVectorKey *key = sources; count > 0; key++, count--)
    if (!add_key (keys, (BrresAssetKey){ key->mTime / rate,
                                         { key->mValue.x, key->mValue.y, key->mValue.z } }))
      return FALSE;
  return TRUE;
}

/* FALSE if a value is not finite. */
static gboolean add_keys (BrresAssetChannel *channel, const struct aiNodeAnim *source,
                          double rate) {
  for (guint i = 0; i < source->mNumRotationKeys; i++) {
    struct aiQuaternion q = source->mRotationKeys[i].mValue;
    if (!add_key (channel->keys[BRRES_ASSET_ROTATION],
                  (BrresAssetKey){ source->mRotationKeys[i].mTime / rate, { q.x, q.y, q.z, q.w } }))
      return FALSE;
  }
  return add_vector_keys (channel->keys[BRRES_ASSET_SCALE], source->mScalingKeys,
                          source->mNumScalingKeys, rate) &&
         add_vector_keys (channel->keys[BRRES_ASSET_TRANSLATION], source->mPositionKeys,
                          source->mNumPositionKeys, rate);
}

static gboolean add_animation (BrresConverter *converter, const struct aiAnimation *source,
                               GError **error) {
  double rate = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : DEFAULT_TICKS_PER_SECOND;
  BrresAssetAnimation *animation =
      brres_asset_add_animation (converter->asset, brres_convert_name (source->mName.data));
  animation->duration = MAX (source->mDuration / rate, 0);
  gboolean is_finite = isfinite (source->mDuration / rate);
  g_autoptr (GHashTable) times_named = g_hash_table_new (NULL, NULL);
  for (guint i = 0; is_finite && i < source->mNumChannels; i++) {
    const struct aiNodeAnim *channel = source->mChannels[i];
    GArray *nodes = g_hash_table_lookup (converter->namesakes, channel->mNodeName.data);
    guint nth = GPOINTER_TO_UINT (g_hash_table_lookup (times_named, nodes));
    g_hash_table_insert (times_named, nodes, GUINT_TO_POINTER (nth + 1));
    if (nodes && nth < nodes->len)
      is_finite = add_keys (brres_asset_add_channel (animation, g_array_index (nodes, guint, nth)),
                            channel, rate);
  }
  g_autofree char *name = brres_name_to_text (animation->name);
  return is_finite || brres_fail (error, BRRES_ERROR_DAMAGED,
                                  _ ("The animation “%s” holds a value that is not finite"), name);
}

/* The file */

/* When it does not know a glTF file's version, Assimp goes on to guess at another format. */
static gboolean is_misread (const BrresConverter *converter) {
  const struct aiString *reader =
      find_metadata (converter->scene->mMetaData, AI_METADATA_SOURCE_FORMAT, AI_AISTRING);
  return converter->asset->format == BRRES_ASSET_GLTF && reader && !strstr (reader->data, "glTF");
}

static gboolean convert (BrresConverter *converter, GError **error) {
  const struct aiScene *scene = converter->scene;
  if (is_misread (converter))
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("It is damaged, or of a version of glTF other than 1 and 2"));
  if (!scene->mRootNode)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It holds no scene"));
  if (!add_nodes (converter, error) || !place_nodes (converter, error))
    return FALSE;
  index_nodes (converter);
  /* It looks up the colours of face corners by the numbers of their vertices. */
  converter->asset->mixes_up_colours =
      is_made_by (scene->mMetaData, "Khronos glTF Blender I/O v3.4.");
  brres_convert_materials (converter);
  for (guint i = 0; i < scene->mNumAnimations; i++)
    if (scene->mAnimations[i]->mNumChannels > 0 &&
        !add_animation (converter, scene->mAnimations[i], error))
      return FALSE;
  return brres_convert_meshes (converter, error);
}

static gboolean fill (BrresAsset *asset, GBytes *stored, BrresSceneFile *file,
                      BrresProgress *progress, GError **error) {
  if (!find_format (file->name, &asset->format))
    return brres_fail (error, BRRES_ERROR_FOREIGN,
                       _ ("The name of a scene file ends in .glb, .gltf, .dae, .fbx or .obj"));
  g_autoptr (GBytes) bytes = brres_scene_prepare_contents (stored, asset, error);
  if (!bytes)
    return FALSE;
  file->bytes = bytes;
  const BrresAssimp *assimp = brres_assimp_get (error);
  const struct aiScene *scene = assimp ? brres_assimp_import (assimp, file, error) : NULL;
  if (!scene)
    return FALSE;
  if (file->missing) {
    g_autofree char *absence = brres_scene_folder_explain (file->missing);
    brres_asset_drop (asset, _ ("what another file holds, as %s"), absence);
  }
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (GHashTable) namesakes =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  BrresConverter converter = { assimp, scene,   file->folder, progress,
                               asset,  sources, namesakes,    NULL };
  gboolean is_converted = convert (&converter, error);
  g_free (converter.worlds);
  assimp->aiReleaseImport (scene);
  return is_converted;
}

BrresAsset *brres_asset_read (const char *path, BrresProgress *progress, GError **error) {
  g_autoptr (GBytes) stored = brres_disk_read (path, error);
  if (!stored)
    return NULL;
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = brres_disk_get_real_path (parent);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *stem = brres_reference_get_stem (name);
  g_autoptr (BrresAsset) asset = brres_asset_new (brres_name_intern (stem, -1));
  BrresSceneFile file = { folder, .name = name };
  gboolean is_filled = fill (asset, stored, &file, progress, error);
  g_free (file.missing);
  if (is_filled)
    return g_steal_pointer (&asset);
  g_autofree char *shown = brres_disk_show_path (path);
  g_prefix_error (error, "%s: ", shown);
  return NULL;
}

void brres_asset_scale (BrresAsset *asset, double factor) {
  BrresAssetNode *root = brres_asset_node (asset, 0);
  root->local = brres_matrix_multiply (scale_evenly (BRRES_MATRIX_IDENTITY, factor), root->local);
  for (guint i = 0; i < asset->meshes->len; i++) {
    const BrresAssetMesh *mesh = brres_asset_mesh (asset, i);
    float *positions = mesh->attributes[BRRES_ATTRIBUTE_POSITION];
    for (gsize k = 0; k < (gsize) mesh->n_vertices * 3; k++)
      positions[k] *= (float) factor;
  }
}
