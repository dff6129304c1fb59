/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selected entry: what it is, its node, and who uses it. */

#pragma once

#include "view/inspector/node-fields.h"

#define BRRES_TYPE_INSPECTOR (brres_inspector_get_type ())
G_DECLARE_FINAL_TYPE (BrresInspector, brres_inspector, BRRES, INSPECTOR, GtkBox)

void brres_inspector_set_view (BrresInspector *self, BrresView *view, GActionMap *actions);
void brres_inspector_add_details (BrresInspector *self, GtkWidget *panel);
BrresNodeFields *brres_inspector_get_fields (BrresInspector *self);
