/* SPDX-License-Identifier: GPL-3.0-or-later */

/* File names for what is extracted, which are safe on any system whatever the names in the file. */

#include "model/document/extract.h"

enum {
  MAX_STEM_LENGTH = 200,
};

static gboolean is_device_name (const char *name) {
  if (!strchr ("cpanl", g_ascii_tolower (*name))) /* which spares most names the slow match */
    return FALSE;
  return g_regex_match_simple ("^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)", name,
                               G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Writes as %NN whatever could lead out of a folder, hide a file or trouble Windows. */
static void append_safely (GString *text, const char *name) {
  for (const char *at = name; *at && text->len < MAX_STEM_LENGTH; at++) {
    gboolean is_edge = at == name || !at[1];
    gboolean is_forbidden = !g_ascii_isprint (*at) || strchr ("/\\:*?\"<>|%", *at);
    if (is_forbidden || (is_edge && strchr (". ", *at)) || (at == name && is_device_name (name)))
      g_string_append_printf (text, "%%%02X", (guchar) *at);
    else
      g_string_append_c (text, *at);
  }
}

char *brres_extract_get_stem (const BrresItem *item) {
  GString *text = g_string_new (NULL);
  append_safely (text, brres_target_get_name ((BrresTarget){ item, 0 }));
  if (text->len == 0)
    g_string_append (text, "unnamed");
  return g_string_free (text, FALSE);
}

/* The members of a Brawl ARC have no names of their own. */
static const char *get_member_extension (const BrresPart *member) {
  if (member->kind == BRRES_PART_ARCHIVE)
    return ".brres";
  return member->kind == BRRES_PART_ARC ? ".pac" : ".bin";
}

char *brres_extract_get_file_name (const BrresItem *item) {
  const BrresPart *part = item->part;
  g_autofree char *stem = brres_extract_get_stem (item);
  GString *text = g_string_new (stem);
  if (part->type < BRRES_N_TYPES) {
    g_autofree char *extension = g_ascii_strdown (brres_types[part->type].magic, -1);
    g_string_append_printf (text, ".%s", extension);
  } else if (part->member_header) {
    g_string_append (text, get_member_extension (part));
  }
  return g_string_free (text, FALSE);
}

char *brres_extract_claim_name (const char *wanted, GHashTable *taken) {
  const char *dot = strrchr (wanted, '.');
  int stem = (int) (dot ? dot - wanted : (gssize) strlen (wanted));
  char *name = g_strdup (wanted);
  for (guint number = 2; !g_hash_table_add (taken, g_ascii_strdown (name, -1)); number++) {
    g_free (name);
    name = g_strdup_printf ("%.*s~%u%s", stem, wanted, number, wanted + stem);
  }
  return name;
}

char *brres_extract_get_palette_path (const char *texture_path) {
  static const char extension[] = ".tex0";
  g_autofree char *lower = g_ascii_strdown (texture_path, -1);
  gsize length = strlen (lower) - (g_str_has_suffix (lower, extension) ? strlen (extension) : 0);
  return g_strdup_printf ("%.*s.plt0", (int) length, texture_path);
}
