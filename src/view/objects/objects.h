/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's part in editing objects and the members of an ARC. */

#pragma once

#include "view/window.h"

void brres_objects_install (BrresWindow *window);
