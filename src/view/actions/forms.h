/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A form asks for what an edit of one type still lacks, and then performs it. So the one action
 * Add asks for a name in a group of bones, and for a format when an image is chosen. */

#pragma once

#include "view/actions/perform.h"
#include "view/window.h"

/* `edits` are the caller's BrresEdit elements, and the first is of the form's type. The form may
 * change them. */
typedef void (*BrresForm) (BrresWindow *window, GPtrArray *edits);

void brres_window_set_form (BrresWindow *window, const BrresEditType *type, BrresForm form);

/* Chooses the type of each edit, and runs the form of the first. If that has none, or cannot be
 * made at all, this does less: it runs `otherwise`, or says why not. */
void brres_window_run_form (BrresWindow *window, GPtrArray *edits, BrresForm otherwise);

/* The form of an edit that lacks nothing. */
void brres_form_perform (BrresWindow *window, GPtrArray *edits);

/* An edit of this type for each selected entry, or else for the shown item. The caller owns them.
 */
GPtrArray *brres_edits_for_selection (BrresWindow *window, const BrresEditType *type);
