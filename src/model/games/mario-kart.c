/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mario Kart Wii. A track is one U8 archive with all that it needs, so it is a scope alone.
 *
 * The names of the course's and the sky's files and models are in src/field/CourseModel.cpp of the
 * decompiled game (riidefi/mkw). Those of the minimap and of the materials are in lib-mdl.c and
 * lib-szs-create.c of Wiimms SZS Tools; the minimap's model has the same name in every track that
 * was read. */

#include "base/name.h"
#include "model/games/minimap.h"
#include "model/games/profile.h"

#include <glib/gi18n.h>

#define COURSE_MODEL "course"

typedef struct {
  const char *name;
  const char *model; /* that the game takes from it; NULL if it is no BRRES */
  const char *reason;
  gboolean is_optional;
} TrackFile;

static const TrackFile track_files[] = {
  { "course_model.brres", COURSE_MODEL, .reason = N_ ("It draws the track from it") },
  { "course_d_model.brres", COURSE_MODEL, N_ ("It draws the track from it"), .is_optional = TRUE },
  { "vrcorn_model.brres", "vrcorn", .reason = N_ ("It draws the sky from it") },
  { "vrcorn_d_model.brres", "vrcorn", N_ ("It draws the sky from it"), .is_optional = TRUE },
  { "map_model.brres", "map", .reason = N_ ("It draws the minimap from it") },
  { "course.kcl", .reason = N_ ("It takes the track's collisions from it") },
  { "course.kmp", .reason = N_ ("It takes the track's routes and objects from it") },
};

/* What a track needs to run in slot 4.2. Most are everyday names, so they count only beside the
 * first. */
static const char *const moonview_materials[] = {
  "Goal_Merg",     "Iwa",         "Iwa_alfa", "Nuki_Ryoumen", "WallMerg00",
  "moon_kabe0000", "moon_road00", "road",     "road01",       "road02",
  "road03",        "siba00",      NULL,
};

static gboolean is_track (const BrresPart *directory) {
  for (guint i = 0; i < directory->children->len; i++) {
    const BrresPart *member = brres_part_child (directory, i);
    if (strcmp (member->name, "course_model.brres") == 0 ||
        strcmp (member->name, "course.kmp") == 0 ||
        (member->kind == BRRES_PART_DIRECTORY && strcmp (member->name, ".") == 0 &&
         is_track (member)))
      return TRUE;
  }
  return FALSE;
}

static gboolean find_scope (const BrresPart *root, const char *folder, const char *file_name,
                            BrresScope *scope) {
  if (!root || root->kind != BRRES_PART_U8 || !is_track (root))
    return FALSE;
  scope->key = brres_profile_make_key (folder, file_name);
  return TRUE;
}

/* A file of a track lies at the top of its archive, or is one on disk, as in an extracted track. */
static const TrackFile *find_track_file (const BrresItem *item) {
  const BrresItem *top = item->parent;
  if (top && top->part->kind == BRRES_PART_DIRECTORY && strcmp (top->part->name, ".") == 0)
    top = top->parent;
  if (top && (top->part->kind != BRRES_PART_U8 || !is_track (top->part)))
    return NULL;
  const char *name = top ? item->part->name : item->snapshot->title;
  for (gsize i = 0; i < G_N_ELEMENTS (track_files); i++)
    if (g_ascii_strcasecmp (name, track_files[i].name) == 0)
      return &track_files[i];
  return NULL;
}

/* The file whose model this is, or NULL. */
static const TrackFile *find_model (const BrresItem *model) {
  const TrackFile *file = brres_part_is (model->part, BRRES_MDL0)
                              ? find_track_file (brres_item_get_archive (model))
                              : NULL;
  const char *name = brres_target_get_name (brres_item_as_target (model));
  return file && g_strcmp0 (file->model, name) == 0 ? file : NULL;
}

static const char *explain_in_model (BrresTarget target) {
  const BrresGroup *group = target.item->group;
  const BrresItem *model = brres_item_get_part (target.item);
  const char *name = brres_target_get_name (target);
  if (group->kind == BRRES_GROUP_BONES) {
    gboolean is_corner = strcmp (name, brres_corner_bones[BRRES_LEFT_DOWN]) == 0 ||
                         strcmp (name, brres_corner_bones[BRRES_RIGHT_UP]) == 0;
    return is_corner && brres_model_is_minimap (model) ? N_ ("It is a corner of the minimap")
                                                       : NULL;
  }
  if (group->kind != BRRES_GROUP_MATERIALS || !g_strv_contains (moonview_materials, name))
    return NULL;
  const TrackFile *file = find_model (model);
  if (!file || strcmp (file->model, COURSE_MODEL) != 0 ||
      !brres_group_find_name (group, brres_name_intern (moonview_materials[0], -1)))
    return NULL;
  return N_ ("Without it the track does not run in the slot of Moonview Highway");
}

static const char *explain (BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  if (!part)
    return explain_in_model (target);
  const TrackFile *file = target.entry ? find_model (part) : find_track_file (part);
  return file && (target.entry || (part->parent && !file->is_optional)) ? file->reason : NULL;
}

static BrresNeed find_need (BrresNeeds *needs G_GNUC_UNUSED, BrresTarget target) {
  return (BrresNeed){ .reason = explain (target), .is_vital = TRUE };
}

const BrresGameProfile brres_mario_kart = {
  .name = "Mario Kart Wii",
  .find_scope = find_scope,
  .find_need = find_need,
};
