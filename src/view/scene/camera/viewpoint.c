/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/camera/viewpoint.h"

#define KEY "viewpoint"

struct _BrresViewpoint {
  GObject parent_instance;
  BrresCamera camera;
  BrresUid subject;
};

G_DEFINE_FINAL_TYPE (BrresViewpoint, brres_viewpoint, G_TYPE_OBJECT)

static guint moved_signal;

static void brres_viewpoint_class_init (BrresViewpointClass *klass G_GNUC_UNUSED) {
  moved_signal = g_signal_new ("moved", BRRES_TYPE_VIEWPOINT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void brres_viewpoint_init (BrresViewpoint *self) {
  self->camera = BRRES_CAMERA_INIT;
}

BrresViewpoint *brres_viewpoint_new (void) {
  return g_object_new (BRRES_TYPE_VIEWPOINT, NULL);
}

BrresViewpoint *brres_view_get_viewpoint (BrresView *view) {
  if (!g_object_get_data (G_OBJECT (view), KEY))
    g_object_set_data_full (G_OBJECT (view), KEY, brres_viewpoint_new (), g_object_unref);
  return g_object_get_data (G_OBJECT (view), KEY);
}

void brres_viewpoint_watch (BrresViewpoint *self, GtkWidget *picture) {
  g_signal_connect_object (self, "moved", G_CALLBACK (gtk_widget_queue_draw), picture,
                           G_CONNECT_SWAPPED);
}

BrresCamera brres_viewpoint_get_camera (BrresViewpoint *self, GtkWidget *picture) {
  BrresCamera camera = self->camera;
  camera.width = gtk_widget_get_allocated_width (picture);
  camera.height = gtk_widget_get_allocated_height (picture);
  return camera;
}

void brres_viewpoint_move (BrresViewpoint *self, const BrresCamera *camera) {
  self->camera = *camera;
  g_signal_emit (self, moved_signal, 0);
}

void brres_viewpoint_aim (BrresViewpoint *self, const BrresCamera *camera, BrresUid subject) {
  self->subject = subject;
  brres_viewpoint_move (self, camera);
}

gboolean brres_viewpoint_is_aimed_at (BrresViewpoint *self, BrresUid subject) {
  return self->subject == subject;
}
