/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder as a project: what is listed, indexed, found, linked and repaired. */

#include "base/name.h"
#include "base/system/disk.h"
#include "model/project/links.h"
#include "model/project/loading.h"
#include "model/project/places.h"
#include "model/project/repair-files.h"
#include "support/models/damage.h"
#include "support/models/fighters.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

static BrresProject *project;

static void read_again (void) {
  assert_true (brres_project_read (project, "mod", NULL));
}

static void open_project (void) {
  desk_open_paths ((const char *const[]){ NULL });
  project = keep (brres_project_new (desk), g_object_unref);
  read_again ();
}

static const char *put (const char *relative, GBytes *bytes) {
  const char *path = text_of ("mod/%s", relative);
  assert_int_equal (g_mkdir_with_parents (keep_text (g_path_get_dirname (path)), 0700), 0);
  return put_file (path, bytes);
}

static const char *path_of (const char *relative) {
  const char *path = brres_project_find_path (project, text_of ("mod/%s", relative));
  assert_non_null (path);
  return path;
}

static BrresDocument *add_document (const char *path) {
  return brres_workspace_add (desk, brres_document_open (path, BRRES_OPEN_FORMATS, NULL, NULL));
}

static BrresDocument *load (const char *relative) {
  return add_document (path_of (relative));
}

static const GArray *list (void) {
  return keep (brres_project_list (project), (GDestroyNotify) g_array_unref);
}

/* A pair that is listed once has a plus, and an open file a star. */
static const char *listing (void) {
  const GArray *files = list ();
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < files->len; i++) {
    const BrresListedFile *file = &g_array_index (files, BrresListedFile, i);
    g_string_append_printf (text, "%s%s%s ", file->label, file->other_half ? "+" : "",
                            file->snapshot ? "*" : "");
  }
  return g_strchomp (keep_text (g_string_free (text, FALSE)));
}

/* Each match as "file: trail: name", with an arrow for a reference. */
static const char *describe (const BrresProjectSearch *found) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < found->search->matches->len; i++) {
    const BrresMatch *match = brres_search_get (found->search, i);
    BrresProjectPlace place = brres_project_search_get_place (found, i);
    g_autofree char *trail = brres_file_index_describe_item (place.index, place.spot.item);
    g_string_append_printf (text, "%s: %s: %s%s\n", place.label, trail,
                            match->spot.is_reference ? "→" : "", match->name);
  }
  return keep_text (g_string_free (text, FALSE));
}

static const char *search (const char *text, guint limit) {
  g_autoptr (BrresProjectSearch) found = brres_project_search (project, text, limit);
  return describe (found);
}

static guint count_outdated (void) {
  brres_project_take_walk (project,
                           brres_walk_new (brres_project_get_walk (project)->top, NULL, NULL));
  return brres_project_count (project).n_unindexed;
}

static GBytes *broken (void) {
  return with_field (BRRES (MODELS (MODEL ("M", "Top", "Hip", "Knee"))), "Bones/Hip", "ID", 1);
}

TEST (files_are_listed_before_they_are_read_with_folders_first_and_pairs_once) {
  put_fighter ("mod/owl", "Owl");
  put ("b.brres", BRRES (TEXTURES ("B")));
  put ("A.brres", BRRES (TEXTURES ("A")));
  put ("misnamed.dat", BRRES (TEXTURES ("C")));
  put ("sound.pac", bytes_of ("This is of another format."));
  desk_open_paths ((const char *const[]){ NULL });
  project = keep (brres_project_new (desk), g_object_unref);
  brres_project_take_walk (
      project, brres_walk_new (keep_text (brres_disk_get_real_path ("mod")), NULL, NULL));
  const char *owl = "owl/FitOwl00.pac+ owl/FitOwl01.pac owl/FitOwlMotionEtc.pac";
  assert_string_equal (listing (), text_of ("%s A.brres b.brres sound.pac", owl));
  read_again ();
  assert_string_equal (listing (), text_of ("%s A.brres b.brres misnamed.dat", owl));
  put ("owl/FitOwl00.pcs", packed (BRRES_CODEC_LZ10, make_costume ("Owl", "Tail")));
  read_again ();
  assert_holds (listing (), "owl/FitOwl00.pac owl/FitOwl00.pcs ");
}

TEST (loops_pipes_broken_links_and_other_formats_are_passed_over_and_counted) {
  put ("deep/a.brres", BRRES (TEXTURES ("A")));
  put ("notes.txt", bytes_of ("Hello"));
  put (".git/b.brres", BRRES (TEXTURES ("B")));
  assert_int_equal (g_mkdir ("outside", 0700), 0);
  put_file ("outside/c.brres", BRRES (TEXTURES ("C")));
  static const char *const links[][2] = {
    { "..", "mod/deep/up" }, { "self", "mod/self" },       { "deep", "mod/again" },
    { "..", "mod/above" },   { "../outside", "mod/more" }, { "nowhere", "mod/lost" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    make_link (links[i][0], links[i][1]);
#ifdef G_OS_UNIX
  assert_int_equal (mkfifo ("mod/pipe.brres", 0600), 0);
#endif
  open_project ();
  assert_string_equal (listing (), "deep/a.brres more/c.brres");
  BrresProjectCounts counts = brres_project_count (project);
  assert_string_equal (keep_text (brres_project_counts_describe_passed_over (&counts)),
                       "2 of other formats, 1 unreadable, 4 links that loop or repeat");
  g_autoptr (GPtrArray) failures = brres_project_list_failures (project);
  assert_int_equal (failures->len, 1);
  assert_holds (failures->pdata[0], "mod/lost");
}

TEST (only_what_changed_on_disk_and_its_fighter_are_indexed_again) {
  put_fighter ("mod/owl", "Owl");
  put_fighter ("mod/cat", "Cat");
  put ("a.brres", BRRES (TEXTURES ("Old")));
  open_project ();
  assert_int_equal (count_outdated (), 0);
  put ("a.brres", BRRES (TEXTURES ("Newer")));
  assert_int_equal (count_outdated (), 1);
  read_again ();
  assert_string_equal (search ("newer", 9), "a.brres: Textures: Newer\n");
  assert_int_equal (g_remove ("mod/owl/FitOwl01.pac"), 0);
  assert_int_equal (count_outdated (), 3);
  assert_lacks (listing (), "FitOwl01");
}

TEST (a_search_puts_whole_names_first_and_references_last) {
  put ("a.brres", BRRES (MOTIONS (MOTION ("Run", "Leg"))));
  put ("b.brres", BRRES (MODELS (MODEL ("M", "LegTop", "Leg"))));
  open_project ();
  assert_string_equal (search ("lEG", 9), "b.brres: M › Bones: Leg\n"
                                          "b.brres: M › Bones: LegTop\n"
                                          "a.brres: Run: →Leg\n");
  g_autoptr (BrresProjectSearch) found = brres_project_search (project, "leg", 1);
  assert_string_equal (describe (found), "b.brres: M › Bones: Leg\n");
  assert_int_equal (found->search->n_matches, 3);
  assert_int_equal (found->search->n_files, 2);
  assert_string_equal (search ("", 9), "");
  assert_string_equal (search ("TopLeg", 9), "");
}

TEST (a_search_sees_edits_and_open_files_outside_the_folder) {
  put ("b.brres", BRRES (MODELS (MODEL ("M", "Top", "Leg"))));
  open_project ();
  load ("b.brres");
  add_document (put_file ("far.brres", BRRES (TEXTURES ("Paws"))));
  edit ("rename Bones/Leg Paw");
  assert_string_equal (search ("leg", 9), "");
  assert_string_equal (search ("paw", 9), "b.brres: M › Bones: Paw\nfar.brres: Textures: Paws\n");
  brres_workspace_undo (desk);
  assert_string_equal (search ("leg", 9), "b.brres: M › Bones: Leg\n");
}

/* The index is held against the plain way to search, for every piece of every name. */
TEST (every_entry_is_found_by_every_piece_of_its_name) {
  put ("all.szs", U8 ({ "a.brres", COMPLETE (11) }, { "b.brres", COMPLETE (8) }));
  open_project ();
  const BrresSnapshot *file = load ("all.szs")->snapshot;
  g_autoptr (GRand) random = g_rand_new_with_seed (20);
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    for (guint entry = 1; item->group && entry < item->group->n_nodes; entry++) {
      const char *name = item->group->nodes[entry].name;
      if (!name || !*name)
        continue;
      const char *piece = name + g_rand_int_range (random, 0, (gint32) strlen (name));
      g_autoptr (BrresProjectSearch) found = brres_project_search (project, piece, G_MAXUINT);
      gboolean is_found = FALSE;
      for (guint i = 0; i < found->search->matches->len; i++) {
        const BrresMatch *match = brres_search_get (found->search, i);
        is_found |= brres_spot_equal (match->spot, brres_spot_of ((BrresTarget){ item, entry }));
        assert_holds (keep_text (g_ascii_strdown (match->name, -1)),
                      keep_text (g_ascii_strdown (piece, -1)));
      }
      assert_true (is_found);
    }
  }
}

TEST (files_of_no_known_game_stand_alone_until_they_are_linked) {
  put ("model.brres", BRRES (MODELS (MODEL ("M", "Top", "Knee"))));
  put ("my run.brres", BRRES (MOTIONS (MOTION ("Run", "Top", "Knee"))));
  open_project ();
  load ("model.brres");
  load ("my run.brres");
  assert_lacks (edit ("rename Bones/Knee Joint"), "Run");
  brres_workspace_undo (desk);
  assert_true (brres_project_link (
      project, SAMPLE_NAMES (path_of ("model.brres"), path_of ("my run.brres")), NULL));
  open_project (); /* the link is kept in the folder, and reaches a file that is not open */
  load ("model.brres");
  assert_holds (edit ("rename Bones/Knee Joint"), "Run");
  brres_workspace_undo (desk);
  assert_true (brres_project_unlink (project, path_of ("model.brres"), NULL));
  assert_lacks (edit ("rename Bones/Knee Joint"), "Run");
}

TEST (two_fighters_cannot_be_linked_and_damaged_links_are_not_overwritten) {
  put_fighter ("mod/owl", "Owl");
  put_fighter ("mod/cat", "Cat");
  put ("run.brres", BRRES (MOTIONS (MOTION ("Run", "HipN"))));
  open_project ();
  GError *error = NULL;
  const char *owl = path_of ("owl/FitOwl00.pac");
  assert_false (
      brres_project_link (project, SAMPLE_NAMES (owl, path_of ("cat/FitCat00.pac")), &error));
  assert_error (error, BRRES_ERROR_REFUSED, "does not load");
  GBytes *damaged = bytes_of ("a b\n\"never closed\n");
  put (BRRES_LINKS_FILE, damaged);
  assert_false (brres_project_link (project, SAMPLE_NAMES (owl, path_of ("run.brres")), &error));
  assert_holds (error->message, BRRES_LINKS_FILE ": Line 2");
  g_clear_error (&error);
  assert_same_bytes (get_file ("mod/" BRRES_LINKS_FILE), damaged);
}

TEST (the_users_elsewhere_are_the_files_that_ask_for_a_name_and_lack_it) {
  const FixtureModel user = { "M", SAMPLE_NAMES ("Top"),
                              SAMPLE_LIST (SampleMaterial,
                                           { "Skin", .layers = { { "Fur", NULL } } }) };
  put ("has.brres", BRRES (TEXTURES ("Fur")));
  put ("own.brres", BRRES (MODELS (user), TEXTURES ("Fur")));
  put ("wants.brres", BRRES (MODELS (user)));
  open_project ();
  const BrresSnapshot *file = load ("has.brres")->snapshot;
  g_autoptr (BrresProjectSearch) found =
      brres_project_search_users (project, entry_at (file, "Textures/Fur"));
  assert_int_equal (found->search->matches->len, 1);
  assert_holds (describe (found), "wants.brres: M");
}

TEST (a_fighters_own_animations_are_no_users_for_another_fighter) {
  put_fighter ("mod/owl", "Owl");
  put_fighter ("mod/cat", "Cat");
  open_project ();
  const BrresSnapshot *file = load ("owl/FitOwl01.pac")->snapshot;
  g_autoptr (BrresProjectSearch) found =
      brres_project_search_users (project, entry_at (file, "FitOwl00/Bones/HipN"));
  assert_string_equal (describe (found), "owl/FitOwlMotionEtc.pac: MiscData[0] › Wait: →HipN\n");
}

TEST (many_files_are_repaired_as_one_step_whether_or_not_they_are_open) {
  put ("a.brres", broken ());
  put ("deep/b.szs", packed (BRRES_CODEC_YAZ0, U8 ({ "b.brres", broken () })));
  put ("sound.brres", COMPLETE (11));
  open_project ();
  assert_int_equal (brres_project_count (project).n_with_errors, 2);
  load ("a.brres");
  g_autoptr (BrresFilesRepair) repair = brres_files_repair_new (project, FALSE);
  assert_true (brres_files_repair_plan (repair, NULL, NULL));
  assert_string_equal (repair->plan->title, "Repair 2 files");
  brres_workspace_add_companions (desk, repair->documents);
  assert_true (brres_workspace_apply (desk, repair->plan));
  assert_string_equal (listing (), "deep/b.szs* a.brres* sound.brres");
  assert_sound (0);
  assert_sound (1);
  brres_workspace_undo (desk);
  assert_false (brres_document_is_modified (document_of (0)));
  assert_false (brres_document_is_modified (document_of (1)));
}

TEST (a_file_is_loaded_with_its_scope_but_without_a_damaged_companion) {
  put_fighter ("mod/owl", "Owl");
  put_fighter ("mod/owl/old", "Owl");
  put ("owl/FitOwl02.pcs", cut (make_costume ("Owl", NULL), 20));
  open_project ();
  const char *wanted = path_of ("owl/FitOwl01.pac");
  g_autoptr (GPtrArray) paths = brres_project_list_unopened (project, wanted);
  g_autoptr (GPtrArray) documents = brres_project_read_files (paths, wanted, NULL, NULL);
  brres_workspace_add_all (desk, documents);
  assert_int_equal (brres_workspace_get_n_documents (desk), 3);
  assert_holds (listing (), "old/FitOwlMotionEtc.pac owl/FitOwl00.pac+* owl/FitOwl01.pac* ");
  assert_holds (listing (), "owl/FitOwlMotionEtc.pac*");
}

TEST (the_oldest_scopes_are_unloaded_but_never_one_with_edits) {
  for (const char *const *name = SAMPLE_NAMES ("a.brres", "b.brres", "c.brres", "d.brres"); *name;
       name++)
    put (*name, COMPLETE (11));
  open_project ();
  load ("a.brres");
  load ("b.brres");
  load ("c.brres");
  const BrresSnapshot *shown = load ("d.brres")->snapshot;
  edit ("rename Bones/Tag Label");
  brres_workspace_undo (desk);
  brres_project_unload (project, shown, 3 * g_bytes_get_size (COMPLETE (11)));
  assert_string_equal (listing (), "a.brres* b.brres c.brres* d.brres*");
  brres_project_unload (project, shown, 0);
  assert_string_equal (listing (), "a.brres* b.brres c.brres d.brres*");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (files_are_listed_before_they_are_read_with_folders_first_and_pairs_once),
    CASE (loops_pipes_broken_links_and_other_formats_are_passed_over_and_counted),
    CASE (only_what_changed_on_disk_and_its_fighter_are_indexed_again),
    CASE (a_search_puts_whole_names_first_and_references_last),
    CASE (a_search_sees_edits_and_open_files_outside_the_folder),
    CASE (every_entry_is_found_by_every_piece_of_its_name),
    CASE (files_of_no_known_game_stand_alone_until_they_are_linked),
    CASE (two_fighters_cannot_be_linked_and_damaged_links_are_not_overwritten),
    CASE (the_users_elsewhere_are_the_files_that_ask_for_a_name_and_lack_it),
    CASE (a_fighters_own_animations_are_no_users_for_another_fighter),
    CASE (many_files_are_repaired_as_one_step_whether_or_not_they_are_open),
    CASE (a_file_is_loaded_with_its_scope_but_without_a_damaged_companion),
    CASE (the_oldest_scopes_are_unloaded_but_never_one_with_edits),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
