/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/pool.h"

#include "base/name.h"

enum {
  LENGTH_SIZE = 4,
};

/* The length of the string at `at`, or -1 if there is none. */
static gint64 measure (BrresSpan span, gint64 at) {
  gint64 length = brres_u32 (span, at - LENGTH_SIZE);
  if (at % 4 || at < LENGTH_SIZE || length > BRRES_MAX_NAME_LENGTH ||
      !brres_span_holds (span, at, MAX (length, 1)) || brres_u8 (span, at + length) != 0)
    return -1;
  return memchr (span.data + at, 0, length) ? -1 : length;
}

gboolean brres_string_starts_at (BrresSpan span, gint64 at) {
  return measure (span, at + LENGTH_SIZE) > 0;
}

static gboolean is_overlong (BrresSpan span, gint64 at) {
  gint64 length = brres_u32 (span, at - LENGTH_SIZE);
  return length > BRRES_MAX_NAME_LENGTH && brres_span_holds (span, at, length + 1) &&
         span.data[at + length] == 0 && !memchr (span.data + at, 0, BRRES_MAX_NAME_LENGTH + 1);
}

static gsize string_end (gsize at, gsize length) {
  return brres_align (at + length + 1, 4);
}

void brres_strings_init (BrresStrings *strings, BrresSpan span, BrresBudget *budget) {
  *strings = (BrresStrings){ span, g_hash_table_new (NULL, NULL), .budget = budget };
}

void brres_strings_clear (BrresStrings *strings) {
  g_hash_table_unref (strings->used);
}

static const char *find_string (BrresStrings *strings, gint64 at) {
  if (!brres_span_holds (strings->span, at, 0))
    return NULL;
  const char *name = g_hash_table_lookup (strings->used, GSIZE_TO_POINTER (at));
  gint64 length = name ? -1 : measure (strings->span, at);
  if (length < 0)
    return name;
  gboolean terminated = brres_span_holds (strings->span, at, length + 1);
  strings->met_unterminated |= !terminated;
  name = brres_name_intern ((const char *) strings->span.data + at, terminated ? -1 : length);
  /* Any run of zeros reads as an empty string, so one says nothing of where a pool is. */
  if (length > 0)
    g_hash_table_insert (strings->used, GSIZE_TO_POINTER (at), (gpointer) name);
  return name;
}

static void note_if_outside (BrresStrings *strings, gint64 at) {
  gint64 end = at + brres_u32 (strings->span, at - LENGTH_SIZE);
  if (end > (gint64) strings->span.size && (!strings->outside_end || end < strings->outside_end))
    strings->outside_end = end;
}

const char *brres_strings_follow (BrresStrings *strings, gint64 at) {
  const char *name = find_string (strings, at);
  if (!name && !strings->overlong_at && is_overlong (strings->span, at))
    strings->overlong_at = at;
  if (!name)
    note_if_outside (strings, at);
  gint64 length = name ? brres_u32 (strings->span, at - LENGTH_SIZE) : 0;
  return brres_budget_spend (strings->budget, length / BRRES_NAME_BYTES_PER_ITEM, 0) ? name : NULL;
}

gsize brres_strings_find_first (const BrresStrings *strings, gsize from, gsize otherwise) {
  gsize first = otherwise;
  GHashTableIter iter;
  gpointer at;
  g_hash_table_iter_init (&iter, strings->used);
  while (g_hash_table_iter_next (&iter, &at, NULL))
    if (GPOINTER_TO_SIZE (at) - LENGTH_SIZE >= from)
      first = MIN (first, GPOINTER_TO_SIZE (at) - LENGTH_SIZE);
  return first;
}

gsize brres_strings_find_end (const BrresStrings *strings) {
  gsize end = 0;
  GHashTableIter iter;
  gpointer at;
  gpointer name;
  g_hash_table_iter_init (&iter, strings->used);
  while (g_hash_table_iter_next (&iter, &at, &name))
    end = MAX (end, GPOINTER_TO_SIZE (at) + strlen (name));
  return end;
}

/* Moves `*at` to the first character of the next string before `end`, over zeros only.
 * Returns its length; 0 at the end, and -1 at something else. */
static gint64 next_string (BrresSpan span, gsize *at, gsize end) {
  *at = brres_align (*at, 4);
  while (*at < end && brres_span_trim (span, *at, MIN (*at + 4, end)) == *at)
    *at += 4;
  if (*at >= end)
    return 0;
  *at += LENGTH_SIZE;
  gint64 length = measure (span, (gint64) *at);
  return length > 0 && *at + length <= end ? length : -1;
}

gboolean brres_pool_read (BrresPool *pool, const BrresStrings *strings, gsize start, gsize end) {
  g_autoptr (GPtrArray) spare = g_ptr_array_new ();
  gsize first = 0;
  gsize last = start;
  gint64 length;
  for (gsize at = start; (length = next_string (strings->span, &at, end)) > 0; at += length) {
    if (!g_hash_table_contains (strings->used, GSIZE_TO_POINTER (at)) &&
        brres_budget_spend (strings->budget, 1 + length / BRRES_NAME_BYTES_PER_ITEM, 0))
      g_ptr_array_add (
          spare, (gpointer) brres_name_intern ((const char *) strings->span.data + at, length));
    first = first ? first : at;
    last = MIN (string_end (at, length), end);
  }
  if (length < 0)
    return FALSE;
  *pool = (BrresPool){ (guint32) (first ? first - LENGTH_SIZE : start), (guint32) last,
                       spare->len ? g_steal_pointer (&spare) : NULL };
  return TRUE;
}

void brres_pointers_add (GArray *pointers, gsize at, gsize base, const char *name) {
  BrresPointer pointer = { at, base, name };
  g_array_append_val (pointers, pointer);
}

void brres_pointers_add_group (GArray *pointers, const BrresGroup *group, gsize at) {
  for (guint i = 1; i < group->n_nodes; i++)
    if (!group->slots[i].unreadable)
      brres_pointers_add (pointers, at + brres_group_size (i) + BRRES_ROW_NAME, at,
                          group->nodes[i].name);
}

static int compare_names (gconstpointer a, gconstpointer b) {
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void want (GHashTable *places, GPtrArray *wanted, const char *name) {
  if (!g_hash_table_contains (places, name)) {
    g_hash_table_insert (places, (gpointer) name, NULL);
    g_ptr_array_add (wanted, (gpointer) name);
  }
}

void brres_pool_write (GByteArray *out, const GArray *pointers, const GPtrArray *spare,
                       gsize kept_start, gsize kept_end) {
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  BrresSpan written = { out->data, out->len };
  gint64 length;
  for (gsize at = kept_start; (length = next_string (written, &at, kept_end)) != 0;) {
    if (length > 0 && at + length < written.size)
      g_hash_table_insert (places, (gpointer) brres_name_intern ((char *) out->data + at, -1),
                           GSIZE_TO_POINTER (at));
    at += MAX (length, 0);
  }

  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  for (guint i = 0; i < pointers->len; i++)
    want (places, wanted, g_array_index (pointers, BrresPointer, i).name);
  for (guint i = 0; spare && i < spare->len; i++)
    want (places, wanted, spare->pdata[i]);
  g_ptr_array_sort (wanted, compare_names);
  for (guint i = 0; i < wanted->len; i++) {
    gsize at = brres_align (out->len, 4) + LENGTH_SIZE;
    gsize size = strlen (wanted->pdata[i]);
    brres_pad_to (out, string_end (at, size));
    brres_put_u32 (out->data + at - LENGTH_SIZE, (gint64) size);
    memcpy (out->data + at, wanted->pdata[i], size);
    g_hash_table_insert (places, wanted->pdata[i], GSIZE_TO_POINTER (at));
  }

  for (guint i = 0; i < pointers->len; i++) {
    const BrresPointer *pointer = &g_array_index (pointers, BrresPointer, i);
    gsize at = GPOINTER_TO_SIZE (g_hash_table_lookup (places, pointer->name));
    brres_put_u32 (out->data + pointer->at, (gint64) at - (gint64) pointer->base);
  }
}
