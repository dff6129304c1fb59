/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Visits every field of a subfile, following its offsets by the tables of layout.h. */

#pragma once

#include "format/brres/subfile/layout.h"
#include "format/problem.h"

typedef struct BrresWalk BrresWalk;

typedef struct {
  /* Whether to enter key frames, lists and other data that hold no name and no group. */
  gboolean deep;
  /* The group that lies whole at `at`; NULL passes over it. */
  const BrresGroup *(*group) (BrresWalk *walk, gint64 at, BrresGroupKind kind);
  /* A field that lies inside the subfile. Its name or offset counts from `base`. */
  void (*field) (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size, gint64 base);
  /* Something that cannot be followed. The walk goes on with the next structure. May be NULL. */
  void (*fault) (BrresWalk *walk, BrresProblemCode code, const char *message);
} BrresVisitor;

/* What a visitor is given. It lasts only as long as the walk. */
struct BrresWalk {
  const BrresVisitor *visitor;
  gpointer data;
  BrresType type;
  BrresRecord header;
  const BrresGroup *group; /* with `entry`, whose data is being visited; NULL in the header */
  guint entry;

  /* Private */
  GHashTable *seen_groups;
  gint64 rows_left;
};

/* `span` starts with the header of a known type and version. */
void brres_walk (BrresSpan span, const BrresVisitor *visitor, gpointer data);

/* The identity of the entry whose data is being visited; 0 in the header. */
static inline BrresUid brres_walk_get_owner (const BrresWalk *walk) {
  return walk->group ? walk->group->slots[walk->entry].uid : 0;
}

/* For the parts of the walk that know one type of subfile: */

void brres_walk_fault (BrresWalk *walk, BrresProblemCode code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean brres_walk_record (BrresWalk *walk, const BrresRecord *record);
gboolean brres_walk_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                           gint64 base);
gboolean brres_walk_bytes (BrresWalk *walk, const char *label, gint64 at, gint64 size);
/* Visits an offset that cannot be null, and returns its target; 0 after a fault. */
gint64 brres_walk_offset (BrresWalk *walk, const char *label, gint64 at, gint64 base);
/* Visits a field of type KEYS, COLOURS or BITS and what it points to. */
void brres_walk_animated (BrresWalk *walk, const BrresField *field, gint64 at, gboolean constant);

void brres_walk_model (BrresWalk *walk);
void brres_walk_model_entry (BrresWalk *walk, const BrresRecord *record);
void brres_walk_animation (BrresWalk *walk);
void brres_walk_track (BrresWalk *walk, const BrresRecord *track);
