/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/animations/key-text.h"

#include "base/name.h"
#include "model/edit/value.h"

#include <glib/gi18n.h>

static const BrresValueRange number = BRRES_NUMBERS (1);
static const BrresValueRange yes_or_no = BRRES_YES_OR_NO;

static gboolean parse_colour (guint32 *colour, const char *text, const char *subject,
                              GError **error) {
  const char *digits = text + (text[0] == '#');
  gsize length = strlen (digits);
  if (strspn (digits, "0123456789abcdefABCDEF") != length || (length != 6 && length != 8))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("%s takes a colour in hexadecimal, as RRGGBB or RRGGBBAA"), subject);
  *colour = (guint32) g_ascii_strtoull (digits, NULL, 16);
  if (length == 6)
    *colour = *colour << 8 | 0xFF;
  return TRUE;
}

static gboolean parse_name (const char **name, const char *text, GError **error) {
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (!bytes)
    return FALSE;
  *name = brres_name_intern (bytes, -1);
  return *bytes || brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
}

gboolean brres_key_parse_value (BrresKey *key, const BrresTrackChannel *channel, const char *text,
                                GError **error) {
  if (channel->kind == BRRES_KEYS_COLOUR)
    return parse_colour (&key->colour, text, channel->name, error);
  if (channel->kind == BRRES_KEYS_TEXTURE)
    return parse_name (&key->names.texture, text, error);
  if (channel->kind == BRRES_KEYS_PALETTE)
    return parse_name (&key->names.palette, text, error);
  gboolean is_number = channel->kind == BRRES_KEYS_NUMBER;
  BrresValue value;
  if (!brres_value_parse (&value, is_number ? &number : &yes_or_no, text, channel->name, error))
    return FALSE;
  key->value = is_number ? value.numbers[0] : (float) value.integer;
  return TRUE;
}

char *brres_key_value_to_text (const BrresKey *key, BrresKeyKind kind) {
  if (kind == BRRES_KEYS_NUMBER)
    return brres_value_to_text (&(BrresValue){ .numbers = { key->value } }, &number);
  if (kind == BRRES_KEYS_VISIBILITY)
    return brres_value_to_text (&(BrresValue){ .integer = key->value != 0 }, &yes_or_no);
  if (kind == BRRES_KEYS_COLOUR)
    return g_strdup_printf ("%08X", key->colour);
  const char *name = kind == BRRES_KEYS_TEXTURE ? key->names.texture : key->names.palette;
  return brres_name_to_text (name ? name : "");
}
