/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening a folder as a project, and all that the menus do with one. */

#pragma once

#include "view/window.h"

void brres_projects_install (BrresWindow *window);
