/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A button that names what a scene plays, and opens a searchable list of what it could. It emits
 * "chosen" when the user picks something. */

#pragma once

#include "model/scene/scene.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_ANIMATION_PICKER (brres_animation_picker_get_type ())
G_DECLARE_FINAL_TYPE (BrresAnimationPicker, brres_animation_picker, BRRES, ANIMATION_PICKER,
                      GtkMenuButton)

/* With neither, the models play their own animations. */
typedef struct {
  BrresUid animation; /* or 0 */
  gboolean rests;
} BrresAnimationChoice;

/* Keeps a reference to `scene`, which may be NULL. */
void brres_animation_picker_set_scene (BrresAnimationPicker *self, const BrresModelScene *scene);
BrresAnimationChoice brres_animation_picker_get_choice (BrresAnimationPicker *self);
/* Picks what is so many rows further on. */
void brres_animation_picker_skip (BrresAnimationPicker *self, int rows);
