/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editor of bones. */

#pragma once

#include "view/window.h"

void brres_bones_install (BrresWindow *window);
