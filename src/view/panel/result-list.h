/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A wide list of things found in files, under a heading for each file if there are
 * several. It emits "chosen" with the index of the result that the user moves to or clicks. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *(*get_file) (guint index, gpointer data); /* its label, which is interned */
  char *(*describe) (guint index, gpointer data); /* these two give text, which the list frees */
  char *(*describe_place) (guint index, gpointer data);
  const char *(*get_icon) (guint index, gpointer data); /* NULL for a list without icons */
  gboolean has_long_texts; /* they get most of the width, and are wrapped */
} BrresResultSource;

#define BRRES_TYPE_RESULT_LIST (brres_result_list_get_type ())
G_DECLARE_FINAL_TYPE (BrresResultList, brres_result_list, BRRES, RESULT_LIST, GtkTreeView)

/* Call it once. `source` must be static, and `data` must outlast the list. */
void brres_result_list_set_source (BrresResultList *self, const BrresResultSource *source,
                                   gpointer data);
/* Shows results 0 to `count` - 1. The cursor and the view stay if they fall into the same files as
 * before. */
void brres_result_list_show (BrresResultList *self, guint count, gboolean with_headings);
/* Moves the cursor to a result, without emitting "chosen". */
void brres_result_list_select (BrresResultList *self, guint index);
