/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/page.h"

#include "base/name.h"
#include "model/preview/choose.h"
#include "view/scene/failure-list.h"
#include "view/scene/loading-bar.h"
#include "view/scene/loading.h"

#include <glib/gi18n.h>

struct _BrresPreviewPage {
  GtkBox parent_instance;
  BrresModelArea *area;
  BrresTransport *transport;
  GtkListBox *failures;
  GtkWidget *failure_pane, *load_button;
  BrresLoadingBar *loading_bar;
  GtkLabel *caption;
  BrresWindow *window;
  BrresView *view;

  BrresUid model, animation; /* what is wanted */
  BrresUid
      selected_animation; /* in the outline; it is adopted once, so the user can choose another */
  double wanted_frame;    /* or -1 */
  gboolean shows_hidden;

  BrresProgress *loading; /* under way, or NULL */
  gboolean is_cancelled;
  BrresPreview *preview;
  BrresPose *pose;
  BrresHighlight *highlight;
};

G_DEFINE_FINAL_TYPE (BrresPreviewPage, brres_preview_page, GTK_TYPE_BOX)

static guint changed_signal;

static const GPtrArray *get_snapshots (BrresPreviewPage *self) {
  return brres_view_get_snapshots (self->view);
}

static const BrresItem *find_item (BrresPreviewPage *self, BrresUid uid) {
  return uid ? brres_snapshots_resolve (get_snapshots (self), (BrresRef){ uid, 0 }).item : NULL;
}

/* In the files as they are now; NULL if there are none. */
static const BrresItem *find_bones (BrresPreviewPage *self) {
  const BrresItem *model = self->preview ? find_item (self, self->preview->model->uid) : NULL;
  return model && model->part == self->preview->model->part
             ? brres_item_find_group (model, BRRES_GROUP_BONES)
             : NULL;
}

static void show_pose (BrresPreviewPage *self) {
  BrresTarget target = brres_view_get_target (self->view);
  g_clear_pointer (&self->pose, brres_pose_free);
  if (self->preview)
    self->pose = brres_pose_new (self->preview, (float) brres_transport_get_frame (self->transport),
                                 self->shows_hidden);
  brres_model_area_show (self->area, self->pose, self->highlight,
                         target.item == find_bones (self) ? target.entry - 1 : BRRES_NO_BONE);
}

static void show_selection (BrresPreviewPage *self) {
  g_autoptr (GArray) selection = brres_view_get_selection (self->view);
  g_clear_pointer (&self->highlight, brres_highlight_free);
  self->highlight = self->preview ? brres_highlight_new (self->preview, selection) : NULL;
  show_pose (self);
}

static char *describe_pose (const BrresPose *pose, gboolean is_blank) {
  g_autofree char *name =
      brres_name_to_text (brres_target_get_name (brres_item_as_target (pose->preview->model)));
  guint count = pose->preview->geometry->draws->len;
  guint n_hidden = brres_pose_count_hidden (pose);
  GString *text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%s · %u object", "%s · %u objects", count), name, count);
  if (n_hidden)
    g_string_append_printf (text, _ (", %u hidden"), n_hidden);
  if (pose->reveals_all)
    g_string_append (text, _ (", hidden at rest but shown here"));
  if (is_blank)
    g_string_append_printf (text, "\n%s", brres_pose_explain_blank (pose));
  return g_string_free (text, FALSE);
}

static char *describe (BrresPreviewPage *self) {
  if (self->loading && (!self->preview || self->preview->model->uid != self->model))
    return g_strdup (_ ("Loading the model…"));
  if (self->is_cancelled)
    return g_strdup (_ ("Loading was cancelled."));
  if (!self->preview)
    return g_strdup (_ ("No open file has a model. Open one that does, to see it with these "
                        "textures and animations."));
  const GError *error = gtk_gl_area_get_error (GTK_GL_AREA (self->area));
  if (error)
    return g_strdup_printf (_ ("Only the skeleton is shown, because OpenGL cannot start: %s"),
                            error->message);
  return describe_pose (self->pose, brres_model_area_is_blank (self->area));
}

static void show_caption (BrresPreviewPage *self) {
  g_autofree char *text = describe (self);
  if (strcmp (text, gtk_label_get_text (self->caption)) != 0)
    gtk_label_set_text (self->caption, text);
}

static void show_state (BrresPreviewPage *self) {
  show_caption (self);
  gtk_widget_set_visible (self->load_button, self->is_cancelled);
  g_signal_emit (self, changed_signal, 0);
}

static void set_loading (BrresPreviewPage *self, BrresProgress *loading) {
  self->loading = loading;
  brres_loading_bar_follow (self->loading_bar, loading);
}

static void on_frame_changed (BrresPreviewPage *self) {
  show_pose (self);
  show_caption (self);
}

static void take_preview (BrresPreviewPage *self, BrresPreview *preview) {
  g_autoptr (BrresPreview) old G_GNUC_UNUSED = self->preview;
  self->preview = preview;
  show_selection (self);
  brres_transport_set_preview (self->transport, preview);
  if (self->wanted_frame >= 0)
    brres_transport_set_frame (self->transport, self->wanted_frame);
  self->wanted_frame = -1;
  gtk_widget_set_visible (self->failure_pane,
                          brres_failure_list_fill (self->failures, preview) > 0);
  if (preview &&
      !brres_viewpoint_is_aimed_at (brres_view_get_viewpoint (self->view), preview->model->uid))
    brres_model_area_frame_all (self->area);
  show_state (self);
}

static void on_loaded (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresPreview *preview = brres_loading_finish (result);
  if (!preview)
    return;
  set_loading (BRRES_PREVIEW_PAGE (source), NULL);
  take_preview (BRRES_PREVIEW_PAGE (source), preview);
}

static void stop_loading (BrresPreviewPage *self) {
  brres_progress_cancel (self->loading);
  if (self->loading)
    set_loading (self, NULL);
  self->is_cancelled = FALSE;
}

void brres_preview_page_cancel (BrresPreviewPage *self) {
  stop_loading (self);
  self->is_cancelled = TRUE;
  take_preview (self, NULL); /* what shows is out of date */
}

void brres_preview_page_load (BrresPreviewPage *self) {
  const BrresItem *model = find_item (self, self->model);
  stop_loading (self);
  if (model)
    set_loading (self,
                 brres_loading_start (self, get_snapshots (self), model,
                                      find_item (self, self->animation), self->preview, on_loaded));
  else
    take_preview (self, NULL);
  show_state (self);
}

/* Returns whether another model or animation is wanted now. */
static gboolean follow_selection (BrresPreviewPage *self) {
  BrresTarget target = brres_view_get_target (self->view);
  const BrresItem *model =
      brres_choose_model (get_snapshots (self), target, find_item (self, self->model));
  const BrresItem *animation = brres_target_get_animation (target);
  BrresUid old_model = self->model;
  BrresUid old_animation = self->animation;
  self->model = model ? model->uid : 0;
  if (animation && animation->uid != self->selected_animation)
    self->animation = animation->uid;
  else if (self->model != old_model)
    self->animation = 0;
  self->selected_animation = animation ? animation->uid : 0;
  return self->model != old_model || self->animation != old_animation;
}

static void on_view_changed (BrresPreviewPage *self, guint changes) {
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_SELECTION)))
    return;
  if (follow_selection (self) || (changes & BRRES_VIEW_FILES && !self->is_cancelled))
    brres_preview_page_load (self);
  show_selection (self);
}

static void on_visibility_changed (BrresPreviewPage *self) {
  if (!self->view)
    return;
  stop_loading (self);
  on_view_changed (self, BRRES_VIEW_FILES);
  g_signal_emit (self, changed_signal, 0);
}

static void on_chosen (BrresPreviewPage *self) {
  self->animation = brres_transport_get_chosen (self->transport);
  brres_preview_page_load (self);
}

static void on_picked (BrresPreviewPage *self, guint bone, gboolean toggles) {
  const BrresItem *bones = find_bones (self);
  if (!bones)
    return;
  gboolean are_shown =
      brres_view_get_item (self->view) == bones && !brres_view_shows_draft (self->view);
  if (are_shown && bone != BRRES_NO_BONE && toggles)
    brres_view_set_selected (self->view, bone + 1, !brres_view_is_selected (self->view, bone + 1));
  else if (are_shown || bone != BRRES_NO_BONE)
    brres_view_go_to (self->view, (BrresTarget){ bones, bone + 1 });
}

static void on_failure_activated (BrresPreviewPage *self, GtkListBoxRow *row) {
  brres_failure_list_follow (self->window, self->preview, row);
}

static void brres_preview_page_dispose (GObject *object) {
  BrresPreviewPage *self = BRRES_PREVIEW_PAGE (object);
  stop_loading (self);
  if (self->view) {
    g_signal_handlers_disconnect_by_data (self->view, self);
    brres_model_area_show (self->area, NULL, NULL, BRRES_NO_BONE);
  }
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_preview_page_parent_class)->dispose (object);
  g_clear_pointer (&self->highlight, brres_highlight_free);
  g_clear_pointer (&self->pose, brres_pose_free);
  g_clear_pointer (&self->preview, brres_preview_unref);
}

static void brres_preview_page_class_init (BrresPreviewPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_preview_page_dispose;
  changed_signal = g_signal_new ("changed", BRRES_TYPE_PREVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (BRRES_TYPE_LOADING_BAR);
  g_type_ensure (BRRES_TYPE_MODEL_AREA);
  g_type_ensure (BRRES_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/scene/page.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, area);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, transport);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, failures);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, failure_pane);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, loading_bar);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, load_button);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_visibility_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, show_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_failure_activated);
}

static void brres_preview_page_init (BrresPreviewPage *self) {
  self->wanted_frame = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
}

BrresPreviewPage *brres_preview_page_new (BrresWindow *window) {
  BrresPreviewPage *self = g_object_new (BRRES_TYPE_PREVIEW_PAGE, NULL);
  self->window = window;
  self->view = g_object_ref (brres_window_get_view (window));
  brres_model_area_set_viewpoint (self->area, brres_view_get_viewpoint (self->view));
  brres_view_watch (self->view, G_CALLBACK (on_view_changed), self);
  return self;
}

BrresModelArea *brres_preview_page_get_area (BrresPreviewPage *self) {
  return self->area;
}

BrresTransport *brres_preview_page_get_transport (BrresPreviewPage *self) {
  return self->transport;
}

const BrresPose *brres_preview_page_get_pose (BrresPreviewPage *self) {
  return self->pose;
}

BrresPreviewState brres_preview_page_get_state (BrresPreviewPage *self) {
  if (self->loading)
    return BRRES_PREVIEW_LOADING;
  return self->is_cancelled ? BRRES_PREVIEW_CANCELLED : BRRES_PREVIEW_SETTLED;
}

void brres_preview_page_request (BrresPreviewPage *self, const BrresItem *model,
                                 const BrresItem *animation, double frame) {
  if (brres_choose_model (get_snapshots (self), brres_view_get_target (self->view), model) != model)
    brres_view_enter (self->view, model);
  self->model = model->uid;
  self->animation = animation ? animation->uid : 0;
  self->wanted_frame = frame;
  on_view_changed (self, BRRES_VIEW_FILES);
}

void brres_preview_page_set_shows_hidden (BrresPreviewPage *self, gboolean shown) {
  self->shows_hidden = shown;
  on_frame_changed (self);
}

void brres_preview_page_focus_failures (BrresPreviewPage *self) {
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->failures, 0)));
}
