/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/coach-bar.h"

#include "model/teach/phrases.h"
#include "view/learn/bit-table.h"
#include "view/learn/race-track.h"
#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresCoachBar {
  GtkBox parent_instance;
  BrresView *view;
  const BrresCoach *coach;
  gpointer data;
  guint n_calls; /* to the coach that are under way; it makes the view's changes meanwhile */

  BrresGoal goal;
  gboolean is_settled;
  guint pointed;
  char *key, *rival;

  GtkLabel *heading, *text, *caption, *reply, *letter_bits;
  GtkWidget *sides, *left_button, *typing, *stepping, *step_button, *choices;
  GtkWidget *back_button, *continue_button;
  GtkButton *check_button;
  GtkEntry *entry, *letter;
  BrresBitTable *bit_table;
  BrresRaceTrack *race_track;
};

G_DEFINE_FINAL_TYPE (BrresCoachBar, brres_coach_bar, GTK_TYPE_BOX)

static guint pointed_signal;

static gboolean takes_name (BrresGoal goal) {
  return goal == BRRES_GOAL_RACE || goal == BRRES_GOAL_ADD || goal == BRRES_GOAL_END;
}

static gboolean takes_number (BrresGoal goal) {
  return goal == BRRES_GOAL_NUMBER || goal == BRRES_GOAL_MEND;
}

static gboolean takes_bit (BrresGoal goal) {
  return goal == BRRES_GOAL_ANY_BIT || goal == BRRES_GOAL_BIT;
}

/* What follows the view */

static void show_bits (BrresCoachBar *self, const BrresMoment *moment) {
  if (self->goal == BRRES_GOAL_END && !self->is_settled)
    moment = NULL; /* a look-up that the learner has started is not the one in question */
  const char *key = moment ? moment->key : self->key;
  /* The names that gave an ID stay side by side while the tree shows the result. */
  gboolean shows_result = moment && moment->added && self->goal == BRRES_GOAL_NUMBER;
  const char *rival = moment && !shows_result ? moment->rival : self->rival;
  gtk_widget_set_visible (GTK_WIDGET (self->bit_table),
                          key && self->goal != BRRES_GOAL_RACE && self->goal != BRRES_GOAL_ADD);
  if (!key || (takes_bit (self->goal) && self->is_settled)) /* the picked bit stays on show */
    return;
  guint cursor = brres_view_get_cursor (self->view);
  gboolean is_walked_by_hand =
      self->goal == BRRES_GOAL_END || (self->goal == BRRES_GOAL_NUMBER && !rival);
  if (is_walked_by_hand && cursor > 0 && !self->is_settled) {
    /* The selected node's test, or its name as a rival to try. */
    const BrresNode *node = &brres_view_get_group (self->view)->nodes[cursor];
    gboolean is_test = self->goal == BRRES_GOAL_END;
    brres_bit_table_set (self->bit_table, key, is_test ? NULL : node->name, node->id, is_test);
  } else if (moment && moment->tested_id >= 0) {
    brres_bit_table_set (self->bit_table, key, rival, moment->tested_id, TRUE);
  } else if (moment && moment->phase == BRRES_PHASE_TEST) {
    brres_bit_table_set (self->bit_table, key, rival, moment->group->nodes[moment->node].id, FALSE);
  } else if (!moment && !rival && brres_coach_bar_get_pointed (self)) {
    const BrresNode *node =
        &brres_view_get_group (self->view)->nodes[brres_coach_bar_get_pointed (self)];
    brres_bit_table_set (self->bit_table, key, rival, node->id, TRUE);
  } else {
    /* Names are compared from their ends. */
    gsize length = MAX (strlen (key), strlen (rival ? rival : ""));
    brres_bit_table_set (self->bit_table, key, rival, 8 * (guint) (MAX (length, 1) - 1), FALSE);
  }
}

static void show_moment (BrresCoachBar *self) {
  const BrresMoment *moment = brres_view_get_moment (self->view);
  gboolean has_caption = moment && self->goal == BRRES_GOAL_STEP;
  g_autofree char *caption =
      has_caption ? g_strjoin (" ", moment->situation, moment->conclusion, NULL) : NULL;
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), has_caption);
  show_bits (self, moment);
  g_signal_emit (self, pointed_signal, 0);
}

guint brres_coach_bar_get_pointed (BrresCoachBar *self) {
  if (!self->coach || !brres_view_get_group (self->view))
    return 0;
  const BrresMoment *moment = brres_view_get_moment (self->view);
  guint entry = self->pointed;
  if (moment && (!entry || moment->added))
    entry = moment->added ? moment->added : moment->node;
  return entry < brres_view_get_group (self->view)->n_nodes ? entry : 0;
}

/* The learner's actions */

static void call (BrresCoachBar *self, void (*callback) (gpointer data)) {
  self->n_calls++;
  callback (self->data);
  self->n_calls--;
}

static void answer (BrresCoachBar *self, const char *text) {
  self->n_calls++;
  self->coach->answer (self->data, text);
  self->n_calls--;
}

static void answer_with_number (BrresCoachBar *self, guint number) {
  g_autofree char *text = g_strdup_printf ("%u", number);
  answer (self, text);
}

static void answer_left (BrresCoachBar *self) {
  answer (self, BRRES_ANSWER_LEFT);
}

static void answer_right (BrresCoachBar *self) {
  answer (self, BRRES_ANSWER_RIGHT);
}

static void answer_typed (BrresCoachBar *self) {
  answer (self, gtk_entry_get_text (self->entry));
  if (self->goal == BRRES_GOAL_RACE)
    brres_race_track_start (self->race_track, brres_view_get_group (self->view),
                            brres_view_get_key (self->view));
  if (gtk_widget_is_focus (GTK_WIDGET (self->entry)))
    gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void on_bit_picked (BrresCoachBar *self, guint id) {
  if (!takes_bit (self->goal) || self->is_settled)
    return;
  answer_with_number (self, id);
  if (self->is_settled)
    brres_bit_table_set (self->bit_table, self->key, self->rival, id, TRUE);
}

static void on_chosen (BrresCoachBar *self, GtkWidget *button) {
  g_autoptr (GList) buttons = gtk_container_get_children (GTK_CONTAINER (self->choices));
  answer_with_number (self, g_list_index (buttons, button));
}

static void advance (BrresCoachBar *self) {
  call (self, self->coach->advance);
}

static void go_back (BrresCoachBar *self) {
  call (self, self->coach->go_back);
}

static void leave (BrresCoachBar *self) {
  call (self, self->coach->leave);
}

/* Shows the bits of the last letter in the field. */
static void on_letter_typed (BrresCoachBar *self) {
  const char *text = gtk_entry_get_text (self->letter);
  guint last = 8 * (guint) (MAX (strlen (text), 1) - 1);
  g_autofree char *character = brres_phrase_character (text, last);
  g_autofree char *bits = brres_phrase_bits (text, last);
  g_autofree char *line = g_strdup_printf (_ ("%s is %s"), character, bits);
  gtk_label_set_text (self->letter_bits, *text ? line : "");
}

static gboolean take_side (BrresCoachBar *self, const GdkEventKey *event) {
  gunichar typed = gdk_keyval_to_unicode (event->keyval);
  gboolean is_arrow = event->keyval == GDK_KEY_Left || event->keyval == GDK_KEY_Right;
  gboolean is_in_table = gtk_container_get_focus_child (GTK_CONTAINER (self->bit_table)) != NULL;
  if (is_arrow && !is_in_table) {
    answer_with_number (self, event->keyval == GDK_KEY_Right);
    return TRUE;
  }
  if (!g_unichar_isalnum (typed) || event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK))
    return FALSE;
  g_autofree char *text = g_ucs4_to_utf8 (&typed, 1, NULL, NULL, NULL);
  answer (self, text);
  return TRUE;
}

static gboolean brres_coach_bar_key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresCoachBar *self = BRRES_COACH_BAR (widget);
  if (!self->coach)
    return GDK_EVENT_PROPAGATE;
  if (event->keyval == GDK_KEY_Escape) {
    leave (self);
    return GDK_EVENT_STOP;
  }
  return self->goal == BRRES_GOAL_SIDE && !self->is_settled && take_side (self, event);
}

static gboolean is_handling_click (void) {
  GdkEvent *event = gtk_get_current_event ();
  guint button;
  gboolean is_click = event && gdk_event_get_button (event, &button);
  g_clear_pointer (&event, gdk_event_free);
  return is_click;
}

static void on_view_changed (BrresCoachBar *self, guint changes) {
  if (!self->coach)
    return;
  if (self->n_calls == 0 && !self->coach->view_changed (self->data, changes)) {
    brres_coach_bar_end (self);
    return;
  }
  if (changes & (BRRES_VIEW_TRACE | BRRES_VIEW_SELECTION))
    show_moment (self);
  if (self->n_calls > 0 || self->is_settled)
    return;
  guint cursor = brres_view_get_cursor (self->view);
  if (self->goal == BRRES_GOAL_SELECT && changes & BRRES_VIEW_SELECTION && cursor > 0)
    answer_with_number (self, cursor);
  else if (self->goal == BRRES_GOAL_STEP && changes & BRRES_VIEW_STEP)
    answer_with_number (self, brres_view_get_position (self->view));
  else if (changes & BRRES_VIEW_SELECTION && gtk_widget_is_visible (self->typing) &&
           is_handling_click ())
    gtk_widget_grab_focus (GTK_WIDGET (self->entry)); /* what is typed next is the answer */
}

/* The widget */

static void free_coach (BrresCoachBar *self) {
  const BrresCoach *coach = g_steal_pointer (&self->coach);
  if (coach && coach->free)
    coach->free (self->data);
}

static void brres_coach_bar_dispose (GObject *object) {
  BrresCoachBar *self = BRRES_COACH_BAR (object);
  free_coach (self);
  g_clear_pointer (&self->key, g_free);
  g_clear_pointer (&self->rival, g_free);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_coach_bar_parent_class)->dispose (object);
}

static void brres_coach_bar_class_init (BrresCoachBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_coach_bar_dispose;
  widget_class->key_press_event = brres_coach_bar_key_press;
  pointed_signal = g_signal_new ("pointed", BRRES_TYPE_COACH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (BRRES_TYPE_BIT_TABLE);
  g_type_ensure (BRRES_TYPE_RACE_TRACK);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/learn/coach-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, text);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, caption);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, reply);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, letter_bits);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, sides);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, left_button);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, typing);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, stepping);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, step_button);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, choices);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, continue_button);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, check_button);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, entry);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, letter);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, bit_table);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, race_track);
  gtk_widget_class_bind_template_callback (widget_class, answer_left);
  gtk_widget_class_bind_template_callback (widget_class, answer_right);
  gtk_widget_class_bind_template_callback (widget_class, answer_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_bit_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_letter_typed);
  gtk_widget_class_bind_template_callback (widget_class, advance);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, leave);
}

static void brres_coach_bar_init (BrresCoachBar *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_coach_bar_set_view (BrresCoachBar *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  gtk_widget_hide (GTK_WIDGET (self));
}

void brres_coach_bar_end (BrresCoachBar *self) {
  if (!self->coach)
    return;
  self->n_calls++;
  if (brres_view_is_posed (self->view)) /* the moment is the coach's, and goes with it */
    brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  self->n_calls--;
  free_coach (self);
  gboolean had_focus = gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL;
  gtk_widget_hide (GTK_WIDGET (self));
  g_signal_emit (self, pointed_signal, 0);
  if (had_focus)
    brres_activate_action (GTK_WIDGET (self), "focus-page");
}

void brres_coach_bar_begin (BrresCoachBar *self, const BrresCoach *coach, gpointer data) {
  brres_coach_bar_end (self);
  self->coach = coach;
  self->data = data;
  gtk_widget_show (GTK_WIDGET (self));
  call (self, coach->start);
}

/* Asking and replying */

static void list_choices (BrresCoachBar *self, const char *const *choices) {
  gtk_container_foreach (GTK_CONTAINER (self->choices),
                         (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  for (; choices && *choices; choices++) {
    GtkWidget *button = gtk_button_new ();
    gtk_container_add (GTK_CONTAINER (button),
                       g_object_new (GTK_TYPE_LABEL, "label", *choices, "wrap", TRUE, "xalign", 0.0,
                                     "max-width-chars", 20, NULL));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
    gtk_container_add (GTK_CONTAINER (self->choices), button);
    gtk_widget_show_all (button);
  }
}

/* The one button that is to be pressed next stands out. */
static void show_controls (BrresCoachBar *self, gboolean can_continue) {
  BrresGoal goal = self->goal;
  gboolean is_open = !self->is_settled;
  gtk_widget_set_visible (self->sides, goal == BRRES_GOAL_SIDE && is_open);
  gtk_widget_set_visible (self->typing,
                          goal == BRRES_GOAL_RACE || goal == BRRES_GOAL_ADD ||
                              ((takes_name (goal) || takes_number (goal)) && is_open));
  gtk_widget_set_visible (self->stepping, goal == BRRES_GOAL_STEP);
  gtk_widget_set_visible (GTK_WIDGET (self->race_track), goal == BRRES_GOAL_RACE);
  gtk_widget_set_visible (self->choices, goal == BRRES_GOAL_CHOICE);
  brres_bit_table_set_asking (self->bit_table, takes_bit (goal) && is_open);
  gtk_widget_set_sensitive (self->continue_button, can_continue);
  brres_widget_set_class (self->continue_button, GTK_STYLE_CLASS_SUGGESTED_ACTION, !is_open);
  brres_widget_set_class (self->step_button, GTK_STYLE_CLASS_SUGGESTED_ACTION, is_open);
  brres_widget_set_class (GTK_WIDGET (self->check_button), GTK_STYLE_CLASS_SUGGESTED_ACTION,
                          is_open);
}

static void focus_control (BrresCoachBar *self) {
  if (self->is_settled)
    gtk_widget_grab_focus (self->continue_button);
  else if (self->goal == BRRES_GOAL_SELECT)
    brres_activate_action (GTK_WIDGET (self), "focus-page");
  else if (takes_bit (self->goal))
    gtk_widget_grab_focus (GTK_WIDGET (self->bit_table));
  else if (self->goal == BRRES_GOAL_CHOICE)
    gtk_widget_child_focus (self->choices, GTK_DIR_TAB_FORWARD);
  else if (self->goal == BRRES_GOAL_SIDE)
    gtk_widget_grab_focus (self->left_button);
  else if (self->goal == BRRES_GOAL_STEP)
    gtk_widget_grab_focus (self->step_button);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static const char *get_check_label (BrresGoal goal) {
  switch (goal) {
  case BRRES_GOAL_RACE:
    return _ ("Race");
  case BRRES_GOAL_ADD:
    return _ ("Add");
  case BRRES_GOAL_MEND:
    return _ ("Set the ID");
  default:
    return _ ("Check");
  }
}

void brres_coach_bar_set_heading (BrresCoachBar *self, const char *heading) {
  gtk_label_set_text (self->heading, heading);
}

void brres_coach_bar_ask (BrresCoachBar *self, const BrresCoachPrompt *prompt) {
  self->goal = prompt->goal;
  self->is_settled = prompt->goal == BRRES_GOAL_CONTINUE;
  self->pointed = prompt->pointed;
  g_free (self->key);
  g_free (self->rival);
  self->key = g_strdup (prompt->key);
  self->rival = g_strdup (prompt->rival);

  brres_coach_bar_set_heading (self, prompt->heading);
  gtk_label_set_text (self->text, prompt->text);
  gtk_widget_hide (GTK_WIDGET (self->reply));
  gtk_entry_set_text (self->entry, "");
  gtk_entry_set_placeholder_text (self->entry, takes_name (self->goal) ? _ ("Name") : _ ("Number"));
  gtk_button_set_label (self->check_button, get_check_label (self->goal));
  gtk_widget_set_visible (self->back_button, prompt->back != NULL);
  if (prompt->back)
    gtk_button_set_label (GTK_BUTTON (self->back_button), prompt->back);
  gtk_button_set_label (GTK_BUTTON (self->continue_button),
                        prompt->is_last ? _ ("_Finish") : _ ("_Continue"));
  list_choices (self, prompt->choices);
  brres_race_track_start (self->race_track, brres_view_get_group (self->view), NULL);
  show_moment (self);
  show_controls (self, self->is_settled || prompt->can_skip);
  focus_control (self);
  brres_announce (GTK_WIDGET (self), prompt->text);
}

void brres_coach_bar_reply (BrresCoachBar *self, BrresVerdict verdict, const char *reply,
                            gboolean is_settled) {
  static const char *const signs[] = {
    [BRRES_VERDICT_NONE] = "", [BRRES_VERDICT_WRONG] = "✗ ", [BRRES_VERDICT_RIGHT] = "✓ "
  };
  g_autofree char *text = g_strconcat (signs[verdict], reply, NULL);
  gtk_label_set_text (self->reply, text);
  brres_widget_set_class (GTK_WIDGET (self->reply), "correct", verdict == BRRES_VERDICT_RIGHT);
  gtk_widget_show (GTK_WIDGET (self->reply));
  if (is_settled) {
    self->is_settled = TRUE;
    show_moment (self);
    show_controls (self, TRUE);
  }
  if (is_settled || takes_number (self->goal) || self->goal == BRRES_GOAL_END)
    focus_control (self);
  brres_announce (GTK_WIDGET (self), text);
}
