/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The middle of the window: one page, or two side by side, with the stepper below the tree.
 * It emits "arranged" when the pages that show, or that could, may have changed. */

#pragma once

#include "view/page.h"
#include "view/tree/name-editor.h"

#define BRRES_TYPE_WORK_AREA (brres_work_area_get_type ())
G_DECLARE_FINAL_TYPE (BrresWorkArea, brres_work_area, BRRES, WORK_AREA, GtkBox)

/* Adds the actions that choose pages and zoom. `actions` must outlast the work area. */
void brres_work_area_set_view (BrresWorkArea *self, BrresView *view, GActionMap *actions);

/* The work area owns these. */
BrresCanvas *brres_work_area_get_canvas (BrresWorkArea *self);
BrresNameEditor *brres_work_area_get_editor (BrresWorkArea *self);
/* Takes the stepper, and shows it while the tree shows a look-up, an insertion or a replay. */
void brres_work_area_set_stepper (BrresWorkArea *self, GtkWidget *stepper);

/* `spec` must be static. `data`, which is for its `create`, must outlast the work area. */
void brres_work_area_add_page (BrresWorkArea *self, const BrresPageSpec *spec, gpointer data);
/* Whether the file that is shown has something for a page. */
gboolean brres_work_area_can_show (BrresWorkArea *self, const char *name);
/* The page that is beside the first, or would be if a second were asked for. */
const char *brres_work_area_get_second (BrresWorkArea *self);
/* Brings a page on screen unless it is there, and returns its widget, which the work area owns. */
GtkWidget *brres_work_area_show_page (BrresWorkArea *self, const char *name, gboolean beside);
/* Shows the tree where the gallery would stand in for it. */
void brres_work_area_prefer_tree (BrresWorkArea *self);

/* A presentation shows only the first page, and keeps the tree fitted. */
void brres_work_area_set_presenting (BrresWorkArea *self, gboolean presenting);
void brres_work_area_focus_page (BrresWorkArea *self);
/* Shows `text` over the pages for a few seconds. */
void brres_work_area_flash (BrresWorkArea *self, const char *text);
