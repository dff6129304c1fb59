/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A number that is typed, stepped with Up and Down, or dragged sideways. It emits "adjusted" while
 * its value changes, and "settled" when the user is done with it. */

#pragma once

#include <gtk/gtk.h>

#define BRRES_TYPE_NUMBER_FIELD (brres_number_field_get_type ())
G_DECLARE_FINAL_TYPE (BrresNumberField, brres_number_field, BRRES, NUMBER_FIELD, GtkEntry)

/* `step` is what a key press adds; a pixel adds a tenth of it. */
BrresNumberField *brres_number_field_new (const char *name, double step);

/* The text is rounded, but the value stays exact until the user changes it. */
void brres_number_field_set_value (BrresNumberField *self, float value);
/* While the text is no number, this is the value that was set. */
float brres_number_field_get_value (BrresNumberField *self);
gboolean brres_number_field_is_valid (BrresNumberField *self);
