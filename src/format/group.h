/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A resource group as stored: the engine's nodes, and what else each entry holds. */

#pragma once

#include "base/bytes.h"
#include "engine/brres-engine.h"

/* The identity of a part, a group or an entry. It outlasts edits and is never 0. */
typedef guint64 BrresUid;

/* The first of `count` new identities in a row. */
BrresUid brres_uid_new (guint count);

typedef enum {
  BRRES_GROUP_FOLDER,
  BRRES_GROUP_DEFINITIONS,
  BRRES_GROUP_BONES,
  BRRES_GROUP_VERTICES,
  BRRES_GROUP_NORMALS,
  BRRES_GROUP_COLORS,
  BRRES_GROUP_UVS,
  BRRES_GROUP_FUR_VECTORS,
  BRRES_GROUP_FUR_LAYERS,
  BRRES_GROUP_MATERIALS,
  BRRES_GROUP_SHADERS,
  BRRES_GROUP_OBJECTS,
  BRRES_GROUP_TEXTURE_LINKS,
  BRRES_GROUP_PALETTE_LINKS,
  BRRES_GROUP_TRACKS,
  BRRES_GROUP_SCENE,
  BRRES_GROUP_LIGHT_SETS,
  BRRES_GROUP_AMBIENT_LIGHTS,
  BRRES_GROUP_LIGHTS,
  BRRES_GROUP_FOGS,
  BRRES_GROUP_CAMERAS,
  BRRES_GROUP_USER_DATA,
  BRRES_GROUP_SCRATCH,
  BRRES_N_GROUP_KINDS,
} BrresGroupKind;

/* The kind's part of a path, such as "Bones"; "" if it goes by the path of what holds it. */
const char *brres_group_kind_label (BrresGroupKind kind);
/* What one entry is, such as "bone". */
const char *brres_group_kind_noun (BrresGroupKind kind);

enum {
  BRRES_GROUP_HEADER_SIZE = 8,
  BRRES_ROW_SIZE = 16,
  BRRES_ROW_LEFT = 4,
  BRRES_ROW_RIGHT = 6,
  BRRES_ROW_NAME = 8,
  BRRES_ROW_DATA = 12,
};

typedef struct {
  BrresUid uid;
  gint32 data;         /* from the start of the group */
  gint32 name_pointer; /* as stored; written back only if `unreadable` */
  guint16 flag;
  guint8 unreadable; /* the name pointer lands on no string, so the node's name is "" */
} BrresSlot;

/* Shared between versions of a file, so only its maker may change one. */
typedef struct {
  BrresUid uid;
  BrresGroupKind kind;
  BrresUid owner_group, owner; /* the entry that it hangs off, if any */
  guint32 at;                  /* in its subfile, or for a folder in the archive as read */
  guint32 stated_size;
  gboolean counts_root; /* its stored count is one too high, as some writers make it */
  gint reach;           /* private: whether look-ups reach all its names, once that is known */
  guint n_nodes;        /* entries + 1 */
  BrresNode *nodes;     /* with interned names */
  BrresSlot *slots;
} BrresGroup;

BrresGroup *brres_group_new (BrresGroupKind kind, guint n_entries);
BrresGroup *brres_group_copy (const BrresGroup *group);
BrresGroup *brres_group_ref (const BrresGroup *group);
void brres_group_unref (BrresGroup *group);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresGroup, brres_group_unref)

static inline gsize brres_group_size (gsize n_nodes) {
  return BRRES_GROUP_HEADER_SIZE + BRRES_ROW_SIZE * n_nodes;
}

static inline gint64 brres_group_row_at (const BrresGroup *group, guint entry) {
  return (gint64) group->at + (gint64) brres_group_size (entry);
}

static inline gint64 brres_group_data_at (const BrresGroup *group, guint entry) {
  return (gint64) group->at + group->slots[entry].data;
}

/* The entry with this identity, or 0. The search starts at `hint`. */
guint brres_group_find_uid (const BrresGroup *group, BrresUid uid, guint hint);
/* The entry that stands for an interned name, even where a broken tree hides it; 0 if none. */
guint brres_group_find_name (const BrresGroup *group, const char *name);
/* By entry, the entry that stands for its name; see brres_tree_find_holders(). */
guint16 *brres_group_get_holders (const BrresGroup *group);
/* Release the result with brres_diagnosis_clear(). */
BrresDiagnosis brres_group_diagnose (const BrresGroup *group);

/* By entry, whether the look-up of its name misses it. */
gboolean *brres_group_find_lost (const BrresGroup *group);
/* Whether they have the same names, IDs and links. */
gboolean brres_group_same_tree (const BrresGroup *a, const BrresGroup *b);
/* The number of tests on the longest path. */
guint brres_group_get_depth (const BrresGroup *group);
/* A node for a sentence: “HipN”, "the root", or "entry 4" if it has no name. */
char *brres_group_name_node (const BrresGroup *group, guint node);

/* These leave the tree as it is; see brres_group_rebuild(). */
void brres_group_set_name (BrresGroup *group, guint entry, const char *name);
void brres_group_renew_uids (BrresGroup *group);

typedef enum {
  BRRES_CHANGE_REBUILD,
  BRRES_CHANGE_RENAME,
  BRRES_CHANGE_INSERT,
  BRRES_CHANGE_REMOVE,
} BrresChange;

/* Makes the tree of a changed copy of `before` anew. Of entries that share a name, the one that
 * look-ups reached before is the one that they reach afterwards. */
void brres_group_rebuild (BrresGroup *edited, const BrresGroup *before);

/* A copy with one entry changed and the tree rebuilt. */
BrresGroup *brres_group_edit (const BrresGroup *group, BrresChange change, guint entry,
                              const char *name);

/* A copy whose entry i + 1 is the entry `order[i]` + 1 of `group`, with the tree rebuilt. */
BrresGroup *brres_group_reorder (const BrresGroup *group, const guint *order);

/* The number of nodes that the group at `at` claims, or 0 if they do not fit in `span`. A count
 * that evidently includes the root is taken as such. */
guint brres_group_measure (BrresSpan span, gint64 at);

/* Whether the group at `at` has more entries than links can number, and not just a damaged count.
 */
static inline gboolean brres_group_is_overfull (BrresSpan span, gint64 at) {
  gsize n_entries = brres_u32 (span, at + 4);
  return n_entries > BRRES_MAX_ENTRIES && brres_u32 (span, at) == brres_group_size (n_entries + 1);
}

/* The interned string that a pointer from `base` lands on, or NULL. */
typedef const char *(*BrresNameReader) (gint64 base, gint64 pointer, gpointer data);

/* Reads a group that brres_group_measure() accepts. */
BrresGroup *brres_group_read (BrresSpan span, gint64 at, BrresGroupKind kind,
                              BrresNameReader read_name, gpointer data);
/* The same, whatever count it claims. */
BrresGroup *brres_group_read_nodes (BrresSpan span, gint64 at, guint n_nodes, BrresGroupKind kind,
                                    BrresNameReader read_name, gpointer data);
/* Writes everything but the entries' name pointers, which are left 0. */
void brres_group_write (const BrresGroup *group, guint8 *out);
/* Puts back the pointers to unreadable names, for a group that keeps its distance to the pool. */
void brres_group_write_stale_pointers (const BrresGroup *group, guint8 *out);
