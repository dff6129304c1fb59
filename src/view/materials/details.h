/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of the inspector with all of a material's formulas at a glance, who shares its shader,
 * and the buttons for its layers and stages. It hides itself for other entries. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

GtkWidget *brres_material_details_new (BrresView *view);
