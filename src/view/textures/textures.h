/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editor of textures. */

#pragma once

#include "view/window.h"

void brres_textures_install (BrresWindow *window);
