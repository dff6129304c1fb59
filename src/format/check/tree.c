/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the engine's diagnosis of a group into words. */

#include "format/check/check.h"

#include <glib/gi18n.h>

enum {
  MAX_VICTIMS_NAMED = 6,
};

static void describe_twins (GString *text, const BrresFlaw *flaw, const char *name) {
  if (flaw->n_twins == 2)
    g_string_printf (text, _ ("Entries %u and %u are both named %s"), flaw->expected, flaw->entry,
                     name);
  else
    g_string_printf (text, _ ("Entries %u, %u and %u more are all named %s"), flaw->expected,
                     flaw->entry, flaw->n_twins - 2, name);
}

static BrresProblemCode describe_cause (GString *text, const BrresGroup *group,
                                        const BrresFlaw *flaw) {
  const BrresNode *node = &group->nodes[flaw->entry];
  g_autofree char *who = brres_group_name_node (group, flaw->entry);
  const char *side = flaw->side ? _ ("right") : _ ("left");
  guint link = brres_node_link (node, flaw->side);
  switch (flaw->kind) {
  case BRRES_FLAW_BAD_ROOT:
    g_string_printf (text, _ ("The root's ID is %u; it should be 65535"), node->id);
    return BRRES_PROBLEM_BAD_ROOT;
  case BRRES_FLAW_BAD_LINK:
    g_string_printf (text, _ ("The %s link of %s is %u, but the last entry is %u"), side, who, link,
                     group->n_nodes - 1);
    return BRRES_PROBLEM_LINK_OUT_OF_RANGE;
  case BRRES_FLAW_EMPTY_NAME:
    if (group->slots[flaw->entry].unreadable) {
      g_string_printf (text, _ ("The name pointer of entry %u, at 0x%X, lands on no string"),
                       flaw->entry,
                       (guint) brres_group_row_at (group, flaw->entry) + BRRES_ROW_NAME);
      return BRRES_PROBLEM_UNREADABLE_NAME;
    }
    g_string_printf (text, _ ("Entry %u has an empty name"), flaw->entry);
    return BRRES_PROBLEM_EMPTY_NAME;
  case BRRES_FLAW_DUPLICATE:
    describe_twins (text, flaw, who);
    return BRRES_PROBLEM_DUPLICATE_NAME;
  case BRRES_FLAW_WRONG_ID:
    g_string_printf (text, _ ("The ID of %s is %u; it should be %u"), who, node->id,
                     flaw->expected);
    return BRRES_PROBLEM_WRONG_ID;
  case BRRES_FLAW_WRONG_LINK:
    g_string_printf (text, _ ("The %s link of %s is %u; it should be %u"), side, who, link,
                     flaw->expected);
    return BRRES_PROBLEM_WRONG_LINK;
  case BRRES_FLAW_NOT_CANONICAL:
    break;
  }
  g_string_assign (text,
                   _ ("Every name is found, but Nintendo's converter would make another tree"));
  return BRRES_PROBLEM_NOT_CANONICAL;
}

static void describe_victims (GString *text, const BrresGroup *group, const BrresFlaw *flaw) {
  for (guint i = 0; i < MIN (flaw->n_victims, MAX_VICTIMS_NAMED); i++) {
    guint victim = flaw->victims[i];
    g_autofree char *name = brres_group_name_node (group, victim);
    g_string_append (text, i == 0 ? _ (". The game cannot find ") : ", ");
    if (flaw->kind == BRRES_FLAW_DUPLICATE &&
        group->nodes[victim].name == group->nodes[flaw->entry].name)
      g_string_append_printf (text, _ ("entry %u"), victim);
    else
      g_string_append (text, name);
  }
  if (flaw->n_victims > MAX_VICTIMS_NAMED)
    g_string_append_printf (text, _ (" and %u more"), flaw->n_victims - MAX_VICTIMS_NAMED);
}

void brres_check_group (const BrresGroup *group, BrresUid part, GPtrArray *problems) {
  BrresPlace place = { part, group->uid, 0 };
  if (group->stated_size != brres_group_size (group->n_nodes))
    brres_problems_add (problems, BRRES_PROBLEM_GROUP_SIZE, place,
                        _ ("The group's size is %u; for its entries it should be %zu"),
                        group->stated_size, brres_group_size (group->n_nodes));
  if (group->slots[0].unreadable || group->slots[0].data)
    brres_problems_add (problems, BRRES_PROBLEM_BAD_ROOT, place,
                        _ ("The root has a name or data; both should be 0"));

  BrresDiagnosis diagnosis = brres_group_diagnose (group);
  for (guint i = 0; i < diagnosis.n_flaws; i++) {
    const BrresFlaw *flaw = &diagnosis.flaws[i];
    g_autoptr (GString) text = g_string_new (NULL);
    BrresProblemCode code = describe_cause (text, group, flaw);
    describe_victims (text, group, flaw);
    place.entry = flaw->entry;
    BrresProblem *problem = brres_problems_add (problems, code, place, "%s", text->str);
    problem->victims = g_memdup2 (flaw->victims, flaw->n_victims * sizeof *flaw->victims);
    problem->n_victims = flaw->n_victims;
  }
  brres_diagnosis_clear (&diagnosis);
}
