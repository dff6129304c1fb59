/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that edit. One that the selection cannot take says why when it is used. */

#pragma once

#include "view/window.h"

void brres_editing_install (BrresWindow *window);
