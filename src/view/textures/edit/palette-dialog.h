/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks which of its BRRES's palettes the selected texture is to be seen through. */

#pragma once

#include "view/window.h"

void brres_palette_dialog_run (BrresWindow *window);
