/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Options do what they say, or are refused. */

#include "support/models/damage.h"

static BrresCodec codec_of (const char *path) {
  const BrresPart *part = read_part (get_file (path));
  return part->packing.n_codecs ? part->packing.codecs[0] : BRRES_CODEC_NONE;
}

TEST (each_games_extension_gives_its_compression_and_is_listed) {
  put_file ("f.brres", COMPLETE (11));
  for (const char *const *name = SAMPLE_NAMES ("x.cmpres", "x.CMPARC", "x.carc"); *name; name++) {
    run_brres (0, text_of ("rename f.brres Bones/Tag Label -o %s", *name));
    assert_int_equal (codec_of (*name),
                      strcmp (*name, "x.carc") == 0 ? BRRES_CODEC_YAZ0 : BRRES_CODEC_LZ11);
    assert_true (brres_has_known_extension (*name));
  }
  for (const char *const *name = SAMPLE_NAMES ("x.branm", "x.brplt", "x.brtsa"); *name; name++)
    assert_true (brres_has_known_extension (*name));
}

TEST (compress_packs_anew_even_in_the_same_format) {
  put_file ("f.szs", pack_badly (COMPLETE (11)));
  assert_lacks (run_brres (0, "repair f.szs --compress yaz0 --in-place").out, "Nothing");
  assert_same_bytes (get_file ("f.szs"), packed (BRRES_CODEC_YAZ0, COMPLETE (11)));
}

TEST (repair_exits_with_1_while_errors_are_left_and_still_writes) {
  GBytes *incurable = with_field (COMPLETE (11), "Materials/Petal", "index", 9);
  put_file ("f", with_field (incurable, "Bones/Bud", "ID", 1));
  assert_holds (run_brres (1, "repair f -o g").out, "Cannot repair");
  assert_same_bytes (get_file ("g"), incurable);
  run_brres (0, "repair f Bones --dry-run");
}

TEST (an_option_that_does_not_apply_or_a_bad_value_is_refused) {
  put_file ("f", COMPLETE (11));
  put_file ("raw", bytes_of ("raw"));
  static const char *const cases[][2] = {
    { "add f Bones Hat --format BOGUS", "--format does not apply" },
    { "add f Bones Hat --from raw", "--from does not apply" },
    { "add f Extras a --from raw --parent Tag", "--parent does not apply" },
    { "remove f Sway --drop-tracks", "--drop-tracks does not apply" },
    { "remove f Sway --renumber", "--renumber does not apply" },
    { "substitute f Bones a '\\x00'", "\\x00" },
    { "substitute f Bones '' a", "cannot be empty" },
    { "rename f Bones/Tag Label --undecided=maybe", "leave, follow" },
    { "repair f --problem nonsense", "--problem takes" },
    { "rename f Bones/Tag Label --companions --alone", "choose one" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_holds (run_brres (2, text_of ("%s --in-place", cases[i][0])).err, cases[i][1]);
  assert_same_bytes (get_file ("f"), COMPLETE (11));
}

TEST (show_prints_what_set_takes) {
  put_file ("f", COMPLETE (11));
  run_brres (0, "set f Bones/Tag translate=0.1,-2,3 Visible=NO billboard=y --in-place");
  assert_string_equal (
      run_brres (0, "show f Bones/Tag --json").out,
      "{\"name\":\"Tag\",\"index\":4,\"parent\":\"Base\",\"translate\":[0.1,-2.0,3.0],"
      "\"rotate\":[0.0,0.0,0.0],\"scale\":[1.0,1.0,1.0],\"visible\":false,"
      "\"billboard\":\"y\"}\n");
  assert_holds (run_brres (0, "show f Bones/Tag").out, "translate=0.1,-2,3\n");
  assert_holds (run_brres (2, "set f Bones/Tag colour=red --dry-run").err, "translate, rotate");
  assert_holds (run_brres (2, "set f Bones/Tag index=2 --dry-run").err, "not set");
  assert_holds (run_brres (2, "set f Bones/Tag visible --dry-run").err, "KEY=VALUE");
  run_brres (0, "set f 'Textures(NW4R)/Grain' format=rgb5a3 mipmaps=0 -o g");
  assert_holds (run_brres (0, "show g 'Textures(NW4R)/Grain'").out, "format=RGB5A3\n");
  assert_holds (run_brres (1, "diff f g").out, "→ RGB5A3; mipmaps 1 → 0");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (each_games_extension_gives_its_compression_and_is_listed),
    CASE (compress_packs_anew_even_in_the_same_format),
    CASE (repair_exits_with_1_while_errors_are_left_and_still_writes),
    CASE (an_option_that_does_not_apply_or_a_bad_value_is_refused),
    CASE (show_prints_what_set_takes),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
