/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A property is a row of a table: its key, its range, and where it lies in the decoded form of an
 * entry. `brres show` and `brres set`, the inspector's fields, the diff and the labels of the hex
 * view all go by these rows. */

#pragma once

#include "model/edit/edit.h"

/* Where a value lies in a decoded form: an integer of 1, 2 or 4 bytes, or some of its bits; floats;
 * or a `const char *` that is an interned name. */
typedef struct {
  gsize offset, size;
  guint32 mask; /* 0 for the whole integer */
} BrresMember;

#define BRRES_BITS(type, member, bits)                                                             \
  { offsetof (type, member), sizeof (((type *) NULL)->member), (bits) }
#define BRRES_MEMBER(type, member) BRRES_BITS (type, member, 0)

typedef struct {
  const char *key;
  const char *label; /* to be translated */
  BrresValueRange range;
  BrresMember member;
  double step; /* what a key press adds to a number in the inspector */

  /* For a value that is not simply a member. A row with a reader and no writer is read only. */
  void (*read) (gconstpointer form, BrresValue *value);
  void (*write) (gpointer form, const BrresValue *value);

  /* The label of the stored field that holds it, in format/brres/subfile/layout.c; or NULL. The hex
   * view shows the value beside that field. */
  const char *field;

  /* The same as `read` and `write`, for a row that is repeated, such as one of each layer. */
  void (*read_nth) (gconstpointer form, guint n, BrresValue *value);
  void (*write_nth) (gpointer form, guint n, const BrresValue *value);

  const char *help; /* to be translated; or NULL */
  gboolean is_read_only;
  gboolean is_wide; /* its field needs the inspector's whole width */
  /* For a name, the group in the entry's own subfile that the inspector offers; or 0. */
  BrresGroupKind named_group;

  /* These two are filled in by brres_rows_add(). */
  guint n;
  const char *section; /* interned and translated; NULL for a row that is always in view */
} BrresProperty;

/* Where a list of rows goes among those of one entry. The strings are copied. */
typedef struct {
  const char *title;  /* translated; the inspector folds the rows under it. NULL for none */
  const char *prefix; /* of each key, such as "layer0."; or NULL */
  guint n;            /* for `read_nth` and `write_nth` */
  gsize offset;       /* is added to that of each member */
} BrresSection;

/* Appends copies of `list`, up to a row without a key, to `rows` (BrresProperty). What the rows
 * point to, such as labels and choices, has to be static or interned. */
void brres_rows_add (GArray *rows, const BrresProperty *list, BrresSection section);

/* The properties of one kind of entry. */
typedef struct {
  const BrresProperty *rows; /* those that every entry has, up to one without a key; or NULL */
  gboolean (*takes) (BrresTarget target);
  /* The decoded form, which may point into the target's snapshot; NULL if it cannot be read. */
  gpointer (*decode) (BrresTarget target, GError **error);
  GDestroyNotify free;
  /* Puts a changed form into the plan, and advances. */
  gboolean (*store) (BrresPlan *plan, BrresTarget target, gconstpointer form, GError **error);
  /* What people should know about these values, for the caller to free; or NULL, as may be this. */
  char *(*remark) (gconstpointer form);
  /* Adds the rows that depend on the entry, with brres_rows_add(); or NULL. */
  void (*add_rows) (GArray *rows, gconstpointer form);
  /* What `set --shared` calls in place of `store`, where entries share data; or NULL. */
  gboolean (*store_shared) (BrresPlan *plan, BrresTarget target, gconstpointer form,
                            GError **error);
} BrresPropertyTable;

/* The values of one entry. It keeps the entry's snapshot alive. */
typedef struct {
  const BrresPropertyTable *table;
  BrresTarget target;
  gpointer form;
  BrresProperty *rows; /* of the entry as it was read, up to one without a key */
} BrresProperties;

/* The table for a target, or NULL if it has no properties. */
const BrresPropertyTable *brres_property_table_find (BrresTarget target);
/* NULL, with a reason, if the target has no properties or is damaged. The caller owns the result.
 */
BrresProperties *brres_properties_read (BrresTarget target, GError **error);
void brres_properties_free (BrresProperties *properties);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresProperties, brres_properties_free)

/* The row of a key; NULL, with a reason that lists the keys, if there is none. */
const BrresProperty *brres_properties_find (const BrresProperties *properties, const char *key,
                                            GError **error);

gboolean brres_property_is_writable (const BrresProperty *row);
BrresValue brres_properties_get (const BrresProperties *properties, const BrresProperty *row);
/* The same as text, which the caller frees. */
char *brres_properties_get_text (const BrresProperties *properties, const BrresProperty *row);
/* Changes only this copy of the values. */
void brres_properties_put (BrresProperties *properties, const BrresProperty *row,
                           const BrresValue *value);
/* The table's remark on them, which the caller frees; or NULL. */
char *brres_properties_get_remark (const BrresProperties *properties);

/* The edit that gives the entry these values where they differ from its own; NULL if none does. The
 * caller owns it. */
BrresEdit *brres_properties_make_edit (const BrresProperties *changed);
