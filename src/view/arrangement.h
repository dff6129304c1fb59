/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which pages the work area shows, from what the user chose and what suits the group.
 * Page names must last for ever, as literals and interned strings do. */

#pragma once

#include <glib.h>

typedef struct {
  const char *first;  /* any page but the gallery, which comes in through `prefers_gallery` */
  const char *layout; /* "tree" or "size": how the tree was last shown */
  const char *second; /* any page but the tree, which is always on the left */
  gboolean shows_second;
  gboolean prefers_gallery; /* to the tree, for a group of textures */
} BrresArrangement;

/* What is being shown. */
typedef struct {
  gboolean has_textures, has_bones;
  gboolean is_tracing;
} BrresSubject;

BrresArrangement brres_arrangement_default (void);

gboolean brres_page_is_tree (const char *page);

const char *brres_arrangement_get_first (const BrresArrangement *self, BrresSubject subject);
/* Whether or not a second page is asked for. It is never the same as the first. */
const char *brres_arrangement_get_second (const BrresArrangement *self, BrresSubject subject);

void brres_arrangement_choose_first (BrresArrangement *self, BrresSubject subject,
                                     const char *page);
/* Choosing the tree puts it first, and the page that was first beside it. */
void brres_arrangement_choose_second (BrresArrangement *self, BrresSubject subject,
                                      const char *page);
