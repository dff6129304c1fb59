/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits of bones share. Private to this folder. */

#pragma once

#include "model/edit/bones/edit.h"

/* A skeleton that is being changed for a plan. */
typedef struct {
  BrresPlan *plan;
  BrresTarget target;
  guint bone; /* the target's index; BRRES_NO_BONE if that is the group */
  BrresSkeleton *skeleton;
  char *name; /* of the target, as text */
} BrresBoneDraft;

/* `ref` must be a bone, or with `takes_group` may be a Bones group. */
gboolean brres_bone_draft_begin (BrresBoneDraft *draft, BrresPlan *plan, BrresRef ref,
                                 gboolean takes_group, GError **error);
/* Writes the skeleton, and makes the bone at index `result` the plan's. The caller advances. */
gboolean brres_bone_draft_write (BrresBoneDraft *draft, guint result, GError **error);
void brres_bone_draft_clear (BrresBoneDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresBoneDraft, brres_bone_draft_clear)

/* Says which bones get another index. */
void brres_bone_draft_tell_renumbering (const BrresBoneDraft *draft);
/* Says what keeping bones in their places did to them, and which animations do not know of it. */
void brres_bone_draft_tell_fit (const BrresBoneDraft *draft, BrresFit fit);

/* The path of a bone as a word of a script. */
char *brres_bone_get_word (BrresTarget bone);
