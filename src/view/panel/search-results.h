/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entries and references whose names hold a text, in the open files and the project. Choosing
 * one goes to it. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_SEARCH_RESULTS (brres_search_results_get_type ())
G_DECLARE_FINAL_TYPE (BrresSearchResults, brres_search_results, BRRES, SEARCH_RESULTS, GtkBox)

/* Keeps a reference to the view. */
BrresSearchResults *brres_search_results_new (BrresView *view);
/* Searches the files as they are now. An empty text finds nothing. */
void brres_search_results_find (BrresSearchResults *self, const char *text);
/* Goes to the first result, if there is one, and gives the list the keyboard. */
void brres_search_results_enter (BrresSearchResults *self);
