/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The handles of posing on any cairo surface. */

#pragma once

#include "model/scene/posing/handles.h"

#include <pango/pangocairo.h>

/* `lit` is the one that the pointer or the keyboard is on, or BRRES_NO_HANDLE. The axes get their
 * letters through `layout`, so that colour is not all that tells them apart. */
void brres_handles_paint (const BrresHandles *handles, BrresHandle lit, cairo_t *cr,
                          PangoLayout *layout);
