/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws the keys of one channel along its frames, and lets the mouse and the keyboard work on them.
 * It changes no file, but emits:
 *
 *   "frame-changed"  when its cursor moves;
 *   "key-wanted"     with (const BrresKey *key, const BrresKey *old), to set a key, or with `old`
 *                    to move one. */

#pragma once

#include "model/edit/animations/tracks.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_GRAPH (brres_graph_get_type ())
G_DECLARE_FINAL_TYPE (BrresGraph, brres_graph, BRRES, GRAPH, GtkDrawingArea)

/* It references the view, whose item is the animation, to find the textures of keys. */
void brres_graph_set_view (BrresGraph *self, BrresView *view);
/* Copies what it needs. */
void brres_graph_set_channel (BrresGraph *self, const BrresKeyedTrack *track,
                              const BrresTrackChannel *channel);

float brres_graph_get_frame (BrresGraph *self);
/* Moves the cursor, and scrolls it into sight. */
void brres_graph_set_frame (BrresGraph *self, float frame);
/* Moves it to the next key, or with a negative direction to the one before. */
void brres_graph_skip_to_key (BrresGraph *self, int direction);

gboolean brres_graph_is_on_key (BrresGraph *self);
/* The key under the cursor, or else what plays there. */
BrresKey brres_graph_get_key (BrresGraph *self);
