/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/coach-bar.h"

#include "model/teach/lessons/question.h"
#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"

struct _BrresCoachBar {
  GtkBox parent_instance;
  BrresView *view;
  const BrresCoach *coach;
  gpointer data;
  gboolean is_coaching; /* the coach itself is changing the view */
  GtkLabel *heading, *text, *feedback;
  GtkWidget *sides, *left_button, *numbers, *continue_button;
  GtkEntry *number;
};

G_DEFINE_FINAL_TYPE (BrresCoachBar, brres_coach_bar, GTK_TYPE_BOX)

static void answer (BrresCoachBar *self, const char *text) {
  self->is_coaching = TRUE;
  self->coach->answer (self->data, text);
  self->is_coaching = FALSE;
}

static void answer_left (BrresCoachBar *self) {
  answer (self, BRRES_ANSWER_LEFT);
}

static void answer_right (BrresCoachBar *self) {
  answer (self, BRRES_ANSWER_RIGHT);
}

static void answer_number (BrresCoachBar *self) {
  answer (self, gtk_entry_get_text (self->number));
}

static void advance (BrresCoachBar *self) {
  self->is_coaching = TRUE;
  self->coach->advance (self->data);
  self->is_coaching = FALSE;
}

static gboolean brres_coach_bar_key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresCoachBar *self = BRRES_COACH_BAR (widget);
  gboolean takes_side = gtk_widget_get_visible (self->sides);
  if (takes_side && (event->keyval == GDK_KEY_0 || event->keyval == GDK_KEY_Left))
    answer_left (self);
  else if (takes_side && (event->keyval == GDK_KEY_1 || event->keyval == GDK_KEY_Right))
    answer_right (self);
  else if (event->keyval == GDK_KEY_Escape)
    brres_coach_bar_end (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void on_view_changed (BrresCoachBar *self, guint changes) {
  if (self->coach && !self->is_coaching && !self->coach->view_changed (self->data, changes))
    brres_coach_bar_end (self);
}

static void brres_coach_bar_dispose (GObject *object) {
  BrresCoachBar *self = BRRES_COACH_BAR (object);
  if (self->coach)
    self->coach->free (self->data);
  self->coach = NULL;
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_coach_bar_parent_class)->dispose (object);
}

static void brres_coach_bar_class_init (BrresCoachBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_coach_bar_dispose;
  widget_class->key_press_event = brres_coach_bar_key_press;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/learn/coach-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, text);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, feedback);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, sides);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, left_button);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, numbers);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, number);
  gtk_widget_class_bind_template_child (widget_class, BrresCoachBar, continue_button);
  gtk_widget_class_bind_template_callback (widget_class, answer_left);
  gtk_widget_class_bind_template_callback (widget_class, answer_right);
  gtk_widget_class_bind_template_callback (widget_class, answer_number);
  gtk_widget_class_bind_template_callback (widget_class, advance);
  gtk_widget_class_bind_template_callback (widget_class, brres_coach_bar_end);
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
  const BrresCoach *coach = g_steal_pointer (&self->coach);
  if (!coach)
    return;
  if (brres_view_is_posed (
          self->view)) /* the coach owns the shown moment, and is about to be freed */
    brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  coach->free (self->data);
  gboolean had_focus = gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL;
  gtk_widget_hide (GTK_WIDGET (self));
  if (had_focus)
    brres_activate_action (GTK_WIDGET (self), "focus-page");
}

void brres_coach_bar_begin (BrresCoachBar *self, const BrresCoach *coach, gpointer data) {
  brres_coach_bar_end (self);
  self->coach = coach;
  self->data = data;
  gtk_widget_show (GTK_WIDGET (self));
  advance (self);
}

static void show_input (BrresCoachBar *self, BrresInput input) {
  GtkWidget *const focus[] = {
    [BRRES_INPUT_NONE] = NULL,
    [BRRES_INPUT_SIDE] = self->left_button,
    [BRRES_INPUT_NUMBER] = GTK_WIDGET (self->number),
    [BRRES_INPUT_CONTINUE] = self->continue_button,
  };
  gtk_widget_set_visible (self->sides, input == BRRES_INPUT_SIDE);
  gtk_widget_set_visible (self->numbers, input == BRRES_INPUT_NUMBER);
  gtk_widget_set_visible (self->continue_button,
                          input == BRRES_INPUT_CONTINUE || input == BRRES_INPUT_NONE);
  gtk_widget_set_sensitive (self->continue_button, input == BRRES_INPUT_CONTINUE);
  if (focus[input])
    gtk_widget_grab_focus (focus[input]);
}

void brres_coach_bar_set_heading (BrresCoachBar *self, const char *heading) {
  gtk_label_set_text (self->heading, heading);
}

void brres_coach_bar_ask (BrresCoachBar *self, const char *heading, const char *text,
                          BrresInput input) {
  brres_coach_bar_set_heading (self, heading);
  gtk_label_set_text (self->text, text);
  gtk_label_set_text (self->feedback, "");
  gtk_entry_set_text (self->number, "");
  show_input (self, input);
  brres_announce (GTK_WIDGET (self), text);
}

void brres_coach_bar_respond (BrresCoachBar *self, gboolean is_right, const char *feedback,
                              BrresInput input) {
  g_autofree char *text = g_strconcat (is_right ? "✓ " : "✗ ", feedback, NULL);
  gtk_label_set_text (self->feedback, text);
  show_input (self, input);
  brres_announce (GTK_WIDGET (self), text);
}
