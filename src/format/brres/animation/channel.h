/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A channel is one thing that a track can drive, such as translate.x or layer0.texture. */

#pragma once

#include "format/brres/animation/track-data.h"

typedef enum {
  BRRES_KEYS_NUMBER,     /* joined by splines */
  BRRES_KEYS_VISIBILITY, /* each holds until the next */
  BRRES_KEYS_COLOUR,     /* joined by even fades */
  BRRES_KEYS_TEXTURE,    /* each holds until the next, and may bring a palette */
  BRRES_KEYS_PALETTE,    /* for a layer that keeps its texture */
} BrresKeyKind;

/* A plain value. */
typedef struct {
  char name[32];
  BrresKeyKind kind;
  guint layer; /* in a PAT0 or an SRT0, whose indirect matrices come after its layers */
  guint slot;  /* as track-layout.h numbers them */
} BrresTrackChannel;

/* These two are for the types that have track data. */
guint brres_type_count_channels (BrresType type);
BrresTrackChannel brres_type_get_channel (BrresType type, guint index);

/* The channel of a name in any letter case; the reason for a failure lists the names. */
gboolean brres_type_find_channel (BrresType type, const char *name, BrresTrackChannel *channel,
                                  GError **error);
