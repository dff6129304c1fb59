/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repair: each problem is cured in a draft of its part, and what is still wrong afterwards is said.
 * No entry moves, and no name that resolved resolves otherwise. */

#include "format/name.h"
#include "format/subfile/links.h"
#include "model/edit.h"
#include "model/inspect/repair.h"
#include "model/path.h"
#include "model/words.h"

#include <glib/gi18n.h>

enum {
  MAX_LEFT_LISTED = 12,
  SUFFIX_ROOM = 16,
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

/* A group whose names are being changed. Its tree is rebuilt once, at the end. */
typedef struct {
  BrresGroup *group;
  guint16 *holders;
  GHashTable *names;
} Mending;

typedef enum {
  DOUBT_NAME = 1 << 0,
  DOUBT_STRUCTURE = 1 << 1,
} Doubt;

typedef struct {
  BrresPlan *plan;
  const BrresSnapshot *snapshot;
  GHashTable *mendings;   /* by item */
  GHashTable *relinked;   /* the items whose link lists were made anew */
  GHashTable *doubts;     /* by key_of_place(), its Doubt flags */
  GHashTable *referenced; /* every name that a reference has; filled when first needed */
  gboolean records_renames;
} Repair;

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

static void say (const Repair *r, BrresTarget place, const char *text) {
  g_autofree char *path = brres_plan_locate (r->plan, place);
  brres_plan_say (r->plan, BRRES_LINE_CHANGE, _ ("%s: %s"), path, text);
}

/* Doubt. A structure with both a wrong name and other wrong fields is probably not where its entry
 * says, so writing to it could damage whatever is really there. */

static gpointer key_of_place (BrresTarget place) {
  return place.entry ? (gpointer) &place.item->group->slots[place.entry] : (gpointer) place.item;
}

static Doubt get_doubt (const Repair *r, BrresTarget place) {
  return GPOINTER_TO_UINT (g_hash_table_lookup (r->doubts, key_of_place (place)));
}

static void gather_doubts (Repair *r) {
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

static gboolean is_doubtful (const Repair *r, BrresTarget place) {
  return get_doubt (r, place) == (DOUBT_NAME | DOUBT_STRUCTURE);
}

/* Counts and sizes */

static void correct (Repair *r, BrresTarget place, const BrresProblem *problem) {
  BrresCorrection correction = problem->correction;
  if (is_doubtful (r, place))
    return;
  BrresPart *draft = brres_plan_draft (r->plan, place.item);
  gsize size;
  guint8 *bytes = g_bytes_unref_to_data (draft->bytes, &size);
  guint32 value = correction.value;
  for (guint32 i = correction.size; i-- > 0; value >>= 8)
    bytes[correction.at + i] = (guint8) value;
  draft->bytes = g_bytes_new_take (bytes, size);
  g_autofree char *text =
      g_strdup_printf (_ ("Set the field at 0x%X to %d [%s]"), correction.at,
                       (gint32) correction.value, brres_problem_code_name (problem->code));
  say (r, place, text);
}

static void rewrite (Repair *r, BrresTarget place, const BrresProblem *problem) {
  brres_plan_draft (r->plan, place.item);
  g_autofree char *text = g_strdup_printf (_ ("Regenerate the sizes, counts and strings [%s]"),
                                           brres_problem_code_name (problem->code));
  say (r, place, text);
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
  return !model->opaque;
}

static void relink_kind (Repair *r, BrresTarget place, BrresGroupKind kind) {
  brres_model_relink (brres_plan_draft (r->plan, place.item), kind);
  say (r, place,
       kind == BRRES_GROUP_TEXTURE_LINKS ? _ ("Regenerate the texture link lists from the layers")
                                         : _ ("Regenerate the palette link lists from the layers"));
}

/* `item` is a group of link lists, or a model that lacks a group which it needs. */
static void relink (Repair *r, const BrresItem *item) {
  if (!g_hash_table_add (r->relinked, (gpointer) item))
    return;
  for (BrresGroupKind kind = BRRES_GROUP_TEXTURE_LINKS; kind <= BRRES_GROUP_PALETTE_LINKS; kind++) {
    g_autoptr (GArray) uses = brres_model_get_uses (item->part, kind);
    if (item->group ? item->group->kind == kind
                    : uses->len > 0 && !brres_part_find_group (item->part, kind))
      relink_kind (r, (BrresTarget){ item, 0 }, kind);
  }
}

/* Trees */

static void mending_free (gpointer data) {
  Mending *mending = data;
  brres_group_unref (mending->group);
  g_free (mending->holders);
  g_hash_table_unref (mending->names);
  g_free (mending);
}

static Mending *mend (Repair *r, const BrresItem *item) {
  Mending *mending = g_hash_table_lookup (r->mendings, item);
  if (mending)
    return mending;
  mending = g_new (Mending, 1);
  *mending = (Mending){ brres_group_copy (item->group), brres_group_get_holders (item->group),
                        g_hash_table_new (NULL, NULL) };
  for (guint entry = 1; entry < item->group->n_nodes; entry++)
    g_hash_table_add (mending->names, (gpointer) item->group->nodes[entry].name);
  g_hash_table_insert (r->mendings, (gpointer) item, mending);
  return mending;
}

static const BrresGroup *get_group (const Repair *r, const BrresItem *item) {
  const Mending *mending = g_hash_table_lookup (r->mendings, item);
  return mending ? mending->group : item->group;
}

static gboolean is_unchanged (const BrresGroup *before, const BrresGroup *after) {
  for (guint i = 0; i < before->n_nodes; i++) {
    const BrresNode *a = &before->nodes[i];
    const BrresNode *b = &after->nodes[i];
    if (a->name != b->name || a->id != b->id || a->left != b->left || a->right != b->right)
      return FALSE;
  }
  return before->stated_size == after->stated_size && !before->slots[0].unreadable &&
         !before->slots[0].data;
}

static void rebuild_mended (Repair *r) {
  for (const BrresItem *item = r->snapshot->items; item < r->snapshot->items + r->snapshot->n_items;
       item++) {
    if (!g_hash_table_contains (r->mendings, item))
      continue;
    g_autoptr (BrresGroup) group =
        brres_group_edit (get_group (r, item), BRRES_CHANGE_REBUILD, 0, NULL);
    if (is_unchanged (item->group, group))
      continue;
    brres_part_replace_group (brres_plan_draft (r->plan, item), g_steal_pointer (&group));
    say (r, (BrresTarget){ item, 0 }, _ ("Rebuild the tree"));
  }
}

/* Names */

/* Where an entry's data stores a copy of its name: in the subfile that it leads to, or lies in. */
static BrresTarget get_name_bearer (BrresTarget entry) {
  const BrresItem *part = brres_target_get_part (entry);
  return part ? (BrresTarget){ part, 0 } : entry;
}

static const BrresNameField *find_stored_name (BrresTarget bearer) {
  const BrresPart *part = bearer.item->part;
  BrresUid owner = brres_target_get_ref (bearer).entry;
  for (guint i = 0; part->names && i < part->names->len; i++)
    if (brres_part_name_field (part, i)->role == BRRES_ROLE_OWN &&
        brres_part_name_field (part, i)->owner == owner)
      return brres_part_name_field (part, i);
  return NULL;
}

static gboolean store_name (Repair *r, BrresTarget bearer, const char *name) {
  const BrresNameField *stored = find_stored_name (bearer);
  if (!stored || stored->name == name || is_doubtful (r, bearer))
    return FALSE;
  brres_subfile_set_own_name (brres_plan_draft (r->plan, bearer.item), stored->owner, name);
  return TRUE;
}

static void copy_name (Repair *r, BrresTarget bearer) {
  BrresTarget entry = bearer.entry ? bearer : brres_item_as_target (bearer.item);
  const char *name = entry.entry ? get_group (r, entry.item)->nodes[entry.entry].name : "";
  if (*name && name == brres_target_get_name (entry) && store_name (r, bearer, name))
    say (r, bearer, _ ("Make the stored name that of the entry"));
}

/* The item of the Shaders group for Materials, and the other way round; or NULL. */
static const BrresItem *find_sibling (const BrresItem *item) {
  BrresGroupKind kind = item->group->kind;
  if (kind != BRRES_GROUP_MATERIALS && kind != BRRES_GROUP_SHADERS)
    return NULL;
  const BrresGroup *other = brres_part_find_group (
      item->part, kind == BRRES_GROUP_SHADERS ? BRRES_GROUP_MATERIALS : BRRES_GROUP_SHADERS);
  return other ? brres_snapshot_find (item->snapshot, other->uid) : NULL;
}

static gboolean is_taken (Repair *r, const BrresItem *item, const char *name) {
  return g_hash_table_contains (mend (r, item)->names, name);
}

static gboolean is_referenced (Repair *r, const char *name) {
  if (!r->referenced) {
    const BrresBindings *bindings = brres_plan_get_bindings (r->plan);
    r->referenced = g_hash_table_new (NULL, NULL);
    for (guint i = 0; i < bindings->all->len; i++)
      g_hash_table_add (r->referenced, (gpointer) brres_bindings_get (bindings, i)->name);
  }
  return g_hash_table_contains (r->referenced, name);
}

/* Such as road_8 for entry 8: a name that nothing has, and that nothing would resolve to. */
static const char *invent_name (Repair *r, BrresTarget entry, const char *stem) {
  const BrresItem *sibling = find_sibling (entry.item);
  for (guint number = entry.entry;; number++) {
    g_autofree char *text =
        g_strdup_printf ("%.*s_%u", (int) BRRES_MAX_NAME_LENGTH - SUFFIX_ROOM, stem, number);
    const char *name = brres_name_intern (text, -1);
    if (!is_taken (r, entry.item, name) && !is_referenced (r, name) &&
        !(sibling && brres_group_find_name (sibling->group, name)))
      return name;
  }
}

static void set_name (Repair *r, BrresTarget entry, const char *name) {
  Mending *mending = mend (r, entry.item);
  brres_group_set_name (mending->group, entry.entry, name);
  g_hash_table_add (mending->names, (gpointer) name);
  store_name (r, get_name_bearer (entry), name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *text = g_strdup_printf (_ ("Name entry %u “%s”"), entry.entry, shown);
  say (r, (BrresTarget){ entry.item, 0 }, text);
}

static gboolean was_renamed (const Repair *r, BrresTarget entry) {
  return get_group (r, entry.item)->nodes[entry.entry].name != brres_target_get_name (entry);
}

/* The entry at the same position of the sibling group, if it has the same name. */
static BrresTarget find_counterpart (BrresTarget entry) {
  BrresTarget other = { find_sibling (entry.item), entry.entry };
  return other.item && other.entry < other.item->group->n_nodes &&
                 brres_target_get_name (other) == brres_target_get_name (entry)
             ? other
             : (BrresTarget){ 0 };
}

static void rename_entry (Repair *r, BrresTarget entry, const char *name) {
  BrresTarget counterpart = find_counterpart (entry);
  set_name (r, entry, name);
  if (counterpart.item && entry.item->group->kind == BRRES_GROUP_MATERIALS &&
      !is_taken (r, counterpart.item, name))
    set_name (r, counterpart, name);
  if (r->records_renames) {
    g_autofree char *word = brres_words_from_name (name);
    brres_plan_record (r->plan, "rename", entry, word, "--alone", NULL);
  }
}

/* Leaves the name to the entry that look-ups reach, or if that has been renamed, to the first. */
static void rename_twins (Repair *r, BrresTarget place) {
  const char *name = brres_target_get_name (place);
  const Mending *mending = mend (r, place.item);
  const BrresGroup *group = mending->group;
  guint keeper = mending->holders[place.entry];
  for (BrresTarget twin = { place.item, 1 }; twin.entry < group->n_nodes; twin.entry++) {
    if (group->nodes[twin.entry].name != name)
      continue;
    if (group->nodes[keeper].name != name)
      keeper = twin.entry;
    if (twin.entry != keeper && brres_edit_is_allowed (BRRES_EDIT_RENAME, twin, NULL))
      rename_entry (r, twin, invent_name (r, twin, name));
  }
}

static void part_twins (Repair *r, BrresTarget place) {
  BrresTarget material = find_counterpart (place);
  if (material.item && material.item->group->kind == BRRES_GROUP_MATERIALS)
    rename_twins (r, material); /* Shaders follows Materials, whichever twin its own tree reaches */
  rename_twins (r, place);
}

/* The name of the material at the position of a Shaders entry, if that is its shader. */
static const char *recall_shader_name (Repair *r, BrresTarget shader) {
  const BrresItem *materials = find_sibling (shader.item);
  if (!materials || shader.entry >= materials->group->n_nodes)
    return NULL;
  BrresRecord material = brres_subfile_get_entry (materials->part, materials->group, shader.entry);
  gboolean is_its_shader = brres_record_follow (&material, BRRES_TAG_SHADER, 0) ==
                           brres_group_data_at (shader.item->group, shader.entry);
  return is_its_shader ? get_group (r, materials)->nodes[shader.entry].name : NULL;
}

/* What an entry was probably called, going by its data; NULL if nothing tells. */
static const char *recall_name (Repair *r, BrresTarget entry) {
  if (entry.item->group->kind == BRRES_GROUP_SHADERS)
    return recall_shader_name (r, entry);
  BrresTarget bearer = get_name_bearer (entry);
  const BrresPart *part = bearer.item->part;
  if (entry.item->part->kind == BRRES_PART_ARCHIVE && part->kind == BRRES_PART_FOLDER &&
      part->children->len > 0 && brres_part_child (part, 0)->type < BRRES_N_TYPES)
    return brres_name_intern (brres_types[brres_part_child (part, 0)->type].folder, -1);
  const BrresNameField *stored = find_stored_name (bearer);
  return stored ? stored->name : NULL;
}

static void name_nameless (Repair *r, BrresTarget entry) {
  if (was_renamed (r, entry))
    return;
  const char *name = recall_name (r, entry);
  if (!name || !*name)
    name = invent_name (r, entry, "unnamed");
  else if (is_taken (r, entry.item, name))
    name = invent_name (r, entry, name);
  rename_entry (r, entry, name);
}

/* A Shaders entry that kept its name when its material was renamed. */
static void name_stray_shader (Repair *r, BrresTarget place) {
  const BrresItem *sibling = find_sibling (place.item);
  if (!sibling)
    return;
  BrresTarget shader = { place.item->group->kind == BRRES_GROUP_SHADERS ? place.item : sibling,
                         place.entry };
  if (shader.entry >= shader.item->group->n_nodes || was_renamed (r, shader) ||
      brres_group_find_name (find_sibling (shader.item)->group, brres_target_get_name (shader)))
    return;
  const char *name = recall_shader_name (r, shader);
  if (name && *name && !is_taken (r, shader.item, name))
    set_name (r, shader, name);
}

static void cure_name (Repair *r, BrresTarget place, const BrresProblem *problem) {
  if (problem->code == BRRES_PROBLEM_DUPLICATE_NAME)
    part_twins (r, place);
  else if (problem->code == BRRES_PROBLEM_SHADER_ENTRY)
    name_stray_shader (r, place);
  else
    name_nameless (r, place);
}

/* The whole */

static Cure choose_cure_at (BrresTarget place, const BrresProblem *problem) {
  Cure cure = choose_cure (problem);
  if (!brres_item_require_writable (place.item, NULL))
    return CURE_NONE;
  /* The names of link lists only repeat those of the layers. */
  if ((cure == CURE_RELINK || (cure == CURE_NAME && is_link_group (place.item))) &&
      can_relink (place.item->part))
    return CURE_RELINK;
  return cure == CURE_RELINK ? CURE_NONE : cure;
}

static void apply (Repair *r, Cure cure, BrresTarget place, const BrresProblem *problem) {
  if (cure == CURE_CORRECT)
    correct (r, place, problem);
  else if (cure == CURE_RELINK)
    relink (r, place.item);
  else if (cure == CURE_NAME)
    cure_name (r, place, problem);
  else if (cure == CURE_COPY_NAME)
    copy_name (r, place);
  else if (cure == CURE_REWRITE)
    rewrite (r, place, problem);
  else if (!g_hash_table_contains (r->relinked, place.item))
    mend (r, place.item);
}

static void cure_all (BrresPlan *plan, const BrresSnapshot *snapshot, const GPtrArray *problems,
                      gboolean records_renames) {
  g_autoptr (GHashTable) mendings = g_hash_table_new_full (NULL, NULL, NULL, mending_free);
  g_autoptr (GHashTable) relinked = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) doubts = g_hash_table_new (NULL, NULL);
  Repair r = { plan, snapshot, mendings, relinked, doubts, NULL, records_renames };
  gather_doubts (&r);
  for (Cure cure = 0; cure < CURE_NONE; cure++) {
    for (guint i = 0; i < problems->len; i++) {
      BrresTarget place = brres_snapshot_locate (snapshot, problems->pdata[i]);
      if (choose_cure_at (place, problems->pdata[i]) == cure)
        apply (&r, cure, place, problems->pdata[i]);
    }
  }
  rebuild_mended (&r);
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
}

static gboolean regenerate (BrresPlan *plan, const BrresItem *within, GError **error) {
  const BrresSnapshot *snapshot = within->snapshot;
  for (const BrresItem *item = within; item < snapshot->items + snapshot->n_items; item++) {
    if (!brres_item_is_within (item, within))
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
