/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One version of one file, with everything in it listed. Immutable, so any thread may read it.
 *
 * Snapshots are reference counted. Each owns its items and problems, so every item, target and
 * problem here lasts as long as its snapshot. The caller owns each snapshot and each array of them
 * that a function returns. */

#pragma once

#include "format/part.h"
#include "model/snapshot/scope.h"

typedef struct BrresSnapshot BrresSnapshot;
typedef struct BrresItem BrresItem;

/* A row of the outline: a part, or a group inside a subfile such as a model's Bones. */
struct BrresItem {
  const BrresSnapshot *snapshot;
  const BrresItem *parent;
  const BrresPart *part;
  const BrresGroup *group; /* the group that it shows, or NULL */
  BrresUid uid;
  const char *name;  /* its part of a path; "" if it adds none */
  guint position;    /* of a part, among its parent's children */
  guint owner_entry; /* of a section, the entry of the parent's group that it hangs off, or 0 */
  guint depth;
  gboolean is_section;
};

struct BrresSnapshot {
  BrresPart *root;
  char *title;
  BrresScope scope;
  BrresItem *items; /* each before what it holds; the root comes first */
  guint n_items;

  GHashTable *by_uid;
  GPtrArray *problems;
};

/* An entry of an item's group; with entry 0, the item itself. */
typedef struct {
  const BrresItem *item;
  guint entry;
} BrresTarget;

static inline gboolean brres_target_equal (BrresTarget a, BrresTarget b) {
  return a.item == b.item && a.entry == b.entry;
}

/* A target that stays valid from one version to the next. */
typedef struct {
  BrresUid item, entry;
} BrresRef;

/* `problems` are those of `root` if they are known, or NULL. */
BrresSnapshot *brres_snapshot_new (const BrresPart *root, const char *title, GPtrArray *problems);
/* Another version of the same file, with its title and scope. */
BrresSnapshot *brres_snapshot_new_version (const BrresSnapshot *file, const BrresPart *root);
BrresSnapshot *brres_snapshot_ref (const BrresSnapshot *snapshot);
void brres_snapshot_unref (BrresSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSnapshot, brres_snapshot_unref)

/* An array that owns its BrresSnapshot elements. */
GPtrArray *brres_snapshots_new (void);
GPtrArray *brres_snapshots_of (const BrresSnapshot *only);
GPtrArray *brres_snapshots_copy (const GPtrArray *snapshots);
/* Those of `snapshots` that are in the scope of `file`. */
GPtrArray *brres_snapshots_in_scope (const GPtrArray *snapshots, const BrresSnapshot *file);

/* Whether a name in the file `user` can resolve to something in `other`. A costume never sees
 * another costume. */
static inline gboolean brres_scope_sees (const BrresSnapshot *user, const BrresSnapshot *other) {
  return user->scope.key == other->scope.key &&
         !brres_scope_is_alternative (&user->scope, &other->scope);
}

/* The item of a part or a group, or NULL. */
const BrresItem *brres_snapshot_find (const BrresSnapshot *snapshot, BrresUid uid);
/* The item is NULL if what `ref` stood for is gone. */
BrresTarget brres_snapshots_resolve (const GPtrArray *snapshots, BrresRef ref);
BrresRef brres_target_get_ref (BrresTarget target);

/* BrresProblem elements. The first call runs the checks. */
GPtrArray *brres_snapshot_get_problems (const BrresSnapshot *snapshot);
BrresTarget brres_snapshot_locate (const BrresSnapshot *snapshot, const BrresProblem *problem);
/* Counts what breaks the format's rules, whether or not it harms the game. Fills `counts`, which
 * has room for every BrresProblemCode, and returns their sum. */
guint brres_snapshot_count_faults (const BrresSnapshot *snapshot, guint *counts);

/* Whether there is a BRRES, a subfile or a scratch group in it. */
gboolean brres_snapshot_has_content (const BrresSnapshot *snapshot);

/* The BRRES or standalone subfile that an item lies in, or NULL. */
const BrresItem *brres_item_get_archive (const BrresItem *item);
/* The item of the subfile that a section lies in; for a part, the item itself. */
const BrresItem *brres_item_get_part (const BrresItem *item);
gboolean brres_item_is_within (const BrresItem *item, const BrresItem *ancestor);
/* The entry that stands for a file or folder in its folder; the item itself if it has none. */
BrresTarget brres_item_as_target (const BrresItem *item);
/* The part that a target is or leads to; NULL for an entry inside a subfile. */
const BrresItem *brres_target_get_part (BrresTarget target);

/* Interned bytes. */
const char *brres_target_get_name (BrresTarget target);
/* Such as "bone" or "texture". */
const char *brres_target_get_noun (BrresTarget target);
