/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a changed material still suits its shader, its textures and the objects that are drawn
 * with it. Only new mismatches count, so that a material with an old one can still be edited. */

#pragma once

#include "model/edit/materials/draft.h"

/* Refuses a stage that would read a layer or a coordinate that is not there. `changed` is NULL if
 * the material stays as it is. */
gboolean brres_material_require_shader_fits (BrresTarget material, const BrresMaterialData *changed,
                                             const BrresShaderData *shader, GError **error);

/* Needs consent if an object's vertices lack what the material would read. */
gboolean brres_material_require_objects_fit (BrresPlan *plan, BrresTarget material,
                                             const BrresMaterialData *old,
                                             const BrresMaterialData *changed, GError **error);

/* The same for one object, which is to be drawn with `changed` in place of `old`. */
gboolean brres_material_require_object_fits (BrresPlan *plan, BrresTarget object,
                                             const BrresMaterialData *old,
                                             const BrresMaterialData *changed, GError **error);

/* Needs consent for a wrap mode or a filter that the console cannot use on the layer's texture,
 * and refuses a mipmap bias that it cannot hold. */
gboolean brres_material_require_samplers_fit (BrresPlan *plan, BrresTarget material,
                                              const BrresMaterialData *old,
                                              const BrresMaterialData *changed, GError **error);
