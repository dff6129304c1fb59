/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of the canvas that only lessons use. */

#pragma once

#include "draw/paint/veil.h"
#include "view/tree/canvas.h"

void brres_canvas_set_veil (BrresCanvas *self, BrresVeil veil);
