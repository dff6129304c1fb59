/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bytes of a file as they would be saved, and what each of them is. Immutable once built. */

#pragma once

#include "model/snapshot/snapshot.h"

#define BRRES_NOWHERE G_MAXUINT32

/* Where fields overlap exactly, the later kind here is the one shown. */
typedef enum {
  BRRES_BYTES_DATA, /* pixels, key frames, display lists, raw files */
  BRRES_BYTES_MAGIC,
  BRRES_BYTES_INTEGER,
  BRRES_BYTES_FLOAT,
  BRRES_BYTES_SIZE,
  BRRES_BYTES_STRING,
  BRRES_BYTES_OFFSET,
  BRRES_BYTES_NAME_POINTER,
  BRRES_BYTES_ID,
  BRRES_BYTES_LINK,
  BRRES_N_BYTE_KINDS,
} BrresByteKind;

typedef struct {
  guint32 start, size;
  guint32 leads_to; /* of an offset, a name pointer or a link; else BRRES_NOWHERE */
  guint32 owner;    /* see brres_byte_map_get_owner() */
  guint16 label;    /* see brres_byte_map_get_label() */
  guint8 kind;      /* BrresByteKind */
} BrresByteField;

typedef struct {
  guint32 start, size;
} BrresByteRange;

/* Bytes that are wrong. */
typedef struct {
  BrresByteRange range;
  const BrresProblem *problem; /* the snapshot's; NULL for an offset that leads outside the bytes */
} BrresByteFault;

typedef struct {
  BrresSnapshot *snapshot;
  const BrresItem *item; /* what the bytes are of */
  GBytes *bytes;         /* unpacked */
  GArray *fields;        /* BrresByteField, in order and without overlap; padding has none */

  guint32 stopped_at; /* where reading a file that fails to parse stopped; else BRRES_NOWHERE */

  /* Private */
  GArray *faults;
  GHashTable *expected;
  GArray *owners;
  GPtrArray *labels;
  GHashTable *extents;
} BrresByteMap;

/* What the map for `item` shows: the BRRES or standalone subfile that it lies in, or else the
 * nearest part that has bytes of its own. Items with one scope can share a map. */
const BrresItem *brres_byte_map_get_scope (const BrresItem *item);

/* For any thread. Fails if it is cancelled, or the file could not be saved. */
BrresByteMap *brres_byte_map_new (const BrresItem *item, BrresProgress *progress, GError **error);
void brres_byte_map_free (BrresByteMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresByteMap, brres_byte_map_free)

static inline const BrresByteField *brres_byte_map_get (const BrresByteMap *map, guint i) {
  return &g_array_index (map->fields, BrresByteField, i);
}

/* The index of the first field that ends after `at`; the number of fields if none does. */
guint brres_byte_map_seek (const BrresByteMap *map, gsize at);
/* The field that holds a byte, or NULL. */
const BrresByteField *brres_byte_map_find (const BrresByteMap *map, gsize at);

const char *brres_byte_map_get_label (const BrresByteMap *map, const BrresByteField *field);
/* The label, and the properties that the field holds. The caller frees it. */
char *brres_byte_map_describe (const BrresByteMap *map, const BrresByteField *field);
/* Bytes that several entries share belong to the first. */
BrresRef brres_byte_map_get_owner (const BrresByteMap *map, const BrresByteField *field);

/* The fault that covers a byte, or NULL. It lasts as long as the map. */
const BrresByteFault *brres_byte_map_find_fault (const BrresByteMap *map, gsize at);
/* Whether a field should hold another value, as a rebuilt tree or a correction says. */
gboolean brres_byte_map_get_expected (const BrresByteMap *map, const BrresByteField *field,
                                      guint32 *value);
/* What lies in some bytes, such as "HipN: ID, flag, left link". Where fields are wrong it names
 * only those, after "!". With `compares`, so it does those that differ, as in "! HipN: ID 4 → 78".
 * The caller frees the text. */
char *brres_byte_map_describe_range (const BrresByteMap *map, BrresByteRange range,
                                     gboolean compares);

/* Ranges that do not exist have size 0. */
typedef struct {
  BrresByteRange whole;  /* an entry's row; or all of an item */
  BrresByteRange string; /* an entry's name, from its length to its NUL */
} BrresByteRanges;

/* `target` is of the map's snapshot. */
BrresByteRanges brres_byte_map_locate (const BrresByteMap *map, BrresTarget target);
/* The same for a node of the item's group, where 0 is the root's row. */
BrresByteRanges brres_byte_map_locate_node (const BrresByteMap *map, const BrresItem *item,
                                            guint node);
