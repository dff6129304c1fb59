/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/preview.h"

#include "model/preview/choose.h"
#include "view/scene/commands.h"
#include "view/scene/framing.h"
#include "view/scene/gl/export.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIDE = 800,
};

static GtkWidget *create_page (gpointer window) {
  BrresPreviewPage *page = brres_preview_page_new (window);
  brres_preview_add_commands (window, page);
  g_object_set_data_full (window, "preview-page", g_object_ref (page), g_object_unref);
  return GTK_WIDGET (page);
}

void brres_preview_show_frame (BrresWindow *window, double frame) {
  BrresPreviewPage *page = g_object_get_data (G_OBJECT (window), "preview-page");
  if (page && gtk_widget_get_mapped (GTK_WIDGET (page)))
    brres_transport_set_frame (brres_preview_page_get_transport (page), frame);
}

void brres_preview_install (BrresWindow *window) {
  static const BrresPageSpec spec = { .name = "preview", .create = create_page };
  brres_preview_reserve_commands (window);
  brres_window_add_page (window, &spec, window);
}

static gboolean export_picture (BrresWindow *window, const BrresItem *model,
                                const BrresItem *animation, int frame, GVariantDict *given,
                                const char *path, GError **error) {
  g_autoptr (GPtrArray) files = brres_snapshots_in_scope (
      brres_workspace_get_snapshots (brres_window_get_workspace (window)), model->snapshot);
  g_autoptr (BrresPreview) preview = brres_preview_new (files, model, animation, NULL, NULL, NULL);
  g_autoptr (BrresPose) pose = brres_pose_new (preview, (float) frame, FALSE);
  BrresCamera camera = BRRES_CAMERA_INIT;
  camera.width = camera.height = PICTURE_SIDE;
  brres_camera_frame_pose (&camera, pose, NULL);
  return brres_export_picture (GTK_WIDGET (window), &(BrresRenderedModel){ .pose = pose }, 1,
                               brres_camera_get_lens (&camera), given, path, error);
}

gboolean brres_preview_apply_options (BrresWindow *window, GVariantDict *given, GError **error) {
  const GPtrArray *snapshots = brres_workspace_get_snapshots (brres_window_get_workspace (window));
  const char *text;
  if (!g_variant_dict_lookup (given, "preview", "^&ay", &text))
    return !(g_variant_dict_contains (given, "animation") ||
             g_variant_dict_contains (given, "frame")) ||
           brres_fail (error, BRRES_ERROR_REFUSED, _ ("--animation and --frame need --preview"));
  const BrresItem *model = brres_find_model (snapshots, text, error);
  const BrresItem *animation = NULL;
  int frame = 0;
  if (!model)
    return FALSE;
  if (g_variant_dict_lookup (given, "animation", "^&ay", &text)) {
    animation = brres_find_animation (snapshots, model, text, error);
    if (!animation)
      return FALSE;
  }
  if (g_variant_dict_lookup (given, "frame", "i", &frame) && frame < 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Frames count from 0"));
  if (g_variant_dict_lookup (given, "export", "^&ay", &text))
    return export_picture (window, model, animation, frame, given, text, error);
  GtkWidget *page = brres_window_show_page (window, "preview");
  brres_preview_page_request (BRRES_PREVIEW_PAGE (page), model, animation, frame);
  brres_window_focus_page (window);
  return TRUE;
}
