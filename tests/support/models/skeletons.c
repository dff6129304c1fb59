/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/models/skeletons.h"

#include "model/edit/bones/edit.h"
#include "model/edit/bones/settings.h"

const BrresSkeleton *skeleton_at (const BrresSnapshot *snapshot, const char *path) {
  return keep (brres_skeleton_read (item_at (snapshot, path)->part),
               (GDestroyNotify) brres_skeleton_free);
}

const BrresBone *bone_named (const BrresSkeleton *skeleton, const char *name) {
  guint i = 0;
  while (i + 1 < skeleton->n_bones && strcmp (skeleton->bones[i].name, name) != 0)
    i++;
  assert_string_equal (skeleton->bones[i].name, name);
  return &skeleton->bones[i];
}

const char *parent_of (const BrresSkeleton *skeleton, const char *name) {
  guint parent = bone_named (skeleton, name)->parent;
  return parent == BRRES_NO_BONE ? "" : skeleton->bones[parent].name;
}

BrresMatrix world_of (const BrresSkeleton *skeleton, const char *name) {
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  return worlds[bone_named (skeleton, name) - skeleton->bones];
}

typedef enum {
  ADD,
  DUPLICATE,
  MOVE,
  MOVE_LOCAL,
  SET,
  REMOVE,
  REMOVE_WITH_TRACKS,
  SORT
} Kind;

static BrresTarget choose_bone (const BrresItem *bones, GRand *dice) {
  return (BrresTarget){ bones, g_rand_int_range (dice, 1, (int) bones->group->n_nodes) };
}

static gboolean pose (BrresPlan *plan, BrresRef ref, GRand *dice) {
  BrresBoneSettings settings = { BRRES_TRANSFORM_IDENTITY, g_rand_boolean (dice),
                                 g_rand_int_range (dice, 0, 2) };
  for (int axis = 0; axis < 3; axis++) {
    settings.transform.values[BRRES_SCALE][axis] = (float) g_rand_double_range (dice, 0.8, 1.25);
    settings.transform.values[BRRES_ROTATION][axis] = (float) g_rand_int_range (dice, -4, 5) * 45;
    settings.transform.values[BRRES_TRANSLATION][axis] = (float) g_rand_double_range (dice, -5, 5);
  }
  return brres_bone_set (plan, ref, &settings, NULL);
}

static gboolean make_edit (BrresPlan *plan, Kind kind, const BrresItem *bones, GRand *dice) {
  BrresRef bone = brres_target_get_ref (choose_bone (bones, dice));
  BrresRef other = brres_target_get_ref (choose_bone (bones, dice));
  const char *name = text_of ("New%08X", g_rand_int (dice));
  switch (kind) {
  case ADD:
    return brres_bone_add (plan, bone, name, NULL);
  case DUPLICATE:
    return bones->group->n_nodes < 150 && brres_bone_duplicate (plan, bone, name, NULL);
  case MOVE:
  case MOVE_LOCAL:
    return brres_bone_move (plan, bone, other, kind == MOVE_LOCAL, NULL);
  case SET:
    return pose (plan, bone, dice);
  case REMOVE:
  case REMOVE_WITH_TRACKS:
    return brres_bone_remove (plan, bone, kind == REMOVE_WITH_TRACKS, NULL);
  default:
    return brres_bones_sort (plan, bones->uid, NULL);
  }
}

static void assert_promises_kept (Kind kind, const BrresItem *before, const BrresItem *after) {
  g_autoptr (BrresSkeleton) old = brres_skeleton_read (before->part);
  g_autoptr (BrresSkeleton) new = brres_skeleton_read (after->part);
  assert_false (new->is_tangled);
  for (guint i = 0; i < old->n_bones; i++) {
    guint entry = brres_group_find_uid (after->group, before->group->slots[i + 1].uid, i);
    if (kind < REMOVE)
      assert_int_equal (entry, i + 1);
    if (!old->bones[i].is_skinned)
      continue;
    assert_int_equal (new->bones[entry - 1].matrix_id, old->bones[i].matrix_id);
    assert_memory_equal (&new->bones[entry - 1].inverse, &old->bones[i].inverse,
                         sizeof (BrresMatrix));
  }
}

guint edit_bones_at_random (const char *path, guint32 seed, guint count) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  guint n_made = 0;
  for (guint tries = 0; n_made < count && tries < 10 * count; tries++) {
    const BrresItem *bones = item_at (document_of (0)->snapshot, path);
    g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (desk), NULL);
    Kind kind = g_rand_int_range (dice, ADD, SORT + 1);
    if (!make_edit (plan, kind, bones, dice) || brres_plan_is_empty (plan))
      continue;
    brres_plan_finish (plan);
    for (guint i = 0; i < plan->lines->len; i++)
      assert_lacks (g_array_index (plan->lines, BrresLine, i).text, " gains ");
    assert_promises_kept (kind, bones, item_at (plan->after->pdata[0], path));
    assert_true (brres_workspace_apply (desk, plan));
    n_made++;
  }
  return n_made;
}
