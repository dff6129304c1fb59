/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/name.h"
#include "format/check/checker.h"

#include <glib/gi18n.h>

static void report_damage (const BrresPart *part, gboolean rewritten, GPtrArray *problems) {
  for (guint i = 0; part->damage && i < part->damage->len; i++) {
    const BrresProblem *damage = part->damage->pdata[i];
    if (!rewritten || !brres_problem_code_is_cured_by_writing (damage->code))
      brres_problems_add (problems, damage->code, (BrresPlace){ .part = part->uid }, "%s",
                          damage->message);
  }
}

static void report_spare_strings (const BrresPart *part, const BrresPool *pool,
                                  GPtrArray *problems) {
  if (!pool->spare)
    return;
  g_autofree char *first = brres_name_to_text (pool->spare->pdata[0]);
  brres_problems_add (problems, BRRES_PROBLEM_UNUSED_STRING, (BrresPlace){ .part = part->uid },
                      ngettext ("Nothing known points to %u string, “%s”",
                                "Nothing known points to %u strings, such as “%s”",
                                pool->spare->len),
                      pool->spare->len, first);
}

static void check_contents (const BrresPart *part, const char *name, GPtrArray *problems) {
  report_spare_strings (part, &part->pool, problems);
  report_spare_strings (part, &part->own_pool, problems);
  for (guint i = 0; i < part->groups->len; i++)
    brres_check_group (brres_part_group (part, i), part->uid, problems);
  if (part->kind == BRRES_PART_SUBFILE)
    brres_check_subfile (&(BrresChecker){ part, name, problems });
}

static const BrresFindings *get_findings (const BrresPart *subfile, const char *name) {
  BrresFindings **cache = (BrresFindings **) &subfile->findings;
  if (!g_atomic_pointer_get (cache)) { /* g_once_init_enter() takes a global lock, twice */
    BrresFindings *findings = g_new (BrresFindings, 1);
    *findings = (BrresFindings){ name, brres_problems_new () };
    check_contents (subfile, name, findings->problems);
    if (!g_atomic_pointer_compare_and_exchange (cache, NULL, findings))
      brres_findings_free (findings);
  }
  return g_atomic_pointer_get (cache);
}

static void check_part (const BrresPart *part, const char *name, BrresType expected,
                        gboolean rewritten, GPtrArray *problems) {
  if (problems->len > BRRES_MAX_PROBLEMS)
    return;
  if (part->kind != BRRES_PART_SUBFILE && part->kind != BRRES_PART_FOLDER)
    rewritten = part->edited;
  report_damage (part, rewritten, problems);
  const BrresFindings *findings =
      part->kind == BRRES_PART_SUBFILE ? get_findings (part, name) : NULL;
  if (findings && findings->name == name)
    brres_problems_share (problems, findings->problems);
  else
    check_contents (part, name, problems);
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
    check_part (child, child_name, type, rewritten, problems);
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
  check_part (part, NULL, BRRES_N_TYPES, FALSE, problems);
  check_placement (part, 0, problems);
}
