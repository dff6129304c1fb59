/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/edit.h"

#include "base/name.h"
#include "model/command/command.h"
#include "model/teach/reorder.h"
#include "view/actions/perform.h"
#include "view/actions/substitute-dialog.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

static gboolean perform (BrresWindow *window, BrresRequest request) {
  return brres_perform (GTK_WINDOW (window), brres_window_get_view (window), request);
}

/* The target for an edit; its item is NULL, after saying why, if it cannot take it. */
static BrresTarget begin (BrresWindow *window, BrresEditKind kind) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  BrresTarget target = brres_view_get_target (brres_window_get_view (window));
  if (kind == BRRES_EDIT_ADD)
    target = (BrresTarget){ target.item->part->kind == BRRES_PART_RAW && target.item->parent
                                ? target.item->parent
                                : target.item,
                            0 };
  else if (!target.entry)
    target = brres_item_as_target (target.item);
  g_autoptr (GError) error = NULL;
  if (brres_edit_is_allowed (kind, target, &error))
    return target;
  brres_explain_refusal (GTK_WINDOW (window), error);
  return (BrresTarget){ 0 };
}

static void substitute (BrresWindow *window) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  brres_substitute_dialog_run (GTK_WINDOW (window), brres_window_get_view (window));
}

static void rename_entry (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  if (selection->len > 1) {
    substitute (window);
    return;
  }
  BrresTarget target = begin (window, BRRES_EDIT_RENAME);
  if (!target.item)
    return;
  brres_view_go_to (view, target);
  g_autofree char *text = brres_name_to_text (brres_target_get_name (target));
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_RENAME, target, text, NULL);
}

static gboolean plan_each (const BrresRequest *request, BrresPlan *plan, GError **error) {
  gboolean (*edit) (BrresPlan *, BrresTarget, GError **) = request->data;
  for (guint i = 0; i < request->refs->len; i++) {
    BrresTarget target =
        brres_snapshots_resolve (plan->after, g_array_index (request->refs, BrresRef, i));
    if (!brres_progress_update (plan->progress, i, request->refs->len, error) ||
        (target.item &&
         !edit (plan, target.entry ? target : brres_item_as_target (target.item), error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean remove_one (BrresPlan *plan, BrresTarget target, GError **error) {
  return brres_edit_remove (plan, brres_target_get_ref (target), error);
}

static gboolean duplicate_one (BrresPlan *plan, BrresTarget target, GError **error) {
  g_autofree char *text = brres_edit_suggest_name (target);
  return brres_edit_duplicate (plan, brres_target_get_ref (target), text, error);
}

static void remove_entries (BrresWindow *window) {
  if (brres_window_intercept (window, "remove", NULL))
    return;
  if (!begin (window, BRRES_EDIT_REMOVE).item)
    return;
  g_autoptr (GArray) selection = brres_view_get_selection (brres_window_get_view (window));
  perform (window, (BrresRequest){ plan_each, .refs = selection, .data = remove_one });
}

static void duplicate (BrresWindow *window) {
  if (brres_window_intercept (window, "duplicate", NULL))
    return;
  BrresView *view = brres_window_get_view (window);
  BrresTarget target = begin (window, BRRES_EDIT_DUPLICATE);
  if (!target.item)
    return;
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  if (selection->len > 1 || (!target.entry && target.item->part->member_header)) {
    perform (window, (BrresRequest){ plan_each, .refs = selection, .data = duplicate_one });
    return;
  }
  brres_view_go_to (view, target);
  g_autofree char *text = brres_edit_suggest_name (target);
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_DUPLICATE, target, text,
                           NULL);
}

static gboolean plan_add_files (const BrresRequest *request, BrresPlan *plan, GError **error) {
  for (const char *const *path = request->paths; *path; path++) {
    g_autoptr (BrresSource) source = brres_source_open (*path, plan->progress, error);
    if (!source)
      return FALSE;
    g_autofree char *text = brres_source_suggest_name (
        source, brres_snapshots_resolve (plan->after, request->ref).item);
    if (!brres_edit_add (plan, request->ref.item, NULL, text, source, error))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  const char *path;
  const BrresItem *holder;
  char *text;
} Naming;

static gboolean suggest_name (gpointer data, BrresProgress *progress, GError **error) {
  Naming *naming = data;
  g_autoptr (BrresSource) source = brres_source_open (naming->path, progress, error);
  naming->text = source ? brres_source_suggest_name (source, naming->holder) : NULL;
  return source != NULL;
}

static GStrv choose_files (BrresWindow *window, const char *title, gboolean several) {
  g_autofree char *folder = brres_window_get_folder (window);
  return brres_choose_files (GTK_WINDOW (window), title, folder, several, FALSE);
}

static void add (BrresWindow *window) {
  if (brres_window_intercept (window, "add", NULL))
    return;
  BrresNameEditor *editor = brres_window_get_editor (window);
  BrresTarget holder = begin (window, BRRES_EDIT_ADD);
  if (holder.item && holder.item->part->kind == BRRES_PART_LIST) {
    brres_name_editor_start (editor, BRRES_EDIT_ADD, holder, "", NULL);
    return;
  }
  g_auto (GStrv) paths = holder.item ? choose_files (window, _ ("Add Files"), TRUE) : NULL;
  if (!paths || brres_window_intercept (window, "add-files", (const char *const *) paths))
    return;
  if (paths[1] || holder.item->part->kind == BRRES_PART_ARC) {
    perform (window, (BrresRequest){ plan_add_files, brres_target_get_ref (holder),
                                     .paths = (const char *const *) paths });
    return;
  }
  Naming naming = { paths[0], holder.item, NULL };
  g_autoptr (GError) error = NULL;
  if (brres_job_run (GTK_WINDOW (window), _ ("Reading the file"), suggest_name, &naming, &error))
    brres_name_editor_start (editor, BRRES_EDIT_ADD, holder, naming.text, paths[0]);
  else
    brres_explain_refusal (GTK_WINDOW (window), error);
  g_free (naming.text);
}

static gboolean plan_replace (const BrresRequest *request, BrresPlan *plan, GError **error) {
  g_autoptr (BrresSource) source = brres_source_open (request->paths[0], plan->progress, error);
  return source && brres_edit_replace (plan, request->ref, source, error);
}

static void replace (BrresWindow *window) {
  BrresRef ref = brres_target_get_ref (begin (window, BRRES_EDIT_REPLACE));
  g_auto (GStrv) paths = ref.item ? choose_files (window, _ ("Replace With"), FALSE) : NULL;
  if (paths && !brres_window_intercept (window, "replace", (const char *const *) paths))
    perform (window, (BrresRequest){ plan_replace, ref, .paths = (const char *const *) paths });
}

static gboolean plan_script (const BrresRequest *request, BrresPlan *plan, GError **error) {
  const BrresCommand command = { .verb = brres_verb_find ("batch"), .operands = request->paths };
  return brres_command_run (&command, plan, request->ref.item, error);
}

static void run_script (BrresWindow *window) {
  BrresRef file = { brres_view_get_item (brres_window_get_view (window))->snapshot->root->uid, 0 };
  g_auto (GStrv) paths = choose_files (window, _ ("Run a Script"), FALSE);
  if (paths)
    perform (window, (BrresRequest){ plan_script, file, .paths = (const char *const *) paths,
                                     .review = BRRES_REVIEW_ALWAYS });
}

static gboolean plan_reorder (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_edit_reorder (plan, request->ref, *(const BrresReorder *) request->data, error);
}

static void reorder (BrresWindow *window, BrresReorder direction) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  BrresRef ref = brres_target_get_ref (brres_view_get_target (brres_window_get_view (window)));
  perform (window,
           (BrresRequest){ plan_reorder, ref, .data = &direction, .review = BRRES_REVIEW_NEVER });
}

static void move_earlier (BrresWindow *window) {
  reorder (window, BRRES_REORDER_UP);
}

static void move_later (BrresWindow *window) {
  reorder (window, BRRES_REORDER_DOWN);
}

static void travel (BrresWindow *window, BrresRef (*step) (BrresWorkspace *)) {
  BrresView *view = brres_window_get_view (window);
  brres_name_editor_cancel (brres_window_get_editor (window));
  BrresRef subject = step (brres_view_get_workspace (view));
  brres_view_go_to (view, brres_view_resolve (view, subject));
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

static void copy_names (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresGroup *group = brres_view_get_group (view);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    if (brres_view_is_selected (view, entry)) {
      g_string_append (text, text->len ? "\n" : "");
      brres_name_append (text, group->nodes[entry].name);
    }
  }
  gtk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD),
                          text->str, -1);
}

static void update_actions (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  BrresView *view = brres_window_get_view (window);
  BrresWorkspace *workspace = brres_view_get_workspace (view);
  BrresTarget target = brres_view_get_target (view);
  const BrresGroup *group = brres_view_get_group (view);
  gboolean has_subject =
      target.entry || (target.item && target.item->parent && !target.item->is_section);
  brres_action_set_enabled (map, "undo", brres_workspace_get_undo_title (workspace) != NULL);
  brres_action_set_enabled (map, "redo", brres_workspace_get_redo_title (workspace) != NULL);
  brres_action_set_enabled (map, "add", target.item != NULL);
  brres_action_set_enabled (map, "run-script", target.item != NULL);
  brres_action_set_enabled (map, "rename", has_subject);
  brres_action_set_enabled (map, "remove", has_subject);
  brres_action_set_enabled (map, "duplicate", has_subject);
  brres_action_set_enabled (map, "replace", has_subject && brres_target_get_part (target));
  brres_action_set_enabled (map, "substitute", group && group->n_nodes > 1);
  brres_action_set_enabled (map, "select-all", group && group->n_nodes > 1);
  brres_action_set_enabled (
      map, "move-earlier", target.entry && brres_edit_can_reorder (target, BRRES_REORDER_UP, NULL));
  brres_action_set_enabled (
      map, "move-later", target.entry && brres_edit_can_reorder (target, BRRES_REORDER_DOWN, NULL));
  brres_action_set_enabled (map, "copy-names", brres_view_get_cursor (view) > 0);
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
    BRRES_ACTION ("copy-names", copy_names, "<Primary>c"),
    BRRES_ACTION ("run-script", run_script, NULL),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
