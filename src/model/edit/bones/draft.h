/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits of bones share. Private to this folder. */

#pragma once

#include "model/edit/bones/bones.h"

extern const BrresParameter brres_parent_parameter, brres_this_model_parameter;

/* The bone that an argument names, if it is one of the group `bones`; else its item is NULL. */
BrresTarget brres_bone_get_argument (const BrresPlan *plan, const BrresEdit *edit, const char *name,
                                     const BrresItem *bones, GError **error);

/* Puts the tracks (BrresTarget) of each animation together, so that a plan counts it once. */
void brres_targets_sort_by_item (GArray *targets);

/* A skeleton that is being changed for a plan. It owns the skeleton and the name. */
typedef struct {
  BrresPlan *plan;
  BrresTarget target;
  guint bone; /* the target's index; BRRES_NO_BONE if that is the group */
  BrresSkeleton *skeleton;
  char *name;               /* of the target, as text */
  gboolean keeps_to_itself; /* new bones go to no other model */
} BrresBoneDraft;

/* `target` is a bone or a Bones group. */
BrresBoneDraft brres_bone_draft_begin (BrresPlan *plan, BrresTarget target);
/* Writes the skeleton, and makes the bone at index `result` the plan's. The caller advances. */
gboolean brres_bone_draft_write (BrresBoneDraft *draft, guint result, GError **error);
void brres_bone_draft_clear (BrresBoneDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresBoneDraft, brres_bone_draft_clear)

/* Says which bones get another index, and needs consent where the game stores indices. */
gboolean brres_bone_draft_judge_renumbering (const BrresBoneDraft *draft, GError **error);
/* Says what keeping bones in their places did to them, and needs consent if animations still have
 * their old local values. */
gboolean brres_bone_draft_judge_fit (const BrresBoneDraft *draft, BrresFit fit, GError **error);

/* If the model is a fighter, drafts its other costumes and its shadow models with the bones from
 * index `first` on, and says so. */
void brres_bone_draft_spread (const BrresBoneDraft *draft, guint first);
/* Drafts those models without the draft's bone, and says so, if it is the last bone in each that
 * has it and nothing uses it. */
void brres_bone_draft_withdraw (const BrresBoneDraft *draft);
/* Writes a skeleton whose bones from index `first` on are new, spreads them, and advances. */
gboolean brres_bone_draft_finish_adding (BrresBoneDraft *draft, guint first, GError **error);
/* Copies the draft's bone and those below it, and advances. */
gboolean brres_bone_draft_duplicate (BrresBoneDraft *draft, const char *text, GError **error);
