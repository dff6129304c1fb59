/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a bone as the last one, so that no index changes. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit-types.h"
#include "model/edit/bones/draft.h"
#include "model/edit/run.h"

#include <glib/gi18n.h>

static const BrresParameter copy = { "copy", BRRES_PARAMETER_ENTRY, "BONE",
                                     .help =
                                         N_ ("Make it a copy of this bone and those below it") };

/* The index of the bone that takes new ones unless they are given a parent. */
static guint find_root (const BrresSkeleton *skeleton) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  return skeleton->n_bones > 0 ? order[0] : BRRES_NO_BONE;
}

static gboolean add_child (BrresBoneDraft *draft, guint root, const BrresEdit *edit,
                           GError **error) {
  const BrresItem *bones = draft->target.item;
  BrresTarget given = { bones, 0 };
  if (brres_edit_has (edit, "parent"))
    given = brres_bone_get_argument (draft->plan, edit, "parent", bones, error);
  if (!given.item)
    return FALSE;
  if (root == BRRES_NO_BONE)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model has no bone to be the parent"));
  const char *name = brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ bones, 0 },
                                            brres_edit_get_text (edit, "name"), error);
  if (!name)
    return FALSE;
  guint parent = given.entry ? given.entry - 1 : root;
  guint added = brres_skeleton_begin_bone (draft->skeleton, parent, name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *shown_parent = brres_name_to_text (draft->skeleton->bones[parent].name);
  brres_plan_say (draft->plan, BRRES_LINE_CHANGE, _ ("Add bone “%s” under “%s”, with index %u"),
                  shown, shown_parent, added);
  return TRUE;
}

/* The first of the `edits` (BrresEdit) decides for all whether other models get the bones too. */
static gboolean add_children (BrresPlan *plan, const GPtrArray *edits, GError **error) {
  BrresTarget bones = { brres_edit_resolve (edits->pdata[0], plan->after).item, 0 };
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, bones);
  draft.keeps_to_itself = brres_edit_has (edits->pdata[0], brres_this_model_parameter.name);
  guint first = draft.skeleton->n_bones;
  guint root = find_root (draft.skeleton);
  for (guint i = 0; i < edits->len; i++)
    if (!add_child (&draft, root, edits->pdata[i], error))
      return FALSE;
  brres_skeleton_settle (draft.skeleton, first);
  return brres_bone_draft_finish_adding (&draft, first, error);
}

static gboolean plan_add_bone (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                               GError **error) {
  if (!brres_edit_has (edit, copy.name))
    return add_children (plan, &(GPtrArray){ (gpointer *) &edit, 1 }, error);
  if (brres_edit_has (edit, "parent"))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A new bone takes either --parent or --copy"));
  BrresTarget original = brres_bone_get_argument (plan, edit, copy.name, group.item, error);
  if (!original.item)
    return FALSE;
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, original);
  draft.keeps_to_itself = brres_edit_has (edit, brres_this_model_parameter.name);
  return brres_bone_draft_duplicate (&draft, brres_edit_get_text (edit, "name"), error);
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

static gboolean may_join (const BrresEdit *edit, BrresTarget target G_GNUC_UNUSED,
                          GHashTable *involved) {
  guint n_plain = brres_edit_has (edit, "parent") ? 2 : 1; /* arguments, with the name */
  return edit->type == &brres_add_bone_edit && edit->arguments->len == n_plain &&
         brres_run_involve_new_name (edit, involved);
}

static gboolean plan_run (BrresPlan *plan, const GPtrArray *edits) {
  return add_children (plan, edits, NULL);
}

const BrresRunType brres_add_bone_run = { "add", FALSE, may_join, plan_run };
