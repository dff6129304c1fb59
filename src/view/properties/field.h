/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The widgets for one property, as its range calls for. A field emits "adjusted" while its value
 * changes, and "settled" when the user is done with it. One that offers names emits "followed" when
 * the user wants to go to the entry that it names. */

#pragma once

#include "model/properties/property.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_PROPERTY_FIELD (brres_property_field_get_type ())
G_DECLARE_FINAL_TYPE (BrresPropertyField, brres_property_field, BRRES, PROPERTY_FIELD, GtkBox)

/* The field keeps a copy of `row`. */
BrresPropertyField *brres_property_field_new (const BrresProperty *row);
const BrresProperty *brres_property_field_get_row (BrresPropertyField *self);

/* Lets a field for a name choose among those of `group`, to which it takes a reference. Its
 * value has to be set first. */
void brres_property_field_offer_names (BrresPropertyField *self, const BrresGroup *group);

/* This emits nothing. */
void brres_property_field_set_value (BrresPropertyField *self, const BrresValue *value);
/* FALSE, with a reason, while what is typed is not within the range. */
gboolean brres_property_field_get_value (BrresPropertyField *self, BrresValue *value,
                                         GError **error);

/* Does what a click would: focuses a number or a text, toggles a box, or opens a list. */
void brres_property_field_activate (BrresPropertyField *self);
