/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The panel of a lesson or a quiz. It is the one place to look: it has the text, the bits of the
 * names in question, the controls to answer with, and the reply. The lesson or quiz itself is the
 * coach: a table of callbacks, each of which gets the coach's data.
 *
 * It emits "pointed" when the node that it speaks of may be another. */

#pragma once

#include "model/teach/lessons/lesson.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_COACH_BAR (brres_coach_bar_get_type ())
G_DECLARE_FINAL_TYPE (BrresCoachBar, brres_coach_bar, BRRES, COACH_BAR, GtkBox)

typedef struct {
  void (*start) (gpointer data);
  void (*answer) (gpointer data, const char *answer); /* as brres_lesson_step_judge() takes it */
  void (*advance) (gpointer data);
  void (*go_back) (gpointer data);
  void (*leave) (gpointer data); /* the learner has closed the panel; the coach has to end itself */
  /* For changes that the coach did not make. Returns FALSE to end the coach, as when its group is
   * no longer shown. */
  gboolean (*view_changed) (gpointer data, guint changes);
  GDestroyNotify free; /* or NULL */
} BrresCoach;

/* The bar copies the strings. None is markup. */
typedef struct {
  const char *heading, *text;
  BrresGoal goal;             /* decides on the controls */
  const char *const *choices; /* for BRRES_GOAL_CHOICE, up to a NULL */
  const char *key, *rival;    /* whose bits to show while the view has no story; or NULL */
  guint pointed;              /* the entry that the text speaks of; 0 for where the story stands */
  const char *back;           /* the label of the button for `go_back`; NULL for no button */
  gboolean can_skip;          /* Continue works before an answer is given */
  gboolean is_last;           /* nothing comes after it */
} BrresCoachPrompt;

void brres_coach_bar_set_view (BrresCoachBar *self, BrresView *view);

/* Ends the present coach, if any, and starts this one. `coach` must be static. The bar gives `data`
 * to its `free` when it ends. */
void brres_coach_bar_begin (BrresCoachBar *self, const BrresCoach *coach, gpointer data);
void brres_coach_bar_end (BrresCoachBar *self);

/* Gives the focus to the control that the answer needs. */
void brres_coach_bar_ask (BrresCoachBar *self, const BrresCoachPrompt *prompt);
/* With `is_settled`, the question is over, and Continue gets the focus. */
void brres_coach_bar_reply (BrresCoachBar *self, BrresVerdict verdict, const char *reply,
                            gboolean is_settled);
void brres_coach_bar_set_heading (BrresCoachBar *self, const char *heading);

/* An entry of the view's group, or 0. */
guint brres_coach_bar_get_pointed (BrresCoachBar *self);
