/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks which objects of a file to copy into a model, and which bone is to hold them. */

#pragma once

#include "model/edit/edit.h"

#include <gtk/gtk.h>

/* The edits (BrresEdit) that copy them from `file`, which is at `path`, to the model that `place`
 * lies in. The caller owns them. NULL if that is cancelled, or with an error if the file has no
 * objects. */
GPtrArray *brres_object_chooser_run (GtkWindow *parent, const BrresSnapshot *file, const char *path,
                                     const BrresItem *place, GError **error);
