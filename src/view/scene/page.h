/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The 3D page. It follows the selection, and loads scenes off the main loop. */

#pragma once

#include "model/scene/hiding.h"
#include "model/scene/pick.h"
#include "view/animation/transport.h"
#include "view/scene/model-area.h"
#include "view/scene/posing/poser.h"
#include "view/window.h"

typedef enum {
  BRRES_PREVIEW_SETTLED,
  BRRES_PREVIEW_LOADING,
  BRRES_PREVIEW_CANCELLED, /* until another model is wanted, or the user asks again */
} BrresPreviewState;

#define BRRES_TYPE_PREVIEW_PAGE (brres_preview_page_get_type ())
G_DECLARE_FINAL_TYPE (BrresPreviewPage, brres_preview_page, BRRES, PREVIEW_PAGE, GtkBox)

/* It emits "changed" when its scene, its selection or its state changes, and when it comes or goes.
 * `menu` is for its menu button. */
BrresPreviewPage *brres_preview_page_new (BrresWindow *window, GMenuModel *menu);

/* The page owns these three. */
BrresModelArea *brres_preview_page_get_area (BrresPreviewPage *self);
BrresTransport *brres_preview_page_get_transport (BrresPreviewPage *self);
BrresPoser *brres_preview_page_get_poser (BrresPreviewPage *self);
/* What it shows, and the pose of the model in focus; or NULL. They are borrowed until the frame,
 * the selection or the files change. */
const BrresScenePose *brres_preview_page_get_scene_pose (BrresPreviewPage *self);
const BrresPose *brres_preview_page_get_pose (BrresPreviewPage *self);

BrresPreviewState brres_preview_page_get_state (BrresPreviewPage *self);
void brres_preview_page_cancel (BrresPreviewPage *self);
void brres_preview_page_load (BrresPreviewPage *self);

/* Selects a model, to be shown with an animation (which may be NULL) at a frame. A frame of -1 lets
 * a stage or a track play. */
void brres_preview_page_request (BrresPreviewPage *self, const BrresItem *model,
                                 const BrresItem *animation, double frame);
void brres_preview_page_set_shows_others (BrresPreviewPage *self, gboolean shown);
void brres_preview_page_set_shows_hidden (BrresPreviewPage *self, gboolean shown);
void brres_preview_page_set_flying (BrresPreviewPage *self, gboolean is_flying);
void brres_preview_page_focus_failures (BrresPreviewPage *self);

/* Hiding, which edits nothing. */
gboolean brres_preview_page_selects_objects (BrresPreviewPage *self);
gboolean brres_preview_page_hides_objects (BrresPreviewPage *self);
gboolean brres_preview_page_isolates (BrresPreviewPage *self);
void brres_preview_page_hide_selection (BrresPreviewPage *self);
void brres_preview_page_hide_model (BrresPreviewPage *self);
void brres_preview_page_set_isolates (BrresPreviewPage *self, gboolean isolates);
void brres_preview_page_show_all (BrresPreviewPage *self);

/* Selects the "object", the "material" or the "texture" of the selected surface. The first says
 * whether there is one. */
gboolean brres_preview_page_has_surface_part (BrresPreviewPage *self, const char *part);
void brres_preview_page_go_to_surface_part (BrresPreviewPage *self, const char *part);
