/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that move bytes inside a subfile. They need a subfile that is not opaque. */

#pragma once

#include "format/part.h"

typedef struct {
  guint32 start, end;
} BrresRange;

/* The ranges, in order, that nothing uses but one entry of `group`; or with entry 0, nothing but
 * the group and its entries. With no group there are none. */
GArray *brres_subfile_find_owned (const BrresPart *subfile, const BrresGroup *group, guint entry);

/* Replaces the bytes before the subfile's own pool, and corrects its size. */
void brres_subfile_take_bytes (BrresPart *subfile, GByteArray *bytes);

/* Removes a track with the data that no other shares, and closes up behind it. */
void brres_animation_remove_track (BrresPart *animation, guint entry);
