/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves a camera for as long as W, A, S, D, Q or E is held in a picture. */

#pragma once

#include "view/scene/camera/viewpoint.h"

typedef struct BrresFlight BrresFlight;

/* Takes those keys from now on. It borrows `viewpoint`, and may outlast `picture`. */
BrresFlight *brres_flight_new (GtkWidget *picture, BrresViewpoint *viewpoint);
void brres_flight_free (BrresFlight *flight);

/* Goes ahead by so many notches of a wheel. */
void brres_flight_advance (BrresFlight *flight, double notches);
