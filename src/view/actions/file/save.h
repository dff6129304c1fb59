/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that save, export and close, and the question before unsaved edits are lost. */

#pragma once

#include "view/window.h"

void brres_saving_install (BrresWindow *window);
