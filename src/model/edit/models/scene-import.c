/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/models/scene-import.h"

#include "base/name.h"
#include "format/exchange/names.h"
#include "format/exchange/read/read.h"
#include "format/exchange/vertices.h"
#include "model/edit/entries/insert.h"

#include "model/edit/motion/import.h"

#include <glib/gi18n.h>

#define PERCENT 0.01

const BrresParameter brres_scene_scale_parameter = { "scale", BRRES_PARAMETER_VALUE, "FACTOR",
                                                     N_ ("Make the scene this many times as large"),
                                                     .range = BRRES_NUMBERS (1) };
const BrresParameter brres_precision_parameter = {
  "precision", BRRES_PARAMETER_VALUE, "PERCENT",
  N_ ("Let rounding move a vertex by this much of the scene’s size (0.005)"),
  .range = BRRES_NUMBERS (1)
};
const BrresParameter brres_weight_step_parameter = {
  "weight-step", BRRES_PARAMETER_VALUE, "PERCENT",
  N_ ("Round weights to multiples of this (1); more gives fewer blends"), .range = BRRES_NUMBERS (1)
};
const BrresParameter brres_unlit_parameter = { "unlit", BRRES_PARAMETER_FLAG,
                                               .help =
                                                   N_ ("Make new materials ignore the lights") };
const BrresParameter brres_trust_colours_parameter = {
  "trust-colours", BRRES_PARAMETER_FLAG,
  .help = N_ ("Take the scene’s vertex colours even if Blender 3.4 wrote them")
};
const BrresParameter brres_mesh_parameter = { "mesh", BRRES_PARAMETER_NAME, "NAME",
                                              .help = N_ ("Take only this object of the scene") };
const BrresParameter brres_rebuild_parameter = {
  "rebuild", BRRES_PARAMETER_FLAG, .help = N_ ("Encode objects anew even if they have not changed")
};
const BrresParameter brres_keep_bones_parameter = {
  "keep-bones", BRRES_PARAMETER_FLAG,
  .help = N_ ("Leave the model’s bones where they are, whatever the scene says")
};

gboolean brres_edit_brings_scene (const BrresEdit *edit) {
  const char *path = brres_edit_get_text (edit, brres_from_parameter.name);
  return path && brres_path_is_scene (path);
}

static double get_number (const BrresEdit *edit, const BrresParameter *parameter, double unit,
                          double fallback) {
  return brres_edit_has (edit, parameter->name)
             ? unit * brres_edit_get_value (edit, parameter->name).numbers[0]
             : fallback;
}

static gboolean check_numbers (const BrresEdit *edit, GError **error) {
  double step = get_number (edit, &brres_weight_step_parameter, 1, 1);
  if (get_number (edit, &brres_scene_scale_parameter, 1, 1) <= 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--scale takes a number above 0"));
  if (get_number (edit, &brres_precision_parameter, 1, 0) < 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--precision takes 0 or more"));
  return (step > 0 && step <= 100) ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("--weight-step takes a number above 0, up to 100"));
}

/* Reading */

gboolean brres_scene_import_choose (BrresSceneImport *import, const char *name) {
  GArray *meshes = import->asset->meshes;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < meshes->len; i++)
    g_ptr_array_add (names, (gpointer) brres_asset_mesh (import->asset, i)->name);
  g_autofree guint *matches =
      brres_match_names (&(GPtrArray){ (gpointer *) &name, 1 }, names, FALSE);
  if (matches[0] == BRRES_NO_MATCH)
    return FALSE;
  for (guint i = meshes->len; i-- > 0;)
    if (names->pdata[i] != names->pdata[matches[0]])
      g_array_remove_index (meshes, i);
  return TRUE;
}

char *brres_scene_import_list_meshes (const BrresSceneImport *import) {
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < import->asset->meshes->len; i++) {
    const char *name = brres_asset_mesh (import->asset, i)->name;
    if (i == 0 || name != brres_asset_mesh (import->asset, i - 1)->name)
      g_ptr_array_add (names, (gpointer) name);
  }
  return brres_scene_import_join_names (names);
}

static gboolean prepare_asset (BrresSceneImport *import, GError **error) {
  BrresAsset *asset = import->asset;
  if (asset->meshes->len == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       asset->animations->len > 0
                           ? _ ("It has no triangles. To take its animations, import them")
                           : _ ("It has no triangles"));
  const char *text = brres_edit_get_text (import->edit, brres_mesh_parameter.name);
  g_autofree char *wanted = text ? brres_name_from_text (text, NULL) : NULL;
  if (wanted && !brres_scene_import_choose (import, brres_name_intern (wanted, -1))) {
    g_autofree char *shown = brres_name_to_text (wanted);
    g_autofree char *list = brres_scene_import_list_meshes (import);
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("It has no object “%s”, but only: %s"), shown,
                       list);
  }
  if (asset->meshes->len > BRRES_MAX_ENTRIES)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("It has more than %u objects"),
                       BRRES_MAX_ENTRIES);
  if (!brres_edit_has (import->edit, brres_scene_scale_parameter.name))
    return TRUE;
  brres_asset_scale (asset, get_number (import->edit, &brres_scene_scale_parameter, 1, 1));
  for (guint i = 0; i < asset->meshes->len; i++)
    if (!brres_asset_mesh_require_finite (brres_asset_mesh (asset, i), error))
      return FALSE;
  return TRUE;
}

gboolean brres_scene_import_begin (BrresSceneImport *import, BrresPlan *plan, const BrresEdit *edit,
                                   GError **error) {
  *import = (BrresSceneImport){ plan, edit, .holder = BRRES_NO_BONE };
  const char *path = brres_edit_require_source (edit, error);
  const BrresSnapshot *file = brres_edit_resolve (edit, plan->after).item->snapshot;
  if (!path || !check_numbers (edit, error) ||
      !brres_encode_options_read (&import->options, edit, file, error))
    return FALSE;
  import->file_name = g_filename_display_basename (path);
  import->asset = brres_asset_read (path, plan->progress, error);
  if (!import->asset)
    return FALSE;
  import->originals = g_new0 (guint, import->asset->meshes->len + 1);
  if (prepare_asset (import, error))
    return TRUE;
  g_prefix_error (error, "%s: ", import->file_name);
  return FALSE;
}

void brres_scene_import_clear (BrresSceneImport *import) {
  g_clear_pointer (&import->asset, brres_asset_free);
  brres_encode_options_clear (&import->options);
  g_free (import->file_name);
  g_free (import->originals);
  g_free (import->images);
  g_free (import->materials);
}

/* Building */

/* The SHP0 (BrresPart) that name arrays of the model. The caller frees the array. */
static GPtrArray *list_shape_animations (BrresPlan *plan, const BrresItem *model) {
  GPtrArray *animations = g_ptr_array_new ();
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    gpointer user = (gpointer) binding->user.item->part;
    for (guint k = 0; binding->names == BRRES_NAMES_ARRAY && k < binding->n_targets; k++)
      if (brres_binding_get_target (bindings, binding, k).item->part == model->part &&
          !g_ptr_array_find (animations, user, NULL))
        g_ptr_array_add (animations, user);
  }
  return animations;
}

static gboolean build (BrresSceneImport *import, GError **error) {
  BrresPlan *plan = import->plan;
  const BrresEdit *edit = import->edit;
  const BrresItem *item = brres_scene_import_get_model (import);
  g_autoptr (GPtrArray) shapes = list_shape_animations (plan, item);
  const BrresBuildRequest request = {
    .asset = import->asset,
    .originals = import->originals,
    .materials = import->materials,
    .shape_animations = shapes,
    .is_whole = import->is_whole,
    .keeps_bones = brres_edit_has (edit, brres_keep_bones_parameter.name),
    .rebuilds = brres_edit_has (edit, brres_rebuild_parameter.name),
    .trusts_colours = brres_edit_has (edit, brres_trust_colours_parameter.name),
    .holder = import->holder,
    .precision = get_number (edit, &brres_precision_parameter, PERCENT, BRRES_DEFAULT_PRECISION),
    .weight_step =
        get_number (edit, &brres_weight_step_parameter, PERCENT, BRRES_DEFAULT_WEIGHT_STEP),
    .progress = plan->progress,
  };
  g_autoptr (BrresPart) model = brres_part_copy (item->part);
  g_auto (BrresBuildReport) report = { 0 };
  if (!brres_model_build (model, &request, &report, error)) {
    g_prefix_error (error, "%s: ", import->file_name);
    return FALSE;
  }
  if (!brres_scene_import_report (import, &report, error))
    return FALSE;
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  BrresRef result = import->is_whole
                        ? import->model
                        : (BrresRef){ objects->uid, objects->slots[report.first_object].uid };
  if (brres_build_report_has_changes (&report)) {
    brres_part_replace_child (brres_plan_draft (plan, item->parent), item->position,
                              g_steal_pointer (&model));
    brres_plan_advance_and_warn (plan);
  }
  plan->result = result;
  return TRUE;
}

gboolean brres_scene_import_finish (BrresSceneImport *import, const char *headline,
                                    GError **error) {
  BrresPlan *plan = import->plan;
  guint first_line = plan->lines->len;
  guint n_advances = plan->n_advances;
  if (!brres_scene_import_materials (import, error) || !build (import, error))
    return FALSE;
  if (headline && plan->n_advances > n_advances) {
    brres_plan_say (plan, BRRES_LINE_CHANGE, "%s", headline);
    brres_plan_move_line (plan, plan->lines->len - 1, first_line);
  }
  for (guint i = 0; i < import->asset->dropped->len; i++)
    brres_plan_say (plan, BRRES_LINE_WARNING, _ ("Leaves out %s"),
                    (const char *) import->asset->dropped->pdata[i]);
  return !import->is_whole ||
         brres_plan_import_animations (plan, import->asset, import->model, error);
}
