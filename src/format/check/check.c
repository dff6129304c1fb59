/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Goes through the parts of a file. A subfile keeps what was found in it, for later versions. */

#include "base/name.h"
#include "format/check/checker.h"

#include <glib/gi18n.h>

static void report_damage (const BrresPart *part, gboolean rewritten, GPtrArray *problems) {
  for (guint i = 0; part->damage && i < part->damage->len; i++) {
    const BrresProblem *damage = part->damage->pdata[i];
    if (!rewritten || !brres_problem_code_is_cured_by_writing (damage->code))
      brres_problems_add_copy (problems, damage)->place = (BrresPlace){ .part = part->uid };
  }
}

static void report_spare_strings (const BrresPart *part, const BrresPool *pool,
                                  GPtrArray *problems) {
  if (!pool->spare)
    return;
  g_autofree char *first = brres_name_to_text (pool->spare->pdata[0]);
  BrresProblem *note = brres_problems_add (
      problems, BRRES_PROBLEM_UNUSED_STRING, (BrresPlace){ .part = part->uid },
      ngettext ("Nothing known points to %u string, “%s”",
                "Nothing known points to %u strings, such as “%s”", pool->spare->len),
      pool->spare->len, first);
  note->fitting_causes = brres_cause_flag (BRRES_CAUSE_NAME_AT_LENGTH);
}

/* Repair leaves alone a subfile that could not be read to its end. */
static void withdraw_repair (GPtrArray *problems, guint first) {
  for (guint i = first; i < problems->len; i++) {
    BrresProblem *problem = problems->pdata[i];
    if (brres_problem_is_fault (problem) && !problem->cause)
      problem->cure = _ ("Export the subfile again from the tool that made it");
  }
}

static void check_contents (const BrresChecker *checker) {
  const BrresPart *part = checker->part;
  guint first = checker->problems->len;
  report_spare_strings (part, &part->pool, checker->problems);
  report_spare_strings (part, &part->own_pool, checker->problems);
  for (guint i = 0; i < part->groups->len; i++)
    brres_check_group (checker, brres_part_group (part, i));
  if (part->kind == BRRES_PART_SUBFILE)
    brres_check_subfile (checker);
  if (part->opaque)
    withdraw_repair (checker->problems, first);
}

static const BrresFindings *get_findings (BrresChecker checker) {
  BrresFindings **cache = (BrresFindings **) &checker.part->findings;
  if (!g_atomic_pointer_get (cache)) { /* g_once_init_enter() takes a global lock, twice */
    BrresFindings *findings = g_new (BrresFindings, 1);
    *findings = (BrresFindings){ checker.name, brres_problems_new () };
    checker.problems = findings->problems;
    check_contents (&checker);
    if (!g_atomic_pointer_compare_and_exchange (cache, NULL, findings))
      brres_findings_free (findings);
  }
  return g_atomic_pointer_get (cache);
}

/* `expected` is the type that the part's folder holds. `rewritten` says that its archive will be
 * written anew. */
static void check_part (BrresChecker checker, BrresType expected, gboolean rewritten) {
  const BrresPart *part = checker.part;
  GPtrArray *problems = checker.problems;
  if (problems->len > BRRES_MAX_PROBLEMS)
    return;
  if (part->kind != BRRES_PART_SUBFILE && part->kind != BRRES_PART_FOLDER)
    rewritten = part->edited;
  if (part->kind == BRRES_PART_ARCHIVE || part->kind == BRRES_PART_STANDALONE)
    checker.archive = part;
  report_damage (part, rewritten, problems);
  const BrresFindings *findings = part->kind == BRRES_PART_SUBFILE ? get_findings (checker) : NULL;
  if (findings && findings->name == checker.name)
    brres_problems_share (problems, findings->problems);
  else
    check_contents (&checker);
  if (expected < BRRES_N_TYPES && part->kind != BRRES_PART_FOLDER && !part->missing &&
      part->type != expected)
    brres_problems_add (problems, BRRES_PROBLEM_WRONG_KIND, (BrresPlace){ .part = part->uid },
                        _ ("It is not a %s, as every file in its folder must be"),
                        brres_types[expected].magic);

  for (guint i = 0; i < part->children->len; i++) {
    const BrresPart *child = brres_part_child (part, i);
    const BrresGroup *group = brres_part_is_folder (part) ? brres_part_group (part, 0) : NULL;
    const char *child_name = group ? group->nodes[i + 1].name : NULL;
    BrresType type = BRRES_N_TYPES;
    if (part->kind == BRRES_PART_ARCHIVE && child_name)
      type = brres_type_of_folder (child_name);
    else if (part->kind == BRRES_PART_FOLDER && child->kind != BRRES_PART_FOLDER)
      type = expected;
    check_part ((BrresChecker){ child, checker.archive, child_name, problems }, type, rewritten);
  }
}

/* `address` is where the part's bytes lie once the game has loaded what holds it. */
static void check_placement (const BrresPart *part, gsize address, GPtrArray *problems) {
  if (part->packing.n_codecs > 0)
    address = 0;
  if (part->kind == BRRES_PART_ARCHIVE || part->kind == BRRES_PART_STANDALONE) {
    if (address % BRRES_GPU_ALIGNMENT)
      brres_problems_add (problems, BRRES_PROBLEM_MISALIGNED, (BrresPlace){ .part = part->uid },
                          _ ("It lies at 0x%zX of its container, not at a multiple of %d"), address,
                          BRRES_GPU_ALIGNMENT);
    return;
  }
  for (guint i = 0; i < part->children->len; i++) {
    const BrresPart *member = brres_part_child (part, i);
    check_placement (member, address + (member->kind == BRRES_PART_DIRECTORY ? 0 : member->origin),
                     problems);
  }
}

void brres_check (const BrresPart *part, GPtrArray *problems) {
  check_part ((BrresChecker){ .part = part, .problems = problems }, BRRES_N_TYPES, FALSE);
  check_placement (part, 0, problems);
}
