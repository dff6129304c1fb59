/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The panel in which a lesson or a quiz speaks and takes answers. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_COACH_BAR (brres_coach_bar_get_type ())
G_DECLARE_FINAL_TYPE (BrresCoachBar, brres_coach_bar, BRRES, COACH_BAR, GtkBox)

typedef struct {
  void (*answer) (gpointer data, const char *answer);
  void (*advance) (gpointer data);
  /* FALSE ends it, as when its group is no longer shown. */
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

/* Ends the coach before, if any, and advances this one to its start. */
void brres_coach_bar_begin (BrresCoachBar *self, const BrresCoach *coach, gpointer data);
void brres_coach_bar_end (BrresCoachBar *self);

/* Each of these gives the keyboard to its input. No text is markup. */
void brres_coach_bar_ask (BrresCoachBar *self, const char *heading, const char *text,
                          BrresInput input);
void brres_coach_bar_respond (BrresCoachBar *self, gboolean is_right, const char *feedback,
                              BrresInput input);
void brres_coach_bar_set_heading (BrresCoachBar *self, const char *heading);
