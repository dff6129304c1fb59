/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The editors that the monkey visits in turn. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef struct {
  BrresGroupKind
      group; /* an entry of such a group is selected first; a folder is one of textures */
  const char *steps[4]; /* each a choice of commands between spaces; NULL after the last */
} Editor;

/* After the last comes the first again. */
const Editor *get_editor (guint number);
/* The items of `files` that have entries for it. The caller frees the array. */
GPtrArray *list_items_for (const Editor *editor, const GPtrArray *files);
