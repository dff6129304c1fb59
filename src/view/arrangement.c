/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/arrangement.h"

BrresArrangement brres_arrangement_default (void) {
  return (BrresArrangement){ "tree", "tree", "preview", .prefers_gallery = TRUE };
}

gboolean brres_page_is_tree (const char *page) {
  return g_str_equal (page, "tree") || g_str_equal (page, "size");
}

static gboolean suits (const char *page, BrresSubject subject) {
  if (g_str_equal (page, "gallery"))
    return subject.has_textures;
  return !g_str_equal (page, "skeleton") || subject.has_bones;
}

const char *brres_arrangement_get_first (const BrresArrangement *self, BrresSubject subject) {
  const char *page = suits (self->first, subject) ? self->first : self->layout;
  gboolean is_gallery_beside = self->shows_second && g_str_equal (self->second, "gallery");
  gboolean wants_gallery =
      self->prefers_gallery && subject.has_textures && !subject.is_tracing && !is_gallery_beside;
  return brres_page_is_tree (page) && wants_gallery ? "gallery" : page;
}

const char *brres_arrangement_get_second (const BrresArrangement *self, BrresSubject subject) {
  const char *first = brres_arrangement_get_first (self, subject);
  const char *const candidates[] = { self->second, "preview", "skeleton", "gallery" };
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (suits (candidates[i], subject) && !g_str_equal (candidates[i], first))
      return candidates[i];
  return "table";
}

void brres_arrangement_choose_first (BrresArrangement *self, BrresSubject subject,
                                     const char *page) {
  if (self->shows_second && g_str_equal (page, brres_arrangement_get_second (self, subject)))
    self->shows_second = FALSE; /* it is wanted at full size */
  if (g_str_equal (page, "gallery")) {
    self->prefers_gallery = TRUE;
    self->first = self->layout;
    return;
  }
  self->first = page;
  if (brres_page_is_tree (page))
    self->layout = page;
  if (brres_page_is_tree (page) && subject.has_textures)
    self->prefers_gallery = FALSE;
}

void brres_arrangement_choose_second (BrresArrangement *self, BrresSubject subject,
                                      const char *page) {
  const char *first = brres_arrangement_get_first (self, subject);
  if (brres_page_is_tree (page) && brres_page_is_tree (first))
    return;
  if (brres_page_is_tree (page) && subject.has_textures && !subject.is_tracing)
    self->prefers_gallery = FALSE;
  gboolean tree_comes_first = brres_page_is_tree (page) || g_str_equal (page, first);
  self->second = tree_comes_first ? first : page;
  self->shows_second = TRUE;
  if (tree_comes_first)
    self->first = self->layout;
}
