/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a name, and steps through its look-up: the tested bit, a caption and the game's loop. */

#pragma once

#include "view/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_STEPPER (brres_stepper_get_type ())
G_DECLARE_FINAL_TYPE (BrresStepper, brres_stepper, BRRES, STEPPER, GtkBox)

/* Adds the actions look-up, trace-entry, step-first, step-back, play, step-forward and step-last.
 */
void brres_stepper_set_view (BrresStepper *self, BrresView *view, GActionMap *actions);
