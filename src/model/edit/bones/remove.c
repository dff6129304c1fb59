/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/uses.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "format/brres/subfile/splice.h"
#include "model/edit/bones/draft.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

static gboolean require_unused (const BrresBoneDraft *draft, GError **error) {
  const BrresPart *model = draft->target.item->part;
  g_auto (BrresBoneUses) uses = brres_bone_find_uses (model, draft->skeleton, draft->bone);
  if (uses.objects->len == 0)
    return !uses.is_needed ||
           brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Bone “%s” cannot be removed, as the model's byte code uses it"),
                       draft->name);
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < uses.objects->len; i++) {
    g_string_append (list, i ? ", " : "");
    brres_name_append (list, objects->nodes[g_array_index (uses.objects, guint, i)].name);
  }
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     ngettext ("Bone “%s” cannot be removed, as %u object depends on it: %s",
                               "Bone “%s” cannot be removed, as %u objects depend on it: %s",
                               uses.objects->len),
                     draft->name, uses.objects->len, list->str);
}

GArray *brres_bone_find_own_tracks (const BrresBindings *bindings, BrresTarget bone) {
  GArray *tracks = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->n_targets == 1 && brres_binding_leads_to (bindings, binding, bone))
      g_array_append_val (tracks, binding->user);
  }
  return tracks;
}

static gboolean drop_own_tracks (const BrresBoneDraft *draft, GError **error) {
  g_autoptr (GArray) tracks =
      brres_bone_find_own_tracks (brres_plan_get_bindings (draft->plan), draft->target);
  brres_plan_list (draft->plan, BRRES_LINE_FOLLOW, _ ("Drops its tracks from"), tracks);
  for (guint i = tracks->len; i-- > 0;) { /* backwards, in case an animation has two */
    BrresTarget track = g_array_index (tracks, BrresTarget, i);
    if (!brres_edit_is_allowed (BRRES_EDIT_REMOVE, track, error))
      return FALSE;
    brres_animation_remove_track (brres_plan_draft (draft->plan, track.item), track.entry);
  }
  return TRUE;
}

static void offer_to_drop_tracks (const BrresBoneDraft *draft) {
  g_autoptr (GArray) tracks =
      brres_bone_find_own_tracks (brres_plan_get_bindings (draft->plan), draft->target);
  if (tracks->len > 0)
    brres_plan_say (draft->plan, BRRES_LINE_NOTE,
                    ngettext ("Its %u track stays, and the game skips it. It can be dropped too "
                              "(--drop-tracks)",
                              "Its %u tracks stay, and the game skips them. They can be dropped "
                              "too (--drop-tracks)",
                              tracks->len),
                    tracks->len);
}

/* Each child that is handed on takes a pass over all the bones. */
static gboolean tell_of_children (const BrresBoneDraft *draft, GError **error) {
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (BrresTarget child = { draft->target.item, 1 }; child.entry <= draft->skeleton->n_bones;
       child.entry++)
    if (draft->skeleton->bones[child.entry - 1].parent == draft->bone)
      g_array_append_val (children, child);
  if (children->len * draft->skeleton->n_bones > BRRES_MAX_MATRICES * BRRES_MAX_MATRICES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("“%s” has too many children to hand on, in a model that is past the "
                          "game's limit of %u bones"),
                       draft->name, BRRES_MAX_MATRICES);
  gboolean is_root = draft->skeleton->bones[draft->bone].parent == BRRES_NO_BONE;
  brres_plan_list (draft->plan, BRRES_LINE_FOLLOW,
                   is_root ? _ ("Leaves without a parent") : _ ("Hands to its parent"), children);
  return TRUE;
}

gboolean brres_bone_remove (BrresPlan *plan, BrresRef ref, gboolean drop_tracks, GError **error) {
  g_auto (BrresBoneDraft) draft = { 0 };
  if (!brres_bone_draft_begin (&draft, plan, ref, FALSE, error))
    return FALSE;
  if (draft.skeleton->n_bones == 1)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A model needs at least one bone"));
  if (!require_unused (&draft, error))
    return FALSE;
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove bone “%s”"), draft.name);
  brres_plan_record (plan, "remove", draft.target, drop_tracks ? "--drop-tracks" : NULL, NULL);
  if (!tell_of_children (&draft, error))
    return FALSE;
  guint parent = draft.skeleton->bones[draft.bone].parent;
  BrresFit fit = brres_skeleton_remove (draft.skeleton, draft.bone);
  if (fit == BRRES_FIT_IMPOSSIBLE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The children of “%s” cannot keep their places under its parent, whose "
                          "scale is 0 or too small"),
                       draft.name);
  brres_bone_draft_tell_fit (&draft, fit);
  brres_bone_draft_tell_renumbering (&draft);
  if (!drop_tracks)
    offer_to_drop_tracks (&draft);
  else if (!drop_own_tracks (&draft, error))
    return FALSE;
  if (!brres_bone_draft_write (&draft, parent - (parent != BRRES_NO_BONE && parent > draft.bone),
                               error))
    return FALSE;
  brres_plan_advance_and_warn (plan);
  return TRUE;
}
