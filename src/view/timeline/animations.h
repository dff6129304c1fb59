/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editor of animations: its menu, its actions and forms, and the timeline. */

#pragma once

#include "view/window.h"

/* Returns the widget that holds the timeline, for the caller to put into the window. It makes
 * itself visible while a track is selected. */
GtkWidget *brres_animations_install (BrresWindow *window);
