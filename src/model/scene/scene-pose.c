/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/scene-pose.h"

#include "model/scene/outfit.h"

/* How much farther than the bulk the outermost points may lie, and still be framed. */
#define LEVEL_SLACK 1.15
#define MODEL_SLACK 8.0

/* The limits of a stage's camera lie well outside its platforms. */
#define STAGE_ZOOM 2.1

static void clear_actor (gpointer actor) {
  brres_pose_free (((BrresActor *) actor)->pose);
}

static BrresPose *pose_role (const BrresModelScene *scene, guint role, float frame,
                             gboolean shows_hidden) {
  BrresPose *pose = brres_pose_new (scene->previews->pdata[role], frame, shows_hidden);
  const BrresGeometry *geometry = pose->preview->geometry;
  if (scene->is_of_fighter)
    brres_pose_set_lamp (pose, BRRES_LAMP_FOR_FIGHTERS);
  if (role == scene->cast->focus && scene->outfit)
    brres_outfit_put_on (scene->outfit, pose, shows_hidden);
  /* Only a model that is alone has to show something. */
  if (pose->reveals_all && scene->cast->kind != BRRES_SCENE_MODEL && !shows_hidden) {
    memset (pose->is_drawn, 0, geometry->draws->len * sizeof *pose->is_drawn);
    pose->reveals_all = FALSE;
  }
  return pose;
}

BrresScenePose *brres_scene_pose_new (const BrresModelScene *scene, float frame,
                                      gboolean shows_hidden) {
  BrresScenePose *posed = g_new (BrresScenePose, 1);
  *posed = (BrresScenePose){ brres_scene_ref (scene), frame,
                             .actors = g_array_new (FALSE, FALSE, sizeof (BrresActor)) };
  g_array_set_clear_func (posed->actors, clear_actor);
  for (guint role = 0; role < scene->previews->len; role++) {
    const GArray *placements = brres_cast_role (scene->cast, role)->placements;
    if (role == scene->cast->focus)
      posed->focus = posed->actors->len;
    for (guint i = 0; i < placements->len; i++) {
      BrresActor actor = { role, pose_role (scene, role, frame, shows_hidden) };
      actor.pose->placement = g_array_index (placements, BrresMatrix, i);
      if (!brres_matrix_is_near (actor.pose->placement, BRRES_MATRIX_IDENTITY))
        brres_pose_update (actor.pose);
      g_array_append_val (posed->actors, actor);
    }
  }
  return posed;
}

void brres_scene_pose_free (BrresScenePose *posed) {
  g_array_unref (posed->actors);
  brres_scene_unref (posed->scene);
  g_free (posed);
}

static gboolean is_selected_whole (const BrresModelScene *scene, const BrresItem *model,
                                   const GArray *selection) {
  for (guint i = 0; i < selection->len; i++) {
    BrresTarget target =
        brres_snapshots_resolve (scene->snapshots, g_array_index (selection, BrresRef, i));
    if (target.item && brres_target_get_part (target) == model)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *brres_scene_highlight (const BrresModelScene *scene, const GArray *selection) {
  GPtrArray *highlights = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_highlight_free);
  for (guint role = 0; role < scene->previews->len; role++) {
    const BrresPreview *preview = scene->previews->pdata[role];
    BrresHighlight *highlight = brres_highlight_new (preview, selection);
    if (scene->previews->len > 1 && is_selected_whole (scene, preview->model, selection))
      for (guint i = 0; i < preview->geometry->draws->len; i++)
        highlight->draws[i] = TRUE;
    g_ptr_array_add (highlights, highlight);
  }
  return highlights;
}

/* With a NULL highlight, all that are drawn. */
static void add_vertices (GArray *points, const BrresPose *pose, const BrresHighlight *highlight) {
  g_autoptr (GArray) own = brres_pose_list_points (pose, highlight);
  g_array_append_vals (points, own->data, own->len);
}

static gboolean frame_highlights (const BrresScenePose *posed, const GPtrArray *highlights,
                                  BrresCamera *camera) {
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (BrresVector));
  for (guint i = 0; highlights && i < posed->actors->len; i++) {
    const BrresActor *actor = brres_scene_pose_actor (posed, i);
    add_vertices (points, actor->pose, highlights->pdata[actor->role]);
  }
  if (points->len > 0)
    brres_camera_frame (camera, (const BrresVector *) points->data, points->len);
  return points->len > 0;
}

static GArray *list_points (const BrresScenePose *posed) {
  GArray *points = g_array_new (FALSE, FALSE, sizeof (BrresVector));
  const BrresPose *focus = brres_scene_pose_get_focus (posed);
  for (guint i = 0; i < posed->actors->len; i++) {
    const BrresActor *actor = brres_scene_pose_actor (posed, i);
    if (!brres_cast_role (posed->scene->cast, actor->role)->is_backdrop)
      add_vertices (points, actor->pose, NULL);
  }
  guint n_joints = points->len == 0 ? focus->skeleton->n_bones : 0;
  for (guint bone = 0; bone < n_joints; bone++) {
    BrresVector joint = brres_matrix_get_position (focus->worlds[bone]);
    g_array_append_val (points, joint);
  }
  return points;
}

void brres_scene_pose_frame (const BrresScenePose *posed, const GPtrArray *highlights,
                             BrresCamera *camera) {
  const BrresCast *cast = posed->scene->cast;
  BrresVector limits[2];
  if (frame_highlights (posed, highlights, camera))
    return;
  if (brres_cast_get_camera_limits (cast, limits)) {
    brres_camera_frame (camera, limits, 2);
    brres_camera_zoom (camera, STAGE_ZOOM);
    return;
  }
  g_autoptr (GArray) points = list_points (posed);
  BrresVector *bulk = (BrresVector *) points->data;
  if (brres_cast_is_level (cast))
    brres_camera_fill (camera, bulk, brres_keep_bulk (bulk, points->len, LEVEL_SLACK));
  else
    brres_camera_frame (camera, bulk, brres_keep_bulk (bulk, points->len, MODEL_SLACK));
}

void brres_scene_pose_introduce (const BrresScenePose *posed, BrresCamera *camera) {
  const BrresCast *cast = posed->scene->cast;
  gboolean was_level = camera->spread == BRRES_CAMERA_WIDE;
  if (brres_cast_is_level (cast) || was_level) {
    gboolean is_stage = cast->kind == BRRES_SCENE_STAGE;
    camera->yaw = is_stage ? 0 : BRRES_CAMERA_INIT.yaw;
    camera->pitch = cast->kind == BRRES_SCENE_TRACK ? 40 : BRRES_CAMERA_INIT.pitch;
    camera->spread = brres_cast_is_level (cast) ? BRRES_CAMERA_WIDE : BRRES_CAMERA_NARROW;
    camera->is_orthographic = FALSE;
  }
  brres_scene_pose_frame (posed, NULL, camera);
}
