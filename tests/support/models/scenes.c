/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenes.h"

static GBytes *words (const guint32 *values, gsize count) {
  guint8 *bytes = g_malloc (4 * count);
  for (gsize i = 0; i < count; i++)
    brres_put_u32 (bytes + 4 * i, values[i]);
  return keep_bytes (g_bytes_new_take (bytes, 4 * count));
}

#define WORDS(...) words (SAMPLE_ARRAY (guint32, __VA_ARGS__))

GBytes *moveset_with (guint first, guint second, guint spare) {
  /* clang-format off */
  return WORDS (
      0, 96, 0, 1, 0, 0, 0, 0,  /* the header, with one section */
      0, first, second, spare,  /*  0: a gap, and the bones */
      4, 1, 8, 1, 12, 1,        /* 16: the groups */
      16, 2, 32, 1,             /* 40: the switches */
      40, 0,                    /* 56: those of the model, and of its shadow */
      0, 1,                     /* 64: the default */
      56, 2, 64, 1,             /* 72: the visibility */
      0, 72,                    /* 88: the fighter */
      88, 0, 0x64617461, 0);    /* the section "data" */
  /* clang-format on */
}

#define ONE 0x3F800000
#define OBJECT(id, x, presence) (id) << 16, x, 0, 0, 0, 0, 0, ONE, ONE, ONE, 0, 0, 0, 0, presence

GBytes *track_layout (void) {
  return WORDS (0x524B4D44, 0, 1 << 16 | 20, 0, 0, 0x474F424A, 4 << 16,
                OBJECT (0x65, 0x42C80000, 7), OBJECT (0x65, 0x43480000, 1), OBJECT (0x65, 0, 6),
                OBJECT (5, 0, 7));
}

static GBytes *sample_called (const char *name) {
  DESK (SAMPLE ());
  edit (text_of ("rename 3DModels(NW4R)/Lantern %s\nrename AnmChr(NW4R)/Wave %s", name, name));
  return saved (0);
}

GBytes *whole_track (void) {
  return DOTTED_U8 ({ "course.kmp", track_layout () },
                    { "itembox.brres", sample_called ("itembox") },
                    { "course_model.brres", sample_called ("course") },
                    { "map_model.brres", sample_called ("map") },
                    { "vrcorn_model.brres", sample_called ("vrcorn") });
}

GBytes *whole_stage (void) {
  return ARC ({ FIXTURE_ARC_MODEL, .data = SAMPLE () },
              { FIXTURE_ARC_MODEL, 1, .data = COMPLETE (11) }, MEMBER (sample_called ("Menu")));
}

const BrresModelScene *scene_of (const char *model, const char *animation, BrresCompany company) {
  const GPtrArray *snapshots = brres_workspace_get_snapshots (desk);
  BrresSceneRequest request = { brres_find_model (snapshots, model, NULL), .company = company };
  assert_non_null (request.model);
  request.animation =
      animation ? brres_find_animation (snapshots, request.model, animation, NULL) : NULL;
  assert_true (request.animation || !animation);
  request.path = brres_workspace_find (desk, request.model)->home.path;
  return keep (brres_scene_new (snapshots, &request, NULL, NULL, NULL),
               (GDestroyNotify) brres_scene_unref);
}

BrresScenePose *posed_at (const BrresModelScene *scene, float frame) {
  return keep (brres_scene_pose_new (scene, frame, FALSE), (GDestroyNotify) brres_scene_pose_free);
}

BrresCamera camera_for (const BrresScenePose *posed) {
  BrresCamera camera = BRRES_CAMERA_INIT;
  camera.width = camera.height = 600;
  camera.yaw = camera.pitch = 0;
  brres_scene_pose_frame (posed, NULL, &camera);
  return camera;
}

const char *drawn_objects (const BrresPose *pose) {
  const BrresGroup *objects =
      brres_part_find_group (pose->preview->model->part, BRRES_GROUP_OBJECTS);
  const char *names = "";
  for (guint i = 0; i < pose->preview->geometry->draws->len; i++)
    if (pose->is_drawn[i])
      names = text_of (
          "%s%s%s", names, *names ? " " : "",
          objects->nodes[brres_geometry_draw (pose->preview->geometry, i)->object + 1].name);
  return names;
}
