/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brings the animations of a scene file into a BRRES, as CHR0. */

#pragma once

#include "format/exchange/motion/rig.h"
#include "model/edit/edit.h"

/* Takes every animation of the asset that moves the model. One that the model has already is
 * replaced where it is, unless it has not changed; the others go to their home. This advances
 * the plan, and leaves its result alone. */
gboolean brres_plan_import_animations (BrresPlan *plan, const BrresAsset *asset, BrresRef model,
                                       GError **error);

/* Where a model's new animations belong: for a fighter, the BRRES of its motion file that has its
 * others; else `archive`. */
const BrresItem *brres_find_home_of_animations (const GPtrArray *snapshots, const BrresItem *model,
                                                const BrresItem *archive);

/* For the edits of this folder: */

extern const BrresParameter brres_scene_animation_parameter, brres_motion_model_parameter,
    brres_tolerance_parameter, brres_motion_loop_parameter;

/* A scene on its way into one model. It owns the rig, and the asset if it has read that. */
typedef struct {
  BrresPlan *plan;
  const BrresAsset *asset;
  BrresAsset *own_asset;
  BrresRef model;
  BrresRig *rig;
  double tolerance;
  gboolean loops; /* for new animations */
  gboolean has_told_of_rate;
} BrresMotionImport;

/* Reads the edit's scene, and chooses the model: the edit's, or else the one with most bones in the
 * scene that `place` can see. Clear `import` even if this fails. */
gboolean brres_motion_import_begin (BrresMotionImport *import, BrresPlan *plan,
                                    const BrresEdit *edit, const BrresItem *place, GError **error);
/* Also takes one that is all zeros. */
void brres_motion_import_clear (BrresMotionImport *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresMotionImport, brres_motion_import_clear)

/* The scene's animation that the edit names, or else the one called `text`, or else its only one.
 * The asset owns it. `text` may be NULL. */
const BrresAssetAnimation *brres_motion_import_choose (const BrresMotionImport *import,
                                                       const BrresEdit *edit, const char *text,
                                                       GError **error);

/* These say what they do, make the animation the plan's result, and advance. A variant of one of
 * the model's animations is added as a copy of that, so that what was not edited keeps its detail.
 */
gboolean brres_motion_import_add (BrresMotionImport *import, const BrresAssetAnimation *animation,
                                  BrresRef archive, const char *text, GError **error);
gboolean brres_motion_import_replace (BrresMotionImport *import,
                                      const BrresAssetAnimation *animation, BrresRef former,
                                      GError **error);
/* One or the other, for each of the scene's animations. */
gboolean brres_motion_import_all (BrresMotionImport *import, BrresRef archive, GError **error);
