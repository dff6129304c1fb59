/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/race-track.h"

#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  TICK_MS = 30,
};

typedef struct {
  GtkLabel *label;
  GtkProgressBar *bar;
} Lane;

struct _BrresRaceTrack {
  GtkBox parent_instance;
  Lane list, tree;
  BrresRace race;
  guint length; /* of the lanes, in steps */
  guint n_ticks, timer;
};

G_DEFINE_FINAL_TYPE (BrresRaceTrack, brres_race_track, GTK_TYPE_BOX)

/* Takes `text` over. */
static void show_lane (const BrresRaceTrack *self, Lane lane, guint n_steps, char *text) {
  gtk_label_set_text (lane.label, text);
  gtk_progress_bar_set_fraction (lane.bar, (double) n_steps / self->length);
  g_free (text);
}

static void show_race (const BrresRaceTrack *self) {
  guint n_compared = MIN (self->n_ticks, self->race.n_compared);
  guint n_tests = MIN (self->n_ticks, self->race.n_tests);
  show_lane (self, self->list, n_compared,
             g_strdup_printf (ngettext ("The list: %u whole name compared",
                                        "The list: %u whole names compared", n_compared),
                              n_compared));
  show_lane (self, self->tree, n_tests,
             g_strdup_printf (ngettext ("The tree: %u single bit tested",
                                        "The tree: %u single bits tested", n_tests),
                              n_tests));
}

static gboolean on_tick (gpointer data) {
  BrresRaceTrack *self = data;
  self->n_ticks++;
  show_race (self);
  if (self->n_ticks < MAX (self->race.n_compared, self->race.n_tests))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void brres_race_track_dispose (GObject *object) {
  g_clear_handle_id (&BRRES_RACE_TRACK (object)->timer, g_source_remove);
  G_OBJECT_CLASS (brres_race_track_parent_class)->dispose (object);
}

static void brres_race_track_class_init (BrresRaceTrackClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_race_track_dispose;
}

static Lane add_lane (BrresRaceTrack *self) {
  Lane lane = { g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL),
                g_object_new (GTK_TYPE_PROGRESS_BAR, "margin-bottom", 6, NULL) };
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (lane.label));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (lane.bar));
  return lane;
}

static void brres_race_track_init (BrresRaceTrack *self) {
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  brres_widget_set_class (GTK_WIDGET (self), "race", TRUE);
  self->list = add_lane (self);
  self->tree = add_lane (self);
}

void brres_race_track_start (BrresRaceTrack *self, const BrresGroup *group, const char *key) {
  g_clear_handle_id (&self->timer, g_source_remove);
  self->race = key ? brres_race_run (group, key) : (BrresRace){ 0 };
  self->length = MAX (group->n_nodes - 1, 1);
  self->n_ticks = 0;
  show_race (self);
  if (key)
    self->timer = g_timeout_add (TICK_MS, on_tick, self);
}
