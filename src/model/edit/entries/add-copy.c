/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a subfile, a file or a member out of any file. A texture brings its palette. */

#include "format/container/arc.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"

#include <glib/gi18n.h>

/* A member that redirects has no data of its own. */
static const BrresPart *find_data (const BrresItem *item) {
  int redirect = item->part->member_header ? brres_arc_member_redirect (item->part) : -1;
  gboolean is_sound = redirect >= 0 && (guint) redirect < item->parent->part->children->len;
  return is_sound ? brres_part_child (item->parent->part, (guint) redirect) : item->part;
}

/* Anything but a subfile is written and read again, so that nothing of its old place clings to it.
 */
static BrresPart *detach (BrresPlan *plan, const BrresItem *item, const BrresItem *holder,
                          GError **error) {
  if (item->part->kind == BRRES_PART_SUBFILE)
    return brres_part_ref (item->part);
  const BrresPart *data = find_data (item);
  g_autoptr (GBytes) bytes = brres_part_write (data, plan->progress, error);
  BrresPart *part = bytes ? brres_part_read (bytes, plan->progress, error) : NULL;
  if (part && data->member_header && holder->part->kind == BRRES_PART_ARC) {
    part->member_header = g_bytes_ref (data->member_header); /* for its type and group */
    brres_arc_member_clear_redirect (part);
  }
  return part;
}

static gboolean copy_palette (BrresPlan *plan, BrresTarget texture, const char *text,
                              GError **error) {
  BrresTarget palette = brres_texture_find_palette (texture);
  if (!palette.item || !brres_texture_is_paletted (brres_target_get_part (texture)->part))
    return TRUE;
  BrresRef copy = plan->result;
  const BrresItem *archive =
      brres_item_get_archive (brres_snapshots_resolve (plan->after, copy).item);
  const BrresItem *original = brres_target_get_part (palette);
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Copies its palette too"));
  gboolean is_copied = brres_edit_require_known_layout (original, error) &&
                       brres_edit_put_subfile (plan, archive->uid, text, original->part, error);
  plan->result = copy;
  return is_copied;
}

static gboolean plan_add_copy (BrresPlan *plan, BrresEdit *edit, BrresTarget holder,
                               GError **error) {
  BrresTarget original;
  g_autoptr (BrresSnapshot) file = brres_edit_open_original (plan, edit, &original, error);
  if (!file)
    return FALSE;
  const BrresItem *item = brres_target_get_part (original);
  g_autofree char *what = brres_target_describe (original);
  if (!item || item->part->kind == BRRES_PART_FOLDER || item->part->kind == BRRES_PART_DIRECTORY)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s is no subfile, file or member, so it cannot be copied here"),
                       what);
  g_autoptr (BrresPart) part = detach (plan, item, holder.item, error);
  return part &&
         brres_edit_add_source (plan, edit, holder.item, &(BrresSource){ part, what }, original,
                                error) &&
         copy_palette (plan, original, brres_edit_get_text (edit, "name"), error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_has (edit, brres_entry_parameter.name) && !target.item->is_section &&
         target.item->part->kind != BRRES_PART_SUBFILE &&
         target.item->part->kind != BRRES_PART_LIST;
}

const BrresEditType brres_add_copy_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("folders and archives") },
  .parameters =
      BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter, &brres_entry_parameter),
  .takes = takes,
  .is_allowed = brres_can_add,
  .plan = plan_add_copy,
};
