/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selected texture close up, by channel and mipmap level, with its palette. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_TEXTURE_VIEWER (brres_texture_viewer_get_type ())
G_DECLARE_FINAL_TYPE (BrresTextureViewer, brres_texture_viewer, BRRES, TEXTURE_VIEWER, GtkBox)

/* It is hidden while no texture is selected. */
GtkWidget *brres_texture_viewer_new (BrresView *view);
/* The same in a window of its own. */
void brres_texture_viewer_open (GtkWindow *parent, BrresView *view);
