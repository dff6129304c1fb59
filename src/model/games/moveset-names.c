/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The header is FDefHeader in BrawlCrate's FighterDefinition.cs. Tables of subactions name the
 * animations. Where those tables are differs from one fighter to the next, but the game has to
 * relocate every pointer, so the header lists them all. */

#include "model/games/moveset-names.h"

enum {
  FILE_SIZE = 0,
  POINTER_LIST = 4,
  N_POINTERS = 8,
  HEADER_SIZE = 0x20, /* offsets count from its end */

  POINTER_SIZE = 4,
  MAX_NAME_LENGTH = 64,
};

static gboolean is_name_at (BrresSpan data, gint64 at) {
  gint64 length = 0;
  while (length < MAX_NAME_LENGTH && g_ascii_isgraph (brres_u8 (data, at + length)))
    length++;
  return length > 0 && brres_span_holds (data, at, length + 1) && !data.data[at + length];
}

gboolean brres_moveset_list_names (BrresSpan moveset, GHashTable *names) {
  if (moveset.size < HEADER_SIZE || brres_u32 (moveset, FILE_SIZE) > moveset.size)
    return FALSE;
  BrresSpan data = { moveset.data + HEADER_SIZE, moveset.size - HEADER_SIZE };
  gint64 list = brres_u32 (moveset, POINTER_LIST);
  gint64 list_size = POINTER_SIZE * (gint64) brres_u32 (moveset, N_POINTERS);
  if (list_size == 0 || !brres_span_holds (data, list, list_size))
    return FALSE;
  for (gint64 row = list; row < list + list_size; row += POINTER_SIZE) {
    gint64 target = brres_u32 (data, brres_u32 (data, row));
    if (is_name_at (data, target))
      g_hash_table_add (names, (gpointer) (data.data + target));
  }
  return TRUE;
}
