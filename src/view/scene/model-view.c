/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/model-view.h"

#include "view/scene/loading.h"
#include "view/scene/model-area.h"

#include <glib/gi18n.h>

enum {
  FRAMES_PER_SECOND = 60,
  LEAST_SIDE = 160, /* pixels */
};

struct _BrresModelView {
  GtkBox parent_instance;
  BrresModelArea *area;
  BrresProgress *loading; /* under way, or NULL */
  BrresScenePose *posed;
  guint ticker;
  gint64 start;
};

G_DEFINE_FINAL_TYPE (BrresModelView, brres_model_view, GTK_TYPE_BOX)

/* `scene` may be NULL. */
static void show_frame (BrresModelView *self, const BrresModelScene *scene, double frame) {
  g_autoptr (BrresScenePose) old G_GNUC_UNUSED = self->posed;
  self->posed = scene ? brres_scene_pose_new (scene, (float) frame, FALSE) : NULL;
  brres_model_area_show (self->area, self->posed, NULL, BRRES_NO_BONE);
}

static gboolean tick (gpointer data) {
  BrresModelView *self = data;
  double seconds = (double) (g_get_monotonic_time () - self->start) / G_USEC_PER_SEC;
  const BrresModelScene *scene = self->posed->scene;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_frame (self, scene, fmod (seconds * FRAMES_PER_SECOND, scene->n_frames));
  return G_SOURCE_CONTINUE;
}

static void stop (BrresModelView *self) {
  brres_progress_cancel (g_steal_pointer (&self->loading));
  g_clear_handle_id (&self->ticker, g_source_remove);
}

static void on_loaded (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresModelView *self = BRRES_MODEL_VIEW (source);
  g_autoptr (BrresModelScene) scene = brres_loading_finish (result);
  if (!scene)
    return;
  self->loading = NULL;
  show_frame (self, scene, 0);
  brres_model_area_frame_all (self->area);
  self->start = g_get_monotonic_time ();
  if (scene->n_frames > 0)
    self->ticker = g_timeout_add_full (G_PRIORITY_LOW, 1000 / FRAMES_PER_SECOND, tick, self, NULL);
}

void brres_model_view_show (BrresModelView *self, const GPtrArray *snapshots,
                            const BrresItem *model, const BrresItem *animation) {
  stop (self);
  if (model)
    self->loading = brres_loading_start (
        self, snapshots, &(BrresSceneRequest){ model, animation, .company = BRRES_COMPANY_NONE },
        self->posed ? self->posed->scene : NULL, on_loaded);
  else
    show_frame (self, NULL, 0);
}

const BrresItem *brres_model_view_get_model (BrresModelView *self) {
  return self->posed && !self->loading ? brres_scene_get_focus (self->posed->scene)->model : NULL;
}

static void brres_model_view_dispose (GObject *object) {
  BrresModelView *self = BRRES_MODEL_VIEW (object);
  stop (self);
  if (self->posed)
    show_frame (self, NULL, 0);
  G_OBJECT_CLASS (brres_model_view_parent_class)->dispose (object);
}

static void brres_model_view_class_init (BrresModelViewClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_model_view_dispose;
}

static void brres_model_view_init (BrresModelView *self) {
  g_autoptr (BrresViewpoint) viewpoint = brres_viewpoint_new ();
  self->area = g_object_new (BRRES_TYPE_MODEL_AREA, "visible", TRUE, "expand", TRUE,
                             "width-request", LEAST_SIDE, "height-request", LEAST_SIDE, NULL);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->area)), _ ("The model"));
  brres_model_area_set_viewpoint (self->area, viewpoint);
  brres_model_area_set_shows_skeleton (self->area, FALSE);
  brres_camera_controller_forgo_menu (brres_model_area_get_controller (self->area));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->area));
}

GtkWidget *brres_model_view_new (void) {
  return g_object_new (BRRES_TYPE_MODEL_VIEW, "visible", TRUE, NULL);
}
