/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/foreign.h"

#include "format/compress/compress.h"

#include <glib/gi18n.h>

#define WU8_MAGIC "WU8a"

/* What turns up in and beside the archives of Wii games. */
static const struct {
  const char *magic, *noun;
} formats[] = {
  { "\x00\x20\xAF\x30", N_ ("TPL image") },
  { WU8_MAGIC, N_ ("WU8 archive") },
  { "RARC", N_ ("RARC archive") },
  { "SARC", N_ ("SARC archive") },
  { "FRES", N_ ("BFRES model") },
  { "J3D2", N_ ("J3D model") },
  { "Yay0", N_ ("Yay0 stream") },
  { "RFNT", N_ ("BRFNT font") },
  { "RLYT", N_ ("BRLYT layout") },
  { "RLAN", N_ ("BRLAN layout animation") },
  { "REFF", N_ ("BREFF effect") },
  { "REFT", N_ ("BREFT effect texture") },
  { "EFLS", N_ ("EFLS effect list") },
  { "RSAR", N_ ("BRSAR sound archive") },
  { "RSTM", N_ ("BRSTM music") },
  { "RKMD", N_ ("KMP course data") },
  { "MESG", N_ ("BMG text") },
  { "\x89PNG", N_ ("PNG image") },
  { "PK\x03\x04", N_ ("ZIP archive") },
  { "Rar!", N_ ("RAR archive") },
  { "7z\xBC\xAF", N_ ("7z archive") },
};

static const char *find_noun (BrresSpan span) {
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (brres_span_has_magic (span, 0, formats[i].magic))
      return _ (formats[i].noun);
  return NULL;
}

const char *brres_foreign_explain (BrresSpan span) {
  guint8 magic[4];
  BrresSpan inner = { magic, brres_unpack_prefix (span, magic, sizeof magic) };
  if (!brres_span_has_magic (span, 0, WU8_MAGIC) && !brres_span_has_magic (inner, 0, WU8_MAGIC))
    return NULL;
  return _ (
      "This track is packed for distribution (WU8), and can only be unpacked with Mario Kart "
      "Wii's own files. Give those to Wiimms SZS Tools with “wszst autoadd”, and then convert "
      "it with “wszst compress --szs”");
}

void brres_foreign_describe (GString *text, BrresSpan span) {
  const char *noun = span.size ? find_noun (span) : _ ("empty file");
  BrresCodec codec = noun ? BRRES_CODEC_NONE : brres_codec_sniff (span, NULL);
  if (codec != BRRES_CODEC_NONE) {
    guint8 magic[4];
    noun = find_noun ((BrresSpan){ magic, brres_unpack_prefix (span, magic, sizeof magic) });
    if (noun || brres_codec_has_magic (codec))
      g_string_append_printf (text, _ ("%s-compressed "), brres_codec_name (codec));
  }
  g_string_append (text, noun ? noun : _ ("data of unknown format"));
}
