/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that bring in bones: add and duplicate. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/command/words.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

/* Tracks may have the name of a new bone already. The new bones start at the plan's result. */
static void tell_of_waiting_tracks (BrresPlan *plan) {
  BrresTarget first = brres_snapshots_resolve (plan->after, plan->result);
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  g_autoptr (GArray) tracks = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    for (guint k = 0; k < binding->n_targets; k++) {
      BrresTarget bone = brres_binding_get_target (bindings, binding, k);
      if (bone.item == first.item && bone.entry >= first.entry)
        g_array_append_val (tracks, binding->user);
    }
  }
  brres_plan_list (plan, BRRES_LINE_NOTE, _ ("Is driven at once by tracks in"), tracks);
}

/* `option` and `bone` tell a script where the new bones come from. */
static gboolean finish (BrresBoneDraft *draft, guint first, const char *option, guint bone,
                        GError **error) {
  const BrresItem *group = draft->target.item;
  g_autofree char *word = brres_words_from_name (draft->skeleton->bones[first].name);
  g_autofree char *path = brres_bone_get_word ((BrresTarget){ group, bone + 1 });
  brres_plan_record (draft->plan, "add", (BrresTarget){ group, 0 }, word, option, path, NULL);
  if (!brres_bone_draft_write (draft, first, error))
    return FALSE;
  brres_plan_advance (draft->plan);
  tell_of_waiting_tracks (draft->plan);
  return TRUE;
}

gboolean brres_bone_add (BrresPlan *plan, BrresRef parent, const char *text, GError **error) {
  g_auto (BrresBoneDraft) draft = { 0 };
  if (!brres_bone_draft_begin (&draft, plan, parent, TRUE, error))
    return FALSE;
  if (draft.skeleton->n_bones == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model has no bone to be the parent"));
  const char *name =
      brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ draft.target.item, 0 }, text, error);
  if (!name)
    return FALSE;
  g_autofree guint *order = brres_skeleton_get_order (draft.skeleton, FALSE);
  guint above = draft.bone == BRRES_NO_BONE ? order[0] : draft.bone;
  guint added = brres_skeleton_add (draft.skeleton, above, name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *shown_parent = brres_name_to_text (draft.skeleton->bones[above].name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add bone “%s” under “%s”, with index %u"), shown,
                  shown_parent, added);
  return finish (&draft, added, "--parent", above, error);
}

/* A name like the bone's that neither its group nor `taken` has. */
static const char *name_copy (BrresTarget bone, GHashTable *taken) {
  g_autofree char *stem = g_strndup (brres_target_get_name (bone), BRRES_MAX_NAME_LENGTH - 16);
  for (guint number = 2;; number++) {
    g_autofree char *bytes = g_strdup_printf ("%s_%u", stem, number);
    const char *name = brres_name_intern (bytes, -1);
    if (!brres_group_find_name (bone.item->group, name) &&
        g_hash_table_add (taken, (gpointer) name))
      return name;
  }
}

gboolean brres_bone_duplicate (BrresPlan *plan, BrresRef ref, const char *text, GError **error) {
  g_auto (BrresBoneDraft) draft = { 0 };
  if (!brres_bone_draft_begin (&draft, plan, ref, FALSE, error))
    return FALSE;
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, draft.target, text, error);
  if (!name)
    return FALSE;
  guint count = draft.skeleton->n_bones;
  g_autofree gboolean *within = brres_skeleton_get_subtree (draft.skeleton, draft.bone);
  g_autofree const char **names = g_new0 (const char *, count);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_hash_table_add (taken, (gpointer) name);
  for (guint i = 0; i < count; i++)
    if (within[i])
      names[i] =
          i == draft.bone ? name : name_copy ((BrresTarget){ draft.target.item, i + 1 }, taken);
  guint first = brres_skeleton_duplicate (draft.skeleton, draft.bone, names);

  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate bone “%s” as “%s”, with index %u"),
                  draft.name, shown, first);
  guint n_below = draft.skeleton->n_bones - first - 1;
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 1; i <= n_below; i++) {
    g_string_append (list, i > 1 ? ", " : "");
    brres_name_append (list, draft.skeleton->bones[first + i].name);
  }
  if (n_below > 0)
    brres_plan_say (
        plan, BRRES_LINE_FOLLOW,
        ngettext ("Copies the %u bone below it: %s", "Copies the %u bones below it: %s", n_below),
        n_below, list->str);
  return finish (&draft, first, "--copy", draft.bone, error);
}
