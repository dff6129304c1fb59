/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a track, a subfile, a file, a folder, a member or a name of a scratch group. */

#include "format/brres/splice/splice.h"
#include "format/container/arc.h"
#include "model/edit-types.h"
#include "model/edit/entries/entries.h"

#include <glib/gi18n.h>

/* Whether the layer or the PAT0 that names a palette names a texture of the same name too. */
static gboolean pairs_with_texture (const BrresBinding *binding) {
  const BrresPart *user = binding->user.item->part;
  const BrresNameField *palette = brres_part_name_field (user, binding->field);
  for (guint i = 0; i < user->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (user, i);
    if (field->role == BRRES_ROLE_TEXTURE && field->name == palette->name &&
        (user->type == BRRES_PAT0 || field->base == palette->base))
      return TRUE;
  }
  return FALSE;
}

static BrresTarget find_orphaned_palette (BrresPlan *plan, BrresTarget texture) {
  BrresTarget palette = brres_texture_find_palette (texture);
  if (!palette.item || !brres_texture_is_paletted (brres_target_get_part (texture)->part))
    return (BrresTarget){ 0 };
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    if (binding->field >= 0 && brres_binding_leads_to (bindings, binding, palette) &&
        !pairs_with_texture (binding))
      return (BrresTarget){ 0 };
  }
  return palette;
}

static void remove_from_folder (BrresPlan *plan, BrresTarget target) {
  const BrresItem *folder = target.item;
  BrresPart *draft = brres_plan_draft (plan, folder);
  guint entry = brres_group_find_uid (brres_part_group (draft, 0),
                                      brres_target_get_ref (target).entry, target.entry);
  brres_plan_edit_group (plan, folder, BRRES_CHANGE_REMOVE, entry, NULL);
  g_ptr_array_remove_index (draft->children, entry - 1);
  if (draft->children->len == 0 && draft->kind == BRRES_PART_FOLDER) {
    g_autofree char *what = brres_target_describe (brres_item_as_target (folder));
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Removes the %s, which is left empty"), what);
    remove_from_folder (plan, brres_item_as_target (folder));
  }
}

static void remove_member (BrresPlan *plan, const BrresItem *member) {
  BrresPart *container = brres_plan_draft (plan, member->parent);
  if (container->kind != BRRES_PART_ARC) {
    g_ptr_array_remove_index (container->children, member->position);
    return;
  }
  brres_arc_remove (container, member->position);
  if (member->position < container->children->len)
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    _ ("The members after it move up, and keep their types and indices"));
}

gboolean brres_edit_remove_entry (BrresPlan *plan, BrresRef ref, GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  if (!target.item || !brres_can_remove (target, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove %s"), what);
  plan->result = (BrresRef){ 0 };

  const BrresItem *part = brres_target_get_part (target);
  if (part && (part->part->kind == BRRES_PART_FOLDER || part->part->kind == BRRES_PART_DIRECTORY) &&
      part->part->children->len > 0)
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    ngettext ("Removes the %u entry in it", "Removes the %u entries in it",
                              part->part->children->len),
                    part->part->children->len);
  BrresTarget palette = find_orphaned_palette (plan, target);
  if (palette.item) {
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Removes its palette, which nothing else uses"));
    remove_from_folder (plan, palette);
  }
  if (!target.entry)
    remove_member (plan, target.item);
  else if (part)
    remove_from_folder (plan, target);
  else if (target.item->group->kind != BRRES_GROUP_TRACKS)
    brres_plan_edit_group (plan, target.item, BRRES_CHANGE_REMOVE, target.entry, NULL);
  else if (!brres_subfile_remove_entry (brres_plan_draft (plan, target.item), BRRES_GROUP_TRACKS,
                                        target.entry, error))
    return FALSE;
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

static gboolean plan_remove (BrresPlan *plan, BrresEdit *edit, BrresTarget target G_GNUC_UNUSED,
                             GError **error) {
  return brres_edit_remove_entry (plan, edit->target, error);
}

const BrresEditType brres_remove_edit = {
  .verb = "remove",
  .summary = N_ ("Remove an entry, a subfile, a file or a member"),
  .target = { "PATH", BRRES_WANT_ENTRY, .nouns = N_ ("entries, subfiles and members") },
  .takes = brres_is_entry,
  .is_allowed = brres_can_remove,
  .plan = plan_remove,
};
