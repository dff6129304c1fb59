/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/games/profile.h"

BrresNeeds *brres_needs_new (const GPtrArray *scope) {
  BrresNeeds *needs = g_new0 (BrresNeeds, 1);
  needs->scope = scope;
  return needs;
}

void brres_needs_free (BrresNeeds *needs) {
  g_clear_pointer (&needs->moveset_names, g_hash_table_unref);
  g_clear_pointer (&needs->pattern_textures, g_hash_table_unref);
  g_free (needs);
}

BrresNeed brres_needs_find (BrresNeeds *needs, BrresTarget target) {
  for (const BrresGameProfile *const *profile = brres_profiles; *profile; profile++) {
    BrresNeed need = (*profile)->find_need (needs, target);
    need.game = (*profile)->name;
    if (need.reason)
      return need;
  }
  return (BrresNeed){ 0 };
}

typedef struct {
  BrresNeeds *needs;
  const BrresSnapshot *before;
  GArray *unmet;
} Comparison;

/* Whether it was needed. What it holds then goes without saying. */
static gboolean report (const Comparison *c, BrresUid item, guint entry) {
  BrresUnmetNeed lost = { .target = { brres_snapshot_find (c->before, item), entry } };
  if (lost.target.item)
    lost.need = brres_needs_find (c->needs, lost.target);
  if (lost.need.reason)
    g_array_append_val (c->unmet, lost);
  return lost.need.reason != NULL;
}

/* The entry of `after`, which may be NULL, that has the name of an entry of `before`; or 0. */
static guint find_namesake (const BrresGroup *before, guint entry, const BrresGroup *after) {
  const char *name = before->nodes[entry].name;
  if (after && entry < after->n_nodes && after->nodes[entry].name == name)
    return entry;
  return after ? brres_group_find_name (after, name) : 0;
}

static void compare_parts (const Comparison *c, const BrresPart *before, const BrresPart *after);

static void compare_models (const Comparison *c, const BrresPart *before, const BrresPart *after) {
  static const BrresGroupKind kinds[] = { BRRES_GROUP_BONES, BRRES_GROUP_MATERIALS };
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    const BrresGroup *old = brres_part_find_group (before, kinds[i]);
    const BrresGroup *now = after ? brres_part_find_group (after, kinds[i]) : NULL;
    for (guint entry = 1; old && entry < old->n_nodes; entry++)
      if (!find_namesake (old, entry, now))
        report (c, old->uid, entry);
  }
}

static void compare_folders (const Comparison *c, const BrresPart *before, const BrresPart *after) {
  const BrresGroup *old = brres_part_group (before, 0);
  const BrresGroup *now = after ? brres_part_group (after, 0) : NULL;
  for (guint entry = 1; entry < old->n_nodes; entry++) {
    guint same = after ? find_namesake (old, entry, now) : 0;
    if (same || !report (c, before->uid, entry))
      compare_parts (c, brres_part_child (before, entry - 1),
                     same ? brres_part_child (after, same - 1) : NULL);
  }
}

/* The game finds the members of a U8 by name, in any letter case. Those of an ARC have none. */
static const BrresPart *find_same_member (const BrresPart *member, guint position,
                                          const BrresPart *after) {
  guint count = after ? after->children->len : 0;
  for (guint i = 0; i < count; i++) {
    const BrresPart *other = brres_part_child (after, (position + i) % count);
    if (after->kind == BRRES_PART_ARC ? other->uid == member->uid
                                      : g_ascii_strcasecmp (other->name, member->name) == 0)
      return other;
  }
  return NULL;
}

static void compare_containers (const Comparison *c, const BrresPart *before,
                                const BrresPart *after) {
  for (guint i = 0; i < before->children->len; i++) {
    const BrresPart *member = brres_part_child (before, i);
    const BrresPart *same = find_same_member (member, i, after);
    if (same || !report (c, member->uid, 0))
      compare_parts (c, member, same);
  }
}

static void compare_parts (const Comparison *c, const BrresPart *before, const BrresPart *after) {
  if (before == after)
    return;
  if (after && after->kind != before->kind)
    after = NULL;
  if (brres_part_is (before, BRRES_MDL0))
    compare_models (c, before, after);
  else if (brres_part_is_folder (before))
    compare_folders (c, before, after);
  else if (before->kind == BRRES_PART_STANDALONE)
    compare_parts (c, brres_part_child (before, 0), after ? brres_part_child (after, 0) : NULL);
  else
    compare_containers (c, before, after);
}

void brres_needs_list_unmet (BrresNeeds *needs, const BrresSnapshot *before,
                             const BrresSnapshot *after, GArray *unmet) {
  compare_parts (&(Comparison){ needs, before, unmet }, before->root, after->root);
}
