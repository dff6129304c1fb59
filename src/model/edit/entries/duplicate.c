/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a subfile, a file, a member or a name of a scratch group. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"

#include <glib/gi18n.h>

static gboolean duplicate_palette (BrresPlan *plan, BrresTarget texture, const char *text,
                                   GError **error) {
  BrresTarget palette = brres_texture_find_palette (texture);
  if (!palette.item || !brres_texture_is_paletted (brres_target_get_part (texture)->part))
    return TRUE;
  const char *name = brres_can_duplicate (palette, error)
                         ? brres_edit_check_name (BRRES_EDIT_DUPLICATE, palette, text, error)
                         : NULL;
  if (!name)
    return FALSE;
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Duplicates its palette too"));
  brres_plan_insert (plan, palette.item, name,
                     brres_part_clone (brres_target_get_part (palette)->part));
  return TRUE;
}

static gboolean plan_duplicate (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  const char *text = brres_edit_get_name_or_suggest (edit, target);
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, target, text, error);
  if (!name)
    return FALSE;
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate %s as “%s”"), what, shown);
  if (!duplicate_palette (plan, target, text, error))
    return FALSE;
  const BrresItem *original = brres_target_get_part (target);
  brres_plan_insert (plan, target.entry ? target.item : target.item->parent, name,
                     original ? brres_part_clone (original->part) : NULL);
  brres_plan_advance_and_warn (plan);
  return TRUE;
}

const BrresEditType brres_duplicate_edit = {
  .verb = "duplicate",
  .summary = N_ ("Copy an entry, a subfile, a file or a member"),
  .target = { "PATH", BRRES_WANT_ENTRY, .nouns = N_ ("entries, subfiles and members") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_entry,
  .is_allowed = brres_can_duplicate,
  .plan = plan_duplicate,
};
