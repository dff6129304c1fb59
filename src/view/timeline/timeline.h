/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editor of the selected track: its channels, the graph of one of them, and the fields of the
 * key under the graph's cursor. */

#pragma once

#include "view/window.h"

#define BRRES_TYPE_TIMELINE (brres_timeline_get_type ())
G_DECLARE_FINAL_TYPE (BrresTimeline, brres_timeline, BRRES, TIMELINE, GtkBox)

/* Adds the actions on keys, disabled, until there is a timeline. */
void brres_timeline_reserve_actions (GActionMap *map);
/* For a place inside `window`. */
BrresTimeline *brres_timeline_new (BrresWindow *window);

/* Catches up with the view's selection and files. */
void brres_timeline_update (BrresTimeline *self);
void brres_timeline_focus (BrresTimeline *self);
