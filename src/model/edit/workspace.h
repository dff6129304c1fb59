/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open files and their one undo history. It belongs to one thread, and hands snapshots to
 * others. It emits "changed" after every change. */

#pragma once

#include "model/document/document.h"
#include "model/edit/plan.h"

#include <glib-object.h>

#define BRRES_TYPE_WORKSPACE (brres_workspace_get_type ())
G_DECLARE_FINAL_TYPE (BrresWorkspace, brres_workspace, BRRES, WORKSPACE, GObject)

BrresWorkspace *brres_workspace_new (void);

guint brres_workspace_get_n_documents (BrresWorkspace *self);
BrresDocument *brres_workspace_get_document (BrresWorkspace *self, guint i);
/* The document that an item is of, in any of its versions; or NULL. */
BrresDocument *brres_workspace_find (BrresWorkspace *self, const BrresItem *item);
/* The document that is saved to a file, as its own or as its twin; or NULL. */
BrresDocument *brres_workspace_find_path (BrresWorkspace *self, const char *path);
/* The current snapshots. Reference the array to keep them; it never changes. */
GPtrArray *brres_workspace_get_snapshots (BrresWorkspace *self);

/* Takes the document over. */
void brres_workspace_add (BrresWorkspace *self, BrresDocument *document);
/* Frees the document and drops its part in the history. */
void brres_workspace_close (BrresWorkspace *self, BrresDocument *document);
/* Gives a document the contents of `fresh`, which it takes over, and drops its part in the history.
 */
void brres_workspace_reload (BrresWorkspace *self, BrresDocument *document, BrresDocument *fresh);
void brres_workspace_set_twin (BrresWorkspace *self, BrresDocument *document,
                               const BrresDestination *twin);
/* Takes note of the jobs (BrresSaveJob) that were saved. */
void brres_workspace_note_saved (BrresWorkspace *self, const GArray *jobs);

/* Applies a finished plan as one step. FALSE if a file that it changes has changed since. */
gboolean brres_workspace_apply (BrresWorkspace *self, const BrresPlan *plan);

/* The titles of the steps that undo and redo would take, or NULL. */
const char *brres_workspace_get_undo_title (BrresWorkspace *self);
const char *brres_workspace_get_redo_title (BrresWorkspace *self);
/* These return what the step was about. */
BrresRef brres_workspace_undo (BrresWorkspace *self);
BrresRef brres_workspace_redo (BrresWorkspace *self);

/* The edits that were made in a document, as a batch script; NULL if there are none. */
char *brres_workspace_get_script (BrresWorkspace *self, const BrresDocument *document);
