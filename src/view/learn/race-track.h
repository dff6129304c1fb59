/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two bars that race to a name: a plain list, and the tree. Each takes one step a tick. */

#pragma once

#include "model/teach/lessons/race.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_RACE_TRACK (brres_race_track_get_type ())
G_DECLARE_FINAL_TYPE (BrresRaceTrack, brres_race_track, BRRES, RACE_TRACK, GtkBox)

/* `key` is bytes; with NULL, both wait at the start. */
void brres_race_track_start (BrresRaceTrack *self, const BrresGroup *group, const char *key);
