/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decoding every material, shader, object, array and track and writing it again changes nothing. */

#include "judging.h"

typedef struct {
  RewriteCounts entries;
  guint files, archives, identical;
} Totals;

/* Saving regenerates an archive's string pool, which changes the bytes of some tools' files. So
 * those are held against a save without the rewriting. */
static void rewrite_archive (const char *name, const BrresPart *archive, gboolean must_be_identical,
                             Totals *totals) {
  g_autoptr (GPtrArray) subfiles = g_ptr_array_new ();
  g_autoptr (BrresPart) draft = draft_archive (archive, subfiles);
  g_autoptr (GBytes) before =
      must_be_identical ? g_bytes_ref (archive->bytes) : brres_part_write (draft, NULL, NULL);
  for (guint i = 0; i < subfiles->len; i++) {
    g_autoptr (GError) error = NULL;
    if (!rewrite_subfile (subfiles->pdata[i], &totals->entries, &error))
      fail_msg ("%s, %s: %s", name, brres_subfile_get_name (subfiles->pdata[i]), error->message);
  }
  g_autoptr (GBytes) after = brres_part_write (draft, NULL, NULL);
  totals->archives++;
  if (g_bytes_equal (before, after)) {
    totals->identical++;
    return;
  }
  print_message ("# %s: %s\n", name, compare_bytes (before, after));
  assert_false (must_be_identical);
  /* The only track of this one runs past the stated end of its animation, and has a stray word. It
   * is written whole and without that word, so the oracle can now read it. */
  const char *ignored =
      strcmp (name, "Srt0.brres") == 0 ? "^.*(: unclaimed|NewSRT/.: track).*" : "^$";
  assert_string_equal (find_lost_fact (oracle_facts (before), oracle_facts (after), ignored), "");
  assert_string_equal (find_lost_fact (oracle_facts (after), oracle_facts (before), ignored), "");
}

static void rewrite_file (const char *name, GBytes *file, gboolean must_be_identical,
                          Totals *totals) {
  g_autoptr (BrresPart) root = brres_part_read (file, NULL, NULL);
  g_autoptr (GPtrArray) archives = g_ptr_array_new ();
  list_archives (root, archives);
  totals->files++;
  for (guint i = 0; i < archives->len; i++)
    rewrite_archive (name, archives->pdata[i], must_be_identical, totals);
}

static void print_totals (const Totals *totals) {
  const RewriteCounts *n = &totals->entries;
  print_message (
      "# %u files, %u archives, %u of them identical: %u materials, %u shaders, %u objects, "
      "%u arrays, %u tracks; %u odd, %u undecoded\n",
      totals->files, totals->archives, totals->identical, n->materials, n->shaders, n->objects,
      n->arrays, n->tracks, n->odd, n->undecoded);
}

TEST (generated_files_keep_their_bytes_in_every_version) {
  for (guint version = SAMPLE_OLDEST_SET; version <= SAMPLE_NEWEST_SET; version++) {
    Totals totals = { 0 };
    rewrite_file ("complete", COMPLETE (version), TRUE, &totals);
    const RewriteCounts *n = &totals.entries;
    assert_string_equal (text_of ("%u %u %u %u %u %u", n->materials, n->shaders, n->objects,
                                  n->arrays, n->tracks, n->undecoded),
                         "3 2 4 12 11 0");
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
      rewrite_file ("standalone", STANDALONE (kind, version), TRUE, &totals);
  }
  rewrite_file ("sample", keep_bytes (fixture_sample ()), TRUE, &(Totals){ 0 });
}

/* Nothing in these needs to be kept aside: their bytes come from the decoded values alone. */
TEST (files_from_nintendos_converter_keep_their_bytes) {
  static const char *const names[] = {
    "FlagB2.brres",
    "MashBalloonGC.brres",
    "bgA_0C02.arc",
    "bgA_0C02.brres",
    "cow.brres",
    "driver_model.brres",
    "human_walk.brres",
    "kuribo.brres",
    "luigi_circuit.brres",
    "luigi_circuit_brres.szs",
    "map_model.brres",
    "old_koopa_64.arc",
    "old_mario_gc_hayasi.brres",
    "pocha.brres",
    "rPB.brres",
  };
  Totals totals = { 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    rewrite_file (names[i], get_file (shared_file (text_of ("corpus/%s", names[i]))), TRUE,
                  &totals);
  print_totals (&totals);
  assert_int_equal (totals.entries.odd, 0);
  assert_int_equal (totals.entries.undecoded, 0);
}

static void rewrite_folder (const char *path, Totals *totals) {
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  for (const char *name; (name = g_dir_read_name (folder));) {
    const char *inner = text_of ("%s/%s", path, name);
    if (g_file_test (inner, G_FILE_TEST_IS_DIR))
      rewrite_folder (inner, totals);
    else
      rewrite_file (name, get_file (inner), FALSE, totals);
  }
}

TEST (all_real_files_keep_their_facts) {
  Totals totals = { 0 };
  rewrite_folder (shared_file ("corpus"), &totals);
  rewrite_folder (shared_file ("mod"), &totals);
  print_totals (&totals);
  assert_true (totals.entries.tracks > 100000);
  assert_int_equal (totals.entries.undecoded, 0);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (generated_files_keep_their_bytes_in_every_version),
    CASE (files_from_nintendos_converter_keep_their_bytes),
    CASE (all_real_files_keep_their_facts),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
