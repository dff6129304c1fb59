/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A material together with its shader and its draw pass, as values that an edit may change. */

#pragma once

#include "format/brres/mdl0/edit/edit.h"
#include "model/edit/materials/materials.h"

/* For a material that is drawn in both passes. */
#define BRRES_DRAW_MIXED BRRES_N_DRAW_PASSES
#define BRRES_NO_LAYER G_MAXUINT
/* A stage's `channel` when it reads none. */
#define BRRES_NO_CHANNEL 7
/* For a light set, fog, camera or light of the scene. */
#define BRRES_NO_SCENE_ENTRY 0xFF

/* It owns nothing, so it may be copied by assignment. */
typedef struct {
  BrresMaterialData material;
  BrresShaderData shader;
  guint pass; /* BrresDrawPass, or BRRES_DRAW_MIXED */
} BrresMaterialDraft;

/* The flag "shared", for an edit of a shader. */
extern const BrresParameter brres_shared_parameter;

/* An opaque, white and unlit material, with one stage and no layers. */
void brres_material_draft_init (BrresMaterialDraft *draft);
gboolean brres_material_draft_read (BrresMaterialDraft *draft, BrresTarget material,
                                    GError **error);

/* Writes what differs from the stored material, and advances. A shader that is shared is copied
 * first, unless the change is `for_all_users`. */
gboolean brres_material_draft_store (const BrresMaterialDraft *draft, BrresPlan *plan,
                                     BrresTarget material, gboolean for_all_users, GError **error);
/* Adds it as the last material of a model, makes that the plan's result, and advances. It gets the
 * user data of `original`, unless the item of that is NULL. */
gboolean brres_material_draft_add (const BrresMaterialDraft *draft, BrresPlan *plan,
                                   const BrresItem *model, const char *name, BrresTarget original,
                                   GError **error);

/* The layer whose texture a stage reads, or BRRES_NO_LAYER. */
guint brres_material_find_layer (const BrresMaterialData *material, const BrresTevStage *stage);
/* Makes a stage read a layer at that layer's coordinate. The layer may be BRRES_NO_LAYER. */
void brres_material_draft_set_stage_layer (BrresMaterialDraft *draft, guint stage, guint layer);
/* Inserts a stage that passes on the result of the one before it. NULL if there is no room. */
BrresTevStage *brres_material_draft_insert_stage (BrresMaterialDraft *draft, guint position,
                                                  GError **error);

/* Both give BrresTarget elements, for the caller to free: the other materials with the same shader,
 * and the objects that are drawn with the material. */
GArray *brres_material_list_sharers (BrresTarget material);
GArray *brres_material_list_objects (BrresTarget material);
