/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list of every command in the main menu, to search by typing. */

#pragma once

#include <gtk/gtk.h>

#define BRRES_TYPE_COMMAND_LIST (brres_command_list_get_type ())
G_DECLARE_FINAL_TYPE (BrresCommandList, brres_command_list, BRRES, COMMAND_LIST, GtkPopover)

/* Adds the action "commands" to the window of `anchor`, the widget that the list drops from. */
void brres_command_list_install (GtkWidget *anchor);
