/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The settings of a material's layer that have to suit its texture: wrap modes and the filter. */

#pragma once

#include "format/brres/mdl0/layers.h"
#include "format/brres/tex0/texture.h"

typedef struct {
  guint32 wrap[2]; /* across and down; 0 clamps, and the others repeat or mirror */
  guint32 minifying_filter;
} BrresSampler;

/* `at` is the position of the layer in its model. */
BrresSampler brres_sampler_read (const BrresPart *model, guint32 at);
void brres_sampler_write (BrresPart *model, guint32 at, BrresSampler sampler);

/* Whether it repeats a side (0 across, 1 down) whose length the graphics chip can only clamp. */
gboolean brres_sampler_cannot_repeat (BrresSampler sampler, guint axis, guint length);

gboolean brres_sampler_uses_mipmaps (BrresSampler sampler);

/* The filter for a layer whose texture was stored as `before` (NULL if unknown) and is now stored
 * as `after`. It stays as it is, unless what changed calls for another. */
guint32 brres_sampler_fit_filter (BrresSampler sampler, const BrresEncoding *before,
                                  const BrresEncoding *after);
