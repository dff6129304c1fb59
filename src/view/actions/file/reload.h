/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reloads open files that another program rewrites, and compares files with one another. */

#pragma once

#include "view/window.h"

void brres_reload_install (BrresWindow *window);
