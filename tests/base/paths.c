/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/path.h"
#include "base/system/replacement.h"
#include "base/system/walk.h"
#include "support/harness.h"

#include <glib/gstdio.h>

static const char *write_file (const char *path, const char *text) {
  assert_true (brres_disk_make_folder (keep_text (g_path_get_dirname (path)), NULL));
  assert_true (brres_disk_write (path, bytes_of (text), NULL));
  return path;
}

static const char *matches_of (const char *pattern) {
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  brres_disk_match_wildcards (pattern, paths);
  return keep_text (g_strjoinv (" ", (GStrv) paths->pdata));
}

TEST (wildcards_match_in_any_case_and_any_folder) {
  const char *files[] = { "b.PAC", "a.pac", "a.pack", ".c.pac", "x/Ä1.pac", "y/ä2.pac", "y/z.pcs" };
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    write_file (files[i], "");
  assert_string_equal (matches_of ("*.pac"), "a.pac b.PAC");
  assert_string_equal (matches_of ("*/ä?.pac"), "x/Ä1.pac y/ä2.pac");
  assert_string_equal (matches_of ("?/z.pcs"), "y/z.pcs");
  assert_string_equal (matches_of ("*.szs"), "*.szs");
  assert_string_equal (matches_of ("new.pac"), "new.pac");
}

TEST (a_script_may_part_folders_with_either_slash) {
  const char *file = write_file ("mod/art/eye.png", "");
  const char *folder = keep_text (g_canonicalize_filename ("mod/scripts", NULL));
  const char *written = keep_text (brres_disk_write_script_path (file));
  assert_null (strchr (written, '\\'));
  const char *texts[] = { "../art/eye.png", "..\\art\\eye.png", "..\\art/eye.png", written };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_true (
        brres_disk_is_same_file (keep_text (brres_disk_read_script_path (texts[i], folder)), file));
}

TEST (bytes_that_end_a_line_or_a_text_pass_unchanged) {
  const char *text = "a\r\nb\n\x1A"
                     "c";
  assert_same_bytes (keep_bytes (brres_disk_read (write_file ("f", text), NULL)), bytes_of (text));
  assert_same_bytes (get_file ("f"), bytes_of (text));
}

TEST (two_files_are_told_apart_and_a_replaced_one_gets_a_new_stamp) {
  assert_false (brres_disk_is_same_file (write_file ("a", "1"), write_file ("b", "1")));
  assert_true (brres_disk_is_same_file ("a", "./a"));
  guint64 stamp = brres_disk_get_stamp ("a");
  assert_int_equal (brres_disk_get_stamp ("a"), stamp);
  assert_int_not_equal (brres_disk_get_stamp (write_file ("a", "2")), stamp);
}

TEST (names_match_as_the_system_finds_files) {
  write_file ("Über.pac", "");
  assert_int_equal (brres_disk_names_match ("Über.pac", "üBER.PAC"),
                    brres_disk_exists ("üBER.PAC"));
  assert_false (brres_disk_names_match ("Über.pac", "Uber.pac"));
}

TEST (a_path_may_be_long_and_have_any_letters) {
  const char *name = keep_text (g_strnfill (100, 'n'));
  const char *below = text_of ("テスト %s/%s/%s/é.brres", name, name, name);
  const char *path = text_of ("top/%s", below);
  write_file (path, "old");
  assert_same_bytes (keep_bytes (brres_disk_read (write_file (path, "new"), NULL)),
                     bytes_of ("new"));
  assert_true (brres_disk_is_same_file (keep_text (brres_disk_get_real_path (path)), path));
  g_autoptr (BrresWalk) walk = brres_walk_new ("top", NULL, NULL);
  assert_int_equal (walk->files->len, 1);
  assert_string_equal (g_array_index (walk->files, BrresWalkedFile, 0).path, below);
  /* The harness cannot reach that deep on Windows. */
  for (; strcmp (path, "top") != 0; path = keep_text (g_path_get_dirname (path)))
    assert_int_equal (g_remove (keep_text (brres_disk_get_library_path (path))), 0);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (wildcards_match_in_any_case_and_any_folder),
    CASE (a_script_may_part_folders_with_either_slash),
    CASE (bytes_that_end_a_line_or_a_text_pass_unchanged),
    CASE (two_files_are_told_apart_and_a_replaced_one_gets_a_new_stamp),
    CASE (names_match_as_the_system_finds_files),
    CASE (a_path_may_be_long_and_have_any_letters),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
