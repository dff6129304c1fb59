/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a line around some of a picture, and leaves its own colours as they are. */

#pragma once

#include "draw/paint/paint.h"

typedef struct BrresOutline BrresOutline;

/* NULL on failure. */
BrresOutline *brres_outline_new (GError **error);
void brres_outline_free (BrresOutline *outline);

/* Whatever is drawn in white between these two calls goes to a mask, and is then outlined. */
void brres_outline_begin (BrresOutline *outline);
void brres_outline_finish (BrresOutline *outline, BrresColour colour, guint width);
