/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench.h"
#include "format/name-list.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *scratch_folder;

void bench_fail (const GError *error) {
  g_printerr ("bench: %s\n", error ? error->message : "A result is wrong");
  exit (EXIT_FAILURE);
}

GStrv bench_names (guint count) {
  static const char *const words[] = { "Attack", "Air",  "Hi",     "Lw",   "Special",  "Wait",
                                       "Item",   "Leg",  "Thumb",  "Hip",  "Shoulder", "N",
                                       "Guard",  "Fall", "Damage", "Jump", "L",        "R" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv names = g_new0 (char *, count + 1);
  for (guint i = 0; i < count;) {
    g_autoptr (GString) name = g_string_new (NULL);
    for (gint32 n_words = g_rand_int_range (random, 1, 4); n_words > 0; n_words--)
      g_string_append (name, words[g_rand_int (random) % G_N_ELEMENTS (words)]);
    if (g_rand_boolean (random))
      g_string_append_printf (name, "%02u", g_rand_int (random) % 100);
    if (!g_hash_table_contains (taken, name->str))
      g_hash_table_add (taken, names[i++] = g_strdup (name->str));
  }
  return names;
}

static BrresGroup *group_of (GStrv names) {
  g_autoptr (GError) error = NULL;
  BrresGroup *group = brres_name_list_extend (NULL, (const char *const *) names, &error);
  bench_require (group != NULL, error);
  return group;
}

BrresGroup *bench_group (guint n_entries) {
  g_auto (GStrv) names = bench_names (n_entries);
  return group_of (names);
}

BrresGroup *bench_deep_group (guint n_entries) {
  g_auto (GStrv) names = g_new0 (char *, n_entries + 1);
  for (guint i = 0; i < n_entries; i++)
    names[i] = g_strnfill (i + 1, 'a');
  BrresGroup *group = group_of (names);
  bench_require (brres_group_get_depth (group) == n_entries, NULL);
  return group;
}

GBytes *bench_archive (guint n_bones, guint n_animations) {
  g_auto (GStrv) bones = bench_names (n_bones);
  g_auto (GStrv) files = bench_names (n_animations);
  g_autofree FixtureMotion *motions = g_new0 (FixtureMotion, n_animations + 1);
  for (guint i = 0; files[i]; i++)
    motions[i] = (FixtureMotion){ files[i], (const char *const *) bones };
  return fixture_brres (&(FixtureBrres){
      .models = SAMPLE_LIST (FixtureModel, { "Model", .bones = (const char *const *) bones }),
      .textures = (const char *const *) files,
      .motions = motions,
  });
}

char *bench_scratch_path (const char *name) {
  g_autoptr (GError) error = NULL;
  if (!scratch_folder)
    scratch_folder = g_dir_make_tmp ("brres-bench-XXXXXX", &error);
  bench_require (scratch_folder != NULL, error);
  return g_build_filename (scratch_folder, name, NULL);
}

void bench_remove_scratch (void) {
  g_autofree char *folder = g_steal_pointer (&scratch_folder);
  if (folder)
    bench_remove (folder);
}

gsize bench_remove (const char *path) {
  GStatBuf status;
  gsize size = g_str_has_suffix (path, ".png") && g_stat (path, &status) == 0 ? status.st_size : 0;
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *inner = g_build_filename (path, name, NULL);
    size += bench_remove (inner);
  }
  g_remove (path);
  return size;
}

char *bench_shared_path (const char *folder, const char *name) {
  const char *shared = g_getenv ("BRRES_SHARED");
  g_autofree char *path = shared ? g_build_filename (shared, folder, name, NULL) : NULL;
  return path && g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

void bench_write (const char *path, GBytes *contents) {
  g_autoptr (GError) error = NULL;
  BrresSpan span = brres_span_of (contents);
  gboolean done = g_file_set_contents (path, (const char *) span.data, (gssize) span.size, &error);
  bench_require (done, error);
}

BrresDocument *bench_open (const char *path) {
  g_autoptr (GError) error = NULL;
  BrresDocument *document = brres_document_open (path, BRRES_OPEN_LISTS_TOO, NULL, &error);
  bench_require (document != NULL, error);
  return document;
}

BrresTarget bench_choose_entry (const BrresSnapshot *snapshot) {
  BrresTarget bone = { 0 }, other = { 0 };
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    guint n_entries = item->group ? item->group->n_nodes - 1 : 0;
    if (n_entries > bone.entry && item->group->kind == BRRES_GROUP_BONES)
      bone = (BrresTarget){ item, n_entries };
    else if (n_entries > 0 && !other.item && item->part->kind != BRRES_PART_ARCHIVE)
      other = (BrresTarget){ item, n_entries };
  }
  return bone.item ? bone : other;
}
