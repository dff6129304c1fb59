/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The header of a BRRES, and the making of new archives, which the caller owns. */

#pragma once

#include "format/part.h"

enum {
  BRRES_ARCHIVE_BYTE_ORDER = 4,
  BRRES_ARCHIVE_SIZE = 8,
  BRRES_ARCHIVE_ROOT_AT = 12,
  BRRES_ARCHIVE_SECTIONS = 14,
  BRRES_ROOT_SECTION = 16,
  BRRES_ROOT_SIZE = 20,
  BRRES_ROOT_GROUP = 24,
  BRRES_BIG_ENDIAN_MARK = 0xFEFF,
  BRRES_ARCHIVE_PADDING = 128,
};

/* A BRRES with no folders. */
BrresPart *brres_archive_new (void);

/* A subfile of `archive` as a standalone file. */
BrresPart *brres_standalone_new (const BrresPart *subfile, const BrresPart *archive);
