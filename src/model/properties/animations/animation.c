/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of a CHR0, a VIS0, a PAT0, an SRT0 or a CLR0 as a whole. */

#include "model/edit/animations/tracks.h"
#include "model/edit/rules.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

static const BrresProperty rows[] = {
  { "frames", N_ ("Frames"), BRRES_INTEGER (1, BRRES_MAX_FRAMES),
    BRRES_MEMBER (BrresAnimationInfo, n_frames), .step = 1 },
  { "loop", N_ ("Loops"), BRRES_YES_OR_NO, BRRES_MEMBER (BrresAnimationInfo, loops),
    .field = "loop mode" },
  { 0 },
};

static gboolean takes (BrresTarget target) {
  return brres_target_get_keyed_animation (target) && !brres_is_track (NULL, target);
}

static gpointer decode (BrresTarget target, GError **error) {
  const BrresItem *animation = brres_target_get_keyed_animation (target);
  if (!brres_edit_require_known_layout (animation, error))
    return NULL;
  BrresAnimationInfo info = brres_animation_get_info (animation->part);
  return g_memdup2 (&info, sizeof info);
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer form, GError **error) {
  const BrresItem *animation = brres_target_get_keyed_animation (target);
  const BrresAnimationInfo *info = form;
  if (info->n_frames < brres_animation_count_frames (animation->part) &&
      animation->group->n_nodes > 1)
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    _ ("Keys past the new end stay, but values stored for each frame are cut"));
  if (!brres_animation_set_info (brres_plan_draft (plan, animation), *info, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

const BrresPropertyTable brres_animation_properties = {
  .rows = rows, .takes = takes, .decode = decode, .free = g_free, .store = store
};
