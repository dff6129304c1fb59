/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits and the properties of objects share. */

#pragma once

#include "format/brres/mdl0/edit/edit.h"
#include "model/edit/model-entries.h"
#include "model/edit/rules.h"

gboolean brres_is_object (const BrresEdit *edit, BrresTarget target);
gboolean brres_can_edit_objects (BrresTarget target, GError **error);

/* Reads an object, with an error that names it. Clear `data` afterwards in any case. */
gboolean brres_target_read_object (BrresTarget object, BrresObjectData *data, GError **error);

/* By entry of an Objects group, the material that it is first drawn with; the item of that is NULL
 * if there is none. The caller frees the array. */
BrresTarget *brres_objects_get_materials (const BrresItem *objects);

/* The objects (BrresTarget) that use an array, for the caller to free. */
GArray *brres_array_list_objects (BrresTarget array);

/* Makes the last object of a drafted model the plan's result. */
void brres_plan_point_at_last_object (BrresPlan *plan, const BrresPart *model);
