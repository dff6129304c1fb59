/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a track without keys, which leaves its bone or its material as the model has it. */

#include "model/edit-types.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return !brres_edit_has (edit, "from") && brres_target_get_keyed_animation (target) == target.item;
}

static gboolean plan_add_track (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  const char *text = brres_edit_get_text (edit, brres_name_parameter.name);
  if (!text)
    return brres_fail (error, BRRES_ERROR_NAME,
                       _ ("Name the bone or the material that the new track is to drive"));
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!brres_edit_check_name (BRRES_EDIT_ADD, target, text, error) ||
      !brres_track_draft_read_or_begin (&draft, plan->after, target.item, text, error))
    return FALSE;
  g_autofree char *what = brres_track_draft_describe (&draft);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add %s"), what);
  return brres_track_draft_store (&draft, plan, error);
}

const BrresEditType brres_add_track_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("animations") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_animation,
  .plan = plan_add_track,
};
