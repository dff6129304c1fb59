/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Going into an entry, and back up. */

#pragma once

#include "view/window.h"

void brres_navigate_install (BrresWindow *window);
