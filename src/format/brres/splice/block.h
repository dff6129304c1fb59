/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A block is the encoded form of one structure, such as a material or a track, before it has a
 * place in a subfile: its bytes, and a note of each field that depends on that place. */

#pragma once

#include "format/part.h"

/* Stands in for a name pointer until the file is written, as 0 would read as "no name". */
#define BRRES_PENDING_NAME (-1)

/* In all of these, `at` and `base` are positions in the block. */

typedef struct {
  guint32 at;
  const char *name; /* interned; NULL for a pointer that lands on no string */
} BrresBlockName;

/* An offset to something that the subfile has already. */
typedef struct {
  guint32 at, base;
  gint64 target; /* in the subfile, as it is before the block goes in */
} BrresBlockLink;

/* An offset to key frames or per-frame values. Equal lists are stored once in a subfile. */
typedef struct {
  guint32 at, base;
  GByteArray *bytes;
  guint optional_tail; /* bytes at its end that a list in the subfile may lack and still serve */
} BrresBlockList;

/* It owns everything that it points to. */
typedef struct {
  GByteArray *bytes;
  guint alignment, phase; /* it must start `phase` bytes after a multiple of `alignment` */
  GArray *names;          /* BrresBlockName; the structure's own name is not among them */
  GArray *links;          /* BrresBlockLink */
  GArray *lists;          /* BrresBlockList */
  BrresGroup *user_data;  /* with `at` counting from the block; or NULL */
} BrresBlock;

BrresBlock *brres_block_new (guint alignment);
/* Also takes NULL. */
void brres_block_free (BrresBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresBlock, brres_block_free)

/* Appends zeros for a structure. Fill it in with brres_record_put() on the block's bytes. */
BrresRecord brres_block_add_record (BrresBlock *block, const BrresStruct *layout, guint version);
/* A NULL name leaves the pointer null. */
void brres_block_set_name (BrresBlock *block, gint64 at, const char *name);
void brres_block_set_link (BrresBlock *block, gint64 at, gint64 base, gint64 target);
/* The block takes over `list.bytes`. */
void brres_block_set_list (BrresBlock *block, BrresBlockList list);

/* Copies the user data of a structure of `subfile` into a new block, which the caller frees. Sets
 * `*copy` to NULL if there is none. Fails if its items do not follow its group. */
gboolean brres_block_copy_user_data (const BrresPart *subfile, const BrresRecord *owner,
                                     BrresBlock **copy, GError **error);
/* Appends such a copy, which may be NULL, for the structure `owner` of the block. */
void brres_block_add_user_data (BrresBlock *block, const BrresRecord *owner,
                                const BrresBlock *user_data);
