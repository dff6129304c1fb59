/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The panel that shows the text of a lesson or a quiz, and takes the answers. The lesson or quiz
 * itself is the coach: a table of callbacks, each of which gets the coach's data. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_COACH_BAR (brres_coach_bar_get_type ())
G_DECLARE_FINAL_TYPE (BrresCoachBar, brres_coach_bar, BRRES, COACH_BAR, GtkBox)

typedef struct {
  void (*answer) (gpointer data, const char *answer);
  void (*advance) (gpointer data); /* to the first step or question, and then to each next one */
  /* Returns FALSE to end the coach, as when its group is no longer shown. */
  gboolean (*view_changed) (gpointer data, guint changes);
  GDestroyNotify free;
} BrresCoach;

typedef enum {
  BRRES_INPUT_NONE, /* the learner acts elsewhere in the window */
  BRRES_INPUT_SIDE,
  BRRES_INPUT_NUMBER,
  BRRES_INPUT_CONTINUE,
} BrresInput;

void brres_coach_bar_set_view (BrresCoachBar *self, BrresView *view);

/* Ends the present coach, if any, and starts this one. `coach` must be static. The bar owns `data`,
 * and frees it when the coach ends. */
void brres_coach_bar_begin (BrresCoachBar *self, const BrresCoach *coach, gpointer data);
void brres_coach_bar_end (BrresCoachBar *self);

/* The next two show the controls for `input`, and give them the focus. No text is markup. */
void brres_coach_bar_ask (BrresCoachBar *self, const char *heading, const char *text,
                          BrresInput input);
void brres_coach_bar_respond (BrresCoachBar *self, gboolean is_right, const char *feedback,
                              BrresInput input);
void brres_coach_bar_set_heading (BrresCoachBar *self, const char *heading);
