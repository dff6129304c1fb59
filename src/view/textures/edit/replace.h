/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings images in, by choosing, dropping or pasting them. */

#pragma once

#include "view/window.h"

void brres_replace_image_install (BrresWindow *window);
