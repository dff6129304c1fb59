/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/project/links.h"

#include "base/error.h"
#include "base/lines.h"
#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "base/words.h"

#include <glib/gi18n.h>

enum {
  MAX_PATHS = 4096,
};

typedef struct {
  GPtrArray *links;
  guint n_paths;
} Parser;

GPtrArray *brres_links_new (void) {
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

GPtrArray *brres_links_find (const GPtrArray *links, const char *path) {
  for (guint i = 0; i < links->len; i++)
    if (g_ptr_array_find (links->pdata[i], path, NULL))
      return links->pdata[i];
  return NULL;
}

void brres_links_join (GPtrArray *links, const GPtrArray *paths) {
  g_autoptr (GPtrArray) joined = g_ptr_array_new ();
  for (guint i = 0; i < paths->len; i++) {
    GPtrArray *group = brres_links_find (links, paths->pdata[i]);
    if (group) {
      g_ptr_array_extend (joined, group, NULL, NULL);
      g_ptr_array_remove (links, group);
    } else if (!g_ptr_array_find (joined, paths->pdata[i], NULL)) {
      g_ptr_array_add (joined, paths->pdata[i]);
    }
  }
  if (joined->len > 1)
    g_ptr_array_add (links, g_steal_pointer (&joined));
}

void brres_links_remove (GPtrArray *links, const char *path) {
  GPtrArray *group = brres_links_find (links, path);
  if (group && g_ptr_array_remove (group, (gpointer) path) && group->len < 2)
    g_ptr_array_remove (links, group);
}

static gboolean parse_line (const char *line, guint number G_GNUC_UNUSED, gpointer data,
                            GError **error) {
  Parser *parser = data;
  g_auto (GStrv) words = brres_words_split (line, error);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  for (GStrv word = words; word && *word; word++) {
    if (++parser->n_paths > MAX_PATHS)
      return brres_fail (error, BRRES_ERROR_LIMIT, _ ("It is past the limit of %d linked files"),
                         MAX_PATHS);
    g_autofree char *path = brres_name_from_text (*word, error);
    if (!path)
      return FALSE;
    g_ptr_array_add (paths, (gpointer) brres_name_intern (path, -1));
  }
  brres_links_join (parser->links, paths);
  return words != NULL;
}

GPtrArray *brres_links_parse (GBytes *text, GError **error) {
  g_autoptr (GPtrArray) links = brres_links_new ();
  return brres_lines_foreach (brres_span_of (text), parse_line, &(Parser){ links, 0 }, error)
             ? g_steal_pointer (&links)
             : NULL;
}

guint64 brres_links_get_stamp (const char *folder) {
  g_autofree char *path = g_build_filename (folder, BRRES_LINKS_FILE, NULL);
  return brres_disk_get_stamp (path);
}

GPtrArray *brres_links_read (const char *folder, GError **error) {
  g_autofree char *path = g_build_filename (folder, BRRES_LINKS_FILE, NULL);
  if (!brres_disk_is_file (path))
    return brres_links_new ();
  g_autoptr (GBytes) text = brres_disk_read (path, error);
  GPtrArray *links = text ? brres_links_parse (text, error) : NULL;
  g_autofree char *shown = brres_disk_show_path (path);
  if (text && !links)
    g_prefix_error (error, "%s: ", shown);
  return links;
}

gboolean brres_links_write (const GPtrArray *links, const char *folder, GError **error) {
  GString *text =
      g_string_new ("# BRRES Viewer treats the files of each line as loaded together.\n");
  for (guint i = 0; i < links->len; i++) {
    const GPtrArray *group = links->pdata[i];
    g_autoptr (GString) line = g_string_new (NULL);
    for (guint k = 0; k < group->len; k++) {
      g_autofree char *word = brres_words_from_name (group->pdata[k]);
      brres_words_append (line, word);
    }
    g_string_append_printf (text, "%s\n", line->str + 1);
  }
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  g_autofree char *path = g_build_filename (folder, BRRES_LINKS_FILE, NULL);
  return brres_disk_write (path, bytes, error);
}
