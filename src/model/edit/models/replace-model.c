/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings a model up to date with a scene file. All that the scene cannot say stays as it is. */

#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/models/scene-import.h"
#include "model/exchange/export.h"

#include <glib/gi18n.h>

static const BrresItem *get_model (BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  return part ? brres_item_as_model (part) : NULL;
}

static gboolean plan_replace_model (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                    GError **error) {
  g_auto (BrresSceneImport) import = { 0 };
  if (!brres_scene_import_begin (&import, plan, edit, error))
    return FALSE;
  const BrresItem *model = get_model (target);
  g_autofree char *what = brres_target_describe (brres_item_as_target (model));
  g_autofree char *headline = g_strdup_printf (_ ("Replace %s with %s"), what, import.file_name);
  import.model = brres_target_get_ref (brres_item_as_target (model));
  import.is_whole = TRUE;
  brres_model_match_meshes (model->part, import.asset, import.originals);
  return brres_scene_import_finish (&import, headline, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_brings_scene (edit) && get_model (target);
}

static gboolean is_allowed (BrresTarget target, GError **error) {
  return brres_item_require_writable (get_model (target), error) &&
         brres_edit_require_known_layout (get_model (target), error);
}

const BrresEditType brres_replace_model_edit = {
  .verb = "replace",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("models") },
  .parameters = BRRES_PARAMETERS (BRRES_SCENE_PARAMETERS, &brres_keep_bones_parameter,
                                  &brres_rebuild_parameter),
  .takes = takes,
  .is_allowed = is_allowed,
  .plan = plan_replace_model,
};
