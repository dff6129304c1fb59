/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The action that exports a model as a scene file. */

#pragma once

#include "view/window.h"

void brres_model_export_install (BrresWindow *window);
