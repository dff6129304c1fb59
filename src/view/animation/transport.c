/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/animation/transport.h"

#include <math.h>

#define FRAMES_PER_SECOND 60

struct _BrresTransport {
  GtkBox parent_instance;
  BrresAnimationPicker *picker;
  GtkImage *play_icon;
  GtkAdjustment *frame;
  GtkAdjustment *shared; /* or NULL */
  gboolean is_syncing;
  GtkWidget *scrubber;
  GtkLabel *counter;
  guint ticker; /* 0 while paused */
  gint64 last_tick;
};

G_DEFINE_FINAL_TYPE (BrresTransport, brres_transport, GTK_TYPE_BOX)

static guint chosen_signal, frame_signal;

static void show_counter (BrresTransport *self) {
  g_autofree char *text = g_strdup_printf ("%.0f / %.0f", floor (brres_transport_get_frame (self)),
                                           gtk_adjustment_get_upper (self->frame));
  gtk_label_set_text (self->counter, text);
}

static void share_frame (BrresTransport *self) {
  if (!self->shared || self->is_syncing)
    return;
  self->is_syncing = TRUE;
  double frame = brres_transport_get_frame (self);
  gtk_adjustment_set_value (self->shared, self->ticker ? floor (frame) : frame);
  self->is_syncing = FALSE;
}

static void on_frame_changed (BrresTransport *self) {
  show_counter (self);
  share_frame (self);
  g_signal_emit (self, frame_signal, 0);
}

static void on_chosen (BrresTransport *self) {
  brres_transport_set_frame (self, 0);
  share_frame (self);
  g_signal_emit (self, chosen_signal, 0);
}

static gboolean tick (gpointer data) {
  BrresTransport *self = data;
  gint64 now = g_get_monotonic_time ();
  double seconds = (double) (now - self->last_tick) / G_USEC_PER_SEC;
  self->last_tick = now;
  brres_transport_set_frame (self,
                             fmod (brres_transport_get_frame (self) + seconds * FRAMES_PER_SECOND,
                                   fmax (gtk_adjustment_get_upper (self->frame), 1)));
  return G_SOURCE_CONTINUE;
}

static void stop (BrresTransport *self) {
  if (self->ticker)
    brres_transport_toggle_playing (self);
}

static void follow_shared (BrresTransport *self) {
  if (!self->shared || self->is_syncing)
    return;
  self->is_syncing = TRUE;
  stop (self);
  brres_transport_set_frame (self, gtk_adjustment_get_value (self->shared));
  self->is_syncing = FALSE;
}

static gboolean on_scrubbed (BrresTransport *self) {
  stop (self);
  return GDK_EVENT_PROPAGATE;
}

static void brres_transport_dispose (GObject *object) {
  g_clear_handle_id (&BRRES_TRANSPORT (object)->ticker, g_source_remove);
  if (BRRES_TRANSPORT (object)->shared)
    g_signal_handlers_disconnect_by_data (BRRES_TRANSPORT (object)->shared, object);
  g_clear_object (&BRRES_TRANSPORT (object)->shared);
  G_OBJECT_CLASS (brres_transport_parent_class)->dispose (object);
}

static void brres_transport_class_init (BrresTransportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_transport_dispose;
  chosen_signal = g_signal_new ("chosen", BRRES_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  frame_signal = g_signal_new ("frame-changed", BRRES_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (BRRES_TYPE_ANIMATION_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/animation/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, picker);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, play_icon);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, frame);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, counter);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void brres_transport_init (BrresTransport *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_transport_set_scene (BrresTransport *self, const BrresModelScene *scene) {
  guint n_frames = scene ? scene->n_frames : 0;
  brres_animation_picker_set_scene (self->picker, scene);
  gtk_widget_set_sensitive (self->scrubber, n_frames > 0);
  gtk_adjustment_set_upper (self->frame, n_frames);
  if (!self->ticker)
    follow_shared (self);
  brres_transport_set_frame (self, brres_transport_get_frame (self));
  show_counter (self);
  if (n_frames == 0)
    stop (self);
}

void brres_transport_share_frame (BrresTransport *self, GtkAdjustment *shared) {
  self->shared = g_object_ref (shared);
  g_signal_connect_swapped (shared, "value-changed", G_CALLBACK (follow_shared), self);
}

BrresAnimationChoice brres_transport_get_choice (BrresTransport *self) {
  return brres_animation_picker_get_choice (self->picker);
}

double brres_transport_get_frame (BrresTransport *self) {
  return gtk_adjustment_get_value (self->frame);
}

void brres_transport_set_frame (BrresTransport *self, double frame) {
  gtk_adjustment_set_value (self->frame, frame);
}

/* With the frame clock, a model that is slow to draw would starve all idle work. */
void brres_transport_toggle_playing (BrresTransport *self) {
  if (self->ticker)
    g_clear_handle_id (&self->ticker, g_source_remove);
  else
    self->ticker = g_timeout_add_full (G_PRIORITY_LOW, 1000 / FRAMES_PER_SECOND, tick, self, NULL);
  self->last_tick = g_get_monotonic_time ();
  if (!self->ticker)
    brres_transport_set_frame (self, floor (brres_transport_get_frame (self)));
  g_object_set (self->play_icon, "icon-name",
                self->ticker ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
                NULL);
}

void brres_transport_step (BrresTransport *self, int frames) {
  stop (self);
  brres_transport_set_frame (self, floor (brres_transport_get_frame (self)) + frames);
}

void brres_transport_play (BrresTransport *self) {
  if (!self->ticker)
    brres_transport_toggle_playing (self);
}

void brres_transport_skip (BrresTransport *self, int animations) {
  brres_animation_picker_skip (self->picker, animations);
}

void brres_transport_offer_animations (BrresTransport *self) {
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->picker), TRUE);
}
