/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/motion/motion.h"

#include "base/vector.h"
#include "format/brres/animation/animation.h"
#include "format/brres/splice/splice.h"
#include "format/exchange/motion/poses.h"
#include "format/exchange/motion/reduce.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEGREES_PER_RADIAN (180 / G_PI)
/* The errors of a chain of bones add up, though seldom all in one direction. */
#define FIRST_SHARE (1 / 4.0)
/* Skin reaches beyond the last joint, by up to this share of the skeleton's size. */
#define SKIN_REACH 0.1
/* What Blender's arithmetic does to an axis, or to a place as a share of the size. */
#define EDITOR_NOISE 1e-4

enum {
  MAX_ATTEMPTS = 8,
};

typedef struct {
  const BrresMotionRequest *request;
  BrresMotion *motion;
  guint n_bones;
  BrresTrack *former_tracks;
  BrresBone *bones; /* at rest, but with the flags of their former tracks */
  double *reaches;  /* how far from each bone lies the furthest thing that it moves */
  gboolean *is_kept;
  BrresPlayer player;
} Converter;

static void clear_converter (Converter *converter) {
  g_free (converter->former_tracks);
  g_free (converter->bones);
  g_free (converter->reaches);
  g_free (converter->is_kept);
  brres_player_clear (&converter->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Converter, clear_converter)

static void clear_track (gpointer track) {
  brres_track_data_clear (&((BrresMotionTrack *) track)->data);
}

void brres_motion_free (BrresMotion *motion) {
  g_array_unref (motion->tracks);
  g_free (motion);
}

/* The skeleton */

/* The longest side of the box around its joints; for a single joint, one unit. */
static double measure_skeleton (const BrresRig *rig) {
  double size = 0;
  for (int axis = 0; axis < 3; axis++) {
    double least = G_MAXDOUBLE;
    double greatest = -G_MAXDOUBLE;
    for (guint bone = 0; bone < rig->skeleton->n_bones; bone++) {
      least = MIN (least, rig->rests[bone].m[axis][3]);
      greatest = MAX (greatest, rig->rests[bone].m[axis][3]);
      size = MAX (size, greatest - least);
    }
  }
  return size > BRRES_LEAST_SCALE ? size : 1;
}

static double *measure_reaches (const BrresRig *rig, double size) {
  double *reaches = g_new0 (double, rig->skeleton->n_bones + 1);
  for (guint i = rig->skeleton->n_bones; i-- > 0;) {
    guint bone = rig->order[i];
    guint parent = rig->skeleton->bones[bone].parent;
    reaches[bone] = CLAMP (reaches[bone], SKIN_REACH * size, size);
    if (parent != BRRES_NO_BONE)
      reaches[parent] = MAX (
          reaches[parent],
          reaches[bone] + brres_vector_distance (brres_matrix_get_position (rig->rests[bone]),
                                                 brres_matrix_get_position (rig->rests[parent])));
  }
  return reaches;
}

static double measure_column (BrresMatrix matrix, int column) {
  return brres_vector_length (brres_matrix_get_axis (matrix, column));
}

/* How long a unit of a bone's translation is in the world, at most. */
static double measure_parent_scale (const BrresRig *rig, guint bone) {
  guint parent = rig->skeleton->bones[bone].parent;
  double scale = parent == BRRES_NO_BONE ? 1 : 0;
  for (int axis = 0; parent != BRRES_NO_BONE && axis < 3; axis++)
    scale = MAX (scale, measure_column (rig->rests[parent], axis));
  return scale;
}

static BrresBone *list_bones (const BrresRig *rig, const BrresTrack *tracks) {
  BrresBone *bones = g_new0 (BrresBone, rig->skeleton->n_bones + 1);
  for (guint i = 0; i < rig->skeleton->n_bones; i++) {
    bones[i] = rig->skeleton->bones[i];
    if (tracks[i].animation)
      brres_track_move_bone (tracks[i], 0, &bones[i]);
    for (guint slot = 0; slot < CHR0_N_SLOTS; slot++) {
      float value = rig->skeleton->bones[i].transform.values[slot / 3][slot % 3];
      bones[i].transform.values[slot / 3][slot % 3] = isfinite (value) ? value : 0;
    }
  }
  return bones;
}

/* What has not changed */

static gboolean is_same_place (BrresMatrix a, BrresMatrix b, double size) {
  BrresMatrix difference;
  for (guint cell = 0; cell < 12; cell++)
    difference.m[cell / 4][cell % 4] = a.m[cell / 4][cell % 4] - b.m[cell / 4][cell % 4];
  for (int column = 0; column < 4; column++)
    if (!islessequal (measure_column (difference, column),
                      EDITOR_NOISE * (column == 3 ? size / 4 : 2 * measure_column (a, column))))
      return FALSE;
  return TRUE;
}

/* Exports the former animation, and compares the two on each frame that the scene has. Without a
 * former animation, this finds the bones that stay at rest. */
static void find_unchanged (Converter *converter) {
  const BrresMotionRequest *request = converter->request;
  g_autoptr (BrresAsset) exported = brres_asset_new (NULL);
  g_autoptr (BrresRig) rig = brres_rig_new_with_joints (
      request->model, exported, request->rig->asset->format == BRRES_ASSET_COLLADA);
  BrresAssetAnimation *animation = brres_asset_add_animation (exported, NULL);
  if (request->former && !brres_rig_sample (rig, request->former, animation, NULL))
    return;
  g_auto (BrresPlayer) before = brres_player_new (rig, animation);
  BrresPlayer *now = &converter->player;
  for (guint bone = 0; bone < converter->n_bones; bone++)
    converter->is_kept[bone] = TRUE;
  for (guint step = 0; step <= (guint) lround (now->length / now->stride); step++) {
    brres_player_seek (&before, step * now->stride);
    brres_player_seek (now, step * now->stride);
    for (guint bone = 0; bone < converter->n_bones; bone++)
      if (converter->is_kept[bone] && request->rig->nodes[bone] != BRRES_ASSET_NONE)
        converter->is_kept[bone] = is_same_place (
            brres_player_get_local (&before, bone), brres_player_get_local (now, bone),
            converter->motion->size / measure_parent_scale (rig, bone));
  }
}

static void play_former_track (const Converter *converter, guint index, BrresPoses *poses) {
  for (guint frame = 0; frame <= poses->n_frames; frame++) {
    BrresBone bone = converter->bones[index];
    if (converter->former_tracks[index].animation)
      brres_track_move_bone (converter->former_tracks[index], (float) frame, &bone);
    brres_poses_set (poses, index, frame, &bone.transform);
  }
}

/* New tracks */

static float choose_tolerance (const Converter *converter, guint bone, guint channel,
                               double distance) {
  if (channel == CHR0_TRANSLATION)
    return (float) (distance / measure_parent_scale (converter->request->rig, bone));
  double share = distance / converter->reaches[bone];
  if (channel == CHR0_ROTATION)
    return (float) (share * DEGREES_PER_RADIAN);
  const float *scale = converter->bones[bone].transform.values[BRRES_SCALE];
  float least = MIN (MIN (fabsf (scale[0]), fabsf (scale[1])), fabsf (scale[2]));
  return (float) share * (least > BRRES_LEAST_SCALE ? least : 1);
}

/* A scale that is the same on all axes is stored once. */
static gboolean is_uniform (const BrresSampledChannel *scale) {
  for (guint frame = 0; frame <= scale->n_frames; frame++)
    for (guint axis = 1; axis < 3; axis++)
      if (fabsf (scale->samples[axis][frame] - scale->samples[0][frame]) > scale->tolerance / 2)
        return FALSE;
  return TRUE;
}

static void add_track (const Converter *converter, guint index, const BrresPoses *wanted,
                       double distance, BrresPoses *played) {
  const BrresBone *bone = &converter->bones[index];
  BrresMotionTrack track = { .name = bone->name, .entry = converter->former_tracks[index].entry };
  BrresChr0Track *chr0 = &track.data.chr0;
  brres_track_data_init (&track.data, BRRES_CHR0);
  chr0->compensates = (bone->flags & BRRES_BONE_COMPENSATES) != 0;
  chr0->is_softimage = (bone->flags & BRRES_BONE_SOFTIMAGE) != 0;
  chr0->child_compensates = (bone->flags & BRRES_BONE_CHILD_COMPENSATES) != 0;
  for (guint channel = 0; channel < CHR0_N_CHANNELS; channel++) {
    BrresSampledChannel sampled = { .channel = channel,
                                    .version = converter->request->version,
                                    .n_frames = wanted->n_frames,
                                    .rest = bone->transform.values[channel],
                                    .tolerance =
                                        choose_tolerance (converter, index, channel, distance) };
    for (guint axis = 0; axis < 3; axis++)
      sampled.samples[axis] = brres_poses_get_curve (wanted, index, 3 * channel + axis);
    if (channel == CHR0_SCALE && is_uniform (&sampled))
      sampled.samples[1] = sampled.samples[2] = sampled.samples[0];
    brres_reduce_channel (&sampled, &chr0->curves[3 * channel]);
  }
  for (guint slot = 0; slot < CHR0_N_SLOTS; slot++) {
    const BrresCurve *curve = &chr0->curves[slot];
    brres_reduced_curve_play (curve, wanted->n_frames, brres_poses_get_curve (played, index, slot));
    converter->motion->n_keys += curve->keys ? curve->keys->len : 0;
  }
  g_array_append_val (converter->motion->tracks, track);
}

/* Each attempt lets every channel stray half as far as the one before, until the joints keep to
 * the tolerance. */
static void make_tracks (Converter *converter) {
  BrresMotion *motion = converter->motion;
  g_auto (BrresPoses) wanted = brres_poses_new (motion->n_frames, converter->n_bones);
  g_auto (BrresPoses) played = brres_poses_new (motion->n_frames, converter->n_bones);
  brres_poses_fit (&wanted, &converter->player, converter->bones);
  for (guint bone = 0; bone < converter->n_bones; bone++) {
    if (converter->is_kept[bone]) {
      play_former_track (converter, bone, &wanted);
      play_former_track (converter, bone, &played);
    }
  }
  double allowed = converter->request->tolerance * motion->size;
  for (guint attempt = 0; attempt == 0 || (attempt < MAX_ATTEMPTS && motion->error > allowed);
       attempt++) {
    g_array_set_size (motion->tracks, 0);
    motion->n_keys = 0;
    for (guint bone = 0; bone < converter->n_bones; bone++)
      if (!converter->is_kept[bone])
        add_track (converter, bone, &wanted, ldexp (FIRST_SHARE * allowed, -(int) attempt),
                   &played);
    motion->error =
        brres_poses_measure_distance (&wanted, &played, converter->request->rig, converter->bones);
  }
}

/* An editor with fewer frames a second leaves out what follows its own last frame. */
static double count_frames (const BrresPlayer *player, const BrresPart *former) {
  double n_frames = MAX (round (player->length), 1);
  double n_before = former ? (double) brres_animation_count_frames (former) : -1;
  gboolean is_only_cut = n_before >= n_frames && n_before < player->length + player->stride - 0.25;
  return is_only_cut || (n_before == 0 && player->length == 0) ? n_before : n_frames;
}

BrresMotion *brres_motion_new (const BrresMotionRequest *request, GError **error) {
  const BrresRig *rig = request->rig;
  g_auto (Converter) converter = { .request = request,
                                   .n_bones = rig->skeleton->n_bones,
                                   .player = brres_player_new (rig, request->animation) };
  double n_frames = count_frames (&converter.player, request->former);
  if (!islessequal (n_frames, BRRES_MAX_FRAMES)) {
    brres_fail (error, BRRES_ERROR_LIMIT,
                _ ("It is longer than the %u frames that a CHR0 can have"), BRRES_MAX_FRAMES);
    return NULL;
  }
  if (!brres_rig_require_room (rig, (guint) n_frames, error))
    return NULL;
  BrresMotion *motion = converter.motion = g_new0 (BrresMotion, 1);
  motion->n_frames = (guint) n_frames;
  motion->size = measure_skeleton (rig);
  motion->tracks = g_array_new (FALSE, FALSE, sizeof (BrresMotionTrack));
  g_array_set_clear_func (motion->tracks, clear_track);
  if (converter.player.stride > 1)
    motion->frames_per_second = (guint) lround (BRRES_FRAMES_PER_SECOND / converter.player.stride);
  converter.former_tracks = brres_rig_find_tracks (rig, request->former);
  converter.bones = list_bones (rig, converter.former_tracks);
  converter.reaches = measure_reaches (rig, motion->size);
  converter.is_kept = g_new0 (gboolean, converter.n_bones + 1);
  find_unchanged (&converter);
  gboolean is_any_new = FALSE;
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  for (guint bone = 0; bone < converter.n_bones; bone++) {
    /* A track cannot reach the second bone of a name. */
    converter.is_kept[bone] |= !g_hash_table_add (names, (gpointer) converter.bones[bone].name);
    is_any_new |= !converter.is_kept[bone];
    motion->n_kept += converter.is_kept[bone] && converter.former_tracks[bone].animation &&
                      rig->nodes[bone] != BRRES_ASSET_NONE;
  }
  if (is_any_new)
    make_tracks (&converter);
  return motion;
}

gboolean brres_motion_write (const BrresMotion *motion, BrresPart *animation, GError **error) {
  BrresAnimationInfo info = brres_animation_get_info (animation);
  info.n_frames = motion->n_frames;
  if (!brres_animation_set_info (animation, info, error))
    return FALSE;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (BrresSpliceRow));
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free);
  for (guint entry = 1; entry <= brres_part_count_entries (animation, BRRES_GROUP_TRACKS); entry++)
    g_array_append_vals (rows, &(BrresSpliceRow){ .origin = entry }, 1);
  for (guint i = 0; i < motion->tracks->len; i++) {
    const BrresMotionTrack *track = &g_array_index (motion->tracks, BrresMotionTrack, i);
    BrresBlock *block = brres_track_data_encode (&track->data, animation, error);
    if (!block)
      return FALSE;
    g_ptr_array_add (blocks, block);
    if (track->entry)
      g_array_index (rows, BrresSpliceRow, track->entry - 1).block = block;
    else
      g_array_append_vals (rows, &(BrresSpliceRow){ .name = track->name, .block = block }, 1);
  }
  return blocks->len == 0 ||
         brres_subfile_splice (animation, BRRES_GROUP_TRACKS,
                               (BrresSpliceRow *) (gpointer) rows->data, rows->len, error);
}
