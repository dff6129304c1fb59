/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What `check` counts as an error, and `tree --compare`. */

#include "support/models/damage.h"

static guint count_lines (const char *text) {
  guint count = 0;
  for (; *text; text++)
    count += *text == '\n';
  return count;
}

/* The entry and the array both get the name of another. */
static GBytes *with_duplicate_array (GBytes *file, const char *path, const char *name) {
  DESK (file);
  edit (text_of ("rename %s %s --alone", path, "Zzzzz"));
  GBytes *renamed = saved (0);
  gint64 at = position_of (renamed, "Zzzzz");
  guint8 *bytes = g_memdup2 (brres_span_of (renamed).data, g_bytes_get_size (renamed));
  memcpy (bytes + at, name, strlen ("Zzzzz"));
  return keep_bytes (g_bytes_new_take (bytes, g_bytes_get_size (renamed)));
}

static GBytes *without_shapes (GBytes *file) {
  DESK (file);
  edit ("remove Swell");
  return saved (0);
}

TEST (what_the_game_never_reads_fails_only_a_strict_check) {
  put_file ("f", with_field (COMPLETE (11), "", "section count", 1));
  assert_holds (run_brres (0, "check f").out, "note: /: No effect");
  assert_holds (run_brres (1, "check f --strict").out, "error: /: No effect");
  assert_string_equal (run_brres (0, "check f --strict --ignore section-count").out, "");
  assert_holds (run_brres (2, "check f --ignore nonsense").err, "--ignore takes a code");
  run_brres (0, "repair f --in-place");
  assert_same_bytes (get_file ("f"), COMPLETE (11));
}

TEST (repair_fails_only_if_an_error_is_left) {
  put_file ("harmless", with_field (COMPLETE (11), "Objects/Blade", "index", 0));
  assert_holds (run_brres (0, "repair harmless --in-place").out, "Cannot repair");
  put_file ("harmful", with_field (COMPLETE (11), "Materials/Petal", "index", 0));
  assert_holds (run_brres (1, "repair harmful --in-place").out, "Cannot repair");
}

TEST (problems_of_one_kind_in_one_model_are_one_line) {
  GBytes *file = with_field (COMPLETE (11), "Bones/Bud", "index", 0);
  put_file ("f", with_field (file, "Bones/Leaf", "index", 0));
  const char *out = run_brres (1, "check f").out;
  assert_int_equal (count_lines (out), 1);
  assert_holds (out, "and 1 more of this kind, at “Leaf”");
  assert_holds (run_brres (1, "check f --json").out, "\"count\":2");
  assert_int_equal (count_lines (run_brres (1, "check f --all").out), 2);
  run_brres (0, "repair f Plant --problem stored-index --in-place");
  assert_same_bytes (get_file ("f"), COMPLETE (11));
}

TEST (a_duplicate_array_is_an_error_only_if_a_shape_animation_needs_it) {
  GBytes *file = with_duplicate_array (COMPLETE (11), "Vertices/Stalk", "Blade");
  put_file ("shaped", file);
  const char *out = run_brres (1, "check shaped -e").out;
  assert_int_equal (count_lines (out), 1);
  assert_holds (out, "A shape animation will miss an array named “Blade”");
  put_file ("plain", without_shapes (file));
  assert_lacks (run_brres (0, "check plain").out, "cannot find");
}

TEST (a_shape_animation_in_a_companion_counts) {
  GBytes *file = with_duplicate_array (COMPLETE (9), "Vertices/Stalk", "Blade");
  put_file ("FitFern00.pac", ARC (MEMBER (without_shapes (file))));
  run_brres (0, "check FitFern00.pac");
  DESK (COMPLETE (9));
  edit ("rename Vertices/Stalk Gone --alone\nremove Swell/Stalk\nremove Plant");
  put_file ("FitFernMotionEtc.pac", ARC (MEMBER (saved (0))));
  assert_holds (run_brres (1, "check FitFern00.pac").out, "A shape animation will miss");
}

TEST (a_texture_that_the_game_supplies_is_not_reported) {
  const SampleMaterial *materials =
      SAMPLE_LIST (SampleMaterial, { .name = "Metal", .layers = { { .texture = "metal00" } } });
  GBytes *file =
      ARC (MEMBER (BRRES (MODELS ({ "M", SAMPLE_NAMES ("Top"), materials }), TEXTURES ("Skin"))));
  put_file ("FitFern00.pac", file);
  put_file ("STGFERN.pac", file);
  assert_string_equal (run_brres (0, "check FitFern00.pac").out, "");
  assert_holds (run_brres (0, "check STGFERN.pac").out, "“metal00”");
}

TEST (json_gives_the_cause) {
  put_file ("root", with_field (COMPLETE (11), "Bones", "ID", 0));
  assert_holds (run_brres (1, "check root --json").out, "\"cause\":\"zero-root-id\"");
  put_file ("swapped", patched (patched (COMPLETE (11), 4, 0xFFFE0000), 12, 0x10000200));
  assert_holds (run_brres (1, "check swapped --json").out, "\"cause\":\"little-endian-file\"");
  assert_holds (run_brres (2, "tree swapped").err, "little-endian");
  put_file ("cut", cut (COMPLETE (11), 30));
  run_brres (2, "check cut");
}

TEST (compare_puts_the_expected_values_beside_the_stored) {
  GBytes *sound = BRRES (TEXTURES ("A", "B"));
  put_file ("sound", sound);
  assert_string_equal (run_brres (0, "tree sound --compare").out,
                       "Every tree is what a rebuild gives\n");
  put_file ("f", with_field (sound, "Textures", "ID", 0));
  const char *out = run_brres (1, "tree f --compare").out;
  assert_holds (out, "Textures(NW4R): 1 of 3 nodes differs");
  assert_holds (out, "!     0  0 → 65535      1              0              (root)\n"
                     "      1  6              0              2              A\n");
  assert_holds (out, "The root's ID is 0");
  assert_holds (run_brres (1, "tree f Textures --compare --json").out,
                "{\"id\":0,\"left\":1,\"right\":0,\"name\":\"\",\"expected\":{\"id\":65535,");
  run_brres (2, "tree f --compare --dot");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (what_the_game_never_reads_fails_only_a_strict_check),
    CASE (repair_fails_only_if_an_error_is_left),
    CASE (problems_of_one_kind_in_one_model_are_one_line),
    CASE (a_duplicate_array_is_an_error_only_if_a_shape_animation_needs_it),
    CASE (a_shape_animation_in_a_companion_counts),
    CASE (a_texture_that_the_game_supplies_is_not_reported),
    CASE (json_gives_the_cause),
    CASE (compare_puts_the_expected_values_beside_the_stored),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
