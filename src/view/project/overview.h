/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a project holds, which takes the place of the pages until a file is opened. */

#pragma once

#include "model/project/project.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_OVERVIEW (brres_overview_get_type ())
G_DECLARE_FINAL_TYPE (BrresOverview, brres_overview, BRRES, OVERVIEW, GtkBox)

/* Keeps a reference to the project. */
GtkWidget *brres_overview_new (BrresProject *project);
