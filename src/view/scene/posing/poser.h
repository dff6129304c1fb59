/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows handles on the selected bones of a picture, and lets the mouse and the keys pose them.
 *
 * It emits "began" just before it takes the pose to start from, so that the animation can stop on a
 * whole frame, and "changed" when its hint may be another. */

#pragma once

#include "model/scene/posing/posing.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_POSER (brres_poser_get_type ())
G_DECLARE_FINAL_TYPE (BrresPoser, brres_poser, BRRES, POSER, GObject)

typedef BrresCamera (*BrresCameraFunc) (GtkWidget *picture);

/* It borrows `picture`, whose "draw" signal has to run on to the end. The caller owns the result.
 */
BrresPoser *brres_poser_new (GtkWidget *picture, BrresCameraFunc get_camera, BrresView *view);

/* Borrows both until the next call, and changes `posed` while a pose is not yet stored. `selected`
 * is by bone of its focus, and the handles go on `cursor` if that is one of those. `posed` and
 * `selected` may both be NULL. */
void brres_poser_show (BrresPoser *self, BrresScenePose *posed, const gboolean *selected,
                       guint cursor);

void brres_poser_set_tool (BrresPoser *self, BrresTool tool);
BrresTool brres_poser_get_tool (BrresPoser *self);
void brres_poser_set_local (BrresPoser *self, gboolean is_local);
/* Holding Ctrl does the opposite. */
void brres_poser_set_snaps (BrresPoser *self, gboolean snaps);
gboolean brres_poser_has_handles (BrresPoser *self);

/* The keyboard's way: choose an axis, and go a step along it or around it. */
void brres_poser_choose_next_axis (BrresPoser *self);
void brres_poser_nudge (BrresPoser *self, int steps);

/* What a drag would change, or how far it has gone. NULL without a tool; else the caller frees it.
 */
char *brres_poser_get_hint (BrresPoser *self);
