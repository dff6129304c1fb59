/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/stepper.h"

#include "base/name.h"
#include "model/edit-types.h"
#include "view/actions/perform.h"
#include "view/widgets/actions.h"
#include "view/widgets/key-strip.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  PLAY_INTERVAL_MS = 1100,
};

static const struct {
  const char *state; /* of the action "story" */
  const char *label, *placeholder;
} story_kinds[] = {
  [BRRES_STORY_LOOKUP] = { "look-up", N_ ("Look-up"), N_ ("Look up a name…") },
  [BRRES_STORY_INSERTION] = { "insert", N_ ("Insertion"), N_ ("A name to insert…") },
  [BRRES_STORY_REPLAY] = { "replay", N_ ("Replay"), N_ ("Look up a name…") },
};

struct _BrresStepper {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkEntry *key; /* the look-up field, which the window places */
  GtkImage *play_icon;
  GtkButton *speed_button;
  GtkRange *scrubber;
  GtkLabel *kind, *counter, *situation, *conclusion, *condition;
  BrresKeyStrip *strip;
  GtkWidget *keep_button, *code;
  GtkContainer *loop; /* a label for each line of the code */
  gboolean shows_code;
  guint play_timer;
  double speed;
  gboolean syncing; /* the controls are being set from the view, so their signals mean nothing */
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
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), text); /* as it may be cut short */
}

/* The canvas shows the bits of a look-up. Only the other stories need the strip, in which two names
 * are compared. */
static void show_details (BrresStepper *self) {
  gboolean has_moment = brres_view_get_moment (self->view) != NULL;
  gboolean compares_names = brres_view_get_story_kind (self->view) != BRRES_STORY_LOOKUP;
  gtk_widget_set_visible (GTK_WIDGET (self->strip),
                          has_moment && (compares_names || self->shows_code));
  gtk_widget_set_visible (self->code, has_moment && self->shows_code);
}

static void show_nothing (BrresStepper *self, const char *reason) {
  set_caption (self->situation, reason);
  set_caption (self->conclusion, "");
  show_details (self);
}

static void show_moment (BrresStepper *self, const BrresStory *story, const BrresMoment *moment) {
  gtk_label_set_text (self->condition, moment->condition ? moment->condition : "");
  set_caption (self->situation, moment->situation);
  set_caption (self->conclusion, moment->conclusion);
  brres_key_strip_set (self->strip, moment->key, moment->rival, moment->tested_id);
  show_code (self, brres_story_get_lines (story), moment->line);
  show_details (self);
}

static const char *explain_no_story (BrresView *view) {
  if (brres_view_get_story_error (view))
    return brres_view_get_story_error (view)->message;
  if (!brres_view_get_group (view))
    return _ ("Choose a group to look names up in.");
  return brres_view_get_story_kind (view) == BRRES_STORY_INSERTION
             ? _ ("Type a new name to see how it would get its ID and its place.")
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
                             g_variant_new_string (story_kinds[kind].state));
  self->syncing = FALSE;
  gtk_label_set_text (self->counter, counter);
  gtk_label_set_text (self->kind, _ (story_kinds[kind].label));
  gtk_entry_set_placeholder_text (self->key, _ (story_kinds[kind].placeholder));
  gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), last > 0);
}

/* Only a scratch group takes a name with no data behind it. */
static gboolean can_keep_name (BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  const char *key = brres_view_get_key (view);
  return key && brres_view_get_story (view) && !brres_view_is_posed (view) &&
         brres_view_get_story_kind (view) != BRRES_STORY_REPLAY &&
         item->part->kind == BRRES_PART_LIST &&
         !brres_group_find_name (item->group, brres_name_intern (key, -1));
}

static void keep_name (BrresStepper *self) {
  g_autofree char *name = brres_name_to_text (brres_view_get_key (self->view));
  BrresRef group = { brres_view_get_item (self->view)->uid, 0 };
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_add_edit, group, "name", name, NULL);
  brres_view_set_story (self->view, brres_view_get_story_kind (self->view), NULL);
  brres_perform (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))), self->view, edit,
                 BRRES_REVIEW_NEVER);
  gtk_widget_grab_focus (GTK_WIDGET (self->key)); /* for the next name */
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
  gboolean can_keep = can_keep_name (self->view);
  gtk_widget_set_visible (self->keep_button, can_keep);
  brres_action_set_enabled (self->actions, "keep-name", can_keep);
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
  g_clear_handle_id (&self->play_timer, g_source_remove);
  if (playing)
    self->play_timer = g_timeout_add ((guint) (PLAY_INTERVAL_MS / self->speed), on_play_tick, self);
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
  gboolean was_playing = self->play_timer != 0;
  if (is_at_end (self))
    go_to (self, 0);
  set_playing (self, !was_playing);
}

static void change_speed (BrresStepper *self) {
  self->speed = self->speed >= 4 ? 0.5 : 2 * self->speed;
  g_autofree char *label =
      self->speed < 1 ? g_strdup ("½×") : g_strdup_printf ("%.0f×", self->speed);
  gtk_button_set_label (self->speed_button, label);
  set_playing (self, self->play_timer != 0);
}

static void change_story (BrresStepper *self, GVariant *state) {
  BrresStoryKind kind = BRRES_STORY_REPLAY;
  while (kind > 0 && strcmp (story_kinds[kind].state, g_variant_get_string (state, NULL)) != 0)
    kind--;
  set_playing (self, FALSE);
  brres_view_set_story (self->view, kind, brres_view_get_key (self->view));
  gtk_widget_grab_focus (kind == BRRES_STORY_REPLAY ? GTK_WIDGET (self->scrubber)
                                                    : GTK_WIDGET (self->key));
}

static void change_code (BrresStepper *self, GVariant *shown) {
  self->shows_code = g_variant_get_boolean (shown);
  show_details (self);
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
  /* A replay has no key, so typing one starts a look-up. */
  gboolean inserts = brres_view_get_story_kind (self->view) == BRRES_STORY_INSERTION;
  brres_view_set_story (self->view, inserts ? BRRES_STORY_INSERTION : BRRES_STORY_LOOKUP,
                        key && *key ? key : NULL);
  if (error)
    show_nothing (self, error->message);
}

/* Enter steps on, and from the end starts over. */
static void on_key_activated (BrresStepper *self) {
  go_to (self, is_at_end (self) ? 0 : brres_view_get_position (self->view) + 1);
}

static void end_story (BrresStepper *self) {
  gtk_entry_set_text (self->key, ""); /* also if its text is not a valid name */
  brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  brres_activate_action (GTK_WIDGET (self), "focus-page");
}

static gboolean on_key_pressed (BrresStepper *self, const GdkEventKey *event) {
  /* The field would take Insert as its switch for overtyping. */
  if (event->keyval == GDK_KEY_Insert && !(event->state & gtk_accelerator_get_default_mod_mask ()))
    brres_activate_action (GTK_WIDGET (self), can_keep_name (self->view) ? "keep-name" : "add");
  else if (event->keyval == GDK_KEY_Down)
    step_forward (self);
  else if (event->keyval == GDK_KEY_Up)
    step_back (self);
  else if (event->keyval == GDK_KEY_Escape)
    end_story (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void brres_stepper_dispose (GObject *object) {
  BrresStepper *self = BRRES_STEPPER (object);
  g_clear_handle_id (&self->play_timer, g_source_remove);
  if (self->key)
    g_signal_handlers_disconnect_by_data (self->key, self);
  g_clear_object (&self->key);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_stepper_parent_class)->dispose (object);
}

static void brres_stepper_class_init (BrresStepperClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_stepper_dispose;
  g_type_ensure (BRRES_TYPE_KEY_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/learn/stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, kind);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, keep_button);
  gtk_widget_class_bind_template_child (widget_class, BrresStepper, code);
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
}

static void create_field (BrresStepper *self) {
  GtkWidget *field = g_object_new (
      GTK_TYPE_SEARCH_ENTRY, "visible", TRUE, "width-chars", 8, "max-width-chars", 24,
      "tooltip-text",
      _ ("See how the game finds a name. Enter, Up and Down step through it (Ctrl+L)"), NULL);
  self->key = GTK_ENTRY (g_object_ref_sink (field));
  brres_widget_set_class (field, "monospace", TRUE);
  atk_object_set_name (gtk_widget_get_accessible (field), _ ("Name to look up"));
  g_signal_connect_swapped (field, "changed", G_CALLBACK (on_key_changed), self);
  g_signal_connect_swapped (field, "activate", G_CALLBACK (on_key_activated), self);
  g_signal_connect_swapped (field, "key-press-event", G_CALLBACK (on_key_pressed), self);
}

static void brres_stepper_init (BrresStepper *self) {
  create_field (self);
  self->speed = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_range_set_increments (self->scrubber, 1, 5);
  for (int i = 0; i < BRRES_STORY_MAX_LINES; i++)
    gtk_container_add (self->loop, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                 PANGO_ELLIPSIZE_END, "max-width-chars",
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
    BRRES_ACTION ("keep-name", keep_name, NULL),
    BRRES_ACTION ("end-story", end_story, NULL),
  };
  self->view = g_object_ref (view);
  self->actions = actions;
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), self);
  brres_action_add_with_state (actions, "story", g_variant_new_string (story_kinds[0].state),
                               G_CALLBACK (change_story), self);
  brres_action_add_with_state (actions, "code", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_code), self);
  brres_action_set_keys ("win.story::look-up", "<Primary><Shift>l");
  brres_action_set_keys ("win.story::insert", "<Primary><Shift>i");
  brres_action_set_keys ("win.story::replay", "<Primary><Shift>r");
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  on_view_changed (self, BRRES_VIEW_TRACE);
}

GtkWidget *brres_stepper_get_field (BrresStepper *self) {
  return GTK_WIDGET (self->key);
}
