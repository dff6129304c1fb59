/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main menu as a flat list, for the command list and the sheet of shortcuts. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  char *menu;       /* the submenu of the main menu that holds it, such as "Textures" */
  char *title;      /* without its mnemonic; with the label of an inner submenu before it */
  char *action;     /* with "win." */
  GVariant *target; /* or NULL */
  char *keys;       /* as gtk_accelerator_parse() takes them, or NULL */
  char *keywords;   /* other words that the user may search for, or NULL */
} BrresMenuCommand;

/* BrresMenuCommand elements in the menu's order. The array owns what they point to. */
GArray *brres_menu_commands_new (void);
