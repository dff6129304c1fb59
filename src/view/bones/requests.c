/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/requests.h"

#include "base/name.h"
#include "model/edit/bones/bones.h"
#include "view/actions/forms.h"
#include "view/bones/prompt.h"

#include <glib/gi18n.h>

/* The look-up tree shows where the name would go. */
static char *check_new_name (const char *text, gpointer view, GError **error) {
  guint entry = 0;
  g_autoptr (BrresGroup) tried = brres_edit_try_name (
      BRRES_EDIT_ADD, (BrresTarget){ brres_view_get_item (view), 0 }, text, &entry, error);
  brres_view_set_draft (view, tried, entry);
  return tried ? g_strdup_printf (_ ("Gets index %u, and ID %u in the look-up tree"), entry - 1,
                                  tried->nodes[entry].id)
               : NULL;
}

static void ask_for_name (BrresWindow *window, BrresEdit *edit, BrresPrompt prompt) {
  BrresView *view = brres_window_get_view (window);
  prompt.check = check_new_name;
  prompt.data = view;
  g_autofree char *text = brres_prompt_run (GTK_WINDOW (window), &prompt, NULL);
  brres_edit_set (edit, "name", text);
  if (!text || !brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_IF_FAR_REACHING))
    brres_view_set_draft (view, NULL, 0);
}

static void ask_to_add (BrresWindow *window, GPtrArray *edits) {
  BrresTarget parent = brres_view_get_target (brres_window_get_view (window));
  g_autofree char *name = brres_name_to_text (brres_target_get_name (parent));
  g_autofree char *label = parent.entry
                               ? g_strdup_printf (_ ("Name of the new bone under “%s”"), name)
                               : g_strdup (_ ("Name of the new bone under the root"));
  if (parent.entry)
    brres_edit_add_entry (edits->pdata[0], "parent", brres_target_get_ref (parent));
  ask_for_name (window, edits->pdata[0],
                (BrresPrompt){ _ ("Add a Bone"), label, _ ("_Add"), .text = "" });
}

static void ask_to_duplicate (BrresWindow *window, GPtrArray *edits) {
  BrresTarget bone = brres_view_get_target (brres_window_get_view (window));
  BrresEdit *edit = edits->pdata[0];
  edit->target = brres_target_get_ref (bone);
  g_autofree char *original = brres_name_to_text (brres_target_get_name (bone));
  g_autofree char *label = g_strdup_printf (_ ("Name of the copy of “%s”"), original);
  g_autofree char *text = brres_edit_suggest_name (bone);
  ask_for_name (window, edit,
                (BrresPrompt){ _ ("Duplicate a Subtree"), label, _ ("_Duplicate"), .text = text });
}

void brres_bones_set_forms (BrresWindow *window) {
  brres_window_set_form (window, &brres_add_bone_edit, ask_to_add);
  brres_window_set_form (window, &brres_duplicate_bone_edit, ask_to_duplicate);
}

typedef struct {
  BrresView *view;
  GPtrArray *edits;
  BrresRef parent;
} Move;

static char *check_parent (const char *text, gpointer data, GError **error) {
  Move *move = data;
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (!bytes)
    return NULL;
  const BrresItem *bones = brres_view_get_item (move->view);
  BrresTarget parent = { bones,
                         brres_group_find_name (bones->group, brres_name_intern (bytes, -1)) };
  if (!parent.entry) {
    brres_fail (error, BRRES_ERROR_PATH, _ ("The model has no bone of this name"));
    return NULL;
  }
  for (guint i = 0; i < move->edits->len; i++) {
    const BrresEdit *edit = move->edits->pdata[i];
    if (!brres_bone_check_parent (brres_view_resolve (move->view, edit->target), parent, error))
      return NULL;
  }
  move->parent = brres_target_get_ref (parent);
  return g_strdup (_ ("Every index stays as it is"));
}

static void move_under (BrresWindow *window, GPtrArray *edits, BrresRef parent,
                        gboolean keeps_local) {
  for (guint i = 0; i < edits->len; i++) {
    brres_edit_add_entry (edits->pdata[i], "parent", parent);
    brres_edit_set (edits->pdata[i], "keep-local", keeps_local ? BRRES_ON : NULL);
  }
  brres_form_perform (window, edits);
}

static gboolean finish_typing (BrresWindow *window) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  return brres_window_commit_fields (window);
}

void brres_bones_ask_to_move (BrresWindow *window) {
  if (!finish_typing (window))
    return;
  g_autoptr (GPtrArray) edits = brres_edits_for_selection (window, &brres_move_bone_edit);
  Move move = { .view = brres_window_get_view (window), .edits = edits };
  BrresTarget bone = brres_view_get_target (move.view);
  g_autofree char *name = brres_name_to_text (brres_target_get_name (bone));
  g_autofree char *label = edits->len > 1
                               ? g_strdup_printf (ngettext ("New parent of %u bone",
                                                            "New parent of %u bones", edits->len),
                                                  edits->len)
                               : g_strdup_printf (_ ("New parent of “%s”"), name);
  const BrresPrompt prompt = {
    .title = _ ("Move Under Another Bone"),
    .label = label,
    .button = _ ("_Move"),
    .text = "",
    .choices = bone.item->group,
    .option = _ ("Keep the _local values, not the place"),
    .check = check_parent,
    .data = &move,
  };
  gboolean keeps_local = FALSE;
  g_autofree char *text = brres_prompt_run (GTK_WINDOW (window), &prompt, &keeps_local);
  if (text)
    move_under (window, edits, move.parent, keeps_local);
}

void brres_bones_drop_on (BrresWindow *window, guint parent) {
  if (!finish_typing (window))
    return;
  g_autoptr (GPtrArray) edits = brres_edits_for_selection (window, &brres_move_bone_edit);
  BrresTarget bone = { brres_view_get_item (brres_window_get_view (window)), parent + 1 };
  move_under (window, edits, brres_target_get_ref (bone), FALSE);
}

void brres_bones_ask_to_sort (BrresWindow *window) {
  if (!finish_typing (window))
    return;
  BrresView *view = brres_window_get_view (window);
  g_autoptr (BrresEdit) edit = brres_edit_new (
      &brres_sort_bones_edit, brres_target_get_ref (brres_view_get_target (view)), NULL);
  brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_ALWAYS);
}
