/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a bone as the last one, so that no index changes. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit-types.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

static const BrresParameter copy = { "copy", BRRES_PARAMETER_ENTRY, "BONE",
                                     .help =
                                         N_ ("Make it a copy of this bone and those below it") };

static gboolean add_child (BrresBoneDraft *draft, const char *text, GError **error) {
  if (draft->skeleton->n_bones == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model has no bone to be the parent"));
  const char *name =
      brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ draft->target.item, 0 }, text, error);
  if (!name)
    return FALSE;
  g_autofree guint *order = brres_skeleton_get_order (draft->skeleton, FALSE);
  guint parent = draft->bone == BRRES_NO_BONE ? order[0] : draft->bone;
  guint added = brres_skeleton_add (draft->skeleton, parent, name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *shown_parent = brres_name_to_text (draft->skeleton->bones[parent].name);
  brres_plan_say (draft->plan, BRRES_LINE_CHANGE, _ ("Add bone “%s” under “%s”, with index %u"),
                  shown, shown_parent, added);
  return brres_bone_draft_finish_adding (draft, added, error);
}

static gboolean plan_add_bone (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                               GError **error) {
  gboolean is_copy = brres_edit_has (edit, copy.name);
  if (is_copy && brres_edit_has (edit, "parent"))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A new bone takes either --parent or --copy"));
  const char *argument = is_copy ? copy.name : "parent";
  BrresTarget other = { group.item, 0 };
  if (brres_edit_has (edit, argument))
    other = brres_bone_get_argument (plan, edit, argument, group.item, error);
  if (!other.item)
    return FALSE;
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, other);
  draft.keeps_to_itself = brres_edit_has (edit, brres_this_model_parameter.name);
  const char *text = brres_edit_get_text (edit, "name");
  return is_copy ? brres_bone_draft_duplicate (&draft, text, error)
                 : add_child (&draft, text, error);
}

/* What is copied from another file to a group of bones is an object. */
static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_is_in_bones (edit, target) && !brres_edit_has (edit, "entry");
}

const BrresEditType brres_add_bone_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of bones") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &brres_parent_parameter, &copy,
                                  &brres_this_model_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_bones,
  .plan = plan_add_bone,
};
