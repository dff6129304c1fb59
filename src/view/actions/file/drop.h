/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes the files that are dropped on the window. */

#pragma once

#include "view/window.h"

void brres_drop_install (BrresWindow *window);
