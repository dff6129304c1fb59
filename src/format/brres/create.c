/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes archives that come from no file: an empty BRRES, and a subfile on its own. */

#include "format/brres/archive.h"
#include "format/reader.h"

BrresPart *brres_archive_new (void) {
  guint8 bytes[BRRES_ARCHIVE_PADDING] = { 'b', 'r', 'e', 's', [BRRES_ROOT_SECTION] = 'r',
                                          'o', 'o', 't' };
  g_autoptr (BrresGroup) root = brres_group_new (BRRES_GROUP_FOLDER, 0);
  brres_put_u16 (bytes + BRRES_ARCHIVE_BYTE_ORDER, BRRES_BIG_ENDIAN_MARK);
  brres_put_u32 (bytes + BRRES_ARCHIVE_SIZE, sizeof bytes);
  brres_put_u16 (bytes + BRRES_ARCHIVE_ROOT_AT, BRRES_ROOT_SECTION);
  brres_put_u16 (bytes + BRRES_ARCHIVE_SECTIONS, 1);
  brres_put_u32 (bytes + BRRES_ROOT_SIZE,
                 BRRES_ROOT_GROUP - BRRES_ROOT_SECTION + root->stated_size);
  brres_group_write (root, bytes + BRRES_ROOT_GROUP);
  g_autoptr (GBytes) stored = g_bytes_new (bytes, sizeof bytes);
  return brres_part_read (stored, NULL, NULL);
}

BrresPart *brres_standalone_new (const BrresPart *subfile, const BrresPart *archive) {
  BrresPart *standalone = brres_part_new (BRRES_PART_STANDALONE);
  BrresPart *only = brres_part_clone (subfile);
  g_ptr_array_add (standalone->children, only);
  standalone->edited = TRUE;
  standalone->bytes = g_bytes_new (NULL, 0);
  if (subfile->keeps_distance && subfile->opaque && archive->pool.start >= subfile->origin) {
    /* Its unknown name pointers go on working if the old pool follows at the same distance. */
    g_bytes_unref (standalone->bytes);
    standalone->bytes = brres_slice (archive->bytes, subfile->origin, archive->pool.end);
    standalone->pool.start = archive->pool.start - subfile->origin;
    standalone->stated_end = standalone->pool.end = archive->pool.end - subfile->origin;
    only->keeps_distance = TRUE;
    only->room = subfile->room;
  }
  return standalone;
}
