/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What makes a file big, and the savings that are offered. */

#include "model/size/sizes.h"
#include "model/size/savings.h"
#include "support/models/fighters.h"

static const BrresSizes *weigh (guint file) {
  const BrresDocument *document = document_of (file);
  BrresSizes *sizes = brres_sizes_new (document->snapshot, document->home.packing, NULL, NULL);
  assert_non_null (sizes);
  return keep (sizes, (GDestroyNotify) brres_sizes_free);
}

static const GArray *find_savings (void) {
  const BrresDocument *document = document_of (0);
  GArray *savings = brres_find_savings (plan_for (0)->before, document->snapshot,
                                        document->home.packing, NULL, NULL);
  assert_non_null (savings);
  return keep (savings, (GDestroyNotify) g_array_unref);
}

static const BrresSaving *find_saving (const char *verb) {
  const GArray *savings = find_savings ();
  for (guint i = 0; i < savings->len; i++)
    if (g_str_equal (g_array_index (savings, BrresSaving, i).type->verb, verb))
      return &g_array_index (savings, BrresSaving, i);
  return NULL;
}

static void assert_saves_what_it_says (const char *verb) {
  const BrresSaving *saving = find_saving (verb);
  gsize before = g_bytes_get_size (saved (0));
  assert_non_null (saving);
  edit (verb);
  assert_int_equal (g_bytes_get_size (saved (0)), before - saving->size);
  assert_null (find_saving (verb));
  assert_sound (0);
}

static void assert_adds_up (const BrresSizes *sizes) {
  BrresWeight sum = { 0 };
  for (guint i = 0; i < sizes->kinds->len; i++) {
    const BrresWeighedKind *kind = &g_array_index (sizes->kinds, BrresWeighedKind, i);
    assert_true (i == 0 || kind[-1].weight.packed >= kind->weight.packed);
    sum.packed += kind->weight.packed;
    sum.unpacked += kind->weight.unpacked;
  }
  assert_int_equal (sum.packed, sizes->total.packed);
  assert_int_equal (sum.unpacked, sizes->total.unpacked);
}

static GBytes *make_noise (gsize size) {
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint8 *data = g_malloc (size);
  for (gsize i = 0; i < size; i++)
    data[i] = (guint8) g_rand_int (random);
  return keep_bytes (g_bytes_new_take (data, size));
}

TEST (the_kinds_add_up_to_the_file_packed_and_unpacked) {
  GBytes *plain = U8 ({ "a.brres", COMPLETE (11) }, { "b.bin", bytes_of ("raw") });
  GBytes *files[] = { COMPLETE (9), plain, packed (BRRES_CODEC_YAZ0, plain),
                      ARC (MEMBER (packed (BRRES_CODEC_LZ10, COMPLETE (9)))), NULL };
  desk_open (files);
  for (guint i = 0; files[i]; i++) {
    assert_int_equal (weigh (i)->total.packed, g_bytes_get_size (files[i]));
    assert_int_equal (weigh (i)->is_packed, i >= 2);
    assert_adds_up (weigh (i));
  }
  assert_int_equal (weigh (2)->total.unpacked, g_bytes_get_size (plain));
}

TEST (what_compresses_badly_weighs_the_most) {
  GBytes *zeros = keep_bytes (g_bytes_new_take (g_malloc0 (40000), 40000));
  DESK (packed (BRRES_CODEC_YAZ0, U8 ({ "zeros.bin", zeros }, { "noise.bin", make_noise (20000) },
                                      { "a.brres", COMPLETE (11) })));
  const GArray *parts = g_array_index (weigh (0)->kinds, BrresWeighedKind, 0).parts;
  const BrresWeighedPart *noise = &g_array_index (parts, BrresWeighedPart, 0);
  assert_string_equal (noise->item->name, "noise.bin");
  assert_int_equal (noise->weight.unpacked, 20000);
  assert_in_range (noise->weight.packed, 20000, 24000);
  assert_in_range (noise[1].weight.packed, 0, 1000);
}

TEST (a_saving_is_what_its_edit_saves) {
  const FixtureModel user = { "M", SAMPLE_NAMES ("Top"),
                              SAMPLE_LIST (SampleMaterial,
                                           { "Skin", .layers = { { "Fur", NULL } } }) };
  DESK (BRRES (MODELS (user), TEXTURES ("Fur", "Spare")));
  assert_saves_what_it_says ("prune-textures");
  DESK (pack_badly (U8 ({ "a.brres", COMPLETE (11) })));
  assert_saves_what_it_says ("repack");
}

TEST (a_texture_is_kept_that_the_games_own_animations_may_show) {
  DESK_OF (put_file ("FitOwl00.pac", make_costume ("Owl", NULL)));
  assert_null (find_saving ("prune-textures"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (the_kinds_add_up_to_the_file_packed_and_unpacked),
    CASE (what_compresses_badly_weighs_the_most),
    CASE (a_saving_is_what_its_edit_saves),
    CASE (a_texture_is_kept_that_the_games_own_animations_may_show),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
