/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is kept of a file that is not open: its names, where each is, and its problems. That is
 * about a fortieth of the file. An index is immutable and reference counted, so any thread may read
 * it. The caller owns each index and text that a function here returns. */

#pragma once

#include "model/index/survey.h"
#include "model/references/bindings.h"

/* A target by position. It means the same in every snapshot of the same bytes. */
typedef struct {
  guint32 item;
  guint16 entry;
  guint8 names;        /* the BrresNamespace of what it is, or of what it refers to */
  guint8 is_reference; /* or else an entry */
} BrresSpot;

typedef struct {
  const char *name;       /* interned */
  const BrresSpot *spots; /* the entries that bear it, and then the references to it */
  guint32 n_entries, n_spots;
  guint32 folded_at; /* where it starts in the index's `folded` */
} BrresIndexedName;

/* A line of the file's summary of problems. */
typedef struct {
  const BrresProblem *problem; /* without its members */
  guint count;
  gboolean has_cure;
  BrresSpot spot;
  const char *entry_name; /* interned; NULL if the spot is no entry */
} BrresIndexedProblem;

typedef struct {
  const char *name; /* interned; NULL for an item that a trail leaves out */
  guint32 parent;
  gboolean is_folder; /* of a BRRES */
} BrresIndexedItem;

typedef struct {
  guint64 stamp; /* of the file when it was read, or 0 */
  BrresScope scope;
  char *failure;       /* why it cannot be read; or NULL */
  gboolean is_foreign; /* it is of another format */

  BrresIndexedItem *items;
  BrresIndexedName *names; /* each once, in the order of the file */
  guint n_items, n_names;
  BrresSpot *spots;
  char *folded; /* the names in lower case, each followed by a zero byte */
  gsize folded_size;

  GArray *problems; /* BrresIndexedProblem */
  GPtrArray *held_problems;
  guint n_errors;
} BrresFileIndex;

/* Only the names. */
BrresFileIndex *brres_file_index_new (const BrresSnapshot *file);
/* Of a survey with notes. */
BrresFileIndex *brres_file_index_new_from_finding (const BrresFinding *finding);
BrresFileIndex *brres_file_index_ref (const BrresFileIndex *index);
void brres_file_index_unref (BrresFileIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresFileIndex, brres_file_index_unref)

/* NULL if the file does not have the name, which is interned. */
const BrresIndexedName *brres_file_index_find_name (const BrresFileIndex *index, const char *name);
gboolean brres_file_index_has_problem (const BrresFileIndex *index, BrresProblemCode code);
/* The way down to an item, such as "ModelData[0] › FitMario00 › Bones"; "" for the root. */
char *brres_file_index_describe_item (const BrresFileIndex *index, guint item);

BrresSpot brres_spot_of (BrresTarget target);
/* In a snapshot of other bytes, this is some target of the file; at worst its root. */
BrresTarget brres_spot_resolve (BrresSpot spot, const BrresSnapshot *file);

static inline gboolean brres_spot_equal (BrresSpot a, BrresSpot b) {
  return a.item == b.item && a.entry == b.entry;
}

/* Whether repair has a cure for a line of a summary, or for one of the problems that it stands for.
 */
gboolean brres_summary_line_has_cure (const BrresProblem *line);
