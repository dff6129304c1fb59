/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where each target starts. Small files mutate best. */

#include "format/gx/gx.h"
#include "fuzz.h"
#include "support/desk.h"

#define NEWEST_SET (SAMPLE_OLDEST_SET + 3)

static void sow (GPtrArray *seeds, GBytes *seed) {
  g_ptr_array_add (seeds, seed);
}

static void sow_standalone (GPtrArray *seeds, SampleKind kind) {
  sow (seeds, STANDALONE (kind, SAMPLE_OLDEST_SET));
  sow (seeds, STANDALONE (kind, NEWEST_SET));
}

static GBytes *small_rig (void) {
  return BRRES (MODELS (MODEL ("Tree", "Base", "Stem", "Twig")),
                MOTIONS (MOTION ("Bend", "Stem", "Twig")));
}

void sow_brres (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  for (guint set = SAMPLE_OLDEST_SET; set <= NEWEST_SET; set++)
    sow (seeds, COMPLETE (set));
  for (BrresType type = 0; type < BRRES_N_TYPES; type++)
    sow_standalone (seeds, (SampleKind) type);
  sow (seeds, RAW_FILES ());
  sow (seeds, small_rig ());
  sow (seeds, BRRES (.paletted_textures = SAMPLE_NAMES ("Dye")));
}

void sow_container (GPtrArray *seeds, int kind) {
  GBytes *text = bytes_of ("data");
  GBytes *subfile = STANDALONE (SAMPLE_VIS0, SAMPLE_OLDEST_SET);
  GBytes *members[] = {
    text,
    subfile,
    BRRES (TEXTURES ("Grain")),
    packed (BRRES_CODEC_YAZ0, subfile),
    packed (BRRES_CODEC_LZ10, U8 ({ "in", text })),
    ARC (MEMBER (text)),
  };
  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    if (kind == BRRES_PART_ARC)
      sow (seeds, ARC (MEMBER (members[i]), { FIXTURE_ARC_MODEL, .redirect = 0 }, MEMBER (text)));
    else if (i % 2)
      sow (seeds, U8 ({ "a/b/c", members[i] }, { "a/d", text }, { "e", text }));
    else
      sow (seeds, DOTTED_U8 ({ "a", text }, { "b/c", members[i] }));
}

void sow_codec (GPtrArray *seeds, int codec) {
  sow (seeds, packed (codec, bytes_of ("a")));
  sow (seeds, packed (codec, bytes_of ("bres, bres, bres and more bressssssssssss")));
  sow (seeds, packed (codec, STANDALONE (SAMPLE_CHR0, NEWEST_SET)));
  sow (seeds, packed (codec, small_rig ()));
  sow (seeds, packed (codec, keep_bytes (g_bytes_new_take (g_malloc0 (70000), 70000))));
}

/* A copy of `file` in which a field in the header of the subfile at `path` has another value. */
static GBytes *with_header_field (GBytes *file, const char *path, BrresTag tag, guint32 value) {
  const BrresPart *subfile = item_at (snapshot_of (file), path)->part;
  BrresRecord header = brres_subfile_get_header (subfile);
  return patched (file, subfile->origin + brres_record_field_at (&header, tag, 0), value);
}

void sow_pixels (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  sow_standalone (seeds, SAMPLE_TEX0);
  GBytes *file = BRRES (.paletted_textures = SAMPLE_NAMES ("Dye"));
  for (guint32 code = 0; code < BRRES_N_PIXEL_CODES; code++)
    sow (seeds, with_header_field (file, "Textures/Dye", BRRES_TAG_FORMAT, code));
  for (guint32 code = 0; code < BRRES_N_PALETTE_FORMATS; code++)
    sow (seeds, with_header_field (file, "Palettes/Dye", BRRES_TAG_FORMAT, code));
}

void sow_geometry (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  sow_standalone (seeds, SAMPLE_MDL0);
  sow (seeds, COMPLETE (NEWEST_SET));
  sow (seeds, small_rig ());
}

void sow_animation (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  sow_standalone (seeds, SAMPLE_CHR0);
  sow_standalone (seeds, SAMPLE_VIS0);
  sow_standalone (seeds, SAMPLE_PAT0);
  sow (seeds, COMPLETE (NEWEST_SET));
  sow (seeds, small_rig ());
}

void sow_forms (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  static const SampleKind kinds[] = { SAMPLE_MDL0, SAMPLE_CHR0, SAMPLE_VIS0,
                                      SAMPLE_CLR0, SAMPLE_PAT0, SAMPLE_SRT0 };
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++)
    for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
      g_ptr_array_add (seeds, STANDALONE (kinds[i], set));
}

void sow_edits (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  sow_brres (files, 0);
  sow (files, U8 ({ "a/rig", small_rig () }, { "b", ARC (MEMBER (RAW_FILES ())) }));
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  for (guint i = 0; i < 4 * files->len; i++) {
    GByteArray *seed = g_byte_array_new ();
    brres_append (seed, brres_span_of (files->pdata[i % files->len]));
    for (guint n = 0; n < FUZZ_N_CHOICES; n++)
      g_byte_array_append (seed, &(guint8){ (guint8) g_rand_int (dice) }, 1);
    sow (seeds, keep_bytes (g_byte_array_free_to_bytes (seed)));
  }
}
