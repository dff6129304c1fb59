/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A whole tree as SVG, PNG or PDF, by the painter of the canvas. It needs no display, and can run
 * on any thread. */

#pragma once

#include "base/progress.h"
#include "draw/paint/paint.h"

typedef enum {
  BRRES_PICTURE_SVG,
  BRRES_PICTURE_PNG,
  BRRES_PICTURE_PDF,
} BrresPictureFormat;

/* A bitmap is scaled down to fit its limits. SVG and PDF keep every detail, and refuse past theirs.
 */
enum {
  BRRES_PICTURE_MAX_SIDE = 16000,      /* of a bitmap, in pixels */
  BRRES_PICTURE_MAX_PIXELS = 32 << 20, /* of a bitmap */
  BRRES_PICTURE_MAX_ENTRIES = 5000,    /* of an SVG, or a page of a PDF */
  BRRES_PICTURE_MAX_PAGES = 500,
  BRRES_PICTURE_MAX_PDF_ENTRIES = 250000, /* on all of its pages together */
};

typedef struct {
  const BrresNode *nodes;
  guint n_nodes;
  const guint8 *marks;     /* BrresMark flags by node, or NULL */
  const BrresTrace *trace; /* or NULL */
  const char *captions[2]; /* plain text, or NULL */
} BrresPage;

/* What the page points to has to last until the next call, or the end of the export. */
typedef BrresPage (*BrresPageFunc) (guint index, gpointer data);

typedef struct {
  const char *title; /* plain text, or NULL */
  BrresLayoutKind layout;
  guint n_pages; /* a PDF has them all: one for each step, or just 1 */
  guint current; /* the page that SVG and bitmaps show */
  BrresPageFunc get_page;
  gpointer data;
} BrresPicture;

/* Goes by the extension, in any letter case. */
gboolean brres_picture_format_for_path (const char *path, BrresPictureFormat *format,
                                        GError **error);

/* The contents of a file. */
GBytes *brres_picture_export (const BrresPicture *picture, BrresPictureFormat format,
                              BrresProgress *progress, GError **error);

/* An image surface, as for the clipboard. Its device scale is 1. */
cairo_surface_t *brres_picture_render (const BrresPicture *picture, BrresProgress *progress,
                                       GError **error);
