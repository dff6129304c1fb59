/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/properties/property.h"

#include "base/name.h"
#include "model/edit-types.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED_LENGTH = 300, /* of the keys in a message */
};

#define ADDRESS_OF(table) &(table),
static const BrresPropertyTable *const tables[] = { BRRES_FOR_EACH_PROPERTY_TABLE (ADDRESS_OF) };

const BrresPropertyTable *brres_property_table_find (BrresTarget target) {
  for (gsize i = 0; target.item && i < G_N_ELEMENTS (tables); i++)
    if (tables[i]->takes (target))
      return tables[i];
  return NULL;
}

void brres_rows_add (GArray *rows, const BrresProperty *list, BrresSection section) {
  for (; list && list->key; list++) {
    BrresProperty row = *list;
    g_autofree char *key = g_strconcat (section.prefix ? section.prefix : "", row.key, NULL);
    row.key = g_intern_string (key);
    row.section = g_intern_string (section.title);
    row.n = section.n;
    row.member.offset += section.offset;
    g_array_append_val (rows, row);
  }
}

static BrresProperty *list_rows (const BrresPropertyTable *table, gconstpointer form) {
  GArray *rows = g_array_new (TRUE, TRUE, sizeof (BrresProperty));
  brres_rows_add (rows, table->rows, (BrresSection){ 0 });
  if (table->add_rows)
    table->add_rows (rows, form);
  return (BrresProperty *) (gpointer) g_array_free (rows, FALSE);
}

BrresProperties *brres_properties_read (BrresTarget target, GError **error) {
  const BrresPropertyTable *table = brres_property_table_find (target);
  if (!table) {
    g_autofree char *what = error ? brres_target_describe (target) : NULL;
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s has no properties"), what ? what : "");
    return NULL;
  }
  gpointer form = table->decode (target, error);
  if (!form)
    return NULL;
  BrresProperties *properties = g_new (BrresProperties, 1);
  *properties = (BrresProperties){ table, target, form, list_rows (table, form) };
  brres_snapshot_ref (target.item->snapshot);
  return properties;
}

void brres_properties_free (BrresProperties *properties) {
  properties->table->free (properties->form);
  brres_snapshot_unref ((BrresSnapshot *) properties->target.item->snapshot);
  g_free (properties->rows);
  g_free (properties);
}

gboolean brres_property_is_writable (const BrresProperty *row) {
  gboolean is_member = !row->read && !row->read_nth;
  return !row->is_read_only && (is_member || row->write || row->write_nth);
}

const BrresProperty *brres_properties_find (const BrresProperties *properties, const char *key,
                                            GError **error) {
  g_autoptr (GString) keys = g_string_new (NULL);
  for (const BrresProperty *row = properties->rows; row->key; row++) {
    if (g_ascii_strcasecmp (row->key, key) == 0)
      return row;
    if (error && brres_property_is_writable (row))
      g_string_append_printf (keys, "%s%s", keys->len ? ", " : "", row->key);
  }
  g_autofree char *what = brres_target_describe (properties->target);
  g_autofree char *shown = brres_name_to_text (key);
  if (keys->len > MAX_LISTED_LENGTH)
    brres_fail (error, BRRES_ERROR_REFUSED,
                _ ("The %s has no property “%s”. brres show lists its keys"), what, shown);
  else
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s has no property “%s”. These can be set: %s"),
                what, shown, keys->str);
  return NULL;
}

static guint32 load_integer (const guint8 *at, gsize size) {
  if (size == sizeof (guint8))
    return *at;
  return size == sizeof (guint16) ? *(const guint16 *) at : *(const guint32 *) at;
}

static void store_integer (guint8 *at, gsize size, guint32 integer) {
  if (size == sizeof (guint8))
    *at = (guint8) integer;
  else if (size == sizeof (guint16))
    *(guint16 *) at = (guint16) integer;
  else
    *(guint32 *) at = integer;
}

static guint32 get_mask (const BrresMember *member) {
  return member->mask ? member->mask : G_MAXUINT32;
}

static gint64 read_integer (const BrresProperty *row, const guint8 *at) {
  guint32 mask = get_mask (&row->member);
  guint32 bits = (load_integer (at, row->member.size) & mask) >> g_bit_nth_lsf (mask, -1);
  if (row->range.min >= 0)
    return bits;
  int n_bits = row->member.mask ? g_bit_nth_msf (mask, -1) - g_bit_nth_lsf (mask, -1) + 1
                                : 8 * (int) row->member.size;
  gint64 sign = (gint64) 1 << (n_bits - 1);
  return (bits ^ sign) - sign;
}

BrresValue brres_properties_get (const BrresProperties *properties, const BrresProperty *row) {
  BrresValue value = { 0 };
  const guint8 *at = (const guint8 *) properties->form + row->member.offset;
  if (row->read) {
    row->read (properties->form, &value);
  } else if (row->read_nth) {
    row->read_nth (properties->form, row->n, &value);
  } else if (row->range.type == BRRES_VALUE_NUMBERS) {
    memcpy (value.numbers, at, row->member.size);
  } else if (row->range.type == BRRES_VALUE_TEXT) {
    const char *name = *(const char *const *) at;
    g_autofree char *text = brres_name_to_text (name ? name : "");
    value.text = g_intern_string (text);
  } else {
    value.integer = read_integer (row, at);
  }
  return value;
}

char *brres_properties_get_text (const BrresProperties *properties, const BrresProperty *row) {
  BrresValue value = brres_properties_get (properties, row);
  return brres_value_to_text (&value, &row->range);
}

void brres_properties_put (BrresProperties *properties, const BrresProperty *row,
                           const BrresValue *value) {
  g_return_if_fail (brres_property_is_writable (row));
  guint8 *at = (guint8 *) properties->form + row->member.offset;
  if (row->write) {
    row->write (properties->form, value);
  } else if (row->write_nth) {
    row->write_nth (properties->form, row->n, value);
  } else if (row->range.type == BRRES_VALUE_NUMBERS) {
    memcpy (at, value->numbers, row->member.size);
  } else if (row->range.type == BRRES_VALUE_TEXT) {
    g_autofree char *name = brres_name_from_text (value->text, NULL);
    *(const char **) at = brres_name_intern (name ? name : value->text, -1);
  } else {
    guint32 mask = get_mask (&row->member);
    guint32 bits = (guint32) value->integer << g_bit_nth_lsf (mask, -1);
    store_integer (at, row->member.size,
                   (load_integer (at, row->member.size) & ~mask) | (bits & mask));
  }
}

char *brres_properties_get_remark (const BrresProperties *properties) {
  return properties->table->remark ? properties->table->remark (properties->form) : NULL;
}

BrresEdit *brres_properties_make_edit (const BrresProperties *changed) {
  g_autoptr (BrresProperties) original = brres_properties_read (changed->target, NULL);
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_set_edit, brres_target_get_ref (changed->target), NULL);
  for (const BrresProperty *row = changed->rows; row->key; row++) {
    BrresValue before = brres_properties_get (original, row);
    BrresValue after = brres_properties_get (changed, row);
    if (!brres_property_is_writable (row) || brres_values_equal (&before, &after, &row->range))
      continue;
    /* One row may stand for several later ones, which then need no mention. */
    brres_properties_put (original, row, &after);
    BrresValue result = brres_properties_get (original, row);
    if (brres_values_equal (&before, &result, &row->range))
      continue;
    g_autofree char *text = brres_value_to_text (&after, &row->range);
    g_autofree char *assignment = g_strconcat (row->key, "=", text, NULL);
    brres_edit_add_text (edit, "values", assignment);
  }
  return edit->arguments->len > 0 ? g_steal_pointer (&edit) : NULL;
}
