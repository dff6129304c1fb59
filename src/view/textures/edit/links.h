/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps textures linked to the PNG files that they were exported to: when a paint program saves
 * one, the texture is replaced, as an edit that can be undone. Links last while the file is open.
 */

#pragma once

#include "view/window.h"

void brres_links_install (BrresWindow *window);

/* Links a texture to the file at `path`, in place of any link that either has. */
void brres_links_add (BrresWindow *window, BrresUid texture, const char *path);
