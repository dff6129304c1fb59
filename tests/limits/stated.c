/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each limit of docs/formats.md is named when something goes past it. */

#include "capped.h"
#include "forge.h"
#include "format/image/png.h"

#include <libdeflate.h>
#include <unistd.h>

#define MIB ((gsize) 1 << 20)

static const char *put_list (guint n_names) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < n_names; i++)
    g_string_append_printf (text, "n%u\n", i);
  return put_file ("list", keep_bytes (g_string_free_to_bytes (text)));
}

TEST (a_list_has_65535_names_at_most) {
  assert_int_equal (CAPPED ("build", "--from", put_list (65535)).status, 0);
  assert_holds (refusal_of (CAPPED ("build", "--from", put_list (1000000))),
                "Line 65536: A group is limited to 65535");
}

TEST (a_stored_group_has_65535_entries_at_most) {
  Victim victim = forge_victim (SAMPLE_VIS0, BRRES_GROUP_TRACKS);
  BrresRecord header = brres_record_other (&victim.first, &brres_types[BRRES_VIS0].header, 0);
  gint64 crowd = forge_crowd (victim.out, 65536, 0, victim.first.at);
  forge_point (&victim, &header, BRRES_TAG_USER_DATA, 0);
  forge_point (&victim, &header, BRRES_TAG_NAME, forge_name (victim.out, 1));
  assert_holds (errors_in (forge_swap_group (&victim, crowd)), "limit of 65535");
  assert_not_opened (forge_archive (65536, bytes_of ("data")), "limit of 65535");
}

TEST (a_typed_or_listed_name_has_8191_bytes_at_most) {
  const char *name = keep_text (g_strnfill (8192, 'n'));
  assert_int_equal (CAPPED ("build", name + 1).status, 0);
  assert_holds (refusal_of (CAPPED ("build", name)), "limit of 8191");
  put_file ("list", bytes_of (keep_text (g_strnfill (8 * MIB, 'n'))));
  assert_holds (refusal_of (CAPPED ("build", "--from", "list")), "limit of 8191");
  put_file ("file", BRRES (TEXTURES ("Old")));
  assert_holds (refusal_of (CAPPED ("rename", "file", "Old", name, "--dry-run")), "limit of 8191");
}

static GBytes *with_track_name (gsize length) {
  Victim victim = forge_victim (SAMPLE_VIS0, BRRES_GROUP_TRACKS);
  gint64 name_at = forge_name (victim.out, length);
  return forge_swap_group (&victim, forge_crowd (victim.out, 1, name_at, victim.first.at));
}

TEST (a_stored_name_has_8191_bytes_at_most) {
  assert_lacks (errors_in (with_track_name (8191)), "limit of 8191");
  assert_holds (errors_in (with_track_name (8192)), "limit of 8191");
  assert_handled (forge_u8 (1, RAW_FILES (), 0, 8191));
  assert_not_opened (forge_u8 (1, RAW_FILES (), 0, 8192), "limit of 8191");
}

TEST (a_file_has_256_mib_at_most) {
  assert_int_equal (truncate (put_file ("huge", RAW_FILES ()), 256 * MIB + 1), 0);
  assert_holds (refusal_of (CAPPED ("check", "huge")), "limit of 256 MiB");
  assert_holds (refusal_of (CAPPED ("build", "--from", "huge")), "limit of 256 MiB");
  assert_holds (refusal_of (CAPPED ("list", "/dev/zero")), "limit of 256 MiB");
}

TEST (a_stream_unpacks_to_256_mib_at_most) {
  put_file ("file", forge_bomb (RAW_FILES (), 256 * MIB));
  assert_int_equal (CAPPED ("list", "file").status, 0);
  assert_not_opened (forge_bomb (RAW_FILES (), 256 * MIB + 1), "limit of 256 MiB");
  assert_not_opened (patched (packed (BRRES_CODEC_YAZ0, RAW_FILES ()), 4, G_MAXUINT32),
                     "limit of 256 MiB");
}

static GBytes *nest (guint depth) {
  GBytes *file = RAW_FILES ();
  while (depth-- > 0)
    file = depth % 3 == 0   ? U8 ({ "in", file })
           : depth % 3 == 1 ? packed (BRRES_CODEC_YAZ0, file)
                            : ARC (MEMBER (file));
  return file;
}

TEST (containers_and_streams_nest_16_deep_at_most) {
  assert_handled (nest (16));
  assert_not_opened (nest (17), "limit of 16");
}

TEST (the_folders_of_a_u8_nest_64_deep_at_most) {
  const char *path = "file";
  for (guint i = 0; i < 64; i++)
    path = text_of ("d/%s", path);
  assert_int_equal (CAPPED ("check", put_file ("file", U8 ({ path, RAW_FILES () }))).status, 0);
  assert_holds (errors_in (U8 ({ text_of ("d/%s", path), RAW_FILES () })), "limit of 64");
}

TEST (a_stored_texture_has_1024_pixels_a_side_at_most) {
  GBytes *file = STANDALONE (SAMPLE_TEX0, SAMPLE_NEWEST_SET);
  BrresRecord header = brres_subfile_get_header (brres_part_child (read_part (file), 0));
  file = patched (file, brres_record_field_at (&header, BRRES_TAG_WIDTH, 0), 1025 << 16 | 1);
  assert_holds (errors_in (file), "limit of 1024");
  assert_holds (CAPPED ("extract", "file", "--png", "-o", "out.png").err, "limit of 1024");
}

static void append_chunk (GByteArray *out, const char *type, GBytes *data) {
  gsize at = out->len;
  brres_pad_to (out, at + 8);
  brres_put_u32 (out->data + at, (gint64) g_bytes_get_size (data));
  memcpy (out->data + at + 4, type, 4);
  brres_append (out, brres_span_of (data));
  guint32 sum = libdeflate_crc32 (0, out->data + at + 4, out->len - at - 4);
  brres_pad_to (out, out->len + 4);
  brres_put_u32 (out->data + out->len - 4, sum);
}

static GBytes *deflate_zeros (const char *prefix, gsize prefix_size, gsize size) {
  g_autofree guint8 *zeros = g_malloc0 (size);
  struct libdeflate_compressor *packer = libdeflate_alloc_compressor (1);
  GByteArray *out = forge_from (keep_bytes (g_bytes_new (prefix, prefix_size)));
  brres_pad_to (out, prefix_size + size / 100 + 100);
  gsize packed_size = libdeflate_zlib_compress (packer, zeros, size, out->data + prefix_size,
                                                out->len - prefix_size);
  libdeflate_free_compressor (packer);
  return cut (forge_finish (out), prefix_size + packed_size);
}

/* A black image of one bit a pixel, with comments that each unpack to 16 MiB. */
static Outcome import_png (guint width, guint height, guint n_comments) {
  guint8 header[13] = { [8] = 1 };
  brres_put_u32 (header, width);
  brres_put_u32 (header + 4, height);
  GByteArray *out = forge_from (bytes_of ("\x89PNG\r\n\x1A\n"));
  append_chunk (out, "IHDR", keep_bytes (g_bytes_new (header, sizeof header)));
  GBytes *comment = n_comments ? deflate_zeros ("Comment\0", 9, 16 * MIB) : NULL;
  for (guint i = 0; i < n_comments; i++)
    append_chunk (out, "zTXt", comment);
  append_chunk (out, "IDAT",
                deflate_zeros ("", 0, MIN ((gsize) height * (1 + (width + 7) / 8), 16 * MIB)));
  append_chunk (out, "IEND", bytes_of (""));
  put_file ("image.png", forge_finish (out));
  return CAPPED ("add", put_file ("file", RAW_FILES ()), "Textures", "New", "--from", "image.png",
                 "--dry-run");
}

TEST (an_imported_image_has_1024_pixels_a_side_at_most) {
  assert_int_equal (import_png (1024, 1, 0).status, 0);
  assert_holds (refusal_of (import_png (1, 1025, 0)), "1024 pixels");
  assert_holds (refusal_of (import_png (8192, 8192, 0)), "1024 pixels");
  assert_holds (refusal_of (import_png (1000000, 1000000, 0)), "1024 pixels");
}

TEST (the_comments_of_an_image_are_limited) {
  assert_holds (refusal_of (import_png (8, 8, 100)), "limit of 32 MiB");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_list_has_65535_names_at_most),
    CASE (a_stored_group_has_65535_entries_at_most),
    CASE (a_typed_or_listed_name_has_8191_bytes_at_most),
    CASE (a_stored_name_has_8191_bytes_at_most),
    CASE (a_file_has_256_mib_at_most),
    CASE (a_stream_unpacks_to_256_mib_at_most),
    CASE (containers_and_streams_nest_16_deep_at_most),
    CASE (the_folders_of_a_u8_nest_64_deep_at_most),
    CASE (a_stored_texture_has_1024_pixels_a_side_at_most),
    CASE (an_imported_image_has_1024_pixels_a_side_at_most),
    CASE (the_comments_of_an_image_are_limited),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
