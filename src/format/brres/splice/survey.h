/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first step of a splice: finds which bytes of a subfile stay, which leave, and where its
 * offsets are. Private to this folder. */

#pragma once

#include "format/part.h"

/* Bytes that some structure claims. */
typedef struct {
  guint32 start, end;
  guint32 user_data; /* the start of the user data that it is part of, or 0 */
  guint16 entry;     /* if it leaves, the entry that it leaves with */
  guint8 unit;       /* it may only move by a multiple of this */
  guint8 is_list;    /* key frames or per-frame values, which tracks may share */
} BrresPiece;

typedef struct {
  gint64 at, base;
  gboolean is_size; /* it gives the end of what starts at `base` */
} BrresSurveyedOffset;

typedef struct {
  const BrresPart *subfile; /* borrowed */
  GArray *staying;          /* BrresPiece */
  GArray *leaving;          /* BrresPiece, by entry; bytes that are shared are in both */
  GArray *offsets;          /* BrresSurveyedOffset, of what stays */

  /* Where the last of each thing ends; 0 if there is none. Shared lists do not count. */
  gint64 header_end;
  gint64 group_ends[BRRES_N_GROUP_KINDS], entry_ends[BRRES_N_GROUP_KINDS];
} BrresSurvey;

/* `is_leaving` says for each entry of `group` whether its data goes. Both may be NULL. */
void brres_survey_init (BrresSurvey *survey, const BrresPart *subfile, const BrresGroup *group,
                        const gboolean *is_leaving);
void brres_survey_clear (BrresSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresSurvey, brres_survey_clear)

static inline BrresPiece *brres_pieces_get (const GArray *pieces, guint i) {
  return &g_array_index (pieces, BrresPiece, i);
}

void brres_pieces_sort (GArray *pieces);

/* The ranges (BrresPiece) that only leaving entries use, in order. Sorts both lists of pieces. */
GArray *brres_survey_find_cuts (BrresSurvey *survey);

/* Where a new group of this kind belongs, and the data of a new entry of it. Nintendo's order is
 * kept where the subfile has it. Call these after brres_survey_find_cuts(). */
gint64 brres_survey_place_group (const BrresSurvey *survey, BrresGroupKind kind);
gint64 brres_survey_place_entry (const BrresSurvey *survey, BrresGroupKind kind);
