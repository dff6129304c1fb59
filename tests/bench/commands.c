/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole runs of brres beside wszst. */

#include "base/system/disk.h"
#include "bench.h"
#include "model/snapshot/path.h"
#include "sample/builder.h"

#include <glib/gstdio.h>

enum {
  N_AT_ONCE = 60,
  N_COPIES = 8, /* of each track in the folder */
};

static double size_of (const char *path) {
  GStatBuf status;
  return g_stat (path, &status) == 0 ? (double) status.st_size : -1;
}

/* `files` is a list. */
static void compare_reading (const char *const *files, gboolean wszst_can) {
  static const char *const commands[][5] = { { "brres", "list" },
                                             { "wszst", "list", "-L", "--recurse=9" },
                                             { "brres", "check" },
                                             { "wszst", "check" } };
  const char **lines[G_N_ELEMENTS (commands)] = { 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i += wszst_can ? 1 : 2) {
    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
    g_strv_builder_addv (builder, (const char **) commands[i]);
    g_strv_builder_addv (builder, (const char **) files);
    lines[i] = (const char **) g_strv_builder_end (builder);
  }
  bench_print_pair (bench_race (lines[0], lines[1], NULL), 1);
  bench_print_pair (bench_race (lines[2], lines[3], NULL), 1);
  bench_print_pair ((BenchPair){ bench_peak_memory (lines[2]), bench_peak_memory (lines[3]) }, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_strfreev ((GStrv) lines[i]);
}

static void compare_saving (const char *path, BrresTarget target, gboolean wszst_can) {
  const char *extension = strrchr (path, '.');
  g_autofree char *stem = bench_scratch_path ("saved");
  g_autofree char *ours = g_strconcat (stem, "-ours", extension, NULL);
  g_autofree char *theirs = g_strconcat (stem, "-theirs", extension, NULL);
  g_autofree char *entry = brres_target_get_path (target);
  const char *const *normalize =
      SAMPLE_NAMES ("wszst", "normalize", path, "--overwrite", "--dest", theirs);
  bench_print_pair (bench_race (SAMPLE_NAMES ("brres", "rename", path, entry, BENCH_NEW_NAME,
                                              "--force", "-o", ours),
                                wszst_can ? normalize : NULL, NULL),
                    1);
  bench_print_pair ((BenchPair){ size_of (ours), size_of (theirs) }, 0);
  bench_remove (ours);
  bench_remove (theirs);
}

static void compare_on (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (BrresDocument) document = bench_open (path);
  BrresTarget target = bench_choose_entry (document->snapshot);
  gboolean wszst_can = bench_wszst_can_read (document);
  g_print ("| `%s` |", name);
  compare_reading (SAMPLE_NAMES (path), wszst_can);
  if (target.item)
    compare_saving (path, target, wszst_can);
  g_print ("\n");
}

/* One file that made wszst crash would spoil the whole run, so each is tried alone first. */
static void compare_on_many (const char *folder) {
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = g_ptr_array_new_null_terminated (N_AT_ONCE, g_free, TRUE);
  brres_disk_list_files (folder, names, NULL);
  for (guint i = 0; i < names->len && files->len < N_AT_ONCE; i++) {
    g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
    if (g_str_has_suffix (path, ".brres") &&
        !bench_fails (SAMPLE_NAMES ("wszst", "list", "-L", "--recurse=9", path)) &&
        !bench_fails (SAMPLE_NAMES ("wszst", "check", path)))
      g_ptr_array_add (files, g_steal_pointer (&path));
  }
  g_print ("| %u `.brres` at once |", files->len);
  compare_reading ((const char *const *) files->pdata, TRUE);
  g_print ("\n");
}

/* wszst takes no folder, so it is given the files. */
static void compare_on_folder (const GPtrArray *paths) {
  g_autofree char *folder = bench_scratch_path ("tracks");
  bench_require (g_mkdir (folder, 0700) == 0, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "wszst", "check", NULL);
  guint count = 0;
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (BrresDocument) track = bench_open (paths->pdata[i]);
    for (guint copy = 0; g_str_has_suffix (paths->pdata[i], ".szs") && copy < N_COPIES; copy++) {
      g_autofree char *path = g_strdup_printf ("%s/%u.szs", folder, count++);
      bench_write (path, track->home.contents);
      g_strv_builder_add (builder, path);
    }
  }
  g_auto (GStrv) theirs = g_strv_builder_end (builder);
  if (count == 0)
    return;
  bench_print_heading ("A folder | `check`, ms | `search`, ms");
  g_print ("| %u tracks |", count);
  bench_print_pair (
      bench_race (SAMPLE_NAMES ("brres", "check", folder), (const char *const *) theirs, NULL), 1);
  bench_print_pair (bench_race (SAMPLE_NAMES ("brres", "search", "e", folder),
                                (const char *const *) theirs, NULL),
                    1);
  g_print ("\n");
}

static void compare_starting (void) {
  const char *other = g_getenv ("BRRES_OTHER");
  bench_print_heading ("Starting, beside $BRRES_OTHER | ms");
  g_print ("| `brres --version` |");
  bench_print_pair (bench_race (SAMPLE_NAMES ("brres", "--version"),
                                other ? SAMPLE_NAMES (other, "--version") : NULL, NULL),
                    2);
  g_print ("\n");
}

void bench_commands (const GPtrArray *paths) {
  g_autofree char *corpus = bench_shared_path ("corpus", NULL);
  bench_print_heading ("File | `list`, ms | `check`, ms | `check`, MiB | Save, ms | Save, bytes");
  for (guint i = 0; i < paths->len; i++)
    compare_on (paths->pdata[i]);
  if (corpus)
    compare_on_many (corpus);
  compare_on_folder (paths);
  compare_starting ();
}
