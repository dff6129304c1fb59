/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file dialog for images: it lists only those, and shows the one that is selected. */

#pragma once

#include "view/window.h"

/* NULL when cancelled. The caller frees the paths. */
GStrv brres_choose_images (BrresWindow *window, const char *title, gboolean several);
