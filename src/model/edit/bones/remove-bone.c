/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a bone. Its children go to its parent and keep their places, and so, if the user asks for
 * it, do the vertices that it moves. */

#include "base/name.h"
#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/mdl0/skeleton/rebind.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/uses.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "format/brres/splice/splice.h"
#include "model/edit-types.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

static const BrresParameter drop_tracks = {
  "drop-tracks", BRRES_PARAMETER_FLAG,
  .help = N_ ("Also remove the tracks that are left without a bone")
};

static const BrresParameter hand_over = {
  "hand-over",
  BRRES_PARAMETER_FLAG,
  .help = N_ ("Give the vertices and weights of the bone to its parent"),
  .answer = { BRRES_ERROR_IN_USE, N_ ("Its parent can take over the vertices and weights"),
              N_ ("Hand Them to the _Parent") },
};

/* A shape animation swaps in other arrays, whose values would still count from the old bone. */
static gboolean judge_shapes (const BrresBoneDraft *draft, const GArray *objects, GError **error) {
  const BrresPart *model = draft->target.item->part;
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_VERTICES);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; group && i < objects->len; i++) {
    BrresRecord object =
        brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, g_array_index (objects, guint, i));
    BrresTarget array = { brres_snapshot_find (draft->target.item->snapshot, group->uid),
                          brres_record_get (&object, BRRES_TAG_ARRAYS) + 1 };
    if (array.entry >= group->n_nodes)
      continue;
    g_autoptr (GArray) users =
        brres_bindings_get_users (brres_plan_get_bindings (draft->plan), array);
    g_array_append_vals (shapes, users->data, users->len);
  }
  brres_targets_sort_by_item (shapes);
  g_autofree char *animations = brres_plan_describe_all (draft->plan, shapes);
  return !animations || brres_plan_require_consent (
                            draft->plan, BRRES_CONSENT_FORCE, error,
                            _ ("Shapes that were made for the old bone stay in %s"), animations);
}

static char *join_objects (const BrresItem *bones, const GArray *entries) {
  const BrresGroup *objects = brres_part_find_group (bones->part, BRRES_GROUP_OBJECTS);
  GString *list = g_string_new (NULL);
  for (guint i = 0; i < entries->len; i++) {
    g_string_append (list, i ? ", " : "");
    brres_name_append (list, objects->nodes[g_array_index (entries, guint, i)].name);
  }
  return g_string_free (list, FALSE);
}

static BrresSpan get_values (const BrresPart *model, BrresGroupKind kind, guint entry) {
  BrresStoredArray array = brres_array_locate (model, kind, entry);
  BrresSpan span = brres_span_of (model->bytes);
  gint64 size = (gint64) array.stride * array.count;
  return brres_span_holds (span, array.at, size) ? (BrresSpan){ span.data + array.at, size }
                                                 : (BrresSpan){ span.data, 0 };
}

static void tell_of_arrays (BrresPlan *plan, const BrresPart *before, const BrresPart *after) {
  g_autoptr (GString) names = g_string_new (NULL);
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_NORMALS; kind++) {
    for (guint entry = 1; entry <= brres_part_count_entries (after, kind); entry++) {
      BrresSpan old = get_values (before, kind, entry), now = get_values (after, kind, entry);
      if (old.size == now.size &&
          (!old.data || !now.data || memcmp (old.data, now.data, old.size) == 0))
        continue;
      g_string_append_printf (names, "%s%s ", names->len ? ", " : "", brres_group_kind_noun (kind));
      brres_name_append (names, brres_part_find_group (after, kind)->nodes[entry].name);
    }
  }
  if (names->len > 0)
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    _ ("So that the vertices stay in place, these get new values: %s"), names->str);
}

/* Leaves the draft with a skeleton, and the plan with a model, in which nothing uses the bone. */
static gboolean free_bone (BrresBoneDraft *draft, gboolean hands_over, GError **error) {
  const BrresItem *bones = draft->target.item;
  g_auto (BrresBoneUses) uses = brres_bone_find_uses (bones->part, draft->skeleton, draft->bone);
  if (!uses.is_needed)
    return TRUE;
  guint count = uses.objects->len;
  g_autofree char *objects = join_objects (bones, uses.objects);
  gboolean has_parent = draft->skeleton->bones[draft->bone].parent != BRRES_NO_BONE;
  if (count > 0 && !(hands_over && has_parent))
    return brres_fail (error, has_parent ? BRRES_ERROR_IN_USE : BRRES_ERROR_REFUSED,
                       ngettext ("Bone “%s” cannot be removed, as %u object depends on it: %s",
                                 "Bone “%s” cannot be removed, as %u objects depend on it: %s",
                                 count),
                       draft->name, count, objects);
  if (count > 0)
    brres_plan_say (draft->plan, BRRES_LINE_FOLLOW,
                    ngettext ("Its parent takes its place in %u object: %s",
                              "Its parent takes its place in %u objects: %s", count),
                    count, objects);
  else if (has_parent && uses.n_blends > 0)
    brres_plan_say (draft->plan, BRRES_LINE_FOLLOW,
                    ngettext ("Its parent takes its place in %u blend that no object uses",
                              "Its parent takes its place in %u blends that no object uses",
                              uses.n_blends),
                    uses.n_blends);
  BrresPart *model = brres_plan_draft (draft->plan, bones);
  if (has_parent && (!judge_shapes (draft, uses.objects, error) ||
                     !brres_model_hand_to_parent (model, draft->bone, error)))
    return FALSE;
  tell_of_arrays (draft->plan, bones->part, model);
  brres_skeleton_free (draft->skeleton);
  draft->skeleton = brres_skeleton_read (model);
  g_auto (BrresBoneUses) left = brres_bone_find_uses (model, draft->skeleton, draft->bone);
  return !left.is_needed ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("Bone “%s” cannot be removed, as the model's byte code uses it"),
                     draft->name);
}

/* The tracks (BrresTarget) that drive this bone and nothing else. */
static GArray *find_own_tracks (const BrresBindings *bindings, BrresTarget bone) {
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
      find_own_tracks (brres_plan_get_bindings (draft->plan), draft->target);
  brres_plan_list (draft->plan, BRRES_LINE_FOLLOW, _ ("Drops its tracks from"), tracks);
  for (guint i = tracks->len; i-- > 0;) { /* backwards, in case an animation has two */
    BrresTarget track = g_array_index (tracks, BrresTarget, i);
    if (!brres_can_remove (track, error) ||
        !brres_subfile_remove_entry (brres_plan_draft (draft->plan, track.item), BRRES_GROUP_TRACKS,
                                     track.entry, error))
      return FALSE;
  }
  return TRUE;
}

static void offer_to_drop_tracks (const BrresBoneDraft *draft) {
  g_autoptr (GArray) tracks =
      find_own_tracks (brres_plan_get_bindings (draft->plan), draft->target);
  if (tracks->len == 0)
    return;
  brres_plan_offer (draft->plan, drop_tracks.name, N_ ("Also _Drop the Tracks"));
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
  if (children->len == 0)
    return TRUE;
  guint parent = draft->skeleton->bones[draft->bone].parent;
  g_autofree char *names = brres_targets_join_names (children);
  if (parent == BRRES_NO_BONE) {
    brres_plan_say (draft->plan, BRRES_LINE_FOLLOW,
                    ngettext ("%s becomes a root", "%s become roots", children->len), names);
    return TRUE;
  }
  g_autofree char *parent_name = brres_name_to_text (draft->skeleton->bones[parent].name);
  brres_plan_say (draft->plan, BRRES_LINE_FOLLOW,
                  ngettext ("%s becomes a child of %s", "%s become children of %s", children->len),
                  names, parent_name);
  return TRUE;
}

static gboolean plan_remove_bone (BrresPlan *plan, BrresEdit *edit, BrresTarget bone,
                                  GError **error) {
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, bone);
  if (draft.skeleton->n_bones == 1)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A model needs at least one bone"));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove bone “%s”"), draft.name);
  if (!free_bone (&draft, brres_edit_has (edit, hand_over.name), error) ||
      !tell_of_children (&draft, error))
    return FALSE;
  guint parent = draft.skeleton->bones[draft.bone].parent;
  BrresFit fit = brres_skeleton_remove (draft.skeleton, draft.bone);
  if (fit == BRRES_FIT_IMPOSSIBLE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The children of “%s” cannot keep their places under its parent, whose "
                          "scale is 0 or too small"),
                       draft.name);
  if (!brres_bone_draft_judge_renumbering (&draft, error) ||
      !brres_bone_draft_judge_fit (&draft, fit, error))
    return FALSE;
  if (!brres_edit_has (edit, drop_tracks.name))
    offer_to_drop_tracks (&draft);
  else if (!drop_own_tracks (&draft, error))
    return FALSE;
  if (parent != BRRES_NO_BONE && parent > draft.bone)
    parent--; /* it has moved up into the gap */
  if (!brres_bone_draft_write (&draft, parent, error))
    return FALSE;
  if (!brres_edit_has (edit, brres_this_model_parameter.name))
    brres_bone_draft_withdraw (&draft);
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

static BrresEdit *hide_instead (const BrresEdit *refused) {
  return brres_edit_new (&brres_set_edit, refused->target, "values", "visible=no", NULL);
}

const BrresEditType brres_remove_bone_edit = {
  .verb = "remove",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("bones") },
  .parameters = BRRES_PARAMETERS (&hand_over, &drop_tracks, &brres_renumber_parameter,
                                  &brres_this_model_parameter),
  .takes = brres_is_bone,
  .is_allowed = brres_can_edit_bones,
  .plan = plan_remove_bone,
  .harmless = { N_ ("_Hide the Bone Instead"), hide_instead },
};
