/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renames an entry. Every name that resolved before resolves to the same thing afterwards. A track
 * or a link list that resolves is renamed together with what it resolves to. */

#include "model/edit-types.h"
#include "model/edit/entries/renaming.h"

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
