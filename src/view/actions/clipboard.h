/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copy and Paste. Other programs get the names of the copied entries, and the window keeps the
 * entries themselves, as they were then, for as long as those names are on the clipboard. */

#pragma once

#include "view/window.h"

void brres_clipboard_install (BrresWindow *window);
