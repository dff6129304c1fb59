/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The field in which a name is typed, over its node. Meanwhile the tree shows the result. */

#pragma once

#include "model/edit/rules.h"
#include "view/tree/canvas.h"

#define BRRES_TYPE_NAME_EDITOR (brres_name_editor_get_type ())
G_DECLARE_FINAL_TYPE (BrresNameEditor, brres_name_editor, BRRES, NAME_EDITOR, GtkBox)

/* Where a page other than the tree shows the cursor's entry, in the editor's parent. FALSE if none
 * does. */
typedef gboolean (*BrresCursorLocator) (gpointer data, GdkRectangle *place);

/* The editor must be an overlay of the GtkOverlay that holds the canvas. It takes a reference to
 * the view, and borrows the canvas. */
void brres_name_editor_set_view (BrresNameEditor *self, BrresView *view, BrresCanvas *canvas,
                                 BrresCursorLocator locate, gpointer data);

/* Asks for the argument "name" of a rename, a duplicate or an add, starting from `text`. It copies
 * the edit. */
void brres_name_editor_start (BrresNameEditor *self, BrresEditKind kind, const BrresEdit *edit,
                              const char *text);

/* Makes the edit that is being typed, if any. FALSE if that is refused or cancelled. */
gboolean brres_name_editor_commit (BrresNameEditor *self);
void brres_name_editor_cancel (BrresNameEditor *self);
