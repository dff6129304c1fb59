/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/choose.h"

#include "base/name.h"
#include "model/preview/reach.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

typedef gboolean (*PartTest) (const BrresPart *part);

static gboolean is_model (const BrresPart *part) {
  return brres_part_is (part, BRRES_MDL0) && brres_type_has_version (BRRES_MDL0, part->version);
}

static gboolean is_animation (const BrresPart *part) {
  return part->kind == BRRES_PART_SUBFILE && part->type >= BRRES_CHR0 && part->type <= BRRES_SCN0 &&
         brres_type_has_version (part->type, part->version);
}

static const char *get_name (const BrresItem *subfile) {
  return brres_target_get_name (brres_item_as_target (subfile));
}

static GPtrArray *list_subfiles (const GPtrArray *snapshots, PartTest test) {
  GPtrArray *found = g_ptr_array_new ();
  for (guint file = 0; file < snapshots->len; file++) {
    const BrresSnapshot *snapshot = snapshots->pdata[file];
    for (guint i = 0; i < snapshot->n_items; i++)
      if (!snapshot->items[i].is_section && test (snapshot->items[i].part))
        g_ptr_array_add (found, &snapshot->items[i]);
  }
  return found;
}

const BrresItem *brres_target_get_subfile (BrresTarget target) {
  if (!target.item)
    return NULL;
  const BrresItem *item = brres_target_get_part (target);
  item = brres_item_get_part (item ? item : target.item);
  return item->part->kind == BRRES_PART_SUBFILE ? item : NULL;
}

const BrresItem *brres_target_get_animation (BrresTarget target) {
  const BrresItem *item = brres_target_get_subfile (target);
  return item && is_animation (item->part) ? item : NULL;
}

BrresGroupKind brres_animation_get_target_kind (const BrresPart *animation) {
  if (animation->type == BRRES_SHP0)
    return BRRES_GROUP_VERTICES;
  return animation->type == BRRES_CHR0 || animation->type == BRRES_VIS0 ? BRRES_GROUP_BONES
                                                                        : BRRES_GROUP_MATERIALS;
}

gboolean brres_item_lists_bone_tracks (const BrresItem *item) {
  return item->group && item->group->kind == BRRES_GROUP_TRACKS &&
         brres_animation_get_target_kind (item->part) == BRRES_GROUP_BONES;
}

guint brres_animation_count_matches (const BrresItem *animation, const BrresItem *model) {
  const BrresGroup *tracks = brres_part_find_group (animation->part, BRRES_GROUP_TRACKS);
  const BrresGroup *targets =
      brres_part_find_group (model->part, brres_animation_get_target_kind (animation->part));
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  guint count = 0;
  for (guint entry = 1; targets && entry < targets->n_nodes; entry++)
    g_hash_table_add (names, (gpointer) targets->nodes[entry].name);
  for (guint entry = 1; tracks && entry < tracks->n_nodes; entry++)
    count += g_hash_table_contains (names, tracks->nodes[entry].name);
  return count;
}

/* How much a model has to do with a texture, a palette or an animation. */
static guint measure_relevance (const BrresItem *model, const BrresItem *subfile) {
  const char *name = get_name (subfile);
  if (brres_part_find_group (subfile->part, BRRES_GROUP_TRACKS))
    return get_name (model) == name ? G_MAXUINT16 : brres_animation_count_matches (subfile, model);
  for (guint i = 0; i < model->part->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (model->part, i);
    if (field->name == name && field->role != BRRES_ROLE_OWN)
      return 1;
  }
  return 0;
}

static guint measure_nearness (const BrresItem *model, const BrresItem *item) {
  if (model->snapshot != item->snapshot)
    return 0;
  gboolean is_close = brres_item_is_within (model, item) ||
                      brres_item_get_archive (model) == brres_item_get_archive (item);
  return is_close ? 2 : 1;
}

/* Each weight outranks all those after it together. */
enum {
  WEIGHT_IN_SCOPE = 1 << 24,
  WEIGHT_RELEVANCE = 32,
  WEIGHT_CURRENT_AND_RELEVANT = 16,
  WEIGHT_NEARNESS = 4,
  WEIGHT_CURRENT = 2,
  WEIGHT_COURSE = 1,
};

/* `subfile` is the one that `item` stands for, or NULL. */
static guint score_model (const BrresItem *model, const BrresItem *item, const BrresItem *subfile,
                          const BrresItem *current) {
  guint relevance = subfile ? measure_relevance (model, subfile) : 0;
  guint score = WEIGHT_RELEVANCE * relevance + WEIGHT_NEARNESS * measure_nearness (model, item);
  if (brres_scope_sees (item->snapshot, model->snapshot))
    score += WEIGHT_IN_SCOPE;
  if (model == current)
    score += relevance > 0 ? WEIGHT_CURRENT_AND_RELEVANT : WEIGHT_CURRENT;
  return g_str_equal (get_name (model), BRRES_COURSE_MODEL) ? score + WEIGHT_COURSE : score;
}

const BrresItem *brres_choose_model (const GPtrArray *snapshots, BrresTarget target,
                                     const BrresItem *current) {
  const BrresItem *subfile = brres_target_get_subfile (target);
  if (subfile && is_model (subfile->part))
    return subfile;
  g_autoptr (GPtrArray) models = list_subfiles (snapshots, is_model);
  const BrresItem *best = NULL;
  guint best_score = 0;
  for (guint i = 0; target.item && i < models->len; i++) {
    const BrresItem *model = models->pdata[i];
    guint score = score_model (model, target.item, subfile, current);
    if (!best || score > best_score) {
      best = model;
      best_score = score;
    }
  }
  return best;
}

GPtrArray *brres_list_models (const GPtrArray *snapshots) {
  return list_subfiles (snapshots, is_model);
}

/* The lights and fog of a SCN0 name no model, and so suit every one in their file. */
static gboolean drives (const BrresItem *animation, const BrresItem *model) {
  if (animation->part->type == BRRES_SCN0)
    return animation->snapshot == model->snapshot;
  return brres_scope_sees (model->snapshot, animation->snapshot) &&
         brres_animation_count_matches (animation, model) > 0;
}

GPtrArray *brres_list_animations (const GPtrArray *snapshots, const BrresItem *model,
                                  const BrresItem *chosen) {
  g_autoptr (GPtrArray) all = list_subfiles (snapshots, is_animation);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL); /* by name, the latest */
  GPtrArray *animations = g_ptr_array_new ();
  for (BrresType type = BRRES_CHR0; type <= BRRES_SCN0; type++) {
    for (guint i = 0; i < all->len; i++) {
      const BrresItem *item = all->pdata[i];
      if (item->part->type != type)
        continue;
      const BrresItem *namesake = g_hash_table_lookup (listed, get_name (item));
      gboolean plays_along = namesake && namesake->part->type != type;
      if (item != chosen && (plays_along || !drives (item, model)))
        continue;
      g_hash_table_insert (listed, (gpointer) get_name (item), (gpointer) item);
      g_ptr_array_add (animations, (gpointer) item);
    }
  }
  return animations;
}

static gboolean is_named (const BrresItem *item, const char *text) {
  g_autofree char *name = brres_name_from_text (text, NULL);
  return g_strcmp0 (name, get_name (item)) == 0;
}

/* NULL without an error if no file has such a path. */
static const BrresItem *follow_path (const GPtrArray *snapshots, const char *path, PartTest test,
                                     GError **error) {
  for (guint i = 0; i < snapshots->len; i++) {
    if (!brres_path_exists (snapshots->pdata[i], path, BRRES_WANT_PART))
      continue;
    BrresTarget target = brres_path_resolve (snapshots->pdata[i], path, BRRES_WANT_PART, error);
    const BrresItem *item = brres_target_get_subfile (target);
    if (!target.item || (item && test (item->part)))
      return item;
  }
  return NULL;
}

static const BrresItem *require (const BrresItem *item, const char *noun, const char *text,
                                 GError **error) {
  g_autofree char *shown = g_utf8_make_valid (text, -1);
  if (!item && error && !*error)
    brres_fail (error, BRRES_ERROR_PATH, _ ("No open file has the %s “%s”"), noun, shown);
  return item;
}

const BrresItem *brres_find_model (const GPtrArray *snapshots, const char *text, GError **error) {
  g_autoptr (GPtrArray) models = list_subfiles (snapshots, is_model);
  const BrresItem *first = NULL;
  for (guint i = 0; i < models->len; i++) {
    const BrresItem *model = models->pdata[i];
    if (!is_named (model, text))
      continue;
    if (first && first->snapshot == model->snapshot) { /* the path's error lists them */
      first = NULL;
      break;
    }
    first = first ? first : model;
  }
  return require (first ? first : follow_path (snapshots, text, is_model, error), _ ("model"), text,
                  error);
}

const BrresItem *brres_find_animation (const GPtrArray *snapshots, const BrresItem *model,
                                       const char *text, GError **error) {
  g_autoptr (GPtrArray) animations = brres_list_animations (snapshots, model, NULL);
  const BrresItem *best = NULL;
  for (guint i = 0; i < animations->len; i++) {
    const BrresItem *item = animations->pdata[i];
    if (is_named (item, text) &&
        (!best || (item->part->type == best->part->type &&
                   measure_nearness (item, model) > measure_nearness (best, model))))
      best = item;
  }
  return require (best ? best : follow_path (snapshots, text, is_animation, error), _ ("animation"),
                  text, error);
}
