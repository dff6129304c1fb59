/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/desk.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

/* What a command prints, which must be JSON, without white space. */
static const char *json_of (int status, const char *line) {
  g_autoptr (JsonNode) node =
      json_from_string (run_brres (status, text_of ("%s --json", line)).out, NULL);
  assert_non_null (node);
  return keep_text (json_to_string (node, FALSE));
}

TEST (every_command_has_help_and_refuses_bad_usage) {
  for (const char *const *name = SAMPLE_NAMES ("list", "tree", "find", "build", "extract", "new",
                                               "rename", "remove", "add", "replace", "batch");
       *name; name++) {
    assert_holds (run_brres (0, text_of ("%s --help", *name)).out, "--json");
    assert_holds (run_brres (2, text_of ("%s --nonsense", *name)).err,
                  text_of ("Usage: brres %s", *name));
  }
  assert_holds (run_brres (2, "").err, "Usage");
  assert_holds (run_brres (2, "nonsense").err, "no command");
}

TEST (build_and_tree_give_the_same_entries) {
  const char *entries = "\"entries\":[{\"name\":\"\",\"id\":65535,\"left\":1,\"right\":0},"
                        "{\"name\":\"A\",\"id\":6,\"left\":0,\"right\":2},"
                        "{\"name\":\"B\",\"id\":1,\"left\":1,\"right\":2}]}]";
  put_file ("f", BRRES (TEXTURES ("A", "B")));
  put_file ("list", bytes_of ("\xEF\xBB\xBF A\r\n\r\n"));
  assert_holds (json_of (0, "build A B"), entries);
  assert_holds (json_of (0, "build B --from list"), entries);
  assert_string_equal (json_of (0, "tree f Textures"),
                       text_of ("[{\"path\":\"Textures(NW4R)\",%s", entries));
  assert_holds (run_brres (0, "tree f").out, "id 6    char 0  bit 6  A 0[1]000001");
  assert_holds (json_of (0, "build '\\xE9\"'"), "\"name\":\"\\\\xE9\\\"\"");
  assert_holds (run_brres (2, "build A B A").err, "Names 1 and 3");
}

TEST (a_list_of_any_length_comes_through_a_pipe) {
  const char *line = "seq 3000 | \"$BRRES\" build --from -";
  assert_holds (run_program (SAMPLE_NAMES ("/bin/sh", "-c", line)).out, "3000 entries");
}

TEST (find_shows_its_steps_and_answers_with_its_status) {
  put_file ("f", BRRES (TEXTURES ("A", "B")));
  assert_string_equal (json_of (0, "find f Textures B"),
                       "{\"found\":true,\"reached\":2,\"steps\":["
                       "{\"index\":1,\"id\":6,\"char\":0,\"bit\":6,\"value\":1},"
                       "{\"index\":2,\"id\":1,\"char\":0,\"bit\":1,\"value\":1}]}");
  assert_holds (run_brres (1, "find f Textures C").out, "The names differ");
  assert_holds (run_brres (2, "find f Bones C").err, "no group");
}

TEST (a_foreign_file_is_unreadable_but_a_container_without_brres_is_not) {
  put_file ("f", BRRES (TEXTURES ("A")));
  put_file ("png", bytes_of ("\x89PNG"));
  put_file ("u8", U8 ({ "a", bytes_of ("RKMD") }));
  assert_holds (run_brres (0, "list u8").err, "holds no BRRES, but 1 other file (KMP course data)");
  assert_string_equal (json_of (0, "tree u8"), "[]");
  assert_holds (run_brres (2, "list png").err, "PNG image");
  assert_holds (json_of (2, "list missing f"),
                "\"path\":\"Textures(NW4R)\",\"entries\":1,\"depth\":1");
}

TEST (a_refused_edit_gives_its_reason_and_writes_nothing) {
  static const char *const cases[][2] = {
    { "rename f Tag X", "needs one of" },
    { "rename f Tag X -o out --in-place", "needs one of" },
    { "rename f Tag X -o out --also f", "--also" },
    { "rename f Tag X -o out --compress zip", "--compress takes" },
    { "rename f Tag X --in-place --also missing", "missing" },
    { "rename f Tag Base -o out", "already named" },
    { "rename f Stem X --in-place", "could be any of these" },
    { "rename f Tag X -o no/out", "no/out" },
    { "remove f Shaders/Bark --in-place", "brres build" },
    { "add f Textures X --in-place", "--from" },
    { "batch f script --in-place", "Line 2" },
    { "extract f Bones -o out", "choose a subfile" },
    { "extract f Sway -o f", "destroy" },
    { "new f", "exists already" },
  };
  GBytes *file = COMPLETE (11);
  put_file ("f", file);
  put_file ("script", bytes_of ("rename Tag X\nremove Nothing\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    Outcome outcome = run_brres (2, cases[i][0]);
    assert_holds (outcome.err, cases[i][1]);
    assert_string_equal (outcome.out, "");
    assert_same_bytes (get_file ("f"), file);
    assert_string_equal (list_folder ("."), "f script");
  }
}

TEST (an_edit_goes_where_it_is_told) {
  GBytes *before = BRRES (TEXTURES ("A"));
  GBytes *after = BRRES (TEXTURES ("B"));
  put_file ("f.brres", before);
  assert_string_equal (json_of (0, "rename f.brres A B --dry-run"),
                       "{\"plan\":[{\"kind\":\"change\",\"text\":\"Rename texture “A” to “B”\"}],"
                       "\"files\":[\"f.brres\"],\"written\":false}");
  run_brres (0, "rename f.brres A B -o f.szs");
  run_brres (0, "rename f.szs B A -o plain --compress none");
  assert_same_bytes (get_file ("f.brres"), before);
  assert_same_bytes (get_file ("f.szs"), packed (BRRES_CODEC_YAZ0, after));
  assert_same_bytes (get_file ("plain"), before);
  assert_holds (run_brres (0, "rename f.brres A B --in-place").out, "Wrote f.brres");
  assert_same_bytes (get_file ("f.brres"), after);
}

TEST (a_new_file_takes_an_extracted_subfile_from_beside_its_script) {
  put_file ("f", COMPLETE (11));
  assert_int_equal (g_mkdir ("d", 0700), 0);
  assert_string_equal (json_of (0, "extract f Sway -o d"), "[{\"file\":\"d/Sway.chr0\"}]");
  put_file ("d/script", bytes_of ("add AnmChr Copy --from Sway.chr0"));
  run_brres (0, "new g.brres");
  run_brres (0, "batch g.brres d/script --in-place");
  assert_string_equal (names_at (snapshot_of (get_file ("g.brres")), "Copy"), "Stem Bud Leaf");
}

TEST (extracting_into_a_folder_does_not_replace_the_archive_itself) {
  GBytes *file = U8 ({ "a.arc", bytes_of ("inner") });
  put_file ("a.arc", file);
  assert_holds (run_brres (2, "extract a.arc -o .").err, "destroy");
  assert_same_bytes (get_file ("a.arc"), file);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_command_has_help_and_refuses_bad_usage),
    CASE (build_and_tree_give_the_same_entries),
    CASE (a_list_of_any_length_comes_through_a_pipe),
    CASE (find_shows_its_steps_and_answers_with_its_status),
    CASE (a_foreign_file_is_unreadable_but_a_container_without_brres_is_not),
    CASE (a_refused_edit_gives_its_reason_and_writes_nothing),
    CASE (an_edit_goes_where_it_is_told),
    CASE (a_new_file_takes_an_extracted_subfile_from_beside_its_script),
    CASE (extracting_into_a_folder_does_not_replace_the_archive_itself),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
