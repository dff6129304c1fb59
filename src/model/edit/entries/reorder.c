/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Swaps an entry of a scratch group with its neighbour. The names alone decide which bits a tree
 * tests; their order decides which entry owns each test. */

#include "model/edit-types.h"

#include <glib/gi18n.h>

enum {
  UP, /* towards entry 1 */
  DOWN,
};

static const BrresChoice directions[] = { [UP] = { "up", NULL }, [DOWN] = { "down", NULL }, { 0 } };
static const BrresParameter direction = { "direction", BRRES_PARAMETER_VALUE, "up|down",
                                          .range = BRRES_ONE_OF (directions), .is_operand = TRUE };

static guint16 swap_index (guint index, guint a, guint b) {
  if (index == a)
    return (guint16) b;
  return (guint16) (index == b ? a : index);
}

/* The links follow, so that a rebuild still knows which of two duplicates look-ups reach. */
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

static guint find_new_place (const BrresEdit *edit, BrresTarget target) {
  gboolean goes_up = brres_edit_get_value (edit, direction.name).integer == UP;
  return goes_up ? target.entry - 1 : target.entry + 1;
}

/* The game also fetches entries by position, so in a real file their order has to stay. */
static gboolean has_neighbour (const BrresEdit *edit, BrresTarget target) {
  if (!target.entry || target.item->group->kind != BRRES_GROUP_SCRATCH)
    return FALSE;
  guint place = find_new_place (edit, target);
  return place > 0 && place < target.item->group->n_nodes;
}

static gboolean plan_reorder (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                              GError **error G_GNUC_UNUSED) {
  guint place = find_new_place (edit, target);
  g_autoptr (BrresGroup) swapped = swap_entries (target.item->group, target.entry, place);
  BrresGroup *rebuilt = brres_group_edit (swapped, BRRES_CHANGE_REBUILD, 0, NULL);
  announce (plan, swapped, rebuilt, place);
  plan->result = edit->target;
  brres_part_replace_group (brres_plan_draft (plan, target.item), rebuilt);
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_reorder_edit = {
  .verb = "reorder",
  .target = { "PATH", BRRES_WANT_ENTRY,
              .nouns = N_ ("names in a scratch group that have a neighbour on that side") },
  .parameters = BRRES_PARAMETERS (&direction),
  .takes = has_neighbour,
  .plan = plan_reorder,
};
