/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What shows while no file is open: ways to begin, and the sample's tree to play with. */

#pragma once

#include <gtk/gtk.h>

#define BRRES_TYPE_START_PAGE (brres_start_page_get_type ())
G_DECLARE_FINAL_TYPE (BrresStartPage, brres_start_page, BRRES, START_PAGE, GtkBox)
