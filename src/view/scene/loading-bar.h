/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The progress of the preview's loading, with its Cancel button. It shows once that takes a while.
 */

#pragma once

#include "base/progress.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_LOADING_BAR (brres_loading_bar_get_type ())
G_DECLARE_FINAL_TYPE (BrresLoadingBar, brres_loading_bar, BRRES, LOADING_BAR, GtkBox)

/* Borrows `progress` until the next call. NULL hides the bar. */
void brres_loading_bar_follow (BrresLoadingBar *self, BrresProgress *progress);
