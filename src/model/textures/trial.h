/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a dialog needs while the user decides how an image is to be stored: a proposal, advice, and
 * the picture that would result. */

#pragma once

#include "format/brres/tex0/choose.h"
#include "model/textures/finder.h"

/* Which sides of a texture its layers repeat or mirror. */
typedef struct {
  gboolean across, down;
} BrresRepeats;

BrresRepeats brres_texture_find_repeats (BrresTextureFinder *finder, const BrresItem *texture);

/* Scales each repeated side that could not repeat to the nearest power of two, unless `former`
 * (which may be NULL) has that length already. Returns whether any changed. */
gboolean brres_encoding_make_repeatable (BrresEncoding *encoding, const BrresEncoding *former,
                                         BrresRepeats repeats);

/* What a new texture is modelled on. A plain value. */
typedef struct {
  BrresEncoding encoding; /* for the image, in its own size; all zeros if nothing suggests one */
  const char *neighbour; /* the interned name of the texture that the game has beside it, or NULL */
  BrresEncoding neighbour_encoding;
} BrresExample;

/* For an image that is to get `name` (bytes) in `holder`, a BRRES or its folder of textures. It is
 * its neighbour in a known game's file, or else `stored`, the image as its own file has it (which
 * may be NULL). */
BrresExample brres_find_example (const BrresItem *holder, const char *name, const BrresImage *image,
                                 const BrresTexture *stored);

/* Immutable, so any thread may use it. It keeps the bytes that it needs. */
typedef struct BrresTrial BrresTrial;

/* `former` is what the image replaces; its texture is NULL for a new one. */
BrresTrial *brres_trial_new (const BrresImage *image, BrresTextureWithPalette former,
                             BrresRepeats repeats);
BrresTrial *brres_trial_new_addition (const BrresImage *image, const BrresExample *example);
BrresTrial *brres_trial_ref (BrresTrial *trial);
void brres_trial_unref (BrresTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresTrial, brres_trial_unref)

/* The texture as it is now, which belongs to the trial; NULL if there is none to read. */
const BrresTexture *brres_trial_get_former (const BrresTrial *trial);
/* The size that the game has in this place, which belongs to the trial; NULL if that is unknown. */
const BrresEncoding *brres_trial_get_usual_size (const BrresTrial *trial);
/* It names a fitting palette format even if the format needs none. */
BrresEncoding brres_trial_propose (const BrresTrial *trial);
/* A line for each thing to know of this encoding; "" for none. The caller frees the text. */
char *brres_trial_advise (const BrresTrial *trial, const BrresEncoding *encoding);
/* The picture as it would be stored, which the caller owns, and its `size` in bytes. NULL only when
 * cancelled. */
BrresImage *brres_trial_run (const BrresTrial *trial, const BrresEncoding *encoding, gsize *size,
                             BrresProgress *progress);
