/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/export-picture.h"

#include "base/system/disk.h"
#include "base/system/replacement.h"
#include "draw/export/picture.h"
#include "model/document/path.h"
#include "view/state/marks.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  BrresView *view;
  char *title;
  BrresMoment *moment; /* of the page at hand */
  guint8 *marks;
} Pages;

static void pages_clear (Pages *pages) {
  g_clear_pointer (&pages->moment, brres_moment_free);
  g_free (pages->marks);
  g_free (pages->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pages, pages_clear)

static const BrresStory *get_steps (BrresView *view) {
  return brres_view_is_posed (view) ? NULL : brres_view_get_story (view);
}

static BrresPage get_page (guint index, gpointer data) {
  Pages *pages = data;
  const BrresStory *story = get_steps (pages->view);
  g_clear_pointer (&pages->moment, brres_moment_free);
  pages->moment = story ? brres_story_get_moment (story, index) : NULL;
  const BrresMoment *moment = story ? pages->moment : brres_view_get_moment (pages->view);
  const BrresGroup *group = moment ? moment->group : brres_view_get_group (pages->view);
  g_free (pages->marks);
  pages->marks = brres_marks_new (group);
  brres_mark_ruled_out (pages->marks, group->n_nodes, moment);
  if (!moment)
    return (BrresPage){ group->nodes, group->n_nodes, .marks = pages->marks };
  pages->marks[moment->added] |= moment->added ? BRRES_MARK_NEW : 0;
  return (BrresPage){ group->nodes,
                      group->n_nodes,
                      pages->marks,
                      moment->trace,
                      { moment->situation, moment->conclusion } };
}

static BrresPicture describe_picture (Pages *pages, BrresLayoutKind layout) {
  const BrresStory *story = get_steps (pages->view);
  pages->title = brres_target_locate ((BrresTarget){ brres_view_get_item (pages->view), 0 }, TRUE);
  return (BrresPicture){ pages->title,
                         layout,
                         story ? brres_story_get_n_moments (story) : 1,
                         story ? brres_view_get_position (pages->view) : 0,
                         get_page,
                         pages };
}

gboolean brres_export_tree (BrresView *view, BrresLayoutKind layout, const char *path,
                            BrresProgress *progress, GError **error) {
  BrresPictureFormat format;
  if (!brres_view_get_group (view))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("There is no group to draw"));
  if (!brres_picture_format_for_path (path, &format, error))
    return FALSE;
  if (brres_workspace_find_path (brres_view_get_workspace (view), path)) {
    g_autofree char *shown = brres_disk_show_path (path);
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s is open, and the picture would replace it. Choose another name"),
                       shown);
  }
  g_auto (Pages) pages = { .view = view };
  BrresPicture picture = describe_picture (&pages, layout);
  g_autoptr (GBytes) bytes = brres_picture_export (&picture, format, progress, error);
  return bytes && brres_disk_write (path, bytes, error);
}

typedef struct {
  BrresView *view;
  BrresLayoutKind layout;
  const char *path;         /* NULL for the clipboard */
  cairo_surface_t *surface; /* for that */
} Drawing;

static gboolean draw (gpointer data, BrresProgress *progress, GError **error) {
  Drawing *drawing = data;
  if (drawing->path)
    return brres_export_tree (drawing->view, drawing->layout, drawing->path, progress, error);
  g_auto (Pages) pages = { .view = drawing->view };
  BrresPicture picture = describe_picture (&pages, drawing->layout);
  drawing->surface = brres_picture_render (&picture, progress, error);
  return drawing->surface != NULL;
}

static cairo_surface_t *run_drawing (BrresWindow *window, const char *path) {
  Drawing drawing = { brres_window_get_view (window),
                      brres_canvas_get_layout (brres_window_get_canvas (window)), path, NULL };
  g_autoptr (GError) error = NULL;
  if (!brres_job_run (GTK_WINDOW (window), _ ("Drawing the picture"), draw, &drawing, &error))
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot make the picture"), error);
  return drawing.surface;
}

static void export_picture (BrresWindow *window) {
  g_autofree char *folder = brres_window_get_folder (window);
  g_autofree char *path = brres_choose_save_path (
      GTK_WINDOW (window), _ ("Export as SVG, PNG or PDF"), folder, _ ("tree.svg"));
  if (path)
    run_drawing (window, path);
}

static void copy_picture (BrresWindow *window) {
  cairo_surface_t *surface = run_drawing (window, NULL);
  if (!surface)
    return;
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_get_from_surface (surface, 0, 0, cairo_image_surface_get_width (surface),
                                   cairo_image_surface_get_height (surface));
  cairo_surface_destroy (surface);
  gtk_clipboard_set_image (gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD),
                           image);
}

static const BrresAction actions[] = {
  BRRES_ACTION ("export-picture", export_picture, "<Primary>p"),
  BRRES_ACTION ("copy-picture", copy_picture, "<Primary><Shift>c"),
};

static void update_actions (BrresWindow *window) {
  brres_actions_set_enabled (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions),
                             brres_view_get_group (brres_window_get_view (window)) != NULL);
}

void brres_export_picture_install (BrresWindow *window) {
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
