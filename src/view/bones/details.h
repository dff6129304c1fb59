/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the inspector says of a bone besides its properties: what in its model depends on it. */

#pragma once

#include "view/bones/rig.h"

#include <gtk/gtk.h>

/* A label that shows while a bone is selected. It keeps the rig alive. */
GtkWidget *brres_bone_details_new (BrresRig *rig);
