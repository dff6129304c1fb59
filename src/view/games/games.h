/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds the actions that only one game's files have. */

#pragma once

#include "view/window.h"

void brres_games_install (BrresWindow *window);
