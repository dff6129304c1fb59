/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a layer's texture slide at an even pace, with two keys in a looping SRT0. */

#include "model/edit/animations/scroll.h"

#include "base/name.h"
#include "format/brres/mdl0/material.h"
#include "model/edit-types.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/rules.h"
#include "model/preview/choose.h"
#include "model/textures/items.h"

#include <glib/gi18n.h>
#include <math.h>

static const BrresParameter repeats = { "repeats", BRRES_PARAMETER_VALUE, "U,V",
                                        .range = BRRES_NUMBERS (2), .is_operand = TRUE };
static const BrresParameter layer = {
  "layer",
  BRRES_PARAMETER_VALUE,
  "N",
  N_ ("The layer to move (default: 0)"),
  .range = BRRES_INTEGER (0, BRRES_MAX_LAYERS - 1),
};
static const BrresParameter frames = {
  "frames",
  BRRES_PARAMETER_VALUE,
  "N",
  N_ ("The length, if the animation is new (default: 120)"),
  .range = BRRES_INTEGER (1, BRRES_MAX_FRAMES),
};
static const BrresParameter animation_name = { "animation", BRRES_PARAMETER_NAME, "NAME",
                                               .help = N_ ("The SRT0 to use or make") };

/* The SRT0 in a model's BRRES that has this name, or with NULL the first that drives the model. */
static const BrresItem *find_animation (const BrresItem *model, const char *name) {
  const BrresItem *archive = brres_item_get_archive (model);
  const BrresSnapshot *file = model->snapshot;
  for (const BrresItem *item = archive;
       item < file->items + file->n_items && brres_item_is_within (item, archive); item++) {
    if (!brres_part_is (item->part, BRRES_SRT0) ||
        !brres_target_get_keyed_animation ((BrresTarget){ item, 0 }))
      continue;
    if (name ? brres_item_get_subfile_name (item) == name
             : brres_animation_count_matches (item, model) > 0)
      return item;
  }
  return NULL;
}

const BrresItem *brres_material_find_scroll_animation (BrresTarget material) {
  const BrresItem *model = brres_item_get_part (material.item);
  const BrresItem *named = find_animation (model, brres_item_get_subfile_name (model));
  return named ? named : find_animation (model, NULL);
}

/* Other tracks share an existing animation's length and looping, so those stay. */
static gboolean require_suitable (BrresPlan *plan, const BrresEdit *edit,
                                  const BrresItem *animation, GError **error) {
  BrresAnimationInfo info = brres_animation_get_info (animation->part);
  g_autofree char *what = brres_target_describe (brres_item_as_target (animation));
  if (brres_edit_has (edit, frames.name) &&
      brres_edit_get_value (edit, frames.name).integer != info.n_frames)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s is there already, with frames=%u. Leave out --frames, or name "
                          "another with --animation"),
                       what, info.n_frames);
  if (info.n_frames == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s has no frames to scroll in"), what);
  if (!info.loops)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("The texture will stop after one run, since the %s does not loop"), what);
  return brres_can_edit_animation ((BrresTarget){ animation, 0 }, error);
}

static const BrresItem *require_animation (BrresPlan *plan, const BrresEdit *edit,
                                           BrresTarget material, guint convention, gboolean *is_new,
                                           GError **error) {
  const BrresItem *model = brres_item_get_part (material.item);
  const char *given = brres_edit_get_text (edit, animation_name.name);
  g_autofree char *bytes = given ? brres_name_from_text (given, NULL) : NULL;
  const char *name = bytes ? brres_name_intern (bytes, -1) : brres_item_get_subfile_name (model);
  const BrresItem *animation =
      given ? find_animation (model, name) : brres_material_find_scroll_animation (material);
  if (animation)
    return require_suitable (plan, edit, animation, error) ? animation : NULL;
  BrresAnimationInfo info = { BRRES_SCROLL_FRAMES, TRUE, convention };
  if (brres_edit_has (edit, frames.name))
    info.n_frames = (guint) brres_edit_get_value (edit, frames.name).integer;
  g_autofree char *text = brres_name_to_text (name);
  guint n_lines = plan->lines->len;
  animation = brres_plan_add_animation (plan, brres_item_get_archive (model), BRRES_SRT0, text,
                                        info, error);
  g_array_set_size (plan->lines, n_lines); /* the edit's own line names the folder */
  *is_new = TRUE;
  return animation;
}

static void remark_on_axis (BrresPlan *plan, const char *axis, float distance, guint wrap) {
  float period = wrap == BRRES_WRAP_MIRROR ? 2 : 1;
  if (distance != 0 && wrap == BRRES_WRAP_CLAMP)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("The texture will slide out of sight, since the layer clamps it along %s"),
                    axis);
  else if (fmodf (distance, period) != 0)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("The texture will jump at each loop, unless %s is a multiple of %g"), axis,
                    period);
}

static gboolean slide (BrresPlan *plan, BrresKeyedTrack *track, const BrresTrackChannel *channel,
                       float distance, GError **error) {
  float start = brres_track_get_rest_value (track, channel);
  float length = (float) track->n_frames;
  if (!isfinite (start + distance))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s would not be finite"), channel->name);
  g_autoptr (GArray) old = brres_track_list_keys (track, channel);
  if (old->len > 0)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Replaces the keys of %s"), channel->name);
  for (guint i = 0; i < old->len; i++)
    brres_track_change_key (track, channel, brres_keys_get (old, i), NULL);
  if (distance == 0)
    return TRUE;
  brres_track_change_key (track, channel, NULL,
                          &(BrresKey){ 0, start, .slope = distance / length });
  brres_track_change_key (track, channel, NULL,
                          &(BrresKey){ length, start + distance, .slope = distance / length });
  return TRUE;
}

static gboolean plan_scroll (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  BrresMaterialData material;
  if (!brres_material_read (&material, target.item->part, target.entry, NULL, error))
    return FALSE;
  guint number = (guint) brres_edit_get_value (edit, layer.name).integer;
  g_autofree char *what = brres_target_describe (target);
  if (number >= material.n_layers)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s has no layer %u; it has %u, counted from 0"), what, number,
                       material.n_layers);
  BrresValue distances = brres_edit_get_value (edit, repeats.name);
  g_autofree char *name = brres_name_to_text (brres_target_get_name (target));
  guint first_line = plan->lines->len;
  gboolean is_new = FALSE;
  const BrresItem *animation =
      require_animation (plan, edit, target, material.uv_convention, &is_new, error);
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!animation || !brres_track_draft_read_or_begin (&draft, plan->after, animation, name, error))
    return FALSE;
  /* One line says it all, so that the window has nothing to ask after its dialog. */
  g_autofree char *where = brres_plan_locate (plan, brres_item_as_target (animation));
  brres_plan_say (plan, BRRES_LINE_CHANGE,
                  is_new ? _ ("Scroll layer %u of %s by %s in each loop of the new animation %s")
                         : _ ("Scroll layer %u of %s by %s in each loop of %s"),
                  number, what, brres_edit_get_text (edit, repeats.name), where);
  brres_plan_move_line (plan, plan->lines->len - 1, first_line);
  for (guint axis = 0; axis < 2; axis++) {
    BrresTrackChannel channel =
        brres_type_get_channel (BRRES_SRT0, number * SRT0_N_SLOTS + SRT0_TRANSLATION_U + axis);
    remark_on_axis (plan, axis ? "V" : "U", distances.numbers[axis],
                    material.layers[number].wrap[axis]);
    if (!slide (plan, &draft.track, &channel, distances.numbers[axis], error))
      return FALSE;
  }
  return brres_track_draft_store (&draft, plan, error);
}

static gboolean is_material (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && target.item->group->kind == BRRES_GROUP_MATERIALS;
}

static gboolean can_scroll (BrresTarget material, GError **error) {
  return brres_item_get_archive (material.item)->part->kind == BRRES_PART_ARCHIVE ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("A model in a file of its own has nowhere to keep an animation"));
}

const BrresEditType brres_scroll_edit = {
  .verb = "scroll",
  .summary = N_ ("Make a texture scroll by U widths and V heights in each loop"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&repeats, &layer, &frames, &animation_name),
  .takes = is_material,
  .is_allowed = can_scroll,
  .plan = plan_scroll,
};
