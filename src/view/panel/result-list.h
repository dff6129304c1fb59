/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A wide list of things found in the open files, under a heading for each file if there are
 * several. It emits "chosen" with the index of the result that the user moves to or clicks. */

#pragma once

#include "model/snapshot/snapshot.h"

#include <gtk/gtk.h>

typedef struct {
  BrresTarget (*locate) (guint index, gpointer data);
  char *(*describe) (guint index, gpointer data);       /* plain text, which the list frees */
  const char *(*get_icon) (guint index, gpointer data); /* NULL for a list without icons */
  gboolean has_long_texts; /* they get most of the width, and are wrapped */
} BrresResultSource;

#define BRRES_TYPE_RESULT_LIST (brres_result_list_get_type ())
G_DECLARE_FINAL_TYPE (BrresResultList, brres_result_list, BRRES, RESULT_LIST, GtkTreeView)

/* Call it once. `source` must be static, and `data` must outlast the list. */
void brres_result_list_set_source (BrresResultList *self, const BrresResultSource *source,
                                   gpointer data);
/* Shows results 0 to `count` - 1, whose targets must last until the next call. */
void brres_result_list_show (BrresResultList *self, guint count, gboolean with_headings);
/* Moves the cursor to a result, without emitting "chosen". */
void brres_result_list_select (BrresResultList *self, guint index);
