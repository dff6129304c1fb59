/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a BRRES or a standalone subfile: first its folders, then each file, then the pool, and
 * last it shares the bytes out among them, so that every byte has one owner. */

#include "format/brres/archive.h"
#include "format/brres/scan.h"
#include "format/reader.h"

#include <glib/gi18n.h>

enum {
  WORD_SIZE = 4,
};

typedef struct {
  BrresPart *parent;
  guint position;
  BrresType folder_type;
  gsize start;
  gsize limit; /* where the next thing starts */
  BrresScan scan;
  gboolean lacks_last_word; /* see scan_scene() */
} File;

typedef struct {
  BrresReader *reader;
  BrresPart *archive;
  BrresSpan span;
  BrresStrings strings;
  gsize root_end;
  GHashTable *seen_folders;
  GArray *files;
  guint n_missing;
} Reading;

static File *nth_file (const Reading *r, guint i) {
  return &g_array_index (r->files, File, i);
}

static BrresPart *part_of (const File *file) {
  return file->parent->children->pdata[file->position];
}

static const char *read_name (gint64 base, gint64 pointer, gpointer data) {
  return brres_strings_follow (data, base + pointer);
}

static BrresPart *new_missing (void) {
  BrresPart *part = brres_part_new (BRRES_PART_RAW);
  part->bytes = g_bytes_new (NULL, 0);
  part->missing = TRUE;
  return part;
}

/* Any bytes can pass for a group that fits, and its rows for entries that lead to more of the kind.
 * So a folder without a name must show this much. */
static gboolean size_matches_count (const Reading *r, gint64 at) {
  guint counted = brres_group_measure (r->span, at);
  return counted && brres_u32 (r->span, at) == brres_group_size (counted);
}

static gboolean read_folder (Reading *r, BrresPart *folder, gint64 at, BrresType type, guint depth);

static BrresPart *read_entry (Reading *r, BrresPart *folder, guint entry, BrresType folder_type,
                              guint depth) {
  const BrresGroup *group = brres_part_group (folder, 0);
  gint64 at = brres_group_data_at (group, entry);
  BrresType type = depth == 0 ? brres_type_of_folder (group->nodes[entry].name) : BRRES_N_TYPES;
  if (at < (gint64) r->root_end || type < BRRES_N_TYPES) {
    g_autoptr (BrresPart) child = brres_part_new (BRRES_PART_FOLDER);
    if ((group->nodes[entry].length > 0 || size_matches_count (r, at)) &&
        read_folder (r, child, at, type, depth + 1))
      return g_steal_pointer (&child);
  } else if (at <= (gint64) r->span.size) {
    File file = { folder, entry - 1, folder_type, .start = at };
    g_array_append_val (r->files, file);
    return new_missing (); /* until its turn comes */
  }
  BrresPart *missing = new_missing ();
  r->n_missing++;
  brres_part_add_damage (missing, BRRES_PROBLEM_OUT_OF_BOUNDS,
                         _ ("The entry at 0x%X points to 0x%X, where no file or folder can be"),
                         (guint) brres_group_row_at (group, entry), (guint) at);
  return missing;
}

/* A damaged count would have the rest of the archive read as entries, so it needs a witness: the
 * group's size, or the root section's. Where those two agree against it, they are believed. */
static guint count_folder_nodes (Reading *r, gint64 at) {
  guint counted = brres_group_measure (r->span, at);
  gsize size = brres_u32 (r->span, at);
  gsize room = r->root_end - MIN (r->root_end, (gsize) at);
  if (size_matches_count (r, at) || (counted && brres_group_size (counted) <= room))
    return counted;
  if (brres_group_is_overfull (r->span, at))
    brres_part_add_damage (r->archive, BRRES_PROBLEM_PAST_LIMIT,
                           _ ("The group at 0x%X has %u entries, past the limit of %u"), (guint) at,
                           brres_u32 (r->span, at + 4), BRRES_MAX_ENTRIES);
  gsize sized = size / BRRES_ROW_SIZE;
  if (size > room || size != brres_group_size (sized) || sized == 0 ||
      sized > BRRES_MAX_ENTRIES + 1)
    return 0;
  BrresProblem *damage =
      brres_part_add_damage (r->archive, BRRES_PROBLEM_FILE_SIZE,
                             _ ("The group at 0x%X counts %u entries, but has room for %zu"),
                             (guint) at, brres_u32 (r->span, at + 4), sized - 1);
  brres_problem_set_effect (damage, BRRES_SEVERITY_ERROR,
                            _ ("The game reads past the group, and can crash"));
  brres_problem_set_field (damage, at + 4, WORD_SIZE);
  return (guint) sized;
}

static gboolean read_folder (Reading *r, BrresPart *folder, gint64 at, BrresType type,
                             guint depth) {
  if (at < BRRES_ROOT_GROUP || depth > BRRES_MAX_NESTING ||
      !g_hash_table_add (r->seen_folders, GSIZE_TO_POINTER (at)))
    return FALSE;
  guint n_nodes = count_folder_nodes (r, at);
  if (n_nodes == 0 || !brres_reader_charge (r->reader, n_nodes, 0))
    return FALSE;
  BrresGroup *group =
      brres_group_read_nodes (r->span, at, n_nodes, BRRES_GROUP_FOLDER, read_name, &r->strings);
  g_ptr_array_add (folder->groups, group);
  folder->origin = depth ? group->at : folder->origin;
  r->archive->table_end =
      MAX (r->archive->table_end, (guint32) brres_group_row_at (group, n_nodes));
  for (guint entry = 1; entry < n_nodes; entry++)
    g_ptr_array_add (folder->children, read_entry (r, folder, entry, type, depth));
  return TRUE;
}

static gboolean is_little_endian (BrresSpan span) {
  return brres_u16 (span, BRRES_ARCHIVE_BYTE_ORDER) == GUINT16_SWAP_LE_BE (BRRES_BIG_ENDIAN_MARK) &&
         brres_u16 (span, BRRES_ARCHIVE_ROOT_AT) == GUINT16_SWAP_LE_BE (BRRES_ROOT_SECTION);
}

static void report_little_endian (BrresPart *archive) {
  BrresProblem *damage =
      brres_part_add_damage (archive, BRRES_PROBLEM_BAD_HEADER,
                             _ ("The file is little-endian: its byte order mark is FFFE, and the "
                                "root's position is swapped too"));
  brres_problem_set_effect (damage, BRRES_SEVERITY_ERROR,
                            _ ("The game cannot read anything in it, and crashes"));
  brres_problem_set_field (damage, BRRES_ARCHIVE_BYTE_ORDER, sizeof (guint16));
  damage->cause = BRRES_CAUSE_LITTLE_ENDIAN_FILE;
  damage->cure = _ ("The writer must store every number big-endian");
}

static gboolean read_root (Reading *r) {
  BrresPart *archive = r->archive;
  if (is_little_endian (r->span)) {
    report_little_endian (archive);
    return FALSE;
  }
  if (brres_u16 (r->span, BRRES_ARCHIVE_BYTE_ORDER) != BRRES_BIG_ENDIAN_MARK ||
      brres_u16 (r->span, BRRES_ARCHIVE_ROOT_AT) != BRRES_ROOT_SECTION ||
      !brres_span_has_magic (r->span, BRRES_ROOT_SECTION, "root"))
    brres_part_add_damage (archive, BRRES_PROBLEM_BAD_HEADER,
                           _ ("The header lacks the mark FEFF, the root position 0x10 or the tag "
                              "“root”"));
  r->root_end = BRRES_ROOT_SECTION + (gsize) brres_u32 (r->span, BRRES_ROOT_SIZE);
  gboolean root_fits = r->root_end <= r->span.size;
  r->root_end = root_fits ? r->root_end : 0;
  if (!read_folder (r, archive, BRRES_ROOT_GROUP, BRRES_N_TYPES, 0)) {
    brres_problem_set_field (
        brres_part_add_damage (archive, BRRES_PROBLEM_OUT_OF_BOUNDS,
                               _ ("The root group at 0x18 does not fit in the BRRES's %zu bytes"),
                               r->span.size),
        BRRES_ROOT_GROUP, BRRES_GROUP_HEADER_SIZE);
    return FALSE;
  }
  if (archive->table_end > r->root_end)
    brres_problem_set_field (
        brres_part_add_damage (
            archive, BRRES_PROBLEM_FILE_SIZE,
            _ ("The root section's size, at 0x14, does not fit its groups, which "
               "end at 0x%X"),
            archive->table_end),
        BRRES_ROOT_SIZE, WORD_SIZE);
  guint sections = brres_u16 (r->span, BRRES_ARCHIVE_SECTIONS);
  if (r->n_missing == 0 && sections != (guint16) (r->files->len + 1))
    brres_problem_set_field (
        brres_part_add_damage (archive, BRRES_PROBLEM_SECTION_COUNT,
                               _ ("The header counts %u sections; there are %u"), sections,
                               r->files->len + 1),
        BRRES_ARCHIVE_SECTIONS, sizeof (guint16));
  return TRUE;
}

static gboolean is_subfile (const Reading *r, const File *file) {
  gint64 start = (gint64) file->start;
  if (file->limit - file->start < BRRES_SUBFILE_HEADER_SIZE)
    return FALSE;
  gboolean known = brres_type_of_magic (r->span, start) < BRRES_N_TYPES;
  return brres_s32 (r->span, start + BRRES_SUBFILE_BACK) == -start ||
         (known && (file->folder_type < BRRES_N_TYPES || start == 0));
}

static gsize stated_end_of (const Reading *r, const File *file) {
  return file->start + brres_u32 (r->span, (gint64) file->start + BRRES_SUBFILE_SIZE);
}

static GBytes *copy_with_zero_word (BrresSpan span) {
  GByteArray *copy = g_byte_array_new ();
  brres_append (copy, span);
  brres_pad_to (copy, span.size + WORD_SIZE);
  return g_byte_array_free_to_bytes (copy);
}

/* Fortune Street's scenes state a size that is one word short, and the next thing may start right
 * there. Such a scene gets a zero for the word that it lacks, so that it is whole wherever it goes.
 */
static void scan_scene (Reading *r, File *file, BrresSpan span) {
  BrresPart *scene = part_of (file);
  gsize end = stated_end_of (r, file);
  BrresSpan stated = { span.data, end - file->start };
  gboolean word_is_taken = end == file->limit || brres_string_starts_at (r->span, (gint64) end);
  g_autoptr (GBytes) padded = word_is_taken ? copy_with_zero_word (stated) : NULL;
  file->scan = brres_subfile_scan (scene, &r->strings, file->start,
                                   word_is_taken ? brres_span_of (padded) : span);
  if (!brres_type_has_version (BRRES_SCN0, scene->version) || brres_subfile_fits (scene, stated))
    return;
  file->lacks_last_word = word_is_taken;
  if (word_is_taken)
    file->scan.fields_end = (gint64) stated.size;
  else
    file->scan.fields_end =
        MAX (file->scan.fields_end, (gint64) MIN (stated.size + WORD_SIZE, span.size));
}

static void scan_file (Reading *r, File *file) {
  if (!is_subfile (r, file))
    return;
  BrresPart *subfile = brres_part_new (BRRES_PART_SUBFILE);
  brres_part_replace_child (file->parent, file->position, subfile);
  gboolean allowed = brres_reader_charge (r->reader, 0, file->limit - file->start);
  BrresSpan span = { r->span.data + file->start, allowed ? file->limit - file->start : 0 };
  gsize stated_size = brres_u32 (span, BRRES_SUBFILE_SIZE);
  if (brres_type_of_magic (span, 0) == BRRES_SCN0 && stated_size >= BRRES_SUBFILE_HEADER_SIZE &&
      stated_size <= span.size)
    scan_scene (r, file, span);
  else
    file->scan = brres_subfile_scan (subfile, &r->strings, file->start, span);
  gint64 back = brres_s32 (r->span, (gint64) file->start + BRRES_SUBFILE_BACK);
  if (back != -(gint64) file->start)
    brres_problem_set_field (
        brres_part_add_damage (subfile, BRRES_PROBLEM_ARCHIVE_OFFSET,
                               _ ("Its offset to the archive is %d; it should be %d"), (int) back,
                               -(int) file->start),
        BRRES_SUBFILE_BACK, WORD_SIZE);
}

static int compare_starts (gconstpointer a, gconstpointer b) {
  const File *first = a;
  const File *second = b;
  return (first->start > second->start) - (first->start < second->start);
}

static void set_limits (Reading *r, gsize end) {
  for (guint i = r->files->len; i-- > 0;) {
    File *file = nth_file (r, i);
    file->limit = MAX (end, file->start);
    if (i > 0 && nth_file (r, i - 1)->start < file->start)
      end = file->start;
  }
}

/* Where the pixels or colours start; 0 for other files, and if their own pool follows them. */
static gsize data_start_of (const Reading *r, const File *file) {
  const BrresPart *part = part_of (file);
  if (part->opaque || !(brres_part_is (part, BRRES_TEX0) || brres_part_is (part, BRRES_PLT0)))
    return 0;
  BrresRecord header = { r->span, &brres_types[part->type].header, part->version,
                         (gint64) file->start };
  gint64 at = brres_record_follow (&header, BRRES_TAG_DATA, 0);
  if (part->own_pool.end && header.at + part->own_pool.start >= at)
    return 0;
  return at >= header.at + file->scan.fields_end && brres_span_holds (r->span, at, 0) ? at : 0;
}

static void find_own_pool (Reading *r, const File *file) {
  BrresPart *subfile = part_of (file);
  if (subfile->kind != BRRES_PART_SUBFILE || subfile->keeps_distance || !file->scan.last_string)
    return;
  gsize data = data_start_of (r, file);
  gsize stated_end = stated_end_of (r, file);
  /* Textures keep it before their pixels, which may lie behind the headers of their sharers. */
  gboolean precedes_data = file->start + file->scan.last_string < data;
  gsize end = precedes_data ? MIN (data, file->limit) : stated_end;
  gint64 first = file->scan.first_string - 4;
  BrresPool pool;
  if (first < file->scan.fields_end || file->start + file->scan.last_string >= end ||
      end > MIN (stated_end, file->limit) ||
      !brres_pool_read (&pool, &r->strings, file->start + first, end))
    return;
  subfile->own_pool = (BrresPool){ pool.start - (guint32) file->start,
                                   pool.end - (guint32) file->start, pool.spare };
}

static void report_wrong_size (Reading *r, gsize stated) {
  BrresProblem *damage = brres_part_add_damage (
      r->archive, BRRES_PROBLEM_FILE_SIZE,
      _ ("The header gives a size of %zu bytes; there are %zu"), stated, r->span.size);
  brres_problem_set_field (damage, BRRES_ARCHIVE_SIZE, WORD_SIZE);
  /* The names come last, so they are the first to go. */
  gint64 lost_name = r->strings.outside_end;
  if (lost_name && lost_name <= (gint64) stated) {
    brres_problem_set_effect (damage, BRRES_SEVERITY_ERROR,
                              _ ("The file is cut short, so the game reads past its end"));
    damage->cure = _ ("Export or copy it again, since no repair brings back what is missing");
  }
}

static void find_stated_end (Reading *r) {
  gsize stated = brres_u32 (r->span, BRRES_ARCHIVE_SIZE);
  gsize needed = MAX (r->archive->table_end, brres_strings_find_end (&r->strings));
  if (r->files->len > 0) {
    const File *last = nth_file (r, r->files->len - 1);
    needed = MAX (needed, last->start + last->scan.fields_end);
    if (part_of (last)->kind == BRRES_PART_SUBFILE && stated_end_of (r, last) <= r->span.size)
      needed = MAX (needed, stated_end_of (r, last));
  }
  r->archive->stated_end = (guint32) r->span.size;
  if (r->archive->kind == BRRES_PART_STANDALONE)
    return;
  if (stated > r->span.size || stated < needed) {
    report_wrong_size (r, stated);
    return;
  }
  r->archive->stated_end = (guint32) stated;
  if (brres_span_trim (r->span, stated, r->span.size) > stated)
    brres_part_add_damage (r->archive, BRRES_PROBLEM_STRAY_BYTES,
                           _ ("%zu bytes follow the stated end of the BRRES"),
                           r->span.size - stated);
}

static void find_pool (Reading *r) {
  BrresPart *archive = r->archive;
  gsize end = archive->stated_end;
  gsize from = MAX (r->root_end, archive->table_end);
  if (r->files->len > 0) {
    const File *last = nth_file (r, r->files->len - 1);
    const BrresPart *part = part_of (last);
    from = last->start + last->scan.fields_end;
    /* Strings that nothing points to may lead the pool, so trust the last size if it works. */
    gsize last_end = part->kind == BRRES_PART_SUBFILE ? stated_end_of (r, last) : G_MAXSIZE;
    if (part->own_pool.end)
      from = last_end;
    if (last_end >= from && last_end <= brres_strings_find_first (&r->strings, from, end) &&
        brres_span_trim (r->span, last_end, MIN (end, brres_align (last_end, 4))) == last_end &&
        brres_pool_read (&archive->pool, &r->strings, last_end, end))
      return;
  }
  gsize start = r->files->len ? brres_strings_find_first (&r->strings, from, end) : MIN (from, end);
  if (!brres_pool_read (&archive->pool, &r->strings, start, end)) {
    archive->pool =
        (BrresPool){ (guint32) start, (guint32) brres_span_trim (r->span, start, end), NULL };
    archive->pool_has_strays = TRUE;
    brres_part_add_damage (archive, BRRES_PROBLEM_STRAY_BYTES,
                           _ ("The string pool at 0x%zX holds bytes that are no string"), start);
  }
}

/* Gives a run of textures that share pixels one payload. Returns the last file of the run. */
static guint share_pixels (Reading *r, guint first) {
  gsize data = data_start_of (r, nth_file (r, first));
  guint last = first;
  while (data && last + 1 < r->files->len && nth_file (r, last + 1)->start < data &&
         nth_file (r, last + 1)->start > nth_file (r, last)->start &&
         data_start_of (r, nth_file (r, last + 1)) == data)
    last++;
  return data <= nth_file (r, last)->limit ? last : first;
}

/* Up to the next thing, less padding: bytes past a size that is too small belong to it too. */
static gsize find_subfile_end (const Reading *r, const File *file) {
  gsize end = MIN (stated_end_of (r, file), file->limit);
  end = MAX (end, file->start + MAX (file->scan.fields_end, BRRES_SUBFILE_HEADER_SIZE));
  return brres_span_trim (r->span, end, file->limit);
}

static void report_overreach (BrresPart *subfile, gsize end, gsize limit) {
  BrresProblem *damage = brres_part_add_damage (
      subfile, BRRES_PROBLEM_OVERLAP,
      _ ("Its size takes it to 0x%zX, past what follows it at 0x%zX"), end, limit);
  brres_problem_set_effect (damage, BRRES_SEVERITY_HARMLESS,
                            _ ("Other tools may copy too much, though the game goes by offsets"));
  brres_problem_set_field (damage, BRRES_SUBFILE_SIZE, WORD_SIZE);
}

static gsize slice_subfiles (Reading *r, guint first, guint last) {
  GBytes *whole = r->archive->bytes;
  const File *final = nth_file (r, last);
  gsize end = find_subfile_end (r, final);
  gsize data = data_start_of (r, final);
  BrresPool *own_pool = &part_of (final)->own_pool;
  gsize stated_end = stated_end_of (r, final);
  if (own_pool->end && (stated_end > final->limit || (!data && end > stated_end))) {
    g_clear_pointer (&own_pool->spare, g_ptr_array_unref);
    own_pool->end = 0; /* it runs into its neighbour or stray bytes, so it cannot grow */
  }
  g_autoptr (GBytes) payload =
      data && (last > first || own_pool->end) ? brres_slice (whole, data, end) : NULL;
  for (guint i = first; i <= last; i++) {
    const File *file = nth_file (r, i);
    BrresPart *subfile = part_of (file);
    gsize head_end = payload ? data : end;
    if (i < last)
      head_end = file->limit;
    subfile->room = (guint32) ((i < last ? file->limit : end) - file->start);
    subfile->payload = payload ? g_bytes_ref (payload) : NULL;
    subfile->bytes =
        brres_slice (whole, file->start,
                     subfile->own_pool.end ? file->start + subfile->own_pool.start : head_end);
    if (file->lacks_last_word) {
      g_autoptr (GBytes) stated = subfile->bytes;
      subfile->bytes = copy_with_zero_word (brres_span_of (stated));
    }
    if (stated_end_of (r, file) > final->limit)
      report_overreach (subfile, stated_end_of (r, file), final->limit);
  }
  return end;
}

static gsize slice_raw (Reading *r, const File *file) {
  g_autoptr (GBytes) bytes = brres_slice (r->archive->bytes, file->start, file->limit);
  BrresPart *part = brres_reader_read (r->reader, bytes);
  part->room = (guint32) g_bytes_get_size (bytes);
  part->keeps_distance = file->folder_type < BRRES_N_TYPES; /* perhaps a damaged subfile */
  brres_part_replace_child (file->parent, file->position, part);
  return file->limit;
}

static void slice_files (Reading *r) {
  gsize cursor =
      r->archive->kind == BRRES_PART_ARCHIVE ? MAX (r->root_end, r->archive->table_end) : 0;
  for (guint first = 0, last; first < r->files->len; first = last + 1) {
    const File *file = nth_file (r, first);
    last = share_pixels (r, first);
    gsize end = part_of (file)->kind == BRRES_PART_SUBFILE ? slice_subfiles (r, first, last)
                                                           : slice_raw (r, file);
    part_of (file)->gap = brres_slice (r->archive->bytes, cursor, file->start);
    for (guint i = first; i <= last; i++)
      part_of (nth_file (r, i))->origin = (guint32) nth_file (r, i)->start;
    cursor = MAX (cursor, end);
  }
  r->archive->content_end = (guint32) cursor;
}

static void read_files (Reading *r) {
  BrresPart *archive = r->archive;
  g_array_sort (r->files, compare_starts);
  set_limits (r, r->span.size);
  for (guint i = 0; i < r->files->len; i++)
    scan_file (r, nth_file (r, i));
  for (guint i = 0; i < r->files->len; i++)
    find_own_pool (r, nth_file (r, i));
  if (brres_strings_find_first (&r->strings, archive->table_end, G_MAXSIZE) < r->root_end)
    brres_pool_read (&archive->own_pool, &r->strings, archive->table_end, r->root_end);
  find_stated_end (r);
  find_pool (r);
  set_limits (r, archive->pool.start);
  slice_files (r);
  if (r->strings.overlong_at)
    brres_part_add_damage (archive, BRRES_PROBLEM_PAST_LIMIT,
                           _ ("The name at 0x%X is longer than the limit of %u bytes"),
                           (guint) r->strings.overlong_at, BRRES_MAX_NAME_LENGTH);
  if (r->strings.met_unterminated)
    brres_part_add_damage (archive, BRRES_PROBLEM_UNTERMINATED_STRING,
                           _ ("The file ends before the NUL of its last string"));
}

void brres_archive_read (BrresReader *reader, BrresPart *part) {
  g_autoptr (GHashTable) seen_folders = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (File));
  Reading r = { reader, part, brres_span_of (part->bytes), .seen_folders = seen_folders,
                .files = files };
  brres_strings_init (&r.strings, r.span, &reader->budget);
  if (part->kind == BRRES_PART_ARCHIVE && read_root (&r)) {
    read_files (&r);
  } else if (part->kind == BRRES_PART_ARCHIVE) {
    part->kind = BRRES_PART_RAW;
  } else if (r.span.size < BRRES_SUBFILE_HEADER_SIZE) {
    brres_part_add_damage (part, BRRES_PROBLEM_OUT_OF_BOUNDS,
                           _ ("The subfile ends inside its header, at 0x%zX"), r.span.size);
    part->kind = BRRES_PART_RAW;
  } else {
    File only = { part, 0, BRRES_N_TYPES, .start = 0 };
    g_ptr_array_add (part->children, new_missing ());
    g_array_append_val (files, only);
    read_files (&r);
  }
  brres_strings_clear (&r.strings);
}
