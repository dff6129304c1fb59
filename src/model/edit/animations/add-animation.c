/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds an animation without tracks to the folder of its kind. */

#include "model/edit-types.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

static const BrresParameter frames = { "frames",
                                       BRRES_PARAMETER_VALUE,
                                       "N",
                                       N_ ("Make an empty animation of this length"),
                                       BRRES_INTEGER (1, BRRES_MAX_FRAMES),
                                       .is_required = TRUE };
static const BrresParameter loop = { "loop", BRRES_PARAMETER_FLAG,
                                     .help = N_ ("Make the new animation repeat") };

/* BRRES_N_TYPES if the target is no folder of subfiles, and is not to get one. */
static BrresType find_type (const BrresEdit *edit, const BrresItem *holder) {
  if (edit->new_folder && holder->part->kind == BRRES_PART_ARCHIVE)
    return brres_type_of_folder (edit->new_folder);
  gboolean is_top_folder =
      holder->part->kind == BRRES_PART_FOLDER && holder->parent->part->kind == BRRES_PART_ARCHIVE;
  return is_top_folder && !edit->new_folder ? brres_type_of_folder (holder->name) : BRRES_N_TYPES;
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_has (edit, frames.name) &&
         brres_type_has_track_data (find_type (edit, target.item));
}

/* An animation overrules the model's scaling rule or UV convention, so it starts with the same. */
static gboolean take_mode_from_model (BrresPlan *plan, const BrresItem *animation, GError **error) {
  const BrresItem *model = brres_animation_find_model (plan->after, animation, NULL);
  BrresType type = animation->part->type;
  if (!model || (type != BRRES_CHR0 && type != BRRES_SRT0))
    return TRUE;
  BrresRecord model_info = brres_model_get_info (brres_subfile_get_header (model->part));
  BrresAnimationInfo info = brres_animation_get_info (animation->part);
  info.mode = brres_record_get_nth (&model_info, BRRES_TAG_MODE, type == BRRES_SRT0);
  if (!brres_animation_set_info (brres_plan_draft (plan, animation), info, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean plan_add_animation (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                    GError **error) {
  const char *text = brres_edit_get_text (edit, brres_name_parameter.name);
  if (!text)
    return brres_fail (error, BRRES_ERROR_NAME, _ ("The new animation needs a name"));
  BrresType type = find_type (edit, target.item);
  BrresAnimationInfo info = { (guint) brres_edit_get_value (edit, frames.name).integer,
                              brres_edit_has (edit, loop.name), 0 };
  guint first_line = plan->lines->len;
  const BrresItem *animation = brres_plan_add_animation (plan, brres_item_get_archive (target.item),
                                                         type, text, info, error);
  if (!animation)
    return FALSE;
  g_autofree char *what = brres_target_describe (brres_item_as_target (animation));
  brres_plan_say (plan, BRRES_LINE_CHANGE,
                  ngettext ("Add %s, of %u frame", "Add %s, of %u frames", info.n_frames), what,
                  info.n_frames);
  brres_plan_move_line (plan, plan->lines->len - 1, first_line);
  return take_mode_from_model (plan, animation, error);
}

const BrresEditType brres_add_animation_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("folders of animations") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &frames, &loop),
  .takes = takes,
  .is_allowed = brres_can_add,
  .plan = plan_add_animation,
};
