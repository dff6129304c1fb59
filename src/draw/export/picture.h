/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exports a tree as SVG, PNG or PDF, drawn by the same painter as the canvas. It needs no display,
 * and can run on any thread. */

#pragma once

#include "base/progress.h"
#include "draw/paint/paint.h"

typedef enum {
  BRRES_PICTURE_SVG,
  BRRES_PICTURE_PNG,
  BRRES_PICTURE_PDF,
} BrresPictureFormat;

/* A tree that is past the limits of its format is folded until it is within them. */
enum {
  BRRES_PICTURE_MAX_SIDE = 16000,      /* of a bitmap, in pixels */
  BRRES_PICTURE_MAX_PIXELS = 32 << 20, /* of a bitmap */
  BRRES_PICTURE_MAX_BOXES = 5001, /* of an SVG, or a page of a PDF: 5,000 entries and the root */
  BRRES_PICTURE_MAX_PAGES = 500,
  BRRES_PICTURE_MAX_PDF_BOXES = 250000, /* on all of its pages together */
};

typedef struct {
  const BrresNode *nodes;
  guint n_nodes;
  const guint8 *marks;      /* BrresMark flags by node, or NULL */
  const BrresNode *rebuilt; /* to compare with, or NULL */
  BrresTracing tracing;
  guint followed;          /* the entry that the page is about, which is never folded away; or 0 */
  const char *captions[2]; /* plain text, or NULL */
} BrresPage;

/* What the page points to has to last until the next call, or the end of the export. */
typedef BrresPage (*BrresPageFunc) (guint index, gpointer data);

/* Its pointers are borrowed until the export ends. */
typedef struct {
  const char *title;      /* plain text, or NULL */
  BrresLayoutKind layout; /* top down or by length */
  bool traces_in_tree;    /* a page with a trace shows the whole tree, and not a column */

  /* How the canvas shows the current page. With no folds, all that the format can hold is drawn,
   * as cards if those would fit a screen. */
  const BrresFolds *folds;
  BrresNodeForm form;

  guint n_pages; /* a PDF has them all: one for each step, or just 1 */
  guint current; /* the page that SVG and bitmaps show */
  BrresPageFunc get_page;
  gpointer data;
} BrresPicture;

/* Goes by the extension, in any letter case. */
gboolean brres_picture_format_for_path (const char *path, BrresPictureFormat *format,
                                        GError **error);

/* The contents of a file, which the caller unreferences. */
GBytes *brres_picture_export (const BrresPicture *picture, BrresPictureFormat format,
                              BrresProgress *progress, GError **error);

/* A new image surface, as for the clipboard. Its device scale is 1. */
cairo_surface_t *brres_picture_render (const BrresPicture *picture, BrresProgress *progress,
                                       GError **error);
