/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Steps through a look-up, an insertion or a replay: the tested bit, a caption and the code. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_STEPPER (brres_stepper_get_type ())
G_DECLARE_FINAL_TYPE (BrresStepper, brres_stepper, BRRES, STEPPER, GtkBox)

/* Adds the actions that choose a story and move through it. */
void brres_stepper_set_view (BrresStepper *self, BrresView *view, GActionMap *actions);
