/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inspector's panel for a material: its layers, each a button that changes its texture. */

#pragma once

#include "view/window.h"

GtkWidget *brres_layers_panel_new (BrresWindow *window);
