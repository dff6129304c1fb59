/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/timeline/graph-private.h"

#include <math.h>

enum {
  MIN_FRAMES_SHOWN = 4,
  HANDLE_LENGTH = 36,
  N_PROBES = 256, /* of a curve, to find how far it swings between its keys */
};

G_DEFINE_FINAL_TYPE (BrresGraph, brres_graph, GTK_TYPE_DRAWING_AREA)

static guint frame_signal, key_signal;

static double get_width (BrresGraph *self) {
  return MAX (gtk_widget_get_allocated_width (GTK_WIDGET (self)) - GRAPH_LEFT - GRAPH_RIGHT, 1);
}

static double get_height (BrresGraph *self) {
  int height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  return MAX (height - GRAPH_RULER - 2 * GRAPH_PADDING, 1);
}

static double count_frames_shown (const BrresGraph *self) {
  return self->last_frame - self->first_frame;
}

double brres_graph_frame_to_x (BrresGraph *self, double frame) {
  return GRAPH_LEFT + (frame - self->first_frame) / count_frames_shown (self) * get_width (self);
}

double brres_graph_x_to_frame (BrresGraph *self, double x) {
  return self->first_frame + (x - GRAPH_LEFT) / get_width (self) * count_frames_shown (self);
}

double brres_graph_value_to_y (BrresGraph *self, double value) {
  double share = isfinite (value) ? (self->high - value) / (self->high - self->low) : 0;
  return GRAPH_RULER + GRAPH_PADDING + share * get_height (self);
}

double brres_graph_y_to_value (BrresGraph *self, double y) {
  double share = (y - GRAPH_RULER - GRAPH_PADDING) / get_height (self);
  return self->high - share * (self->high - self->low);
}

GraphPoint brres_graph_locate_key (BrresGraph *self, const BrresKey *key) {
  gboolean has_height = self->kind == BRRES_KEYS_NUMBER || self->kind == BRRES_KEYS_VISIBILITY;
  return (GraphPoint){ brres_graph_frame_to_x (self, key->frame),
                       has_height ? brres_graph_value_to_y (self, key->value)
                                  : GRAPH_RULER + GRAPH_PADDING };
}

gboolean brres_graph_has_handle (BrresGraph *self, const BrresKey *key) {
  return key && self->kind == BRRES_KEYS_NUMBER && !key->is_sample;
}

GraphPoint brres_graph_locate_handle (BrresGraph *self, const BrresKey *key) {
  GraphPoint start = brres_graph_locate_key (self, key);
  double angle = atan2 (brres_graph_value_to_y (self, (double) key->value + key->slope) - start.y,
                        brres_graph_frame_to_x (self, key->frame + 1) - start.x);
  double length = key->frame < (float) self->n_frames ? HANDLE_LENGTH : -HANDLE_LENGTH;
  return (GraphPoint){ start.x + length * cos (angle), start.y + length * sin (angle) };
}

double brres_graph_round_step (double least) {
  double power = pow (10, floor (log10 (least)));
  if (least <= power)
    return power;
  if (least <= 2 * power)
    return 2 * power;
  return least <= 5 * power ? 5 * power : 10 * power;
}

void brres_graph_show_frames (BrresGraph *self, double first, double count) {
  double length = MAX (self->n_frames, 1);
  count = MIN (MAX (count, MIN_FRAMES_SHOWN), length);
  self->first_frame = CLAMP (first, 0, length - count);
  self->last_frame = self->first_frame + count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void include_value (BrresGraph *self, double value) {
  if (!isfinite (value))
    return;
  self->low = MIN (self->low, value);
  self->high = MAX (self->high, value);
}

static void fit_values (BrresGraph *self) {
  self->low = 0;
  self->high = 1;
  if (self->kind != BRRES_KEYS_NUMBER)
    return;
  self->low = INFINITY;
  self->high = -INFINITY;
  for (guint i = 0; i < self->keys->len; i++)
    include_value (self, brres_keys_get (self->keys, i)->value);
  for (guint i = 0; self->keys->len > 0 && i < N_PROBES; i++) {
    float frame = (float) (self->n_frames * i) / N_PROBES;
    include_value (self, brres_keys_evaluate (self->keys, self->kind, frame).value);
  }
  if (self->low > self->high)
    self->low = self->high = isfinite (self->rest_value) ? self->rest_value : 0;
  double size = MAX (fabs (self->high), 1);
  if (self->high - self->low < size * 1e-5) { /* a level line, which goes in the middle */
    self->low -= size;
    self->high += size;
  }
}

void brres_graph_set_channel (BrresGraph *self, const BrresKeyedTrack *track,
                              const BrresTrackChannel *channel) {
  g_array_unref (self->keys);
  self->keys = brres_track_list_keys (track, channel);
  self->kind = channel->kind;
  self->rest_value = brres_track_get_rest_value (track, channel);
  self->drag = GRAPH_DRAG_NONE;
  if (self->n_frames != track->n_frames) {
    self->n_frames = track->n_frames;
    self->frame = MIN (self->frame, (float) self->n_frames);
    brres_graph_show_frames (self, 0, self->n_frames);
  }
  fit_values (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

float brres_graph_get_frame (BrresGraph *self) {
  return self->frame;
}

void brres_graph_set_frame (BrresGraph *self, float frame) {
  if (!brres_keys_find (self->keys, frame)) /* a key past the end can still be reached */
    frame = CLAMP (frame, 0, (float) self->n_frames);
  if (frame == self->frame || !isfinite (frame))
    return;
  self->frame = frame;
  double count = count_frames_shown (self);
  brres_graph_show_frames (self, CLAMP (self->first_frame, frame - count, frame), count);
  g_signal_emit (self, frame_signal, 0);
}

void brres_graph_skip_to_key (BrresGraph *self, int direction) {
  for (guint i = 0; i < self->keys->len; i++) {
    float frame = brres_keys_get (self->keys, direction > 0 ? i : self->keys->len - 1 - i)->frame;
    if (direction > 0 ? frame > self->frame : frame < self->frame) {
      brres_graph_set_frame (self, frame);
      return;
    }
  }
}

gboolean brres_graph_is_on_key (BrresGraph *self) {
  return brres_keys_find (self->keys, self->frame) != NULL;
}

BrresKey brres_graph_get_key (BrresGraph *self) {
  if (self->keys->len == 0)
    return (BrresKey){ self->frame, self->rest_value, .colour = G_MAXUINT32 };
  return brres_keys_evaluate (self->keys, self->kind, self->frame);
}

/* Both are copies, since the edit replaces the graph's keys. */
void brres_graph_ask_for_key (BrresGraph *self, BrresKey key, const BrresKey *old) {
  BrresKey moved = old ? *old : key;
  g_signal_emit (self, key_signal, 0, &key, old ? &moved : NULL);
}

/* After an edit, the textures of keys cannot be found until the files are analysed again. */
static void on_view_changed (BrresGraph *self, guint changes) {
  if (changes & BRRES_VIEW_ANALYSIS)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_graph_set_view (BrresGraph *self, BrresView *view) {
  g_set_object (&self->view, view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

static void brres_graph_dispose (GObject *object) {
  BrresGraph *self = BRRES_GRAPH (object);
  g_clear_pointer (&self->thumbnails, brres_thumbnails_free);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_graph_parent_class)->dispose (object);
}

static void brres_graph_finalize (GObject *object) {
  g_array_unref (BRRES_GRAPH (object)->keys);
  G_OBJECT_CLASS (brres_graph_parent_class)->finalize (object);
}

static void brres_graph_class_init (BrresGraphClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_graph_dispose;
  G_OBJECT_CLASS (klass)->finalize = brres_graph_finalize;
  GTK_WIDGET_CLASS (klass)->draw = brres_graph_draw;
  brres_graph_class_init_input (GTK_WIDGET_CLASS (klass));
  frame_signal = g_signal_new ("frame-changed", BRRES_TYPE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  key_signal = g_signal_new ("key-wanted", BRRES_TYPE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void brres_graph_init (BrresGraph *self) {
  GtkWidget *widget = GTK_WIDGET (self);
  self->keys = g_array_new (FALSE, FALSE, sizeof (BrresKey));
  self->thumbnails = brres_thumbnails_new (widget);
  self->last_frame = self->high = 1;
  gtk_widget_set_can_focus (widget, TRUE);
  gtk_widget_add_events (widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                     GDK_BUTTON1_MOTION_MASK | GDK_SCROLL_MASK);
}
