/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Recognises a part by its content and unpacks it. */

#include "format/reader.h"

#include <glib/gi18n.h>

enum {
  STREAMS_PEEKED = 2,
  MAX_REREADS = 8,
  SPARE_WORK = 16 << 20,
};

GBytes *brres_slice (GBytes *bytes, gsize start, gsize end) {
  end = MIN (end, g_bytes_get_size (bytes));
  start = MIN (start, end);
  return g_bytes_new_from_bytes (bytes, start, end - start);
}

gboolean brres_reader_charge (BrresReader *reader, gsize n_parts, gsize size) {
  return brres_budget_spend (&reader->budget, (gint64) n_parts * BRRES_ITEMS_PER_PART,
                             (gint64) size) &&
         !brres_progress_is_cancelled (reader->progress);
}

static BrresPartKind kind_of (BrresSpan span) {
  if (brres_span_has_magic (span, 0, "bres"))
    return BRRES_PART_ARCHIVE;
  if (brres_span_has_magic (span, 0, BRRES_U8_MAGIC))
    return BRRES_PART_U8;
  if (brres_span_has_magic (span, 0, BRRES_ARC_MAGIC))
    return BRRES_PART_ARC;
  return brres_type_of_magic (span, 0) < BRRES_N_TYPES ? BRRES_PART_STANDALONE : BRRES_PART_RAW;
}

/* Whether something of ours comes out of `span`, through at most `depth` more streams. */
static gboolean unpacks_to_ours (BrresSpan span, guint depth) {
  gsize size;
  BrresCodec codec = brres_codec_sniff (span, &size);
  if (codec == BRRES_CODEC_NONE)
    return FALSE;
  guint8 prefix[2048]; /* enough for the tables of an LH stream inside */
  BrresSpan inner = { prefix, brres_unpack_prefix (span, prefix, 4) };
  if (kind_of (inner) != BRRES_PART_RAW || brres_span_has_magic (inner, 0, "Yaz0"))
    return TRUE;
  if (brres_codec_has_magic (codec) && inner.size < MIN (size, 4))
    return TRUE; /* damaged, which unpacking will report */
  inner.size = brres_unpack_prefix (span, prefix, sizeof prefix);
  return depth > 0 && unpacks_to_ours (inner, depth - 1);
}

gboolean brres_format_is_ours (BrresSpan start) {
  return kind_of (start) != BRRES_PART_RAW || unpacks_to_ours (start, STREAMS_PEEKED);
}

static gboolean may_descend (const BrresReader *reader, BrresPart *part) {
  if (reader->depth + part->packing.n_codecs < BRRES_MAX_NESTING)
    return TRUE;
  brres_part_add_damage (part, BRRES_PROBLEM_PAST_LIMIT,
                         _ ("Containers are nested past the limit of %d"), BRRES_MAX_NESTING);
  return FALSE;
}

static gboolean unpack_once (BrresReader *reader, BrresPart *part) {
  BrresSpan span = brres_span_of (part->bytes);
  gsize size;
  BrresCodec codec = brres_codec_sniff (span, &size);
  if (size > BRRES_MAX_UNPACKED - reader->unpacked) {
    brres_part_add_damage (part, BRRES_PROBLEM_PAST_LIMIT,
                           _ ("A %s stream of %zu bytes takes the file past the limit of %zu MiB "
                              "unpacked"),
                           brres_codec_name (codec), size, BRRES_MAX_UNPACKED >> 20);
    return FALSE;
  }
  g_autoptr (GError) error = NULL;
  GBytes *plain = brres_unpack (span, reader->progress, &error);
  if (error) {
    brres_part_add_damage (part, BRRES_PROBLEM_DAMAGED_STREAM, "%s", error->message);
    part->salvaged = TRUE;
  }
  if (!plain)
    return FALSE;
  reader->unpacked += g_bytes_get_size (plain);
  reader->budget.bytes += MAX_REREADS * (gint64) g_bytes_get_size (plain);
  part->packing.codecs[part->packing.n_codecs++] = (guint8) codec;
  g_bytes_unref (part->bytes);
  part->bytes = plain;
  return TRUE;
}

static BrresPart *new_raw (GBytes *stored) {
  BrresPart *part = brres_part_new (BRRES_PART_RAW);
  part->stored = g_bytes_ref (stored);
  part->bytes = g_bytes_ref (stored);
  return part;
}

BrresPart *brres_reader_read (BrresReader *reader, GBytes *stored) {
  BrresPart *part = new_raw (stored);
  if (!brres_reader_charge (reader, 0, 0))
    return part;
  while (unpacks_to_ours (brres_span_of (part->bytes), STREAMS_PEEKED))
    if (!may_descend (reader, part) || !unpack_once (reader, part))
      return part;

  BrresPartKind kind = kind_of (brres_span_of (part->bytes));
  gboolean container = kind == BRRES_PART_U8 || kind == BRRES_PART_ARC;
  if (kind == BRRES_PART_RAW ||
      ((container || reader->depth > BRRES_MAX_NESTING) && !may_descend (reader, part)))
    return part;
  part->kind = kind;
  reader->depth += part->packing.n_codecs + 1;
  if (kind == BRRES_PART_U8)
    brres_u8_read (reader, part);
  else if (kind == BRRES_PART_ARC)
    brres_arc_read (reader, part);
  else
    brres_archive_read (reader, part);
  reader->depth -= part->packing.n_codecs + 1;
  return part;
}

BrresPart *brres_reader_read_member (BrresReader *reader, const BrresPart *container, gsize start,
                                     gsize size) {
  g_autoptr (GBytes) stored = brres_slice (container->bytes, start, start + size);
  BrresPart *member = brres_reader_read (reader, stored);
  member->origin = (guint32) start;
  member->room = (guint32) g_bytes_get_size (stored);
  if (member->room < size)
    brres_part_add_damage (member, BRRES_PROBLEM_DAMAGED_CONTAINER,
                           _ ("The member at 0x%zX has %u of its %zu bytes: the container ends"),
                           start, member->room, size);
  if (start % BRRES_GPU_ALIGNMENT && member->packing.n_codecs == 0 &&
      (member->kind == BRRES_PART_ARCHIVE || member->kind == BRRES_PART_STANDALONE))
    brres_part_add_damage (member, BRRES_PROBLEM_MISALIGNED,
                           _ ("It starts at 0x%zX in its container, not at a multiple of 32"),
                           start);
  return member;
}

/* What extracting every file in a part would write, however many of them share their bytes. */
static guint64 measure_contents (const BrresPart *part) {
  guint64 size = brres_span_of (part->payload).size;
  for (guint i = 0; i < part->children->len; i++)
    size += measure_contents (brres_part_child (part, i));
  return MAX (size, brres_span_of (part->bytes).size);
}

/* Why the file as a whole is past a limit, or NULL. */
static char *find_excess (const BrresReader *reader, const BrresPart *root) {
  if (reader->budget.items < 0)
    return g_strdup_printf (_ ("The file is past the limit of %d files, entries and list items"),
                            BRRES_MAX_ITEMS);
  if (reader->budget.bytes < 0)
    return g_strdup_printf (_ ("The file lists the same bytes over and over, past the limit of %d "
                               "times its size"),
                            MAX_REREADS);
  if (measure_contents (root) > BRRES_MAX_UNPACKED)
    return g_strdup_printf (_ ("The files in it add up to more than the limit of %zu MiB unpacked"),
                            BRRES_MAX_UNPACKED >> 20);
  return NULL;
}

static BrresPart *refuse (GBytes *bytes, const char *reason) {
  BrresPart *part = new_raw (bytes);
  brres_part_add_damage (part, BRRES_PROBLEM_PAST_LIMIT, "%s", reason);
  return part;
}

BrresPart *brres_part_read (GBytes *bytes, BrresProgress *progress, GError **error) {
  gint64 work = SPARE_WORK + MAX_REREADS * (gint64) g_bytes_get_size (bytes);
  BrresReader reader = { .progress = progress, .budget = { BRRES_MAX_ITEMS, work } };
  g_autoptr (BrresPart) part = brres_reader_read (&reader, bytes);
  if (!brres_progress_update (progress, 1, 1, error))
    return NULL;
  g_autofree char *excess = find_excess (&reader, part);
  return excess ? refuse (bytes, excess) : g_steal_pointer (&part);
}
