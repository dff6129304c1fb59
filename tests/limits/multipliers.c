/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small files that ask for far more work or memory than their size suggests. */

#include "base/name.h"
#include "capped.h"
#include "forge.h"
#include "format/brres/mdl0/geometry/geometry.h"
#include "format/brres/subfile/byte-code.h"

#define MIB ((gsize) 1 << 20)
#define MANY BRRES_MAX_ENTRIES
#define TOO_MANY_ITEMS "limit of 2097152 files, entries and list items"
#define TOO_MANY_BYTES "the same bytes over and over"
#define TOO_MANY_MATCHES "limit of 4194304 matches"
#define TOO_LARGE "limit of 256 MiB"

static GBytes *zeros (gsize size) {
  return keep_bytes (g_bytes_new_take (g_malloc0 (size), size));
}

static GBytes *crowded (SampleKind kind, BrresGroupKind group, guint n_entries) {
  Victim victim = forge_victim (kind, group);
  return forge_swap_crowd (&victim, n_entries, victim.first.at);
}

TEST (entries_that_share_a_subfile) {
  assert_not_opened (forge_archive (MANY, crowded (SAMPLE_CHR0, BRRES_GROUP_TRACKS, MANY)),
                     "limit of");
}

TEST (entries_that_share_a_raw_file) {
  assert_not_opened (forge_archive (MANY, zeros (MIB)), TOO_LARGE);
}

TEST (archives_whose_entries_share_an_archive) {
  GBytes *file = RAW_FILES ();
  for (guint depth = 0; depth < 8; depth++)
    file = depth % 2 ? forge_archive (100, file) : forge_u8 (100, file, 0, 1);
  assert_not_opened (file, TOO_MANY_ITEMS);
}

TEST (members_that_overlap) {
  assert_not_opened (forge_u8 (20000, zeros (MIB), 1, 1), TOO_LARGE);
}

TEST (members_whose_names_overlap) {
  assert_not_opened (forge_u8 (200000, zeros (200000), 1, BRRES_MAX_NAME_LENGTH), TOO_MANY_ITEMS);
}

TEST (a_stream_of_twenty_million_empty_files) {
  GBytes *start = cut (patched (U8 ({ "a", zeros (1) }), 0x28, 20000000), 0x2C);
  assert_not_opened (forge_bomb (start, 256 * MIB), TOO_MANY_ITEMS);
}

TEST (sibling_streams_that_each_unpack_to_nearly_the_limit) {
  GBytes *bomb = forge_bomb (RAW_FILES (), 200 * MIB);
  assert_holds (errors_in (forge_u8 (1000, bomb, 0, 1)), TOO_LARGE);
}

TEST (sibling_streams_that_each_only_claim_the_limit) {
  GBytes *liar = patched (packed (BRRES_CODEC_YAZ0, bytes_of ("bres")), 4, 255 * MIB);
  assert_holds (errors_in (U8 ({ "liars", forge_u8 (100, liar, 0, 1) }, { "good", RAW_FILES () })),
                "[damaged-stream]");
}

TEST (nested_streams_that_each_unpack_to_nearly_the_limit) {
  GBytes *file = RAW_FILES ();
  for (guint depth = 0; depth < 7; depth++)
    file = forge_bomb (U8 ({ "in", file }), 200 * MIB);
  assert_not_opened (file, TOO_LARGE);
}

TEST (entries_that_share_a_long_name) {
  Victim victim = forge_victim (SAMPLE_VIS0, BRRES_GROUP_TRACKS);
  gint64 name_at = forge_name (victim.out, BRRES_MAX_NAME_LENGTH);
  gint64 crowd = forge_crowd (victim.out, MANY, name_at, victim.first.at);
  assert_not_opened (forge_swap_group (&victim, crowd), TOO_MANY_ITEMS);
}

TEST (entries_that_share_a_group) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_BONES);
  gint64 user_data = forge_crowd (victim.out, MANY, 0, victim.first.at) - 4;
  forge_point (&victim, &victim.first, BRRES_TAG_USER_DATA, user_data);
  assert_handled (forge_swap_crowd (&victim, 10000, victim.first.at));
}

TEST (definitions_that_share_byte_code) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_DEFINITIONS);
  assert_not_opened (forge_swap_crowd (&victim, MANY, forge_fill (victim.out, 2, MIB)),
                     TOO_MANY_ITEMS);
}

TEST (textures_that_share_a_link_list) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_TEXTURE_LINKS);
  gint64 list = forge_fill (victim.out, 0, 4 + MIB);
  brres_put_u32 (victim.out->data + list, MIB / 8);
  assert_not_opened (forge_swap_crowd (&victim, MANY, list), TOO_MANY_ITEMS);
}

TEST (objects_that_share_a_display_list) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_OBJECTS);
  BrresRecord list = brres_object_get_list (&victim.first, BRRES_PRIMITIVE_LIST);
  forge_point (&victim, &list, BRRES_TAG_DATA, forge_fill (victim.out, 0, MIB));
  brres_record_put (&list, victim.out, BRRES_TAG_COUNT, 0, MIB);
  assert_not_opened (forge_swap_crowd (&victim, MANY, victim.first.at), TOO_MANY_BYTES);
}

TEST (objects_that_share_a_matrix_list) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_OBJECTS);
  gint64 list = forge_fill (victim.out, 0, 4 + MIB);
  brres_put_u32 (victim.out->data + list, MIB / 2);
  forge_point (&victim, &victim.first, BRRES_TAG_MATRICES, list);
  assert_not_opened (forge_swap_crowd (&victim, MANY, victim.first.at), TOO_MANY_BYTES);
}

/* Why the preview stops short in a model that draws its first object over and over. */
static const char *draw_often (GBytes *primitives, guint n_draws) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_DEFINITIONS);
  BrresRecord object = forge_victim (SAMPLE_MDL0, BRRES_GROUP_OBJECTS).first;
  BrresRecord list = brres_object_get_list (&object, BRRES_PRIMITIVE_LIST);
  forge_point (&victim, &list, BRRES_TAG_DATA, forge_bytes (victim.out, primitives));
  brres_record_put (&list, victim.out, BRRES_TAG_COUNT, 0, (gint64) g_bytes_get_size (primitives));
  gint64 draws = forge_fill (victim.out, 0, 8 * (gsize) n_draws + 1);
  for (guint i = 0; i < n_draws; i++)
    victim.out->data[draws + 8 * i] = BRRES_OP_DRAW;
  guint entry = brres_group_find_name (victim.group, brres_name_intern ("DrawOpa", -1));
  gint64 name_at = victim.group->at + victim.group->slots[entry].name_pointer;
  GBytes *file = forge_swap_group (&victim, forge_crowd (victim.out, 1, name_at, draws));

  g_autoptr (BrresGeometry) geometry =
      brres_geometry_read (brres_part_child (read_part (file), 0), NULL, NULL);
  assert_int_equal (geometry->skipped->len, 1);
  return text_of ("%s", g_array_index (geometry->skipped, BrresSkippedDraw, 0).reason);
}

TEST (draws_that_share_an_object) {
  enum {
    LOAD_FIRST_MATRIX = 0x20,
    TWELVE_FLOATS = 0xB0,
    DRAW_POINTS = 0xB8,
  };
  GByteArray *points = forge_from (zeros (MIB));
  memcpy (points->data,
          (const guint8[]){ LOAD_FIRST_MATRIX, [3] = TWELVE_FLOATS, [5] = DRAW_POINTS, 0xFF, 0xFF },
          8);
  assert_holds (draw_often (forge_finish (points), MANY), "more than 4194304 vertices");
  assert_holds (draw_often (zeros (MIB), MANY), "more than 128 MiB");
  assert_holds (draw_often (zeros (0), 500000), "more than 65536 draws");
}

TEST (pattern_tracks_that_share_keys) {
  Victim victim = forge_victim (SAMPLE_PAT0, BRRES_GROUP_TRACKS);
  gint64 keys = forge_fill (victim.out, 0, 8 + 8 * MANY);
  brres_put_u16 (victim.out->data + keys, MANY);
  brres_put_u32 (victim.out->data + victim.first.at + 8, keys - victim.first.at);
  assert_not_opened (forge_swap_crowd (&victim, MANY, victim.first.at), TOO_MANY_ITEMS);
}

TEST (shape_tracks_that_share_shapes) {
  Victim victim = forge_victim (SAMPLE_SHP0, BRRES_GROUP_TRACKS);
  forge_point (&victim, &victim.first, BRRES_TAG_DATA, forge_fill (victim.out, 0, 4 * MANY));
  brres_record_put (&victim.first, victim.out, BRRES_TAG_COUNT, 0, MANY);
  assert_not_opened (forge_swap_crowd (&victim, MANY, victim.first.at), TOO_MANY_ITEMS);
}

TEST (bone_tracks_that_share_keys) {
  enum {
    KEYED_TRANSLATION = 3U << 30 | 1 << 24,
  };
  Victim victim = forge_victim (SAMPLE_CHR0, BRRES_GROUP_TRACKS);
  gint64 keys = forge_fill (victim.out, 0xFF, 8 + 12 * MANY);
  brres_record_put (&victim.first, victim.out, BRRES_TAG_FLAGS, 0, KEYED_TRANSLATION);
  for (guint axis = 0; axis < 3; axis++)
    brres_put_u32 (victim.out->data + victim.first.at + 8 + 4 * axis, keys - victim.first.at);
  assert_handled (forge_swap_crowd (&victim, MANY, victim.first.at));
}

TEST (materials_that_are_all_one) {
  assert_handled (crowded (SAMPLE_MDL0, BRRES_GROUP_MATERIALS, MANY));
}

TEST (a_bone_with_thousands_of_children) {
  enum {
    N_BONES = 2100,
  };
  const char *names[N_BONES + 1] = { "Root" };
  for (guint i = 1; i < N_BONES; i++)
    names[i] = text_of ("b%u", i);
  put_file ("file", BRRES (MODELS ({ .name = "Brush", .bones = names })));
  assert_holds (refusal_of (CAPPED ("remove", "file", "Bones/Root", "--dry-run")), "limit of 2048");
}

TEST (more_problems_than_anyone_could_read) {
  Victim victim = forge_victim (SAMPLE_MDL0, BRRES_GROUP_BONES);
  GBytes *model = forge_swap_crowd (&victim, MANY, forge_fill (victim.out, 0x7F, 256));
  assert_holds (errors_in (forge_u8 (2, model, 0, 1)), "more problems, past the limit of 131,072");
}

static guint32 paint_black (float u G_GNUC_UNUSED, float v G_GNUC_UNUSED) {
  return 0xFF;
}

TEST (textures_that_share_pixels) {
  enum {
    N_TEXTURES = 12,
  };
  SampleTexture textures[N_TEXTURES];
  SampleFile files[N_TEXTURES + 1] = { 0 };
  for (guint i = 0; i < N_TEXTURES; i++) {
    textures[i] = (SampleTexture){ SAMPLE_RGB565, 1024, 1024, paint_black, 0, N_TEXTURES - 1 - i };
    files[i] = (SampleFile){ text_of ("t%03u", i), SAMPLE_TEX0, .texture = &textures[i] };
  }
  GBytes *archive = keep_bytes (sample_build_archive (files, SAMPLE_NEWEST_SET));
  assert_in_range (g_bytes_get_size (archive), 2 * MIB, 3 * MIB);
  assert_not_opened (forge_u8 (11, archive, 0, 1), TOO_LARGE);
}

static GBytes *many_of (GBytes *file) {
  return forge_u8 (5000, file, 0, 1);
}

TEST (animations_that_each_drive_many_models) {
  GBytes *models = many_of (BRRES (MODELS (MODEL ("Tree", "Base"))));
  GBytes *motions = many_of (BRRES (MOTIONS (MOTION ("Bend", "Base"))));
  assert_not_opened (U8 ({ "models", models }, { "motions", motions }), TOO_MANY_MATCHES);
}

TEST (models_that_are_all_shadows_of_one_another) {
  assert_not_opened (many_of (BRRES (MODELS (MODEL ("TreeShd", "Base")))), TOO_MANY_MATCHES);
}

TEST (layers_that_each_name_many_textures) {
  GBytes *model = crowded (SAMPLE_MDL0, BRRES_GROUP_MATERIALS, MANY);
  assert_not_opened (U8 ({ "model", model }, { "textures", many_of (BRRES (TEXTURES ("Grain"))) }),
                     TOO_MANY_MATCHES);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (entries_that_share_a_subfile),
    CASE (entries_that_share_a_raw_file),
    CASE (archives_whose_entries_share_an_archive),
    CASE (members_that_overlap),
    CASE (members_whose_names_overlap),
    CASE (a_stream_of_twenty_million_empty_files),
    CASE (sibling_streams_that_each_unpack_to_nearly_the_limit),
    CASE (sibling_streams_that_each_only_claim_the_limit),
    CASE (nested_streams_that_each_unpack_to_nearly_the_limit),
    CASE (entries_that_share_a_long_name),
    CASE (entries_that_share_a_group),
    CASE (definitions_that_share_byte_code),
    CASE (textures_that_share_a_link_list),
    CASE (objects_that_share_a_display_list),
    CASE (objects_that_share_a_matrix_list),
    CASE (draws_that_share_an_object),
    CASE (pattern_tracks_that_share_keys),
    CASE (shape_tracks_that_share_shapes),
    CASE (bone_tracks_that_share_keys),
    CASE (materials_that_are_all_one),
    CASE (a_bone_with_thousands_of_children),
    CASE (more_problems_than_anyone_could_read),
    CASE (textures_that_share_pixels),
    CASE (animations_that_each_drive_many_models),
    CASE (models_that_are_all_shadows_of_one_another),
    CASE (layers_that_each_name_many_textures),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
