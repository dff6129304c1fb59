/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions on many textures: export, import, merge and prune. */

#pragma once

#include "view/window.h"

void brres_bulk_install (BrresWindow *window);
