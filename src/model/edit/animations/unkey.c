/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a key. A channel that loses its last one goes back to its rest value. */

#include "model/edit-types.h"
#include "model/edit/animations/tracks.h"

#include <glib/gi18n.h>

static gboolean plan_unkey (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  BrresTrackChannel channel;
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!brres_type_find_channel (target.item->part->type,
                                brres_edit_get_text (edit, brres_channel_parameter.name), &channel,
                                error) ||
      !brres_track_draft_read (&draft, plan->after, target, error))
    return FALSE;
  g_autoptr (GArray) keys = brres_track_list_keys (&draft.track, &channel);
  float frame = brres_edit_get_value (edit, brres_frame_parameter.name).numbers[0];
  const BrresKey *key = brres_keys_require (keys, &channel, frame, error);
  if (!key)
    return FALSE;
  g_autofree char *what = brres_track_draft_describe (&draft);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove the key of %s on frame %g in %s"),
                  channel.name, frame, what);
  brres_track_change_key (&draft.track, &channel, key, NULL);
  return brres_track_draft_store (&draft, plan, error);
}

const BrresEditType brres_unkey_edit = {
  .verb = "unkey",
  .summary = N_ ("Remove a key from a track"),
  .target = { "TRACK", BRRES_WANT_ENTRY,
              .nouns = N_ ("tracks of CHR0, VIS0, PAT0, SRT0 and CLR0") },
  .parameters = BRRES_PARAMETERS (&brres_channel_parameter, &brres_frame_parameter),
  .takes = brres_is_track,
  .is_allowed = brres_can_edit_animation,
  .plan = plan_unkey,
};
