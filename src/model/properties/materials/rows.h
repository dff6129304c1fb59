/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sections of a material's properties. Their form is a BrresMaterialDraft. Private to this
 * folder. */

#pragma once

#include "model/edit/materials/draft.h"
#include "model/properties/property.h"

#define BRRES_IN_MATERIAL(member) BRRES_MEMBER (BrresMaterialDraft, material.member)
/* The number of a light set, fog, camera or light of the scene, or -1. */
#define BRRES_SCENE_ENTRY(member)                                                                  \
  BRRES_INTEGER (-1, G_MAXINT8), BRRES_BITS (BrresMaterialDraft, material.member, 0xFF)

/* Each appends to `rows` as brres_rows_add() does. */
void brres_add_pixel_rows (GArray *rows);
void brres_add_colour_rows (GArray *rows, const BrresMaterialDraft *draft);
void brres_add_layer_rows (GArray *rows, const BrresMaterialDraft *draft);
void brres_add_stage_rows (GArray *rows, const BrresMaterialDraft *draft);

/* Whether the last stage's alpha can depend on that of a texture. */
gboolean brres_shader_shows_texture_alpha (const BrresShaderData *shader);
