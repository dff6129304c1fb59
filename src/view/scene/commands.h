/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions of the 3D page, its menu and its keys. */

#pragma once

#include "view/scene/page.h"

/* Adds the menu, whose actions stay disabled until there is a page. */
void brres_preview_reserve_commands (BrresWindow *window);
/* Makes the page, and gives it those actions. */
BrresPreviewPage *brres_preview_create_page (BrresWindow *window);
