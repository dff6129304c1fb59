/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the cameras of the preview and of the bone editor's picture in step. */

#pragma once

#include "view/preview/model-area.h"
#include "view/window.h"

/* Call it after the bone editor is installed. */
void brres_camera_link_install (BrresWindow *window, BrresModelArea *model);
