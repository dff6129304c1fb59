/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/diff/diff.h"

#include "base/name.h"
#include "model/inspect/diff/match.h"
#include "model/snapshot/path.h"

#include "model/properties/property.h"

#include <glib/gi18n.h>

typedef struct {
  GArray *differences;
  BrresDigests *digests;
  BrresProgress *progress;
} Diff;

/* Two versions of an item, with their rows matched. */
typedef struct {
  const BrresItem *before, *after;
  GArray *old_rows, *new_rows;
} Pair;

static const BrresTarget nothing;

static void compare_items (Diff *diff, const BrresItem *before, const BrresItem *after);

const char *brres_difference_kind_name (BrresDifferenceKind kind) {
  static const char *const names[] = {
    [BRRES_DIFFERENCE_ADDED] = "added",
    [BRRES_DIFFERENCE_REMOVED] = "removed",
    [BRRES_DIFFERENCE_RENAMED] = "renamed",
    [BRRES_DIFFERENCE_ORDER] = "order",
    [BRRES_DIFFERENCE_ID] = "id",
    [BRRES_DIFFERENCE_LINK] = "link",
    [BRRES_DIFFERENCE_CONTENTS] = "contents",
  };
  return names[kind];
}

static void G_GNUC_PRINTF (5, 6) report (Diff *diff, BrresDifferenceKind kind, BrresTarget before,
                                         BrresTarget after, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresDifference difference = { kind, g_strdup_vprintf (format, arguments), before, after };
  va_end (arguments);
  g_array_append_val (diff->differences, difference);
}

static void report_removed (Diff *diff, BrresTarget target) {
  g_autofree char *what = brres_target_describe (target);
  report (diff, BRRES_DIFFERENCE_REMOVED, target, nothing, _ ("The %s was removed"), what);
}

static void report_added (Diff *diff, BrresTarget target) {
  g_autofree char *what = brres_target_describe (target);
  report (diff, BRRES_DIFFERENCE_ADDED, nothing, target, _ ("The %s was added"), what);
}

/* Such as "scale 1,1,1 → 2,2,2"; NULL if no property differs. */
static char *compare_properties (BrresTarget before, BrresTarget after) {
  g_autoptr (BrresProperties) old = brres_properties_read (before, NULL);
  g_autoptr (BrresProperties) now = old ? brres_properties_read (after, NULL) : NULL;
  if (!now || old->table != now->table)
    return NULL;
  GString *text = g_string_new (NULL);
  for (const BrresProperty *row = now->rows; row->key; row++) {
    const BrresProperty *old_row = brres_properties_find (old, row->key, NULL);
    if (!old_row)
      continue;
    g_autofree char *from = brres_properties_get_text (old, old_row);
    g_autofree char *to = brres_properties_get_text (now, row);
    if (strcmp (from, to) != 0)
      g_string_append_printf (text, "%s%s %s → %s", text->len ? "; " : "", row->key, from, to);
  }
  return g_string_free (text, text->len == 0);
}

static void report_contents (Diff *diff, BrresTarget before, BrresTarget after) {
  g_autofree char *what = brres_target_describe (after);
  g_autofree char *changes = compare_properties (before, after);
  if (changes) {
    report (diff, BRRES_DIFFERENCE_CONTENTS, before, after, _ ("The %s differs: %s"), what,
            changes);
    return;
  }
  report (diff, BRRES_DIFFERENCE_CONTENTS, before, after, _ ("The contents of the %s differ"),
          what);
}

/* The node that `node` has become; G_MAXUINT if it is gone. A link out of range stays as it is. */
static guint follow_match (const Pair *pair, guint node) {
  if (node == 0 || node > pair->old_rows->len)
    return node;
  guint match = brres_rows_get (pair->old_rows, node - 1)->match;
  return match ? match : G_MAXUINT;
}

/* With the number, which tells entries of one name apart. */
static char *describe_link (const BrresGroup *group, guint node) {
  g_autofree char *name = brres_group_name_node (group, node);
  gboolean has_name = node < group->n_nodes && group->nodes[node].length > 0;
  return has_name ? g_strdup_printf ("%s @%u", name, node) : g_steal_pointer (&name);
}

static void compare_nodes (Diff *diff, const Pair *pair, BrresTarget before, BrresTarget after) {
  if (!pair->before->group || !pair->after->group)
    return; /* a container has no tree */
  const BrresNode *old = &pair->before->group->nodes[before.entry];
  const BrresNode *now = &pair->after->group->nodes[after.entry];
  if (old->id != now->id) {
    g_autofree char *name = brres_group_name_node (pair->after->group, after.entry);
    report (diff, BRRES_DIFFERENCE_ID, before, after, _ ("The ID of %s was %u and is %u"), name,
            old->id, now->id);
  }
  for (guint side = 0; side < 2; side++) {
    if (follow_match (pair, brres_node_link (old, side)) == brres_node_link (now, side))
      continue;
    g_autofree char *name = brres_group_name_node (pair->after->group, after.entry);
    g_autofree char *from = describe_link (pair->before->group, brres_node_link (old, side));
    g_autofree char *to = describe_link (pair->after->group, brres_node_link (now, side));
    report (diff, BRRES_DIFFERENCE_LINK, before, after,
            side ? _ ("The right link of %s led to %s and leads to %s")
                 : _ ("The left link of %s led to %s and leads to %s"),
            name, from, to);
  }
}

static BrresDigest digest_entry (const Diff *diff, BrresTarget target) {
  return brres_digest_entry (diff->digests, target.item->part, target.item->group, target.entry);
}

static void compare_rows (Diff *diff, const Pair *pair, const BrresRow *old, const BrresRow *now) {
  if (old->name != now->name) {
    g_autofree char *what = brres_target_describe (old->target);
    g_autofree char *name = brres_name_to_text (now->name);
    report (diff, BRRES_DIFFERENCE_RENAMED, old->target, now->target,
            _ ("The %s was renamed to “%s”"), what, name);
  }
  compare_nodes (diff, pair, old->target, now->target);
  const BrresItem *part = brres_target_get_part (now->target);
  if (part)
    compare_items (diff, brres_target_get_part (old->target), part);
  else if (digest_entry (diff, old->target) != digest_entry (diff, now->target))
    report_contents (diff, old->target, now->target);
}

static gboolean is_reordered (const GArray *rows) {
  for (guint i = 0, last = 0; i < rows->len; i++) {
    guint match = brres_rows_get (rows, i)->match;
    if (match && match < last)
      return TRUE;
    last = MAX (last, match);
  }
  return FALSE;
}

static void compare_all_rows (Diff *diff, const Pair *pair) {
  BrresTarget before = { pair->before, 0 };
  BrresTarget after = { pair->after, 0 };
  if (is_reordered (pair->new_rows))
    report (diff, BRRES_DIFFERENCE_ORDER, before, after, _ ("Its entries are in another order"));
  compare_nodes (diff, pair, before, after);
  for (guint i = 0; i < pair->old_rows->len; i++)
    if (!brres_rows_get (pair->old_rows, i)->match)
      report_removed (diff, brres_rows_get (pair->old_rows, i)->target);
  for (guint i = 0; i < pair->new_rows->len; i++) {
    const BrresRow *row = brres_rows_get (pair->new_rows, i);
    if (row->match)
      compare_rows (diff, pair, brres_rows_get (pair->old_rows, row->match - 1), row);
    else
      report_added (diff, row->target);
  }
}

/* The groups inside a subfile that hang off `item` or its entries. */
static GPtrArray *list_sections (const BrresItem *item) {
  GPtrArray *sections = g_ptr_array_new ();
  const BrresItem *end = item->snapshot->items + item->snapshot->n_items;
  for (const BrresItem *next = item + 1;
       next < end && next->is_section && next->depth > item->depth; next++)
    if (next->parent == item)
      g_ptr_array_add (sections, (gpointer) next);
  return sections;
}

static gpointer key_of_section (const BrresItem *section, guint owner_entry) {
  return GSIZE_TO_POINTER ((gsize) owner_entry * BRRES_N_GROUP_KINDS + section->group->kind);
}

/* Sections of an entry that was added or removed go with it, unmentioned. */
static void compare_sections (Diff *diff, const Pair *pair) {
  g_autoptr (GPtrArray) old = list_sections (pair->before);
  g_autoptr (GPtrArray) now = list_sections (pair->after);
  g_autoptr (GHashTable) unmatched = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < now->len; i++) {
    const BrresItem *section = now->pdata[i];
    if (!section->owner_entry || brres_rows_get (pair->new_rows, section->owner_entry - 1)->match)
      g_hash_table_insert (unmatched, key_of_section (section, section->owner_entry),
                           now->pdata[i]);
  }
  for (guint i = 0; i < old->len; i++) {
    const BrresItem *section = old->pdata[i];
    guint owner_entry = follow_match (pair, section->owner_entry);
    gpointer match;
    if (owner_entry == G_MAXUINT)
      continue;
    if (g_hash_table_steal_extended (unmatched, key_of_section (section, owner_entry), NULL,
                                     &match))
      compare_items (diff, section, match);
    else
      report_removed (diff, (BrresTarget){ section, 0 });
  }
  for (guint i = 0; i < now->len; i++) {
    const BrresItem *section = now->pdata[i];
    if (g_hash_table_remove (unmatched, key_of_section (section, section->owner_entry)))
      report_added (diff, (BrresTarget){ section, 0 });
  }
}

/* Whether the two are enough alike to be compared piece by piece. */
static gboolean compare_parts (Diff *diff, const BrresItem *before, const BrresItem *after) {
  BrresTarget old = brres_item_as_target (before);
  BrresTarget now = brres_item_as_target (after);
  if (before->part->kind != after->part->kind || before->part->type != after->part->type) {
    g_autofree char *was = brres_part_describe (before->part);
    g_autofree char *is = brres_part_describe (after->part);
    report (diff, BRRES_DIFFERENCE_CONTENTS, old, now, _ ("Its format was “%s” and is “%s”"), was,
            is);
    return FALSE;
  }
  if (brres_digest_own (diff->digests, before->part) !=
      brres_digest_own (diff->digests, after->part))
    report_contents (diff, old, now);
  return TRUE;
}

/* Where other data goes by position, an entry that changed its name and its data is still itself.
 */
static gboolean goes_by_position (const BrresItem *item) {
  return item->is_section || item->part->kind == BRRES_PART_ARC ||
         item->part->kind == BRRES_PART_STANDALONE;
}

static void compare_items (Diff *diff, const BrresItem *before, const BrresItem *after) {
  if (before->part == after->part ||
      !brres_progress_update (diff->progress, after - after->snapshot->items,
                              after->snapshot->n_items, NULL) ||
      (!after->is_section && !compare_parts (diff, before, after)))
    return;
  g_autoptr (GArray) old_rows = brres_rows_new (before);
  g_autoptr (GArray) new_rows = brres_rows_new (after);
  brres_rows_match (old_rows, new_rows, diff->digests, goes_by_position (after));
  Pair pair = { before, after, old_rows, new_rows };
  compare_all_rows (diff, &pair);
  compare_sections (diff, &pair);
}

static void clear_difference (gpointer data) {
  g_free (((BrresDifference *) data)->text);
}

GArray *brres_diff (const BrresSnapshot *before, const BrresSnapshot *after,
                    BrresProgress *progress, GError **error) {
  g_autoptr (GArray) differences = g_array_new (FALSE, FALSE, sizeof (BrresDifference));
  g_array_set_clear_func (differences, clear_difference);
  g_autoptr (BrresDigests) digests = brres_digests_new ();
  compare_items (&(Diff){ differences, digests, progress }, before->items, after->items);
  return brres_progress_update (progress, 1, 1, error) ? g_steal_pointer (&differences) : NULL;
}
