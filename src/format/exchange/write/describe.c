/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/write/describe.h"

#include "base/name.h"
#include "base/parallel.h"
#include "format/brres/animation/track-data.h"

#include <glib/gi18n.h>

typedef struct {
  const BrresRig *rig;
  const GPtrArray *animations;
  BrresAsset *asset;
} Sampling;

static gboolean sample (guint i, gpointer data, GError **error) {
  const Sampling *sampling = data;
  BrresAssetAnimation *sampled = brres_asset_animation (sampling->asset, i);
  if (brres_rig_sample (sampling->rig, sampling->animations->pdata[i], sampled, error))
    return TRUE;
  g_autofree char *name = brres_name_to_text (sampled->name);
  g_prefix_error (error, _ ("The animation “%s”: "), name);
  return FALSE;
}

static gboolean describe_animations (BrresAsset *asset, const BrresRig *rig,
                                     const GPtrArray *animations, BrresProgress *progress,
                                     GError **error) {
  guint64 n_poses = 0;
  for (guint i = 0; i < animations->len; i++) {
    brres_asset_add_animation (asset, brres_subfile_get_name (animations->pdata[i]));
    n_poses += (brres_animation_count_frames (animations->pdata[i]) + 1) *
               (guint64) rig->skeleton->n_bones;
  }
  if (animations->len > 1 && n_poses > BRRES_MAX_POSES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("These animations are too much for one file: their frames times the "
                          "model’s bones pass %u. Choose fewer"),
                       BRRES_MAX_POSES);
  Sampling sampling = { rig, animations, asset };
  return brres_run_in_parallel (animations->len, sample, &sampling, progress, error);
}

BrresAsset *brres_describe_model (const BrresDescription *description, BrresProgress *progress,
                                  GError **error) {
  g_autoptr (BrresAsset) asset = brres_asset_new (brres_subfile_get_name (description->model));
  asset->format = description->format;
  /* COLLADA goes to tools that make bones of joints again. glTF goes to Blender, whose rest pose
   * would lose a scale, and the model its shape with it. */
  g_autoptr (BrresRig) rig =
      brres_rig_new_with_joints (description->model, asset, asset->format == BRRES_ASSET_COLLADA);
  if (!brres_describe_objects (asset, description->model, rig, NULL, progress, error) ||
      !brres_describe_materials (asset, description, progress, error))
    return NULL;
  if (description->animations &&
      !describe_animations (asset, rig, description->animations, progress, error))
    return NULL;
  return g_steal_pointer (&asset);
}
