/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/preview.h"

#include "model/preview/choose.h"
#include "view/scene/commands.h"
#include "view/scene/gl/export.h"

#include <glib/gi18n.h>

#define FRAME_CURSOR_KEY "frame-cursor"

enum {
  PICTURE_SIDE = 800,
};

GtkAdjustment *brres_window_get_frame_cursor (BrresWindow *window) {
  if (!g_object_get_data (G_OBJECT (window), FRAME_CURSOR_KEY))
    g_object_set_data_full (G_OBJECT (window), FRAME_CURSOR_KEY,
                            g_object_ref_sink (gtk_adjustment_new (0, 0, G_MAXFLOAT, 1, 1, 0)),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (window), FRAME_CURSOR_KEY);
}

static GtkWidget *create_page (gpointer window) {
  BrresPreviewPage *page = brres_preview_create_page (window);
  brres_transport_share_frame (brres_preview_page_get_transport (page),
                               brres_window_get_frame_cursor (window));
  return GTK_WIDGET (page);
}

void brres_preview_install (BrresWindow *window) {
  static const BrresPageSpec spec = { .name = "preview", .create = create_page };
  brres_preview_reserve_commands (window);
  brres_window_add_page (window, &spec, window);
}

/* A picture from a given camera is for comparing, so it has the model alone and as it is stored. */
static gboolean export_picture (BrresWindow *window, const BrresItem *model,
                                const BrresItem *animation, int frame, GVariantDict *given,
                                const char *path, GError **error) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  gboolean is_bare = g_variant_dict_contains (given, "camera");
  g_autoptr (GPtrArray) files =
      brres_snapshots_in_scope (brres_workspace_get_snapshots (workspace), model->snapshot);
  BrresSceneRequest request = { model, animation,
                                is_bare ? BRRES_COMPANY_NONE : BRRES_COMPANY_USUAL,
                                .is_bare = is_bare,
                                .path = brres_workspace_find (workspace, model)->home.path };
  g_autoptr (BrresModelScene) scene = brres_scene_new (files, &request, NULL, NULL, NULL);
  g_autoptr (BrresScenePose) posed = brres_scene_pose_new (scene, (float) frame, FALSE);
  g_autofree BrresRenderedModel *models = brres_list_rendered_models (posed, NULL);
  BrresCamera camera = BRRES_CAMERA_INIT;
  camera.width = camera.height = PICTURE_SIDE;
  brres_scene_pose_introduce (posed, &camera);
  for (guint i = 0; i < scene->failures->len; i++)
    g_printerr ("brres-viewer: %s\n", g_array_index (scene->failures, BrresFailure, i).text);
  return brres_export_picture (GTK_WIDGET (window), models, posed->actors->len,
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
  gboolean has_frame = g_variant_dict_lookup (given, "frame", "i", &frame);
  if (frame < 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Frames count from 0"));
  if (g_variant_dict_lookup (given, "export", "^&ay", &text))
    return export_picture (window, model, animation, frame, given, text, error);
  GtkWidget *page = brres_window_show_page (window, "preview");
  brres_preview_page_request (BRRES_PREVIEW_PAGE (page), model, animation, has_frame ? frame : -1);
  brres_window_focus_page (window);
  return TRUE;
}
