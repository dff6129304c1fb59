/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The action that imports a scene file, and the dropping of such files. */

#pragma once

#include "view/window.h"

void brres_scene_import_install (BrresWindow *window);
