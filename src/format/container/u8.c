/* SPDX-License-Identifier: GPL-3.0-or-later */

/* U8 archives: a table of files and folders, their names, and the files. */

#include "base/name.h"
#include "format/reader.h"
#include "format/writer.h"

#include <glib/gi18n.h>

enum {
  TABLE_AT = 4,
  TABLE_SIZE = 8,
  DATA_AT = 12,
  HEADER_SIZE = 16,
  NODE_SIZE = 12,
  NAME_MASK = 0xFFFFFF,
  MAX_FOLDER_DEPTH = 64,
};

typedef struct {
  BrresReader *reader;
  BrresPart *archive;
  BrresSpan span;
  gint64 table, names;
  GPtrArray *files;
} Reading;

static void give_up (Reading *r, guint index, const char *cause) {
  gint64 at = r->table + NODE_SIZE * index;
  BrresProblem *damage =
      brres_part_add_damage (r->archive, BRRES_PROBLEM_DAMAGED_CONTAINER, _ ("Node %u at 0x%X: %s"),
                             index, (guint) at, cause);
  brres_problem_set_field (damage, at, NODE_SIZE);
  r->archive->salvaged = TRUE;
}

static const char *read_name (Reading *r, gint64 node) {
  gint64 at = r->names + (brres_u32 (r->span, node) & NAME_MASK);
  if (!brres_span_holds (r->span, at, 1))
    return NULL;
  const char *name = (const char *) r->span.data + at;
  gsize room = MIN (r->span.size - at, BRRES_MAX_NAME_LENGTH + 1);
  gsize length = strnlen (name, room);
  brres_budget_spend (&r->reader->budget, (gint64) length / BRRES_NAME_BYTES_PER_ITEM, 0);
  r->archive->table_end = MAX (r->archive->table_end, (guint32) (at + length + 1));
  return length < room ? brres_name_intern (name, -1) : NULL;
}

static void read_folder (Reading *r, BrresPart *folder, guint index, guint end, guint depth) {
  while (index < end) {
    gint64 node = r->table + NODE_SIZE * (gint64) index;
    guint32 start = brres_u32 (r->span, node + 4);
    guint32 size = brres_u32 (r->span, node + 8);
    gboolean is_folder = brres_u8 (r->span, node) != 0;
    const char *name = read_name (r, node);
    if (!brres_reader_charge (r->reader, 1, 0))
      return;
    BrresPart *child = NULL;
    if (!name) {
      give_up (r, index,
               _ ("its name lies outside the archive, or is past the limit of 8191 bytes"));
    } else if (is_folder && size <= index) {
      give_up (r, index, _ ("the folder ends before it starts"));
    } else if (is_folder && depth == MAX_FOLDER_DEPTH) {
      give_up (r, index, _ ("folders are nested past the limit of 64"));
    } else if (is_folder) {
      child = brres_part_new (BRRES_PART_DIRECTORY);
      read_folder (r, child, index + 1, MIN (size, end), depth + 1);
      index = MIN (size, end) - 1;
    } else if (size > 0 && start < r->names) {
      give_up (r, index, _ ("the file starts inside the archive's table"));
    } else {
      child = brres_reader_read_member (r->reader, r->archive, start, size);
      g_ptr_array_add (r->files, child);
    }
    if (child) {
      child->name = name;
      g_ptr_array_add (folder->children, child);
    }
    index++;
  }
}

static int compare_origins (gconstpointer a, gconstpointer b) {
  const BrresPart *first = *(const BrresPart *const *) a;
  const BrresPart *second = *(const BrresPart *const *) b;
  return (first->origin > second->origin) - (first->origin < second->origin);
}

void brres_u8_read (BrresReader *reader, BrresPart *part) {
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  Reading r = { reader, part, brres_span_of (part->bytes), .files = files };
  r.table = brres_u32 (r.span, TABLE_AT);
  guint32 n_nodes = brres_u32 (r.span, r.table + 8);
  r.names = r.table + NODE_SIZE * (gint64) n_nodes;
  if (r.table < HEADER_SIZE || n_nodes == 0 || r.names > (gint64) r.span.size) {
    give_up (&r, 0, _ ("the table of files does not fit in the archive"));
    return;
  }
  part->table_end = (guint32) MIN (r.names + 1, (gint64) r.span.size);
  read_folder (&r, part, 1, n_nodes, 0);

  g_ptr_array_sort (files, compare_origins);
  part->content_end = part->table_end;
  for (guint i = 0; i < files->len; i++) {
    BrresPart *file = files->pdata[i];
    if (file->origin > r.span.size)
      continue;
    file->gap = brres_slice (part->bytes, part->content_end, file->origin);
    part->content_end = MAX (part->content_end, file->origin + file->room);
  }
}

typedef struct {
  GByteArray *out;
  gsize table;
  GString *names;
  GArray *files; /* BrresPlacement */
  GArray *nodes; /* by file, the position of its node */
} Writing;

static void write_node (Writing *w, const BrresPart *part, const char *name, gsize parent) {
  gsize node = w->out->len;
  gboolean is_folder = node == w->table || part->kind == BRRES_PART_DIRECTORY;
  brres_pad_to (w->out, node + NODE_SIZE);
  brres_put_u32 (w->out->data + node, (gint64) ((gsize) is_folder << 24 | w->names->len));
  g_string_append_len (w->names, name, (gssize) strlen (name) + 1);
  if (!is_folder) {
    BrresPlacement file = { .part = part };
    g_array_append_val (w->files, file);
    g_array_append_val (w->nodes, node);
    return;
  }
  for (guint i = 0; i < part->children->len; i++)
    write_node (w, brres_part_child (part, i), brres_part_child (part, i)->name,
                (node - w->table) / NODE_SIZE);
  brres_put_u32 (w->out->data + node + 4, (gint64) parent);
  brres_put_u32 (w->out->data + node + 8, (gint64) ((w->out->len - w->table) / NODE_SIZE));
}

/* Tools can list one file under several names to save space. */
static gboolean is_alias (const BrresPart *a, const BrresPart *b) {
  return a->origin && a->origin == b->origin && a->room == b->room && !a->edited && !b->edited;
}

static gboolean write_files (Writing *w, BrresProgress *progress, GError **error) {
  brres_placements_sort (w->files);
  const BrresPlacement *written = NULL;
  for (guint i = 0; i < w->files->len; i++) {
    BrresPlacement *file = &g_array_index (w->files, BrresPlacement, i);
    if (!written || !is_alias (written->part, file->part)) {
      brres_append_gap (w->out, brres_span_of (file->part->gap), file->part->origin,
                        BRRES_GPU_ALIGNMENT);
      file->at = w->out->len;
      if (!brres_append_member (w->out, file->part, progress, error))
        return FALSE;
      file->size = w->out->len - file->at;
      written = file;
    }
    guint8 *node = w->out->data + g_array_index (w->nodes, gsize, file->index);
    brres_put_u32 (node + 4, (gint64) written->at);
    brres_put_u32 (node + 8, (gint64) written->size);
  }
  return TRUE;
}

gboolean brres_u8_write (const BrresPart *part, GByteArray *out, BrresProgress *progress,
                         GError **error) {
  BrresSpan old = brres_span_of (part->bytes);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (BrresPlacement));
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (gsize));
  Writing w = { out, brres_u32 (old, TABLE_AT), names, files, nodes };
  brres_append (out, (BrresSpan){ old.data, w.table });
  write_node (&w, part, "", 0);
  if (names->len > NAME_MASK)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A U8 archive holds 16 MiB of names at most"));
  brres_append (out, (BrresSpan){ (guint8 *) names->str, names->len });
  gsize table_end = out->len;
  if (!write_files (&w, progress, error))
    return FALSE;
  if (table_end != part->table_end) {
    gsize data_at = files->len ? g_array_index (files, BrresPlacement, 0).at
                               : brres_align (table_end, BRRES_GPU_ALIGNMENT);
    brres_put_u32 (out->data + TABLE_SIZE, (gint64) (table_end - w.table));
    brres_put_u32 (out->data + DATA_AT, (gint64) data_at);
  }
  g_autoptr (GBytes) tail = brres_slice (part->bytes, part->content_end, old.size);
  brres_append_gap (out, brres_span_of (tail), 0,
                    old.size % BRRES_GPU_ALIGNMENT ? 1 : BRRES_GPU_ALIGNMENT);
  return TRUE;
}
