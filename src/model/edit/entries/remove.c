/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a track, a subfile, a file, a folder, a member or a name of a scratch group. */

#include "format/brres/splice/splice.h"
#include "format/container/arc.h"
#include "model/edit-types.h"
#include "model/edit/entries/entries.h"
#include "model/edit/entries/folder.h"
#include "model/edit/run.h"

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

/* Entries leave their folders only at the end, so that each tree is built once. */
typedef struct {
  BrresPlan *plan;
  GHashTable *leaving; /* by the item of a folder, a set of its entries */
} Removal;

static Removal begin_removal (BrresPlan *plan) {
  return (Removal){ plan,
                    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref) };
}

static void clear_removal (Removal *removal) {
  g_hash_table_unref (removal->leaving);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Removal, clear_removal)

static void remove_from_folder (Removal *removal, BrresTarget target) {
  const BrresItem *folder = target.item;
  if (!g_hash_table_contains (removal->leaving, folder)) {
    g_hash_table_insert (removal->leaving, (gpointer) folder, g_hash_table_new (NULL, NULL));
    brres_plan_draft (removal->plan, folder); /* while the folders above it still hold it */
  }
  GHashTable *entries = g_hash_table_lookup (removal->leaving, folder);
  g_hash_table_add (entries, GUINT_TO_POINTER (target.entry));
  if (g_hash_table_size (entries) == folder->part->children->len &&
      folder->part->kind == BRRES_PART_FOLDER) {
    g_autofree char *what = brres_target_describe (brres_item_as_target (folder));
    brres_plan_say (removal->plan, BRRES_LINE_FOLLOW, _ ("Removes the %s, which is left empty"),
                    what);
    remove_from_folder (removal, brres_item_as_target (folder));
  }
}

static void close_gaps (gpointer folder, gpointer leaving, gpointer plan) {
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (BrresFolderEntry));
  for (guint entry = 1; entry < ((const BrresItem *) folder)->group->n_nodes; entry++)
    if (!g_hash_table_contains (leaving, GUINT_TO_POINTER (entry)))
      g_array_append_vals (entries, &(BrresFolderEntry){ .kept = entry }, 1);
  brres_plan_fill_folder (plan, folder, entries);
}

static void finish_removal (Removal *removal) {
  g_hash_table_foreach (removal->leaving, close_gaps, removal->plan);
  brres_plan_advance_and_warn (removal->plan);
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

static gboolean remove_one (Removal *removal, BrresRef ref, GError **error) {
  BrresPlan *plan = removal->plan;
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
    remove_from_folder (removal, palette);
  }
  if (!target.entry)
    remove_member (plan, target.item);
  else if (part)
    remove_from_folder (removal, target);
  else if (target.item->group->kind != BRRES_GROUP_TRACKS)
    brres_plan_edit_group (plan, target.item, BRRES_CHANGE_REMOVE, target.entry, NULL);
  else
    return brres_subfile_remove_entry (brres_plan_draft (plan, target.item), BRRES_GROUP_TRACKS,
                                       target.entry, error);
  return TRUE;
}

gboolean brres_edit_remove_entry (BrresPlan *plan, BrresRef ref, GError **error) {
  g_auto (Removal) removal = begin_removal (plan);
  if (!remove_one (&removal, ref, error))
    return FALSE;
  finish_removal (&removal);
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

static gboolean may_join (const BrresEdit *edit, BrresTarget target, GHashTable *involved) {
  gboolean is_plain = edit->type == &brres_remove_edit || edit->type == &brres_remove_texture_edit;
  return is_plain && target.entry && edit->arguments->len == 0 &&
         target.item->part->kind == BRRES_PART_FOLDER &&
         g_hash_table_add (involved, (gpointer) brres_target_get_name (target));
}

/* A texture that keys show takes them along, which a run does not. */
static gboolean removes_used_texture (BrresPlan *plan, const GPtrArray *edits) {
  g_autoptr (GHashTable) used = brres_plan_list_image_names (plan);
  for (guint i = 0; i < edits->len; i++) {
    const BrresEdit *edit = edits->pdata[i];
    if (edit->type == &brres_remove_texture_edit &&
        g_hash_table_contains (used,
                               brres_target_get_name (brres_edit_resolve (edit, plan->after))))
      return TRUE;
  }
  return FALSE;
}

static gboolean plan_run (BrresPlan *plan, const GPtrArray *edits) {
  if (removes_used_texture (plan, edits))
    return FALSE;
  g_auto (Removal) removal = begin_removal (plan);
  for (guint i = 0; i < edits->len; i++)
    if (!remove_one (&removal, ((const BrresEdit *) edits->pdata[i])->target, NULL))
      return FALSE;
  finish_removal (&removal);
  return TRUE;
}

const BrresRunType brres_remove_run = { "remove", TRUE, may_join, plan_run };
