/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that were opened lately, kept in the desktop's list. */

#pragma once

#include <gtk/gtk.h>

void brres_recent_add (const char *path);

/* Keeps `menu` filled with an item for each, newest first. */
void brres_recent_fill_menu (GMenu *menu);
/* Those items as they are now, in a menu that the caller owns. */
GMenuModel *brres_recent_list (void);
