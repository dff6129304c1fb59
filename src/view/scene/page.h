/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The 3D page. It follows the selection, and loads models off the main loop. */

#pragma once

#include "model/preview/pose.h"
#include "view/animation/transport.h"
#include "view/scene/model-area.h"
#include "view/window.h"

typedef enum {
  BRRES_PREVIEW_SETTLED,
  BRRES_PREVIEW_LOADING,
  BRRES_PREVIEW_CANCELLED, /* until another model is wanted, or the user asks again */
} BrresPreviewState;

#define BRRES_TYPE_PREVIEW_PAGE (brres_preview_page_get_type ())
G_DECLARE_FINAL_TYPE (BrresPreviewPage, brres_preview_page, BRRES, PREVIEW_PAGE, GtkBox)

/* It emits "changed" when its preview or its state changes, and when it comes or goes. */
BrresPreviewPage *brres_preview_page_new (BrresWindow *window);

/* The page owns these two. */
BrresModelArea *brres_preview_page_get_area (BrresPreviewPage *self);
BrresTransport *brres_preview_page_get_transport (BrresPreviewPage *self);
/* What it shows, or NULL. It is borrowed until the frame, the selection or the files change. */
const BrresPose *brres_preview_page_get_pose (BrresPreviewPage *self);

BrresPreviewState brres_preview_page_get_state (BrresPreviewPage *self);
void brres_preview_page_cancel (BrresPreviewPage *self);
void brres_preview_page_load (BrresPreviewPage *self);

/* Selects a model, to be shown with an animation (which may be NULL) at a frame. */
void brres_preview_page_request (BrresPreviewPage *self, const BrresItem *model,
                                 const BrresItem *animation, double frame);
void brres_preview_page_set_shows_hidden (BrresPreviewPage *self, gboolean shown);
void brres_preview_page_focus_failures (BrresPreviewPage *self);
