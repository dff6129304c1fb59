/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/edit.h"

#include "base/name.h"
#include "model/edit/entries/entries.h"
#include "view/actions/forms.h"
#include "view/actions/substitute-dialog.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

/* Ends the typing of a name, and applies what other fields hold. FALSE if one refuses that. */
static gboolean finish_typing (BrresWindow *window) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  return brres_window_commit_fields (window);
}

static void edit_selection (BrresWindow *window, const BrresEditType *type, BrresForm otherwise) {
  if (!finish_typing (window))
    return;
  g_autoptr (GPtrArray) edits = brres_edits_for_selection (window, type);
  brres_window_run_form (window, edits, otherwise);
}

static BrresTarget resolve (BrresWindow *window, const BrresEdit *edit) {
  return brres_edit_resolve (edit, brres_view_get_snapshots (brres_window_get_view (window)));
}

static void substitute (BrresWindow *window) {
  if (finish_typing (window))
    brres_substitute_dialog_run (GTK_WINDOW (window), brres_window_get_view (window));
}

static void ask_for_new_name (BrresWindow *window, GPtrArray *edits) {
  if (edits->len > 1) {
    substitute (window);
    return;
  }
  BrresTarget target = resolve (window, edits->pdata[0]);
  brres_view_go_to (brres_window_get_view (window), target);
  g_autofree char *text = brres_name_to_text (brres_target_get_name (target));
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_RENAME, edits->pdata[0],
                           text);
}

static void rename_entry (BrresWindow *window) {
  edit_selection (window, &brres_rename_edit, ask_for_new_name);
}

static void remove_entries (BrresWindow *window) {
  edit_selection (window, &brres_remove_edit, brres_form_perform);
}

static void ask_for_name_of_copy (BrresWindow *window, GPtrArray *edits) {
  BrresTarget target = resolve (window, edits->pdata[0]);
  gboolean is_nameless = !target.entry && target.item->part->member_header;
  if (edits->len > 1 || is_nameless) {
    brres_form_perform (window, edits);
    return;
  }
  brres_view_go_to (brres_window_get_view (window), target);
  g_autofree char *text = brres_edit_suggest_name (target);
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_DUPLICATE, edits->pdata[0],
                           text);
}

static void duplicate (BrresWindow *window) {
  edit_selection (window, &brres_duplicate_edit, ask_for_name_of_copy);
}

typedef struct {
  const char *path;
  const BrresItem *holder;
  char *text;
} Naming;

static gboolean suggest_name (gpointer data, BrresProgress *progress, GError **error) {
  Naming *naming = data;
  naming->text = brres_edit_suggest_name_for_file (naming->path, naming->holder, progress, error);
  return naming->text != NULL;
}

static void ask_for_name_of_file (BrresWindow *window, GPtrArray *edits) {
  const BrresEdit *edit = edits->pdata[0];
  Naming naming = { brres_edit_get_text (edit, "from"), resolve (window, edit).item, NULL };
  g_autoptr (GError) error = NULL;
  if (edits->len > 1 || naming.holder->part->kind == BRRES_PART_ARC)
    brres_form_perform (window, edits);
  else if (brres_job_run (GTK_WINDOW (window), _ ("Reading the file"), suggest_name, &naming,
                          &error))
    brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_ADD, edit, naming.text);
  else
    brres_explain_refusal (GTK_WINDOW (window), error);
  g_free (naming.text);
}

static GStrv choose_files (BrresWindow *window, const char *title, gboolean several) {
  g_autofree char *folder = brres_window_get_folder (window);
  return brres_choose_files (GTK_WINDOW (window), title, folder, several, FALSE);
}

static void ask_what_to_add (BrresWindow *window, GPtrArray *edits) {
  const BrresEdit *edit = edits->pdata[0];
  if (resolve (window, edit).item->part->kind == BRRES_PART_LIST) {
    brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_ADD, edit, "");
    return;
  }
  g_auto (GStrv) paths = choose_files (window, _ ("Add Files"), TRUE);
  g_autoptr (GPtrArray) additions = brres_edits_new ();
  for (GStrv path = paths; path && *path; path++)
    g_ptr_array_add (additions, brres_edit_new (edit->type, edit->target, "from", *path, NULL));
  if (paths)
    brres_window_run_form (window, additions, ask_for_name_of_file);
}

static void add (BrresWindow *window) {
  if (!finish_typing (window))
    return;
  const BrresItem *holder = brres_view_get_item (brres_window_get_view (window));
  if (holder->part->kind == BRRES_PART_RAW && holder->parent)
    holder = holder->parent;
  g_autoptr (GPtrArray) edits = brres_edits_new ();
  g_ptr_array_add (edits, brres_edit_new (&brres_add_edit, (BrresRef){ holder->uid, 0 }, NULL));
  brres_window_run_form (window, edits, ask_what_to_add);
}

static void ask_for_replacement (BrresWindow *window, GPtrArray *edits) {
  g_auto (GStrv) paths = choose_files (window, _ ("Replace With"), FALSE);
  if (!paths)
    return;
  brres_edit_set (edits->pdata[0], "from", paths[0]);
  brres_window_run_form (window, edits, brres_form_perform);
}

static BrresEdit *new_edit_at_cursor (BrresWindow *window, const BrresEditType *type) {
  BrresTarget target = brres_view_get_target (brres_window_get_view (window));
  return brres_edit_new (type, brres_target_get_ref (target), NULL);
}

static void replace (BrresWindow *window) {
  if (!finish_typing (window))
    return;
  g_autoptr (GPtrArray) edits = brres_edits_new ();
  g_ptr_array_add (edits, new_edit_at_cursor (window, &brres_replace_edit));
  brres_window_run_form (window, edits, ask_for_replacement);
}

static void run_script (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  BrresRef file = { brres_view_get_item (view)->snapshot->root->uid, 0 };
  g_auto (GStrv) paths = choose_files (window, _ ("Run a Script"), FALSE);
  if (!paths)
    return;
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_batch_edit, file, "script", paths[0], NULL);
  brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_ALWAYS);
}

static void reorder (BrresWindow *window, const char *direction) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  g_autoptr (BrresEdit) edit = new_edit_at_cursor (window, &brres_reorder_edit);
  brres_edit_set (edit, "direction", direction);
  brres_perform (GTK_WINDOW (window), brres_window_get_view (window), edit, BRRES_REVIEW_NEVER);
}

static void move_earlier (BrresWindow *window) {
  reorder (window, "up");
}

static void move_later (BrresWindow *window) {
  reorder (window, "down");
}

/* Whoever poses bones sees such a step in the picture, and would lose their place. */
static gboolean shows_in_picture (BrresWindow *window, BrresTarget subject) {
  GActionGroup *actions = G_ACTION_GROUP (window);
  const BrresGroup *group = subject.item ? subject.item->group : NULL;
  if (!group || (group->kind != BRRES_GROUP_BONES && group->kind != BRRES_GROUP_TRACKS) ||
      !g_action_group_get_action_enabled (actions, "preview-pose"))
    return FALSE;
  g_autoptr (GVariant) poses = g_action_group_get_action_state (actions, "preview-pose");
  return g_variant_get_boolean (poses);
}

static void travel (BrresWindow *window, BrresRef (*step) (BrresWorkspace *)) {
  BrresView *view = brres_window_get_view (window);
  brres_name_editor_cancel (brres_window_get_editor (window));
  BrresTarget subject = brres_view_resolve (view, step (brres_view_get_workspace (view)));
  if (!shows_in_picture (window, subject))
    brres_view_go_to (view, subject);
}

static void undo (BrresWindow *window) {
  travel (window, brres_workspace_undo);
}

static void redo (BrresWindow *window) {
  travel (window, brres_workspace_redo);
}

static void select_all (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  brres_view_select_many (view, NULL, brres_view_get_cursor (view));
}

static void update_actions (BrresWindow *window) {
  static const struct {
    const char *action;
    const BrresEditType *type;
    const char *direction;
  } edits[] = {
    { "add", &brres_add_edit, NULL },
    { "rename", &brres_rename_edit, NULL },
    { "remove", &brres_remove_edit, NULL },
    { "duplicate", &brres_duplicate_edit, NULL },
    { "replace", &brres_replace_edit, NULL },
    { "substitute", &brres_substitute_edit, NULL },
    { "run-script", &brres_batch_edit, NULL },
    { "move-earlier", &brres_reorder_edit, "up" },
    { "move-later", &brres_reorder_edit, "down" },
  };
  GActionMap *map = G_ACTION_MAP (window);
  BrresView *view = brres_window_get_view (window);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (BrresEdit) edit = new_edit_at_cursor (window, edits[i].type);
    brres_edit_set (edit, "direction", edits[i].direction);
    brres_action_set_enabled (map, edits[i].action,
                              brres_edit_applies (edit, resolve (window, edit)));
  }
  BrresWorkspace *workspace = brres_view_get_workspace (view);
  const BrresGroup *group = brres_view_get_group (view);
  brres_action_set_enabled (map, "undo", brres_workspace_get_undo_title (workspace) != NULL);
  brres_action_set_enabled (map, "redo", brres_workspace_get_redo_title (workspace) != NULL);
  brres_action_set_enabled (map, "select-all", group && group->n_nodes > 1);
}

void brres_editing_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("undo", undo, "<Primary>z"),
    BRRES_ACTION ("redo", redo, "<Primary><Shift>z", "<Primary>y"),
    BRRES_ACTION ("add", add, "Insert", "<Primary>i"),
    BRRES_ACTION ("rename", rename_entry, "F2"),
    BRRES_ACTION ("remove", remove_entries, "Delete"),
    BRRES_ACTION ("duplicate", duplicate, "<Primary>d"),
    BRRES_ACTION ("replace", replace, "<Primary>r"),
    BRRES_ACTION ("substitute", substitute, "<Primary>h"),
    BRRES_ACTION ("move-earlier", move_earlier, "<Primary><Shift>Up"),
    BRRES_ACTION ("move-later", move_later, "<Primary><Shift>Down"),
    BRRES_ACTION ("select-all", select_all, "<Primary>a"),
    BRRES_ACTION ("run-script", run_script, NULL),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
