/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits share that bring a scene file into a model. Private to this folder. */

#pragma once

#include "format/exchange/build/build.h"
#include "model/edit/materials/draft.h"
#include "model/edit/textures/options.h"

extern const BrresParameter brres_scene_scale_parameter, brres_precision_parameter,
    brres_weight_step_parameter, brres_unlit_parameter, brres_trust_colours_parameter;
#define BRRES_SCENE_PARAMETERS                                                                     \
  &brres_from_parameter, &brres_scene_scale_parameter, &brres_precision_parameter,                 \
      &brres_weight_step_parameter, &brres_unlit_parameter, &brres_format_parameter,               \
      &brres_mipmaps_parameter, &brres_trust_colours_parameter
extern const BrresParameter brres_mesh_parameter, brres_rebuild_parameter,
    brres_keep_bones_parameter;

/* Whether the edit's "from" is named like a scene file. */
gboolean brres_edit_brings_scene (const BrresEdit *edit);

/* What has become of one image of the scene. */
typedef struct {
  const char *original; /* the texture of the model that it is named after, or NULL */
  const char *texture;  /* that shows it now; NULL if it is missing */
  BrresAlpha alpha;
  gboolean is_settled;
} BrresSceneImage;

/* It owns the asset and the arrays. */
typedef struct {
  BrresPlan *plan;
  const BrresEdit *edit;
  char *file_name; /* for messages */
  BrresAsset *asset;
  BrresEncodeOptions options;

  /* The edit fills these in. */
  BrresRef model;
  guint *originals; /* by mesh, the entry of the object that it replaces; at first zeros */
  gboolean is_whole;
  gboolean only_adds; /* so that nothing which the model has may change */
  guint holder;       /* the bone to fix the meshes to; at first BRRES_NO_BONE */

  BrresSceneImage *images;
  guint *materials; /* by mesh, an index in the model */
} BrresSceneImport;

/* Reads the edit's scene, and leaves only the meshes that it asks for. There is at least one. Clear
 * `import` even if this fails. */
gboolean brres_scene_import_begin (BrresSceneImport *import, BrresPlan *plan, const BrresEdit *edit,
                                   GError **error);
void brres_scene_import_clear (BrresSceneImport *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresSceneImport, brres_scene_import_clear)

/* Leaves only the meshes with this interned name, if there are any. */
gboolean brres_scene_import_choose (BrresSceneImport *import, const char *name);
/* The names of the meshes, between commas, for the caller to free. */
char *brres_scene_import_list_meshes (const BrresSceneImport *import);

/* Makes the textures, the materials, the bones and the objects, says so, and advances. If anything
 * changes, `headline` comes first, unless it is NULL. The plan's result is the model if the import
 * is whole, and else the first object. */
gboolean brres_scene_import_finish (BrresSceneImport *import, const char *headline, GError **error);

/* The steps of that: */

static inline const BrresItem *brres_scene_import_get_model (const BrresSceneImport *import) {
  return brres_target_get_part (brres_snapshots_resolve (import->plan->after, import->model));
}

/* Fills in `materials`. */
gboolean brres_scene_import_materials (BrresSceneImport *import, GError **error);

/* Makes `images`, and finds their originals. */
void brres_scene_import_match_images (BrresSceneImport *import);
/* Sees to it that a texture shows an image: one that does already, its original, or a new one.
 * `likely` names a texture to try first, or is NULL. A texture that `repeats` needs sides that are
 * powers of two. */
gboolean brres_scene_import_settle_image (BrresSceneImport *import, guint index, const char *likely,
                                          gboolean repeats, GError **error);
/* Makes a layer show a texture, with settings that the graphics chip can use on that. */
void brres_scene_import_fit_layer (const BrresSceneImport *import, BrresLayerData *layer,
                                   const char *texture);

/* Makes a material that looks like one of the scene. `image` is settled, or NULL for none. */
void brres_scene_import_draft_material (const BrresSceneImport *import, BrresMaterialDraft *draft,
                                        const BrresAssetMaterial *source,
                                        const BrresSceneImage *image, gboolean has_colours);

/* Says what building did. Refuses what the user has to agree to. */
gboolean brres_scene_import_report (const BrresSceneImport *import, const BrresBuildReport *report,
                                    GError **error);
/* The first few of some interned names, between commas, for the caller to free. */
char *brres_scene_import_join_names (const GPtrArray *names);
