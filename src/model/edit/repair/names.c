/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cures that name entries and rebuild their groups. */

#include "base/name.h"
#include "format/check/check.h"
#include "model/edit/repair/repair-private.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

enum {
  SUFFIX_ROOM = 16,
};

/* A group whose names are being changed. Its tree is rebuilt once, at the end. */
typedef struct {
  BrresGroup *group;
  guint16 *holders;
  /* Chains of the entries that had one name, which end in 0. */
  guint16 *first_duplicate; /* by holder */
  guint16 *next_duplicate;  /* by entry */
  GHashTable *names;
  gboolean has_named_tracks;
} Mending;

static void mending_free (gpointer data) {
  Mending *mending = data;
  brres_group_unref (mending->group);
  g_free (mending->holders);
  g_free (mending->first_duplicate);
  g_free (mending->next_duplicate);
  g_hash_table_unref (mending->names);
  g_free (mending);
}

GHashTable *brres_repair_mendings_new (void) {
  return g_hash_table_new_full (NULL, NULL, NULL, mending_free);
}

static Mending *mend (BrresRepair *r, const BrresItem *item) {
  Mending *mending = g_hash_table_lookup (r->mendings, item);
  if (mending)
    return mending;
  mending = g_new (Mending, 1);
  *mending =
      (Mending){ brres_group_copy (item->group),         brres_group_get_holders (item->group),
                 g_new0 (guint16, item->group->n_nodes), g_new0 (guint16, item->group->n_nodes),
                 g_hash_table_new (NULL, NULL),          FALSE };
  for (guint entry = 1; entry < item->group->n_nodes; entry++)
    g_hash_table_add (mending->names, (gpointer) item->group->nodes[entry].name);
  for (guint entry = item->group->n_nodes - 1; entry > 0; entry--) {
    guint16 *first = &mending->first_duplicate[mending->holders[entry]];
    mending->next_duplicate[entry] = *first;
    *first = (guint16) entry;
  }
  g_hash_table_insert (r->mendings, (gpointer) item, mending);
  return mending;
}

static const BrresGroup *get_group (const BrresRepair *r, const BrresItem *item) {
  const Mending *mending = g_hash_table_lookup (r->mendings, item);
  return mending ? mending->group : item->group;
}

static gboolean is_unchanged (const BrresGroup *before, const BrresGroup *after) {
  return brres_group_same_tree (before, after) && before->stated_size == after->stated_size &&
         !before->counts_root && !before->slots[0].unreadable && !before->slots[0].data;
}

void brres_repair_mark_for_rebuild (BrresRepair *r, const BrresItem *item) {
  mend (r, item);
}

void brres_repair_rebuild_mended (BrresRepair *r) {
  for (const BrresItem *item = r->snapshot->items; item < r->snapshot->items + r->snapshot->n_items;
       item++) {
    if (!g_hash_table_contains (r->mendings, item))
      continue;
    g_autoptr (BrresGroup) group =
        brres_group_edit (get_group (r, item), BRRES_CHANGE_REBUILD, 0, NULL);
    if (is_unchanged (item->group, group))
      continue;
    brres_part_replace_group (brres_plan_draft (r->plan, item), g_steal_pointer (&group));
    brres_repair_say (r, (BrresTarget){ item, 0 }, _ ("Rebuild the tree"));
  }
}

/* Where an entry's data stores a copy of its name: in the subfile that it leads to, or lies in. */
static BrresTarget get_name_bearer (BrresTarget entry) {
  const BrresItem *part = brres_target_get_part (entry);
  return part ? (BrresTarget){ part, 0 } : entry;
}

static void index_stored_names (BrresRepair *r, const BrresPart *part) {
  g_hash_table_insert (r->stored_names, (gpointer) &part->uid, NULL);
  for (guint i = part->names ? part->names->len : 0; i-- > 0;) {
    BrresNameField *field = brres_part_name_field (part, i);
    if (field->role == BRRES_ROLE_OWN)
      g_hash_table_insert (r->stored_names, field->owner ? &field->owner : (gpointer) &part->uid,
                           field);
  }
}

static const BrresNameField *find_stored_name (BrresRepair *r, BrresTarget bearer) {
  const BrresPart *part = bearer.item->part;
  BrresUid owner = bearer.entry ? brres_target_get_ref (bearer).entry : part->uid;
  if (!g_hash_table_contains (r->stored_names, &part->uid))
    index_stored_names (r, part);
  return g_hash_table_lookup (r->stored_names, &owner);
}

static gboolean store_name (BrresRepair *r, BrresTarget bearer, const char *name) {
  const BrresNameField *stored = find_stored_name (r, bearer);
  if (!stored || stored->name == name || brres_repair_is_doubtful (r, bearer))
    return FALSE;
  guint position = (guint) (stored - brres_part_name_field (bearer.item->part, 0));
  brres_part_name_field (brres_plan_draft (r->plan, bearer.item), position)->name = name;
  return TRUE;
}

static gboolean is_taken (BrresRepair *r, const BrresItem *item, const char *name) {
  return g_hash_table_contains (mend (r, item)->names, name);
}

static gboolean is_referenced (BrresRepair *r, const char *name) {
  if (!r->referenced) {
    const BrresBindings *bindings = brres_plan_get_bindings (r->plan);
    r->referenced = g_hash_table_new (NULL, NULL);
    for (guint i = 0; i < bindings->all->len; i++)
      g_hash_table_add (r->referenced, (gpointer) brres_bindings_get (bindings, i)->name);
  }
  return g_hash_table_contains (r->referenced, name);
}

/* Such as road_8 for entry 8: a name that nothing has, and that nothing would resolve to. */
static const char *invent_name (BrresRepair *r, BrresTarget entry, const char *stem) {
  const BrresItem *sibling = brres_find_shader_sibling (entry.item);
  for (guint number = entry.entry;; number++) {
    g_autofree char *text =
        g_strdup_printf ("%.*s_%u", (int) BRRES_MAX_NAME_LENGTH - SUFFIX_ROOM, stem, number);
    const char *name = brres_name_intern (text, -1);
    if (!is_taken (r, entry.item, name) && !is_referenced (r, name) &&
        !(sibling && brres_group_find_name (sibling->group, name)))
      return name;
  }
}

static void set_name (BrresRepair *r, BrresTarget entry, const char *name) {
  Mending *mending = mend (r, entry.item);
  brres_group_set_name (mending->group, entry.entry, name);
  g_hash_table_add (mending->names, (gpointer) name);
  store_name (r, get_name_bearer (entry), name);
  g_autofree char *shown = brres_name_to_text (name);
  g_autofree char *old = brres_name_to_text (brres_target_get_name (entry));
  g_autofree char *text =
      *old ? g_strdup_printf (_ ("Rename entry %u from “%s” to “%s”"), entry.entry, old, shown)
           : g_strdup_printf (_ ("Name entry %u “%s”"), entry.entry, shown);
  brres_repair_say (r, (BrresTarget){ entry.item, 0 }, text);
}

static gboolean was_renamed (const BrresRepair *r, BrresTarget entry) {
  return get_group (r, entry.item)->nodes[entry.entry].name != brres_target_get_name (entry);
}

/* The entry at the same position of the sibling group, if it has the same name. */
static BrresTarget find_counterpart (BrresTarget entry) {
  BrresTarget other = { brres_find_shader_sibling (entry.item), entry.entry };
  return other.item && other.entry < other.item->group->n_nodes &&
                 brres_target_get_name (other) == brres_target_get_name (entry)
             ? other
             : (BrresTarget){ 0 };
}

static void rename_entry (BrresRepair *r, BrresTarget entry, const char *name) {
  BrresTarget counterpart = find_counterpart (entry);
  set_name (r, entry, name);
  if (counterpart.item && entry.item->group->kind == BRRES_GROUP_MATERIALS &&
      !is_taken (r, counterpart.item, name))
    set_name (r, counterpart, name);
}

/* Leaves the name to the entry that look-ups reach, or if that has been renamed, to the first. */
static void rename_duplicates (BrresRepair *r, BrresTarget place) {
  const char *name = brres_target_get_name (place);
  const Mending *mending = mend (r, place.item);
  const BrresGroup *group = mending->group;
  guint keeper = mending->holders[place.entry];
  for (BrresTarget duplicate = { place.item, mending->first_duplicate[keeper] }; duplicate.entry;
       duplicate.entry = mending->next_duplicate[duplicate.entry]) {
    if (group->nodes[duplicate.entry].name != name)
      continue;
    if (group->nodes[keeper].name != name)
      keeper = duplicate.entry;
    if (duplicate.entry != keeper && brres_can_rename (duplicate, NULL))
      rename_entry (r, duplicate, invent_name (r, duplicate, name));
  }
}

static void separate_duplicates (BrresRepair *r, BrresTarget place) {
  BrresTarget material = find_counterpart (place);
  if (material.item && material.item->group->kind == BRRES_GROUP_MATERIALS)
    rename_duplicates (
        r, material); /* Shaders follows Materials, whichever duplicate its own tree reaches */
  rename_duplicates (r, place);
}

/* The name of the material at the position of a Shaders entry, if that is its shader. */
static const char *recall_shader_name (BrresRepair *r, BrresTarget shader) {
  const BrresItem *materials = brres_find_shader_sibling (shader.item);
  if (!materials || shader.entry >= materials->group->n_nodes)
    return NULL;
  BrresRecord material = brres_subfile_get_entry (materials->part, materials->group, shader.entry);
  gboolean is_its_shader = brres_record_follow (&material, BRRES_TAG_SHADER, 0) ==
                           brres_group_data_at (shader.item->group, shader.entry);
  return is_its_shader ? get_group (r, materials)->nodes[shader.entry].name : NULL;
}

/* What an entry was probably called, going by its data; NULL if nothing tells. */
static const char *recall_name (BrresRepair *r, BrresTarget entry) {
  if (entry.item->group->kind == BRRES_GROUP_SHADERS)
    return recall_shader_name (r, entry);
  BrresTarget bearer = get_name_bearer (entry);
  const BrresPart *part = bearer.item->part;
  if (entry.item->part->kind == BRRES_PART_ARCHIVE && part->kind == BRRES_PART_FOLDER &&
      part->children->len > 0 && brres_part_child (part, 0)->type < BRRES_N_TYPES)
    return brres_name_intern (brres_types[brres_part_child (part, 0)->type].folder, -1);
  const BrresNameField *stored = find_stored_name (r, bearer);
  return stored ? stored->name : NULL;
}

static void name_nameless (BrresRepair *r, BrresTarget entry) {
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
static void name_stray_shader (BrresRepair *r, BrresTarget place) {
  const BrresItem *sibling = brres_find_shader_sibling (place.item);
  if (!sibling)
    return;
  BrresTarget shader = { place.item->group->kind == BRRES_GROUP_SHADERS ? place.item : sibling,
                         place.entry };
  if (shader.entry >= shader.item->group->n_nodes || was_renamed (r, shader) ||
      brres_group_find_name (brres_find_shader_sibling (shader.item)->group,
                             brres_target_get_name (shader)))
    return;
  const char *name = recall_shader_name (r, shader);
  if (name && *name && !is_taken (r, shader.item, name))
    set_name (r, shader, name);
}

/* The name that the game binds a track by: the one in its data, if that can be read. */
static const char *get_playing_name (BrresRepair *r, BrresTarget track) {
  const BrresNameField *stored = find_stored_name (r, track);
  gboolean is_usable = stored && stored->name && !brres_repair_is_doubtful (r, track);
  return is_usable ? stored->name : brres_target_get_name (track);
}

/* The game binds tracks in order, each under its stored name, so of two alike the last one plays.
 * Every entry takes the name that its track plays under, and a track that never plays a new one. */
static void name_tracks (BrresRepair *r, const BrresItem *tracks) {
  Mending *mending = mend (r, tracks);
  if (mending->has_named_tracks)
    return;
  mending->has_named_tracks = TRUE;
  g_autoptr (GHashTable) last_of_name = g_hash_table_new (NULL, NULL);
  for (BrresTarget track = { tracks, 1 }; track.entry < tracks->group->n_nodes; track.entry++) {
    gpointer name = (gpointer) get_playing_name (r, track);
    g_hash_table_insert (last_of_name, name, GUINT_TO_POINTER (track.entry));
    g_hash_table_add (mending->names, name);
  }
  for (BrresTarget track = { tracks, 1 }; track.entry < tracks->group->n_nodes; track.entry++) {
    const char *name = get_playing_name (r, track);
    if (!*name)
      name = invent_name (r, track, "unnamed");
    else if (GPOINTER_TO_UINT (g_hash_table_lookup (last_of_name, name)) != track.entry)
      name = invent_name (r, track, name);
    if (name != brres_target_get_name (track))
      set_name (r, track, name);
  }
}

static gboolean is_track (BrresTarget place) {
  return place.entry && place.item->group->kind == BRRES_GROUP_TRACKS;
}

/* The name that a pointer in the item's part was meant for, if it leads to that name's length. */
static const char *find_name_at_length (const BrresItem *item, gint64 target) {
  return brres_find_name_at_length (brres_item_get_archive (item)->part, item->part, target);
}

static void restore_entry_names (BrresRepair *r, const BrresItem *item) {
  const BrresGroup *group = item->group;
  for (BrresTarget entry = { item, 1 }; entry.entry < group->n_nodes; entry.entry++) {
    const char *name =
        find_name_at_length (item, (gint64) group->at + group->slots[entry.entry].name_pointer);
    if (name && !was_renamed (r, entry))
      set_name (r, entry, name);
  }
}

/* All of a subfile's pointers are alike, so the first of its problems cures them all. */
static void restore_stored_names (BrresRepair *r, const BrresItem *subfile) {
  if (!g_hash_table_add (r->restored, (gpointer) subfile))
    return;
  const BrresPart *part = subfile->part;
  for (guint i = 0; i < part->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (part, i);
    gint64 target = field->base + brres_s32 (brres_span_of (part->bytes), field->at);
    brres_part_name_field (brres_plan_draft (r->plan, subfile), i)->name =
        find_name_at_length (subfile, target);
  }
  brres_repair_say (r, (BrresTarget){ subfile, 0 },
                    _ ("Point the stored names at their first characters"));
}

void brres_repair_copy_name (BrresRepair *r, BrresTarget bearer, const BrresProblem *problem) {
  if (problem->fitting_causes & brres_cause_flag (BRRES_CAUSE_NAME_AT_LENGTH)) {
    restore_stored_names (r, brres_item_get_part (bearer.item));
    return;
  }
  BrresTarget entry = bearer.entry ? bearer : brres_item_as_target (bearer.item);
  if (is_track (bearer) && get_playing_name (r, bearer) != brres_target_get_name (bearer))
    name_tracks (r, bearer.item);
  const char *name = entry.entry ? get_group (r, entry.item)->nodes[entry.entry].name : "";
  if (*name && name == brres_target_get_name (entry) && store_name (r, bearer, name))
    brres_repair_say (r, bearer, _ ("Make the stored name that of the entry"));
}

void brres_repair_cure_name (BrresRepair *r, BrresTarget place, const BrresProblem *problem) {
  if (problem->cause == BRRES_CAUSE_NAME_AT_LENGTH)
    restore_entry_names (r, place.item);
  else if (is_track (place))
    name_tracks (r, place.item);
  else if (problem->code == BRRES_PROBLEM_DUPLICATE_NAME)
    separate_duplicates (r, place);
  else if (problem->code == BRRES_PROBLEM_SHADER_ENTRY)
    name_stray_shader (r, place);
  else
    name_nameless (r, place);
}
