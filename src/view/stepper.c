/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/stepper.h"

#include "format/name.h"
#include "view/actions.h"
#include "view/key-strip.h"
#include "view/theme.h"

#include <glib/gi18n.h>

enum {
  PLAY_INTERVAL_MS = 1100,
};

/* The lines of the loop in stepper.ui. */
enum {
  LINE_START,
  LINE_WHILE,
  LINE_LAST,
  LINE_LEFT,
  LINE_RIGHT,
  LINE_RETURN,
  LINE_NONE,
};

struct _BrresStepper {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkEntry *key;
  GtkImage *play_icon;
  GtkLabel *counter, *situation, *conclusion;
  BrresKeyStrip *strip;
  GtkContainer *loop;
  guint playing;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BrresStepper, brres_stepper, GTK_TYPE_BOX)

static void light_line (BrresStepper *self, guint lit) {
  g_autoptr (GList) lines = gtk_container_get_children (self->loop);
  guint number = 0;
  for (const GList *line = lines; line; line = line->next)
    brres_widget_set_class (line->data, "lit", number++ == lit);
}

static void set_caption (GtkLabel *label, const char *text) {
  gtk_label_set_text (label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), text);
}

static void show_nothing (BrresStepper *self, const char *reason) {
  gtk_label_set_text (self->counter, "");
  set_caption (self->situation, reason);
  set_caption (self->conclusion, "");
  brres_key_strip_set (self->strip, NULL, -1);
  light_line (self, LINE_NONE);
}

static void show_position (BrresStepper *self, const BrresWalkthrough *walkthrough,
                           guint position) {
  guint last = brres_walkthrough_get_last (walkthrough);
  const BrresStep *step = brres_walkthrough_get_step (walkthrough, position);
  g_autofree char *counter = g_strdup_printf (_ ("Step %u of %u"), position, last);
  g_autofree char *situation = brres_walkthrough_describe (walkthrough, position);
  g_autofree char *conclusion = brres_walkthrough_conclude (walkthrough, position);
  gtk_label_set_text (self->counter, counter);
  set_caption (self->situation, situation);
  set_caption (self->conclusion, conclusion);
  brres_key_strip_set (self->strip, walkthrough->key,
                       step ? walkthrough->group->nodes[step->node].id : -1);
  light_line (self, step ? LINE_LEFT + step->value : position ? LINE_RETURN : LINE_START);
}

static void show_key (BrresStepper *self, const char *key) {
  g_autofree char *typed = brres_name_from_text (gtk_entry_get_text (self->key), NULL);
  g_autofree char *text = brres_name_to_text (key);
  self->syncing = TRUE;
  if (g_strcmp0 (typed, key) != 0)
    gtk_entry_set_text (self->key, text);
  self->syncing = FALSE;
}

static void set_playing (BrresStepper *self, gboolean playing);

static void on_view_changed (BrresStepper *self, guint changes) {
  brres_action_set_enabled (self->actions, "trace-entry", brres_view_get_cursor (self->view) > 0);
  if (!(changes & BRRES_VIEW_TRACE))
    return;
  const BrresWalkthrough *walkthrough = brres_view_get_walkthrough (self->view);
  guint position = brres_view_get_position (self->view);
  gboolean can_advance = walkthrough && position < brres_walkthrough_get_last (walkthrough);
  gboolean has_group = brres_view_get_group (self->view) != NULL;
  if (walkthrough) {
    show_key (self, walkthrough->key);
    show_position (self, walkthrough, position);
  } else {
    show_nothing (self, has_group ? _ ("Type a name to see how the game looks it up.")
                                  : _ ("Choose a group to look names up in."));
  }
  if (!can_advance)
    set_playing (self, FALSE);
  brres_action_set_enabled (self->actions, "look-up", brres_view_get_item (self->view) != NULL);
  brres_action_set_enabled (self->actions, "step-first", position > 0);
  brres_action_set_enabled (self->actions, "step-back", position > 0);
  brres_action_set_enabled (self->actions, "play", walkthrough != NULL);
  brres_action_set_enabled (self->actions, "step-forward", can_advance);
  brres_action_set_enabled (self->actions, "step-last", can_advance);
}

static gboolean on_play_tick (gpointer data) {
  BrresStepper *self = data;
  brres_view_set_position (self->view, brres_view_get_position (self->view) + 1);
  return G_SOURCE_CONTINUE;
}

static void set_playing (BrresStepper *self, gboolean playing) {
  g_clear_handle_id (&self->playing, g_source_remove);
  if (playing)
    self->playing = g_timeout_add (PLAY_INTERVAL_MS, on_play_tick, self);
  g_object_set (self->play_icon, "icon-name",
                playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic", NULL);
}

static void go_to (BrresStepper *self, guint position) {
  set_playing (self, FALSE);
  brres_view_set_position (self->view, position);
}

static void step_first (BrresStepper *self) {
  go_to (self, 0);
}

static void step_back (BrresStepper *self) {
  go_to (self, MAX (brres_view_get_position (self->view), 1) - 1);
}

static void step_forward (BrresStepper *self) {
  go_to (self, brres_view_get_position (self->view) + 1);
}

static void step_last (BrresStepper *self) {
  go_to (self, G_MAXUINT);
}

static gboolean is_at_end (BrresStepper *self) {
  const BrresWalkthrough *walkthrough = brres_view_get_walkthrough (self->view);
  return !walkthrough ||
         brres_view_get_position (self->view) == brres_walkthrough_get_last (walkthrough);
}

static void play (BrresStepper *self) {
  gboolean was_playing = self->playing != 0;
  if (is_at_end (self))
    go_to (self, 0);
  set_playing (self, !was_playing);
}

static void look_up (BrresStepper *self) {
  gtk_widget_grab_focus (GTK_WIDGET (self->key));
}

static void trace_entry (BrresStepper *self) {
  brres_view_set_key (
      self->view,
      brres_view_get_group (self->view)->nodes[brres_view_get_cursor (self->view)].name);
}

static void on_key_changed (BrresStepper *self) {
  if (self->syncing)
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *key = brres_name_from_text (gtk_entry_get_text (self->key), &error);
  brres_view_set_key (self->view, key && *key ? key : NULL);
  if (error)
    show_nothing (self, error->message);
}

/* Enter steps on, and from the end starts over. */
static void on_key_activated (BrresStepper *self) {
  go_to (self, is_at_end (self) ? 0 : brres_view_get_position (self->view) + 1);
}

static gboolean on_key_pressed (BrresStepper *self, const GdkEventKey *event) {
  if (event->keyval == GDK_KEY_Down)
    step_forward (self);
  else if (event->keyval == GDK_KEY_Up)
    step_back (self);
  else if (event->keyval == GDK_KEY_Escape)
    gtk_entry_set_text (self->key, "");
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void brres_stepper_dispose (GObject *object) {
  BrresStepper *self = BRRES_STEPPER (object);
  g_clear_handle_id (&self->playing, g_source_remove);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_stepper_parent_class)->dispose (object);
}

static void brres_stepper_class_init (BrresStepperClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_stepper_dispose;
  g_type_ensure (BRRES_TYPE_KEY_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, key);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, play_icon);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, counter);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, situation);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, conclusion);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, strip);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, loop);
  gtk_widget_class_bind_template_callback (widget_class, on_key_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void brres_stepper_init (BrresStepper *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_stepper_set_view (BrresStepper *self, BrresView *view, GActionMap *actions) {
  static const BrresAction entries[] = {
    BRRES_ACTION ("look-up", look_up, "<Primary>l"),
    BRRES_ACTION ("trace-entry", trace_entry, "<Primary>t"),
    BRRES_ACTION ("step-first", step_first, "<Alt>Home"),
    BRRES_ACTION ("step-back", step_back, "<Alt>Left"),
    BRRES_ACTION ("play", play, "F5"),
    BRRES_ACTION ("step-forward", step_forward, "<Alt>Right"),
    BRRES_ACTION ("step-last", step_last, "<Alt>End"),
  };
  self->view = g_object_ref (view);
  self->actions = actions;
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), self);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  on_view_changed (self, BRRES_VIEW_TRACE);
}
