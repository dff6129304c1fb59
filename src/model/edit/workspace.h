/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open files and their one undo history. It belongs to one thread, and hands snapshots to
 * others. It emits "changed" after every change.
 *
 * It also keeps the companions of open files: the rest of their scopes, read from disk so that an
 * edit can be judged. A companion is not listed as open until an edit changes it.
 *
 * The workspace owns its documents. A pointer to one lasts until that file is closed, and a pointer
 * to a companion until brres_workspace_list_unread() is next called. */

#pragma once

#include "model/document/document.h"
#include "model/edit/plan.h"

#include <glib-object.h>

#define BRRES_TYPE_WORKSPACE (brres_workspace_get_type ())
G_DECLARE_FINAL_TYPE (BrresWorkspace, brres_workspace, BRRES, WORKSPACE, GObject)

BrresWorkspace *brres_workspace_new (void);

guint brres_workspace_get_n_documents (BrresWorkspace *self);
BrresDocument *brres_workspace_get_document (BrresWorkspace *self, guint i);
/* The document or companion that an item is of, in any of its versions; or NULL. */
BrresDocument *brres_workspace_find (BrresWorkspace *self, const BrresItem *item);
/* The open document that is saved to a file, as its own or as half of its pair; or NULL. */
BrresDocument *brres_workspace_find_path (BrresWorkspace *self, const char *path);
/* The current snapshots of the open files. Reference the array to keep them; it never changes. */
GPtrArray *brres_workspace_get_snapshots (BrresWorkspace *self);

/* Takes the document over, and returns it. If it is the other half of an open file's pair and holds
 * the same, the two become one document, which is returned instead. */
BrresDocument *brres_workspace_add (BrresWorkspace *self, BrresDocument *document);
/* The same for several, as one change. It takes them out of the array. */
void brres_workspace_add_all (BrresWorkspace *self, GPtrArray *documents);
/* Frees the document. The steps that it took part in can no longer be undone. */
void brres_workspace_close (BrresWorkspace *self, BrresDocument *document);
/* The same for several (BrresDocument), as one change. */
void brres_workspace_close_all (BrresWorkspace *self, const GPtrArray *documents);
/* The same for its steps, but it stays open with the contents of `fresh`, which it takes over. */
void brres_workspace_reload (BrresWorkspace *self, BrresDocument *document, BrresDocument *fresh);
/* Takes note of the jobs (BrresSaveJob) that were saved. */
void brres_workspace_note_saved (BrresWorkspace *self, const GArray *jobs);

/* Companions: */

/* The paths of the files in the scope of `file` that have to be read, or read again, before an edit
 * is planned. The caller owns the array. Pass it to brres_companions_read(). */
GPtrArray *brres_workspace_list_unread (BrresWorkspace *self, const BrresSnapshot *file);
/* Takes the documents out of the array that brres_companions_read() gave. */
void brres_workspace_add_companions (BrresWorkspace *self, GPtrArray *documents);
/* What an edit of `file` is planned on: the open files of its scope, and then the companions. The
 * caller owns the array of snapshots. */
GPtrArray *brres_workspace_get_scope (BrresWorkspace *self, const BrresSnapshot *file);
/* The other half of a document's pair, if that differs and so is a document of its own; or NULL. */
BrresDocument *brres_workspace_find_unequal_pair (BrresWorkspace *self,
                                                  const BrresDocument *document);

/* How a project overrules the scopes that files have by themselves. */
typedef struct {
  /* The interned key of the document's scope. */
  const char *(*get_key) (const BrresDocument *document, gpointer data);
  /* Adds the paths of the files that the user has put into a scope, which `paths` then owns. */
  void (*list_linked) (const char *key, GPtrArray *paths, gpointer data);
} BrresGrouping;

/* Holds every file to `grouping` from now on; NULL ends that. Call it again when the answers have
 * changed. `grouping` must be static, and `data` must last until the next call. */
void brres_workspace_set_grouping (BrresWorkspace *self, const BrresGrouping *grouping,
                                   gpointer data);

/* Edits: */

/* Applies a finished plan as one step. FALSE if a file that it changes has changed since. */
gboolean brres_workspace_apply (BrresWorkspace *self, const BrresPlan *plan);

/* The titles of the steps that undo and redo would take, or NULL. */
const char *brres_workspace_get_undo_title (BrresWorkspace *self);
const char *brres_workspace_get_redo_title (BrresWorkspace *self);
/* These return what the step was about. */
BrresRef brres_workspace_undo (BrresWorkspace *self);
BrresRef brres_workspace_redo (BrresWorkspace *self);

/* Whether closing the document would lose edits, or steps that can be undone or redone. */
gboolean brres_workspace_has_edited (BrresWorkspace *self, const BrresDocument *document);
/* Whether one edit changed both documents, so that neither should be saved without the other. */
gboolean brres_workspace_share_an_edit (BrresWorkspace *self, const BrresDocument *a,
                                        const BrresDocument *b);
/* The edits that were made in a document, as a batch script; NULL if there are none. The caller
 * frees it. */
char *brres_workspace_get_script (BrresWorkspace *self, const BrresDocument *document);
