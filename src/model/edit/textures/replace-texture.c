/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Replaces a texture with a .tex0 file. Its palette comes along, and its layers follow. */

#include "model/edit-types.h"
#include "model/edit/textures/encoder.h"
#include "model/edit/textures/follow.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_is_texture (edit, target) && brres_edit_brings (edit, BRRES_TEX0);
}

static gboolean plan_replace_texture (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                      GError **error) {
  const BrresItem *texture = brres_target_get_texture (target);
  BrresUid folder = brres_texture_is_in_run (texture) ? texture->parent->uid : 0;
  guint first_line = plan->lines->len;
  if (!brres_follow_with_source (plan, edit->target, brres_edit_get_text (edit, "from"), FALSE,
                                 error))
    return FALSE;
  guint change_line = plan->lines->len;
  if (!brres_replace_edit.plan (plan, edit, brres_edit_resolve (edit, plan->after), error))
    return FALSE;
  brres_plan_move_line (plan, change_line, first_line);
  if (folder)
    brres_follow_with_runs (plan, folder);
  return TRUE;
}

const BrresEditType brres_replace_texture_edit = {
  .verb = "replace",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("textures") },
  .parameters = BRRES_PARAMETERS (&brres_from_parameter),
  .takes = takes,
  .is_allowed = brres_can_replace,
  .plan = plan_replace_texture,
};
