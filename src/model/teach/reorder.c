/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/reorder.h"

#include <glib/gi18n.h>

gboolean brres_edit_can_reorder (BrresTarget target, BrresReorder direction, GError **error) {
  if (!target.item || !target.item->group || !target.entry)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Choose an entry to move"));
  if (target.item->group->kind != BRRES_GROUP_SCRATCH)
    return brres_fail (error, BRRES_ERROR_FIXED,
                       _ ("The game also fetches entries by position, so their order has to stay"));
  guint place = target.entry + direction;
  if (place == 0 || place == target.item->group->n_nodes)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       place ? _ ("It is the last entry already")
                             : _ ("It is the first entry already"));
  return TRUE;
}

static guint16 swap_index (guint index, guint a, guint b) {
  if (index == a)
    return (guint16) b;
  return (guint16) (index == b ? a : index);
}

/* The links follow, so that a rebuild still knows which of two twins look-ups reach. */
static BrresGroup *swap_entries (const BrresGroup *group, guint a, guint b) {
  BrresGroup *swapped = brres_group_copy (group);
  for (guint i = 0; i < group->n_nodes; i++) {
    guint from = swap_index (i, a, b);
    swapped->slots[i] = group->slots[from];
    swapped->nodes[i] = group->nodes[from];
    swapped->nodes[i].left = swap_index (group->nodes[from].left, a, b);
    swapped->nodes[i].right = swap_index (group->nodes[from].right, a, b);
  }
  return swapped;
}

/* In one line, so that the plan is plain and the window need not ask. */
static void announce (BrresPlan *plan, const BrresGroup *before, const BrresGroup *after,
                      guint place) {
  guint n_changed = 0;
  for (guint i = 1; i < after->n_nodes; i++)
    n_changed += before->nodes[i].id != after->nodes[i].id;
  g_autofree char *name = brres_group_name_node (after, place);
  if (n_changed == 0)
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Move %s to entry %u: every name keeps its ID"),
                    name, place);
  else
    brres_plan_say (plan, BRRES_LINE_CHANGE,
                    ngettext ("Move %s to entry %u: the same bits are tested, %u by a new owner",
                              "Move %s to entry %u: the same bits are tested, %u by new owners",
                              n_changed),
                    name, place, n_changed);
}

gboolean brres_edit_reorder (BrresPlan *plan, BrresRef ref, BrresReorder direction,
                             GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  if (!target.item || !brres_edit_can_reorder (target, direction, error))
    return FALSE;
  guint place = target.entry + direction;
  g_autoptr (BrresGroup) swapped = swap_entries (target.item->group, target.entry, place);
  BrresGroup *rebuilt = brres_group_edit (swapped, BRRES_CHANGE_REBUILD, 0, NULL);

  announce (plan, swapped, rebuilt, place);
  /* Scripts have no such edit, so the history has this as a comment. */
  brres_plan_record (plan, direction == BRRES_REORDER_UP ? "# Moved up:" : "# Moved down:", target,
                     NULL);
  plan->result = ref;
  brres_part_replace_group (brres_plan_draft (plan, target.item), rebuilt);
  brres_plan_advance (plan);
  return TRUE;
}
