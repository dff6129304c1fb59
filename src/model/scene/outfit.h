/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts that a fighter shows while it stands and waits. A costume holds every face and weapon;
 * the moveset and the VIS0 of the waiting animation say which of them show. */

#pragma once

#include "base/progress.h"
#include "model/preview/pose.h"

/* Whether this is the model of a costume that the moveset is about. */
gboolean brres_model_is_fighter (const BrresItem *model);

/* Reads the moveset and the animations that lie beside the costume at `path`, unless they are among
 * `open`. What cannot be read is left out. The caller owns the array of snapshots. */
GPtrArray *brres_outfit_read_files (const BrresSnapshot *costume, const char *path,
                                    const GPtrArray *open, BrresProgress *progress);

/* By bone, whether it is visible; the caller frees that. NULL if neither `open` nor `others` has
 * anything to say about it. */
gboolean *brres_outfit_find (const BrresPreview *fighter, const GPtrArray *open,
                             const GPtrArray *others);
/* Shows and hides the bones that the pose's own animation leaves alone, and their objects. */
void brres_outfit_put_on (const gboolean *outfit, BrresPose *pose, gboolean shows_hidden);
