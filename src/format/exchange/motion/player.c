/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/motion/player.h"

#include <math.h>

#define TIME_NOISE 0.01                                 /* of a frame */
#define LONGEST_STRIDE (BRRES_FRAMES_PER_SECOND / 23.9) /* for film, which is Blender's default */

/* A lone key holds throughout, so its time says nothing. */
static GPtrArray *list_timed_keys (const BrresAssetAnimation *animation) {
  GPtrArray *lists = g_ptr_array_new ();
  for (guint i = 0; i < animation->channels->len; i++)
    for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++)
      if (brres_asset_channel (animation, i)->keys[path]->len > 1)
        g_ptr_array_add (lists, brres_asset_channel (animation, i)->keys[path]);
  return lists;
}

static double get_frame (const GArray *keys, guint i) {
  return brres_asset_key (keys, i)->time * BRRES_FRAMES_PER_SECOND;
}

static gboolean lie_on_stride (const GArray *keys, double start, double stride) {
  for (guint i = 0; i < keys->len; i++)
    if (fabs (remainder (get_frame (keys, i) - start, stride)) > TIME_NOISE)
      return FALSE;
  return TRUE;
}

static void measure_time (BrresPlayer *player) {
  g_autoptr (GPtrArray) lists = list_timed_keys (player->animation);
  double end = lists->len ? -G_MAXDOUBLE : player->animation->duration * BRRES_FRAMES_PER_SECOND;
  guint most_keys = 2;
  player->start = lists->len ? G_MAXDOUBLE : 0;
  for (guint i = 0; i < lists->len; i++) {
    const GArray *keys = lists->pdata[i];
    player->start = MIN (player->start, get_frame (keys, 0));
    end = MAX (end, get_frame (keys, keys->len - 1));
    most_keys = MAX (most_keys, keys->len);
  }
  player->length = MAX (end - player->start, 0);
  double stride = player->length / (most_keys - 1);
  gboolean is_baked = stride > 1 + TIME_NOISE && stride < LONGEST_STRIDE;
  for (guint i = 0; is_baked && i < lists->len; i++)
    is_baked = lie_on_stride (lists->pdata[i], player->start, stride);
  player->stride = is_baked ? stride : 1;
}

BrresPlayer brres_player_new (const BrresRig *rig, const BrresAssetAnimation *animation) {
  guint n_nodes = rig->asset->nodes->len;
  BrresPlayer player = { .rig = rig,
                         .animation = animation,
                         .worlds = g_new0 (BrresMatrix, rig->skeleton->n_bones + 1),
                         .channels = g_new0 (const BrresAssetChannel *, n_nodes + 1),
                         .placements = g_new0 (BrresPlacement, n_nodes + 1),
                         .node_worlds = g_new0 (BrresMatrix, n_nodes + 1) };
  for (guint i = 0; i < animation->channels->len; i++) {
    guint node = brres_asset_channel (animation, i)->node;
    player.channels[node] = brres_asset_channel (animation, i);
    player.placements[node] =
        brres_placement_from_matrix (brres_asset_node (rig->asset, node)->local);
  }
  measure_time (&player);
  return player;
}

void brres_player_clear (BrresPlayer *player) {
  g_clear_pointer (&player->worlds, g_free);
  g_clear_pointer (&player->channels, g_free);
  g_clear_pointer (&player->placements, g_free);
  g_clear_pointer (&player->node_worlds, g_free);
}

static BrresMatrix place_node (const BrresPlayer *player, guint node, double time) {
  if (!player->channels[node])
    return brres_asset_node (player->rig->asset, node)->local;
  BrresPlacement placement = player->placements[node];
  brres_placement_animate (&placement, player->channels[node], time);
  double *scale = placement.values[BRRES_ASSET_SCALE];
  for (int axis = 0; axis < 3; axis++)
    scale[axis] = scale[axis] == 0 ? BRRES_LEAST_SCALE : scale[axis];
  return brres_placement_to_matrix (&placement);
}

static BrresMatrix relate (BrresMatrix parent, BrresMatrix child) {
  BrresMatrix into_parent = BRRES_MATRIX_IDENTITY;
  brres_matrix_invert (parent, &into_parent);
  return brres_matrix_multiply (into_parent, child);
}

void brres_player_seek (BrresPlayer *player, double frame) {
  const BrresRig *rig = player->rig;
  double time = (player->start + frame) / BRRES_FRAMES_PER_SECOND;
  for (guint node = 0; node < rig->asset->nodes->len; node++) {
    guint parent = brres_asset_node (rig->asset, node)->parent;
    BrresMatrix local = place_node (player, node, time);
    player->node_worlds[node] =
        parent < node ? brres_matrix_multiply (player->node_worlds[parent], local) : local;
  }
  for (guint i = 0; i < rig->skeleton->n_bones; i++) {
    guint bone = rig->order[i];
    guint parent = rig->skeleton->bones[bone].parent;
    if (rig->nodes[bone] != BRRES_ASSET_NONE)
      player->worlds[bone] =
          brres_matrix_multiply (player->node_worlds[rig->nodes[bone]], rig->offsets[bone]);
    else if (parent != BRRES_NO_BONE)
      player->worlds[bone] = brres_matrix_multiply (player->worlds[parent],
                                                    relate (rig->rests[parent], rig->rests[bone]));
    else
      player->worlds[bone] = rig->rests[bone];
  }
}

BrresMatrix brres_player_get_local (const BrresPlayer *player, guint bone) {
  guint parent = player->rig->skeleton->bones[bone].parent;
  return parent == BRRES_NO_BONE ? player->worlds[bone]
                                 : relate (player->worlds[parent], player->worlds[bone]);
}
