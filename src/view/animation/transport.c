/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/animation/transport.h"

#include "base/name.h"

#include <glib/gi18n.h>
#include <math.h>

#define FRAMES_PER_SECOND 60

struct _BrresTransport {
  GtkBox parent_instance;
  GtkComboBoxText *choice;
  GtkImage *play_icon;
  GtkAdjustment *frame;
  GtkWidget *scrubber;
  GtkLabel *counter;
  BrresPreview *preview;
  gboolean is_filling;
  guint ticker; /* 0 while paused */
  gint64 last_tick;
};

G_DEFINE_FINAL_TYPE (BrresTransport, brres_transport, GTK_TYPE_BOX)

static guint chosen_signal, frame_signal;

static const char *get_name (const BrresItem *animation) {
  return brres_target_get_name (brres_item_as_target (animation));
}

static void show_counter (BrresTransport *self) {
  g_autofree char *text = g_strdup_printf ("%.0f / %.0f", floor (brres_transport_get_frame (self)),
                                           gtk_adjustment_get_upper (self->frame));
  gtk_label_set_text (self->counter, text);
}

static void on_frame_changed (BrresTransport *self) {
  show_counter (self);
  g_signal_emit (self, frame_signal, 0);
}

static void on_choice_changed (BrresTransport *self) {
  if (self->is_filling)
    return;
  brres_transport_set_frame (self, 0);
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

static gboolean on_scrubbed (BrresTransport *self) {
  stop (self);
  return GDK_EVENT_PROPAGATE;
}

static void brres_transport_dispose (GObject *object) {
  g_clear_handle_id (&BRRES_TRANSPORT (object)->ticker, g_source_remove);
  G_OBJECT_CLASS (brres_transport_parent_class)->dispose (object);
}

static void brres_transport_finalize (GObject *object) {
  g_clear_pointer (&BRRES_TRANSPORT (object)->preview, brres_preview_unref);
  G_OBJECT_CLASS (brres_transport_parent_class)->finalize (object);
}

static void brres_transport_class_init (BrresTransportClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_transport_dispose;
  G_OBJECT_CLASS (klass)->finalize = brres_transport_finalize;
  chosen_signal = g_signal_new ("chosen", BRRES_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  frame_signal = g_signal_new ("frame-changed", BRRES_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/animation/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, choice);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, play_icon);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, frame);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, BrresTransport, counter);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void brres_transport_init (BrresTransport *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (self->choice));
  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 10, NULL);
}

/* Filling the list is slow with hundreds of animations, and most changes leave it as it is. */
static gboolean lists_the_same (const BrresPreview *a, const BrresPreview *b) {
  if (!a || !b || a->animations->len != b->animations->len)
    return FALSE;
  for (guint i = 0; i < a->animations->len; i++)
    if (get_name (a->animations->pdata[i]) != get_name (b->animations->pdata[i]))
      return FALSE;
  return TRUE;
}

static void fill_choice (BrresTransport *self) {
  gtk_combo_box_text_remove_all (self->choice);
  gtk_combo_box_text_append_text (self->choice, _ ("Rest pose"));
  for (guint i = 0; self->preview && i < self->preview->animations->len; i++) {
    g_autofree char *name = brres_name_to_text (get_name (self->preview->animations->pdata[i]));
    gtk_combo_box_text_append_text (self->choice, name);
  }
}

void brres_transport_set_preview (BrresTransport *self, const BrresPreview *preview) {
  g_autoptr (BrresPreview) old = self->preview;
  self->preview = preview ? brres_preview_ref (preview) : NULL;
  guint index = 0;
  gboolean has_animation =
      preview && g_ptr_array_find (preview->animations, preview->animation, &index);
  self->is_filling = TRUE;
  if (!lists_the_same (old, preview))
    fill_choice (self);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->choice), has_animation ? (int) index + 1 : 0);
  self->is_filling = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->choice), preview && preview->animations->len > 0);
  gtk_widget_set_sensitive (self->scrubber, has_animation);
  gtk_adjustment_set_upper (self->frame, has_animation ? preview->n_frames : 0);
  brres_transport_set_frame (self, brres_transport_get_frame (self));
  show_counter (self);
  if (!has_animation)
    stop (self);
}

BrresUid brres_transport_get_chosen (BrresTransport *self) {
  int row = gtk_combo_box_get_active (GTK_COMBO_BOX (self->choice));
  const BrresItem *item = row > 0 ? self->preview->animations->pdata[row - 1] : NULL;
  return item ? item->uid : 0;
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
  g_object_set (self->play_icon, "icon-name",
                self->ticker ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
                NULL);
}

void brres_transport_step (BrresTransport *self, int frames) {
  stop (self);
  brres_transport_set_frame (self, floor (brres_transport_get_frame (self)) + frames);
}

void brres_transport_skip (BrresTransport *self, int animations) {
  GtkComboBox *choice = GTK_COMBO_BOX (self->choice);
  int row = gtk_combo_box_get_active (choice) + animations;
  if (self->preview && row >= 0 && row <= (int) self->preview->animations->len)
    gtk_combo_box_set_active (choice, row);
}

void brres_transport_offer_animations (BrresTransport *self) {
  gtk_combo_box_popup (GTK_COMBO_BOX (self->choice));
}
