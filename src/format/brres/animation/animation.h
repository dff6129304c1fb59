/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits to a whole CHR0, VIS0, PAT0, SRT0 or CLR0. Where a function changes `animation`, that is a
 * changeable copy; after a failure, drop it. */

#pragma once

#include "format/brres/animation/track-data.h"

#define BRRES_MAX_FRAMES G_MAXUINT16

typedef struct {
  guint n_frames;
  gboolean loops;
  guint mode; /* a CHR0's scaling rule, or an SRT0's BrresUvConvention */
} BrresAnimationInfo;

/* An animation without tracks or a name, which the caller owns. */
BrresPart *brres_animation_new (BrresType type, guint32 version, BrresAnimationInfo info);

BrresAnimationInfo brres_animation_get_info (const BrresPart *animation);
/* Values that are stored for each frame are cut or continued to the new length. Keys all stay,
 * even past the end. */
gboolean brres_animation_set_info (BrresPart *animation, BrresAnimationInfo info, GError **error);

/* Changes the keys of one layer, and may leave it none. */
typedef void (*BrresPat0LayerFunc) (BrresPat0Layer *layer, gconstpointer data);

/* Runs `change` on every layer that a PAT0 drives. Each of the `retired` names, one for each table
 * or NULL, then leaves its table unless a key still has it. */
gboolean brres_pat0_change_layers (BrresPart *animation, BrresPat0LayerFunc change,
                                   gconstpointer data, const char *const *retired, GError **error);

/* A layer names a palette in all of its keys or in none. This gives the keys that lack one the
 * palette of another key, which a texture without indices ignores. */
void brres_pat0_layer_settle_palettes (BrresPat0Layer *layer);
