/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/disk.h"
#include "support/desk.h"

#include <glib/gstdio.h>
#include <unistd.h>

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#endif

static gboolean save_all (BrresSaveMode mode, GError **error) {
  g_autoptr (GArray) jobs = brres_save_jobs_new ();
  for (guint i = 0; i < brres_workspace_get_n_documents (desk); i++)
    brres_save_jobs_add (jobs, document_of (i), document_of (i)->snapshot);
  gboolean done = brres_save (jobs, mode, NULL, error);
  brres_workspace_note_saved (desk, jobs);
  return done;
}

/* A small file and a larger one, both edited. */
static void open_two (void) {
  DESK (BRRES (TEXTURES ("A")), COMPLETE (11));
  edit ("rename A B");
  edit_in (1, "rename Tag Label");
}

static void assert_disk_untouched (void) {
  assert_same_bytes (get_file ("0"), BRRES (TEXTURES ("A")));
  assert_same_bytes (get_file ("1"), COMPLETE (11));
  assert_string_equal (list_folder ("."), "0 1 script");
  assert_true (brres_document_is_modified (document_of (0)));
}

TEST (saving_writes_every_file_and_undo_makes_them_modified_again) {
  open_two ();
  assert_true (save_all (BRRES_SAVE_CAREFULLY, NULL));
  assert_same_bytes (get_file ("0"), BRRES (TEXTURES ("B")));
  assert_false (brres_document_is_modified (document_of (1)));
  brres_workspace_undo (desk);
  assert_true (brres_document_is_modified (document_of (1)));
  assert_true (save_all (BRRES_SAVE_CAREFULLY, NULL));
  assert_same_bytes (get_file ("1"), COMPLETE (11));
}

TEST (a_dry_run_writes_nothing) {
  open_two ();
  assert_true (save_all (BRRES_SAVE_DRY_RUN, NULL));
  assert_disk_untouched ();
}

TEST (one_read_only_file_stops_them_all) {
  open_two ();
  assert_int_equal (g_chmod ("1", 0444), 0);
  GError *error = NULL;
  assert_false (save_all (BRRES_SAVE_CAREFULLY, &error));
  assert_holds (take_error (&error, G_FILE_ERROR, G_FILE_ERROR_ACCES), "1: ");
  assert_disk_untouched ();
}

#ifdef G_OS_WIN32
TEST (one_file_that_another_program_holds_stops_them_all) {
  open_two ();
  FILE *held = g_fopen ("1", "rb");
  GError *error = NULL;
  gboolean done = save_all (BRRES_SAVE_CAREFULLY, &error);
  fclose (held);
  assert_false (done);
  assert_holds (take_error (&error, G_FILE_ERROR, g_file_error_from_errno (ETXTBSY)),
                "1: Another program has it open");
  assert_disk_untouched ();
  assert_true (save_all (BRRES_SAVE_CAREFULLY, NULL));
}
#else
TEST (a_write_that_fails_half_way_leaves_every_file_whole) {
  open_two ();
  struct rlimit old;
  assert_int_equal (getrlimit (RLIMIT_FSIZE, &old), 0);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, old.rlim_max });
  GError *error = NULL;
  gboolean done = save_all (BRRES_SAVE_CAREFULLY, &error);
  setrlimit (RLIMIT_FSIZE, &old);
  assert_false (done);
  assert_holds (take_error (&error, G_FILE_ERROR, G_FILE_ERROR_FAILED), "1: ");
  assert_disk_untouched ();
}
#endif

TEST (symbolic_links_and_permissions_survive) {
  open_two ();
  assert_int_equal (g_mkdir ("d", 0700) | g_rename ("0", "d/real") | g_chmod ("d/real", 0662), 0);
  make_link ("real", "d/link");
  make_link ("d/link", "0");
  assert_true (save_all (BRRES_SAVE_CAREFULLY, NULL));
  assert_true (g_file_test ("0", G_FILE_TEST_IS_SYMLINK));
  assert_same_bytes (get_file ("d/real"), BRRES (TEXTURES ("B")));
  GStatBuf status;
  assert_int_equal (g_stat ("d/real", &status), 0);
  assert_int_equal (status.st_mode & 07777, 0662);
}

TEST (a_file_that_changed_on_disk_is_overwritten_only_on_request) {
  open_two ();
  put_file ("1", COMPLETE (9));
  GError *error = NULL;
  assert_false (save_all (BRRES_SAVE_CAREFULLY, &error));
  assert_error (error, BRRES_ERROR_STALE, "1 has been changed");
  assert_same_bytes (get_file ("0"), BRRES (TEXTURES ("A")));
  assert_same_bytes (get_file ("1"), COMPLETE (9));
  assert_true (save_all (BRRES_SAVE_OVERWRITING, NULL));
  assert_same_bytes (get_file ("1"), saved (1));
}

static const char *refusal_of_draft (BrresPlan *plan, GPtrArray *known_problems) {
  brres_plan_advance (plan);
  const BrresSnapshot *after = plan->after->pdata[0];
  g_autoptr (BrresSnapshot) meant = brres_snapshot_new (after->root, "0", known_problems);
  GError *error = NULL;
  assert_null (brres_snapshot_encode (meant, after->root->packing, NULL, &error));
  return take_error (&error, BRRES_ERROR, BRRES_ERROR_UNSOUND);
}

TEST (a_save_that_reads_back_with_an_unannounced_error_is_refused) {
  DESK (COMPLETE (11));
  const BrresSnapshot *file = document_of (0)->snapshot;
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (desk), NULL);
  const BrresItem *bones = item_at (file, "Bones");
  brres_plan_edit_group (plan, bones, BRRES_CHANGE_RENAME, 2, bones->group->nodes[1].name);
  assert_holds (refusal_of_draft (plan, brres_snapshot_get_problems (file)), "gain a fault");
}

TEST (a_save_that_reads_back_otherwise_is_refused) {
  DESK (COMPLETE (11));
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (desk), NULL);
  BrresPart *draft = brres_plan_draft (plan, item_at (document_of (0)->snapshot, "Sway"));
  GBytes *old = keep_bytes (draft->bytes);
  draft->bytes = g_bytes_ref (patched (old, 0x10, 0));
  assert_holds (refusal_of_draft (plan, NULL), "Sway would not read back");
}

TEST (only_a_new_extension_changes_the_compression) {
  static const struct {
    const char *path;
    BrresCodec codec;
  } cases[] = { { "b.PAC", BRRES_CODEC_LZ11 }, { "b.pcs", BRRES_CODEC_LZ11 },
                { "b.bak", BRRES_CODEC_LZ11 }, { "b.arc", BRRES_CODEC_NONE },
                { "b.SZS", BRRES_CODEC_YAZ0 }, { "b.lh", BRRES_CODEC_LH } };
  const BrresDocument *menu =
      open_document (put_file ("a.pac", packed (BRRES_CODEC_LZ11, RAW_FILES ())));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_int_equal (brres_document_choose_packing (menu, cases[i].path).codecs[0],
                      cases[i].codec);
}

TEST (a_folder_or_a_file_past_the_size_limit_is_not_read) {
  assert_int_equal (truncate (put_file ("huge", bytes_of ("bres")), BRRES_MAX_UNPACKED + 1), 0);
  GError *error = NULL;
  assert_null (brres_disk_read ("huge", &error));
  assert_error (error, BRRES_ERROR_LIMIT, "256 MiB");
  assert_null (brres_disk_read (".", &error));
  assert_holds (take_error (&error, G_FILE_ERROR, G_FILE_ERROR_ISDIR), ".: ");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (saving_writes_every_file_and_undo_makes_them_modified_again),
    CASE (a_dry_run_writes_nothing),
    CASE (one_read_only_file_stops_them_all),
#ifdef G_OS_WIN32
    CASE (one_file_that_another_program_holds_stops_them_all),
#else
    CASE (a_write_that_fails_half_way_leaves_every_file_whole),
#endif
    CASE (symbolic_links_and_permissions_survive),
    CASE (a_file_that_changed_on_disk_is_overwritten_only_on_request),
    CASE (a_save_that_reads_back_with_an_unannounced_error_is_refused),
    CASE (a_save_that_reads_back_otherwise_is_refused),
    CASE (only_a_new_extension_changes_the_compression),
    CASE (a_folder_or_a_file_past_the_size_limit_is_not_read),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
