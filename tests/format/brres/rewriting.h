/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decodes and encodes all that a subfile holds, and finds and saves the subfiles of a file. */

#pragma once

#include "format/brres/animation/track-data.h"
#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/splice/splice.h"

typedef struct {
  guint materials, shaders, objects, arrays, tracks;
  guint undecoded; /* too damaged to read, and left as they are */
  guint odd;       /* with commands, a summary or flags that their values do not imply */
} RewriteCounts;

/* Replaces every material, shader, object, array and track of a changeable subfile with what
 * decoding and encoding it gives, and adds to `counts`. */
gboolean rewrite_subfile (BrresPart *subfile, RewriteCounts *counts, GError **error);

/* Adds every BRRES and standalone subfile in `part` to `archives`, which borrows them. */
void list_archives (const BrresPart *part, GPtrArray *archives);

/* A changeable copy of one of those, without its compression, for the caller to release. `subfiles`
 * gets its subfiles that can be walked, which are changeable too and belong to the copy. */
BrresPart *draft_archive (const BrresPart *archive, GPtrArray *subfiles);
