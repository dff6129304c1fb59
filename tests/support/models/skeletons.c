/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/models/skeletons.h"

#include "format/brres/mdl0/skeleton/uses.h"
#include "model/edit/bones/bones.h"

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

static const char *pick_triple (GRand *dice, int low, int high, double unit) {
  double numbers[3];
  for (int axis = 0; axis < 3; axis++)
    numbers[axis] = g_rand_int_range (dice, low, high) * unit;
  return text_of ("%g,%g,%g", numbers[0], numbers[1], numbers[2]);
}

static gboolean pose (BrresPlan *plan, BrresRef ref, GRand *dice) {
  BrresEdit *set = EDIT (set, ref, "visible", g_rand_boolean (dice) ? "yes" : "no");
  brres_edit_set (set, "billboard", g_rand_boolean (dice) ? "standard" : "off");
  brres_edit_set (set, "scale", pick_triple (dice, 800, 1250, 0.001));
  brres_edit_set (set, "rotate", pick_triple (dice, -4, 5, 45));
  brres_edit_set (set, "translate", pick_triple (dice, -5000, 5000, 0.001));
  return brres_edit_plan (set, plan, NULL);
}

static gboolean make_edit (BrresPlan *plan, Kind kind, const BrresItem *bones, GRand *dice) {
  BrresRef group = { bones->uid, 0 };
  BrresRef bone = brres_target_get_ref (choose_bone (bones, dice));
  BrresRef other = brres_target_get_ref (choose_bone (bones, dice));
  const char *name = text_of ("New%08X", g_rand_int (dice));
  plan->consents = BRRES_CONSENT_FORCE | BRRES_CONSENT_RENUMBER;
  BrresEdit *made;
  switch (kind) {
  case ADD:
    made = EDIT (add_bone, group, "name", name);
    brres_edit_add_entry (made, "parent", bone);
    break;
  case DUPLICATE:
    if (bones->group->n_nodes >= 150)
      return FALSE;
    made = EDIT (duplicate_bone, bone, "name", name);
    break;
  case MOVE:
  case MOVE_LOCAL:
    made = EDIT (move_bone, bone, "keep-local", kind == MOVE_LOCAL ? BRRES_ON : NULL);
    brres_edit_add_entry (made, "parent", other);
    break;
  case SET:
    return pose (plan, bone, dice);
  case REMOVE:
  case REMOVE_WITH_TRACKS:
    made = EDIT (remove_bone, bone, "drop-tracks", kind == REMOVE_WITH_TRACKS ? BRRES_ON : NULL);
    break;
  default:
    made = EDIT (sort_bones, group, NULL);
  }
  return brres_edit_plan (made, plan, NULL);
}

static void assert_promises_kept (Kind kind, const BrresItem *before, const BrresItem *after) {
  g_autoptr (BrresSkeleton) old = brres_skeleton_read (before->part);
  g_autoptr (BrresSkeleton) new = brres_skeleton_read (after->part);
  assert_false (new->is_tangled);
  for (guint i = 0; i < old->n_bones; i++) {
    guint entry = brres_group_find_uid (after->group, before->group->slots[i + 1].uid, i);
    if (kind < REMOVE)
      assert_int_equal (entry, i + 1);
    if (entry == 0) { /* a skinned bone may go too, if only unused blends name it */
      g_auto (BrresBoneUses) uses = brres_bone_find_uses (before->part, old, i);
      assert_int_equal (uses.objects->len, 0);
    }
    if (entry == 0 || !old->bones[i].is_skinned)
      continue;
    assert_true (new->bones[entry - 1].is_skinned);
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
