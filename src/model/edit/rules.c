/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which edits each kind of entry can take, which names, and where new entries go. */

#include "model/edit/rules.h"

#include "base/name.h"
#include "format/container/arc.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

const BrresParameter brres_new_name_parameter = { "name", BRRES_PARAMETER_NAME, "NEW",
                                                  .is_operand = TRUE };

static gboolean is_fixed_name (BrresTarget place, const char *name) {
  static const char *const lists[] = { "NodeTree", "NodeMix", "DrawOpa", "DrawXlu", NULL };
  const BrresGroup *group = place.item->group;
  if (place.item->part->kind == BRRES_PART_ARCHIVE)
    return brres_type_of_folder (name) < BRRES_N_TYPES;
  return group && (group->kind == BRRES_GROUP_SCENE ||
                   (group->kind == BRRES_GROUP_DEFINITIONS && g_strv_contains (lists, name)));
}

gboolean brres_edit_require_known_layout (const BrresItem *item, GError **error) {
  if (!item || !item->part->opaque)
    return TRUE;
  g_autofree char *what = brres_target_describe (brres_item_as_target (brres_item_get_part (item)));
  return brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("The %s is damaged or of an unknown version, so not all of its names and "
                        "offsets can be found"),
                     what);
}

/* To be translated; NULL unless the entries of such a group follow the edits of another. */
static const char *explain_follower (BrresGroupKind kind) {
  if (kind >= BRRES_GROUP_VERTICES && kind <= BRRES_GROUP_UVS)
    return N_ ("Arrays come with objects, so add or duplicate one in Objects");
  switch (kind) {
  case BRRES_GROUP_SHADERS:
    return N_ ("Shaders come and go with their materials, so do that in Materials");
  case BRRES_GROUP_DEFINITIONS:
    return N_ ("Definitions follow the bones and the objects, so edit those");
  case BRRES_GROUP_TEXTURE_LINKS:
  case BRRES_GROUP_PALETTE_LINKS:
    return N_ ("Link lists follow the layers, so edit those in Materials");
  default:
    return NULL;
  }
}

static gboolean refuse_in_subfile (BrresTarget target, gboolean is_removal, GError **error) {
  const char *noun = brres_group_kind_noun (target.item->group->kind);
  const char *explanation = explain_follower (target.item->group->kind);
  if (explanation)
    return brres_fail (error, BRRES_ERROR_FIXED,
                       is_removal ? _ ("No %s can be removed by itself. %s")
                                  : _ ("No %s can be added by itself. %s"),
                       noun, _ (explanation));
  return brres_fail (error, BRRES_ERROR_FIXED,
                     is_removal ? _ ("The rest of the subfile relies on each %s, so none can be "
                                     "removed here")
                                : _ ("A new %s would need data of its own, so none can be added "
                                     "here"),
                     noun);
}

gboolean brres_is_entry (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  const BrresItem *item = target.item;
  gboolean is_dot = item->part->kind == BRRES_PART_DIRECTORY && !*item->name;
  return target.entry || (item->parent && !item->is_section && !is_dot);
}

/* What holds the target has to be written anew. */
static gboolean require_writable_holder (BrresTarget target, GError **error) {
  if (!brres_is_entry (NULL, target))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Choose an entry, a subfile or a member"));
  return brres_item_require_writable (target.entry ? target.item : target.item->parent, error);
}

static gboolean require_one_of_several (BrresTarget target, GError **error) {
  if (!require_writable_holder (target, error))
    return FALSE;
  return target.entry || target.item->parent->part->kind != BRRES_PART_STANDALONE ||
         brres_fail (error, BRRES_ERROR_REFUSED, _ ("This subfile is all that its file holds"));
}

gboolean brres_can_rename (BrresTarget target, GError **error) {
  if (!require_writable_holder (target, error))
    return FALSE;
  if (target.entry && is_fixed_name (target, brres_target_get_name (target)))
    return brres_fail (error, BRRES_ERROR_FIXED,
                       _ ("The game looks for “%s” by exactly that name, so it cannot change"),
                       brres_target_get_name (target));
  if (!target.entry && target.item->parent->part->kind == BRRES_PART_ARC)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Members of a Brawl ARC have no names"));
  /* A subfile repeats its name in its header. */
  return brres_edit_require_known_layout (brres_target_get_part (target), error);
}

gboolean brres_can_remove (BrresTarget target, GError **error) {
  const BrresItem *item = target.item;
  if (!require_one_of_several (target, error))
    return FALSE;
  if (target.entry && item->part->kind == BRRES_PART_SUBFILE)
    return item->group->kind == BRRES_GROUP_TRACKS || refuse_in_subfile (target, TRUE, error);
  const BrresPart *parent = target.entry ? NULL : item->parent->part;
  for (guint i = 0; parent && parent->kind == BRRES_PART_ARC && i < parent->children->len; i++)
    if (i != item->position &&
        brres_arc_member_redirect (brres_part_child (parent, i)) == (int) item->position)
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("Member %u takes its data from this one; remove that first"), i);
  return TRUE;
}

gboolean brres_can_replace (BrresTarget target, GError **error) {
  if (!require_one_of_several (target, error))
    return FALSE;
  const BrresItem *part = brres_target_get_part (target);
  return (part && part->part->kind != BRRES_PART_FOLDER &&
          part->part->kind != BRRES_PART_DIRECTORY) ||
         brres_fail (error, BRRES_ERROR_REFUSED, _ ("Choose a file, not a folder"));
}

gboolean brres_can_duplicate (BrresTarget target, GError **error) {
  const BrresItem *part = brres_target_get_part (target);
  if (part)
    return brres_can_replace (target, error) && brres_edit_require_known_layout (part, error);
  return require_writable_holder (target, error) &&
         (target.item->group->kind == BRRES_GROUP_SCRATCH ||
          refuse_in_subfile (target, FALSE, error));
}

gboolean brres_can_add (BrresTarget target, GError **error) {
  BrresPartKind kind = target.item->part->kind;
  if (!brres_item_require_writable (target.item, error))
    return FALSE;
  if (target.item->group && kind == BRRES_PART_SUBFILE)
    return refuse_in_subfile (target, FALSE, error);
  if (kind == BRRES_PART_SUBFILE || kind == BRRES_PART_RAW || kind == BRRES_PART_STANDALONE)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Choose a folder or an archive to add to"));
  return TRUE;
}

static gboolean is_directory (const BrresPart *part) {
  return part->kind == BRRES_PART_U8 || part->kind == BRRES_PART_DIRECTORY;
}

gboolean brres_edit_require_free (BrresTarget place, const char *name, GError **error) {
  const BrresItem *item = place.item;
  guint taken = item->group ? brres_group_find_name (item->group, name) : 0;
  /* The game finds the files of a U8 whatever their case. */
  for (guint i = 0; is_directory (item->part) && i < item->part->children->len; i++)
    if (i + 1 != place.entry &&
        g_ascii_strcasecmp (brres_part_child (item->part, i)->name, name) == 0)
      taken = i + 1;
  if (taken == 0 || taken == place.entry)
    return TRUE;
  g_autofree char *text = brres_name_to_text (name);
  g_autofree char *where = brres_target_locate ((BrresTarget){ item, 0 }, FALSE);
  return brres_fail (error, BRRES_ERROR_NAME, _ ("Entry %u of %s is already named “%s”"), taken,
                     where, text);
}

const char *brres_edit_check_name (BrresEditKind kind, BrresTarget target, const char *text,
                                   GError **error) {
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (!bytes)
    return NULL;
  BrresTarget place = kind == BRRES_EDIT_ADD || target.entry
                          ? target
                          : (BrresTarget){ target.item->parent, target.item->position + 1 };
  place.entry = kind == BRRES_EDIT_RENAME ? place.entry : 0;
  const char *name = brres_name_intern (bytes, -1);
  const BrresGroup *group = place.item->group;
  if (kind == BRRES_EDIT_RENAME && *name && name == brres_target_get_name (target))
    return name;
  if (!*name && place.item->part->kind != BRRES_PART_ARC)
    brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  else if (is_directory (place.item->part) &&
           (strchr (name, '/') || strcmp (name, ".") == 0 || strcmp (name, "..") == 0))
    brres_fail (error, BRRES_ERROR_NAME, _ ("A name in a U8 archive cannot hold / or be . or .."));
  else if (place.item->part->kind == BRRES_PART_ARCHIVE && is_fixed_name (place, name))
    brres_fail (error, BRRES_ERROR_NAME, _ ("“%s” is reserved for a folder of subfiles"), name);
  else if (kind != BRRES_EDIT_RENAME && group && group->n_nodes > BRRES_MAX_ENTRIES)
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("A group is limited to %u entries"),
                BRRES_MAX_ENTRIES);
  else if (brres_edit_require_free (place, name, error))
    return name;
  return NULL;
}

/* Nintendo sorts upper-cased names, so that _ follows the letters. */
int brres_edit_compare_subfile_names (BrresType type, const char *a, const char *b) {
  if (type != BRRES_TEX0 && type != BRRES_PLT0)
    return 0;
  for (; *a && g_ascii_toupper (*a) == g_ascii_toupper (*b); a++)
    b++;
  return (guchar) g_ascii_toupper (*a) - (guchar) g_ascii_toupper (*b);
}

guint brres_edit_choose_position (const BrresPart *holder, const char *holder_name,
                                  const char *name, guint earliest) {
  const BrresGroup *group = holder->groups->len ? brres_part_group (holder, 0) : NULL;
  guint count = group ? group->n_nodes - 1 : holder->children->len;
  BrresType type = brres_type_of_folder (holder_name);
  for (guint i = earliest; i < count; i++) {
    gboolean follows = FALSE;
    if (is_directory (holder))
      follows = brres_part_child (holder, i)->kind == BRRES_PART_DIRECTORY ||
                g_ascii_strcasecmp (brres_part_child (holder, i)->name, name) > 0;
    else if (group && holder->kind == BRRES_PART_ARCHIVE)
      follows = brres_type_of_folder (group->nodes[i + 1].name) > brres_type_of_folder (name);
    else if (group)
      follows = brres_edit_compare_subfile_names (type, group->nodes[i + 1].name, name) > 0;
    if (follows)
      return i;
  }
  return count; /* games fetch models and animations by position, so those keep theirs */
}

BrresGroup *brres_edit_try_name (BrresEditKind kind, BrresTarget target, const char *text,
                                 guint *entry, GError **error) {
  const char *name = brres_edit_check_name (kind, target, text, error);
  if (!name)
    return NULL;
  const BrresItem *item = target.item;
  gboolean renames = kind == BRRES_EDIT_RENAME;
  if (renames)
    *entry = target.entry;
  else if (item->is_section)
    *entry = item->group->n_nodes;
  else
    *entry = 1 + brres_edit_choose_position (item->part, item->name, name, 0);
  if (renames && name == brres_target_get_name (target))
    return brres_group_ref (item->group);
  return brres_group_edit (item->group, renames ? BRRES_CHANGE_RENAME : BRRES_CHANGE_INSERT, *entry,
                           name);
}

char *brres_edit_suggest_name (BrresTarget target) {
  g_autofree char *name = g_strndup (brres_target_get_name (target), BRRES_MAX_NAME_LENGTH - 16);
  g_autofree char *stem = brres_name_to_text (*name ? name : "unnamed");
  BrresTarget place = { target.entry ? target.item : target.item->parent, 0 };
  for (guint number = 2;; number++) {
    g_autofree char *text = g_strdup_printf ("%s_%u", stem, number);
    g_autofree char *bytes = brres_name_from_text (text, NULL);
    if (brres_edit_require_free (place, brres_name_intern (bytes, -1), NULL))
      return g_steal_pointer (&text);
  }
}

const char *brres_edit_get_name_or_suggest (BrresEdit *edit, BrresTarget target) {
  if (!brres_edit_has (edit, "name")) {
    g_autofree char *name = brres_edit_suggest_name (target);
    brres_edit_set (edit, "name", name);
  }
  return brres_edit_get_text (edit, "name");
}

BrresTarget brres_texture_find_palette (BrresTarget texture) {
  const BrresItem *archive = brres_item_get_archive (texture.item);
  if (!archive || !archive->group || brres_target_get_namespace (texture) != BRRES_NAMES_TEXTURE)
    return (BrresTarget){ 0 };
  const char *folder_name = brres_name_intern (brres_types[BRRES_PLT0].folder, -1);
  guint at = brres_group_find_name (archive->group, folder_name);
  const BrresItem *folder = at ? brres_target_get_part ((BrresTarget){ archive, at }) : NULL;
  guint entry = folder && folder->group
                    ? brres_group_find_name (folder->group, brres_target_get_name (texture))
                    : 0;
  gboolean is_holder =
      brres_group_find_name (texture.item->group, brres_target_get_name (texture)) == texture.entry;
  return entry && is_holder ? (BrresTarget){ folder, entry } : (BrresTarget){ 0 };
}

const BrresItem *brres_find_shader_sibling (const BrresItem *item) {
  BrresGroupKind kind = item->group->kind;
  if (kind != BRRES_GROUP_MATERIALS && kind != BRRES_GROUP_SHADERS)
    return NULL;
  const BrresGroup *other = brres_part_find_group (
      item->part, kind == BRRES_GROUP_SHADERS ? BRRES_GROUP_MATERIALS : BRRES_GROUP_SHADERS);
  return other ? brres_snapshot_find (item->snapshot, other->uid) : NULL;
}
