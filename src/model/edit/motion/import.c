/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/motion/import.h"

#include "base/name.h"
#include "format/exchange/motion/motion.h"
#include "format/exchange/motion/placement.h"
#include "format/exchange/read/read.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/entries/insert.h"
#include "model/edit/motion/scene-names.h"
#include "model/exchange/export.h"
#include "model/games/games.h"
#include "model/preview/choose.h"
#include "model/preview/reach.h"

#include <glib/gi18n.h>

/* Costumes of one fighter differ by less than this; scenes in other units differ by more. */
#define SAME_SIZE 1.25

enum {
  MAX_NAMES_LISTED = 8,
};

const BrresParameter brres_scene_animation_parameter = {
  "animation", BRRES_PARAMETER_VALUE, "NAME", .help = N_ ("Take this animation of the scene")
};
const BrresParameter brres_motion_model_parameter = {
  "model", BRRES_PARAMETER_VALUE, "MODEL", .help = N_ ("Make the scene’s animation for this model")
};
const BrresParameter brres_tolerance_parameter = {
  "tolerance", BRRES_PARAMETER_VALUE, "PERCENT",
  N_ ("Let fewer keys move a joint by this much of the skeleton’s size (0.05)"),
  .range = BRRES_NUMBERS (1)
};
const BrresParameter brres_motion_loop_parameter = { "loop", BRRES_PARAMETER_FLAG,
                                                     .help = N_ ("Make a new animation repeat") };

void brres_motion_import_clear (BrresMotionImport *import) {
  g_clear_pointer (&import->rig, brres_rig_free);
  g_clear_pointer (&import->own_asset, brres_asset_free);
}

static const BrresItem *resolve (const BrresMotionImport *import, BrresRef ref) {
  return brres_target_get_part (brres_snapshots_resolve (import->plan->after, ref));
}

/* The model */

static guint count_tied (const BrresRig *rig) {
  guint count = 0;
  for (guint bone = 0; bone < rig->skeleton->n_bones; bone++)
    count += rig->nodes[bone] != BRRES_ASSET_NONE;
  return count;
}

/* Each test outweighs all those after it. */
static guint64 rate_model (const BrresItem *model, const BrresAsset *asset,
                           const BrresItem *place) {
  g_autoptr (BrresRig) rig = brres_rig_new_by_names (model->part, asset);
  guint64 rating = count_tied (rig);
  rating = rating << 1 | !brres_games_is_shadow_model (brres_item_get_subfile_name (model));
  rating = rating << 1 | (brres_item_get_archive (model) == brres_item_get_archive (place));
  return rating << 1 | (model->snapshot == place->snapshot);
}

static const BrresItem *choose_model (const GPtrArray *snapshots, const BrresAsset *asset,
                                      const BrresItem *place, GError **error) {
  const BrresItem *best = NULL;
  guint64 best_rating = 0;
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresSnapshot *file = snapshots->pdata[i];
    guint count = brres_scope_sees (place->snapshot, file) ? file->n_items : 0;
    for (const BrresItem *item = file->items; item < file->items + count; item++) {
      guint64 rating = brres_item_as_model (item) == item ? rate_model (item, asset, place) + 1 : 0;
      best = rating > best_rating ? item : best;
      best_rating = MAX (rating, best_rating);
    }
  }
  if (!best)
    brres_fail (error, BRRES_ERROR_REFUSED,
                _ ("An animation is fitted to the bones of a model, and there is none. Open the "
                   "model’s file too, or name it with --also"));
  return best;
}

static gboolean take_tolerance (BrresMotionImport *import, const BrresEdit *edit, GError **error) {
  if (brres_edit_has (edit, brres_tolerance_parameter.name))
    import->tolerance =
        brres_edit_get_value (edit, brres_tolerance_parameter.name).numbers[0] / 100;
  return import->tolerance > 0 ||
         brres_fail (error, BRRES_ERROR_REFUSED, _ ("--tolerance takes a number above 0"));
}

/* Translations are in the scene's units, and would pull the model apart if those were others. */
static void fit_scene_to_model (BrresMotionImport *import, const BrresPart *model) {
  import->rig = brres_rig_new_by_names (model, import->asset);
  double factor = brres_rig_compare_sizes (import->rig);
  if (factor < SAME_SIZE && factor > 1 / SAME_SIZE)
    return;
  brres_rig_free (import->rig);
  brres_asset_scale (import->own_asset, factor);
  import->rig = brres_rig_new_by_names (model, import->asset);
  brres_plan_say (import->plan, BRRES_LINE_NOTE,
                  _ ("The scene is scaled by %.3g, which gives its skeleton the model’s size"),
                  factor);
}

gboolean brres_motion_import_begin (BrresMotionImport *import, BrresPlan *plan,
                                    const BrresEdit *edit, const BrresItem *place, GError **error) {
  *import = (BrresMotionImport){ .plan = plan,
                                 .tolerance = BRRES_MOTION_TOLERANCE,
                                 .loops = brres_edit_has (edit, brres_motion_loop_parameter.name) };
  const char *path = brres_edit_require_source (edit, error);
  if (!path || !take_tolerance (import, edit, error))
    return FALSE;
  import->asset = import->own_asset = brres_asset_read (path, plan->progress, error);
  if (!import->asset)
    return FALSE;
  g_autofree char *file = g_filename_display_basename (path);
  if (import->asset->animations->len == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s has no animation"), file);
  const char *text = brres_edit_get_text (edit, brres_motion_model_parameter.name);
  const BrresItem *model = text ? brres_find_model (plan->after, text, error)
                                : choose_model (plan->after, import->asset, place, error);
  if (!model)
    return FALSE;
  import->model = (BrresRef){ model->uid, 0 };
  fit_scene_to_model (import, model->part);
  g_autofree char *what = brres_target_describe (brres_item_as_target (model));
  guint n_lacking = import->rig->skeleton->n_bones - count_tied (import->rig);
  if (count_tied (import->rig) == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s has no bone of %s. Bones are matched by their names"), file, what);
  if (n_lacking > 0)
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    ngettext ("%s lacks %u bone of %s, which gets no new track",
                              "%s lacks %u bones of %s, which get no new tracks", n_lacking),
                    file, n_lacking, what);
  return TRUE;
}

/* The scene's animations */

static char *join_names (const GPtrArray *names) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (names->len, MAX_NAMES_LISTED); i++) {
    g_string_append (text, i ? ", " : "");
    brres_name_append (text, names->pdata[i]);
  }
  g_string_append (text, names->len > MAX_NAMES_LISTED ? ", …" : "");
  return g_string_free (text, FALSE);
}

const BrresAssetAnimation *brres_motion_import_choose (const BrresMotionImport *import,
                                                       const BrresEdit *edit, const char *text,
                                                       GError **error) {
  const char *chosen = brres_edit_get_text (edit, brres_scene_animation_parameter.name);
  g_autofree char *bytes =
      chosen || text ? brres_name_from_text (chosen ? chosen : text, NULL) : NULL;
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  if (bytes)
    g_ptr_array_add (wanted, (gpointer) brres_name_intern (bytes, -1));
  g_autoptr (GPtrArray) names = brres_name_scene_animations (import->asset, wanted);
  guint index = 0;
  if ((bytes && g_ptr_array_find (names, wanted->pdata[0], &index)) || (!chosen && names->len == 1))
    return brres_asset_animation (import->asset, index);
  /* The second of two namesakes has a number, which only these names give it. */
  g_autoptr (GPtrArray) plain = brres_name_scene_animations (import->asset, &(GPtrArray){ 0 });
  if (chosen && bytes && g_ptr_array_find (plain, wanted->pdata[0], &index))
    return brres_asset_animation (import->asset, index);
  g_autofree char *list = join_names (plain);
  brres_fail (error, BRRES_ERROR_REFUSED,
              _ ("Say which of the scene’s animations to take (--animation): %s"), list);
  return NULL;
}

/* Whether it has keys for a bone, or for a node above one. */
static gboolean moves_model (const BrresRig *rig, const BrresAssetAnimation *animation) {
  g_autofree gboolean *is_moved = g_new0 (gboolean, rig->asset->nodes->len + 1);
  for (guint i = 0; i < animation->channels->len; i++)
    is_moved[brres_asset_channel (animation, i)->node] = TRUE;
  for (guint node = 0; node < rig->asset->nodes->len; node++) {
    guint parent = brres_asset_node (rig->asset, node)->parent;
    is_moved[node] |= parent < node && is_moved[parent];
  }
  for (guint bone = 0; bone < rig->skeleton->n_bones; bone++)
    if (rig->nodes[bone] != BRRES_ASSET_NONE && is_moved[rig->nodes[bone]])
      return TRUE;
  return FALSE;
}

/* `former` may be NULL. */
static BrresMotion *convert (const BrresMotionImport *import, const BrresAssetAnimation *animation,
                             const BrresPart *former, guint version, GError **error) {
  const BrresMotionRequest request = { .model = resolve (import, import->model)->part,
                                       .rig = import->rig,
                                       .animation = animation,
                                       .former = former,
                                       .version = version,
                                       .tolerance = import->tolerance };
  BrresMotion *motion = NULL;
  if (moves_model (import->rig, animation))
    motion = brres_motion_new (&request, error);
  else
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("It moves none of the model’s bones"));
  g_autofree char *name = brres_name_to_text (animation->name ? animation->name : "");
  g_prefix_error (error, _ ("The scene’s animation “%s”: "), name);
  return motion;
}

static void tell_of_motion (BrresMotionImport *import, const BrresMotion *motion) {
  if (motion->n_keys == 0)
    return;
  brres_plan_say (import->plan, BRRES_LINE_NOTE,
                  _ ("Its new tracks have %u keys, which keep every joint within %.2g units of the "
                     "scene’s (%.2g%% of the skeleton’s size)"),
                  motion->n_keys, motion->error, 100 * motion->error / motion->size);
  if (motion->frames_per_second && !import->has_told_of_rate)
    brres_plan_say (import->plan, BRRES_LINE_NOTE,
                    _ ("The scene has %u frames a second and the game 60, so frames are filled in. "
                       "For full detail, set Blender’s frame rate to 60 before you start, or "
                       "export without Always Sample Animations"),
                    motion->frames_per_second);
  import->has_told_of_rate |= motion->frames_per_second != 0;
}

/* Writes the motion into the animation that the plan has just added. */
static gboolean fill_added (BrresMotionImport *import, const BrresMotion *motion, guint first_line,
                            GError **error) {
  BrresPlan *plan = import->plan;
  const BrresItem *item = resolve (import, plan->result);
  BrresPart *draft = brres_plan_draft (plan, item);
  if (!brres_motion_write (motion, draft, error))
    return FALSE;
  guint n_tracks = brres_part_count_entries (draft, BRRES_GROUP_TRACKS);
  g_autofree char *what = brres_target_describe (brres_item_as_target (item));
  brres_plan_say (plan, BRRES_LINE_CHANGE,
                  ngettext ("Add %s, of %u frames, for %u bone",
                            "Add %s, of %u frames, for %u bones", n_tracks),
                  what, motion->n_frames, n_tracks);
  brres_plan_move_line (plan, plan->lines->len - 1, first_line);
  tell_of_motion (import, motion);
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean add_afresh (BrresMotionImport *import, const BrresAssetAnimation *animation,
                            BrresRef archive, const char *text, GError **error) {
  guint first_line = import->plan->lines->len;
  /* An animation overrules the model's scaling rule, so it gets the same. */
  BrresRecord model_info =
      brres_model_get_info (brres_subfile_get_header (resolve (import, import->model)->part));
  BrresAnimationInfo info = { 1, import->loops, brres_record_get (&model_info, BRRES_TAG_MODE) };
  const BrresItem *item = brres_plan_add_animation (import->plan, resolve (import, archive),
                                                    BRRES_CHR0, text, info, error);
  g_autoptr (BrresMotion) motion =
      item ? convert (import, animation, NULL, item->part->version, error) : NULL;
  return motion && fill_added (import, motion, first_line, error);
}

/* Fills `names` and `refs` (BrresRef) with the model's animations. */
static void list_former (const BrresMotionImport *import, GPtrArray *names, GArray *refs) {
  g_autoptr (GPtrArray) items =
      brres_list_bone_animations (import->plan->after, resolve (import, import->model));
  for (guint i = 0; i < items->len; i++) {
    const BrresItem *item = items->pdata[i];
    g_ptr_array_add (names, (gpointer) brres_item_get_subfile_name (item));
    g_array_append_vals (refs, &(BrresRef){ item->uid, 0 }, 1);
  }
}

/* The model's animation that the scene's is named after, if a copy of it suits the archive. */
static const BrresItem *find_namesake (const BrresMotionImport *import,
                                       const BrresAssetAnimation *animation, BrresRef archive) {
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autoptr (GArray) refs = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  list_former (import, known, refs);
  g_autoptr (GPtrArray) names = brres_name_scene_animations (import->asset, known);
  guint index = 0;
  if (!g_ptr_array_find (known, names->pdata[animation - brres_asset_animation (import->asset, 0)],
                         &index))
    return NULL;
  const BrresItem *item = resolve (import, g_array_index (refs, BrresRef, index));
  guint32 version = brres_archive_find_usual_version (resolve (import, archive)->part, BRRES_CHR0);
  gboolean suits = (version == 0 || version == item->part->version) &&
                   brres_can_edit_animation ((BrresTarget){ item, 0 }, NULL);
  return suits ? item : NULL;
}

gboolean brres_motion_import_add (BrresMotionImport *import, const BrresAssetAnimation *animation,
                                  BrresRef archive, const char *text, GError **error) {
  BrresPlan *plan = import->plan;
  const BrresItem *original = find_namesake (import, animation, archive);
  g_autoptr (BrresMotion) motion =
      original ? convert (import, animation, original->part, original->part->version, NULL) : NULL;
  if (!motion || motion->n_kept == 0)
    return add_afresh (import, animation, archive, text, error);
  guint first_line = plan->lines->len;
  g_autofree char *what = brres_target_describe (brres_item_as_target (original));
  brres_plan_say (plan, BRRES_LINE_NOTE,
                  ngettext ("%u bone moves as in %s, and gets its track from there",
                            "%u bones move as in %s, and get their tracks from there",
                            motion->n_kept),
                  motion->n_kept, what);
  g_autoptr (BrresPart) copy = brres_part_clone (original->part);
  BrresAnimationInfo info = brres_animation_get_info (copy);
  info.loops |= import->loops;
  return brres_animation_set_info (copy, info, error) &&
         brres_edit_put_subfile (plan, archive.item, text, copy, error) &&
         fill_added (import, motion, first_line, error);
}

/* Sets `*is_changed`, and does nothing more if that is FALSE. */
static gboolean update (BrresMotionImport *import, const BrresAssetAnimation *animation,
                        BrresRef former, gboolean *is_changed, GError **error) {
  BrresPlan *plan = import->plan;
  const BrresItem *item = resolve (import, former);
  if (!brres_can_edit_animation ((BrresTarget){ item, 0 }, error))
    return FALSE;
  g_autoptr (BrresMotion) motion =
      convert (import, animation, item->part, item->part->version, error);
  if (!motion)
    return FALSE;
  guint n_before = brres_animation_count_frames (item->part);
  *is_changed = motion->tracks->len > 0 || motion->n_frames != n_before;
  if (!*is_changed)
    return TRUE;
  if (!brres_motion_write (motion, brres_plan_draft (plan, item), error))
    return FALSE;
  g_autofree char *what = brres_target_describe (brres_item_as_target (item));
  brres_plan_say (
      plan, BRRES_LINE_CHANGE,
      ngettext ("Replace the motion of %u bone in %s; the other tracks stay as they are",
                "Replace the motion of %u bones in %s; the other tracks stay as they are",
                motion->tracks->len),
      motion->tracks->len, what);
  if (motion->n_frames != n_before)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Its length goes from %u frames to %u"), n_before,
                    motion->n_frames);
  tell_of_motion (import, motion);
  plan->result = brres_target_get_ref (brres_item_as_target (item));
  brres_plan_advance (plan);
  return TRUE;
}

static void tell_of_unchanged (BrresPlan *plan, const GPtrArray *names) {
  g_autofree char *list = join_names (names);
  if (names->len > 0)
    brres_plan_say (plan, BRRES_LINE_NOTE,
                    ngettext ("%u animation is the same in the scene, and stays as it is: %s",
                              "%u animations are the same in the scene, and stay as they are: %s",
                              names->len),
                    names->len, list);
}

gboolean brres_motion_import_replace (BrresMotionImport *import,
                                      const BrresAssetAnimation *animation, BrresRef former,
                                      GError **error) {
  gboolean is_changed = FALSE;
  import->plan->result = former;
  if (!update (import, animation, former, &is_changed, error))
    return FALSE;
  const char *name = brres_item_get_subfile_name (resolve (import, former));
  tell_of_unchanged (import->plan, &(GPtrArray){ (gpointer *) &name, is_changed ? 0 : 1 });
  return TRUE;
}

/* All at once */

/* The name may belong to an animation of another model. */
static char *find_free_name (const BrresItem *archive, const char *name) {
  g_autoptr (GPtrArray) archives = g_ptr_array_new ();
  g_ptr_array_add (archives, (gpointer) archive);
  BrresReach reach = brres_reach_subfile (archives, BRRES_CHR0, name);
  return reach.outcome == BRRES_REACH_FOUND ? brres_edit_suggest_name (reach.target)
                                            : brres_name_to_text (name);
}

gboolean brres_motion_import_all (BrresMotionImport *import, BrresRef archive, GError **error) {
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autoptr (GArray) formers = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  list_former (import, known, formers);
  g_autoptr (GPtrArray) names = brres_name_scene_animations (import->asset, known);
  g_autoptr (GPtrArray) unchanged = g_ptr_array_new ();
  g_autoptr (GPtrArray) left_out = g_ptr_array_new ();
  gboolean has_room = resolve (import, archive)->part->kind == BRRES_PART_ARCHIVE;
  for (guint i = 0; i < names->len; i++) {
    const BrresAssetAnimation *animation = brres_asset_animation (import->asset, i);
    guint index = 0;
    gboolean is_known = g_ptr_array_find (known, names->pdata[i], &index);
    gboolean is_changed = TRUE;
    if (!brres_progress_update (import->plan->progress, i, names->len, error))
      return FALSE;
    if (!moves_model (import->rig, animation) || !(is_known || has_room)) {
      g_ptr_array_add (left_out, names->pdata[i]);
      continue;
    }
    g_autofree char *text =
        is_known ? NULL : find_free_name (resolve (import, archive), names->pdata[i]);
    if (is_known ? !update (import, animation, g_array_index (formers, BrresRef, index),
                            &is_changed, error)
                 : !add_afresh (import, animation, archive, text, error))
      return FALSE;
    if (!is_changed)
      g_ptr_array_add (unchanged, names->pdata[i]);
  }
  tell_of_unchanged (import->plan, unchanged);
  g_autofree char *list = join_names (left_out);
  if (left_out->len > 0)
    brres_plan_say (import->plan, BRRES_LINE_WARNING,
                    has_room ? _ ("Animations that move none of the model’s bones are left out: %s")
                             : _ ("New animations need a BRRES, and are left out: %s"),
                    list);
  return TRUE;
}

const BrresItem *brres_find_home_of_animations (const GPtrArray *snapshots, const BrresItem *model,
                                                const BrresItem *archive) {
  if (archive->snapshot->scope.role != BRRES_FILE_COSTUME)
    return archive;
  g_autoptr (GPtrArray) animations = brres_list_bone_animations (snapshots, model);
  const BrresItem *nearest = animations->len > 0 ? animations->pdata[0] : NULL;
  return nearest && nearest->snapshot->scope.role == BRRES_FILE_MOTION
             ? brres_item_get_archive (nearest)
             : archive;
}

gboolean brres_plan_import_animations (BrresPlan *plan, const BrresAsset *asset, BrresRef model,
                                       GError **error) {
  if (asset->animations->len == 0)
    return TRUE;
  BrresRef result = plan->result;
  g_auto (BrresMotionImport) import = {
    .plan = plan, .asset = asset, .model = model, .tolerance = BRRES_MOTION_TOLERANCE
  };
  const BrresItem *item = resolve (&import, model);
  import.rig = brres_rig_new_by_names (item->part, asset);
  const BrresItem *home =
      brres_find_home_of_animations (plan->after, item, brres_item_get_archive (item));
  gboolean is_planned = brres_motion_import_all (&import, (BrresRef){ home->uid, 0 }, error);
  plan->result = result;
  return is_planned;
}
