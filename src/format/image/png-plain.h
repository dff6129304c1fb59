/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A short cut for the PNG files that nearly every program writes. Private to this folder. */

#pragma once

#include "format/image/image.h"

/* Fills in `image`, which has the size that the file's sound header states. FALSE unless the file
 * is undamaged and has 8 bits a channel, no palette, no transparent colour and no interlacing. */
gboolean brres_png_read_plain (BrresSpan bytes, BrresImage *image);
