/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Geometry and animation of real files. */

#include "format/gx/numbers.h"
#include "support/models/stage.h"

#include <float.h>

static GBytes *real_file (const char *name) {
  return get_file (shared_file (text_of ("corpus/%s", name)));
}

/* Along one of a bone's own axes, the ends of the objects that it shows. */
static void measure (const BrresPose *pose, guint bone, guint axis, double ends[2]) {
  const BrresGeometry *geometry = pose->preview->geometry;
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    for (guint k = 0; draw->bone == bone && k < draw->mesh.vertices.count; k++) {
      BrresVector point = brres_pose_locate_vertex (pose, draw->mesh.vertices.first + k);
      point = brres_matrix_apply (geometry->skeleton->bones[bone].inverse, point);
      ends[0] = fmin (ends[0], point.v[axis]);
      ends[1] = fmax (ends[1], point.v[axis]);
    }
  }
}

/* A model's own box is often empty or stale, but its bones' boxes are kept true. */
static guint check_boxes (const BrresItem *model) {
  g_autoptr (BrresPreview) preview =
      brres_preview_new (brres_workspace_get_snapshots (desk), model, NULL, NULL, NULL, NULL);
  g_autoptr (BrresPose) pose = brres_pose_new (preview, 0, TRUE);
  const BrresGroup *bones = brres_part_find_group (model->part, BRRES_GROUP_BONES);
  guint count = 0;
  assert_int_equal (preview->geometry->skipped->len, 0);
  for (guint bone = 0; bone < pose->skeleton->n_bones; bone++) {
    BrresRecord record = brres_subfile_get_entry (model->part, bones, bone + 1);
    gint64 box = brres_record_field_at (&record, BRRES_TAG_TRANSFORM, BRRES_TRANSLATION) + 12;
    double size = 0;
    double error = 0;
    for (guint axis = 0; axis < 3; axis++) {
      double ends[2] = { DBL_MAX, -DBL_MAX };
      double low = brres_finite_f32 (record.span, box + 4 * axis);
      double high = brres_finite_f32 (record.span, box + 12 + 4 * axis);
      measure (pose, bone, axis, ends);
      size = ends[0] <= ends[1] ? fmax (size, high - low) : 0;
      error = fmax (error, fmax (fabs (ends[0] - low), fabs (ends[1] - high)));
    }
    assert_true (size == 0 || error < size / 1000);
    count += size > 0;
  }
  return count;
}

TEST (vertices_at_rest_fill_the_stored_boxes_of_nintendos_models) {
  static const char *const names[] = {
    "FlagB2.brres",        "MashBalloonGC.brres", "bgA_0C02.brres",
    "cow.brres",           "human_walk.brres",    "kuribo.brres",
    "luigi_circuit.brres", "old_koopa_64.arc",    "old_mario_gc_hayasi.brres",
    "pocha.brres",         "rPB.brres",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    DESK (real_file (names[i]));
    const BrresSnapshot *snapshot = document_of (0)->snapshot;
    guint count = 0;
    for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
         item++)
      count += !item->is_section && brres_part_is (item->part, BRRES_MDL0) ? check_boxes (item) : 0;
    assert_true (count > 0);
  }
}

TEST (a_fighter_runs_with_the_motion_of_another_file) {
  DESK (real_file ("FitCaptain06.pac"), real_file ("FitCaptainMotionEtc.pac"));
  guint foot = index_of ("FitCaptain00/Bones/LFootJ");
  guint head = index_of ("FitCaptain00/Bones/HeadN");
  const BrresPose *early = pose_of ("FitCaptain00", "Run", 2);
  const BrresPose *late = pose_of ("FitCaptain00", "Run", 12);
  assert_true (early->worlds[head].m[1][3] > early->worlds[foot].m[1][3]);
  assert_true (late->travel.v[2] > early->travel.v[2] + 5);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (vertices_at_rest_fill_the_stored_boxes_of_nintendos_models),
    CASE (a_fighter_runs_with_the_motion_of_another_file),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
