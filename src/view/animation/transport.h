/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bar that chooses an animation, plays it and scrubs through it. It emits "chosen" when the
 * user picks an animation, and "frame-changed". */

#pragma once

#include "view/animation/picker.h"

#define BRRES_TYPE_TRANSPORT (brres_transport_get_type ())
G_DECLARE_FINAL_TYPE (BrresTransport, brres_transport, BRRES, TRANSPORT, GtkBox)

/* Keeps a reference to `scene`, which may be NULL. */
void brres_transport_set_scene (BrresTransport *self, const BrresModelScene *scene);
BrresAnimationChoice brres_transport_get_choice (BrresTransport *self);

/* Unless it plays, it keeps its frame and `shared` the same. Call it once; it takes a reference. */
void brres_transport_share_frame (BrresTransport *self, GtkAdjustment *shared);
double brres_transport_get_frame (BrresTransport *self);
void brres_transport_set_frame (BrresTransport *self, double frame);

void brres_transport_toggle_playing (BrresTransport *self);
void brres_transport_play (BrresTransport *self);
/* Stops, on a whole frame. */
void brres_transport_step (BrresTransport *self, int frames);
void brres_transport_skip (BrresTransport *self, int animations);
void brres_transport_offer_animations (BrresTransport *self);
