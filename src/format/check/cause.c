/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The causes of a broken group that only its file can show, and the words for every cause. */

#include "base/name.h"
#include "format/brres/pool.h"
#include "format/check/checker.h"

#include <glib/gi18n.h>

enum {
  WORD_SIZE = 4,
  FIRST_LINKED_LAYER = 8, /* in a link list */
};

const char *brres_find_name_at_length (const BrresPart *archive, const BrresPart *part,
                                       gint64 target) {
  BrresSpan span = brres_span_of (archive->bytes);
  /* The positions of a folder's group count from the archive already. */
  gint64 at = target + (part->kind == BRRES_PART_SUBFILE ? part->origin : 0);
  if (!brres_string_starts_at (span, at))
    return NULL;
  return brres_name_intern ((const char *) span.data + at + WORD_SIZE, brres_u32 (span, at));
}

static gboolean names_point_at_lengths (const BrresChecker *checker, const BrresGroup *group) {
  if (!checker->archive)
    return FALSE;
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    gint64 target = (gint64) group->at + group->slots[entry].name_pointer;
    if (group->nodes[entry].length > 0 ||
        !brres_find_name_at_length (checker->archive, checker->part, target))
      return FALSE;
  }
  return group->n_nodes > 1;
}

/* Where an entry's data repeats its name; for a link list, the layer that it leads to does. */
static gint64 find_name_copy (const BrresPart *subfile, const BrresGroup *group, guint entry) {
  BrresRecord record = brres_subfile_get_entry (subfile, group, entry);
  if (group->kind == BRRES_GROUP_TEXTURE_LINKS)
    return record.at + brres_s32 (record.span, record.at + FIRST_LINKED_LAYER);
  return record.layout ? brres_record_field_at (&record, BRRES_TAG_NAME, 0) : -1;
}

static GHashTable *index_names (const BrresPart *part) {
  GHashTable *names = g_hash_table_new (NULL, NULL);
  for (guint i = 0; part->names && i < part->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (part, i);
    g_hash_table_insert (names, GUINT_TO_POINTER (field->at), (gpointer) field->name);
  }
  return names;
}

static const char *get_name_copy (const BrresPart *part, const BrresGroup *group, guint entry,
                                  GHashTable *names) {
  if (part->kind == BRRES_PART_SUBFILE)
    return g_hash_table_lookup (names, GSIZE_TO_POINTER (find_name_copy (part, group, entry)));
  const BrresPart *child = brres_part_is_folder (part) ? brres_part_child (part, entry - 1) : NULL;
  return child && child->kind == BRRES_PART_SUBFILE ? brres_subfile_get_name (child) : NULL;
}

/* If the tree is right for the names that the entries' data stores, the entries were renamed since.
 * Returns the first of them, or 0. */
static guint find_renamed (const BrresChecker *checker, const BrresGroup *group) {
  /* Each bone may have a group of user data, too many to index the subfile's names for. */
  if (group->kind == BRRES_GROUP_USER_DATA)
    return 0;
  g_autoptr (GHashTable) names = index_names (checker->part);
  g_autoptr (BrresGroup) former = brres_group_copy (group);
  guint first = 0;
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    const char *copy = get_name_copy (checker->part, group, entry, names);
    if (group->nodes[entry].length == 0)
      return 0;
    if (copy && *copy && copy != group->nodes[entry].name) {
      brres_group_set_name (former, entry, copy);
      first = first ? first : entry;
    }
  }
  if (!first)
    return 0;
  g_autoptr (BrresGroup) rebuilt = brres_group_edit (former, BRRES_CHANGE_REBUILD, 0, NULL);
  return brres_group_same_tree (former, rebuilt) ? first : 0;
}

BrresInference brres_checker_find_cause (const BrresChecker *checker, const BrresGroup *group) {
  if (names_point_at_lengths (checker, group))
    return (BrresInference){ .cause = BRRES_CAUSE_NAME_AT_LENGTH };
  BrresInference inference;
  if (!brres_tree_find_cause (group->nodes, group->n_nodes, &inference))
    g_error ("Out of memory");
  /* A last row that leads to an empty string is an entry, which its writer could not insert. */
  if (inference.cause == BRRES_CAUSE_COUNT_INCLUDES_ROOT &&
      !group->slots[group->n_nodes - 1].unreadable)
    return (BrresInference){ .cause = BRRES_CAUSE_NONE };
  guint renamed = !inference.cause && inference.n_differing > 0 ? find_renamed (checker, group) : 0;
  if (renamed) {
    inference.cause = BRRES_CAUSE_RENAMED_WITHOUT_REBUILD;
    inference.entry = (guint16) renamed;
  }
  return inference;
}

static char *describe_renaming (const BrresGroup *group, guint entry) {
  g_autofree char *name = brres_group_name_node (group, entry);
  return g_strdup_printf (_ ("The whole tree fits another name in the place of %s"), name);
}

static char *describe_evidence (const BrresGroup *group, BrresInference inference) {
  guint n = group->n_nodes - 1;
  switch (inference.cause) {
  case BRRES_CAUSE_ZERO_ROOT_ID:
    return g_strdup (_ ("The root's ID is 0, which ends every look-up at once"));
  case BRRES_CAUSE_NO_TREE:
    return g_strdup (_ ("Every ID and link is 0, so no tree was written"));
  case BRRES_CAUSE_LITTLE_ENDIAN:
    return g_strdup_printf (
        ngettext ("The ID and links of %u entry are right when read as little-endian",
                  "The IDs and links of all %u entries are right when read as little-endian", n),
        n);
  case BRRES_CAUSE_LINKS_SWAPPED:
    return g_strdup_printf (ngettext ("%u entry has its left and right links exchanged",
                                      "All %u entries have their left and right links exchanged",
                                      n),
                            n);
  case BRRES_CAUSE_LINKS_SKIP_ROOT:
    return g_strdup_printf (ngettext ("The links of %u entry fit entries numbered from 0",
                                      "The links of all %u entries fit entries numbered from 0", n),
                            n);
  case BRRES_CAUSE_CHARACTERS_FROM_ONE:
    return g_strdup_printf (ngettext ("%u ID is 8 too high, as if characters counted from 1",
                                      "All %u IDs are 8 too high, as if characters counted from 1",
                                      n),
                            n);
  case BRRES_CAUSE_BITS_REVERSED:
    return g_strdup_printf (ngettext ("%u ID fits bits counted from the top",
                                      "All %u IDs fit bits counted from the top", n),
                            n);
  case BRRES_CAUSE_CASE_FOLDED:
    return g_strdup_printf (
        ngettext ("%u ID fits its name in lower case", "All %u IDs fit the names in lower case", n),
        n);
  case BRRES_CAUSE_LEFT_TO_RIGHT:
    return g_strdup_printf (ngettext ("%u ID fits names compared from their first character",
                                      "All %u IDs fit names compared from their first character",
                                      n),
                            n);
  case BRRES_CAUSE_REORDERED_ROWS:
    return g_strdup_printf (
        ngettext ("The links of %u entry fit another order of the entries",
                  "The links of all %u entries fit another order of the entries", n),
        n);
  case BRRES_CAUSE_RENAMED_WITHOUT_REBUILD:
    return describe_renaming (group, inference.entry);
  case BRRES_CAUSE_COUNT_INCLUDES_ROOT:
    return g_strdup (_ ("The group counts one entry more than its tree has"));
  default:
    return g_strdup_printf (
        ngettext ("%u name pointer leads to the length before its string",
                  "All %u name pointers lead to the lengths before their strings", n),
        n);
  }
}

/* What to change in the program that wrote the group. */
static const char *const advice[BRRES_N_CAUSES] = {
  [BRRES_CAUSE_ZERO_ROOT_ID] = N_ ("The writer must give entry 0 the ID 65535. Repair does so"),
  [BRRES_CAUSE_NO_TREE] = N_ ("The writer must insert each name into a tree. Repair does so"),
  [BRRES_CAUSE_LITTLE_ENDIAN] =
      N_ ("The writer must store them big-endian. Repair rebuilds the tree"),
  [BRRES_CAUSE_LINKS_SWAPPED] = N_ ("A clear bit goes left and a set bit right, and the left link "
                                    "is stored first. Repair rebuilds the tree"),
  [BRRES_CAUSE_LINKS_SKIP_ROOT] =
      N_ ("The root is entry 0, and the first name is entry 1. Repair rebuilds the tree"),
  [BRRES_CAUSE_CHARACTERS_FROM_ONE] =
      N_ ("The first character is number 0. Repair rebuilds the tree"),
  [BRRES_CAUSE_BITS_REVERSED] = N_ ("Bit 0 is the lowest. Repair rebuilds the tree"),
  [BRRES_CAUSE_CASE_FOLDED] =
      N_ ("The writer must compare the bytes as they are stored. Repair rebuilds the tree"),
  [BRRES_CAUSE_LEFT_TO_RIGHT] = N_ ("An ID is the highest bit in which two names differ, so "
                                    "compare from the last character. Repair rebuilds the tree"),
  [BRRES_CAUSE_REORDERED_ROWS] =
      N_ ("The writer must sort the entries before it builds the tree. Repair rebuilds the tree"),
  [BRRES_CAUSE_RENAMED_WITHOUT_REBUILD] =
      N_ ("Whatever changes a name must rebuild the tree. Repair does so"),
  [BRRES_CAUSE_COUNT_INCLUDES_ROOT] =
      N_ ("The writer must leave the root out of the count, and count it only in the size"),
  [BRRES_CAUSE_NAME_AT_LENGTH] =
      N_ ("A name pointer must lead to the first character, 4 bytes on. Repair restores the names"),
};

void brres_problem_put_down_to (BrresProblem *problem, const BrresGroup *group,
                                BrresInference inference) {
  if (problem->code == BRRES_PROBLEM_PAST_LIMIT)
    return;
  problem->cause = inference.cause;
  problem->cure = _ (advice[inference.cause]);
  g_free (problem->message);
  problem->message = describe_evidence (group, inference);
}
