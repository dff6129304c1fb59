/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Costumes whose skeletons disagree. A fighter's costumes share one moveset, which knows bones by
 * index, and one set of animations, which take each bone to hang from the same parent. Every
 * costume is held against the first. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "model/snapshot/snapshot.h"

/* The fighter's skeleton in a costume, which the caller owns; NULL if the file has none. */
BrresSkeleton *brres_costume_read_skeleton (const BrresSnapshot *file);

/* Adds a note if `file` is a costume whose skeleton is not `first`, that of the file `title`. */
void brres_note_skeleton (GPtrArray *notes, const BrresSnapshot *file, const BrresSkeleton *first,
                          const char *title);
/* The same, for the first costume among the snapshots of the file's scope. */
void brres_note_skeleton_in_scope (GPtrArray *notes, const BrresSnapshot *file,
                                   const GPtrArray *scope);
