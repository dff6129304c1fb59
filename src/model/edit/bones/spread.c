/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a fighter's new bones to its other costumes and to its shadow models, so that the moveset
 * and the animations, which they all share, can use them. A bone that none has a use for is taken
 * back from all of them. */

#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "model/edit/bones/draft.h"
#include "model/references/costumes.h"

#include <glib/gi18n.h>

const BrresParameter brres_this_model_parameter = {
  "this-model", BRRES_PARAMETER_FLAG,
  .help = N_ ("Leave the bones of a fighter's other costumes and shadow models as they are")
};

typedef enum {
  GETS_THEM,
  GETS_OTHER_INDEX,
  HAS_THE_NAME,
  LACKS_THE_PARENT,
  CANNOT_BE_EDITED,
  N_OUTCOMES,
} Outcome;

static guint find_bone (const BrresSkeleton *skeleton, const char *name) {
  for (guint i = 0; i < skeleton->n_bones; i++)
    if (skeleton->bones[i].name == name)
      return i;
  return BRRES_NO_BONE;
}

/* The new bones of `source` start at `first`, and each comes after its parent. */
static Outcome copy_bones (BrresSkeleton *skeleton, const BrresSkeleton *source, guint first) {
  Outcome outcome = skeleton->n_bones == first ? GETS_THEM : GETS_OTHER_INDEX;
  for (const BrresBone *bone = source->bones + first; bone < source->bones + source->n_bones;
       bone++) {
    if (find_bone (skeleton, bone->name) != BRRES_NO_BONE)
      return HAS_THE_NAME;
    guint parent = bone->parent == BRRES_NO_BONE
                       ? BRRES_NO_BONE
                       : find_bone (skeleton, source->bones[bone->parent].name);
    if (parent == BRRES_NO_BONE)
      return LACKS_THE_PARENT;
    guint added = brres_skeleton_add (skeleton, parent, bone->name);
    if (!brres_skeleton_set_transform (skeleton, added, &bone->transform))
      return CANNOT_BE_EDITED;
  }
  return outcome;
}

static Outcome spread_to (const BrresBoneDraft *draft, guint first, const BrresItem *bones) {
  if (!brres_item_require_writable (bones, NULL))
    return CANNOT_BE_EDITED;
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (bones->part);
  Outcome outcome = copy_bones (skeleton, draft->skeleton, first);
  if (outcome != GETS_THEM && outcome != GETS_OTHER_INDEX)
    return outcome;
  /* A model that refuses must not leave a draft behind, so it is tried on a copy first. */
  g_autoptr (BrresPart) trial = brres_part_copy (bones->part);
  if (!brres_skeleton_write (skeleton, trial, NULL))
    return CANNOT_BE_EDITED;
  brres_skeleton_write (skeleton, brres_plan_draft (draft->plan, bones), NULL);
  /* The moveset never refers to a shadow's bones. */
  return brres_model_is_shadow (bones) ? GETS_THEM : outcome;
}

static gboolean is_costume_skeleton (const BrresItem *item) {
  return brres_item_is_bones (item) && item->snapshot->scope.role == BRRES_FILE_COSTUME;
}

static void offer_this_model (BrresPlan *plan) {
  brres_plan_offer (plan, brres_this_model_parameter.name, N_ ("Only in _This Model"));
}

static void tell (BrresPlan *plan, GArray *const *models) {
  brres_plan_list (plan, BRRES_LINE_FOLLOW, _ ("Also adds it to"), models[GETS_THEM]);
  brres_plan_list (plan, BRRES_LINE_WARNING,
                   _ ("Also adds it, but with another index, which a moveset cannot use, to"),
                   models[GETS_OTHER_INDEX]);
  brres_plan_list (plan, BRRES_LINE_NOTE, _ ("A bone has that name already in"),
                   models[HAS_THE_NAME]);
  brres_plan_list (plan, BRRES_LINE_NOTE, _ ("It is left out, for lack of its parent, of"),
                   models[LACKS_THE_PARENT]);
  brres_plan_list (plan, BRRES_LINE_WARNING, _ ("It cannot be added to"), models[CANNOT_BE_EDITED]);
  if (models[GETS_THEM]->len + models[GETS_OTHER_INDEX]->len > 0)
    offer_this_model (plan);
}

/* The Bones groups (BrresItem) that go with the draft's: none unless that is a costume's. */
static GPtrArray *list_related (const BrresBoneDraft *draft) {
  const BrresItem *own = draft->target.item;
  GPtrArray *related = g_ptr_array_new ();
  if (!is_costume_skeleton (own) || brres_model_is_shadow (own))
    return related;
  const BrresBindings *bindings = brres_plan_get_bindings (draft->plan);
  for (guint i = 0; i < draft->plan->after->len; i++) {
    const BrresSnapshot *file = draft->plan->after->pdata[i];
    for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
      if (item != own && is_costume_skeleton (item) &&
          brres_bindings_are_related (bindings, own, item))
        g_ptr_array_add (related, (gpointer) item);
  }
  return related;
}

static BrresTarget get_model (const BrresItem *bones) {
  return (BrresTarget){ brres_item_get_part (bones), 0 };
}

void brres_bone_draft_spread (const BrresBoneDraft *draft, guint first) {
  g_autoptr (GPtrArray) related = list_related (draft);
  GArray *models[N_OUTCOMES];
  for (Outcome outcome = 0; outcome < N_OUTCOMES; outcome++)
    models[outcome] = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < related->len; i++) {
    BrresTarget model = get_model (related->pdata[i]);
    g_array_append_val (models[spread_to (draft, first, related->pdata[i])], model);
  }
  tell (draft->plan, models);
  for (Outcome outcome = 0; outcome < N_OUTCOMES; outcome++)
    g_array_unref (models[outcome]);
}

/* Whether it is as a new bone is: the last one, with no child, geometry or track. */
static gboolean is_spare (BrresPlan *plan, BrresTarget bone) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (bone.item->part);
  guint index = bone.entry - 1;
  if (index == 0 || bone.entry != skeleton->n_bones)
    return FALSE;
  for (guint i = 0; i < index; i++)
    if (skeleton->bones[i].parent == index)
      return FALSE;
  g_auto (BrresBoneUses) uses = brres_bone_find_uses (bone.item->part, skeleton, index);
  g_autoptr (GArray) tracks = brres_bindings_get_users (brres_plan_get_bindings (plan), bone);
  return !uses.is_needed && tracks->len == 0;
}

static gboolean remove_last_bone (BrresPart *model) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  brres_skeleton_remove (skeleton, skeleton->n_bones - 1);
  return brres_skeleton_write (skeleton, model, NULL);
}

static gboolean can_withdraw (BrresPlan *plan, BrresTarget bone) {
  if (!brres_item_require_writable (bone.item, NULL) || !is_spare (plan, bone))
    return FALSE;
  g_autoptr (BrresPart) trial = brres_part_copy (bone.item->part);
  return remove_last_bone (trial);
}

void brres_bone_draft_withdraw (const BrresBoneDraft *draft) {
  BrresPlan *plan = draft->plan;
  g_autoptr (GPtrArray) related = list_related (draft);
  if (related->len == 0 || !is_spare (plan, draft->target))
    return;
  g_autoptr (GArray) models = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < related->len; i++) {
    const BrresItem *bones = related->pdata[i];
    BrresTarget bone = { bones, brres_group_find_name (bones->group,
                                                       brres_target_get_name (draft->target)) };
    if (!bone.entry)
      continue;
    if (!can_withdraw (plan, bone))
      return; /* the fighter still has a use for it */
    BrresTarget model = get_model (bones);
    g_array_append_val (models, model);
  }
  for (guint i = 0; i < models->len; i++)
    remove_last_bone (brres_plan_draft (plan, g_array_index (models, BrresTarget, i).item));
  brres_plan_list (plan, BRRES_LINE_FOLLOW, _ ("Nothing uses it, so it also goes from"), models);
  if (models->len > 0)
    offer_this_model (plan);
}
