/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of CHR0, VIS0, PAT0, SRT0 and CLR0 as plain values, and the edits that put them into
 * an animation. Encoding what was read gives the same bytes. A track's flags follow from its
 * values. */

#pragma once

#include "format/brres/animation/curve.h"
#include "format/brres/mdl0/layers.h"
#include "format/brres/splice/block.h"

#define SRT0_N_INDIRECT_MATRICES 3

/* Tools differ in the flags that they set for the same values. Those that were read stay for as
 * long as the values imply what they did then. All zeros for a new track. */
typedef struct {
  guint32 stored, implied;
} BrresFlagsAsRead;

typedef struct {
  BrresCurve curves[CHR0_N_SLOTS];
  gboolean is_from_model[CHR0_N_CHANNELS]; /* the bone keeps its own, and the curves are unused */
  gboolean compensates, child_compensates, is_softimage; /* as a bone's flags of these names */
  BrresFlagsAsRead flags;
  guint version; /* that `flags` were read in; they mean other things in version 3 */
} BrresChr0Track;

typedef struct {
  gboolean is_visible; /* throughout, if there are no `frames` */
  GByteArray *frames;  /* TRUE or FALSE for each frame, and on to the end of a word; or NULL */
  gboolean lacks_last_word;
  BrresFlagsAsRead flags;
} BrresVis0Track;

enum {
  PAT0_TEXTURES,
  PAT0_PALETTES,
};

typedef struct {
  float frame;
  const char *names[PAT0_N_TABLES]; /* interned; NULL for a table that the layer does not use */
  guint indices[PAT0_N_TABLES];     /* as read; only tried first when it is written again */
} BrresPat0Key;

typedef struct {
  GArray *keys;         /* BrresPat0Key; NULL if the track leaves the layer alone */
  gboolean is_constant; /* a single key is stored without its frame */
  gboolean uses[PAT0_N_TABLES];
  BrresSearchHint hint;
} BrresPat0Layer;

typedef struct {
  BrresPat0Layer layers[PAT0_N_SLOTS];
  BrresFlagsAsRead flags;
} BrresPat0Track;

typedef struct {
  gboolean is_driven;
  BrresCurve curves[SRT0_N_SLOTS];
  BrresFlagsAsRead flags;
} BrresSrt0Layer;

typedef struct {
  BrresSrt0Layer layers[BRRES_MAX_LAYERS + SRT0_N_INDIRECT_MATRICES];
} BrresSrt0Track;

typedef struct {
  GArray *values;       /* guint32, 0xRRGGBBAA, for each frame; NULL if the track leaves it alone */
  gboolean is_constant; /* a single value is stored once */
  guint32 mask;         /* the bits that the material keeps */
} BrresClr0Colour;

typedef struct {
  /* The material's two colours and two ambient colours, three registers, and four constants. */
  BrresClr0Colour colours[CLR0_N_SLOTS];
  BrresFlagsAsRead flags;
} BrresClr0Track;

/* It owns every array in it, which the caller may change or replace. */
typedef struct {
  BrresType type;
  union {
    BrresChr0Track chr0;
    BrresVis0Track vis0;
    BrresPat0Track pat0;
    BrresSrt0Track srt0;
    BrresClr0Track clr0;
  };
} BrresTrackData;

gboolean brres_type_has_track_data (BrresType type);
guint brres_animation_count_frames (const BrresPart *animation);

/* A track that holds a bone at rest or visible, or that drives nothing of a material. */
void brres_track_data_init (BrresTrackData *track, BrresType type);
/* Clear `track` afterwards, even if this fails. */
gboolean brres_track_data_read (BrresTrackData *track, const BrresPart *animation, guint entry,
                                GError **error);
/* Also takes a track that is all zeros. */
void brres_track_data_clear (BrresTrackData *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresTrackData, brres_track_data_clear)

/* A block for the caller to free, in the version and for the length of `animation`. Per-frame
 * values are cut or continued to that length. A PAT0 must list the names already. */
BrresBlock *brres_track_data_encode (const BrresTrackData *track, const BrresPart *animation,
                                     GError **error);

/* `animation` is a changeable copy; after a failure, drop it. A PAT0 gains the names that it lacks.
 * A new track comes last; its name is interned, and the caller sees to it that it is free. To
 * remove a track, call brres_subfile_remove_entry(). */
gboolean brres_animation_add_track (BrresPart *animation, const char *name,
                                    const BrresTrackData *track, GError **error);
gboolean brres_animation_replace_track (BrresPart *animation, guint entry,
                                        const BrresTrackData *track, GError **error);
