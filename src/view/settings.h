/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the window's size, its panes' sizes and the user's choices in GSettings. */

#pragma once

#include "view/window.h"

/* Restores them, and stores them when the window closes. Without the schema, the window only gets
 * a size that suits the screen. */
void brres_settings_install (BrresWindow *window);
