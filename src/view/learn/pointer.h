/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a ring round the node that the coach speaks of. */

#pragma once

#include "view/learn/coach-bar.h"
#include "view/tree/canvas.h"

/* It draws on the canvas for as long as both widgets last. */
void brres_pointer_install (BrresCoachBar *bar, BrresCanvas *canvas);
