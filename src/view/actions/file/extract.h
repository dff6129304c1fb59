/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes the selected subfiles or members out to files of their own. */

#pragma once

#include "view/window.h"

void brres_extracting_install (BrresWindow *window);
