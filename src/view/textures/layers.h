/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layers of the selected material, each with its picture, and how to give one another. */

#pragma once

#include "view/window.h"

/* It is hidden while no material is selected. */
GtkWidget *brres_layers_panel_new (BrresWindow *window);

gboolean brres_view_has_layers (BrresView *view);
/* Asks which texture a layer of the selected material is to show, starting at layer `number`. */
void brres_layers_choose_texture (BrresWindow *window, guint number);
