/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A file as a tree of parts, each a slice of the bytes that were read.
 *
 * Parts are immutable and shared: an edit copies the parts from the root down to what it changes,
 * so every earlier version stays valid, for undo and for other threads. */

#pragma once

#include "base/error.h"
#include "format/brres/subfile/layout.h"
#include "format/compress/compress.h"
#include "format/problem.h"

typedef enum {
  BRRES_PART_RAW,
  BRRES_PART_U8,
  BRRES_PART_DIRECTORY, /* in a U8 */
  BRRES_PART_ARC,
  BRRES_PART_ARCHIVE,    /* a BRRES; like a folder, it has one group with an entry for each child */
  BRRES_PART_FOLDER,     /* in a BRRES */
  BRRES_PART_STANDALONE, /* one subfile with a pool of its own names */
  BRRES_PART_SUBFILE,
  BRRES_PART_LIST, /* a scratch group, stored as a list of names */
} BrresPartKind;

/* A name pointer in a subfile, other than those of its groups. */
typedef struct {
  guint32 at, base;
  const char *name; /* interned; NULL if the pointer lands on no string */
  BrresUid owner;   /* the entry whose data holds it; 0 in the header */
  BrresRole role;
} BrresNameField;

/* Where a string pool was read. */
typedef struct {
  guint32 start, end;
  GPtrArray *spare; /* its strings that nothing points to, or NULL */
} BrresPool;

/* Compression, outermost first. */
typedef struct {
  guint8 n_codecs;
  guint8 codecs[BRRES_MAX_NESTING];
} BrresPacking;

/* What checking a subfile found, which holds for every version of the file that has it. */
typedef struct {
  const char *name; /* of its entry at the time */
  GPtrArray *problems;
} BrresFindings;

void brres_findings_free (BrresFindings *findings);

typedef struct BrresPart BrresPart;

struct BrresPart {
  BrresUid uid;
  BrresPartKind kind;
  GPtrArray *children; /* BrresPart */
  GPtrArray *groups;   /* BrresGroup */
  GPtrArray *damage;   /* BrresProblem, met while reading; or NULL */

  GBytes *stored; /* as it came, still compressed; NULL for what is only written by its parent */
  GBytes *bytes;  /* unpacked; of a subfile, what precedes its own pool and its payload */
  BrresPacking packing;
  guint edited : 1;   /* it has to be written anew */
  guint repacked : 1; /* `packing` is no longer that of `stored` */
  guint salvaged : 1; /* only some of it could be read, so writing it anew would lose the rest */

  /* Its place in its parent */
  const char *name;         /* in a U8 */
  GBytes *member_header;    /* in an ARC */
  guint32 origin;           /* where it was read; 0 if it is new there */
  guint32 room;             /* how many bytes it took */
  GBytes *gap;              /* what lay between it and the thing before */
  guint missing : 1;        /* its entry points to nothing readable */
  guint keeps_distance : 1; /* it may hold pointers into the pool that cannot be corrected */

  /* Subfiles */
  BrresType type; /* BRRES_N_TYPES if unknown */
  guint32 version;
  guint opaque : 1;        /* some of its names could not be found */
  GArray *names;           /* BrresNameField, in the order of the walk */
  BrresFindings *findings; /* set once, by the first check */
  GBytes *payload;         /* pixels or colours, if shared with neighbours or behind its own pool */

  /* The pool inside a subfile or a root section, as in MDL0 v8 archives; `end` is 0 for none. */
  BrresPool own_pool;

  /* Archives, standalone subfiles and containers */
  BrresPool pool;
  guint pool_has_strays : 1;
  guint32 table_end;   /* of the root section's groups, or a U8's names */
  guint32 content_end; /* of the last file or member */
  guint32 stated_end;
  guint16 n_absent; /* members that an ARC counts but lacks */
};

BrresPart *brres_part_new (BrresPartKind kind);
/* A changeable copy with the same identity, marked as edited. */
BrresPart *brres_part_copy (const BrresPart *part);
/* A deep copy that is new wherever it is put, with identities of its own. */
BrresPart *brres_part_clone (const BrresPart *part);
BrresPart *brres_part_ref (const BrresPart *part);
void brres_part_unref (BrresPart *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPart, brres_part_unref)

static inline const BrresPart *brres_part_child (const BrresPart *part, guint i) {
  return g_ptr_array_index (part->children, i);
}

static inline const BrresGroup *brres_part_group (const BrresPart *part, guint i) {
  return g_ptr_array_index (part->groups, i);
}

static inline BrresNameField *brres_part_name_field (const BrresPart *part, guint i) {
  return &g_array_index (part->names, BrresNameField, i);
}

static inline gboolean brres_part_is_folder (const BrresPart *part) {
  return part->kind == BRRES_PART_ARCHIVE || part->kind == BRRES_PART_FOLDER;
}

static inline gboolean brres_part_is (const BrresPart *part, BrresType type) {
  return part->kind == BRRES_PART_SUBFILE && part->type == type;
}

/* The first group of a kind, or NULL. */
const BrresGroup *brres_part_find_group (const BrresPart *part, BrresGroupKind kind);
/* The entries of that group; 0 without one. */
guint brres_part_count_entries (const BrresPart *part, BrresGroupKind kind);
/* These take over the reference that they are given. In a subfile, a group and its entries' data
 * stay where they are now, even if `group` was copied before a splice moved them. */
void brres_part_replace_group (BrresPart *part, BrresGroup *group);
void brres_part_replace_child (BrresPart *part, guint i, BrresPart *child);

/* The name that a subfile stores for itself, or "". */
const char *brres_subfile_get_name (const BrresPart *subfile);
/* Changes the stored copies of the name of entry `owner`, or with 0 of the subfile. */
void brres_subfile_set_own_name (BrresPart *subfile, BrresUid owner, const char *name);
/* What was read at `at`, or NULL. `hint` starts at 0, and makes a search in order quick. */
const BrresGroup *brres_subfile_group_at (const BrresPart *subfile, gint64 at, guint *hint);
const BrresNameField *brres_subfile_name_at (const BrresPart *subfile, gint64 at, guint *hint);
BrresRecord brres_subfile_get_header (const BrresPart *subfile);
BrresRecord brres_subfile_get_entry (const BrresPart *subfile, const BrresGroup *group,
                                     guint entry);

/* The same in the first group of a kind. An entry that does not exist lies outside the subfile. */
BrresRecord brres_subfile_find_entry (const BrresPart *subfile, BrresGroupKind kind, guint entry);

/* To change fields in place: copy the bytes, change the copy, and give it to a changeable subfile,
 * which takes it over and corrects its stated size. Anything that moves takes a splice instead. */
GByteArray *brres_subfile_copy_bytes (const BrresPart *subfile);
void brres_subfile_take_bytes (BrresPart *subfile, GByteArray *bytes);

gboolean brres_texture_is_paletted (const BrresPart *texture);

/* The problem is lent, so that the caller can add to it. */
BrresProblem *brres_part_add_damage (BrresPart *part, BrresProblemCode code, const char *format,
                                     ...) G_GNUC_PRINTF (3, 4);

/* What it is, such as "CHR0 v4" or "Yaz0, U8 archive". */
char *brres_part_describe (const BrresPart *part);

/* Whether a file that starts with these bytes is more than a raw part. */
gboolean brres_format_is_ours (BrresSpan start);

/* Reads a file of any format, recognised by content; one that is not ours is a raw part.
 * Damage is recorded in the parts that it touches. A file that is past a limit as a whole is a
 * raw part with that damage. NULL only when cancelled. */
BrresPart *brres_part_read (GBytes *bytes, BrresProgress *progress, GError **error);

/* The bytes of a part that is a file of its own: not a folder, and not a subfile. */
GBytes *brres_part_write (const BrresPart *part, BrresProgress *progress, GError **error);
