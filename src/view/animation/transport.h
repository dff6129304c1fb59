/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bar that chooses an animation, plays it and scrubs through it. It emits "chosen" when the
 * user picks an animation, and "frame-changed". */

#pragma once

#include "model/preview/preview.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_TRANSPORT (brres_transport_get_type ())
G_DECLARE_FINAL_TYPE (BrresTransport, brres_transport, BRRES, TRANSPORT, GtkBox)

/* Keeps a reference to `preview`, which may be NULL. */
void brres_transport_set_preview (BrresTransport *self, const BrresPreview *preview);
/* The chosen animation, or 0 for the rest pose. */
BrresUid brres_transport_get_chosen (BrresTransport *self);

double brres_transport_get_frame (BrresTransport *self);
void brres_transport_set_frame (BrresTransport *self, double frame);

void brres_transport_toggle_playing (BrresTransport *self);
void brres_transport_step (BrresTransport *self, int frames);
void brres_transport_skip (BrresTransport *self, int animations);
void brres_transport_offer_animations (BrresTransport *self);
