/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/requests.h"

#include "base/name.h"
#include "model/edit/bones/edit.h"
#include "view/actions/perform.h"
#include "view/bones/prompt.h"

#include <glib/gi18n.h>

/* An edit of the selected bones. */
typedef struct {
  BrresWindow *window;
  BrresView *view;
  GPtrArray *snapshots; /* they keep `target` alive */
  BrresTarget target;
  GArray *selection;
  BrresRef parent;     /* for a move */
  gboolean is_varied;  /* keeps local values in a move, or drops tracks in a removal */
  gboolean has_tracks; /* that a removal would leave without a bone */
} Edit;

/* FALSE if a field refuses what was typed in it. */
static gboolean begin (Edit *edit, BrresWindow *window) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  if (!brres_window_commit_fields (window))
    return FALSE;
  BrresView *view = brres_window_get_view (window);
  *edit = (Edit){ window, view, g_ptr_array_ref (brres_view_get_snapshots (view)),
                  brres_view_get_target (view), .selection = brres_view_get_selection (view) };
  return TRUE;
}

static void clear_edit (Edit *edit) {
  g_clear_pointer (&edit->snapshots, g_ptr_array_unref);
  g_clear_pointer (&edit->selection, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edit, clear_edit)

static gboolean perform (Edit *edit, BrresRequest request) {
  request.ref = brres_target_get_ref (edit->target);
  request.data = edit;
  return brres_perform (GTK_WINDOW (edit->window), edit->view, request);
}

/* The look-up tree shows where the name would go. */
static char *check_new_name (const char *text, gpointer data, GError **error) {
  const Edit *edit = data;
  guint entry = 0;
  g_autoptr (BrresGroup) preview = brres_edit_preview (
      BRRES_EDIT_ADD, (BrresTarget){ edit->target.item, 0 }, text, &entry, error);
  if (brres_view_get_item (edit->view) == edit->target.item)
    brres_view_set_preview (edit->view, preview, entry);
  return preview ? g_strdup_printf (_ ("Gets index %u, and ID %u in the look-up tree"), entry - 1,
                                    preview->nodes[entry].id)
                 : NULL;
}

static void ask_for_new_bone (Edit *edit, BrresPrompt prompt, BrresRequest request) {
  prompt.check = check_new_name;
  prompt.data = edit;
  g_autofree char *text = brres_prompt_run (GTK_WINDOW (edit->window), &prompt, NULL);
  request.text = text;
  if (!text || !perform (edit, request))
    brres_view_set_preview (edit->view, NULL, 0);
}

static gboolean plan_add (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_bone_add (plan, request->ref, request->text, error);
}

void brres_bones_ask_to_add (BrresWindow *window) {
  g_auto (Edit) edit = { 0 };
  if (!begin (&edit, window))
    return;
  g_autofree char *parent = brres_name_to_text (brres_target_get_name (edit.target));
  g_autofree char *label = edit.target.entry
                               ? g_strdup_printf (_ ("Name of the new bone under “%s”"), parent)
                               : g_strdup (_ ("Name of the new bone under the root"));
  ask_for_new_bone (&edit, (BrresPrompt){ _ ("Add a Bone"), label, _ ("_Add"), .text = "" },
                    (BrresRequest){ .plan = plan_add });
}

static gboolean plan_duplicate (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_bone_duplicate (plan, request->ref, request->text, error);
}

void brres_bones_ask_to_duplicate (BrresWindow *window) {
  g_auto (Edit) edit = { 0 };
  if (!begin (&edit, window))
    return;
  g_autofree char *original = brres_name_to_text (brres_target_get_name (edit.target));
  g_autofree char *label = g_strdup_printf (_ ("Name of the copy of “%s”"), original);
  g_autofree char *text = brres_edit_suggest_name (edit.target);
  ask_for_new_bone (
      &edit, (BrresPrompt){ _ ("Duplicate a Subtree"), label, _ ("_Duplicate"), .text = text },
      (BrresRequest){ .plan = plan_duplicate });
}

/* Moves the selection if the edit has a parent, or else removes it. */
static gboolean plan_each (const BrresRequest *request, BrresPlan *plan, GError **error) {
  Edit *edit = (Edit *) request->data;
  gboolean is_varied = edit->is_varied || request->alternative.is_taken;
  for (guint i = 0; i < edit->selection->len; i++) {
    BrresRef ref = g_array_index (edit->selection, BrresRef, i);
    BrresTarget bone = brres_plan_resolve (plan, ref, error);
    if (!bone.item)
      return FALSE;
    if (edit->parent.item) {
      if (!brres_bone_move (plan, ref, edit->parent, is_varied, error))
        return FALSE;
      continue;
    }
    g_autoptr (GArray) tracks = brres_bone_find_own_tracks (brres_plan_get_bindings (plan), bone);
    edit->has_tracks |= tracks->len > 0;
    if (!brres_bone_remove (plan, ref, is_varied, error))
      return FALSE;
  }
  return TRUE;
}

static const char *offer_variation (const BrresRequest *request) {
  const Edit *edit = request->data;
  return edit->is_varied     ? NULL
         : edit->parent.item ? _ ("Keep _Local Values")
         : edit->has_tracks  ? _ ("Also _Drop the Tracks")
                             : NULL;
}

static void perform_on_each (Edit *edit) {
  perform (edit, (BrresRequest){
                     plan_each, .alternative = { offer_variation, .review = BRRES_REVIEW_NEVER } });
}

void brres_bones_ask_to_remove (BrresWindow *window) {
  g_auto (Edit) edit = { 0 };
  if (begin (&edit, window))
    perform_on_each (&edit);
}

static char *check_parent (const char *text, gpointer data, GError **error) {
  Edit *edit = data;
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (!bytes)
    return NULL;
  const BrresItem *bones = edit->target.item;
  BrresTarget parent = { bones,
                         brres_group_find_name (bones->group, brres_name_intern (bytes, -1)) };
  if (!parent.entry) {
    brres_fail (error, BRRES_ERROR_PATH, _ ("The model has no bone of this name"));
    return NULL;
  }
  for (guint i = 0; i < edit->selection->len; i++)
    if (!brres_bone_check_parent (
            brres_snapshots_resolve (edit->snapshots, g_array_index (edit->selection, BrresRef, i)),
            parent, error))
      return NULL;
  edit->parent = brres_target_get_ref (parent);
  return g_strdup (_ ("Every index stays as it is"));
}

void brres_bones_ask_to_move (BrresWindow *window) {
  g_auto (Edit) edit = { 0 };
  if (!begin (&edit, window))
    return;
  g_autofree char *name = brres_name_to_text (brres_target_get_name (edit.target));
  g_autofree char *label = edit.selection->len > 1
                               ? g_strdup_printf (_ ("New parent of %u bones"), edit.selection->len)
                               : g_strdup_printf (_ ("New parent of “%s”"), name);
  const BrresPrompt prompt = {
    .title = _ ("Move Under Another Bone"),
    .label = label,
    .button = _ ("_Move"),
    .text = "",
    .choices = edit.target.item->group,
    .option = _ ("Keep the _local values, not the place"),
    .check = check_parent,
    .data = &edit,
  };
  g_autofree char *text = brres_prompt_run (GTK_WINDOW (window), &prompt, &edit.is_varied);
  if (text)
    perform_on_each (&edit);
}

void brres_bones_drop_on (BrresWindow *window, guint parent) {
  g_auto (Edit) edit = { 0 };
  if (!begin (&edit, window))
    return;
  edit.parent = brres_target_get_ref ((BrresTarget){ edit.target.item, parent + 1 });
  perform_on_each (&edit);
}

static gboolean plan_sort (const BrresRequest *request, BrresPlan *plan, GError **error) {
  if (!brres_bones_sort (plan, request->ref.item, error))
    return FALSE;
  plan->result = request->ref;
  return TRUE;
}

void brres_bones_ask_to_sort (BrresWindow *window) {
  g_auto (Edit) edit = { 0 };
  if (begin (&edit, window))
    perform (&edit, (BrresRequest){ plan_sort, .review = BRRES_REVIEW_ALWAYS });
}
