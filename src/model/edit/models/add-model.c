/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a scene file as a new model, with its textures and its animations. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/models/scene-import.h"

#include <glib/gi18n.h>

enum {
  OLDEST_VERSION = 8,
  NEWEST_VERSION = 11,
};

static const BrresParameter model_version = {
  "model-version", BRRES_PARAMETER_VALUE, "N",
  N_ ("The version of the new MDL0: 9 for Brawl, 11 for most later games"),
  .range = BRRES_INTEGER (OLDEST_VERSION, NEWEST_VERSION)
};

/* The version of the models in its BRRES, or else of the first in its file; 0 without any. */
static guint find_neighbours_version (const BrresItem *archive) {
  const BrresSnapshot *file = archive->snapshot;
  guint version = brres_archive_find_usual_version (archive->part, BRRES_MDL0);
  for (const BrresItem *item = file->items; !version && item < file->items + file->n_items; item++)
    if (brres_part_is (item->part, BRRES_MDL0))
      version = item->part->version;
  return brres_type_has_version (BRRES_MDL0, version) ? version : 0;
}

static gboolean add_empty_model (BrresSceneImport *import, BrresEdit *edit, const BrresItem *holder,
                                 GError **error) {
  guint version = (guint) brres_edit_get_value (edit, model_version.name).integer;
  version = version ? version : find_neighbours_version (brres_item_get_archive (holder));
  g_autoptr (BrresPart) empty = brres_model_new (version ? version : NEWEST_VERSION);
  if (!brres_edit_has (edit, brres_name_parameter.name)) {
    g_autofree char *name = brres_name_to_text (import->asset->name);
    brres_edit_set (edit, brres_name_parameter.name, name);
  }
  if (!brres_edit_add_source (import->plan, edit, holder,
                              &(BrresSource){ empty, import->file_name }, (BrresTarget){ 0 },
                              error))
    return FALSE;
  import->model = import->plan->result;
  brres_plan_say (import->plan, BRRES_LINE_FOLLOW, _ ("Builds it from %s, as MDL0 version %u"),
                  import->file_name, empty->version);
  return TRUE;
}

static gboolean plan_add_model (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  g_auto (BrresSceneImport) import = { 0 };
  if (!brres_scene_import_begin (&import, plan, edit, error))
    return FALSE;
  import.is_whole = import.only_adds = TRUE;
  return add_empty_model (&import, edit, target.item, error) &&
         brres_scene_import_finish (&import, NULL, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const BrresItem *holder = target.item;
  if (!brres_edit_brings_scene (edit))
    return FALSE;
  if (holder->part->kind == BRRES_PART_ARCHIVE)
    return !edit->new_folder || brres_type_of_folder (edit->new_folder) == BRRES_MDL0;
  return !edit->new_folder && holder->part->kind == BRRES_PART_FOLDER &&
         holder->parent->part->kind == BRRES_PART_ARCHIVE &&
         brres_type_of_folder (holder->name) == BRRES_MDL0;
}

const BrresEditType brres_add_model_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("folders of models") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, BRRES_SCENE_PARAMETERS, &model_version),
  .takes = takes,
  .is_allowed = brres_can_add,
  .plan = plan_add_model,
};
