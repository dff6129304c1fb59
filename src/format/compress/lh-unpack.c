/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The decoder of LH. A table of shortcuts takes most Huffman codes in one step. */

#include "format/compress/lh.h"

enum {
  SHORTCUT_BITS = 10
};

typedef enum {
  AT_NODE,
  AT_LEAF,
  OUTSIDE
} Place;

/* Where some bits lead from the root. */
typedef struct {
  guint16 slot;
  guint8 n_bits;
  guint8 place;
} Walk;

typedef struct {
  guint width, n_slots;
  guint16 slots[LH_MAX_SLOTS];
  Walk shortcuts[1 << SHORTCUT_BITS]; /* by the next bits of the stream */
} Table;

/* Children lie after their parent, so every walk ends. */
static inline Walk descend (const Table *table, Walk walk, guint side) {
  guint node = table->slots[walk.slot];
  guint child = 2 * (walk.slot / 2U + (node & brres_lh_max_step (table->width)) + 1) + side;
  Place place = node & brres_lh_leaf_flag (table->width, side) ? AT_LEAF : AT_NODE;
  if (child >= table->n_slots)
    place = OUTSIDE;
  return (Walk){ (guint16) child, (guint8) (walk.n_bits + 1), (guint8) place };
}

static void fill_shortcuts (Table *table, Walk walk, guint code) {
  guint spare_bits = SHORTCUT_BITS - walk.n_bits;
  if (walk.place == AT_NODE && spare_bits > 0) {
    fill_shortcuts (table, descend (table, walk, 0), 2 * code);
    fill_shortcuts (table, descend (table, walk, 1), 2 * code + 1);
    return;
  }
  for (guint spare = 0; spare < 1U << spare_bits; spare++)
    table->shortcuts[code << spare_bits | spare] = walk;
}

static void read_table (Table *table, guint width, BrresBitReader *reader) {
  guint64 start = reader->at;
  guint count = 0;
  for (guint i = 0; i < brres_lh_count_size (width); i++)
    count |= brres_bits_take (reader, 8) << 8 * i;
  guint64 end = start + 8 * LH_UNIT * (count + 1);

  table->width = width;
  table->n_slots = LH_ROOT_SLOT;
  do
    table->slots[table->n_slots++] = (guint16) brres_bits_take (reader, width);
  while (table->n_slots < 2U << width && reader->at + width <= end);
  reader->at = end;
  fill_shortcuts (table, (Walk){ .slot = LH_ROOT_SLOT, .place = AT_NODE }, 0);
}

/* FALSE if the code leads outside the table. */
G_ALWAYS_INLINE static inline gboolean read_symbol (const Table *table, BrresBitReader *reader,
                                                    guint *symbol) {
  Walk walk = table->shortcuts[brres_bits_peek (reader, SHORTCUT_BITS)];
  reader->at += walk.n_bits;
  while (G_UNLIKELY (walk.place == AT_NODE))
    walk = descend (table, walk, brres_bits_take (reader, 1));
  if (G_UNLIKELY (walk.place == OUTSIDE))
    return FALSE;
  *symbol = table->slots[walk.slot];
  return TRUE;
}

/* The top bit of distance - 1 is implied by its width. */
static inline gsize read_distance (BrresBitReader *reader, guint width) {
  return width == 0 ? 1 : 1 + (1U << (width - 1) | brres_bits_take (reader, width - 1));
}

static gboolean unpack_slice (BrresUnpacker *unpacker, const Table *items, const Table *distances,
                              BrresBitReader *next, GError **error) {
  const gsize goal = brres_unpacker_next_goal (unpacker);
  guint8 *const plain = unpacker->plain;
  BrresBitReader reader = *next;
  gsize done = unpacker->done;

  while (done < goal) {
    gsize item_at = (gsize) (reader.at / 8);
    guint symbol = 0, width = 0;
    gsize distance = 0;
    gboolean decoded = read_symbol (items, &reader, &symbol);
    if (symbol >= LH_FIRST_COPY_SYMBOL) {
      decoded = read_symbol (distances, &reader, &width);
      distance = read_distance (&reader, width);
    }
    if (G_UNLIKELY (!decoded || distance > done || brres_bits_overran (&reader))) {
      unpacker->done = done;
      if (brres_bits_overran (&reader))
        return brres_unpacker_fail_cut_short (unpacker, error);
      return brres_unpacker_fail (
          unpacker, decoded ? BRRES_DAMAGE_COPY_BEFORE_START : BRRES_DAMAGE_CODE_OUTSIDE_TABLE,
          item_at, error);
    }

    if (symbol < LH_FIRST_COPY_SYMBOL) {
      plain[done++] = (guint8) symbol;
    } else {
      gsize length = MIN (symbol - LH_FIRST_COPY_SYMBOL + LH_MIN_LENGTH, unpacker->size - done);
      brres_copy_back (plain + done, distance, length);
      done += length;
    }
  }
  *next = reader;
  unpacker->done = done;
  return TRUE;
}

gboolean brres_lh_unpack (BrresUnpacker *unpacker, GError **error) {
  BrresBitReader reader = { unpacker->packed, 8 * unpacker->body_at };
  Table items, distances;
  read_table (&items, LH_ITEM_BITS, &reader);
  read_table (&distances, LH_DISTANCE_BITS, &reader);

  while (unpacker->done < unpacker->size)
    if (!unpack_slice (unpacker, &items, &distances, &reader, error) ||
        !brres_unpacker_report (unpacker, error))
      return FALSE;
  return TRUE;
}
