/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/document.h"

#include "base/system/disk.h"
#include "format/brres/archive.h"
#include "format/foreign.h"
#include "format/name-list.h"
#include "model/games/games.h"
#include "model/references/bindings.h"

#include <glib/gi18n.h>

enum {
  MAX_KINDS_LISTED = 5,
};

static const struct {
  const char *extension;
  BrresCodec codec;
  gboolean takes_any_lz;
} extensions[] = {
  { "brres", BRRES_CODEC_NONE, FALSE },  { "arc", BRRES_CODEC_NONE, FALSE },
  { "u8", BRRES_CODEC_NONE, FALSE },     { "pac", BRRES_CODEC_NONE, FALSE },
  { "brmdl", BRRES_CODEC_NONE, FALSE },  { "brtex", BRRES_CODEC_NONE, FALSE },
  { "brplt", BRRES_CODEC_NONE, FALSE },  { "branm", BRRES_CODEC_NONE, FALSE },
  { "brcha", BRRES_CODEC_NONE, FALSE },  { "brvia", BRRES_CODEC_NONE, FALSE },
  { "brcla", BRRES_CODEC_NONE, FALSE },  { "brtpa", BRRES_CODEC_NONE, FALSE },
  { "brtsa", BRRES_CODEC_NONE, FALSE },  { "brsha", BRRES_CODEC_NONE, FALSE },
  { "brsca", BRRES_CODEC_NONE, FALSE },  { "szs", BRRES_CODEC_YAZ0, FALSE },
  { "carc", BRRES_CODEC_YAZ0, FALSE },   { "pcs", BRRES_CODEC_LZ10, TRUE },
  { "lz", BRRES_CODEC_LZ11, TRUE },      { "cmp", BRRES_CODEC_LZ11, FALSE },
  { "cmpres", BRRES_CODEC_LZ11, FALSE }, { "cmparc", BRRES_CODEC_LZ11, FALSE },
  { "lh", BRRES_CODEC_LH, FALSE },       { "lz77", BRRES_CODEC_LZ77, TRUE },
  { "bz", BRRES_CODEC_WBZ, FALSE },      { "wbz", BRRES_CODEC_WBZ, FALSE },
  { "wlz", BRRES_CODEC_WLZ, FALSE },     { "ybz", BRRES_CODEC_YBZ, FALSE },
  { "ylz", BRRES_CODEC_YLZ, FALSE },
};

static const char *extension_of (const char *path) {
  const char *dot = strrchr (path, '.');
  return dot && !strpbrk (dot, "/" G_DIR_SEPARATOR_S) ? dot + 1 : "";
}

static int find_extension (const char *path) {
  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (extension_of (path), extensions[i].extension) == 0)
      return (int) i;
  return -1;
}

const char *brres_get_known_extension (guint n) {
  if (n < G_N_ELEMENTS (extensions))
    return extensions[n].extension;
  n -= (guint) G_N_ELEMENTS (extensions);
  return n < BRRES_N_TYPES ? brres_types[n].magic : NULL;
}

gboolean brres_has_known_extension (const char *file_name) {
  const char *known;
  for (guint i = 0; (known = brres_get_known_extension (i)); i++)
    if (g_ascii_strcasecmp (extension_of (file_name), known) == 0)
      return TRUE;
  return FALSE;
}

gboolean brres_file_may_be_ours (const char *path) {
  guint8 start[4096];
  gssize size = brres_disk_read_start (path, start, sizeof start);
  /* If it cannot be read, opening it will say why. */
  return size < 0 || brres_format_is_ours ((BrresSpan){ start, size });
}

BrresPacking brres_packing_of (BrresCodec codec) {
  return (BrresPacking){ codec != BRRES_CODEC_NONE, { (guint8) codec } };
}

BrresPacking brres_document_choose_packing (const BrresDocument *document, const char *path) {
  BrresPacking present = document->home.packing;
  int wanted = find_extension (path);
  if (wanted < 0 || document->snapshot->root->kind == BRRES_PART_LIST ||
      (document->home.path && find_extension (document->home.path) == wanted))
    return present;
  gboolean is_lz = present.n_codecs == 1 &&
                   (present.codecs[0] == BRRES_CODEC_LZ10 || present.codecs[0] == BRRES_CODEC_LZ11);
  return is_lz && extensions[wanted].takes_any_lz ? present
                                                  : brres_packing_of (extensions[wanted].codec);
}

void brres_destination_clear (BrresDestination *destination) {
  g_clear_pointer (&destination->path, g_free);
  g_clear_pointer (&destination->contents, g_bytes_unref);
}

void brres_destination_copy (BrresDestination *to, const BrresDestination *from) {
  brres_destination_clear (to);
  *to = *from;
  to->path = g_strdup (from->path);
  to->contents = from->contents ? g_bytes_ref (from->contents) : NULL;
}

BrresDocument *brres_document_new (const BrresPart *root, const char *title) {
  BrresDocument *document = g_new0 (BrresDocument, 1);
  document->snapshot = brres_snapshot_new (root, title, NULL);
  document->saved = brres_part_ref (root);
  document->home.packing = root->packing;
  return document;
}

BrresDocument *brres_document_new_archive (const char *title) {
  g_autoptr (BrresPart) archive = brres_archive_new ();
  return brres_document_new (archive, title);
}

BrresDocument *brres_document_new_from_bytes (GBytes *bytes, const char *title) {
  g_autoptr (BrresPart) root = brres_part_read (bytes, NULL, NULL);
  return brres_document_new (root, title);
}

BrresDocument *brres_document_new_scratch (const BrresGroup *group, const char *title) {
  g_autoptr (BrresPart) list = brres_part_new (BRRES_PART_LIST);
  g_ptr_array_add (list->groups, brres_group_ref (group));
  return brres_document_new (list, title);
}

BrresGroup *brres_scratch_from_text (const char *text, GError **error) {
  return brres_name_list_read ((BrresSpan){ (const guint8 *) text, strlen (text) }, error);
}

static BrresGroup *read_list (const char *path, GError **error) {
  g_autoptr (GBytes) text = brres_disk_read_input (path, error);
  BrresGroup *group = text ? brres_name_list_read (brres_span_of (text), error) : NULL;
  g_autofree char *shown = brres_disk_show_path (path);
  if (text && !group)
    g_prefix_error (error, "%s: ", shown);
  return group;
}

BrresGroup *brres_scratch_from_names (const char *list, const char *const *names, GError **error) {
  g_autoptr (BrresGroup) listed = list ? read_list (list, error) : NULL;
  return list && !listed ? NULL : brres_name_list_extend (listed, names, error);
}

BrresGroup *brres_scratch_copy (const BrresGroup *group) {
  g_autofree guint16 *holders = brres_group_get_holders (group);
  guint count = 0;
  for (guint i = 1; i < group->n_nodes; i++)
    count += holders[i] == i;
  g_autoptr (BrresGroup) copy = brres_group_new (BRRES_GROUP_SCRATCH, count);
  for (guint i = 1, entry = 1; i < group->n_nodes; i++)
    if (holders[i] == i)
      brres_group_set_name (copy, entry++, group->nodes[i].name);
  return brres_group_edit (copy, BRRES_CHANGE_REBUILD, 0, NULL);
}

void brres_document_free (BrresDocument *document) {
  brres_snapshot_unref (document->snapshot);
  g_clear_pointer (&document->saved, brres_part_unref);
  brres_destination_clear (&document->home);
  brres_destination_clear (&document->pair);
  g_free (document);
}

gboolean brres_document_is_modified (const BrresDocument *document) {
  return document->snapshot->root != document->saved;
}

const BrresProblem *brres_snapshot_get_failure (const BrresSnapshot *snapshot) {
  const BrresPart *root = snapshot->root;
  if (!root->damage || root->children->len > 0 || brres_snapshot_has_content (snapshot))
    return NULL;
  return root->damage->pdata[root->damage->len - 1];
}

static gboolean require_readable (const BrresSnapshot *snapshot, BrresOpenMode mode,
                                  GError **error) {
  const BrresPart *root = snapshot->root;
  if (brres_snapshot_has_content (snapshot))
    return brres_bindings_require_feasible (snapshot, error);
  for (guint i = 0; i < snapshot->n_items; i++) {
    const GPtrArray *damage = snapshot->items[i].part->damage;
    const BrresProblem *first = damage ? damage->pdata[0] : NULL;
    if (first && first->code == BRRES_PROBLEM_PAST_LIMIT)
      return brres_fail (error, BRRES_ERROR_LIMIT, "%s", first->message);
  }
  if (brres_snapshot_get_failure (snapshot)) {
    const BrresProblem *first = root->damage->pdata[0];
    return mode & BRRES_OPEN_DAMAGED_TOO ||
           brres_fail (error, BRRES_ERROR_DAMAGED, "%s", first->message);
  }
  const char *obstacle = brres_foreign_explain (brres_span_of (root->bytes));
  if (obstacle)
    return brres_fail (error, BRRES_ERROR_FOREIGN, "%s", obstacle);
  if (root->kind != BRRES_PART_RAW ||
      brres_span_has_magic (brres_span_of (root->stored), 0, "Yaz0"))
    return TRUE;
  g_autofree char *what = brres_part_describe (root);
  return brres_fail (error, BRRES_ERROR_FOREIGN,
                     _ ("Not a BRRES, a subfile or a container of them, but: %s"), what);
}

static BrresDocument *read_document (GBytes *bytes, const char *path, BrresOpenMode mode,
                                     BrresProgress *progress, GError **error) {
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *title = brres_disk_show_path (file_name);
  g_autoptr (BrresPart) root = brres_part_read (bytes, progress, error);
  if (!root)
    return NULL;
  /* A list may begin with a name such as TEX0, but unlike our formats it holds no zero byte. */
  BrresSpan span = brres_span_of (bytes);
  gboolean is_text = root->kind == BRRES_PART_RAW || !memchr (span.data, 0, span.size);
  if (mode & BRRES_OPEN_LISTS_TOO && is_text && !brres_has_known_extension (path)) {
    g_autoptr (GError) list_error = NULL;
    g_autoptr (BrresGroup) group = brres_name_list_read (span, &list_error);
    if (group)
      return brres_document_new_scratch (group, title);
    if (!g_error_matches (list_error, BRRES_ERROR, BRRES_ERROR_FOREIGN)) {
      g_propagate_error (error, g_steal_pointer (&list_error));
      return NULL;
    }
  }
  g_autoptr (BrresDocument) document = brres_document_new (root, title);
  return require_readable (document->snapshot, mode, error) ? g_steal_pointer (&document) : NULL;
}

BrresDocument *brres_document_open (const char *path, BrresOpenMode mode, BrresProgress *progress,
                                    GError **error) {
  guint64 stamp = brres_disk_get_stamp (path);
  g_autoptr (GBytes) bytes = brres_disk_read (path, error);
  BrresDocument *document = bytes ? read_document (bytes, path, mode, progress, error) : NULL;
  if (document) {
    document->snapshot->scope = brres_games_find_scope (document->snapshot->root, path);
    document->home.path = g_strdup (path);
    document->home.stamp = stamp;
    document->home.contents = g_steal_pointer (&bytes);
  } else if (bytes) {
    g_autofree char *shown = brres_disk_show_path (path);
    g_prefix_error (error, "%s: ", shown);
  }
  return document;
}

char *brres_document_explain_emptiness (const BrresDocument *document) {
  const BrresSnapshot *snapshot = document->snapshot;
  if (brres_snapshot_has_content (snapshot) || brres_snapshot_get_failure (snapshot))
    return NULL;
  g_autofree char *what = brres_part_describe (snapshot->root);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint n_files = 0;
  for (guint i = 1; i < snapshot->n_items; i++) {
    if (snapshot->items[i].part->kind != BRRES_PART_RAW)
      continue;
    g_autofree char *kind = brres_part_describe (snapshot->items[i].part);
    if (kinds->len < MAX_KINDS_LISTED &&
        !g_ptr_array_find_with_equal_func (kinds, kind, g_str_equal, NULL))
      g_ptr_array_add (kinds, g_steal_pointer (&kind));
    n_files++;
  }
  if (n_files == 0)
    return g_strdup_printf (_ ("This %s holds no BRRES"), what);
  g_autofree char *list = g_strjoinv (", ", (GStrv) kinds->pdata);
  return g_strdup_printf (ngettext ("This %s holds no BRRES, but %u other file (%s)",
                                    "This %s holds no BRRES, but %u other files (%s)", n_files),
                          what, n_files, list);
}
