/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/group.h"

#include "base/name.h"

#include <glib/gi18n.h>

static const struct {
  const char *label, *noun;
} kinds[BRRES_N_GROUP_KINDS] = {
  [BRRES_GROUP_FOLDER] = { "", N_ ("entry") },
  [BRRES_GROUP_DEFINITIONS] = { "Definitions", N_ ("definition") },
  [BRRES_GROUP_BONES] = { "Bones", N_ ("bone") },
  [BRRES_GROUP_VERTICES] = { "Vertices", N_ ("vertex array") },
  [BRRES_GROUP_NORMALS] = { "Normals", N_ ("normal array") },
  [BRRES_GROUP_COLORS] = { "Colors", N_ ("colour array") },
  [BRRES_GROUP_UVS] = { "UVs", N_ ("UV array") },
  [BRRES_GROUP_FUR_VECTORS] = { "FurVectors", N_ ("fur vector array") },
  [BRRES_GROUP_FUR_LAYERS] = { "FurLayers", N_ ("fur layer array") },
  [BRRES_GROUP_MATERIALS] = { "Materials", N_ ("material") },
  [BRRES_GROUP_SHADERS] = { "Shaders", N_ ("shader entry") },
  [BRRES_GROUP_OBJECTS] = { "Objects", N_ ("object") },
  [BRRES_GROUP_TEXTURE_LINKS] = { "Textures", N_ ("texture link list") },
  [BRRES_GROUP_PALETTE_LINKS] = { "Palettes", N_ ("palette link list") },
  [BRRES_GROUP_TRACKS] = { "", N_ ("track") },
  [BRRES_GROUP_SCENE] = { "", N_ ("scene folder") },
  [BRRES_GROUP_LIGHT_SETS] = { "LightSet(NW4R)", N_ ("light set") },
  [BRRES_GROUP_AMBIENT_LIGHTS] = { "AmbLights(NW4R)", N_ ("ambient light") },
  [BRRES_GROUP_LIGHTS] = { "Lights(NW4R)", N_ ("light") },
  [BRRES_GROUP_FOGS] = { "Fogs(NW4R)", N_ ("fog") },
  [BRRES_GROUP_CAMERAS] = { "Cameras(NW4R)", N_ ("camera") },
  [BRRES_GROUP_USER_DATA] = { "UserData", N_ ("user data item") },
  [BRRES_GROUP_SCRATCH] = { "", N_ ("name") },
};

enum {
  REACH_UNKNOWN,
  REACHES_ALL, /* as we built it */
};

enum {
  FEW_NODES = 256, /* are quicker to go through than to index */
};

/* What is allocated for a group. Its nodes and slots follow. */
typedef struct {
  BrresGroup group;
  GHashTable
      *index; /* by name, its first entry; made when a large tree that may be broken misses one */
} Storage;

const char *brres_group_kind_label (BrresGroupKind kind) {
  return kinds[kind].label;
}

const char *brres_group_kind_noun (BrresGroupKind kind) {
  return _ (kinds[kind].noun);
}

BrresUid brres_uid_new (guint count) {
  static _Atomic BrresUid next = 1;
  return (next += count) - count;
}

/* The engine reports a failed allocation; GLib programs do not outlive one. */
static void require_memory (gboolean allocated) {
  if (!allocated)
    g_error ("Out of memory");
}

static BrresGroup *allocate (const BrresGroup *header, guint n_nodes) {
  Storage *storage = g_atomic_rc_box_alloc0 (sizeof *storage +
                                             n_nodes * (sizeof (BrresNode) + sizeof (BrresSlot)));
  BrresGroup *group = &storage->group;
  *group = *header;
  group->reach = REACH_UNKNOWN;
  group->n_nodes = n_nodes;
  group->nodes = (BrresNode *) (storage + 1);
  group->slots = (BrresSlot *) (group->nodes + n_nodes);
  return group;
}

static void copy_entries (BrresGroup *to, guint at, const BrresGroup *from, guint start,
                          guint end) {
  memcpy (to->nodes + at, from->nodes + start, (end - start) * sizeof (BrresNode));
  memcpy (to->slots + at, from->slots + start, (end - start) * sizeof (BrresSlot));
}

BrresGroup *brres_group_new (BrresGroupKind kind, guint n_entries) {
  const BrresGroup header = { .kind = kind,
                              .stated_size = (guint32) brres_group_size (n_entries + 1) };
  BrresGroup *group = allocate (&header, n_entries + 1);
  const char *empty = brres_name_intern ("", -1);
  for (guint i = 0; i <= n_entries; i++)
    group->nodes[i].name = empty;
  group->nodes[0].id = BRRES_ROOT_ID;
  brres_group_renew_uids (group);
  return group;
}

BrresGroup *brres_group_copy (const BrresGroup *group) {
  BrresGroup *copy = allocate (group, group->n_nodes);
  copy_entries (copy, 0, group, 0, group->n_nodes);
  return copy;
}

BrresGroup *brres_group_ref (const BrresGroup *group) {
  return g_atomic_rc_box_acquire ((gpointer) group);
}

static void forget_reach (gpointer data) {
  Storage *storage = data;
  storage->group.reach = REACH_UNKNOWN;
  g_clear_pointer (&storage->index, g_hash_table_unref);
}

void brres_group_unref (BrresGroup *group) {
  g_atomic_rc_box_release_full (group, forget_reach);
}

void brres_group_renew_uids (BrresGroup *group) {
  BrresUid uid = brres_uid_new (group->n_nodes + 1);
  group->uid = uid++;
  for (guint i = 0; i < group->n_nodes; i++)
    group->slots[i].uid = uid++;
}

guint brres_group_find_uid (const BrresGroup *group, BrresUid uid, guint hint) {
  for (guint i = 0; i < group->n_nodes; i++) {
    guint entry = (hint + i) % group->n_nodes;
    if (group->slots[entry].uid == uid)
      return entry;
  }
  return 0;
}

static GHashTable *get_index (const BrresGroup *group) {
  GHashTable **cache = &((Storage *) group)->index;
  if (g_once_init_enter (cache)) {
    GHashTable *index = g_hash_table_new (NULL, NULL);
    for (guint i = group->n_nodes - 1; i > 0; i--)
      g_hash_table_insert (index, (gpointer) group->nodes[i].name, GUINT_TO_POINTER (i));
    g_once_init_leave (cache, index);
  }
  return *cache;
}

guint brres_group_find_name (const BrresGroup *group, const char *name) {
  BrresLookup lookup = brres_tree_lookup (group->nodes, group->n_nodes, name, strlen (name), NULL);
  if (lookup.outcome == BRRES_LOOKUP_FOUND)
    return lookup.reached;
  if (group->n_nodes > FEW_NODES)
    return group->reach == REACHES_ALL
               ? 0
               : GPOINTER_TO_UINT (g_hash_table_lookup (get_index (group), name));
  for (guint i = 1; i < group->n_nodes; i++)
    if (group->nodes[i].name == name)
      return i;
  return 0;
}

guint16 *brres_group_get_holders (const BrresGroup *group) {
  guint16 *holders = g_new (guint16, group->n_nodes);
  require_memory (brres_tree_find_holders (group->nodes, group->n_nodes, holders));
  return holders;
}

BrresDiagnosis brres_group_diagnose (const BrresGroup *group) {
  BrresDiagnosis diagnosis;
  require_memory (brres_tree_diagnose (group->nodes, group->n_nodes, &diagnosis));
  return diagnosis;
}

gboolean *brres_group_find_lost (const BrresGroup *group) {
  gboolean *lost = g_new0 (gboolean, group->n_nodes);
  BrresDiagnosis diagnosis = brres_group_diagnose (group);
  for (guint i = 0; i < diagnosis.n_lost; i++)
    lost[diagnosis.lost[i]] = TRUE;
  brres_diagnosis_clear (&diagnosis);
  return lost;
}

gboolean brres_group_same_tree (const BrresGroup *a, const BrresGroup *b) {
  if (a->n_nodes != b->n_nodes)
    return FALSE;
  for (guint i = 0; i < a->n_nodes; i++) {
    const BrresNode *x = &a->nodes[i];
    const BrresNode *y = &b->nodes[i];
    if (x->name != y->name || x->id != y->id || x->left != y->left || x->right != y->right)
      return FALSE;
  }
  return TRUE;
}

guint brres_group_get_depth (const BrresGroup *group) {
  g_autofree BrresBranch *branches = g_new (BrresBranch, group->n_nodes);
  g_autofree guint16 *order = g_new (guint16, group->n_nodes);
  return brres_tree_shape (group->nodes, group->n_nodes, branches, order).depth;
}

char *brres_group_name_node (const BrresGroup *group, guint node) {
  if (node == 0)
    return g_strdup (_ ("the root"));
  if (node >= group->n_nodes || group->nodes[node].length == 0)
    return g_strdup_printf (_ ("entry %u"), node);
  g_autofree char *text = brres_name_to_text (group->nodes[node].name);
  return g_strdup_printf (_ ("“%s”"), text);
}

void brres_group_set_name (BrresGroup *group, guint entry, const char *name) {
  group->nodes[entry].name = name;
  group->nodes[entry].length = (guint32) strlen (name);
  group->slots[entry].unreadable = FALSE;
  forget_reach (group);
}

static BrresGroup *change_entries (const BrresGroup *group, BrresChange change, guint entry,
                                   const char *name) {
  guint inserted = change == BRRES_CHANGE_INSERT;
  guint removed = change == BRRES_CHANGE_REMOVE;
  BrresGroup *copy = allocate (group, group->n_nodes + inserted - removed);
  copy_entries (copy, 0, group, 0, entry);
  copy_entries (copy, entry + inserted, group, entry + removed, group->n_nodes);
  if (inserted)
    copy->slots[entry].uid = brres_uid_new (1);
  if (inserted || change == BRRES_CHANGE_RENAME)
    brres_group_set_name (copy, entry, name);
  return copy;
}

/* Which entries of `edited` stay out of its tree, given the holders in `before`. */
static bool *choose_left_out (const BrresGroup *edited, const BrresGroup *before) {
  bool *left_out = g_new0 (bool, edited->n_nodes);
  g_autofree guint16 *holders = brres_group_get_holders (edited);
  g_autofree guint16 *old_holders = brres_group_get_holders (before);
  g_autofree guint16 *chosen = g_new0 (guint16, edited->n_nodes);
  for (guint i = 1; i < edited->n_nodes; i++) {
    guint old = brres_group_find_uid (before, edited->slots[i].uid, i - 1);
    gboolean held =
        old && old_holders[old] == old && before->nodes[old].name == edited->nodes[i].name;
    if (held || chosen[holders[i]] == 0)
      chosen[holders[i]] = (guint16) i;
  }
  for (guint i = 1; i < edited->n_nodes; i++)
    left_out[i] = holders[i] == 0 || chosen[holders[i]] != i;
  return left_out;
}

void brres_group_rebuild (BrresGroup *edited, const BrresGroup *before) {
  edited->stated_size = (guint32) brres_group_size (edited->n_nodes);
  edited->counts_root = FALSE;
  edited->slots[0] = (BrresSlot){ .uid = edited->slots[0].uid };
  edited->reach = REACHES_ALL;
  if (brres_tree_build (edited->nodes, edited->n_nodes, NULL).status != BRRES_BUILD_OK) {
    edited->reach = REACH_UNKNOWN;
    g_autofree bool *left_out = choose_left_out (edited, before);
    require_memory (brres_tree_build (edited->nodes, edited->n_nodes, left_out).status ==
                    BRRES_BUILD_OK);
  }
}

BrresGroup *brres_group_edit (const BrresGroup *group, BrresChange change, guint entry,
                              const char *name) {
  BrresGroup *edited = change_entries (group, change, entry, name);
  brres_group_rebuild (edited, group);
  return edited;
}

BrresGroup *brres_group_reorder (const BrresGroup *group, const guint *order) {
  BrresGroup *reordered = brres_group_copy (group);
  for (guint entry = 1; entry < group->n_nodes; entry++)
    copy_entries (reordered, entry, group, order[entry - 1] + 1, order[entry - 1] + 2);
  brres_group_rebuild (reordered, group);
  return reordered;
}

static guint count_links (BrresSpan span, gint64 row, guint32 target) {
  return (guint) (brres_u16 (span, row + 4) == target) + (brres_u16 (span, row + 6) == target);
}

/* Such a count claims one row past the group. No link leads to that row, and either the size leaves
 * it out or it cannot be an entry. An entry that was left out of the tree links to itself instead.
 */
static gboolean counts_root (BrresSpan span, gint64 at) {
  guint32 count = brres_u32 (span, at + 4);
  gint64 last_row = at + (gint64) brres_group_size (count);
  if (count == 0 || count > BRRES_MAX_ENTRIES || count_links (span, last_row, count) == 2)
    return FALSE;
  guint32 name_pointer = brres_u32 (span, last_row + BRRES_ROW_NAME);
  gboolean starts_next_group = name_pointer == BRRES_ROOT_ID << 16;
  gboolean is_blank = name_pointer == 0 && brres_u32 (span, last_row + BRRES_ROW_DATA) == 0;
  gboolean has_witness =
      brres_u32 (span, at) == brres_group_size (count) || starts_next_group || is_blank;
  gboolean has_tree = count == 1 || count_links (span, at + BRRES_GROUP_HEADER_SIZE, 0) < 2;
  if (!has_witness || !has_tree || !brres_span_holds (span, at, last_row - at))
    return FALSE;
  for (gint64 row = at + BRRES_GROUP_HEADER_SIZE; row < last_row; row += BRRES_ROW_SIZE)
    for (gint64 link = row + 4; link <= row + 6; link += 2)
      if (brres_u16 (span, link) >= count)
        return FALSE;
  return TRUE;
}

guint brres_group_measure (BrresSpan span, gint64 at) {
  guint32 n_entries = brres_u32 (span, at + 4) - (counts_root (span, at) ? 1 : 0);
  gboolean fits = n_entries <= BRRES_MAX_ENTRIES &&
                  brres_span_holds (span, at, (gint64) brres_group_size (n_entries + 1));
  return fits ? n_entries + 1 : 0;
}

BrresGroup *brres_group_read (BrresSpan span, gint64 at, BrresGroupKind kind,
                              BrresNameReader read_name, gpointer data) {
  return brres_group_read_nodes (span, at, brres_group_measure (span, at), kind, read_name, data);
}

BrresGroup *brres_group_read_nodes (BrresSpan span, gint64 at, guint n_nodes, BrresGroupKind kind,
                                    BrresNameReader read_name, gpointer data) {
  BrresGroup *group = brres_group_new (kind, n_nodes - 1);
  group->at = (guint32) at;
  group->stated_size = brres_u32 (span, at);
  group->counts_root = brres_u32 (span, at + 4) == n_nodes && counts_root (span, at);
  for (guint i = 0; i < group->n_nodes; i++) {
    gint64 row = brres_group_row_at (group, i);
    BrresSlot *slot = &group->slots[i];
    group->nodes[i].id = brres_u16 (span, row);
    slot->flag = brres_u16 (span, row + 2);
    group->nodes[i].left = brres_u16 (span, row + 4);
    group->nodes[i].right = brres_u16 (span, row + 6);
    slot->name_pointer = (gint32) brres_s32 (span, row + BRRES_ROW_NAME);
    slot->data = (gint32) brres_s32 (span, row + BRRES_ROW_DATA);
    const char *name = slot->name_pointer ? read_name (at, slot->name_pointer, data) : NULL;
    if (i == 0)
      slot->unreadable = slot->name_pointer && (!name || *name); /* one tool points it at "" */
    else if (name)
      brres_group_set_name (group, i, name);
    else
      slot->unreadable = TRUE;
  }
  return group;
}

void brres_group_write (const BrresGroup *group, guint8 *out) {
  brres_put_u32 (out, group->stated_size);
  brres_put_u32 (out + 4, group->counts_root ? group->n_nodes : group->n_nodes - 1);
  for (guint i = 0; i < group->n_nodes; i++) {
    guint8 *row = out + brres_group_size (i);
    const BrresSlot *slot = &group->slots[i];
    brres_put_u16 (row, group->nodes[i].id);
    brres_put_u16 (row + 2, slot->flag);
    brres_put_u16 (row + 4, group->nodes[i].left);
    brres_put_u16 (row + 6, group->nodes[i].right);
    brres_put_u32 (row + BRRES_ROW_NAME, i == 0 && slot->unreadable ? slot->name_pointer : 0);
    brres_put_u32 (row + BRRES_ROW_DATA, slot->data);
  }
}

void brres_group_write_stale_pointers (const BrresGroup *group, guint8 *out) {
  for (guint i = 1; i < group->n_nodes; i++)
    if (group->slots[i].unreadable)
      brres_put_u32 (out + brres_group_size (i) + BRRES_ROW_NAME, group->slots[i].name_pointer);
}
