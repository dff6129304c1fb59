/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/summary.h"

#include <glib/gi18n.h>

enum {
  MAX_OTHERS_NAMED = 3,
};

/* What the problems of one line have in common. Fields that do not matter are 0. */
typedef struct {
  BrresUid where;
  BrresCause cause;
  BrresProblemCode code;
  BrresSeverity severity;
} Key;

typedef struct {
  Key key;
  GPtrArray *members;
} Line;

/* Of the groups of a file that have entries. */
typedef struct {
  guint n_groups;
  guint n_broken;
  guint n_explained[BRRES_N_CAUSES];
  const BrresProblem *witnesses[BRRES_N_CAUSES]; /* the first problem that shows each cause */
} Census;

static guint hash_key (gconstpointer data) {
  const Key *key = data;
  return (guint) (key->where * BRRES_N_PROBLEM_CODES + key->code) * BRRES_N_CAUSES + key->cause;
}

static gboolean keys_are_equal (gconstpointer first, gconstpointer second) {
  const Key *a = first;
  const Key *b = second;
  return a->where == b->where && a->cause == b->cause && a->code == b->code &&
         a->severity == b->severity;
}

static void line_free (gpointer data) {
  g_ptr_array_unref (((Line *) data)->members);
  g_free (data);
}

static GPtrArray *gather (const BrresSnapshot *snapshot, const GPtrArray *notes) {
  g_autoptr (GHashTable) replacements = g_hash_table_new (NULL, NULL);
  for (guint i = 0; notes && i < notes->len; i++) {
    BrresProblem *note = notes->pdata[i];
    if (note->members)
      g_hash_table_insert (replacements, note->members->pdata[0], note);
  }
  GPtrArray *all = brres_problems_new ();
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *replacement = g_hash_table_lookup (replacements, problems->pdata[i]);
    brres_problems_add_shared (all, replacement ? replacement : problems->pdata[i]);
  }
  for (guint i = 0; notes && i < notes->len; i++)
    if (!((const BrresProblem *) notes->pdata[i])->members)
      brres_problems_add_shared (all, notes->pdata[i]);
  return all;
}

/* Its own cause, or else the one among those that fit it that another group shows. */
static BrresCause get_cause (const Census *census, const BrresProblem *problem) {
  BrresCause found = problem->cause;
  for (BrresCause cause = 0; !problem->cause && cause < BRRES_N_CAUSES; cause++) {
    if (!census->witnesses[cause] || !(problem->fitting_causes & brres_cause_flag (cause)))
      continue;
    if (found)
      return BRRES_CAUSE_NONE;
    found = cause;
  }
  return found;
}

static Census take_census (const BrresSnapshot *snapshot, const GPtrArray *problems) {
  Census census = { 0 };
  for (guint i = 0; i < snapshot->n_items; i++)
    census.n_groups += snapshot->items[i].group && snapshot->items[i].group->n_nodes > 1;
  for (guint i = problems->len; i-- > 0;) {
    const BrresProblem *problem = problems->pdata[i];
    if (problem->cause)
      census.witnesses[problem->cause] = problem;
  }
  BrresUid last_group = 0; /* the problems of one tree follow one another */
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    BrresCause cause = get_cause (&census, problem);
    gboolean breaks_tree = brres_problem_code_is_about_tree (problem->code) &&
                           (cause || brres_problem_is_error (problem));
    if ((!breaks_tree && !problem->cause) || problem->place.group == last_group)
      continue;
    last_group = problem->place.group;
    census.n_broken++;
    census.n_explained[cause]++;
  }
  return census;
}

static Key get_key (const Census *census, const BrresProblem *problem, BrresFolding folding) {
  BrresCause cause = get_cause (census, problem);
  if (cause && folding == BRRES_FOLD_CAUSES_TOO)
    return (Key){ .cause = cause };
  if (cause && brres_problem_code_is_about_tree (problem->code))
    return (Key){ .where = problem->place.group, .cause = cause };
  return (Key){ problem->place.part, problem->cause, problem->code, problem->severity };
}

static GPtrArray *sort_into_lines (const Census *census, const GPtrArray *problems,
                                   BrresFolding folding) {
  GPtrArray *lines = g_ptr_array_new_with_free_func (line_free);
  g_autoptr (GHashTable) by_key = g_hash_table_new (hash_key, keys_are_equal);
  for (guint i = 0; i < problems->len; i++) {
    Key key = get_key (census, problems->pdata[i], folding);
    Line *line = g_hash_table_lookup (by_key, &key);
    if (!line) {
      line = g_memdup2 (&(Line){ key, brres_problems_new () }, sizeof *line);
      g_ptr_array_add (lines, line);
      g_hash_table_insert (by_key, &line->key, line);
    }
    brres_problems_add_shared (line->members, problems->pdata[i]);
  }
  return lines;
}

/* The first of the worst members, and among those one with evidence of its own. */
static const BrresProblem *choose_representative (const Line *line) {
  const BrresProblem *best = line->members->pdata[0];
  for (guint i = 1; i < line->members->len; i++) {
    const BrresProblem *member = line->members->pdata[i];
    gboolean tells_more = member->severity == best->severity && member->cause && !best->cause;
    if (member->severity > best->severity || tells_more)
      best = member;
  }
  return best;
}

static void append_others (GString *text, const BrresSnapshot *snapshot, const GPtrArray *members) {
  guint n_others = members->len - 1;
  g_string_append_printf (
      text, ngettext (" (and %u more of this kind", " (and %u more of this kind", n_others),
      n_others);
  const char *last_name =
      brres_target_get_name (brres_snapshot_locate (snapshot, members->pdata[0]));
  guint n_named = 0;
  for (guint i = 1; i < members->len && n_named <= MAX_OTHERS_NAMED; i++) {
    BrresTarget place = brres_snapshot_locate (snapshot, members->pdata[i]);
    if (!place.entry || brres_target_get_name (place) == last_name)
      continue;
    last_name = brres_target_get_name (place);
    g_autofree char *name = brres_group_name_node (place.item->group, place.entry);
    g_string_append (text, n_named == 0 ? _ (", at ") : ", ");
    g_string_append (text, n_named++ < MAX_OTHERS_NAMED ? name : "…");
  }
  g_string_append_c (text, ')');
}

static void append_spread (GString *text, const Census *census, BrresCause cause) {
  guint count = census->n_explained[cause];
  if (count < 2)
    return;
  g_string_append (text, ". ");
  if (count >= census->n_groups)
    g_string_append_printf (text, _ ("All %u groups of the file share this cause"), count);
  else if (count == census->n_broken)
    g_string_append_printf (text, _ ("All %u broken groups of the file share this cause"), count);
  else
    g_string_append_printf (text, _ ("%u of the file's %u broken groups share this cause"), count,
                            census->n_broken);
}

static void add_line (GPtrArray *summary, const BrresSnapshot *snapshot, const Census *census,
                      const Line *line) {
  const BrresProblem *first = choose_representative (line);
  BrresCause cause = line->key.cause;
  if (line->members->len == 1 && !cause) {
    brres_problems_add_shared (summary, first);
    return;
  }
  BrresProblem *folded = brres_problems_add_copy (summary, first);
  GString *text = g_string_new (folded->message);
  if (cause) {
    folded->cause = cause;
    folded->cure = census->witnesses[cause]->cure;
    append_spread (text, census, cause);
  } else {
    append_others (text, snapshot, line->members);
  }
  g_free (folded->message);
  folded->message = g_string_free (text, FALSE);
  folded->members = g_ptr_array_ref (line->members);
}

GPtrArray *brres_problems_summarise (const BrresSnapshot *snapshot, const GPtrArray *notes,
                                     BrresFolding folding) {
  g_autoptr (GPtrArray) problems = gather (snapshot, notes);
  if (folding == BRRES_FOLD_NOTHING || problems->len == 0)
    return g_steal_pointer (&problems);
  Census census = take_census (snapshot, problems);
  g_autoptr (GPtrArray) lines = sort_into_lines (&census, problems, folding);
  GPtrArray *summary = brres_problems_new ();
  for (guint i = 0; i < lines->len; i++)
    add_line (summary, snapshot, &census, lines->pdata[i]);
  return summary;
}
