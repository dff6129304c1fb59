/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The field in which a name is typed, over its node. The tree previews the result meanwhile. */

#pragma once

#include "model/edit/edit.h"
#include "view/tree/canvas.h"

#define BRRES_TYPE_NAME_EDITOR (brres_name_editor_get_type ())
G_DECLARE_FINAL_TYPE (BrresNameEditor, brres_name_editor, BRRES, NAME_EDITOR, GtkBox)

/* The editor must be an overlay of the GtkOverlay that holds the canvas. */
void brres_name_editor_set_view (BrresNameEditor *self, BrresView *view, BrresCanvas *canvas);

/* Starts a rename, a duplicate or an add; `path` is the file to add, or NULL. */
void brres_name_editor_start (BrresNameEditor *self, BrresEditKind kind, BrresTarget target,
                              const char *text, const char *path);

/* Makes the edit that is being typed, if any. FALSE if that is refused or cancelled. */
gboolean brres_name_editor_commit (BrresNameEditor *self);
void brres_name_editor_cancel (BrresNameEditor *self);
