/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/cast.h"

#include "base/name.h"
#include "format/brres/mdl0/skeleton/skeleton.h"
#include "format/container/arc.h"
#include "model/games/games.h"
#include "model/preview/choose.h"
#include "model/scene/placements.h"
#include "model/textures/items.h"

#define SKY_MODEL "vrcorn"
#define COURSE_LAYOUT "course.kmp"
#define EFFECTS_PREFIX "ef_"

enum {
  ARC_MODEL_DATA = 2,
};

static const char *const camera_limits[] = { "CamLimit0N", "CamLimit1N" };

static gboolean is_named (const BrresItem *subfile, const char *name) {
  return g_str_equal (brres_item_get_subfile_name (subfile), name);
}

static gboolean has_objects (const BrresItem *model) {
  return brres_part_count_entries (model->part, BRRES_GROUP_OBJECTS) > 0;
}

static BrresCastRole *find_role (const BrresCast *cast, const BrresItem *model) {
  for (guint i = 0; i < cast->roles->len; i++)
    if (brres_cast_role (cast, i)->model == model)
      return &g_array_index (cast->roles, BrresCastRole, i);
  return NULL;
}

/* A course has further animations with numbers after its name, such as course2. */
static gboolean is_named_after (const BrresItem *animation, const BrresItem *model) {
  const char *name = brres_item_get_subfile_name (animation);
  const char *stem = brres_item_get_subfile_name (model);
  if (name == stem || !is_named (model, BRRES_COURSE_MODEL) || !g_str_has_prefix (name, stem))
    return name == stem;
  name += strlen (stem);
  return name[strspn (name, "0123456789")] == '\0';
}

/* A model plays the animations of its own name. On a stage, one that has none of a kind plays the
 * first in its BRRES. */
static void add_own_animations (BrresCastRole *role, BrresType type, gboolean is_on_stage) {
  const BrresItem *model = role->model;
  const BrresItem *archive = brres_item_get_archive (model);
  const BrresItem *end = model->snapshot->items + model->snapshot->n_items;
  const BrresItem *first = NULL;
  guint n_before = role->animations->len;
  for (const BrresItem *item = archive + 1; item < end && item->depth > archive->depth; item++) {
    if (item->is_section || !brres_part_is (item->part, type) ||
        !brres_type_has_version (type, item->part->version))
      continue;
    if (is_named_after (item, model))
      g_ptr_array_add (role->animations, (gpointer) item);
    first = first ? first : item;
  }
  if (is_on_stage && first && role->animations->len == n_before &&
      brres_animation_count_matches (first, model) > 0)
    g_ptr_array_add (role->animations, (gpointer) first);
}

static BrresCastRole *add_role (BrresCast *cast, const BrresItem *model) {
  BrresCastRole role = { model, g_ptr_array_new (),
                         .placements = g_array_new (FALSE, FALSE, sizeof (BrresMatrix)) };
  for (BrresType type = BRRES_CHR0; type <= BRRES_SHP0 && cast->kind != BRRES_SCENE_MODEL; type++)
    add_own_animations (&role, type, cast->kind == BRRES_SCENE_STAGE);
  g_array_append_val (cast->roles, role);
  return &g_array_index (cast->roles, BrresCastRole, cast->roles->len - 1);
}

static gboolean has_room (BrresCast *cast) {
  cast->is_cut_short |= cast->roles->len >= BRRES_MAX_SCENE_MODELS;
  return cast->roles->len < BRRES_MAX_SCENE_MODELS;
}

/* Stages */

/* A stage's file also holds effects and menus, in archives and members of their own. */
static gboolean is_in_stage (const BrresItem *model) {
  const BrresScope *scope = &model->snapshot->scope;
  const BrresItem *member = brres_item_get_archive (model);
  if (!scope->has_indexed_bones || scope->fighter || !member || !member->parent ||
      member->parent->part->kind != BRRES_PART_ARC)
    return FALSE;
  g_autofree char *name = brres_arc_get_name (member->parent->part);
  return brres_arc_member_get_key (member->part).type == ARC_MODEL_DATA &&
         !g_str_has_prefix (name, EFFECTS_PREFIX);
}

static guint find_bone (const BrresItem *model, const char *name) {
  const BrresGroup *bones = brres_part_find_group (model->part, BRRES_GROUP_BONES);
  return bones ? brres_group_find_name (bones, brres_name_intern (name, -1)) : 0;
}

static void cast_stage (BrresCast *cast, const GPtrArray *models, const BrresSnapshot *file) {
  for (guint i = 0; i < models->len; i++) {
    const BrresItem *model = models->pdata[i];
    if (model->snapshot != file || !is_in_stage (model))
      continue;
    if (!cast->markers && find_bone (model, camera_limits[0]) &&
        find_bone (model, camera_limits[1]))
      cast->markers = model;
    else if (has_objects (model) && has_room (cast))
      add_role (cast, model);
  }
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (!cast->lighting && !item->is_section && brres_part_is (item->part, BRRES_SCN0) &&
        brres_type_has_version (BRRES_SCN0, item->part->version))
      cast->lighting = item;
}

gboolean brres_cast_get_camera_limits (const BrresCast *cast, BrresVector corners[2]) {
  if (!cast->markers)
    return FALSE;
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (cast->markers->part);
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  for (int i = 0; i < 2; i++)
    corners[i] =
        brres_matrix_get_position (worlds[find_bone (cast->markers, camera_limits[i]) - 1]);
  return brres_vector_distance (corners[0], corners[1]) > 0;
}

/* Tracks */

/* That of the same file if there is one, since several tracks may be open together. */
static const BrresItem *find_named (const GPtrArray *models, const BrresItem *beside,
                                    const char *name) {
  const BrresItem *found = NULL;
  int best = -1;
  for (guint i = 0; i < models->len; i++) {
    const BrresItem *model = models->pdata[i];
    int nearness = (model->snapshot == beside->snapshot) + (model == beside);
    if (nearness > best && is_named (model, name)) {
      best = nearness;
      found = model;
    }
  }
  return found;
}

/* The BRRES of an object also holds its shadow and its coarser versions, as in itembox-low. */
static const BrresItem *find_object (const GPtrArray *models, const BrresItem *folder,
                                     const char *resource) {
  g_autofree char *file_name = g_strconcat (resource, ".brres", NULL);
  const BrresItem *first = NULL;
  for (guint i = 0; i < models->len; i++) {
    const BrresItem *model = models->pdata[i];
    const BrresItem *archive = brres_item_get_archive (model);
    if (archive->parent != folder || g_strcmp0 (archive->part->name, file_name) != 0)
      continue;
    if (is_named (model, resource))
      return model;
    if (!first && !strchr (brres_item_get_subfile_name (model), '-'))
      first = model;
  }
  return first;
}

static BrresSpan find_layout (const BrresItem *folder) {
  for (guint i = 0; folder && i < folder->part->children->len; i++) {
    const BrresPart *member = brres_part_child (folder->part, i);
    if (g_strcmp0 (member->name, COURSE_LAYOUT) == 0)
      return brres_span_of (member->bytes);
  }
  return (BrresSpan){ 0 };
}

static void place_objects (BrresCast *cast, const GPtrArray *models, const BrresItem *folder) {
  g_autoptr (GArray) placements = brres_kmp_list_placements (find_layout (folder));
  cast->is_cut_short |= placements->len > BRRES_MAX_SCENE_PLACEMENTS;
  for (guint i = 0; i < MIN (placements->len, BRRES_MAX_SCENE_PLACEMENTS); i++) {
    const BrresPlacedObject *placement = &g_array_index (placements, BrresPlacedObject, i);
    const BrresItem *model = find_object (models, folder, placement->resource);
    BrresCastRole *role = find_role (cast, model);
    if (model)
      g_array_append_val ((role ? role : add_role (cast, model))->placements, placement->matrix);
  }
}

static void cast_track (BrresCast *cast, const GPtrArray *models, const BrresItem *model) {
  const BrresItem *course = find_named (models, model, BRRES_COURSE_MODEL);
  const BrresItem *sky = find_named (models, model, SKY_MODEL);
  g_assert (course); /* which is what makes it a track */
  if (sky)
    add_role (cast, sky)->is_backdrop = TRUE;
  add_role (cast, course);
  place_objects (cast, models, brres_item_get_archive (course)->parent);
}

/* Any file */

static gboolean keeps_company (const BrresItem *model, const BrresItem *other) {
  return other->snapshot == model->snapshot && has_objects (other) &&
         !brres_games_is_shadow_model (brres_item_get_subfile_name (other));
}

static BrresSceneKind find_kind (const GPtrArray *models, const BrresItem *model) {
  const BrresItem *course = find_named (models, model, BRRES_COURSE_MODEL);
  if (is_in_stage (model))
    return BRRES_SCENE_STAGE;
  if (course && (course->snapshot == model->snapshot || is_named (model, SKY_MODEL)))
    return BRRES_SCENE_TRACK;
  for (guint i = 0; i < models->len; i++)
    if (models->pdata[i] != model && keeps_company (model, models->pdata[i]))
      return BRRES_SCENE_FILE;
  return BRRES_SCENE_MODEL;
}

static gboolean usually_has_company (BrresSceneKind kind, const BrresItem *model) {
  if (kind == BRRES_SCENE_TRACK)
    return is_named (model, BRRES_COURSE_MODEL) || is_named (model, SKY_MODEL);
  return kind == BRRES_SCENE_STAGE;
}

static void clear_role (gpointer data) {
  BrresCastRole *role = data;
  g_ptr_array_unref (role->animations);
  g_array_unref (role->placements);
}

BrresCast *brres_cast_new (const GPtrArray *snapshots, const BrresItem *model,
                           BrresCompany company) {
  g_autoptr (GPtrArray) models = brres_list_models (snapshots);
  BrresSceneKind kind = find_kind (models, model);
  BrresCast *cast = g_new0 (BrresCast, 1);
  cast->could_have_company = kind != BRRES_SCENE_MODEL;
  if (company == BRRES_COMPANY_ALL ||
      (company == BRRES_COMPANY_USUAL && usually_has_company (kind, model)))
    cast->kind = kind;
  cast->roles = g_array_new (FALSE, FALSE, sizeof (BrresCastRole));
  g_array_set_clear_func (cast->roles, clear_role);
  if (cast->kind == BRRES_SCENE_STAGE)
    cast_stage (cast, models, model->snapshot);
  else if (cast->kind == BRRES_SCENE_TRACK)
    cast_track (cast, models, model);
  for (guint i = 0; cast->kind == BRRES_SCENE_FILE && i < models->len; i++)
    if (keeps_company (model, models->pdata[i]) && has_room (cast))
      add_role (cast, models->pdata[i]);
  if (!find_role (cast, model))
    add_role (cast, model);
  for (guint i = 0; i < cast->roles->len; i++) {
    const BrresCastRole *role = brres_cast_role (cast, i);
    if (role->placements->len == 0)
      g_array_append_vals (role->placements, &BRRES_MATRIX_IDENTITY, 1);
    if (role->model == model)
      cast->focus = i;
  }
  return cast;
}

void brres_cast_free (BrresCast *cast) {
  g_array_unref (cast->roles);
  g_free (cast);
}
