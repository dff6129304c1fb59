/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renames an entry. Every name that resolved before resolves to the same thing afterwards. A track
 * or a link list that resolves is renamed together with what it resolves to. */

#include "model/edit-types.h"
#include "model/edit/entries/renaming.h"
#include "model/edit/run.h"
#include "model/references/references.h"

#include <glib/gi18n.h>

static gboolean plan_rename (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  const char *name =
      brres_edit_check_name (BRRES_EDIT_RENAME, target, brres_edit_get_text (edit, "name"), error);
  if (!name)
    return FALSE;
  plan->result = brres_target_get_ref (target);
  if (name == brres_target_get_name (target))
    return TRUE;
  brres_plan_offer (plan, brres_alone_parameter.name, N_ ("Rename _Only This"));
  return brres_rename_together (plan, &(BrresNewName){ target, name }, 1,
                                brres_rename_flags_of (edit), error);
}

const BrresEditType brres_rename_edit = {
  .verb = "rename",
  .summary = N_ ("Rename an entry, and the references to it"),
  .target = { "PATH", BRRES_WANT_ENTRY, .nouns = N_ ("entries, subfiles and members") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter, BRRES_RENAME_PARAMETERS),
  .takes = brres_is_entry,
  .is_allowed = brres_can_rename,
  .plan = plan_rename,
};

/* Renaming a track, or with an option, can change which model an animation is for, and so what
 * follows the next rename. */
static gboolean may_join (const BrresEdit *edit, BrresTarget target, GHashTable *involved) {
  return edit->type == &brres_rename_edit && target.entry && edit->arguments->len == 1 &&
         brres_item_get_referred (target.item) == BRRES_N_NAMESPACES &&
         g_hash_table_add (involved, (gpointer) brres_target_get_name (target)) &&
         brres_run_involve_new_name (edit, involved);
}

static gboolean plan_run (BrresPlan *plan, const GPtrArray *edits) {
  g_autofree BrresNewName *renames = g_new (BrresNewName, edits->len);
  for (guint i = 0; i < edits->len; i++) {
    renames[i].target = brres_edit_resolve (edits->pdata[i], plan->after);
    renames[i].name = brres_edit_check_name (BRRES_EDIT_RENAME, renames[i].target,
                                             brres_edit_get_text (edits->pdata[i], "name"), NULL);
    if (!renames[i].name)
      return FALSE;
  }
  return brres_rename_together (plan, renames, edits->len, 0, NULL);
}

const BrresRunType brres_rename_run = { "rename", FALSE, may_join, plan_run };
