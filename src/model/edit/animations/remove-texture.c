/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a texture together with the PAT0 keys that show it. */

#include "model/edit-types.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static gboolean plan_remove_texture (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                     GError **error) {
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new (brres_plan_get_bindings (plan), NULL);
  BrresKeyChange change = { finder, .items = brres_texture_finder_find (finder, target) };
  guint first_line = plan->lines->len;
  if (!brres_follow_with_keys (plan, &change, _ ("Removes its keys from"), error))
    return FALSE;
  guint own_line = plan->lines->len;
  if (own_line > first_line)
    brres_plan_advance (plan);
  if (!brres_edit_remove_entry (plan, edit->target, error))
    return FALSE;
  brres_plan_move_line (plan, own_line, first_line);
  return TRUE;
}

static gboolean takes (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  const BrresItem *part = target.entry ? brres_target_get_part (target) : NULL;
  return part && brres_part_is (part->part, BRRES_TEX0);
}

const BrresEditType brres_remove_texture_edit = {
  .verb = "remove",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("textures") },
  .takes = takes,
  .is_allowed = brres_can_remove,
  .plan = plan_remove_texture,
};
