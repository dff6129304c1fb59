/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds, replaces and removes the materials, shaders, objects and arrays of a model, and keeps in
 * step whatever else in the model refers to them. New entries come last, so that no index changes.
 *
 * `model` is a changeable copy; after a failure, drop it. Names are interned, and the caller sees
 * to it that they are free. All other arguments are only borrowed. */

#pragma once

#include "format/brres/mdl0/draws.h"
#include "format/brres/mdl0/material.h"
#include "format/brres/mdl0/object.h"
#include "format/brres/mdl0/shader.h"

/* It shares a shader of the model that is equal to `shader`, if there is one. `user_data` comes
 * from brres_block_copy_user_data(), or is NULL. */
gboolean brres_model_add_material (BrresPart *model, const char *name,
                                   const BrresMaterialData *material, const BrresShaderData *shader,
                                   const BrresBlock *user_data, GError **error);
/* It keeps its shader and its user data. */
gboolean brres_model_replace_material (BrresPart *model, guint entry,
                                       const BrresMaterialData *material, GError **error);
/* Refused while anything is drawn with it. Its shader goes too, unless another material has it. */
gboolean brres_model_remove_material (BrresPart *model, guint entry, GError **error);

/* Gives a material another shader, and with `for_all_users` the materials that share its old one
 * too. A shader is added or removed as that needs, and the materials' stage counts follow. */
gboolean brres_model_set_shader (BrresPart *model, guint material, const BrresShaderData *shader,
                                 gboolean for_all_users, GError **error);

/* Both refuse an object whose arrays, values or matrices the model lacks. To have a new object
 * drawn, add it to a list with brres_model_set_draws(). */
gboolean brres_model_add_object (BrresPart *model, const char *name, const BrresObjectData *object,
                                 GError **error);
gboolean brres_model_replace_object (BrresPart *model, guint entry, const BrresObjectData *object,
                                     GError **error);
/* Its draws go too, but its arrays and materials stay. */
gboolean brres_model_remove_object (BrresPart *model, guint entry, GError **error);

/* `name`, or with a number after it if the model's group of this kind has that already. Interned.
 */
const char *brres_model_find_free_name (const BrresPart *model, BrresGroupKind kind,
                                        const char *name);

/* These two take entries, and not indices. The caller frees the array of objects (guint). */
gboolean brres_object_uses_array (const BrresPart *model, guint object, BrresGroupKind kind,
                                  guint entry);
GArray *brres_model_find_array_users (const BrresPart *model, BrresGroupKind kind, guint entry);

gboolean brres_model_add_array (BrresPart *model, const char *name, const BrresArrayData *array,
                                GError **error);
/* The objects that use it take its format. Refused if it lacks a value that one of them uses. */
gboolean brres_model_replace_array (BrresPart *model, guint entry, const BrresArrayData *array,
                                    GError **error);
/* Refused while an object uses it. `kind` may also be one of fur. */
gboolean brres_model_remove_array (BrresPart *model, BrresGroupKind kind, guint entry,
                                   GError **error);
