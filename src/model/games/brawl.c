/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/games/brawl.h"

typedef gboolean (*Matcher) (const char *own, const char *other);

/* Both names reach `matches` in lower case, as mods spell them in any. */
static char *find_beside (const char *path, Matcher matches) {
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *own = g_ascii_strdown (file_name, -1);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autofree char *best = NULL;
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *other = g_ascii_strdown (name, -1);
    if (strcmp (own, other) != 0 && matches (own, other) && g_strcmp0 (name, best) > 0) {
      g_free (best);
      best = g_strdup (name);
    }
  }
  return best ? g_build_filename (folder, best, NULL) : NULL;
}

static gboolean is_motion_file (const char *own, const char *other) {
  const char *motion = strstr (other, "motion");
  return g_str_has_prefix (own, "fit") && motion && motion - other > 3 &&
         strncmp (own, other, motion - other) == 0 &&
         (strcmp (motion, "motionetc.pac") == 0 || strcmp (motion, "motion.pac") == 0);
}

char *brres_find_motion_file (const BrresSnapshot *snapshot, const char *path) {
  for (guint i = 0; i < snapshot->n_items; i++)
    if (brres_part_is (snapshot->items[i].part, BRRES_MDL0))
      return find_beside (path, is_motion_file);
  return NULL;
}

static gboolean is_costume (const char *name) {
  return g_str_has_suffix (name, ".pac") || g_str_has_suffix (name, ".pcs");
}

static gboolean is_twin_file (const char *own, const char *other) {
  return is_costume (own) && is_costume (other) && strlen (own) == strlen (other) &&
         strncmp (own, other, strlen (own) - 3) == 0;
}

char *brres_find_twin_file (const char *path) {
  return find_beside (path, is_twin_file);
}

gboolean brres_documents_are_twins (const BrresDocument *a, const BrresDocument *b) {
  return a->saved && b->saved && a->saved->kind == BRRES_PART_ARC && !a->saved->edited &&
         !b->saved->edited && a->home.packing.n_codecs != b->home.packing.n_codecs &&
         g_bytes_equal (a->saved->bytes, b->saved->bytes);
}
