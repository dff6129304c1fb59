/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the engine's diagnosis of a group into words, and weighs it by how the game reads the group.
 */

#include "format/check/checker.h"

#include <glib/gi18n.h>

enum {
  MAX_VICTIMS_NAMED = 6,
};

static void describe_duplicates (GString *text, const BrresFlaw *flaw, const char *name) {
  if (flaw->n_twins == 2)
    g_string_printf (text, _ ("Entries %u and %u are both named %s"), flaw->expected, flaw->entry,
                     name);
  else
    g_string_printf (text, _ ("Entries %u, %u and %u more are all named %s"), flaw->expected,
                     flaw->entry, flaw->n_twins - 2, name);
}

static BrresProblemCode describe_flaw (GString *text, const BrresGroup *group,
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
    describe_duplicates (text, flaw, who);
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
  g_string_assign (text, _ ("Nintendo's converter would make another tree"));
  return BRRES_PROBLEM_NOT_CANONICAL;
}

/* Such as: “HipN”, “LKneeJ” and 4 more. A duplicate also gets its number. */
static char *list_victims (const BrresGroup *group, const BrresProblem *problem) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (problem->n_victims, MAX_VICTIMS_NAMED); i++) {
    guint victim = problem->victims[i];
    g_autofree char *name = brres_group_name_node (group, victim);
    g_string_append (text, i == 0 ? "" : ", ");
    if (problem->code == BRRES_PROBLEM_DUPLICATE_NAME &&
        group->nodes[victim].name == group->nodes[problem->place.entry].name)
      g_string_append_printf (text, _ ("%s (entry %u)"), name, victim);
    else
      g_string_append (text, name);
  }
  if (problem->n_victims > MAX_VICTIMS_NAMED)
    g_string_append_printf (text, _ (" and %u more"), problem->n_victims - MAX_VICTIMS_NAMED);
  return g_string_free (text, FALSE);
}

gboolean brres_group_is_read_by_index (const BrresGroup *group) {
  BrresGroupKind kind = group->kind;
  gboolean is_array = kind >= BRRES_GROUP_VERTICES && kind <= BRRES_GROUP_FUR_LAYERS;
  gboolean is_link_list = kind == BRRES_GROUP_TEXTURE_LINKS || kind == BRRES_GROUP_PALETTE_LINKS;
  return is_array || is_link_list || kind == BRRES_GROUP_SHADERS || kind == BRRES_GROUP_OBJECTS ||
         kind == BRRES_GROUP_TRACKS;
}

static gboolean holds_images (const BrresPart *folder) {
  const BrresPart *first = folder->children->len > 0 ? brres_part_child (folder, 0) : NULL;
  return first && (brres_part_is (first, BRRES_TEX0) || brres_part_is (first, BRRES_PLT0));
}

static char *describe_hiding (const BrresPart *part, const BrresGroup *group, const char *victims) {
  if (group->kind == BRRES_GROUP_BONES)
    return g_strdup_printf (_ ("Animations will not move %s, which the game cannot find"), victims);
  if (group->kind == BRRES_GROUP_MATERIALS)
    return g_strdup_printf (_ ("Animations will not change %s, which the game cannot find"),
                            victims);
  if (group->kind == BRRES_GROUP_DEFINITIONS)
    return g_strdup_printf (
        _ ("The model will be posed or drawn without %s, which the game cannot find"), victims);
  if (holds_images (part))
    return g_strdup_printf (_ ("Materials will never show %s, which the game cannot find"),
                            victims);
  return g_strdup_printf (_ ("The game cannot find %s"), victims);
}

static void weigh_in_indexed_group (BrresProblem *problem, const BrresPart *part,
                                    const BrresGroup *group, const char *victims) {
  gboolean is_about_name = problem->code <= BRRES_PROBLEM_UNREADABLE_NAME && !problem->cause;
  if (problem->code == BRRES_PROBLEM_DUPLICATE_NAME && group->kind == BRRES_GROUP_TRACKS)
    brres_problem_set_effect (problem, BRRES_SEVERITY_HARMLESS,
                              _ ("Of tracks that store one name, only the last plays"));
  else if (is_about_name)
    brres_problem_set_effect (problem, BRRES_SEVERITY_HARMLESS,
                              _ ("No effect: the game does not search this group by name"));
  else if (*victims && brres_part_is (part, BRRES_CHR0) && group->kind == BRRES_GROUP_TRACKS)
    brres_problem_set_effect (problem, BRRES_SEVERITY_ERROR,
                              _ ("Bound to part of a skeleton, the animation will not move %s"),
                              victims);
  else if (*victims)
    brres_problem_set_effect (problem, BRRES_SEVERITY_ERROR,
                              _ ("A search by name misses %s. The game reads this group by index, "
                                 "but the program that wrote it is faulty"),
                              victims);
  else
    brres_problem_set_effect (
        problem, BRRES_SEVERITY_ERROR,
        _ ("The game reads this group by index, but the program that wrote it is faulty"));
}

static void weigh (BrresProblem *problem, const BrresPart *part, const BrresGroup *group,
                   const guint16 *victims, guint n_victims) {
  if (problem->code == BRRES_PROBLEM_NOT_CANONICAL || problem->code == BRRES_PROBLEM_PAST_LIMIT)
    return;
  problem->victims = g_memdup2 (victims, n_victims * sizeof *victims);
  problem->n_victims = n_victims;
  g_autofree char *names = list_victims (group, problem);
  if (brres_group_is_read_by_index (group)) {
    weigh_in_indexed_group (problem, part, group, names);
  } else if (n_victims > 0) {
    problem->hides_names = TRUE;
    problem->effect = describe_hiding (part, group, names);
  }
}

static BrresProblem *report (const BrresChecker *checker, const BrresGroup *group,
                             BrresProblemCode code, guint entry, const char *message) {
  BrresPlace place = { checker->part->uid, group->uid, entry };
  return brres_problems_add (checker->problems, code, place, "%s", message);
}

static void locate_flaw (BrresProblem *problem, const BrresGroup *group, const BrresFlaw *flaw) {
  gint64 row = brres_group_row_at (group, flaw->entry);
  if (flaw->kind == BRRES_FLAW_EMPTY_NAME || flaw->kind == BRRES_FLAW_DUPLICATE)
    brres_problem_set_field (problem, row + BRRES_ROW_NAME, sizeof (guint32));
  else if (flaw->kind == BRRES_FLAW_BAD_LINK || flaw->kind == BRRES_FLAW_WRONG_LINK)
    brres_problem_set_field (problem, row + (flaw->side ? BRRES_ROW_RIGHT : BRRES_ROW_LEFT),
                             sizeof (guint16));
  else if (flaw->kind != BRRES_FLAW_NOT_CANONICAL)
    brres_problem_set_field (problem, row, sizeof (guint16));
}

static void report_flaws (const BrresChecker *checker, const BrresGroup *group,
                          const BrresDiagnosis *diagnosis, BrresInference inference) {
  for (guint i = 0; i < diagnosis->n_flaws; i++) {
    const BrresFlaw *flaw = &diagnosis->flaws[i];
    g_autoptr (GString) text = g_string_new (NULL);
    BrresProblemCode code = describe_flaw (text, group, flaw);
    if (flaw->kind == BRRES_FLAW_DUPLICATE && flaw->n_victims >= flaw->n_twins &&
        group->nodes[flaw->entry].id == BRRES_TWIN_ID)
      g_string_append (text, _ (". A duplicate's high ID ends each look-up that comes to it, which "
                                "cuts off the entries below"));
    if (i == 0 && inference.n_differing > 0)
      g_string_append_printf (text,
                              ngettext (". %u of the %u nodes differs from a rebuilt tree",
                                        ". %u of the %u nodes differ from a rebuilt tree",
                                        inference.n_differing),
                              inference.n_differing, group->n_nodes);
    BrresProblem *problem = report (checker, group, code, flaw->entry, text->str);
    problem->fitting_causes = inference.fitting;
    locate_flaw (problem, group, flaw);
    weigh (problem, checker->part, group, flaw->victims, flaw->n_victims);
  }
}

/* One problem stands for all the flaws. It has the code of the first, and lies at the entry that
 * was renamed, or else at the group. */
static void report_cause (const BrresChecker *checker, const BrresGroup *group,
                          const BrresDiagnosis *diagnosis, BrresInference inference) {
  g_autoptr (GString) text = g_string_new (NULL);
  BrresProblemCode code = describe_flaw (text, group, &diagnosis->flaws[0]);
  if (inference.cause == BRRES_CAUSE_NAME_AT_LENGTH)
    code = BRRES_PROBLEM_UNREADABLE_NAME;
  else if (inference.cause == BRRES_CAUSE_COUNT_INCLUDES_ROOT)
    code = BRRES_PROBLEM_BAD_VALUE; /* the last row is no entry, so repair must not name it */
  BrresProblem *problem = report (checker, group, code, inference.entry, text->str);
  brres_problem_put_down_to (problem, group, inference);
  if (code != BRRES_PROBLEM_BAD_VALUE)
    weigh (problem, checker->part, group, diagnosis->lost, diagnosis->n_lost);
}

static void check_count (const BrresChecker *checker, const BrresGroup *group) {
  gsize size = brres_group_size (group->n_nodes);
  if (group->counts_root) {
    BrresProblem *problem = report (checker, group, BRRES_PROBLEM_GROUP_SIZE, 0, "");
    brres_problem_put_down_to (problem, group,
                               (BrresInference){ .cause = BRRES_CAUSE_COUNT_INCLUDES_ROOT });
    brres_problem_set_effect (
        problem, BRRES_SEVERITY_ERROR,
        _ ("The game takes what follows the group for one more entry, and can crash"));
    brres_problem_set_field (problem, group->at + sizeof (guint32), sizeof (guint32));
  } else if (group->stated_size != size) {
    BrresProblem *problem = brres_checker_report (
        checker, BRRES_PROBLEM_GROUP_SIZE, group, 0,
        _ ("The group's size is %u; for its entries it should be %zu"), group->stated_size, size);
    brres_problem_set_field (problem, group->at, sizeof (guint32));
  }
}

static void check_root (const BrresChecker *checker, const BrresGroup *group) {
  if (!group->slots[0].unreadable && !group->slots[0].data)
    return;
  BrresProblem *problem = report (checker, group, BRRES_PROBLEM_BAD_ROOT, 0,
                                  _ ("The root has a name or data; both should be 0"));
  brres_problem_set_field (problem, brres_group_row_at (group, 0) + BRRES_ROW_NAME,
                           2 * sizeof (guint32));
  /* A look-up that ends at the root compares its name, and takes its data only if that matches. */
  if (!group->slots[0].unreadable || brres_group_is_read_by_index (group))
    brres_problem_excuse (problem);
}

void brres_check_group (const BrresChecker *checker, const BrresGroup *group) {
  check_count (checker, group);
  check_root (checker, group);
  BrresDiagnosis diagnosis = brres_group_diagnose (group);
  if (diagnosis.n_flaws > 0) {
    BrresInference inference = brres_checker_find_cause (checker, group);
    if (inference.cause)
      report_cause (checker, group, &diagnosis, inference);
    else
      report_flaws (checker, group, &diagnosis, inference);
  }
  brres_diagnosis_clear (&diagnosis);
}
