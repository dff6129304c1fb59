/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/choose.h"
#include "view/scene/caption.h"
#include "view/scene/failure-list.h"
#include "view/scene/loading.h"
#include "view/scene/page-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (BrresPreviewPage, brres_preview_page, GTK_TYPE_BOX)

static guint changed_signal;

static const GPtrArray *get_snapshots (BrresPreviewPage *self) {
  return brres_view_get_snapshots (self->view);
}

static const BrresItem *find_item (BrresPreviewPage *self, BrresUid uid) {
  return uid ? brres_snapshots_resolve (get_snapshots (self), (BrresRef){ uid, 0 }).item : NULL;
}

/* Words */

static char *describe (BrresPreviewPage *self) {
  const BrresItem *wanted = find_item (self, self->model);
  gboolean is_another =
      !self->scene || !wanted ||
      (self->scene->subject != wanted->uid && self->scene->subject != wanted->snapshot->root->uid);
  if (self->loading && is_another)
    return g_strdup (_ ("Loading the model…"));
  if (self->is_cancelled)
    return g_strdup (_ ("Loading was cancelled."));
  if (!self->scene)
    return g_strdup (_ ("No open file has a model. Open one that does, to see it with these "
                        "textures and animations."));
  const GError *error = gtk_gl_area_get_error (GTK_GL_AREA (self->area));
  if (error)
    return g_strdup_printf (_ ("Only the skeleton is shown, because OpenGL cannot start: %s"),
                            error->message);
  g_autofree char *shown =
      brres_describe_scene (self->posed, self->n_put_away, brres_model_area_is_blank (self->area));
  const char *warning = brres_model_area_get_warning (self->area);
  return g_strconcat (shown, warning ? "\n" : NULL, warning, NULL);
}

static void show_caption (BrresPreviewPage *self) {
  g_autofree char *text = describe (self);
  if (strcmp (text, gtk_label_get_text (self->caption)) != 0)
    gtk_label_set_text (self->caption, text);
}

/* As markup */
static char *word_hint (BrresPreviewPage *self) {
  g_autofree char *posing = brres_poser_get_hint (self->poser);
  BrresSurface surface = brres_preview_page_get_surface (self);
  if (surface.object.item && !posing)
    return brres_describe_surface (&surface);
  if (self->scene &&
      brres_camera_controller_is_flying (brres_model_area_get_controller (self->area)))
    return g_markup_escape_text (_ ("Fly with W, A, S and D, and Q and E for down and up. Drag to "
                                    "look around. Escape ends the flight."),
                                 -1);
  return g_markup_escape_text (posing ? posing : "", -1);
}

/* It lies over the picture, which so keeps its size from one click to the next. */
static void show_hint (BrresPreviewPage *self) {
  g_autofree char *markup = word_hint (self);
  if (strcmp (markup, gtk_label_get_label (self->hint)) != 0)
    gtk_label_set_markup (self->hint, markup);
  brres_model_area_set_names_cursor (self->area, !brres_poser_has_handles (self->poser));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), *markup != '\0');
  gtk_widget_set_visible (self->pose_tools,
                          brres_poser_get_tool (self->poser) != BRRES_TOOL_SELECT);
}

static gboolean on_link (BrresPreviewPage *self, const char *address) {
  g_autofree char *part = g_strdup (address); /* the label may drop its own */
  brres_preview_page_go_to_surface_part (self, part);
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  return TRUE;
}

static void show_state (BrresPreviewPage *self) {
  show_caption (self);
  show_hint (self);
  gtk_widget_set_visible (self->load_button, self->is_cancelled);
  g_signal_emit (self, changed_signal, 0);
}

/* The picture */

/* The bone of the focus that the cursor is on, or that its track is for; or BRRES_NO_BONE. */
static guint find_cursor (BrresPreviewPage *self) {
  BrresTarget target = brres_view_get_target (self->view);
  const BrresPart *model = self->scene ? brres_scene_get_focus (self->scene)->model->part : NULL;
  const BrresGroup *bones = model ? brres_part_find_group (model, BRRES_GROUP_BONES) : NULL;
  guint entry = 0;
  if (bones && target.entry && target.item->group == bones)
    entry = target.entry;
  else if (bones && target.entry && brres_item_lists_bone_tracks (target.item))
    entry = brres_group_find_name (bones, brres_target_get_name (target));
  return entry ? entry - 1 : BRRES_NO_BONE;
}

static void show_pose (BrresPreviewPage *self) {
  g_autoptr (BrresScenePose) old G_GNUC_UNUSED = g_steal_pointer (&self->posed);
  const BrresHighlight *focus = NULL;
  self->n_put_away = 0;
  if (self->scene) {
    self->posed = brres_scene_pose_new (
        self->scene, (float) brres_transport_get_frame (self->transport), self->shows_hidden);
    self->n_put_away = brres_hiding_apply (self->hiding, self->posed);
    focus = self->highlights->pdata[self->scene->cast->focus];
  }
  brres_model_area_show (self->area, self->posed, self->highlights, find_cursor (self));
  brres_poser_show (self->poser, self->posed, focus ? focus->bones : NULL, find_cursor (self));
}

void brres_preview_page_show_selection (BrresPreviewPage *self) {
  g_autoptr (GArray) selection = brres_view_get_selection (self->view);
  g_autoptr (GPtrArray) old G_GNUC_UNUSED = self->highlights;
  self->highlights = self->scene ? brres_scene_highlight (self->scene, selection) : NULL;
  show_pose (self);
  show_state (self);
}

static void on_frame_changed (BrresPreviewPage *self) {
  show_pose (self);
  show_caption (self);
  if (brres_poser_has_handles (self->poser))
    show_hint (self);
}

static void on_posing_began (BrresPreviewPage *self) {
  brres_transport_step (self->transport, 0);
}

/* Loading */

static void set_loading (BrresPreviewPage *self, BrresProgress *loading) {
  self->loading = loading;
  brres_loading_bar_follow (self->loading_bar, loading);
}

/* A stage or a track plays as soon as it shows, unless the desktop asks for less motion. */
static gboolean plays_unasked (BrresPreviewPage *self) {
  gboolean animates;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  return animates && self->scene->plays_own_animations && self->scene->n_frames > 0 &&
         !self->scene->animation;
}

static void take_scene (BrresPreviewPage *self, BrresModelScene *scene) {
  g_autoptr (BrresModelScene) old = self->scene;
  gboolean is_new = scene && (!old || old->subject != scene->subject);
  self->scene = scene;
  if (is_new)
    brres_hiding_end_isolation (self->hiding);
  brres_preview_page_show_selection (self);
  brres_transport_set_scene (self->transport, scene);
  if (self->wanted_frame >= 0)
    brres_transport_set_frame (self->transport, self->wanted_frame);
  else if (is_new && plays_unasked (self))
    brres_transport_play (self->transport);
  self->wanted_frame = -1;
  gtk_widget_set_visible (self->failure_pane, brres_failure_list_fill (self->failures, scene) > 0);
  brres_model_area_introduce (self->area);
}

static void on_loaded (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresModelScene *scene = brres_loading_finish (result);
  if (!scene)
    return;
  set_loading (BRRES_PREVIEW_PAGE (source), NULL);
  take_scene (BRRES_PREVIEW_PAGE (source), scene);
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
  take_scene (self, NULL); /* what shows is out of date */
}

void brres_preview_page_load (BrresPreviewPage *self) {
  const BrresItem *model = find_item (self, self->model);
  stop_loading (self);
  if (!model) {
    take_scene (self, NULL);
    return;
  }
  gboolean stays = self->clicked_model == self->model && self->scene &&
                   self->scene->cast->kind != BRRES_SCENE_MODEL;
  BrresSceneRequest request = {
    model,
    find_item (self, self->choice.animation),
    stays ? BRRES_COMPANY_ALL : self->company,
    self->choice.rests,
    .path = brres_workspace_find (brres_view_get_workspace (self->view), model)->home.path,
  };
  set_loading (self,
               brres_loading_start (self, get_snapshots (self), &request, self->scene, on_loaded));
  show_state (self);
}

/* Returns whether another model or animation is wanted now. */
static gboolean follow_selection (BrresPreviewPage *self) {
  BrresTarget target = brres_view_get_target (self->view);
  const BrresItem *old_model = find_item (self, self->model);
  const BrresItem *clicked = find_item (self, self->clicked_model);
  const BrresItem *model =
      brres_choose_model (get_snapshots (self), target, clicked ? clicked : old_model);
  const BrresItem *animation = brres_target_get_animation (target);
  BrresUid old_animation = self->choice.animation;
  self->model = model ? model->uid : 0;
  if (model != clicked)
    self->clicked_model = 0;
  if (!model || !old_model || model->snapshot != old_model->snapshot) {
    self->company = BRRES_COMPANY_USUAL;
    self->choice.rests = FALSE;
  }
  if (animation && animation->uid != self->adopted_animation)
    self->choice.animation = animation->uid;
  else if (model != old_model)
    self->choice.animation = 0;
  self->adopted_animation = animation ? animation->uid : 0;
  return model != old_model || self->choice.animation != old_animation;
}

static void on_view_changed (BrresPreviewPage *self, guint changes) {
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_SELECTION)))
    return;
  if (follow_selection (self) || (changes & BRRES_VIEW_FILES && !self->is_cancelled))
    brres_preview_page_load (self);
  brres_preview_page_show_selection (self);
}

static void on_visibility_changed (BrresPreviewPage *self) {
  if (!self->view)
    return;
  stop_loading (self);
  on_view_changed (self, BRRES_VIEW_FILES);
  g_signal_emit (self, changed_signal, 0);
}

static void on_chosen (BrresPreviewPage *self) {
  self->choice = brres_transport_get_choice (self->transport);
  brres_preview_page_load (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
}

static void on_failure_activated (BrresPreviewPage *self, GtkListBoxRow *row) {
  brres_failure_list_follow (self->window, self->scene, row);
}

/* The widget */

static void brres_preview_page_dispose (GObject *object) {
  BrresPreviewPage *self = BRRES_PREVIEW_PAGE (object);
  stop_loading (self);
  if (self->view) {
    g_signal_handlers_disconnect_by_data (self->view, self);
    g_signal_handlers_disconnect_by_data (self->poser, self);
    brres_model_area_show (self->area, NULL, NULL, BRRES_NO_BONE);
    brres_poser_show (self->poser, NULL, NULL, BRRES_NO_BONE);
  }
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_preview_page_parent_class)->dispose (object);
  g_clear_object (&self->poser);
  g_clear_pointer (&self->highlights, g_ptr_array_unref);
  g_clear_pointer (&self->posed, brres_scene_pose_free);
  g_clear_pointer (&self->scene, brres_scene_unref);
  g_clear_pointer (&self->hiding, brres_hiding_free);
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
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, pose_tools);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, caption);
  gtk_widget_class_bind_template_child (widget_class, BrresPreviewPage, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_visibility_changed);
  gtk_widget_class_bind_template_callback (widget_class, brres_preview_page_on_picked);
  gtk_widget_class_bind_template_callback (widget_class, brres_preview_page_on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_caption);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_failure_activated);
}

static void brres_preview_page_init (BrresPreviewPage *self) {
  self->wanted_frame = -1;
  self->hiding = brres_hiding_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
  gtk_widget_hide (self->pose_tools);
  gtk_widget_set_no_show_all (self->pose_tools, TRUE);
}

static BrresCamera get_camera (GtkWidget *area) {
  return brres_model_area_get_camera (BRRES_MODEL_AREA (area));
}

BrresPreviewPage *brres_preview_page_new (BrresWindow *window, GMenuModel *menu) {
  BrresPreviewPage *self = g_object_new (BRRES_TYPE_PREVIEW_PAGE, NULL);
  self->window = window;
  self->view = g_object_ref (brres_window_get_view (window));
  /* First, so that the handles get events before the camera does. */
  self->poser = brres_poser_new (GTK_WIDGET (self->area), get_camera, self->view);
  g_signal_connect_swapped (self->poser, "began", G_CALLBACK (on_posing_began), self);
  g_signal_connect_swapped (self->poser, "changed", G_CALLBACK (show_hint), self);
  brres_model_area_set_viewpoint (self->area, brres_view_get_viewpoint (self->view));
  gtk_menu_button_set_menu_model (self->menu_button, menu);
  brres_view_watch (self->view, G_CALLBACK (on_view_changed), self);
  return self;
}

BrresModelArea *brres_preview_page_get_area (BrresPreviewPage *self) {
  return self->area;
}

BrresTransport *brres_preview_page_get_transport (BrresPreviewPage *self) {
  return self->transport;
}

BrresPoser *brres_preview_page_get_poser (BrresPreviewPage *self) {
  return self->poser;
}

const BrresScenePose *brres_preview_page_get_scene_pose (BrresPreviewPage *self) {
  return self->posed;
}

const BrresPose *brres_preview_page_get_pose (BrresPreviewPage *self) {
  return self->posed ? brres_scene_pose_get_focus (self->posed) : NULL;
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
  self->clicked_model = 0;
  self->choice = (BrresAnimationChoice){ .animation = animation ? animation->uid : 0 };
  self->wanted_frame = frame;
  on_view_changed (self, BRRES_VIEW_FILES);
}

void brres_preview_page_set_shows_others (BrresPreviewPage *self, gboolean shown) {
  self->company = shown ? BRRES_COMPANY_ALL : BRRES_COMPANY_NONE;
  self->clicked_model = 0;
  brres_preview_page_load (self);
}

void brres_preview_page_set_shows_hidden (BrresPreviewPage *self, gboolean shown) {
  self->shows_hidden = shown;
  on_frame_changed (self);
}

void brres_preview_page_set_flying (BrresPreviewPage *self, gboolean is_flying) {
  brres_camera_controller_set_flying (brres_model_area_get_controller (self->area), is_flying);
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  show_hint (self);
}

void brres_preview_page_focus_failures (BrresPreviewPage *self) {
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->failures, 0)));
}
