/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a SHP0, which mixes several arrays of positions, normals or colours in place of one. */

#pragma once

#include "format/brres/animation/track.h"
#include "format/brres/mdl0/geometry/geometry.h"

/* The interned names of the arrays that a track mixes: its key shapes, then its base shape. The
 * caller frees the array. */
GPtrArray *brres_track_list_shapes (BrresTrack track);

/* The tracks that are bound to a model, with the arrays that they mix. It borrows the model and the
 * animations. Once all is bound, any thread may play it. */
typedef struct BrresMorphs BrresMorphs;

BrresMorphs *brres_morphs_new (const BrresPart *model);
void brres_morphs_free (BrresMorphs *morphs);

/* Makes a track drive entry `positions` of the model's vertex arrays, and the normals and colours
 * of its base shape. Returns the name of a shape whose positions the game would not find, which
 * leaves the track unbound, or else NULL. */
const char *brres_morphs_bind (BrresMorphs *morphs, BrresTrack track, guint positions);

/* Changes those of `vertices`, a copy of the geometry's, that the tracks drive. `get_frame` says
 * where each animation is at `frame`. */
void brres_morphs_play (const BrresMorphs *morphs, const BrresGeometry *geometry, float frame,
                        float (*get_frame) (const BrresPart *animation, float frame),
                        BrresVertex *vertices);
