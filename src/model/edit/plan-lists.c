/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists of entries, in the words of a plan. */

#include "base/name.h"
#include "model/edit/plan.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED = 8,
};

/* A track is known by its animation, and a subfile by its entry. */
static BrresTarget find_representative (BrresTarget target) {
  gboolean is_track = target.entry && target.item->group->kind == BRRES_GROUP_TRACKS;
  gboolean is_part = !target.entry && !target.item->is_section;
  return is_track || is_part ? brres_item_as_target (target.item) : target;
}

static char *join_names (const GArray *targets, gboolean with_subfiles) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (targets->len, MAX_LISTED); i++) {
    BrresTarget target = g_array_index (targets, BrresTarget, i);
    g_string_append (text, i > 0 ? ", " : "");
    if (with_subfiles && target.item->is_section) {
      BrresTarget subfile = brres_item_as_target (brres_item_get_part (target.item));
      brres_name_append (text, brres_target_get_name (subfile));
      g_string_append_c (text, '/');
    }
    brres_name_append (text, brres_target_get_name (target));
  }
  if (targets->len > MAX_LISTED)
    g_string_append_printf (text, _ (" and %u more"), targets->len - MAX_LISTED);
  return g_string_free (text, FALSE);
}

char *brres_targets_join_names (const GArray *targets) {
  return join_names (targets, FALSE);
}

/* The representatives of one kind in one file, from `first` on. It marks them as `listed`. */
static GArray *gather_alike (const GArray *targets, guint first, gboolean *listed) {
  GArray *alike = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  BrresTarget head = find_representative (g_array_index (targets, BrresTarget, first));
  const char *noun = brres_target_get_noun (head);
  BrresTarget last = { 0 };
  for (guint i = first; i < targets->len; i++) {
    BrresTarget target = find_representative (g_array_index (targets, BrresTarget, i));
    if (target.item->snapshot != head.item->snapshot || brres_target_get_noun (target) != noun)
      continue;
    listed[i] = TRUE;
    if (!brres_target_equal (target, last))
      g_array_append_val (alike, target);
    last = target;
  }
  return alike;
}

static GPtrArray *make_phrases (const BrresPlan *plan, const GArray *targets) {
  GPtrArray *phrases = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree gboolean *listed = g_new0 (gboolean, targets->len);
  for (guint first = 0; first < targets->len; first++) {
    if (listed[first])
      continue;
    g_autoptr (GArray) alike = gather_alike (targets, first, listed);
    BrresTarget head = g_array_index (alike, BrresTarget, 0);
    g_autofree char *count = brres_target_count (head, alike->len);
    g_autofree char *names = join_names (alike, TRUE);
    g_ptr_array_add (phrases, plan->after->len > 1
                                  ? g_strdup_printf (_ ("%s: %s (in %s)"), count, names,
                                                     head.item->snapshot->title)
                                  : g_strdup_printf (_ ("%s: %s"), count, names));
  }
  return phrases;
}

char *brres_plan_describe_all (const BrresPlan *plan, const GArray *targets) {
  g_autoptr (GPtrArray) phrases = make_phrases (plan, targets);
  return phrases->len > 0 ? g_strjoinv ("; ", (GStrv) phrases->pdata) : NULL;
}

void brres_plan_list (BrresPlan *plan, BrresLineKind kind, const char *lead,
                      const GArray *targets) {
  g_autoptr (GPtrArray) phrases = make_phrases (plan, targets);
  for (guint i = 0; i < phrases->len; i++)
    brres_plan_say (plan, kind, "%s %s", lead, (const char *) phrases->pdata[i]);
}
