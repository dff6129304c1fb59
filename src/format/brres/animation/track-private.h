/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers and writers of each kind of track share. Private to this folder. */

#pragma once

#include "format/brres/animation/track-data.h"
#include "format/gx/numbers.h"

/* A track inside its animation, which it borrows. */
typedef struct {
  const BrresPart *animation;
  guint entry;
  BrresRecord record;
  guint32 flags;
  guint n_frames;
} BrresStoredTrack;

BrresStoredTrack brres_stored_track_find (const BrresPart *animation, guint entry);
BrresTrackFields brres_stored_track_list_fields (const BrresStoredTrack *track);

static inline BrresStoredCurve brres_stored_track_get_curve (const BrresStoredTrack *track,
                                                             const BrresTrackField *field) {
  BrresSpan span = track->record.span;
  return (BrresStoredCurve){ span, brres_track_field_follow (field, span), field->format,
                             track->n_frames };
}

/* Fails unless `size` bytes at `at` lie inside the animation. */
gboolean brres_stored_track_require (const BrresStoredTrack *track, gint64 at, gint64 size,
                                     GError **error);

/* A track that is being encoded. Its block starts with its record. */
typedef struct {
  const BrresPart *animation;
  guint n_frames;
  BrresBlock *block;
  BrresRecord record;
} BrresTrackWriter;

static inline guint32 brres_flags_choose (BrresFlagsAsRead as_read, guint32 implied) {
  return implied == as_read.implied ? as_read.stored : implied;
}

/* Stores the track's flags, and makes room for the fields that they call for. */
BrresTrackFields brres_track_writer_set_flags (BrresTrackWriter *writer, guint32 flags);
/* Takes over `list`. */
void brres_track_writer_set_list (BrresTrackWriter *writer, const BrresTrackField *field,
                                  GByteArray *list);
gboolean brres_track_writer_set_curve (BrresTrackWriter *writer, const BrresTrackField *field,
                                       const BrresCurve *curve, GError **error);

/* The readers start from a track that brres_track_data_init() made. */
gboolean brres_chr0_read (BrresChr0Track *track, const BrresStoredTrack *stored, GError **error);
gboolean brres_vis0_read (BrresVis0Track *track, const BrresStoredTrack *stored, GError **error);
gboolean brres_pat0_read (BrresPat0Track *track, const BrresStoredTrack *stored, GError **error);
gboolean brres_srt0_read (BrresSrt0Track *track, const BrresStoredTrack *stored, GError **error);
gboolean brres_clr0_read (BrresClr0Track *track, const BrresStoredTrack *stored, GError **error);

gboolean brres_chr0_encode (const BrresChr0Track *track, BrresTrackWriter *writer, GError **error);
void brres_vis0_encode (const BrresVis0Track *track, BrresTrackWriter *writer);
gboolean brres_pat0_encode (const BrresPat0Track *track, BrresTrackWriter *writer, GError **error);
gboolean brres_srt0_encode (const BrresSrt0Track *track, BrresTrackWriter *writer, GError **error);
void brres_clr0_encode (const BrresClr0Track *track, BrresTrackWriter *writer);

/* Whether a VIS0 track that is not constant shows its bone on a frame. */
gboolean brres_vis0_get_bit (const BrresStoredTrack *stored, guint frame);
/* `layer` starts as zeros. */
gboolean brres_pat0_read_layer (BrresPat0Layer *layer, const BrresStoredTrack *stored,
                                const BrresTrackField *field, GError **error);
/* Takes a name out of a table. Every track then has to be encoded again, as the indices move. */
gboolean brres_pat0_unlist_name (BrresPart *animation, guint table, const char *name,
                                 GError **error);
/* Appends the names that a track uses and the animation's tables lack. */
gboolean brres_pat0_list_names (BrresPart *animation, const BrresPat0Track *track, GError **error);
