/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/exchange/ways.h"

#include "base/name.h"
#include "model/command/verbs.h"
#include "model/edit/motion/import.h"
#include "model/exchange/export.h"
#include "model/preview/choose.h"
#include "model/preview/reach.h"
#include "model/textures/items.h"

#include <glib/gi18n.h>

/* How strongly the place in the window suggests a way. */
typedef enum {
  POSSIBLE,
  FALLBACK,
  FITS_THE_PLACE,
  FITS_THE_NAME,
  FITS_THE_CONTENTS,
  ASKED_FOR,
} Likelihood;

typedef struct {
  BrresImportWays *ways;
  const GPtrArray *snapshots;
  const BrresEditType *asked; /* or NULL */
  Likelihood best;
} Lister;

static void clear_way (gpointer element) {
  BrresImportWay *way = element;
  g_free (way->label);
  brres_edit_free (way->edit);
  g_ptr_array_unref (way->snapshots);
}

void brres_import_ways_free (BrresImportWays *ways) {
  g_free (ways->path);
  brres_scene_contents_clear (&ways->contents);
  g_array_unref (ways->all);
  g_clear_pointer (&ways->new_file, brres_document_free);
  g_free (ways);
}

static char *get_stem (const BrresImportWays *ways) {
  char *stem = g_filename_display_basename (ways->path);
  char *dot = strrchr (stem, '.');
  if (dot && dot > stem)
    *dot = '\0';
  return stem;
}

char *brres_import_ways_suggest_name (const BrresImportWays *ways, const BrresImportWay *way,
                                      const char *part) {
  if (!way->parts || way->parts->len < 2)
    return get_stem (ways);
  return brres_name_to_text (part ? part : "");
}

/* Takes the label over, and lends the way until the next is added. */
static BrresImportWay *add_way (Lister *lister, const BrresEditType *type, BrresTarget target,
                                Likelihood likelihood, char *label) {
  BrresImportWays *ways = lister->ways;
  BrresImportWay way = {
    .label = label,
    .edit = brres_edit_new (type, brres_target_get_ref (target), "from", ways->path, NULL),
    .snapshots = g_ptr_array_ref ((GPtrArray *) lister->snapshots),
  };
  if (brres_edit_type_find_parameter (type, "mesh"))
    way.parts = ways->contents.objects;
  if (brres_edit_type_find_parameter (type, "animation"))
    way.parts = ways->contents.animations;
  likelihood = type == lister->asked ? ASKED_FOR : likelihood;
  if (likelihood > lister->best) {
    lister->best = likelihood;
    ways->likeliest = ways->all->len;
  }
  g_array_append_val (ways->all, way);
  return &g_array_index (ways->all, BrresImportWay, ways->all->len - 1);
}

static void add_replacement (Lister *lister, const BrresEditType *type, BrresTarget target,
                             Likelihood likelihood) {
  g_autofree char *what = brres_target_describe (target);
  g_autofree char *stem = get_stem (lister->ways);
  g_autofree char *name = brres_name_to_text (brres_target_get_name (target));
  if (strcmp (stem, name) == 0)
    likelihood = MAX (likelihood, FITS_THE_NAME);
  BrresImportWay *way =
      add_way (lister, type, target, likelihood, g_strdup_printf (_ ("Replace %s"), what));
  if (way->parts)
    way->likeliest_part = brres_scene_find_successor (way->parts, brres_target_get_name (target));
}

/* Into the folder of a kind of subfile, which is made if the BRRES lacks it. */
static void add_addition (Lister *lister, const BrresEditType *type, const BrresItem *archive,
                          const char *folder_name, Likelihood likelihood, char *label) {
  guint entry = brres_group_find_name (archive->group, brres_name_intern (folder_name, -1));
  const BrresItem *folder = entry ? brres_target_get_part ((BrresTarget){ archive, entry }) : NULL;
  BrresImportWay *way =
      add_way (lister, type, (BrresTarget){ folder ? folder : archive, 0 }, likelihood, label);
  way->edit->new_folder = folder ? NULL : g_strdup (folder_name);
}

/* A scene with just one of several objects is meant for that one; replacing the model with it would
 * remove the rest. */
static void add_ways_for_objects (Lister *lister, const BrresItem *objects, BrresTarget place) {
  const GPtrArray *names = lister->ways->contents.objects;
  guint original = brres_scene_find_original (names, objects->group);
  gboolean is_one_of_several = original && names->len == 1 && objects->group->n_nodes > 2;
  guint selected = place.item == objects ? place.entry : 0;
  if (selected && !(is_one_of_several && selected == original))
    add_replacement (lister, &brres_replace_mesh_edit, place, POSSIBLE);
  if (is_one_of_several)
    add_replacement (lister, &brres_replace_mesh_edit, (BrresTarget){ objects, original },
                     FITS_THE_CONTENTS);
  const BrresItem *model = brres_item_get_part (objects);
  g_autofree char *what = brres_target_describe (brres_item_as_target (model));
  BrresImportWay *way = add_way (lister, &brres_add_mesh_edit, (BrresTarget){ objects, 0 },
                                 place.item == objects && !original ? FITS_THE_CONTENTS : POSSIBLE,
                                 g_strdup_printf (_ ("Add its objects to %s"), what));
  way->all_parts = _ ("All of its objects");
  way->bones = brres_part_find_group (model->part, BRRES_GROUP_BONES);
}

static void add_ways_into_model (Lister *lister, const BrresItem *model, BrresTarget place) {
  gboolean is_shown = brres_target_get_subfile (place) == model;
  add_replacement (lister, &brres_replace_model_edit, brres_item_as_target (model),
                   is_shown ? FITS_THE_PLACE : POSSIBLE);
  const BrresItem *objects = brres_item_find_group (model, BRRES_GROUP_OBJECTS);
  if (objects)
    add_ways_for_objects (lister, objects, place);
}

/* The one that is shown, or else the one that the scene is named after, or else the nearest. */
static const BrresItem *choose_model (const Lister *lister, BrresTarget place) {
  const BrresItem *subfile = brres_target_get_subfile (place);
  if (lister->asked && subfile && brres_item_as_model (subfile))
    return subfile;
  g_autofree char *stem = get_stem (lister->ways);
  g_autoptr (GPtrArray) file = brres_snapshots_of (place.item->snapshot);
  const BrresItem *namesake = brres_find_model (file, stem, NULL);
  return namesake ? namesake : brres_choose_model (lister->snapshots, place, NULL);
}

static void add_ways_for_animations (Lister *lister, const BrresItem *model,
                                     const BrresItem *archive, BrresTarget place) {
  const BrresItem *animation = brres_target_get_animation (place);
  gboolean is_at_animation = animation && animation->part->type == BRRES_CHR0;
  gboolean is_among_animations = is_at_animation || model->snapshot != place.item->snapshot ||
                                 brres_type_of_folder (place.item->name) == BRRES_CHR0;
  const BrresItem *home = brres_find_home_of_animations (lister->snapshots, model, archive);
  gboolean has_nothing_else = lister->ways->contents.objects->len == 0;
  add_way (lister, &brres_import_motion_edit, (BrresTarget){ home, 0 },
           is_among_animations || has_nothing_else ? FITS_THE_PLACE : POSSIBLE,
           g_strdup (_ ("Take only its animations")));
  add_addition (lister, &brres_add_motion_edit, home, "AnmChr" BRRES_FOLDER_SUFFIX, POSSIBLE,
                g_strdup (_ ("Add one animation under a new name")));
  if (is_at_animation)
    add_replacement (lister, &brres_replace_motion_edit, brres_item_as_target (animation),
                     POSSIBLE);
}

static void add_ways_into_file (Lister *lister, BrresTarget place) {
  const BrresItem *model = choose_model (lister, place);
  const BrresItem *part = brres_target_get_part (place);
  const BrresItem *archive = brres_item_get_archive (part ? part : place.item);
  /* A way that the user has begun stays even if the scene has nothing for it, to say so. */
  const BrresSceneContents *contents = &lister->ways->contents;
  gboolean offers_objects = contents->objects->len > 0 || lister->asked;
  if (offers_objects && model && model->snapshot == place.item->snapshot)
    add_ways_into_model (lister, model, place);
  if (!archive && model)
    archive = brres_item_get_archive (model);
  if (!archive || archive->part->kind != BRRES_PART_ARCHIVE)
    return;
  if (model && (contents->animations->len > 0 || lister->asked))
    add_ways_for_animations (lister, model, archive, place);
  if (offers_objects)
    add_addition (lister, &brres_add_model_edit, archive, "3DModels" BRRES_FOLDER_SUFFIX, FALLBACK,
                  g_strdup (_ ("Add it as a new model")));
}

BrresImportWays *brres_import_ways_new (BrresView *view, const char *path,
                                        BrresSceneContents contents, const BrresEdit *asked) {
  BrresImportWays *ways = g_new0 (BrresImportWays, 1);
  ways->path = g_strdup (path);
  ways->contents = contents;
  ways->all = g_array_new (FALSE, FALSE, sizeof (BrresImportWay));
  g_array_set_clear_func (ways->all, clear_way);
  Lister lister = { .ways = ways, .asked = asked ? asked->type : NULL };
  BrresTarget place =
      asked ? brres_view_resolve (view, asked->target) : brres_view_get_target (view);
  if (place.item) {
    g_autoptr (GPtrArray) scope =
        brres_workspace_get_scope (brres_view_get_workspace (view), place.item->snapshot);
    lister.snapshots = scope;
    add_ways_into_file (&lister, place);
  }
  g_autofree char *stem = get_stem (ways);
  g_autofree char *title = g_strconcat (stem, ".brres", NULL);
  ways->new_file = brres_document_new_archive (title);
  g_autoptr (GPtrArray) alone = brres_snapshots_of (ways->new_file->snapshot);
  lister.snapshots = alone;
  add_addition (&lister, &brres_add_model_edit, ways->new_file->snapshot->items,
                "3DModels" BRRES_FOLDER_SUFFIX, FALLBACK, g_strdup (_ ("Make a new BRRES of it")));
  return ways;
}
