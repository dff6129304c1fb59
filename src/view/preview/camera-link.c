/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/preview/camera-link.h"

#include "view/bones/skeleton-area.h"

#define PARTNER "camera-partner"

static void find_skeleton_area (GtkWidget *widget, gpointer found) {
  if (BRRES_IS_SKELETON_AREA (widget))
    *(GtkWidget **) found = widget;
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), find_skeleton_area, found);
}

/* Each keeps its own size. */
static void copy_camera (BrresCamera *to, const BrresCamera *from, gpointer widget) {
  if (to->yaw == from->yaw && to->pitch == from->pitch && to->distance == from->distance &&
      brres_vector_distance (to->target, from->target) == 0)
    return;
  *to = (BrresCamera){ from->target, from->yaw, from->pitch, from->distance,
                       from->radius, to->width, to->height };
  gtk_widget_queue_draw (widget);
}

static void lead (BrresSkeletonArea *skeleton) {
  BrresModelArea *model = g_object_get_data (G_OBJECT (skeleton), PARTNER);
  if (gtk_widget_get_mapped (GTK_WIDGET (model)))
    copy_camera (brres_skeleton_area_get_camera (skeleton), brres_model_area_get_camera (model),
                 skeleton);
}

/* A hidden preview may hold another model, so it takes only the direction. */
static gboolean follow (BrresModelArea *model, cairo_t *cr G_GNUC_UNUSED,
                        BrresSkeletonArea *skeleton) {
  BrresCamera *camera = brres_model_area_get_camera (model);
  const BrresCamera *other = brres_skeleton_area_get_camera (skeleton);
  if (gtk_widget_get_mapped (GTK_WIDGET (model)))
    copy_camera (camera, other, model);
  camera->yaw = other->yaw;
  camera->pitch = other->pitch;
  return GDK_EVENT_PROPAGATE;
}

void brres_camera_link_install (BrresWindow *window, BrresModelArea *model) {
  GtkWidget *skeleton = NULL;
  find_skeleton_area (GTK_WIDGET (window), &skeleton);
  g_return_if_fail (skeleton);
  g_object_set_data_full (G_OBJECT (skeleton), PARTNER, g_object_ref (model), g_object_unref);
  g_signal_connect_object (skeleton, "draw", G_CALLBACK (follow), model, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "moved", G_CALLBACK (lead), skeleton, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "map", G_CALLBACK (lead), skeleton,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* The editor frames bones when it meets them, which must not move the preview. */
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (lead), skeleton);
}
