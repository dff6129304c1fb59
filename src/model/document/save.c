/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/save.h"

#include "base/system/disk.h"
#include "base/system/folder.h"
#include "base/system/replacement.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

static void clear_job (gpointer data) {
  BrresSaveJob *job = data;
  brres_snapshot_unref (job->snapshot);
  brres_destination_clear (&job->destination);
}

GArray *brres_save_jobs_new (void) {
  GArray *jobs = g_array_new (FALSE, FALSE, sizeof (BrresSaveJob));
  g_array_set_clear_func (jobs, clear_job);
  return jobs;
}

static void add_job (GArray *jobs, const BrresSnapshot *snapshot,
                     const BrresDestination *destination, gboolean is_pair) {
  BrresSaveJob job = { .snapshot = brres_snapshot_ref (snapshot), .is_pair = is_pair };
  brres_destination_copy (&job.destination, destination);
  g_array_append_val (jobs, job);
}

void brres_save_jobs_add (GArray *jobs, const BrresDocument *document,
                          const BrresSnapshot *snapshot) {
  add_job (jobs, snapshot, &document->home, FALSE);
  if (document->pair.path)
    add_job (jobs, snapshot, &document->pair, TRUE);
}

void brres_save_jobs_add_as (GArray *jobs, const BrresSnapshot *snapshot, const char *path,
                             BrresPacking packing) {
  add_job (jobs, snapshot, &(BrresDestination){ .path = (char *) path, .packing = packing }, FALSE);
}

void brres_save_jobs_add_pair_as (GArray *jobs, const char *path, BrresPacking packing) {
  add_job (jobs, g_array_index (jobs, BrresSaveJob, jobs->len - 1).snapshot,
           &(BrresDestination){ .path = (char *) path, .packing = packing }, TRUE);
}

static gboolean same_subfile (const BrresPart *a, const BrresPart *b) {
  if (b->kind != BRRES_PART_SUBFILE || a->groups->len != b->groups->len)
    return FALSE;
  for (guint i = 0, hint = 0; i < a->groups->len; i++) {
    const BrresGroup *other = brres_subfile_group_at (b, brres_part_group (a, i)->at, &hint);
    if (!other || !brres_group_same_tree (brres_part_group (a, i), other))
      return FALSE;
  }
  for (guint i = 0, hint = 0; i < a->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (a, i);
    const BrresNameField *other = field->name ? brres_subfile_name_at (b, field->at, &hint) : field;
    if (!other || other->name != field->name)
      return FALSE;
  }
  return TRUE;
}

/* The first part of `meant` whose groups or names are otherwise in `got`, or NULL. */
static const BrresPart *find_difference (const BrresPart *meant, const BrresPart *got) {
  if (meant->kind == BRRES_PART_SUBFILE)
    return meant->opaque || same_subfile (meant, got) ? NULL : meant;
  if (meant->kind == BRRES_PART_RAW)
    return NULL;
  if (meant->kind != got->kind || meant->children->len != got->children->len ||
      (meant->groups->len &&
       !brres_group_same_tree (brres_part_group (meant, 0), brres_part_group (got, 0))))
    return meant;
  const BrresPart *different = NULL;
  for (guint i = 0; !different && i < meant->children->len; i++)
    different = find_difference (brres_part_child (meant, i), brres_part_child (got, i));
  return different;
}

/* Every fault of `meant` was either in the original or announced by a plan. */
static gboolean require_no_new_fault (const BrresSnapshot *meant, const BrresSnapshot *got,
                                      GError **error) {
  guint known[BRRES_N_PROBLEM_CODES];
  guint counts[BRRES_N_PROBLEM_CODES];
  if (brres_snapshot_count_faults (got, counts) == 0)
    return TRUE;
  brres_snapshot_count_faults (meant, known);
  const GPtrArray *problems = brres_snapshot_get_problems (got);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    if (counts[problem->code] <= known[problem->code])
      continue;
    g_autofree char *place = brres_target_locate (brres_snapshot_locate (got, problem), TRUE);
    return brres_fail (error, BRRES_ERROR_UNSOUND,
                       _ ("Not saved, because it would gain a fault. %s: %s"), place,
                       problem->message);
  }
  return TRUE;
}

static gboolean verify (const BrresSnapshot *meant, GBytes *bytes, BrresProgress *progress,
                        GError **error) {
  g_autoptr (BrresPart) root = brres_part_read (bytes, progress, error);
  if (!root)
    return FALSE;
  const BrresPart *different = find_difference (meant->root, root);
  if (different) {
    BrresTarget target = { brres_snapshot_find (meant, different->uid), 0 };
    g_autofree char *place = brres_target_locate (target, TRUE);
    return brres_fail (error, BRRES_ERROR_UNSOUND,
                       _ ("Not saved, because %s would not read back as it is shown"), place);
  }
  g_autoptr (BrresSnapshot) got = brres_snapshot_new (root, meant->title, NULL);
  return require_no_new_fault (meant, got, error);
}

static GBytes *encode (const BrresSnapshot *snapshot, BrresPacking packing, gboolean repacks,
                       BrresProgress *progress, GError **error) {
  g_autoptr (BrresPart) root = brres_part_copy (snapshot->root);
  root->edited = snapshot->root->edited;
  root->repacked = (repacks && packing.n_codecs > 0) ||
                   packing.n_codecs != root->packing.n_codecs ||
                   memcmp (packing.codecs, root->packing.codecs, packing.n_codecs) != 0;
  root->packing = packing;
  if (root->repacked && (root->salvaged || root->kind == BRRES_PART_RAW)) {
    brres_fail (error, BRRES_ERROR_REFUSED,
                _ ("%s was not unpacked whole, so its compression cannot change"), snapshot->title);
    return NULL;
  }
  g_autoptr (GBytes) bytes = brres_part_write (root, progress, error);
  gboolean is_new = (root->edited || root->repacked) && root->kind != BRRES_PART_LIST;
  return bytes && (!is_new || verify (snapshot, bytes, progress, error)) ? g_steal_pointer (&bytes)
                                                                         : NULL;
}

GBytes *brres_snapshot_encode (const BrresSnapshot *snapshot, BrresPacking packing,
                               BrresProgress *progress, GError **error) {
  return encode (snapshot, packing, FALSE, progress, error);
}

static gboolean require_unchanged (const BrresDestination *destination, GError **error) {
  if (!destination->contents || !brres_disk_is_file (destination->path))
    return TRUE;
  g_autoptr (GBytes) present = brres_disk_read (destination->path, NULL);
  if (present && g_bytes_equal (present, destination->contents))
    return TRUE;
  g_autofree char *shown = brres_disk_show_path (destination->path);
  return brres_fail (error, BRRES_ERROR_STALE,
                     _ ("%s has been changed by another program since it was opened"), shown);
}

gboolean brres_save (GArray *jobs, BrresSaveMode mode, BrresProgress *progress, GError **error) {
  g_autoptr (GPtrArray) encoded = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) prepared =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_replacement_free);
  BrresSaveJob *all = (BrresSaveJob *) jobs->data;
  for (guint i = 0; i < jobs->len; i++) {
    GBytes *bytes =
        encode (all[i].snapshot, all[i].destination.packing, all[i].repacks, progress, error);
    if (!bytes)
      return FALSE;
    g_ptr_array_add (encoded, bytes);
    if (mode == BRRES_SAVE_DRY_RUN)
      continue;
    BrresReplacement *replacement =
        brres_replacement_prepare (all[i].destination.path, bytes, error);
    if (!replacement)
      return FALSE;
    g_ptr_array_add (prepared, replacement);
  }
  /* Without the lock, two programs could each find the file unchanged, and then both replace it. */
  for (guint i = 0; mode == BRRES_SAVE_CAREFULLY && i < jobs->len; i++)
    if (!brres_replacement_lock (prepared->pdata[i], error) ||
        !require_unchanged (&all[i].destination, error))
      return FALSE;
  if (!brres_progress_update (progress, 1, 1, error))
    return FALSE;
  for (guint i = 0; i < prepared->len; i++) {
    if (!brres_replacement_commit (prepared->pdata[i], error))
      return FALSE;
    g_bytes_unref (all[i].destination.contents);
    all[i].destination.contents = g_bytes_ref (encoded->pdata[i]);
    all[i].saved = TRUE;
  }
  return TRUE;
}
