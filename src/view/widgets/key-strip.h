/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A name's characters in boxes, and the bits of the one that an ID tests. */

#pragma once

#include <gtk/gtk.h>

#define BRRES_TYPE_KEY_STRIP (brres_key_strip_get_type ())
G_DECLARE_FINAL_TYPE (BrresKeyStrip, brres_key_strip, BRRES, KEY_STRIP, GtkDrawingArea)

/* The names are bytes, or NULL, and are copied; `rival` goes below `key`. `id` is -1 while nothing
 * is tested. */
void brres_key_strip_set (BrresKeyStrip *self, const char *key, const char *rival, int id);
