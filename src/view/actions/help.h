/* SPDX-License-Identifier: GPL-3.0-or-later */

/* About, and the window of shortcuts. That is read from the main menu and the real accelerators. */

#pragma once

#include "view/window.h"

void brres_help_install (BrresWindow *window);
