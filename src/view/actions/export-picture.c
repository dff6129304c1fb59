/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/export-picture.h"

#include "base/system/disk.h"
#include "base/system/replacement.h"
#include "draw/export/picture.h"
#include "model/snapshot/path.h"
#include "view/state/marks.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

/* A picture to be made, with what it borrows. */
typedef struct {
  BrresView *view;
  BrresPicture picture;
  char *title;
  BrresFolds *folds; /* a copy of the canvas's, which a resize could change meanwhile */
  gboolean compares;

  /* Of the page at hand */
  BrresMoment *moment;
  guint8 *marks;
  BrresGroup *rebuilt;

  const char *path;         /* NULL for the clipboard */
  cairo_surface_t *surface; /* the result for the clipboard */
} Job;

static void clear_page (Job *job) {
  g_clear_pointer (&job->moment, brres_moment_free);
  g_clear_pointer (&job->marks, g_free);
  g_clear_pointer (&job->rebuilt, brres_group_unref);
}

static void job_clear (Job *job) {
  clear_page (job);
  g_free (job->title);
  brres_folds_free (job->folds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

/* NULL also during a question, whose later steps would give the answer away. */
static const BrresStory *get_steps (BrresView *view) {
  return brres_view_is_posed (view) ? NULL : brres_view_get_story (view);
}

static guint8 *mark_moment (const BrresMoment *moment) {
  guint8 *marks = brres_marks_new (moment->group);
  brres_mark_ruled_out (marks, moment->group->n_nodes, moment);
  if (moment->added)
    marks[moment->added] |= BRRES_MARK_NEW;
  return marks;
}

static BrresPage get_page (guint index, gpointer data) {
  Job *job = data;
  BrresView *view = job->view;
  clear_page (job);
  const BrresMoment *moment = brres_view_get_moment (view);
  const BrresGroup *group = brres_view_get_group (view);
  const guint8 *marks = brres_view_get_marks (view);
  if (index != job->picture.current) {
    moment = job->moment = brres_story_get_moment (get_steps (view), index);
    marks = job->marks = mark_moment (moment);
    group = moment->group;
  }
  job->rebuilt = job->compares ? brres_rebuild_for_comparison (group) : NULL;
  BrresPage page = { .nodes = group->nodes,
                     .n_nodes = group->n_nodes,
                     .marks = marks,
                     .rebuilt = job->rebuilt ? job->rebuilt->nodes : NULL,
                     .tracing =
                         brres_moment_get_tracing (moment, brres_view_get_story_kind (view)) };
  if (moment) {
    page.followed = moment->node;
    page.captions[0] = moment->situation;
    page.captions[1] = moment->conclusion;
  }
  return page;
}

static void describe_view (Job *job, BrresView *view, BrresLayoutKind layout) {
  const BrresStory *story = get_steps (view);
  job->view = view;
  job->title = brres_target_locate ((BrresTarget){ brres_view_get_item (view), 0 }, TRUE);
  job->picture = (BrresPicture){ .title = job->title,
                                 .layout = layout,
                                 .n_pages = story ? brres_story_get_n_moments (story) : 1,
                                 .current = story ? brres_view_get_position (view) : 0,
                                 .get_page = get_page,
                                 .data = job };
}

static void describe_canvas (Job *job, BrresCanvas *canvas) {
  const BrresLayout *shown = brres_canvas_get_picture (canvas);
  job->compares = brres_canvas_get_comparing (canvas);
  job->picture.traces_in_tree = brres_canvas_get_whole_tree (canvas);
  if (!shown || shown->column)
    return;
  job->folds = brres_folds_new (shown->folds->nodes, shown->folds->n_nodes, NULL);
  brres_folds_carry (job->folds, shown->folds, NULL);
  job->picture.folds = job->folds;
  job->picture.form = shown->style.form;
}

static gboolean write_picture (Job *job, BrresProgress *progress, GError **error) {
  BrresPictureFormat format;
  if (!brres_picture_format_for_path (job->path, &format, error))
    return FALSE;
  if (brres_workspace_find_path (brres_view_get_workspace (job->view), job->path)) {
    g_autofree char *shown = brres_disk_show_path (job->path);
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s is open, and the picture would replace it. Choose another name"),
                       shown);
  }
  g_autoptr (GBytes) bytes = brres_picture_export (&job->picture, format, progress, error);
  return bytes && brres_disk_write (job->path, bytes, error);
}

gboolean brres_export_tree (BrresView *view, BrresLayoutKind layout, const char *path,
                            BrresProgress *progress, GError **error) {
  if (!brres_view_get_group (view))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("There is no group to draw"));
  g_auto (Job) job = { .path = path };
  describe_view (&job, view, layout);
  job.picture.traces_in_tree = layout == BRRES_LAYOUT_SIZE; /* a column has no bands */
  return write_picture (&job, progress, error);
}

static gboolean draw (gpointer data, BrresProgress *progress, GError **error) {
  Job *job = data;
  if (job->path)
    return write_picture (job, progress, error);
  job->surface = brres_picture_render (&job->picture, progress, error);
  return job->surface != NULL;
}

/* Returns the picture for the clipboard if `path` is NULL. */
static cairo_surface_t *run_drawing (BrresWindow *window, const char *path) {
  BrresCanvas *canvas = brres_window_get_canvas (window);
  g_auto (Job) job = { .path = path };
  describe_view (&job, brres_window_get_view (window), brres_canvas_get_layout (canvas));
  describe_canvas (&job, canvas);
  g_autoptr (GError) error = NULL;
  if (!brres_job_run (GTK_WINDOW (window), _ ("Drawing the picture"), draw, &job, &error))
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot make the picture"), error);
  return job.surface;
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
