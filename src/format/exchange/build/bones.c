/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes bones of an asset's nodes. Bones that the model has are found by name, and keep their
 * indices, their flags and their axes: an editor turns the axes as it likes, and animations rely on
 * them. Only a joint's place and its parent are taken from the asset. */

#include "base/name.h"
#include "base/vector.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "format/exchange/build/builder.h"
#include "format/exchange/motion/placement.h"
#include "format/exchange/motion/rig.h"
#include "format/exchange/names.h"

#include <glib/gi18n.h>

/* A joint that is nearer to its bone than this share of the model's size has not been moved. */
#define STILLNESS 1e-4

typedef struct {
  gboolean is_animated, holds_mesh, holds_skin, has_children, has_weights;
  gboolean holds_skin_below;  /* one of its children holds a mesh with weights */
  gboolean has_bone_below;    /* of those that the model had */
  gboolean has_weights_below; /* or its own */
} Traits;

typedef struct {
  const BrresBuilder *builder;
  BrresAsset *asset;
  BrresSkeleton *skeleton;
  guint n_old_bones;
  /* By node */
  BrresMatrix *worlds;
  Traits *traits;
  guint *bones; /* its own, or BRRES_NO_BONE */
} Rigger;

static guint get_parent (const Rigger *rigger, guint node) {
  return brres_asset_node (rigger->asset, node)->parent;
}

/* By node, itself if it has a bone, or else the nearest above it that has; or BRRES_ASSET_NONE. */
static guint *find_anchors (const Rigger *rigger) {
  guint *anchors = g_new0 (guint, rigger->asset->nodes->len + 1);
  for (guint node = 0; node < rigger->asset->nodes->len; node++) {
    guint parent = get_parent (rigger, node);
    guint above = parent == BRRES_ASSET_NONE ? BRRES_ASSET_NONE : anchors[parent];
    anchors[node] = rigger->bones[node] == BRRES_NO_BONE ? above : node;
  }
  return anchors;
}

static void note_meshes (const Rigger *rigger) {
  for (guint i = 0; i < rigger->asset->meshes->len; i++) {
    const BrresAssetMesh *mesh = brres_asset_mesh (rigger->asset, i);
    guint parent = mesh->node == BRRES_ASSET_NONE ? mesh->node : get_parent (rigger, mesh->node);
    if (mesh->node != BRRES_ASSET_NONE) {
      rigger->traits[mesh->node].holds_mesh = TRUE;
      rigger->traits[mesh->node].holds_skin |= mesh->weights != NULL;
    }
    if (mesh->weights && parent != BRRES_ASSET_NONE)
      rigger->traits[parent].holds_skin_below = TRUE;
    for (guint vertex = 0; mesh->weights && vertex < mesh->n_vertices; vertex++)
      for (guint k = 0; k < BRRES_ASSET_MAX_WEIGHTS && mesh->weights[vertex].weights[k] > 0; k++)
        rigger->traits[mesh->weights[vertex].nodes[k]].has_weights = TRUE;
  }
}

static void note_relations (const Rigger *rigger) {
  for (guint i = 0; i < rigger->asset->animations->len; i++) {
    const BrresAssetAnimation *animation = brres_asset_animation (rigger->asset, i);
    for (guint k = 0; k < animation->channels->len; k++)
      rigger->traits[brres_asset_channel (animation, k)->node].is_animated = TRUE;
  }
  for (guint node = rigger->asset->nodes->len; node-- > 0;) {
    Traits *own = &rigger->traits[node];
    own->has_weights_below |= own->has_weights && !own->holds_mesh;
    if (get_parent (rigger, node) == BRRES_ASSET_NONE)
      continue;
    Traits *parent = &rigger->traits[get_parent (rigger, node)];
    parent->has_children = TRUE;
    parent->has_weights_below |= own->has_weights_below;
    parent->has_bone_below |= own->has_bone_below || rigger->bones[node] != BRRES_NO_BONE;
  }
}

/* Bones that the model has */

/* A mesh may have the name of a bone that the asset lacks. */
static void match_bones (const Rigger *rigger, const BrresRig *rig) {
  for (guint node = 0; node < rigger->asset->nodes->len; node++)
    rigger->bones[node] = BRRES_NO_BONE;
  for (guint bone = 0; bone < rigger->n_old_bones; bone++) {
    guint node = rig->nodes[bone];
    if (node != BRRES_ASSET_NONE && get_parent (rigger, node) != BRRES_ASSET_NONE &&
        (brres_asset_node (rigger->asset, node)->is_joint || !rigger->traits[node].holds_mesh))
      rigger->bones[node] = bone;
  }
}

static gboolean is_below (const BrresSkeleton *skeleton, guint bone, guint top) {
  while (bone != BRRES_NO_BONE && bone != top)
    bone = skeleton->bones[bone].parent;
  return bone == top;
}

static gboolean refuse_place (const BrresBone *bone, GError **error) {
  g_autofree char *name = brres_name_to_text (bone->name);
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The bone “%s” cannot be put where the scene has it, as a bone above it "
                        "has a scale of 0. --keep-bones leaves the bones as they are"),
                     name);
}

/* `nodes` is by bone. A bone whose parent the asset lacks stays with that parent. */
static gboolean follow_parents (const Rigger *rigger, const guint *nodes, GError **error) {
  g_autofree guint *anchors = find_anchors (rigger);
  for (guint node = 1; node < rigger->asset->nodes->len; node++) {
    guint index = rigger->bones[node];
    guint anchor = index < rigger->n_old_bones ? anchors[get_parent (rigger, node)] : G_MAXUINT;
    if (anchor == BRRES_ASSET_NONE)
      continue;
    const BrresBone *bone = &rigger->skeleton->bones[index];
    guint parent = rigger->bones[anchor];
    if (bone->parent == BRRES_NO_BONE || nodes[bone->parent] == BRRES_ASSET_NONE ||
        is_below (rigger->skeleton, parent, index) || parent == bone->parent)
      continue;
    if (brres_skeleton_reparent (rigger->skeleton, index, parent, FALSE) == BRRES_FIT_IMPOSSIBLE)
      return refuse_place (bone, error);
    brres_builder_note (rigger->builder, BRRES_BONES_REPARENTED, bone->name);
  }
  return TRUE;
}

/* Blended vertices follow world × inverse, and are to stay where they are. */
static void store_world (BrresBone *bone, BrresMatrix before, BrresMatrix after) {
  BrresMatrix inverse;
  bone->world = after;
  bone->has_new_world = TRUE;
  if (!brres_matrix_invert (after, &inverse))
    return;
  if (bone->is_skinned)
    inverse = brres_matrix_multiply (inverse, brres_matrix_multiply (before, bone->inverse));
  bone->has_new_inverse = brres_matrix_fits_floats (inverse);
  bone->inverse = bone->has_new_inverse ? inverse : bone->inverse;
}

static gboolean move_bone (BrresBone *bone, BrresFrame parent, BrresVector place) {
  BrresMatrix into_parent;
  if (!brres_matrix_invert (brres_frame_get_world (parent), &into_parent))
    return FALSE;
  BrresVector translation = brres_matrix_apply (into_parent, place);
  if (!(brres_vector_length (translation) <= G_MAXFLOAT))
    return FALSE;
  BrresTransform moved = bone->stored;
  for (guint axis = 0; axis < 3; axis++)
    moved.values[BRRES_TRANSLATION][axis] = (float) translation.v[axis];
  brres_bone_store_transform (bone, &moved);
  return TRUE;
}

static gboolean follow_places (const Rigger *rigger, const guint *nodes, GError **error) {
  BrresSkeleton *skeleton = rigger->skeleton;
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  g_autofree BrresMatrix *before = brres_skeleton_get_worlds (skeleton);
  g_autofree BrresFrame *frames = g_new0 (BrresFrame, skeleton->n_bones + 1);
  g_autofree gboolean *has_moved = g_new0 (gboolean, skeleton->n_bones + 1);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    guint index = order[i];
    BrresBone *bone = &skeleton->bones[index];
    frames[index] = brres_bone_chain (bone, frames);
    has_moved[index] = bone->parent != BRRES_NO_BONE && has_moved[bone->parent];
    BrresVector place = brres_matrix_get_position (
        nodes[index] == BRRES_ASSET_NONE ? frames[index].unscaled : rigger->worlds[nodes[index]]);
    if (brres_vector_distance (place, brres_matrix_get_position (frames[index].unscaled)) >
        STILLNESS * (rigger->builder->size + brres_vector_length (place))) {
      if (!move_bone (bone, brres_bone_get_parent_frame (bone, frames), place))
        return refuse_place (bone, error);
      frames[index] = brres_bone_chain (bone, frames);
      has_moved[index] = TRUE;
      brres_builder_note (rigger->builder, BRRES_BONES_MOVED, bone->name);
    }
    if (has_moved[index])
      store_world (bone, before[index], brres_frame_get_world (frames[index]));
  }
  return TRUE;
}

static gboolean follow_asset (const Rigger *rigger, GError **error) {
  g_autofree guint *nodes = g_new0 (guint, rigger->skeleton->n_bones + 1);
  for (guint bone = 0; bone < rigger->skeleton->n_bones; bone++)
    nodes[bone] = BRRES_ASSET_NONE;
  for (guint node = 0; node < rigger->asset->nodes->len; node++)
    if (rigger->bones[node] != BRRES_NO_BONE)
      nodes[rigger->bones[node]] = node;
  for (guint bone = 0; bone < rigger->n_old_bones; bone++)
    if (nodes[bone] == BRRES_ASSET_NONE)
      brres_builder_note (rigger->builder, BRRES_BONES_ABSENT, rigger->skeleton->bones[bone].name);
  return rigger->builder->request->keeps_bones ||
         (follow_parents (rigger, nodes, error) && follow_places (rigger, nodes, error));
}

/* New bones */

/* Blender puts the bones below a node for their armature. It gives vertices without weights to a
 * "neutral_bone", and in FBX it marks the tip of each last bone with another. */
static gboolean is_editors_own (const Rigger *rigger, guint node, gboolean is_at_top) {
  const BrresAssetNode *source = brres_asset_node (rigger->asset, node);
  Traits traits = rigger->traits[node];
  if (g_str_equal (source->name, "neutral_bone"))
    return TRUE;
  if (g_str_has_suffix (source->name, "_end") && !traits.has_children && !traits.has_weights)
    return rigger->asset->format == BRRES_ASSET_FBX;
  if (!is_at_top)
    return FALSE;
  gboolean is_armature = traits.holds_skin_below || g_str_has_prefix (source->name, "Armature");
  return traits.has_bone_below || (is_armature && !source->is_joint && !traits.is_animated);
}

static gboolean deserves_bone (const Rigger *rigger, guint node, gboolean is_at_top) {
  const BrresBuildRequest *request = rigger->builder->request;
  Traits traits = rigger->traits[node];
  gboolean is_joint = brres_asset_node (rigger->asset, node)->is_joint;
  if (request->holder != BRRES_NO_BONE || is_editors_own (rigger, node, is_at_top))
    return FALSE;
  if (!request->is_whole)
    return traits.has_weights_below;
  /* Only its joints move a mesh that has weights. */
  return is_joint || (traits.is_animated && !traits.holds_skin) || !traits.holds_mesh;
}

/* The nodes (guint) that are to get bones, each after those above it. `*needs_root` says whether
 * they, and the meshes, lack one node that is above them all. */
static GArray *choose_nodes (const Rigger *rigger, gboolean *needs_root) {
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree gboolean *is_rigged = g_new0 (gboolean, rigger->asset->nodes->len + 1);
  guint n_tops = 0;
  for (guint node = 1; node < rigger->asset->nodes->len; node++) {
    gboolean is_at_top = !is_rigged[get_parent (rigger, node)];
    gboolean is_new =
        rigger->bones[node] == BRRES_NO_BONE && deserves_bone (rigger, node, is_at_top);
    is_rigged[node] = !is_at_top || is_new || rigger->bones[node] != BRRES_NO_BONE;
    n_tops += is_new && is_at_top;
    if (is_new)
      g_array_append_val (chosen, node);
  }
  *needs_root = n_tops != 1;
  for (guint i = 0; i < rigger->asset->meshes->len; i++) {
    const BrresAssetMesh *mesh = brres_asset_mesh (rigger->asset, i);
    *needs_root |= !mesh->weights && (mesh->node == BRRES_ASSET_NONE || !is_rigged[mesh->node]);
  }
  return chosen;
}

static double measure_scale (BrresMatrix matrix) {
  BrresVector normal =
      brres_vector_cross (brres_matrix_get_axis (matrix, 0), brres_matrix_get_axis (matrix, 1));
  return cbrt (fabs (brres_vector_dot (normal, brres_matrix_get_axis (matrix, 2))));
}

/* A node's frame, less the scale that the node above it has and that node's bone lacks, such as one
 * that converts units. */
static BrresFrame get_wanted_frame (BrresMatrix world, BrresMatrix above, BrresFrame parent) {
  double factor = measure_scale (brres_frame_get_world (parent)) / measure_scale (above);
  factor = isnormal (factor) ? factor : 1;
  return (BrresFrame){ brres_matrix_scale (world, (BrresVector){ { factor, factor, factor } }),
                       { { 1, 1, 1 } } };
}

static guint append_bone (BrresSkeleton *skeleton, BrresFrame *frames, const char *name,
                          guint parent, BrresFrame wanted) {
  const guint32 at_rest = BRRES_BONE_IDENTITY | BRRES_BONE_NO_TRANSLATION | BRRES_BONE_NO_ROTATION |
                          BRRES_BONE_NO_SCALE | BRRES_BONE_UNIFORM_SCALE;
  guint index = skeleton->n_bones++;
  BrresBone *bone = &skeleton->bones[index];
  *bone = (BrresBone){ name,
                       parent,
                       .flags = BRRES_BONE_VISIBLE | at_rest,
                       .stored = BRRES_TRANSFORM_IDENTITY,
                       .transform = BRRES_TRANSFORM_IDENTITY,
                       .inverse = BRRES_MATRIX_IDENTITY,
                       .origin = BRRES_NO_BONE,
                       .is_new = TRUE,
                       .has_new_transform = TRUE };
  const BrresBone *above = parent == BRRES_NO_BONE ? bone : &skeleton->bones[parent];
  bone->flags |= above->flags & BRRES_BONE_SOFTIMAGE;
  if (above->billboard || above->flags & BRRES_BONE_BELOW_BILLBOARD) {
    bone->flags |= BRRES_BONE_BELOW_BILLBOARD;
    bone->billboard_bone = above->billboard ? parent : above->billboard_bone;
  }
  BrresTransform local = BRRES_TRANSFORM_IDENTITY;
  if (brres_frame_fit (brres_bone_get_parent_frame (bone, frames), wanted,
                       brres_bone_get_scaling (bone), &local) != BRRES_FIT_IMPOSSIBLE)
    brres_bone_store_transform (bone, &local);
  frames[index] = brres_bone_chain (bone, frames);
  store_world (bone, BRRES_MATRIX_IDENTITY, brres_frame_get_world (frames[index]));
  bone->has_new_inverse = TRUE;
  return index;
}

static gboolean add_bones (const Rigger *rigger, GError **error) {
  BrresSkeleton *skeleton = rigger->skeleton;
  gboolean needs_root;
  g_autoptr (GArray) chosen = choose_nodes (rigger, &needs_root);
  needs_root &= skeleton->n_bones == 0;
  guint total = skeleton->n_bones + needs_root + chosen->len;
  if (total > MAX (skeleton->n_bones, BRRES_MAX_MATRICES))
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("The model would have %u bones, and the game has room for %u bones and "
                          "blends"),
                       total, BRRES_MAX_MATRICES);
  g_autoptr (GHashTable) taken = brres_builder_list_names (rigger->builder, BRRES_GROUP_BONES);
  for (guint i = 0; i < chosen->len; i++) {
    /* Animations find a bone's node by its name, and prefer joints. */
    BrresAssetNode *node = brres_asset_node (rigger->asset, g_array_index (chosen, guint, i));
    node->name = brres_names_claim (taken, node->name, "bone");
    node->is_joint = TRUE;
  }
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (skeleton);
  frames = g_renew (BrresFrame, frames, total + 1);
  skeleton->bones = g_renew (BrresBone, skeleton->bones, total + 1);
  if (needs_root)
    append_bone (skeleton, frames,
                 brres_names_claim (taken, brres_subfile_get_name (rigger->builder->model), "root"),
                 BRRES_NO_BONE, BRRES_FRAME_BASE);
  guint top = skeleton->n_bones > 0 ? 0 : BRRES_NO_BONE;
  for (guint i = 0; i < chosen->len; i++) {
    guint node = g_array_index (chosen, guint, i);
    guint above = get_parent (rigger, node);
    while (above != BRRES_ASSET_NONE && rigger->bones[above] == BRRES_NO_BONE)
      above = get_parent (rigger, above);
    guint parent = above == BRRES_ASSET_NONE ? top : rigger->bones[above];
    BrresFrame wanted = get_wanted_frame (
        rigger->worlds[node],
        rigger->worlds[above == BRRES_ASSET_NONE ? get_parent (rigger, node) : above],
        parent == BRRES_NO_BONE ? BRRES_FRAME_BASE : frames[parent]);
    rigger->bones[node] = append_bone (
        skeleton, frames, brres_asset_node (rigger->asset, node)->name, parent, wanted);
  }
  for (guint bone = rigger->n_old_bones; bone < total; bone++)
    brres_builder_note (rigger->builder, BRRES_BONES_ADDED, skeleton->bones[bone].name);
  return TRUE;
}

/* No other file knows the indices of a new model's bones yet, so they take Nintendo's order. */
static void sort_bones (const Rigger *rigger) {
  g_autofree guint *order = brres_skeleton_get_order (rigger->skeleton, TRUE);
  g_autofree guint *indices = g_new0 (guint, rigger->skeleton->n_bones + 1);
  for (guint i = 0; i < rigger->skeleton->n_bones; i++)
    indices[order[i]] = i;
  for (guint node = 0; node < rigger->asset->nodes->len; node++)
    if (rigger->bones[node] != BRRES_NO_BONE)
      rigger->bones[node] = indices[rigger->bones[node]];
  brres_skeleton_sort (rigger->skeleton);
}

guint *brres_build_bones (const BrresBuilder *builder, GError **error) {
  BrresAsset *asset = builder->request->asset;
  g_autoptr (BrresRig) rig = brres_rig_new_by_names (builder->model, asset);
  g_autofree BrresMatrix *worlds = brres_asset_get_worlds (asset);
  g_autofree Traits *traits = g_new0 (Traits, asset->nodes->len + 1);
  g_autofree guint *bones = g_new0 (guint, asset->nodes->len + 1);
  Rigger rigger = { builder, asset, rig->skeleton, rig->skeleton->n_bones, worlds, traits, bones };
  note_meshes (&rigger);
  match_bones (&rigger, rig);
  note_relations (&rigger);
  if (!add_bones (&rigger, error) || (builder->request->is_whole && !follow_asset (&rigger, error)))
    return NULL;
  if (rigger.n_old_bones == 0)
    sort_bones (&rigger);
  if (brres_build_report_has_changes (builder->report) &&
      !brres_skeleton_write (rig->skeleton, builder->model, error))
    return NULL;
  guint *nearest = find_anchors (&rigger);
  for (guint node = 0; node < asset->nodes->len; node++)
    nearest[node] = nearest[node] == BRRES_ASSET_NONE ? BRRES_NO_BONE : bones[nearest[node]];
  return nearest;
}
