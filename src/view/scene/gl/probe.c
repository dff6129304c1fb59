/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/probe.h"

#include "view/scene/gl/export.h"

enum {
  MAX_PROBES = 32,
};

/* The other models take part without their objects, or the renderer would let go of them. */
static BrresImage *draw_alone (BrresRenderer *renderer, const BrresScenePose *posed,
                               const BrresSurfaceHit *hit, BrresRendering rendering) {
  guint count = posed->actors->len;
  guint most_draws = 0;
  for (guint i = 0; i < count; i++)
    most_draws =
        MAX (most_draws, brres_scene_pose_actor (posed, i)->pose->preview->geometry->draws->len);
  g_autofree gboolean *none = g_new0 (gboolean, most_draws);
  g_autofree gboolean *one = g_new0 (gboolean, most_draws);
  g_autofree BrresPose *poses = g_new (BrresPose, count);
  g_autofree BrresRenderedModel *models = g_new (BrresRenderedModel, count);
  for (guint i = 0; i < most_draws; i++)
    one[i] = i == hit->draw;
  for (guint i = 0; i < count; i++) {
    poses[i] = *brres_scene_pose_actor (posed, i)->pose;
    poses[i].is_drawn = i == hit->actor ? one : none;
    models[i] = (BrresRenderedModel){ .pose = &poses[i] };
  }
  rendering.models = models;
  rendering.n_models = count;
  return brres_renderer_take_picture (renderer, &rendering, NULL);
}

/* Against a middling colour, both what brightens and what darkens will show. */
static gboolean is_visible (BrresRenderer *renderer, const BrresScenePose *posed,
                            const BrresSurfaceHit *hit, BrresLens spot) {
  BrresRenderedModel model = { .pose = brres_scene_pose_actor (posed, hit->actor)->pose };
  BrresRendering rendering = { &model, 1, spot,
                               .palette.background = { .red = 0.6, .green = 0.35, .blue = 0.55 } };
  g_autoptr (BrresImage) pixel = draw_alone (renderer, posed, hit, rendering);
  return !pixel || !brres_picture_is_blank (pixel, &rendering);
}

void brres_put_visible_hit_first (GArray *hits, BrresRenderer *renderer,
                                  const BrresScenePose *posed, BrresLens spot) {
  for (guint i = 0; hits->len > 1 && i < MIN (hits->len, MAX_PROBES); i++) {
    BrresSurfaceHit hit = g_array_index (hits, BrresSurfaceHit, i);
    if (is_visible (renderer, posed, &hit, spot)) {
      g_array_remove_index (hits, i);
      g_array_prepend_val (hits, hit);
      return;
    }
  }
}
