/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/stepper.h"

#include "base/name.h"
#include "view/widgets/actions.h"
#include "view/widgets/key-strip.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  PLAY_INTERVAL_MS = 1100,
};

static const char *const story_kinds[] = {
  [BRRES_STORY_LOOKUP] = "look-up",
  [BRRES_STORY_INSERTION] = "insert",
  [BRRES_STORY_REPLAY] = "replay",
};

struct _BrresStepper {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkEntry *key;
  GtkImage *play_icon;
  GtkButton *speed_button;
  GtkRange *scrubber;
  GtkLabel *counter, *situation, *conclusion, *condition;
  BrresKeyStrip *strip;
  GtkContainer *loop;
  guint playing;
  double speed;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BrresStepper, brres_stepper, GTK_TYPE_BOX)

static void show_code (BrresStepper *self, const char *const *code, int lit) {
  g_autoptr (GList) labels = gtk_container_get_children (self->loop);
  int number = 0;
  for (const GList *label = labels; label; label = label->next, number++) {
    gtk_label_set_text (label->data, *code ? _ (*code++) : "");
    brres_widget_set_class (label->data, "lit", number == lit);
  }
}

static void set_caption (GtkLabel *label, const char *text) {
  gtk_label_set_text (label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), text);
}

/* Without a story there is only a line to show, and the tree gets the room. */
static void unfold (BrresStepper *self, gboolean unfolded) {
  gtk_widget_set_visible (GTK_WIDGET (self->strip), unfolded);
  gtk_widget_set_visible (GTK_WIDGET (self->conclusion), unfolded);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->loop)), unfolded);
}

static void show_nothing (BrresStepper *self, const char *reason) {
  set_caption (self->situation, reason);
  unfold (self, FALSE);
}

static void show_moment (BrresStepper *self, const BrresStory *story, const BrresMoment *moment) {
  gtk_label_set_text (self->condition, moment->condition ? moment->condition : "");
  set_caption (self->situation, moment->situation);
  set_caption (self->conclusion, moment->conclusion);
  brres_key_strip_set (self->strip, moment->key, moment->rival, moment->tested_id);
  show_code (self, brres_story_get_lines (story), moment->line);
  unfold (self, TRUE);
}

static const char *explain_no_story (BrresView *view) {
  if (brres_view_get_story_error (view))
    return brres_view_get_story_error (view)->message;
  if (!brres_view_get_group (view))
    return _ ("Choose a group to look names up in.");
  return brres_view_get_story_kind (view) == BRRES_STORY_INSERTION
             ? _ ("Type a new name to see how it would get its ID and its place. Nothing is "
                  "edited.")
             : _ ("Type a name to see how the game looks it up.");
}

/* The last position; 0 if there is nothing to step through. */
static guint get_last (BrresStepper *self) {
  const BrresStory *story = brres_view_get_story (self->view);
  return story && !brres_view_is_posed (self->view) ? brres_story_get_n_moments (story) - 1 : 0;
}

static void show_controls (BrresStepper *self, guint position, guint last) {
  const char *key = brres_view_get_key (self->view);
  BrresStoryKind kind = brres_view_get_story_kind (self->view);
  g_autofree char *typed = brres_name_from_text (gtk_entry_get_text (self->key), NULL);
  g_autofree char *text = brres_name_to_text (key ? key : "");
  g_autofree char *counter =
      last ? g_strdup_printf (_ ("Step %u of %u"), position, last) : g_strdup ("");
  self->syncing = TRUE;
  if (typed && strcmp (typed, key ? key : "") != 0)
    gtk_entry_set_text (self->key, text);
  gtk_range_set_range (self->scrubber, 0, MAX (last, 1));
  gtk_range_set_value (self->scrubber, position);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "story")),
                             g_variant_new_string (story_kinds[kind]));
  self->syncing = FALSE;
  gtk_label_set_text (self->counter, counter);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), last > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->key), kind != BRRES_STORY_REPLAY);
}

static void set_playing (BrresStepper *self, gboolean playing);

static void on_view_changed (BrresStepper *self, guint changes) {
  brres_action_set_enabled (self->actions, "trace-entry", brres_view_get_cursor (self->view) > 0);
  if (!(changes & BRRES_VIEW_TRACE))
    return;
  const BrresMoment *moment = brres_view_get_moment (self->view);
  guint last = get_last (self);
  guint position = MIN (brres_view_get_position (self->view), last);
  gboolean can_advance = position < last;
  show_controls (self, position, last);
  if (moment)
    show_moment (self, brres_view_get_story (self->view), moment);
  else
    show_nothing (self, explain_no_story (self->view));
  if (!can_advance)
    set_playing (self, FALSE);
  brres_action_set_enabled (self->actions, "look-up", brres_view_get_item (self->view) != NULL);
  brres_action_set_enabled (self->actions, "step-first", position > 0);
  brres_action_set_enabled (self->actions, "step-back", position > 0);
  brres_action_set_enabled (self->actions, "play", last > 0);
  brres_action_set_enabled (self->actions, "step-forward", can_advance);
  brres_action_set_enabled (self->actions, "step-last", can_advance);
}

static gboolean on_play_tick (gpointer data) {
  BrresStepper *self = data;
  if (!gtk_grab_get_current ()) /* behind a dialog, a worker may be reading the view */
    brres_view_set_position (self->view, brres_view_get_position (self->view) + 1);
  return G_SOURCE_CONTINUE;
}

static void set_playing (BrresStepper *self, gboolean playing) {
  g_clear_handle_id (&self->playing, g_source_remove);
  if (playing)
    self->playing = g_timeout_add ((guint) (PLAY_INTERVAL_MS / self->speed), on_play_tick, self);
  g_object_set (self->play_icon, "icon-name",
                playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic", NULL);
}

static void go_to (BrresStepper *self, guint position) {
  set_playing (self, FALSE);
  if (get_last (self) > 0)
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
  return brres_view_get_position (self->view) >= get_last (self);
}

static void play (BrresStepper *self) {
  gboolean was_playing = self->playing != 0;
  if (is_at_end (self))
    go_to (self, 0);
  set_playing (self, !was_playing);
}

static void change_speed (BrresStepper *self) {
  self->speed = self->speed >= 4 ? 0.5 : 2 * self->speed;
  g_autofree char *label =
      self->speed < 1 ? g_strdup ("½×") : g_strdup_printf ("%.0f×", self->speed);
  gtk_button_set_label (self->speed_button, label);
  set_playing (self, self->playing != 0);
}

static void change_story (BrresStepper *self, GVariant *state) {
  BrresStoryKind kind = BRRES_STORY_REPLAY;
  while (kind > 0 && strcmp (story_kinds[kind], g_variant_get_string (state, NULL)) != 0)
    kind--;
  set_playing (self, FALSE);
  brres_view_set_story (self->view, kind, brres_view_get_key (self->view));
  gtk_widget_grab_focus (kind == BRRES_STORY_REPLAY ? GTK_WIDGET (self->scrubber)
                                                    : GTK_WIDGET (self->key));
}

static void look_up (BrresStepper *self) {
  if (brres_view_get_story_kind (self->view) == BRRES_STORY_REPLAY)
    brres_view_set_story (self->view, BRRES_STORY_LOOKUP, brres_view_get_key (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->key));
}

static void trace_entry (BrresStepper *self) {
  brres_view_set_story (
      self->view, BRRES_STORY_LOOKUP,
      brres_view_get_group (self->view)->nodes[brres_view_get_cursor (self->view)].name);
}

static void on_scrubbed (BrresStepper *self) {
  if (!self->syncing)
    go_to (self, (guint) (gtk_range_get_value (self->scrubber) + 0.5));
}

static void on_key_changed (BrresStepper *self) {
  if (self->syncing)
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *key = brres_name_from_text (gtk_entry_get_text (self->key), &error);
  brres_view_set_story (self->view, brres_view_get_story_kind (self->view),
                        key && *key ? key : NULL);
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
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/learn/stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, key);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, play_icon);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, speed_button);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, scrubber);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, condition);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, counter);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, situation);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, conclusion);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, strip);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, loop);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void brres_stepper_init (BrresStepper *self) {
  self->speed = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_range_set_increments (self->scrubber, 1, 5);
  for (int i = 0; i < BRRES_STORY_MAX_LINES; i++)
    gtk_container_add (self->loop, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars",
                                                 BRRES_STORY_MAX_LINE_LENGTH, NULL));
}

void brres_stepper_set_view (BrresStepper *self, BrresView *view, GActionMap *actions) {
  static const BrresAction entries[] = {
    BRRES_ACTION ("look-up", look_up, "<Primary>l"),
    BRRES_ACTION ("trace-entry", trace_entry, "<Primary>t"),
    BRRES_ACTION ("step-first", step_first, "<Alt>Home"),
    BRRES_ACTION ("step-back", step_back, "<Alt>Left"),
    BRRES_ACTION ("play", play, "F5"),
    BRRES_ACTION ("speed", change_speed, "<Shift>F5"),
    BRRES_ACTION ("step-forward", step_forward, "<Alt>Right"),
    BRRES_ACTION ("step-last", step_last, "<Alt>End"),
  };
  self->view = g_object_ref (view);
  self->actions = actions;
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), self);
  brres_action_add_with_state (actions, "story", g_variant_new_string (story_kinds[0]),
                               G_CALLBACK (change_story), self);
  brres_action_set_keys ("win.story::look-up", "<Primary><Shift>l");
  brres_action_set_keys ("win.story::insert", "<Primary><Shift>i");
  brres_action_set_keys ("win.story::replay", "<Primary><Shift>r");
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  on_view_changed (self, BRRES_VIEW_TRACE);
}
