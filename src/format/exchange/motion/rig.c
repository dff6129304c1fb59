/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/motion/rig.h"

#include "base/vector.h"
#include "format/brres/animation/animation.h"
#include "format/exchange/motion/placement.h"
#include "format/exchange/names.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROUNDING_NOISE 1e-7
#define SHORTEST_BONE 1e-4

static BrresFrame chain_without_flattening (BrresBone bone, const BrresFrame *frames) {
  float *scale = bone.transform.values[BRRES_SCALE];
  for (int axis = 0; axis < 3; axis++)
    scale[axis] = fabsf (scale[axis]) < BRRES_LEAST_SCALE ? BRRES_LEAST_SCALE : scale[axis];
  BrresFrame frame = brres_bone_chain (&bone, frames);
  BrresMatrix world = brres_frame_get_world (frame);
  BrresMatrix inverse;
  gboolean is_usable = brres_matrix_fits_floats (world) && brres_matrix_invert (world, &inverse) &&
                       brres_matrix_fits_floats (inverse);
  return is_usable ? frame : brres_bone_get_parent_frame (&bone, frames);
}

static BrresMatrix invert_or_identity (BrresMatrix matrix) {
  BrresMatrix inverse = BRRES_MATRIX_IDENTITY;
  brres_matrix_invert (matrix, &inverse);
  return inverse;
}

static BrresRig *new_rig (const BrresPart *model, const BrresAsset *asset) {
  BrresSkeleton *skeleton = brres_skeleton_read (model);
  guint n_bones = skeleton->n_bones;
  BrresRig *rig = g_new (BrresRig, 1);
  *rig = (BrresRig){ .asset = asset,
                     .skeleton = skeleton,
                     .order = brres_skeleton_get_order (skeleton, FALSE),
                     .rests = g_new0 (BrresMatrix, n_bones + 1),
                     .nodes = g_new0 (guint, n_bones + 1),
                     .offsets = g_new0 (BrresMatrix, n_bones + 1) };
  g_autofree BrresFrame *frames = g_new0 (BrresFrame, n_bones + 1);
  for (guint i = 0; i < n_bones; i++) {
    guint bone = rig->order[i];
    frames[bone] = chain_without_flattening (skeleton->bones[bone], frames);
    rig->rests[bone] = brres_frame_get_world (frames[bone]);
    rig->nodes[bone] = BRRES_ASSET_NONE;
  }
  return rig;
}

static void tie (BrresRig *rig, guint bone, guint node, BrresMatrix node_world) {
  rig->nodes[bone] = node;
  rig->offsets[bone] = brres_matrix_multiply (invert_or_identity (node_world), rig->rests[bone]);
  for (int axis = 0; axis < 3; axis++)
    rig->offsets[bone].m[axis][3] = 0;
}

static BrresMatrix drop_scale (BrresMatrix world) {
  BrresPlacement placement = brres_placement_from_matrix (world);
  for (int axis = 0; axis < 3; axis++)
    placement.values[BRRES_ASSET_SCALE][axis] = 1;
  return brres_placement_to_matrix (&placement);
}

BrresRig *brres_rig_new_with_joints (const BrresPart *model, BrresAsset *asset,
                                     gboolean keeps_scale) {
  BrresRig *rig = new_rig (model, asset);
  g_autofree BrresMatrix *worlds = g_new0 (BrresMatrix, rig->skeleton->n_bones + 1);
  for (guint i = 0; i < rig->skeleton->n_bones; i++) {
    guint bone = rig->order[i];
    guint parent = rig->skeleton->bones[bone].parent;
    gboolean is_root = parent == BRRES_NO_BONE;
    worlds[bone] = keeps_scale ? rig->rests[bone] : drop_scale (rig->rests[bone]);
    BrresAssetNode *joint = brres_asset_add_node (asset, rig->skeleton->bones[bone].name,
                                                  is_root ? BRRES_ASSET_NONE : rig->nodes[parent]);
    joint->is_joint = TRUE;
    joint->local = is_root
                       ? worlds[bone]
                       : brres_matrix_multiply (invert_or_identity (worlds[parent]), worlds[bone]);
    tie (rig, bone, asset->nodes->len - 1, worlds[bone]);
  }
  return rig;
}

/* Joints come first, since a mesh or an armature may have the name of a bone. */
static GArray *list_candidates (const BrresAsset *asset) {
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint node = 0; node < asset->nodes->len; node++)
    if (brres_asset_node (asset, node)->is_joint)
      g_array_append_val (nodes, node);
  for (guint node = 0; node < asset->nodes->len; node++)
    if (!brres_asset_node (asset, node)->is_joint)
      g_array_append_val (nodes, node);
  return nodes;
}

BrresRig *brres_rig_new_by_names (const BrresPart *model, const BrresAsset *asset) {
  BrresRig *rig = new_rig (model, asset);
  g_autoptr (GArray) nodes = list_candidates (asset);
  g_autoptr (GPtrArray) node_names = g_ptr_array_new ();
  g_autoptr (GPtrArray) bone_names = g_ptr_array_new ();
  for (guint i = 0; i < nodes->len; i++)
    g_ptr_array_add (node_names,
                     (gpointer) brres_asset_node (asset, g_array_index (nodes, guint, i))->name);
  for (guint i = 0; i < rig->skeleton->n_bones; i++)
    g_ptr_array_add (bone_names, (gpointer) rig->skeleton->bones[rig->order[i]].name);
  g_autofree guint *matches = brres_match_names (node_names, bone_names, FALSE);
  g_autofree BrresMatrix *worlds = brres_asset_get_worlds (asset);
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index (nodes, guint, i);
    if (matches[i] != BRRES_NO_MATCH)
      tie (rig, rig->order[matches[i]], node, worlds[node]);
  }
  return rig;
}

void brres_rig_free (BrresRig *rig) {
  brres_skeleton_free (rig->skeleton);
  g_free (rig->order);
  g_free (rig->rests);
  g_free (rig->nodes);
  g_free (rig->offsets);
  g_free (rig);
}

static double measure_between (BrresMatrix a, BrresMatrix b) {
  return brres_vector_distance (brres_matrix_get_position (a), brres_matrix_get_position (b));
}

static int compare_numbers (gconstpointer a, gconstpointer b) {
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double brres_rig_compare_sizes (const BrresRig *rig) {
  g_autofree BrresMatrix *worlds = brres_asset_get_worlds (rig->asset);
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint bone = 0; bone < rig->skeleton->n_bones; bone++) {
    guint parent = rig->skeleton->bones[bone].parent;
    if (parent == BRRES_NO_BONE || rig->nodes[bone] == BRRES_ASSET_NONE ||
        rig->nodes[parent] == BRRES_ASSET_NONE)
      continue;
    double length = measure_between (rig->rests[bone], rig->rests[parent]);
    double in_asset = measure_between (worlds[rig->nodes[bone]], worlds[rig->nodes[parent]]);
    if (length > SHORTEST_BONE && in_asset > SHORTEST_BONE && isnormal (length / in_asset))
      g_array_append_vals (ratios, &(double){ length / in_asset }, 1);
  }
  g_array_sort (ratios, compare_numbers);
  return ratios->len > 0 ? g_array_index (ratios, double, ratios->len / 2) : 1;
}

BrresTrack *brres_rig_find_tracks (const BrresRig *rig, const BrresPart *animation) {
  BrresTrack *tracks = g_new0 (BrresTrack, rig->skeleton->n_bones + 1);
  const BrresGroup *group =
      animation ? brres_part_find_group (animation, BRRES_GROUP_TRACKS) : NULL;
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; group && entry < group->n_nodes; entry++)
    g_hash_table_insert (entries, (gpointer) group->nodes[entry].name, GUINT_TO_POINTER (entry));
  for (guint bone = 0; bone < rig->skeleton->n_bones; bone++) {
    gpointer entry = NULL; /* of bones that share a name, only the first is driven */
    if (g_hash_table_steal_extended (entries, rig->skeleton->bones[bone].name, NULL, &entry))
      tracks[bone] = (BrresTrack){ animation, GPOINTER_TO_UINT (entry) };
  }
  return tracks;
}

gboolean brres_rig_require_room (const BrresRig *rig, guint n_frames, GError **error) {
  guint n_moved = MAX (rig->skeleton->n_bones, rig->asset->nodes->len);
  if (((guint64) n_frames + 1) * n_moved <= BRRES_MAX_POSES)
    return TRUE;
  return brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("Its %u frames times %u bones are more than the %u that can be converted"),
                     n_frames, n_moved, BRRES_MAX_POSES);
}

/* Sampling */

static gboolean is_same_value (const double a[4], const double b[4]) {
  for (int i = 0; i < 4; i++)
    if (fabs (a[i] - b[i]) > ROUNDING_NOISE * (1 + fabs (a[i])))
      return FALSE;
  return TRUE;
}

/* A part that never changes gets only two keys, on the first frame and on the latest. */
static void append_key (GArray *keys, BrresAssetPath path, guint frame, const double value[4]) {
  BrresAssetKey key = { .time = (double) frame / BRRES_FRAMES_PER_SECOND };
  memcpy (key.value, value, sizeof key.value);
  if (frame > 0 && path == BRRES_ASSET_ROTATION)
    brres_quaternion_follow (key.value, brres_asset_key (keys, keys->len - 1)->value);
  gboolean was_constant = keys->len == 2 && is_same_value (brres_asset_key (keys, 0)->value,
                                                           brres_asset_key (keys, 1)->value);
  if (was_constant && is_same_value (brres_asset_key (keys, 0)->value, key.value))
    g_array_set_size (keys, 1);
  g_array_append_val (keys, key);
}

typedef struct {
  BrresMatrix into_node; /* the inverse of its offset */
  BrresMatrix reached;   /* where the keys put its node, short of any shear */
} SampledBone;

/* Each node is placed in the parent that it really gets, so that joints are in the right places
 * even where a scale cannot be carried over. */
static void sample_frame (const BrresRig *rig, const BrresTrack *tracks, guint frame,
                          BrresFrame *frames, SampledBone *bones, BrresAssetAnimation *sampled) {
  for (guint i = 0; i < rig->skeleton->n_bones; i++) {
    guint index = rig->order[i];
    BrresBone bone = rig->skeleton->bones[index];
    if (tracks[index].animation)
      brres_track_move_bone (tracks[index], (float) frame, &bone);
    frames[index] = chain_without_flattening (bone, frames);
    BrresMatrix parent =
        bone.parent == BRRES_NO_BONE ? BRRES_MATRIX_IDENTITY : bones[bone.parent].reached;
    BrresMatrix wanted =
        brres_matrix_multiply (brres_frame_get_world (frames[index]), bones[index].into_node);
    BrresPlacement placement =
        brres_placement_from_matrix (brres_matrix_multiply (invert_or_identity (parent), wanted));
    bones[index].reached = brres_matrix_multiply (parent, brres_placement_to_matrix (&placement));
    for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++)
      append_key (brres_asset_channel (sampled, i)->keys[path], path, frame,
                  placement.values[path]);
  }
}

gboolean brres_rig_sample (const BrresRig *rig, const BrresPart *animation,
                           BrresAssetAnimation *sampled, GError **error) {
  guint n_frames = brres_animation_count_frames (animation);
  guint n_bones = rig->skeleton->n_bones;
  if (!brres_rig_require_room (rig, n_frames, error))
    return FALSE;
  g_autofree BrresTrack *tracks = brres_rig_find_tracks (rig, animation);
  g_autofree BrresFrame *frames = g_new0 (BrresFrame, n_bones + 1);
  g_autofree SampledBone *bones = g_new0 (SampledBone, n_bones + 1);
  /* Bones without tracks get keys too, or an editor would leave them as the last animation did. */
  for (guint i = 0; i < n_bones; i++) {
    brres_asset_add_channel (sampled, rig->nodes[rig->order[i]]);
    bones[i].into_node = invert_or_identity (rig->offsets[i]);
  }
  sampled->duration = (double) n_frames / BRRES_FRAMES_PER_SECOND;
  for (guint frame = 0; frame <= n_frames; frame++)
    sample_frame (rig, tracks, frame, frames, bones, sampled);
  return TRUE;
}
