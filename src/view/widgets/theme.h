/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The colours of the theme, for what is drawn by hand, and the styles of widgets. */

#pragma once

#include "draw/paint/paint.h"

#include <gtk/gtk.h>

gboolean brres_theme_is_high_contrast (GtkWidget *widget);
BrresPalette brres_theme_get_palette (GtkWidget *widget);

void brres_theme_set_source (cairo_t *cr, BrresColour colour, double opacity);

/* As #rrggbb, for markup. The caller frees it. */
char *brres_colour_to_text (BrresColour colour);

/* A layout in the monospace font, at the widget's size. The caller owns it. */
PangoLayout *brres_theme_create_mono_layout (GtkWidget *widget);

void brres_widget_set_class (GtkWidget *widget, const char *name, gboolean present);

/* Also hides the other pages, or GTK would go on working out their styles. */
void brres_stack_show_only (GtkStack *stack, const char *name);
