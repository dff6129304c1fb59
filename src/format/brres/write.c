/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a BRRES or a standalone subfile. Files are copied in the order in which they lay, and only
 * their groups, name pointers and offsets to one another are filled in.
 *
 * A file whose name pointers are not all known "keeps its distance": from it onwards everything
 * stays where it was relative to the old pool, which is kept whole. What no longer fits there goes
 * before it, so that the pool stays last and is still known for one when the file is read again. */

#include "format/brres/archive.h"
#include "format/brres/pool.h"
#include "format/reader.h"
#include "format/writer.h"

typedef struct {
  const BrresPart *archive;
  GByteArray *out;
  GArray *pointers;      /* into the shared pool */
  GArray *files;         /* BrresPlacement */
  GHashTable *positions; /* by part, where it was written */
  GPtrArray *run;        /* subfiles that wait for the payload that they share */
  BrresProgress *progress;
} Writing;

static GArray *new_pointers (void) {
  return g_array_new (FALSE, FALSE, sizeof (BrresPointer));
}

static gsize position_of (const Writing *w, const BrresPart *part) {
  return GPOINTER_TO_SIZE (g_hash_table_lookup (w->positions, part));
}

static void set_position (Writing *w, const BrresPart *part) {
  g_hash_table_insert (w->positions, (gpointer) part, GSIZE_TO_POINTER (w->out->len));
}

static void add_to_u32 (GByteArray *out, gsize at, gint64 change) {
  brres_put_u32 (out->data + at,
                 brres_u32 ((BrresSpan){ out->data, out->len }, (gint64) at) + change);
}

static void finish_run (Writing *w) {
  if (w->run->len == 0)
    return;
  brres_pad_to (w->out, brres_align (w->out->len, BRRES_GPU_ALIGNMENT));
  for (guint i = 0; i < w->run->len; i++) {
    const BrresPart *subfile = w->run->pdata[i];
    BrresRecord header = brres_subfile_get_header (subfile);
    gsize start = position_of (w, subfile);
    gint64 shift =
        (gint64) (w->out->len - start) - brres_record_follow (&header, BRRES_TAG_DATA, 0);
    add_to_u32 (w->out, start + brres_record_field_at (&header, BRRES_TAG_DATA, 0), shift);
    add_to_u32 (w->out, start + BRRES_SUBFILE_SIZE, shift);
  }
  brres_append (w->out, brres_span_of (((const BrresPart *) w->run->pdata[0])->payload));
  g_ptr_array_set_size (w->run, 0);
}

static gboolean continues_run (const Writing *w, const BrresPart *part) {
  return w->run->len > 0 && ((const BrresPart *) w->run->pdata[0])->payload == part->payload;
}

static void write_subfile (Writing *w, const BrresPart *subfile) {
  GByteArray *out = w->out;
  gsize start = out->len;
  brres_append (out, brres_span_of (subfile->bytes));
  brres_put_u32 (out->data + start + BRRES_SUBFILE_BACK, -(gint64) start);

  g_autoptr (GArray) own_pointers = subfile->own_pool.end ? new_pointers () : NULL;
  GArray *pointers = own_pointers ? own_pointers : w->pointers;
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *group = brres_part_group (subfile, i);
    brres_group_write (group, out->data + start + group->at);
    brres_pointers_add_group (pointers, group, start + group->at);
    if (subfile->keeps_distance)
      brres_group_write_stale_pointers (group, out->data + start + group->at);
  }
  for (guint i = 0; i < subfile->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (subfile, i);
    if (field->name)
      brres_pointers_add (pointers, start + field->at, start + field->base, field->name);
    else if (!subfile->keeps_distance) /* it could come to land on some string */
      brres_put_u32 (out->data + start + field->at, 0);
  }

  if (own_pointers)
    brres_pool_write (out, own_pointers, subfile->own_pool.spare, 0, 0);
  if (subfile->payload) {
    if (own_pointers)
      brres_pad_to (out, brres_align (out->len, BRRES_GPU_ALIGNMENT));
    g_ptr_array_add (w->run, (gpointer) subfile);
  } else if (own_pointers) {
    gint64 size = brres_u32 (brres_span_of (subfile->bytes), BRRES_SUBFILE_SIZE);
    brres_pad_to (out, out->len + size - subfile->own_pool.end);
    brres_put_u32 (out->data + start + BRRES_SUBFILE_SIZE, (gint64) (out->len - start));
  }
}

static gboolean write_file (Writing *w, const BrresPart *part, GError **error) {
  set_position (w, part);
  if (part->kind != BRRES_PART_SUBFILE)
    return brres_append_member (w->out, part, w->progress, error);
  gsize size = g_bytes_get_size (part->bytes) + brres_span_of (part->payload).size;
  if (!brres_require_room (w->out, size, error))
    return FALSE;
  write_subfile (w, part);
  return TRUE;
}

static gboolean append_file (Writing *w, const BrresPart *part, GError **error) {
  if (!continues_run (w, part)) {
    finish_run (w);
    brres_append_gap (w->out, brres_span_of (part->gap), part->origin,
                      part->type < BRRES_N_TYPES ? brres_types[part->type].alignment
                                                 : BRRES_GPU_ALIGNMENT);
  }
  return write_file (w, part, error);
}

static gboolean fits_where_it_was (const BrresPart *part) {
  if (part->kind != BRRES_PART_SUBFILE || part->own_pool.end)
    return part->room && !part->edited;
  return g_bytes_get_size (part->bytes) <= part->room;
}

static const BrresPart *nth_file (const Writing *w, guint i) {
  return g_array_index (w->files, BrresPlacement, i).part;
}

/* Writes the files from `first` on and the old pool, all at their old distances. */
static gboolean write_pinned (Writing *w, guint first, gsize *pool_at, GError **error) {
  const BrresPool *pool = &w->archive->pool;
  const BrresPart *anchor = first < w->files->len ? nth_file (w, first) : NULL;
  gsize origin = anchor ? anchor->origin : pool->start;
  finish_run (w);
  brres_append_gap (w->out, brres_span_of (anchor ? anchor->gap : NULL), origin,
                    BRRES_GPU_ALIGNMENT);
  gint64 shift = (gint64) w->out->len - (gint64) origin;

  g_autoptr (GPtrArray) displaced = g_ptr_array_new ();
  for (guint i = first; i < w->files->len; i++) {
    const BrresPart *part = nth_file (w, i);
    if (!fits_where_it_was (part))
      continue;
    if (!continues_run (w, part))
      finish_run (w);
    if (part->origin + shift < w->out->len) { /* it overlapped its neighbour */
      g_ptr_array_add (displaced, (gpointer) part);
      continue;
    }
    if (!continues_run (w, part) || part->keeps_distance)
      brres_pad_to (w->out, part->origin + shift);
    if (!write_file (w, part, error))
      return FALSE;
  }
  finish_run (w);
  brres_pad_to (w->out, pool->start + shift);
  *pool_at = w->out->len;
  g_autoptr (GBytes) old_pool = brres_slice (w->archive->bytes, pool->start, pool->end);
  brres_append (w->out, brres_span_of (old_pool));
  gboolean lacks_last_nul = w->out->len > 0 && w->out->data[w->out->len - 1] != 0;
  if (lacks_last_nul)
    brres_pad_to (w->out, w->out->len + 1);
  for (guint i = 0; i < displaced->len; i++)
    if (!append_file (w, displaced->pdata[i], error))
      return FALSE;
  finish_run (w);
  return TRUE;
}

static gboolean write_files_and_pool (Writing *w, GError **error) {
  const BrresPart *archive = w->archive;
  brres_placements_sort (w->files);
  guint anchor = 0;
  while (anchor < w->files->len &&
         !(nth_file (w, anchor)->keeps_distance && fits_where_it_was (nth_file (w, anchor))))
    anchor++;
  for (guint i = 0; i < w->files->len; i++)
    if ((i < anchor || !fits_where_it_was (nth_file (w, i))) &&
        !append_file (w, nth_file (w, i), error))
      return FALSE;
  gsize kept_start = 0;
  gsize kept_end = 0;
  if (anchor < w->files->len || archive->pool_has_strays) {
    if (!write_pinned (w, anchor, &kept_start, error))
      return FALSE;
    kept_end = kept_start + archive->pool.end - archive->pool.start;
  } else {
    finish_run (w);
    if (archive->pool.start > archive->content_end)
      brres_pad_to (w->out, w->out->len + (archive->pool.start - archive->content_end) / 4 * 4);
  }
  brres_pool_write (w->out, w->pointers, archive->pool.spare, kept_start, kept_end);
  return TRUE;
}

static void collect (const BrresPart *folder, GArray *folders, GArray *files) {
  for (guint i = 0; i < folder->children->len; i++) {
    BrresPlacement child = { .part = brres_part_child (folder, i) };
    if (child.part->kind == BRRES_PART_FOLDER) {
      g_array_append_val (folders, child);
      collect (child.part, folders, files);
    } else if (!child.part->missing) {
      g_array_append_val (files, child);
    }
  }
}

static void write_folder (Writing *w, const BrresPart *folder, GArray *pointers) {
  const BrresGroup *group = brres_part_group (folder, 0);
  gsize at = w->out->len;
  set_position (w, folder);
  brres_pad_to (w->out, at + brres_group_size (group->n_nodes));
  brres_group_write (group, w->out->data + at);
  brres_pointers_add_group (pointers, group, at);
}

static void write_root_section (Writing *w, GArray *folders) {
  const BrresPart *archive = w->archive;
  BrresSpan old = brres_span_of (archive->bytes);
  g_autoptr (GArray) own_pointers = archive->own_pool.end ? new_pointers () : NULL;
  GArray *pointers = own_pointers ? own_pointers : w->pointers;
  brres_append (w->out, (BrresSpan){ old.data, BRRES_ROOT_GROUP });
  write_folder (w, archive, pointers);
  brres_placements_sort (folders);
  for (guint i = 0; i < folders->len; i++)
    write_folder (w, g_array_index (folders, BrresPlacement, i).part, pointers);
  if (own_pointers)
    brres_pool_write (w->out, own_pointers, archive->own_pool.spare, 0, 0);

  gsize root_end = BRRES_ROOT_SECTION + (gsize) brres_u32 (old, BRRES_ROOT_SIZE);
  g_autoptr (GBytes) rest =
      brres_slice (archive->bytes, MAX (archive->table_end, archive->own_pool.end),
                   root_end <= old.size ? root_end : 0);
  brres_append (w->out, brres_span_of (rest));
  brres_put_u32 (w->out->data + BRRES_ROOT_SIZE, w->out->len - BRRES_ROOT_SECTION);
  brres_put_u16 (w->out->data + BRRES_ARCHIVE_SECTIONS, w->files->len + 1);
}

static void point_entries (Writing *w, const BrresPart *folder) {
  gsize at = position_of (w, folder);
  for (guint i = 0; i < folder->children->len; i++) {
    const BrresPart *child = brres_part_child (folder, i);
    /* An entry that led nowhere leads to its own group, so that it still finds no file. */
    gsize target = child->missing ? at : position_of (w, child);
    brres_put_u32 (w->out->data + at + brres_group_size (i + 1) + BRRES_ROW_DATA,
                   (gint64) target - (gint64) at);
    if (child->kind == BRRES_PART_FOLDER)
      point_entries (w, child);
  }
}

/* Pads as the file was padded. */
static void write_end (Writing *w) {
  const BrresPart *archive = w->archive;
  gsize end = archive->stated_end;
  gsize unit = BRRES_WORD_SIZE;
  if (archive->kind == BRRES_PART_STANDALONE && end == archive->pool.end)
    unit = 1;
  else if (end % BRRES_ARCHIVE_PADDING == 0)
    unit = BRRES_ARCHIVE_PADDING;
  else if (end % BRRES_GPU_ALIGNMENT == 0)
    unit = BRRES_GPU_ALIGNMENT;
  gsize spare = (end - MIN (end, archive->pool.end)) / unit * unit;
  brres_pad_to (w->out, brres_align (w->out->len, unit) + spare);
  if (archive->kind == BRRES_PART_ARCHIVE)
    brres_put_u32 (w->out->data + BRRES_ARCHIVE_SIZE, w->out->len);
  g_autoptr (GBytes) trailer = brres_slice (archive->bytes, end, G_MAXSIZE);
  brres_append (w->out, brres_span_of (trailer));
}

gboolean brres_archive_write (const BrresPart *part, GByteArray *out, BrresProgress *progress,
                              GError **error) {
  g_autoptr (GArray) pointers = new_pointers ();
  g_autoptr (GArray) folders = g_array_new (FALSE, FALSE, sizeof (BrresPlacement));
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (BrresPlacement));
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) run = g_ptr_array_new ();
  Writing w = { part, out, pointers, files, positions, run, progress };
  collect (part, folders, files);
  if (part->kind == BRRES_PART_ARCHIVE)
    write_root_section (&w, folders);
  if (!write_files_and_pool (&w, error))
    return FALSE;
  if (part->kind == BRRES_PART_ARCHIVE)
    point_entries (&w, part);
  write_end (&w);
  return TRUE;
}
