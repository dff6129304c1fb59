/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns parts back into bytes. What was not edited is copied. */

#include "format/writer.h"

#include "format/name-list.h"

#include <glib/gi18n.h>

gboolean brres_require_room (const GByteArray *out, gsize size, GError **error) {
  return out->len + size <= BRRES_MAX_UNPACKED ||
         brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("The file would grow past the limit of %zu MiB unpacked"),
                     BRRES_MAX_UNPACKED >> 20);
}

void brres_append_gap (GByteArray *out, BrresSpan gap, gsize origin, gsize alignment) {
  gsize content = brres_span_trim (gap, 0, gap.size);
  gsize at = out->len + MAX (content, gap.size - gap.size % alignment);
  brres_append (out, (BrresSpan){ gap.data, content });
  brres_pad_to (out, at + (origin % alignment + alignment - at % alignment) % alignment);
}

static int compare_placements (gconstpointer a, gconstpointer b) {
  const BrresPlacement *first = a;
  const BrresPlacement *second = b;
  return (first->rank > second->rank) - (first->rank < second->rank);
}

/* A part that was read ranks at twice its position, which leaves the odd ranks for new parts. */
void brres_placements_sort (GArray *placements) {
  guint64 after_previous = 0;
  for (guint i = 0; i < placements->len; i++) {
    BrresPlacement *placement = &g_array_index (placements, BrresPlacement, i);
    const BrresPart *part = placement->part;
    placement->index = i;
    placement->rank = part->origin ? 2 * (guint64) part->origin : after_previous;
    if (!part->origin)
      continue;
    after_previous = placement->rank + 1;
    if (part->payload) { /* stay out of a run of textures that share pixels */
      BrresRecord header = brres_subfile_get_header (part);
      after_previous += 2 * (brres_record_follow (&header, BRRES_TAG_DATA, 0) - 1);
    }
  }
  g_array_sort (placements, compare_placements); /* stable */
}

gboolean brres_append_member (GByteArray *out, const BrresPart *member, BrresProgress *progress,
                              GError **error) {
  g_autoptr (GBytes) bytes = brres_part_write (member, progress, error);
  if (!bytes || !brres_require_room (out, g_bytes_get_size (bytes), error))
    return FALSE;
  brres_append (out, brres_span_of (bytes));
  return TRUE;
}

static GBytes *write_unpacked (const BrresPart *part, BrresProgress *progress, GError **error) {
  if (part->kind == BRRES_PART_LIST)
    return brres_name_list_write (brres_part_group (part, 0));
  if (part->kind == BRRES_PART_RAW || (!part->edited && part->stored))
    return g_bytes_ref (part->bytes);
  gsize guess = brres_span_of (part->bytes).size + 4096;
  g_autoptr (GByteArray) out = g_byte_array_sized_new ((guint) guess);
  gboolean written;
  if (part->kind == BRRES_PART_U8)
    written = brres_u8_write (part, out, progress, error);
  else if (part->kind == BRRES_PART_ARC)
    written = brres_arc_write (part, out, progress, error);
  else
    written = brres_archive_write (part, out, progress, error);
  return written ? g_byte_array_free_to_bytes (g_steal_pointer (&out)) : NULL;
}

GBytes *brres_part_write (const BrresPart *part, BrresProgress *progress, GError **error) {
  g_return_val_if_fail (part->kind != BRRES_PART_SUBFILE && (part->bytes || part->groups->len),
                        NULL);
  if (part->stored && !part->edited && !part->repacked)
    return g_bytes_ref (part->stored);
  GBytes *bytes = write_unpacked (part, progress, error);
  for (guint i = part->packing.n_codecs; bytes && i-- > 0;) {
    g_autoptr (GBytes) plain = bytes;
    bytes = brres_pack (part->packing.codecs[i], brres_span_of (plain),
                        brres_span_of (i == 0 ? part->stored : NULL), progress, error);
  }
  return bytes;
}
