/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repair: each problem is cured in a draft of its part, and what is still wrong afterwards is said.
 * No entry moves, and no name that resolved resolves otherwise. */

#include "model/edit/repair/repair.h"
#include "format/brres/mdl0/links.h"
#include "model/edit-types.h"
#include "model/edit/repair/repair-private.h"
#include "model/snapshot/path.h"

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
  CURE_SEPARATE_MATRICES,
  CURE_NONE,
} Cure;

typedef enum {
  DOUBT_NAME = 1 << 0,
  DOUBT_STRUCTURE = 1 << 1,
} Doubt;

static Cure choose_cure (const BrresProblem *problem) {
  if (problem->field.is_correctable)
    return CURE_CORRECT;
  if (brres_problem_code_is_cured_by_writing (problem->code))
    return CURE_REWRITE;
  switch (problem->code) {
  case BRRES_PROBLEM_MATRIX_TABLE:
    return problem->field.size > 0 ? CURE_SEPARATE_MATRICES
                                   : CURE_NONE; /* only a bone's has a field */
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
  BrresBadField field = problem->field;
  if (brres_repair_is_doubtful (r, place))
    return;
  BrresPart *draft = brres_plan_draft (r->plan, place.item);
  gsize size;
  guint8 *bytes = g_bytes_unref_to_data (draft->bytes, &size);
  guint32 value = field.right_value;
  for (guint32 i = field.size; i-- > 0; value >>= 8)
    bytes[field.at + i] = (guint8) value;
  draft->bytes = g_bytes_new_take (bytes, size);
  g_autofree char *text =
      g_strdup_printf (_ ("%s. Change that to %d [%s]"), problem->message,
                       (gint32) field.right_value, brres_problem_code_name (problem->code));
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
  gboolean names_link_list = cure == CURE_NAME && is_link_group (place.item) && !problem->cause;
  if ((cure == CURE_RELINK || names_link_list) && can_relink (place.item->part))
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
    brres_repair_copy_name (r, place, problem);
  else if (cure == CURE_SEPARATE_MATRICES)
    g_hash_table_add (r->sharing_models, (gpointer) &place.item->group->uid);
  else if (cure == CURE_REWRITE)
    rewrite (r, place, problem);
  else if (!g_hash_table_contains (r->relinked, place.item))
    brres_repair_mark_for_rebuild (r, place.item);
}

static void cure_all (BrresPlan *plan, const BrresSnapshot *snapshot, const GPtrArray *problems) {
  g_autoptr (GHashTable) mendings = brres_repair_mendings_new ();
  g_autoptr (GHashTable) relinked = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) restored = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) doubts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) stored_names = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) sharing_models = g_hash_table_new (g_int64_hash, g_int64_equal);
  BrresRepair r = { plan,   snapshot,     mendings,       relinked, restored,
                    doubts, stored_names, sharing_models, NULL };
  g_autoptr (BrresSnapshot) kept G_GNUC_UNUSED = brres_snapshot_ref (snapshot);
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
  brres_repair_separate_matrices (&r);
}

static GPtrArray *list_faults (const BrresItem *within) {
  GPtrArray *faults = g_ptr_array_new ();
  const GPtrArray *problems = brres_snapshot_get_problems (within->snapshot);
  for (guint i = 0; i < problems->len; i++) {
    BrresProblem *problem = problems->pdata[i];
    if (brres_problem_is_fault (problem) &&
        brres_item_is_within (brres_snapshot_locate (within->snapshot, problem).item, within))
      g_ptr_array_add (faults, problem);
  }
  return faults;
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
  g_autoptr (GPtrArray) faults = list_faults (within);
  for (guint i = 0; i < faults->len; i++)
    plan->leaves_errors |= brres_problem_is_error (faults->pdata[i]);
  for (guint i = 0; i < MIN (faults->len, MAX_LEFT_LISTED); i++)
    say_left (plan, within->snapshot, faults->pdata[i]);
  if (faults->len > MAX_LEFT_LISTED)
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("Cannot repair %u more, which brres check lists"),
                    faults->len - MAX_LEFT_LISTED);
  if (faults->len > 0)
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

static gboolean repair_within (BrresPlan *plan, const BrresItem *item, gboolean everything,
                               GError **error) {
  BrresUid within = item->uid;
  g_autoptr (GPtrArray) faults = list_faults (item);
  cure_all (plan, item->snapshot, faults);
  /* Link lists that no layer needs are gone now. */
  if (everything && find_item (plan, within) && !regenerate (plan, find_item (plan, within), error))
    return FALSE;
  if (find_item (plan, within))
    say_all_left (plan, find_item (plan, within));
  return TRUE;
}

static const BrresParameter rebuild = {
  "rebuild", BRRES_PARAMETER_FLAG, .help = N_ ("Also regenerate every sound tree and string pool")
};
static const BrresParameter code = { "problem", BRRES_PARAMETER_VALUE, "CODE",
                                     .help = N_ ("Repair only the problems of this kind") };
static const BrresParameter entry = { "entry", BRRES_PARAMETER_VALUE, "N",
                                      N_ ("With --problem, only that of this entry of PATH"),
                                      .range = BRRES_INTEGER (0, G_MAXUINT16) };

/* A standalone subfile has the path of its file. */
static const BrresItem *skip_standalone (const BrresItem *item) {
  return item->parent && item->parent->part->kind == BRRES_PART_STANDALONE ? item->parent : item;
}

static GPtrArray *list_chosen (const BrresEdit *edit, const BrresItem *item) {
  BrresProblemCode wanted = brres_problem_code_from_name (brres_edit_get_text (edit, code.name));
  GPtrArray *chosen = g_ptr_array_new ();
  const GPtrArray *problems = brres_snapshot_get_problems (item->snapshot);
  for (guint i = 0; i < problems->len; i++) {
    BrresProblem *problem = problems->pdata[i];
    BrresTarget place = brres_snapshot_locate (item->snapshot, problem);
    gboolean is_there = brres_edit_has (edit, entry.name)
                            ? skip_standalone (place.item) == skip_standalone (item) &&
                                  place.entry == brres_edit_get_value (edit, entry.name).integer
                            : brres_item_is_within (place.item, item);
    if (is_there && problem->code == wanted)
      g_ptr_array_add (chosen, problem);
  }
  return chosen;
}

static gboolean repair_chosen (BrresPlan *plan, const BrresEdit *edit, const BrresItem *item,
                               GError **error) {
  if (brres_problem_code_from_name (brres_edit_get_text (edit, code.name)) == BRRES_N_PROBLEM_CODES)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--problem takes a code that brres check prints, such as wrong-id"));
  g_autoptr (GPtrArray) chosen = list_chosen (edit, item);
  if (chosen->len == 0)
    return TRUE;
  const BrresProblem *first = chosen->pdata[0];
  BrresTarget place = brres_snapshot_locate (item->snapshot, first);
  Cure cure = choose_cure_at (place, first);
  /* IDs, links and link lists are only mended a whole group at a time. */
  gboolean mends_group = cure == CURE_REBUILD || (cure == CURE_RELINK && place.item->group);
  if (mends_group && place.item == item)
    return repair_within (plan, place.item, !brres_problem_is_fault (first), error);
  cure_all (plan, item->snapshot, chosen);
  if (g_ptr_array_find (plan->after, item->snapshot, NULL)) {
    say_left (plan, item->snapshot, first);
    plan->leaves_errors |= brres_problem_is_error (first);
  }
  return TRUE;
}

/* The plan has no result, so that the window stays where it is and shows the tree re-form. */
static gboolean plan_repair (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  gboolean has_code = brres_edit_has (edit, code.name);
  if (has_code ? brres_edit_has (edit, rebuild.name) : brres_edit_has (edit, entry.name))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("--entry goes with --problem, and --rebuild with neither"));
  plan->result = (BrresRef){ 0 };
  return has_code ? repair_chosen (plan, edit, target.item, error)
                  : repair_within (plan, target.item, brres_edit_has (edit, rebuild.name), error);
}

const BrresEditType brres_repair_edit = {
  .verb = "repair",
  .summary = N_ ("Fix broken trees, names, link lists, counts and sizes"),
  .target = { "[PATH]", .wanted = BRRES_WANT_ITEM },
  .parameters = BRRES_PARAMETERS (&rebuild, &code, &entry),
  .plan = plan_repair,
};

BrresEdit *brres_edit_new_repair (const BrresSnapshot *file, const BrresProblem *problem) {
  const char *name = brres_problem_code_name (problem->code);
  BrresTarget place = brres_snapshot_locate (file, problem);
  gboolean is_summary = problem->members && problem->members->len > 1;
  if (is_summary && problem->cause) /* its members are of any kind, anywhere in the file */
    return brres_edit_new (&brres_repair_edit, (BrresRef){ file->root->uid, 0 }, NULL);
  if (is_summary)
    return brres_edit_new (&brres_repair_edit, (BrresRef){ problem->place.part, 0 }, code.name,
                           name, NULL);
  g_autofree char *number = g_strdup_printf ("%u", place.entry);
  return brres_edit_new (&brres_repair_edit, (BrresRef){ place.item->uid, 0 }, code.name, name,
                         entry.name, number, NULL);
}
