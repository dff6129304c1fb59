/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/references/references.h"

BrresNamespace brres_item_get_referred (const BrresItem *item) {
  BrresGroupKind kind = item->group ? item->group->kind : BRRES_GROUP_FOLDER;
  BrresType type = item->part->type;
  if (kind == BRRES_GROUP_TEXTURE_LINKS)
    return BRRES_NAMES_TEXTURE;
  if (kind == BRRES_GROUP_PALETTE_LINKS)
    return BRRES_NAMES_PALETTE;
  if (kind != BRRES_GROUP_TRACKS)
    return BRRES_N_NAMESPACES;
  if (type == BRRES_CHR0 || type == BRRES_VIS0)
    return BRRES_NAMES_BONE;
  return type == BRRES_SHP0 ? BRRES_NAMES_ARRAY : BRRES_NAMES_MATERIAL;
}

static void foreach_field (const BrresItem *item, BrresReferenceFunc func, gpointer data) {
  static const BrresNamespace by_role[] = {
    [BRRES_ROLE_TEXTURE] = BRRES_NAMES_TEXTURE,
    [BRRES_ROLE_PALETTE] = BRRES_NAMES_PALETTE,
    [BRRES_ROLE_ARRAY] = BRRES_NAMES_ARRAY,
    [BRRES_ROLE_LIGHT] = BRRES_NAMES_LIGHT,
    [BRRES_ROLE_AMBIENT_LIGHT] = BRRES_NAMES_AMBIENT_LIGHT,
  };
  const BrresPart *part = item->part;
  const BrresGroup *holders = brres_part_find_group (
      part, part->type == BRRES_MDL0 ? BRRES_GROUP_MATERIALS : BRRES_GROUP_LIGHT_SETS);
  guint entry = 0;
  for (guint i = 0; i < part->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (part, i);
    if (field->role == BRRES_ROLE_OWN || field->role == BRRES_ROLE_TEXT || !field->name)
      continue;
    BrresTarget user = { item, 0 };
    if (holders) {
      entry = brres_group_find_uid (holders, field->owner, entry);
      user = (BrresTarget){ brres_snapshot_find (item->snapshot, holders->uid), entry };
    }
    func (&(BrresBinding){ user, (int) i, field->name, .names = by_role[field->role] }, data);
  }
}

void brres_item_foreach_reference (const BrresItem *item, BrresReferenceFunc func, gpointer data) {
  BrresNamespace names = brres_item_get_referred (item);
  for (guint entry = 1; names < BRRES_N_NAMESPACES && entry < item->group->n_nodes; entry++)
    func (&(BrresBinding){ { item, entry }, -1, item->group->nodes[entry].name, .names = names },
          data);
  if (!item->is_section && item->part->kind == BRRES_PART_SUBFILE)
    foreach_field (item, func, data);
}
