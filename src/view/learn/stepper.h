/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bar that steps through a look-up, an insertion or a replay. It shows a caption for each step,
 * and the code on request. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_STEPPER (brres_stepper_get_type ())
G_DECLARE_FINAL_TYPE (BrresStepper, brres_stepper, BRRES, STEPPER, GtkBox)

/* Adds the actions that choose a story and move through it. Takes a reference to the view, and
 * borrows `actions`. */
void brres_stepper_set_view (BrresStepper *self, BrresView *view, GActionMap *actions);

/* The field in which the name is typed. The stepper owns it, and the caller gives it a place where
 * it shows even while the stepper does not. */
GtkWidget *brres_stepper_get_field (BrresStepper *self);
