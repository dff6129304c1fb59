/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds every action that changes textures or layers, and the inspector's panel of layers. */

#pragma once

#include "view/window.h"

void brres_texture_edits_install (BrresWindow *window);
