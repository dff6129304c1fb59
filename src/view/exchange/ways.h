/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which a scene file could be imported where the window stands. */

#pragma once

#include "model/document/document.h"
#include "model/edit/edit.h"
#include "model/edit/motion/scene-contents.h"
#include "view/state/view.h"

typedef struct {
  char *label;
  BrresEdit *edit;      /* with its target and the scene, but no options yet */
  GPtrArray *snapshots; /* to plan it on */

  /* The scene's objects or animations, if the edit takes one of them; else NULL. */
  const GPtrArray *parts;
  const char *all_parts; /* what to call the choice of them all, if it can take all; else NULL */
  guint likeliest_part;
  const BrresGroup *bones; /* that it can fix objects to, or NULL */
} BrresImportWay;

/* It owns all of its members. */
typedef struct {
  char *path;
  BrresSceneContents contents;
  GArray *all; /* BrresImportWay; the last makes a new BRRES */
  guint likeliest;
  BrresDocument *new_file; /* the empty BRRES for that last way; not yet in the workspace */
} BrresImportWays;

/* Takes the contents of the scene at `path` over. `asked` is an edit that the user has begun, which
 * then is the likeliest way; or NULL. */
BrresImportWays *brres_import_ways_new (BrresView *view, const char *path,
                                        BrresSceneContents contents, const BrresEdit *asked);
void brres_import_ways_free (BrresImportWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresImportWays, brres_import_ways_free)

static inline const BrresImportWay *brres_import_way (const BrresImportWays *ways, guint i) {
  return &g_array_index (ways->all, BrresImportWay, i);
}

/* A name for what a way adds, as text; empty if the scene's own names are best. `part` is the
 * chosen one of the way's parts, or NULL. The caller frees the result. */
char *brres_import_ways_suggest_name (const BrresImportWays *ways, const BrresImportWay *way,
                                      const char *part);
