/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions of the 3D page, its menu and its keys. */

#pragma once

#include "view/scene/page.h"

/* Adds the menu, whose actions stay disabled until there is a page. */
void brres_preview_reserve_commands (BrresWindow *window);
void brres_preview_add_commands (BrresWindow *window, BrresPreviewPage *page);
