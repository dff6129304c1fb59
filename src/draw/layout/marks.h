/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a picture of a tree points out about its nodes. Marks are an array of these flags, with one
 * byte for each node. */

#pragma once

typedef enum {
  BRRES_MARK_SELECTED = 1 << 0,
  BRRES_MARK_NEW = 1 << 1,
  BRRES_MARK_ID_CHANGED = 1 << 2,
  BRRES_MARK_LEFT_CHANGED = 1 << 3,
  BRRES_MARK_RIGHT_CHANGED = 1 << 4,
  BRRES_MARK_LOST = 1 << 5,      /* a look-up of its name misses it */
  BRRES_MARK_RULED_OUT = 1 << 6, /* the tests so far show that the key is not its name */

  BRRES_MARKS_OF_CHANGE =
      BRRES_MARK_NEW | BRRES_MARK_ID_CHANGED | BRRES_MARK_LEFT_CHANGED | BRRES_MARK_RIGHT_CHANGED,
} BrresMark;
