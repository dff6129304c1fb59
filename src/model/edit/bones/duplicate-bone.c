/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a bone and those below it. The copies come last, so that no index changes, and those
 * below the top get names like their originals'. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit-types.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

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

gboolean brres_bone_draft_duplicate (BrresBoneDraft *draft, const char *text, GError **error) {
  BrresPlan *plan = draft->plan;
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, draft->target, text, error);
  if (!name)
    return FALSE;
  guint count = draft->skeleton->n_bones;
  g_autofree gboolean *within = brres_skeleton_get_subtree (draft->skeleton, draft->bone);
  g_autofree const char **names = g_new0 (const char *, count);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_hash_table_add (taken, (gpointer) name);
  for (guint i = 0; i < count; i++)
    if (within[i])
      names[i] =
          i == draft->bone ? name : name_copy ((BrresTarget){ draft->target.item, i + 1 }, taken);
  guint first = brres_skeleton_duplicate (draft->skeleton, draft->bone, names);

  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate bone “%s” as “%s”, with index %u"),
                  draft->name, shown, first);
  guint n_below = draft->skeleton->n_bones - first - 1;
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 1; i <= n_below; i++) {
    g_string_append (list, i > 1 ? ", " : "");
    brres_name_append (list, draft->skeleton->bones[first + i].name);
  }
  if (n_below > 0)
    brres_plan_say (
        plan, BRRES_LINE_FOLLOW,
        ngettext ("Copies the %u bone below it: %s", "Copies the %u bones below it: %s", n_below),
        n_below, list->str);
  return brres_bone_draft_finish_adding (draft, first, error);
}

static gboolean plan_duplicate_bone (BrresPlan *plan, BrresEdit *edit, BrresTarget bone,
                                     GError **error) {
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, bone);
  draft.keeps_to_itself = brres_edit_has (edit, brres_this_model_parameter.name);
  return brres_bone_draft_duplicate (&draft, brres_edit_get_name_or_suggest (edit, bone), error);
}

const BrresEditType brres_duplicate_bone_edit = {
  .verb = "duplicate",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("bones") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter, &brres_this_model_parameter),
  .takes = brres_is_bone,
  .is_allowed = brres_can_edit_bones,
  .plan = plan_duplicate_bone,
};
