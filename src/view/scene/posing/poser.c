/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/posing/poser.h"

#include "base/name.h"
#include "view/actions/perform.h"
#include "view/scene/posing/handle-paint.h"

#include <glib/gi18n.h>

struct _BrresPoser {
  GObject parent_instance;
  GtkWidget *picture;
  BrresCameraFunc get_camera;
  BrresView *view;

  BrresTool tool;
  gboolean is_local, snaps;
  BrresHandle hovered;
  BrresHandle keyed_axis; /* BRRES_NO_HANDLE until the keyboard is used */

  BrresScenePose *posed;
  const gboolean *selected;
  guint bone; /* that has the handles, or BRRES_NO_BONE */

  /* It outlasts its drag, and stands in for the edit until a scene that has that comes up. */
  BrresPosing *posing;
  gboolean is_dragging;
  BrresHandleDrag drag;
};

G_DEFINE_FINAL_TYPE (BrresPoser, brres_poser, G_TYPE_OBJECT)

static guint began_signal, changed_signal;

static void announce (BrresPoser *self) {
  gtk_widget_queue_draw (self->picture);
  g_signal_emit (self, changed_signal, 0);
}

gboolean brres_poser_has_handles (BrresPoser *self) {
  return self->tool != BRRES_TOOL_SELECT && self->bone != BRRES_NO_BONE;
}

static BrresHandles get_handles (BrresPoser *self) {
  BrresHandles handles = { self->tool, self->get_camera (self->picture),
                           .is_local = self->is_local };
  brres_handles_attach (&handles, brres_scene_pose_get_focus (self->posed), self->bone);
  return handles;
}

static BrresHandle pick (BrresPoser *self, double x, double y) {
  if (!brres_poser_has_handles (self))
    return BRRES_NO_HANDLE;
  BrresHandles handles = get_handles (self);
  return brres_handles_pick (&handles, x, y);
}

/* Posing */

static void begin (BrresPoser *self) {
  g_signal_emit (self, began_signal, 0);
  g_clear_pointer (&self->posing, brres_posing_free);
  self->posing = brres_posing_new (self->posed, self->selected);
}

static void show_motion (BrresPoser *self, const BrresHandleMotion *motion) {
  brres_posing_set_motion (self->posing, motion);
  brres_posing_show (self->posing, self->posed);
  announce (self);
}

static void take_back (BrresPoser *self) {
  self->is_dragging = FALSE;
  if (self->posing)
    show_motion (self, NULL);
  g_clear_pointer (&self->posing, brres_posing_free);
}

static void store (BrresPoser *self) {
  g_autoptr (BrresPoser) alive G_GNUC_UNUSED = g_object_ref (self); /* the main loop runs below */
  g_autoptr (GPtrArray) edits = brres_posing_list_edits (self->posing);
  self->is_dragging = FALSE;
  announce (self);
  if (!brres_perform_all (GTK_WINDOW (gtk_widget_get_toplevel (self->picture)), self->view, edits,
                          BRRES_REVIEW_IF_WARNED))
    take_back (self);
}

void brres_poser_choose_next_axis (BrresPoser *self) {
  self->keyed_axis = self->keyed_axis < BRRES_HANDLE_Z ? self->keyed_axis + 1 : BRRES_HANDLE_X;
  announce (self);
}

void brres_poser_nudge (BrresPoser *self, int steps) {
  if (!brres_poser_has_handles (self) || self->is_dragging)
    return;
  if (self->keyed_axis == BRRES_NO_HANDLE)
    self->keyed_axis = BRRES_HANDLE_X;
  begin (self);
  BrresHandles handles = get_handles (self);
  BrresHandleMotion motion = brres_handles_nudge (&handles, self->keyed_axis, steps);
  show_motion (self, &motion);
  store (self);
}

/* The picture's events, which go on to its camera unless they are on a handle */

static gboolean on_button_press (BrresPoser *self, const GdkEventButton *event) {
  if (self->is_dragging) {
    if (event->button != GDK_BUTTON_PRIMARY)
      take_back (self);
    return GDK_EVENT_STOP;
  }
  gboolean starts = event->button == GDK_BUTTON_PRIMARY && !(event->state & GDK_SHIFT_MASK);
  BrresHandle handle = starts ? pick (self, event->x, event->y) : BRRES_NO_HANDLE;
  if (handle == BRRES_NO_HANDLE)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus (self->picture);
  begin (self);
  BrresHandles handles = get_handles (self);
  self->drag = brres_handle_drag_begin (&handles, handle, event->x, event->y);
  self->is_dragging = TRUE;
  self->keyed_axis = BRRES_NO_HANDLE;
  announce (self);
  return GDK_EVENT_STOP;
}

static gboolean on_motion (BrresPoser *self, const GdkEventMotion *event) {
  if (self->is_dragging) {
    gboolean holds_ctrl = (event->state & GDK_CONTROL_MASK) != 0;
    brres_handle_drag_update (&self->drag, event->x, event->y, self->snaps != holds_ctrl);
    show_motion (self, &self->drag.motion);
    return GDK_EVENT_STOP;
  }
  BrresHandle hovered = pick (self, event->x, event->y);
  if (hovered != self->hovered)
    gtk_widget_queue_draw (self->picture);
  self->hovered = hovered;
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_button_release (BrresPoser *self, const GdkEventButton *event) {
  if (!self->is_dragging || event->button != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;
  store (self);
  return GDK_EVENT_STOP;
}

/* The camera and the frame have to stay as the drag found them. */
static gboolean on_other_input (BrresPoser *self, const GdkEvent *event) {
  if (!self->is_dragging || (event->type != GDK_KEY_PRESS && event->type != GDK_SCROLL))
    return GDK_EVENT_PROPAGATE;
  if (event->type == GDK_KEY_PRESS && event->key.keyval == GDK_KEY_Escape)
    take_back (self);
  return GDK_EVENT_STOP;
}

static void on_grab_notify (BrresPoser *self, gboolean is_reachable) {
  if (self->is_dragging && !is_reachable)
    take_back (self);
}

static gboolean on_draw (BrresPoser *self, cairo_t *cr) {
  if (!brres_poser_has_handles (self))
    return GDK_EVENT_PROPAGATE;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->picture, NULL);
  BrresHandles handles = get_handles (self);
  BrresHandle lit = self->hovered != BRRES_NO_HANDLE ? self->hovered : self->keyed_axis;
  brres_handles_paint (&handles, self->is_dragging ? self->drag.handle : lit, cr, layout);
  return GDK_EVENT_PROPAGATE;
}

/* The object */

static void brres_poser_finalize (GObject *object) {
  g_clear_pointer (&BRRES_POSER (object)->posing, brres_posing_free);
  g_object_unref (BRRES_POSER (object)->view);
  G_OBJECT_CLASS (brres_poser_parent_class)->finalize (object);
}

static void brres_poser_class_init (BrresPoserClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_poser_finalize;
  began_signal = g_signal_new ("began", BRRES_TYPE_POSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", BRRES_TYPE_POSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void brres_poser_init (BrresPoser *self) {
  self->is_local = TRUE;
  self->hovered = self->keyed_axis = BRRES_NO_HANDLE;
  self->bone = BRRES_NO_BONE;
}

static void handle (BrresPoser *self, const char *signal, GCallback handler) {
  g_signal_connect_object (self->picture, signal, handler, self, G_CONNECT_SWAPPED);
}

BrresPoser *brres_poser_new (GtkWidget *picture, BrresCameraFunc get_camera, BrresView *view) {
  BrresPoser *self = g_object_new (BRRES_TYPE_POSER, NULL);
  self->picture = picture;
  self->get_camera = get_camera;
  self->view = g_object_ref (view);
  handle (self, "event", G_CALLBACK (on_other_input));
  handle (self, "button-press-event", G_CALLBACK (on_button_press));
  handle (self, "motion-notify-event", G_CALLBACK (on_motion));
  handle (self, "button-release-event", G_CALLBACK (on_button_release));
  handle (self, "grab-notify", G_CALLBACK (on_grab_notify));
  g_signal_connect_object (picture, "draw", G_CALLBACK (on_draw), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static guint find_handled_bone (const BrresScenePose *posed, const gboolean *selected,
                                guint cursor) {
  guint n_bones = posed ? brres_scene_pose_get_focus (posed)->skeleton->n_bones : 0;
  if (cursor < n_bones && selected[cursor])
    return cursor;
  for (guint bone = 0; bone < n_bones; bone++)
    if (selected[bone])
      return bone;
  return BRRES_NO_BONE;
}

void brres_poser_show (BrresPoser *self, BrresScenePose *posed, const gboolean *selected,
                       guint cursor) {
  self->posed = posed;
  self->selected = selected;
  self->bone = find_handled_bone (posed, selected, cursor);
  gboolean goes_on = self->posing && posed &&
                     (self->is_dragging || brres_posing_began_at (self->posing, posed)) &&
                     brres_posing_show (self->posing, posed);
  if (!goes_on) {
    g_clear_pointer (&self->posing, brres_posing_free);
    self->is_dragging = FALSE;
  }
}

void brres_poser_set_tool (BrresPoser *self, BrresTool tool) {
  self->tool = tool;
  self->hovered = BRRES_NO_HANDLE;
  announce (self);
}

BrresTool brres_poser_get_tool (BrresPoser *self) {
  return self->tool;
}

void brres_poser_set_local (BrresPoser *self, gboolean is_local) {
  self->is_local = is_local;
  announce (self);
}

void brres_poser_set_snaps (BrresPoser *self, gboolean snaps) {
  self->snaps = snaps;
}

static char *describe_motion (const BrresHandleMotion *motion) {
  const double *v = motion->vector.v;
  if (motion->tool == BRRES_TOOL_ROTATE)
    return g_strdup_printf (_ ("Rotating by %.1f°. Escape cancels."), motion->degrees);
  return g_strdup_printf (motion->tool == BRRES_TOOL_MOVE
                              ? _ ("Moving by X %.2f, Y %.2f, Z %.2f. Escape cancels.")
                              : _ ("Scaling by X %.2f, Y %.2f, Z %.2f. Escape cancels."),
                          v[0], v[1], v[2]);
}

char *brres_poser_get_hint (BrresPoser *self) {
  if (self->tool == BRRES_TOOL_SELECT || !self->posed)
    return NULL;
  if (self->is_dragging)
    return describe_motion (&self->drag.motion);
  if (self->bone == BRRES_NO_BONE)
    return g_strdup (_ ("Click a joint or a surface to choose a bone."));
  const BrresModelScene *scene = self->posed->scene;
  const BrresItem *motion = brres_scene_find_motion (scene, self->bone);
  g_autofree char *bone = brres_name_to_text (
      brres_scene_pose_get_focus (self->posed)->skeleton->bones[self->bone].name);
  if (!motion)
    return g_strdup_printf (_ ("A drag changes the rest pose of %s."), bone);
  g_autofree char *name =
      brres_name_to_text (brres_target_get_name (brres_item_as_target (motion)));
  return g_strdup_printf (_ ("A drag keys %s on frame %.0f of %s."), bone,
                          floorf (brres_scene_wrap_frame (motion, self->posed->frame)), name);
}
