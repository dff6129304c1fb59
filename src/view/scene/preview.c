/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/preview.h"

#include "model/preview/choose.h"
#include "model/textures/export.h"
#include "view/scene/commands.h"
#include "view/scene/gl/screenshot.h"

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
                                const BrresItem *animation, int frame, const char *path,
                                GError **error) {
  g_autofree char *folded = g_ascii_strdown (path, -1);
  if (!g_str_has_suffix (folded, ".png"))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A preview can only be written as .png"));
  g_autoptr (GPtrArray) files = brres_snapshots_in_scope (
      brres_workspace_get_snapshots (brres_window_get_workspace (window)), model->snapshot);
  g_autoptr (BrresPreview) preview = brres_preview_new (files, model, animation, NULL, NULL, NULL);
  g_autoptr (BrresPose) pose = brres_pose_new (preview, (float) frame, FALSE);
  gboolean is_plain;
  g_autoptr (BrresImage) image =
      brres_screenshot_take (GTK_WIDGET (window), pose, PICTURE_SIDE, &is_plain, error);
  if (!image)
    return FALSE;
  if (is_plain)
    g_printerr ("brres-viewer: %s\n", brres_pose_explain_blank (pose));
  for (guint i = 0; i < preview->failures->len; i++)
    g_printerr ("brres-viewer: %s\n", brres_preview_failure (preview, i)->text);
  return brres_export_image (image, path, error);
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
    return export_picture (window, model, animation, frame, text, error);
  GtkWidget *page = brres_window_show_page (window, "preview");
  brres_preview_page_request (BRRES_PREVIEW_PAGE (page), model, animation, frame);
  brres_window_focus_page (window);
  return TRUE;
}
