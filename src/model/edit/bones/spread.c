/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a fighter's new bones to its other costumes and to its shadow models, so that the moveset
 * and the animations, which they all share, can use them. */

#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "model/edit/bones/draft.h"
#include "model/references/costumes.h"

#include <glib/gi18n.h>

const BrresParameter brres_this_model_parameter = {
  "this-model", BRRES_PARAMETER_FLAG,
  .help = N_ ("Do not give a new bone to a fighter's other costumes and shadow models")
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
    brres_plan_offer (plan, brres_this_model_parameter.name, N_ ("Only in _This Model"));
}

void brres_bone_draft_spread (const BrresBoneDraft *draft, guint first) {
  BrresPlan *plan = draft->plan;
  const BrresItem *own = draft->target.item;
  if (!is_costume_skeleton (own) || brres_model_is_shadow (own))
    return;
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  GArray *models[N_OUTCOMES];
  for (Outcome outcome = 0; outcome < N_OUTCOMES; outcome++)
    models[outcome] = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < plan->after->len; i++) {
    const BrresSnapshot *file = plan->after->pdata[i];
    for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
      if (item == own || !is_costume_skeleton (item) ||
          !brres_bindings_are_related (bindings, own, item))
        continue;
      BrresTarget model = { brres_item_get_part (item), 0 };
      g_array_append_val (models[spread_to (draft, first, item)], model);
    }
  }
  tell (plan, models);
  for (Outcome outcome = 0; outcome < N_OUTCOMES; outcome++)
    g_array_unref (models[outcome]);
}
