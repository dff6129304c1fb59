/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a track, with all its values, for another bone or material. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

static gboolean plan_duplicate_track (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                      GError **error) {
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, target,
                                            brres_edit_get_name_or_suggest (edit, target), error);
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!name || !brres_track_draft_read (&draft, plan->after, target, error))
    return FALSE;
  g_autofree char *what = brres_track_draft_describe (&draft);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate %s as “%s”"), what, shown);
  draft.entry = 0;
  draft.name = name;
  draft.driven = brres_animation_find_driven (plan->after, target.item, name);
  return brres_track_draft_store (&draft, plan, error);
}

const BrresEditType brres_duplicate_track_edit = {
  .verb = "duplicate",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("tracks") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_track,
  .is_allowed = brres_can_edit_animation,
  .plan = plan_duplicate_track,
};
