/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window calls things. The caller frees each label, which is plain text. */

#pragma once

#include "model/snapshot/snapshot.h"

/* The folder named "." that wraps the files of many U8 archives is left out everywhere. */
gboolean brres_item_is_hidden (const BrresItem *item);

/* The last part of a path. */
char *brres_label_file (const char *path);
char *brres_label_item (const BrresItem *item);
/* The way down to an item from its file, which is left out; "" for the file itself. */
char *brres_label_trail (const BrresItem *item);
/* From a target up to its file, so that a narrow list cuts off what says the least. */
char *brres_label_place (BrresTarget target);
