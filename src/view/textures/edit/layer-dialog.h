/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks which texture a layer of the selected material is to show, and makes that edit. */

#pragma once

#include "view/window.h"

/* `number` is the layer to start with. */
void brres_layer_dialog_run (BrresWindow *window, guint number);
/* The same for a layer that the material is to gain. */
void brres_layer_dialog_run_for_new (BrresWindow *window);
