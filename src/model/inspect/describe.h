/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an item is, holds and weighs, in the words of the outline and the inspector.
 * The caller frees each string. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef struct {
  gsize unpacked;
  gsize packed;         /* 0 unless it was read with the compression that it has */
  gboolean is_estimate; /* for an edited container, whose size only writing it would tell */
} BrresSize;

/* Of a file, or of the files in a folder; 0 for a group inside a subfile. */
BrresSize brres_item_measure (const BrresItem *item);
/* How many bytes it takes up in what holds it, or on disk. */
gsize brres_item_get_size (const BrresItem *item);
/* Such as "1.2 MB", or "480.0 kB packed, 1.2 MB unpacked". NULL if it has no size. */
char *brres_item_describe_size (const BrresItem *item);

/* The name that modders know an item by. For a member of a Brawl ARC that is not its position, but
 * its type and stored index, or the name of a nested ARC. The bytes are interned. */
const char *brres_item_get_known_name (const BrresItem *item);
/* What is in a file, such as "FitMario00" or "InfStc.0001 and 715 more". */
char *brres_item_describe_contents (const BrresItem *item);

/* The group that shows best what a file, or an item of it, is for: that of its main model, its
 * textures or its animations. `within` itself if it holds no group. */
const BrresItem *brres_item_find_main_group (const BrresItem *within);
