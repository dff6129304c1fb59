/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds the gallery, the inspector's picture of a texture, and the Textures menu. */

#pragma once

#include "view/window.h"

void brres_textures_install (BrresWindow *window);
