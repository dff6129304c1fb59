/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/pose.h"

#include "format/brres/playback/materials.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  NO_LIGHT_SET = 0xFF,
};

static float get_own_frame (const BrresPart *animation, float frame) {
  BrresRecord header = brres_subfile_get_header (animation);
  float length = (float) brres_record_get (&header, BRRES_TAG_FRAMES);
  if (frame <= length)
    return frame;
  return length > 0 && brres_record_get (&header, BRRES_TAG_LOOP) ? fmodf (frame, length) : length;
}

static void move_bones (BrresSkeleton *skeleton, const BrresBoneTracks *tracks, float frame) {
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[i];
    BrresTrack motion = tracks[i].motion;
    BrresTrack visibility = tracks[i].visibility;
    if (motion.animation)
      brres_track_move_bone (motion, get_own_frame (motion.animation, frame), bone);
    if (visibility.animation) {
      bone->flags &= ~(guint32) BRRES_BONE_VISIBLE;
      if (brres_track_is_visible (visibility, get_own_frame (visibility.animation, frame)))
        bone->flags |= BRRES_BONE_VISIBLE;
    }
  }
}

static int compare_numbers (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED) {
  double difference = *(const double *) a - *(const double *) b;
  return (difference > 0) - (difference < 0);
}

/* The median, so that one part that flies off does not count. */
static BrresVector measure_travel (const BrresSkeleton *at_rest, const BrresMatrix *worlds) {
  g_autofree BrresMatrix *origins = brres_skeleton_get_worlds (at_rest);
  g_autofree double *shifts = g_new0 (double, at_rest->n_bones + 1);
  BrresVector travel;
  for (int axis = 0; axis < 3; axis++) {
    for (guint i = 0; i < at_rest->n_bones; i++) {
      double shift = worlds[i].m[axis][3] - origins[i].m[axis][3];
      shifts[i] = isfinite (shift) ? shift : 0;
    }
    g_qsort_with_data (shifts, (int) at_rest->n_bones, sizeof *shifts, compare_numbers, NULL);
    travel.v[axis] = shifts[at_rest->n_bones / 2];
  }
  return travel;
}

static const BrresTextureKey *find_texture_key (const GArray *keys, BrresTrack track, float frame) {
  guint i = keys->len - 1;
  frame = track.animation ? get_own_frame (track.animation, frame) : 0;
  while (i > 0 && g_array_index (keys, BrresTextureKey, i).frame > frame)
    i--;
  return &g_array_index (keys, BrresTextureKey, i);
}

static const BrresMaterialData *animate_material (BrresPose *pose, const BrresMaterialData *at_rest,
                                                  const BrresMaterialTracks *tracks, float frame) {
  BrresTrack transforms = tracks->transforms;
  BrresTrack colours = tracks->colours;
  if (!transforms.animation && !colours.animation)
    return at_rest;
  BrresMaterialData *material = g_memdup2 (at_rest, sizeof *at_rest);
  g_ptr_array_add (pose->animated_materials, material);
  if (transforms.animation)
    brres_track_move_layers (transforms, get_own_frame (transforms.animation, frame), material);
  if (colours.animation)
    brres_track_colour_material (colours, get_own_frame (colours.animation, frame), material);
  return material;
}

/* A set that the scene lacks is one that the game's code fills, so the lamp stands in for it. */
static const BrresLightSet *find_light_set (BrresPose *pose, BrresSceneFrame scene, guint number) {
  static const BrresLightSet ambient_only = { .ambient = G_MAXUINT32 };
  if (scene.animation && number == NO_LIGHT_SET)
    return &ambient_only;
  BrresLightSet *known = g_hash_table_lookup (pose->light_sets, GUINT_TO_POINTER (number));
  BrresLightSet set;
  if (!known && brres_scene_frame_get_light_set (scene, number, &set)) {
    known = g_memdup2 (&set, sizeof set);
    g_hash_table_insert (pose->light_sets, GUINT_TO_POINTER (number), known);
  }
  return known;
}

static BrresAppearance get_appearance (BrresPose *pose, guint index, float frame) {
  const BrresPreview *preview = pose->preview;
  const BrresBoundMaterial *material = preview->materials[index];
  const BrresMaterialTracks *tracks = &preview->material_tracks[index];
  if (!material)
    return (BrresAppearance){ 0 };
  BrresSceneFrame scene = { preview->scene,
                            preview->scene ? get_own_frame (preview->scene, frame) : 0 };
  BrresAppearance appearance = { .material = material,
                                 .data = animate_material (pose, &material->data, tracks, frame),
                                 .lights = find_light_set (pose, scene, material->data.light_set),
                                 .lamp = BRRES_LAMP_USUAL,
                                 .scene = scene };
  for (guint i = 0; i < material->data.n_layers; i++) {
    const BrresTextureKey *key = find_texture_key (material->keys[i], tracks->patterns, frame);
    appearance.textures[i] = key->texture;
    appearance.is_unbound |= key->marks_material;
  }
  return appearance;
}

static BrresVertex *morph_vertices (const BrresPreview *preview, float frame) {
  const GArray *at_rest = preview->geometry->pool.vertices;
  BrresVertex *vertices = g_memdup2 (at_rest->data, at_rest->len * sizeof (BrresVertex));
  brres_morphs_play (preview->morphs, preview->geometry, frame, get_own_frame, vertices);
  return vertices;
}

static gboolean is_visible (const BrresDraw *draw, const BrresSkeleton *skeleton) {
  return !draw->mesh.is_hidden &&
         (draw->bone == BRRES_NO_BONE || skeleton->bones[draw->bone].flags & BRRES_BONE_VISIBLE);
}

static gboolean hides_all (const BrresGeometry *geometry) {
  for (guint i = 0; i < geometry->draws->len; i++)
    if (is_visible (brres_geometry_draw (geometry, i), geometry->skeleton))
      return FALSE;
  return geometry->draws->len > 0;
}

BrresPose *brres_pose_new (const BrresPreview *preview, float frame, gboolean shows_hidden) {
  const BrresGeometry *geometry = preview->geometry;
  BrresPose *pose = g_new0 (BrresPose, 1);
  pose->preview = brres_preview_ref (preview);
  pose->skeleton = brres_skeleton_copy (geometry->skeleton);
  move_bones (pose->skeleton, preview->tracks, frame);
  pose->placement = BRRES_MATRIX_IDENTITY;
  brres_pose_update (pose);
  pose->travel = measure_travel (geometry->skeleton, pose->worlds);
  pose->vertices = preview->morphs ? morph_vertices (preview, frame) : NULL;
  pose->animated_materials = g_ptr_array_new_with_free_func (g_free);
  pose->light_sets = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  pose->appearances = g_new (BrresAppearance, geometry->materials->len);
  for (guint i = 0; i < geometry->materials->len; i++)
    pose->appearances[i] = get_appearance (pose, i, frame);
  pose->reveals_all = !preview->animation && hides_all (geometry);
  pose->is_drawn = g_new (gboolean, geometry->draws->len);
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    pose->is_drawn[i] = !preview->is_pass_lost[draw->pass] &&
                        (shows_hidden || pose->reveals_all || is_visible (draw, pose->skeleton));
  }
  return pose;
}

void brres_pose_update (BrresPose *pose) {
  g_free (pose->worlds);
  g_free (pose->matrices);
  pose->worlds = brres_skeleton_get_worlds (pose->skeleton);
  for (guint i = 0; i < pose->skeleton->n_bones; i++)
    pose->worlds[i] = brres_matrix_multiply (pose->placement, pose->worlds[i]);
  pose->matrices = brres_geometry_get_matrices (pose->preview->geometry, pose->worlds);
}

void brres_pose_set_lamp (BrresPose *pose, BrresLamp lamp) {
  for (guint i = 0; i < pose->preview->geometry->materials->len; i++)
    pose->appearances[i].lamp = lamp;
}

BrresMatrix *brres_pose_get_facing_matrices (const BrresPose *pose, BrresMatrix view) {
  const BrresGeometry *geometry = pose->preview->geometry;
  BrresMatrix *matrices =
      g_memdup2 (pose->matrices, (geometry->pool.n_matrices + 1) * sizeof (BrresMatrix));
  brres_geometry_turn_billboards (geometry, pose->worlds, view, matrices);
  return matrices;
}

void brres_pose_free (BrresPose *pose) {
  g_free (pose->is_drawn);
  g_free (pose->appearances);
  g_hash_table_unref (pose->light_sets);
  g_ptr_array_unref (pose->animated_materials);
  g_free (pose->vertices);
  g_free (pose->matrices);
  g_free (pose->worlds);
  brres_skeleton_free (pose->skeleton);
  brres_preview_unref (pose->preview);
  g_free (pose);
}

guint brres_pose_count_hidden (const BrresPose *pose) {
  guint count = 0;
  for (guint i = 0; i < pose->preview->geometry->draws->len; i++)
    count += !pose->is_drawn[i];
  return count;
}

const char *brres_pose_explain_blank (const BrresPose *pose) {
  const BrresGeometry *geometry = pose->preview->geometry;
  gboolean culls_all = TRUE;
  gboolean is_clear = TRUE;
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++)
    if (pose->preview->is_pass_lost[pass])
      return _ ("The game’s look-up misses a draw list, so it would not draw those objects.");
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresMaterial *material =
        brres_geometry_material (geometry, brres_geometry_draw (geometry, i)->material);
    if (pose->is_drawn[i] && material->culling != (BRRES_CULL_FRONT | BRRES_CULL_BACK)) {
      culls_all = FALSE;
      is_clear &= material->tint[3] == 0;
    }
  }
  if (culls_all)
    return _ ("Its materials cull both sides, so it is drawn without them.");
  if (is_clear)
    return _ ("Its materials are clear until the game fades them in, so it is drawn without them.");
  return _ (
      "It is clear, faces away or matches the background, so it is drawn without its materials.");
}

BrresVector brres_pose_locate_vertex (const BrresPose *pose, guint vertex) {
  const BrresVertex *stored = brres_pose_vertex (pose, vertex);
  const float *at = stored->position;
  return brres_matrix_apply (pose->matrices[stored->matrix_id],
                             (BrresVector){ { at[0], at[1], at[2] } });
}

GArray *brres_pose_list_points (const BrresPose *pose, const BrresHighlight *highlight) {
  GArray *points = g_array_new (FALSE, FALSE, sizeof (BrresVector));
  const BrresGeometry *geometry = pose->preview->geometry;
  for (guint draw = 0; draw < geometry->draws->len; draw++) {
    BrresIndexRange range = brres_geometry_draw (geometry, draw)->mesh.vertices;
    for (guint i = range.first; pose->is_drawn[draw] && i < range.first + range.count; i++) {
      if (highlight && !highlight->draws[draw] &&
          highlight->shares[brres_geometry_vertex (geometry, i)->matrix_id] <= 0)
        continue;
      BrresVector point = brres_pose_locate_vertex (pose, i);
      g_array_append_val (points, point);
    }
  }
  return points;
}
