/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The middle of the window: the page that shows the group, with its tools and the side pane. */

#pragma once

#include "view/tree/name-editor.h"

#define BRRES_TYPE_STAGE (brres_stage_get_type ())
G_DECLARE_FINAL_TYPE (BrresStage, brres_stage, BRRES, STAGE, GtkBox)

void brres_stage_set_view (BrresStage *self, BrresView *view, GActionMap *actions);

BrresCanvas *brres_stage_get_canvas (BrresStage *self);
BrresNameEditor *brres_stage_get_editor (BrresStage *self);

void brres_stage_add_page (BrresStage *self, const char *name, GtkWidget *page);
void brres_stage_add_side_pane (BrresStage *self, GtkWidget *pane);

/* Hides the tools and the side pane, and zooms in; or undoes that. */
void brres_stage_set_presenting (BrresStage *self, gboolean presenting);
void brres_stage_focus_page (BrresStage *self);
void brres_stage_flash (BrresStage *self, const char *text);
