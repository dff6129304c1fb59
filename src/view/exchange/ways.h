/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which a scene file could be imported where the window stands. */

#pragma once

#include "model/document/document.h"
#include "model/edit/edit.h"
#include "view/state/view.h"

typedef struct {
  char *label;
  BrresEdit *edit;      /* with its target and the scene, but no options yet */
  GPtrArray *snapshots; /* to plan it on */
} BrresImportWay;

/* It owns all of its members. */
typedef struct {
  char *path;
  GArray *all; /* BrresImportWay; the last makes a new BRRES */
  guint likeliest;
  BrresDocument *new_file; /* the empty BRRES for that last way; not yet in the workspace */
} BrresImportWays;

/* `asked` is an edit that the user has begun, which then is the likeliest way; or NULL. */
BrresImportWays *brres_import_ways_new (BrresView *view, const char *path, const BrresEdit *asked);
void brres_import_ways_free (BrresImportWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresImportWays, brres_import_ways_free)

static inline const BrresImportWay *brres_import_way (const BrresImportWays *ways, guint i) {
  return &g_array_index (ways->all, BrresImportWay, i);
}

/* The scene file's name without its extension, as text. The caller frees it. */
char *brres_import_ways_get_stem (const BrresImportWays *ways);
