/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shader as plain values: its stages, as its display list sets them. Encoding what was read gives
 * the same bytes. Materials may share a shader. edit/edit.h puts shaders into a model. */

#pragma once

#include "format/brres/splice/block.h"
#include "format/gx/tev.h"

#define BRRES_NO_TEXTURE_MAP 0xFF

/* It owns nothing, so it may be copied by assignment. */
typedef struct {
  guint number;   /* among the model's shaders; the game does not read it */
  guint n_stages; /* as stored, so a damaged shader may claim more than `tev` holds */
  guint8 coordinate_maps[BRRES_GPU_COORDINATES]; /* the texture map whose size scales each */
  BrresTev tev;

  /* Only kept, for writing back */
  guint padding[5];
  /* Some tools write other commands than Nintendo's. Those stay for as long as `tev` does. */
  gboolean has_odd_list;
  guint8 odd_list[BRRES_SHADER_LIST_SIZE];
} BrresShaderData;

/* The shader that an entry of the Materials group uses; `at` is 0 if it has none. */
BrresRecord brres_material_get_shader (const BrresPart *model, guint material);

/* After a failure `shader` has no stages. */
gboolean brres_shader_read (BrresShaderData *shader, const BrresRecord *record, GError **error);

/* A block for the caller to free, or NULL if a value does not fit. */
BrresBlock *brres_shader_encode (const BrresShaderData *shader, guint version, GError **error);
