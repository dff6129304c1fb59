/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repair: each problem is cured in a draft of its part, and what is still wrong afterwards is said.
 * No entry moves, and no name that resolved resolves otherwise. */

#include "model/edit/repair/repair.h"
#include "format/brres/mdl0/links.h"
#include "model/document/path.h"

#include <glib/gi18n.h>

enum {
  MAX_LEFT_LISTED = 12,
};

/* In the order in which they are applied: lists may move bytes, and names precede their copies. */
typedef enum {
  CURE_CORRECT,
  CURE_RELINK,
  CURE_NAME,
  CURE_COPY_NAME,
  CURE_REBUILD,
  CURE_REWRITE,
  CURE_NONE,
} Cure;

typedef enum {
  DOUBT_NAME = 1 << 0,
  DOUBT_STRUCTURE = 1 << 1,
} Doubt;

static Cure choose_cure (const BrresProblem *problem) {
  if (problem->correction.size > 0)
    return CURE_CORRECT;
  if (brres_problem_code_is_cured_by_writing (problem->code))
    return CURE_REWRITE;
  switch (problem->code) {
  case BRRES_PROBLEM_LINK_LIST:
    return CURE_RELINK;
  case BRRES_PROBLEM_DUPLICATE_NAME:
  case BRRES_PROBLEM_EMPTY_NAME:
  case BRRES_PROBLEM_UNREADABLE_NAME:
  case BRRES_PROBLEM_SHADER_ENTRY:
    return CURE_NAME;
  case BRRES_PROBLEM_STORED_NAME:
  case BRRES_PROBLEM_BAD_NAME_POINTER:
    return CURE_COPY_NAME;
  default:
    return brres_problem_code_is_about_tree (problem->code) ? CURE_REBUILD : CURE_NONE;
  }
}

gboolean brres_problem_has_cure (const BrresProblem *problem) {
  return choose_cure (problem) != CURE_NONE;
}

void brres_repair_say (const BrresRepair *r, BrresTarget place, const char *text) {
  g_autofree char *path = brres_plan_locate (r->plan, place);
  brres_plan_say (r->plan, BRRES_LINE_CHANGE, _ ("%s: %s"), path, text);
}

/* Doubt. A structure with both a wrong name and other wrong fields is probably not where its entry
 * says, so writing to it could damage whatever is really there. */

static gpointer key_of_place (BrresTarget place) {
  return place.entry ? (gpointer) &place.item->group->slots[place.entry] : (gpointer) place.item;
}

static Doubt get_doubt (const BrresRepair *r, BrresTarget place) {
  return GPOINTER_TO_UINT (g_hash_table_lookup (r->doubts, key_of_place (place)));
}

static void gather_doubts (BrresRepair *r) {
  static const guint8 doubts[BRRES_N_PROBLEM_CODES] = {
    [BRRES_PROBLEM_STORED_NAME] = DOUBT_NAME,        [BRRES_PROBLEM_BAD_NAME_POINTER] = DOUBT_NAME,
    [BRRES_PROBLEM_OUT_OF_BOUNDS] = DOUBT_STRUCTURE, [BRRES_PROBLEM_STORED_INDEX] = DOUBT_STRUCTURE,
    [BRRES_PROBLEM_BACK_OFFSET] = DOUBT_STRUCTURE,   [BRRES_PROBLEM_BAD_VALUE] = DOUBT_STRUCTURE,
  };
  const GPtrArray *problems = brres_snapshot_get_problems (r->snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    BrresTarget place = brres_snapshot_locate (r->snapshot, problem);
    g_hash_table_insert (r->doubts, key_of_place (place),
                         GUINT_TO_POINTER (get_doubt (r, place) | doubts[problem->code]));
  }
}

gboolean brres_repair_is_doubtful (const BrresRepair *r, BrresTarget place) {
  return get_doubt (r, place) == (DOUBT_NAME | DOUBT_STRUCTURE);
}

/* Counts and sizes */

static void correct (BrresRepair *r, BrresTarget place, const BrresProblem *problem) {
  BrresCorrection correction = problem->correction;
  if (brres_repair_is_doubtful (r, place))
    return;
  BrresPart *draft = brres_plan_draft (r->plan, place.item);
  gsize size;
  guint8 *bytes = g_bytes_unref_to_data (draft->bytes, &size);
  guint32 value = correction.value;
  for (guint32 i = correction.size; i-- > 0; value >>= 8)
    bytes[correction.at + i] = (guint8) value;
  draft->bytes = g_bytes_new_take (bytes, size);
  g_autofree char *text =
      g_strdup_printf (_ ("%s. Change that to %d [%s]"), problem->message,
                       (gint32) correction.value, brres_problem_code_name (problem->code));
  brres_repair_say (r, place, text);
}

static void rewrite (BrresRepair *r, BrresTarget place, const BrresProblem *problem) {
  brres_plan_draft (r->plan, place.item);
  g_autofree char *text = g_strdup_printf (_ ("Regenerate the sizes, counts and strings [%s]"),
                                           brres_problem_code_name (problem->code));
  brres_repair_say (r, place, text);
}

/* Link lists */

static gboolean is_link_group (const BrresItem *item) {
  return item->group && (item->group->kind == BRRES_GROUP_TEXTURE_LINKS ||
                         item->group->kind == BRRES_GROUP_PALETTE_LINKS);
}

/* While a layer's name is unreadable, a link list may be the only record of it. */
static gboolean can_relink (const BrresPart *model) {
  for (guint i = 0; i < model->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (model, i);
    if (!field->name && (field->role == BRRES_ROLE_TEXTURE || field->role == BRRES_ROLE_PALETTE))
      return FALSE;
  }
  return TRUE;
}

static void relink_kind (BrresRepair *r, BrresTarget place, BrresGroupKind kind) {
  brres_model_relink (brres_plan_draft (r->plan, place.item), kind);
  brres_repair_say (r, place,
                    kind == BRRES_GROUP_TEXTURE_LINKS
                        ? _ ("Regenerate the texture link lists from the layers")
                        : _ ("Regenerate the palette link lists from the layers"));
}

/* `item` is a group of link lists, or a model that lacks a group which it needs. */
static void relink (BrresRepair *r, const BrresItem *item) {
  if (!g_hash_table_add (r->relinked, (gpointer) item))
    return;
  for (BrresGroupKind kind = BRRES_GROUP_TEXTURE_LINKS; kind <= BRRES_GROUP_PALETTE_LINKS; kind++) {
    g_autoptr (GArray) uses = brres_model_get_uses (item->part, kind);
    if (item->group ? item->group->kind == kind
                    : uses->len > 0 && !brres_part_find_group (item->part, kind))
      relink_kind (r, (BrresTarget){ item, 0 }, kind);
  }
}

/* The whole */

static Cure choose_cure_at (BrresTarget place, const BrresProblem *problem) {
  Cure cure = choose_cure (problem);
  if (place.item->part->opaque || !brres_item_require_writable (place.item, NULL))
    return CURE_NONE;
  /* The names of link lists only repeat those of the layers. */
  if ((cure == CURE_RELINK || (cure == CURE_NAME && is_link_group (place.item))) &&
      can_relink (place.item->part))
    return CURE_RELINK;
  return cure == CURE_RELINK ? CURE_NONE : cure;
}

static void apply (BrresRepair *r, Cure cure, BrresTarget place, const BrresProblem *problem) {
  if (cure == CURE_CORRECT)
    correct (r, place, problem);
  else if (cure == CURE_RELINK)
    relink (r, place.item);
  else if (cure == CURE_NAME)
    brres_repair_cure_name (r, place, problem);
  else if (cure == CURE_COPY_NAME)
    brres_repair_copy_name (r, place);
  else if (cure == CURE_REWRITE)
    rewrite (r, place, problem);
  else if (!g_hash_table_contains (r->relinked, place.item))
    brres_repair_mark_for_rebuild (r, place.item);
}

static void cure_all (BrresPlan *plan, const BrresSnapshot *snapshot, const GPtrArray *problems,
                      gboolean records_renames) {
  g_autoptr (GHashTable) mendings = brres_repair_mendings_new ();
  g_autoptr (GHashTable) relinked = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) doubts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) stored_names = g_hash_table_new (g_int64_hash, g_int64_equal);
  BrresRepair r = {
    plan, snapshot, mendings, relinked, doubts, stored_names, NULL, records_renames
  };
  gather_doubts (&r);
  for (Cure cure = 0; cure < CURE_NONE; cure++) {
    for (guint i = 0; i < problems->len; i++) {
      BrresTarget place = brres_snapshot_locate (snapshot, problems->pdata[i]);
      if (choose_cure_at (place, problems->pdata[i]) == cure)
        apply (&r, cure, place, problems->pdata[i]);
    }
  }
  brres_repair_rebuild_mended (&r);
  g_clear_pointer (&r.referenced, g_hash_table_unref);
  brres_plan_advance (plan);
}

static GPtrArray *list_errors (const BrresItem *within) {
  GPtrArray *errors = g_ptr_array_new ();
  const GPtrArray *problems = brres_snapshot_get_problems (within->snapshot);
  for (guint i = 0; i < problems->len; i++) {
    BrresProblem *problem = problems->pdata[i];
    if (brres_problem_code_is_error (problem->code) &&
        brres_item_is_within (brres_snapshot_locate (within->snapshot, problem).item, within))
      g_ptr_array_add (errors, problem);
  }
  return errors;
}

static void say_left (BrresPlan *plan, const BrresSnapshot *snapshot, const BrresProblem *problem) {
  g_autofree char *path = brres_plan_locate (plan, brres_snapshot_locate (snapshot, problem));
  brres_plan_say (plan, BRRES_LINE_NOTE, _ ("Cannot repair %s: %s [%s]"), path, problem->message,
                  brres_problem_code_name (problem->code));
}

static const BrresItem *find_item (const BrresPlan *plan, BrresUid uid) {
  return brres_snapshots_resolve (plan->after, (BrresRef){ uid, 0 }).item;
}

static void say_all_left (BrresPlan *plan, const BrresItem *within) {
  g_autoptr (GPtrArray) errors = list_errors (within);
  for (guint i = 0; i < MIN (errors->len, MAX_LEFT_LISTED); i++)
    say_left (plan, within->snapshot, errors->pdata[i]);
  if (errors->len > MAX_LEFT_LISTED)
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("Cannot repair %u more, which brres check lists"),
                    errors->len - MAX_LEFT_LISTED);
  if (errors->len > 0)
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    _ ("Repair makes no guesses. For what is left, replace the subfile with a "
                       "fresh export from the tool that made it"));
}

static gboolean regenerate (BrresPlan *plan, const BrresItem *within, GError **error) {
  const BrresSnapshot *snapshot = within->snapshot;
  for (const BrresItem *item = within; item < snapshot->items + snapshot->n_items; item++) {
    if (!brres_item_is_within (item, within) || item->part->opaque)
      continue;
    if (!brres_item_require_writable (item, error))
      return FALSE;
    if (item->group)
      brres_plan_edit_group (plan, item, BRRES_CHANGE_REBUILD, 0, NULL);
    else if (item->part->kind == BRRES_PART_SUBFILE)
      brres_plan_draft (plan, item);
  }
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Regenerate every tree and string pool"));
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_edit_repair (BrresPlan *plan, BrresUid within, gboolean everything, GError **error) {
  if (!brres_plan_resolve (plan, (BrresRef){ within, 0 }, error).item)
    return FALSE;
  const BrresItem *item = find_item (plan, within);
  g_autoptr (GPtrArray) errors = list_errors (item);
  if (errors->len > 0 || everything)
    brres_plan_record (plan, "repair", (BrresTarget){ item, 0 }, everything ? "--rebuild" : NULL,
                       NULL);
  plan->result = (BrresRef){ within, 0 };
  cure_all (plan, item->snapshot, errors, FALSE);
  /* Link lists that no layer needs are gone now. */
  if (everything && find_item (plan, within) && !regenerate (plan, find_item (plan, within), error))
    return FALSE;
  if (find_item (plan, within))
    say_all_left (plan, find_item (plan, within));
  return TRUE;
}

gboolean brres_edit_repair_problem (BrresPlan *plan, const BrresProblem *problem, GError **error) {
  const BrresItem *part = find_item (plan, problem->place.part);
  if (!part)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The problem is no longer there"));
  g_autoptr (BrresSnapshot) snapshot = brres_snapshot_ref (part->snapshot);
  BrresTarget place = brres_snapshot_locate (snapshot, problem);
  if (!place.item || (place.entry && place.entry >= place.item->group->n_nodes))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The problem is no longer there"));
  Cure cure = choose_cure_at (place, problem);
  if (cure == CURE_REBUILD || (cure == CURE_RELINK && place.item->group))
    return brres_edit_repair (plan, place.item->uid, !brres_problem_code_is_error (problem->code),
                              error);

  /* Scripts name no problems, so each cure is recorded as the nearest edit that they have. */
  g_autoptr (GPtrArray) only = g_ptr_array_new ();
  g_ptr_array_add (only, (gpointer) problem);
  guint n_commands = plan->commands->len;
  plan->result = brres_target_get_ref (place);
  cure_all (plan, snapshot, only, TRUE);
  if (g_ptr_array_find (plan->after, snapshot, NULL))
    say_left (plan, snapshot, problem);
  else if (plan->commands->len == n_commands)
    brres_plan_record (plan, "repair", (BrresTarget){ place.item, 0 }, NULL);
  return TRUE;
}
