/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of an animation together with the model that they drive: what the edits of this
 * folder, `show` and the timeline share. Items belong to their snapshots. */

#pragma once

#include "format/brres/animation/animation.h"
#include "format/brres/animation/keys.h"
#include "model/edit/edit.h"

/* The CHR0, VIS0, PAT0, SRT0 or CLR0 that a target is, leads to or is a track of; or NULL. */
const BrresItem *brres_target_get_keyed_animation (BrresTarget target);
/* Whether it is a track of such an animation. `edit` is unused, as in all of these. */
gboolean brres_is_track (const BrresEdit *edit, BrresTarget target);
gboolean brres_is_track_or_animation (const BrresEdit *edit, BrresTarget target);
gboolean brres_can_edit_animation (BrresTarget target, GError **error);

/* The model that suits an animation best among those of `snapshots` in its scope, or NULL. With
 * an interned `name`, only models that have such a bone or material count. */
const BrresItem *brres_animation_find_model (const GPtrArray *snapshots, const BrresItem *animation,
                                             const char *name);
/* The bone or the material that a track of this interned name drives; the item is NULL if none. */
BrresTarget brres_animation_find_driven (const GPtrArray *snapshots, const BrresItem *animation,
                                         const char *name);

typedef struct {
  const BrresItem *animation;
  guint entry; /* 0 if the track is new */
  const char *name;
  BrresTarget driven;
  BrresKeyedTrack track;
} BrresTrackDraft;

/* Reads a track, with the rest values of what it drives. Clear the draft even if this fails. */
gboolean brres_track_draft_read (BrresTrackDraft *draft, const GPtrArray *snapshots,
                                 BrresTarget track, GError **error);
/* The same for the track named `text`, or for a new one at rest if there is none. */
gboolean brres_track_draft_read_or_begin (BrresTrackDraft *draft, const GPtrArray *snapshots,
                                          const BrresItem *animation, const char *text,
                                          GError **error);
/* Also takes one that is all zeros. */
void brres_track_draft_clear (BrresTrackDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresTrackDraft, brres_track_draft_clear)

/* Puts the track into the plan, makes it the result, and advances. */
gboolean brres_track_draft_store (const BrresTrackDraft *draft, BrresPlan *plan, GError **error);
/* Such as `track “HipN” of “Wait”`. The caller frees it. */
char *brres_track_draft_describe (const BrresTrackDraft *draft);

/* Whether the track has keys in a channel, or what it drives could show some. */
gboolean brres_track_draft_offers (const BrresTrackDraft *draft, const BrresTrackChannel *channel);

/* Puts an empty animation into a BRRES, in the version of its neighbours, and advances. Returns its
 * item in the plan, or NULL. */
const BrresItem *brres_plan_add_animation (BrresPlan *plan, const BrresItem *archive,
                                           BrresType type, const char *text,
                                           BrresAnimationInfo info, GError **error);

/* Operands of `key` and `unkey`. */
extern const BrresParameter brres_channel_parameter, brres_frame_parameter;
/* The key of `keys` on that frame; NULL, with a reason, if there is none. */
const BrresKey *brres_keys_require (const GArray *keys, const BrresTrackChannel *channel,
                                    float frame, GError **error);
