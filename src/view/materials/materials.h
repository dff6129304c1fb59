/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's editor of materials: its menu, its actions, and what the inspector shows below a
 * material's properties. */

#pragma once

#include "view/window.h"

void brres_materials_install (BrresWindow *window);
