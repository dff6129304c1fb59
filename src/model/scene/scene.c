/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/scene.h"

#include "format/brres/animation/animation.h"
#include "model/preview/choose.h"
#include "model/scene/outfit.h"
#include "model/textures/items.h"

#include <math.h>

/* What the models play */

/* The animation of a kind that plays along with the chosen one, or NULL. */
static const BrresItem *find_namesake (const BrresModelScene *scene, BrresType type) {
  const BrresItem *model = brres_cast_role (scene->cast, scene->cast->focus)->model;
  if (scene->animation->part->type == type)
    return scene->animation;
  g_autoptr (GPtrArray) archives = brres_list_archives (scene->snapshots, scene->animation, model);
  const BrresItem *found = brres_reach_get_subfile (
      brres_reach_subfile (archives, type, brres_item_get_subfile_name (scene->animation)));
  return found && brres_animation_count_matches (found, model) > 0 ? found : NULL;
}

static gboolean chose_lighting (const BrresModelScene *scene) {
  return scene->animation && scene->animation->part->type == BRRES_SCN0;
}

static GPtrArray *list_playing (const BrresModelScene *scene, guint role) {
  GPtrArray *playing = g_ptr_array_new ();
  const BrresItem *lighting = chose_lighting (scene) ? scene->animation : scene->cast->lighting;
  if (scene->animation && !chose_lighting (scene) && role == scene->cast->focus) {
    for (BrresType type = BRRES_CHR0; type <= BRRES_SHP0; type++) {
      const BrresItem *namesake = find_namesake (scene, type);
      if (namesake)
        g_ptr_array_add (playing, (gpointer) namesake);
    }
  } else if (scene->plays_own_animations) {
    g_ptr_array_extend (playing, brres_cast_role (scene->cast, role)->animations, NULL, NULL);
  }
  if (lighting)
    g_ptr_array_add (playing, (gpointer) lighting);
  return playing;
}

static gboolean arrays_equal (const GPtrArray *a, const GPtrArray *b) {
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (a->pdata[i] != b->pdata[i])
      return FALSE;
  return a->len == b->len;
}

/* Binding */

/* The role of the same model in an earlier scene, or -1. */
static int find_earlier_role (const BrresModelScene *previous, const BrresItem *model) {
  for (guint i = 0; previous && i < previous->previews->len; i++)
    if (brres_cast_role (previous->cast, i)->model->uid == model->uid)
      return (int) i;
  return -1;
}

/* A click on another model of a stage changes only which one is in focus. */
static gboolean is_up_to_date (const BrresModelScene *previous, guint role,
                               const BrresModelScene *scene, const GPtrArray *playing) {
  if (previous->cast->kind == BRRES_SCENE_MODEL ||
      !arrays_equal (previous->snapshots, scene->snapshots))
    return FALSE;
  g_autoptr (GPtrArray) played = list_playing (previous, role);
  return arrays_equal (played, playing);
}

static BrresPreview *bind_role (const BrresModelScene *scene, guint role,
                                const BrresModelScene *previous, BrresTextureCache *textures,
                                BrresProgress *progress, GError **error) {
  const BrresItem *model = brres_cast_role (scene->cast, role)->model;
  int earlier_role = find_earlier_role (previous, model);
  const BrresPreview *earlier = earlier_role < 0 ? NULL : previous->previews->pdata[earlier_role];
  if (scene->cast->kind == BRRES_SCENE_MODEL)
    return brres_preview_new (scene->snapshots, model, scene->animation, earlier, progress, error);
  g_autoptr (GPtrArray) playing = list_playing (scene, role);
  if (earlier && is_up_to_date (previous, earlier_role, scene, playing))
    return brres_preview_ref (earlier);
  /* One large model reports its own progress, and many small ones are counted. */
  return brres_preview_new_playing (scene->snapshots, model, playing, earlier, textures,
                                    scene->cast->kind == BRRES_SCENE_TRACK ? progress : NULL,
                                    error);
}

/* Models that share an animation each lack the others' bones and materials, which is as meant. */
static gboolean is_worth_telling (const BrresModelScene *scene, const BrresFailure *failure) {
  return failure->is_fault || scene->cast->kind == BRRES_SCENE_MODEL ||
         (failure->target.item && !failure->target.item->is_section);
}

static void gather_failures (BrresModelScene *scene) {
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);
  for (gboolean are_faults = TRUE; are_faults >= FALSE; are_faults--) {
    for (guint role = 0; role < scene->previews->len; role++) {
      const BrresPreview *preview = scene->previews->pdata[role];
      for (guint i = 0; i < preview->failures->len; i++) {
        const BrresFailure *failure = brres_preview_failure (preview, i);
        if (failure->is_fault == are_faults && is_worth_telling (scene, failure) &&
            g_hash_table_add (told, failure->text))
          g_array_append_vals (scene->failures, failure, 1);
      }
    }
  }
}

static void count_frames (BrresModelScene *scene) {
  for (guint role = 0; role < scene->cast->roles->len; role++) {
    const GPtrArray *own = brres_cast_role (scene->cast, role)->animations;
    scene->has_own_animations |= own->len > 0;
    for (guint i = 0; i < own->len && scene->plays_own_animations; i++)
      scene->n_frames =
          MAX (scene->n_frames,
               brres_animation_count_frames (((const BrresItem *) own->pdata[i])->part));
  }
  scene->plays_own_animations &= scene->has_own_animations;
  if (scene->animation)
    scene->n_frames = scene->cast->kind == BRRES_SCENE_MODEL
                          ? brres_scene_get_focus (scene)->n_frames
                          : brres_animation_count_frames (scene->animation->part);
}

/* The choice of animations */

/* A weapon's animation shares a bone or two with its fighter, and an animation that lies beside
 * other models is theirs. */
static gboolean is_made_for (const BrresItem *animation, const BrresItem *model) {
  const BrresItem *archive = brres_item_get_archive (animation);
  if (archive == brres_item_get_archive (model))
    return TRUE;
  for (const BrresItem *item = archive; item < animation; item++)
    if (brres_part_is (item->part, BRRES_MDL0))
      return FALSE;
  return 2 * brres_animation_count_matches (animation, model) >
         brres_part_count_entries (animation->part, BRRES_GROUP_TRACKS);
}

static void list_choices (BrresModelScene *scene, const BrresItem *model) {
  g_autoptr (GPtrArray) all = brres_list_animations (scene->snapshots, model, scene->animation);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  for (guint i = 0; i < all->len; i++)
    g_ptr_array_add (is_made_for (all->pdata[i], model) ? scene->choices : others, all->pdata[i]);
  scene->n_own_choices = scene->choices->len;
  g_ptr_array_extend (scene->choices, others, NULL, NULL);
}

static void dress (BrresModelScene *scene, const BrresSceneRequest *request,
                   const BrresModelScene *previous, BrresProgress *progress) {
  const BrresSnapshot *costume = request->model->snapshot;
  if (previous && previous->outfit_files && previous->snapshots->len == scene->snapshots->len &&
      brres_scene_get_focus (previous)->model->snapshot->scope.key == costume->scope.key)
    scene->outfit_files = g_ptr_array_ref (previous->outfit_files);
  else if (request->path)
    scene->outfit_files =
        brres_outfit_read_files (costume, request->path, scene->snapshots, progress);
  scene->outfit =
      brres_outfit_find (brres_scene_get_focus (scene), scene->snapshots, scene->outfit_files);
}

BrresModelScene *brres_scene_new (const GPtrArray *snapshots, const BrresSceneRequest *request,
                                  const BrresModelScene *previous, BrresProgress *progress,
                                  GError **error) {
  const BrresItem *model = request->model;
  BrresCast *cast = brres_cast_new (snapshots, model, request->company);
  g_autoptr (BrresModelScene) scene = g_atomic_rc_box_new (BrresModelScene);
  *scene = (BrresModelScene){
    .snapshots = brres_snapshots_copy (snapshots),
    .cast = cast,
    .previews = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_preview_unref),
    .subject = cast->kind == BRRES_SCENE_MODEL ? model->uid : model->snapshot->root->uid,
    .animation = request->animation,
    .plays_own_animations = !request->rests,
    .is_of_fighter = !request->is_bare && model->snapshot->scope.role == BRRES_FILE_COSTUME,
    .choices = g_ptr_array_new (),
    .failures = g_array_new (FALSE, FALSE, sizeof (BrresFailure)),
  };
  g_autoptr (BrresTextureCache) textures = brres_texture_cache_new ();
  for (guint role = 0; role < cast->roles->len; role++) {
    BrresPreview *preview = brres_progress_update (progress, role, cast->roles->len, error)
                                ? bind_role (scene, role, previous, textures, progress, error)
                                : NULL;
    if (!preview)
      return NULL;
    g_ptr_array_add (scene->previews, preview);
  }
  gather_failures (scene);
  count_frames (scene);
  list_choices (scene, model);
  if (scene->is_of_fighter && brres_model_is_fighter (model))
    dress (scene, request, previous, progress);
  return g_steal_pointer (&scene);
}

BrresModelScene *brres_scene_ref (const BrresModelScene *scene) {
  return g_atomic_rc_box_acquire ((gpointer) scene);
}

static void clear_scene (gpointer data) {
  BrresModelScene *scene = data;
  g_array_unref (scene->failures);
  g_clear_pointer (&scene->outfit_files, g_ptr_array_unref);
  g_free (scene->outfit);
  g_ptr_array_unref (scene->choices);
  g_ptr_array_unref (scene->previews);
  brres_cast_free (scene->cast);
  g_ptr_array_unref (scene->snapshots);
}

void brres_scene_unref (BrresModelScene *scene) {
  g_atomic_rc_box_release_full (scene, clear_scene);
}

const BrresItem *brres_scene_find_motion (const BrresModelScene *scene, guint bone) {
  const BrresPreview *focus = brres_scene_get_focus (scene);
  const BrresPart *playing = focus->tracks[bone].motion.animation;
  if (scene->animation && !chose_lighting (scene))
    return find_namesake (scene, BRRES_CHR0);
  return playing ? brres_snapshots_resolve (scene->snapshots, (BrresRef){ playing->uid, 0 }).item
                 : NULL;
}

float brres_scene_wrap_frame (const BrresItem *motion, float frame) {
  BrresAnimationInfo info = brres_animation_get_info (motion->part);
  float length = (float) info.n_frames;
  return frame > length && info.loops && length > 0 ? fmodf (frame, length) : fminf (frame, length);
}
