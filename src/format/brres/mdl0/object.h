/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An object of a model as plain values: its arrays, its matrix and its primitives. Encoding what
 * was read gives the same bytes. edit/edit.h puts objects into a model. */

#pragma once

#include "format/brres/mdl0/array.h"
#include "format/gx/primitive.h"

#define BRRES_NO_ARRAY 0xFFFFU
#define BRRES_NO_MATRIX G_MAXUINT32

/* What an object stores that follows from the rest of it: counts, its matrix list, its setup list
 * and a copy of some of that list's registers. */
typedef struct BrresObjectSummary BrresObjectSummary;

/* It owns `primitives`, which the caller may change, and the summaries. */
typedef struct {
  guint matrix_id; /* of a rigid object; BRRES_NO_MATRIX if the primitives load their own */
  guint flags;
  guint arrays[BRRES_N_ARRAY_SLOTS]; /* an index in the slot's group, or BRRES_NO_ARRAY */
  BrresPrimitiveList primitives;

  /* Encoding works the summary out. Where a tool stored another, that stays for as long as the
   * object implies what it did when it was read. Both are NULL otherwise. */
  BrresObjectSummary *odd_summary, *implied_summary;
} BrresObjectData;

/* Clear `object` afterwards, even if this fails. The message of a failure is a clause about the
 * object, such as "its setup list is damaged". */
gboolean brres_object_read (BrresObjectData *object, const BrresPart *model, guint entry,
                            GError **error);
void brres_object_clear (BrresObjectData *object);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresObjectData, brres_object_clear)

/* A block for the caller to free, or NULL if a value does not fit. */
BrresBlock *brres_object_encode (const BrresObjectData *object, guint version, GError **error);

/* Finds the matrices that an object names without decoding its vertices, even if it is damaged. It
 * names them twice, in its matrix list and by loading them, and the two should agree. */

typedef void (*BrresMatrixFunc) (guint matrix_id, gpointer data);

typedef struct {
  BrresMatrixFunc on_listed, on_loaded;
  gpointer data;
  gint64 stuck_at[BRRES_N_OBJECT_LISTS]; /* the command that ended a display list early, or 0 */
} BrresObjectScan;

/* Passes over lists that lie outside the model. */
void brres_object_scan (const BrresRecord *object, BrresObjectScan *scan);
