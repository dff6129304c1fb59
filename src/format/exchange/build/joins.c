/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Objects that were joined in an editor come back under the name of one of them, as a mesh for each
 * material. If all followed that one, a whole fighter could blink with its eyelid's visibility
 * bone. So each mesh succeeds the largest object of its material among those that were joined. */

#include "format/exchange/build/builder.h"

/* The entry with the job's material and the most triangles, among its original and those that are
 * not taken; or 0. */
static guint find_largest (const BrresBuilder *builder, const BrresBuildJob *job,
                           const gboolean *is_taken) {
  guint largest = 0;
  gint64 most = 0;
  for (guint entry = 1; entry <= builder->n_old_objects; entry++) {
    if ((is_taken[entry] && entry != job->original) ||
        brres_builder_get_old_material (builder, entry) != job->material)
      continue;
    BrresRecord object = brres_subfile_find_entry (builder->model, BRRES_GROUP_OBJECTS, entry);
    gint64 n_triangles = brres_record_get (&object, BRRES_TAG_TRIANGLE_COUNT);
    if (n_triangles > most) {
      most = n_triangles;
      largest = entry;
    }
  }
  return largest;
}

/* The jobs from `first` up to `end` are the meshes of one node. */
static void part_meshes (const BrresBuilder *builder, BrresBuildJob *first,
                         const BrresBuildJob *end, gboolean *is_taken) {
  gboolean is_joined = FALSE;
  for (const BrresBuildJob *job = first; !is_joined && job < end; job++)
    is_joined = job->material != brres_builder_get_old_material (builder, job->original) &&
                find_largest (builder, job, is_taken);
  const BrresGroup *objects = brres_part_find_group (builder->model, BRRES_GROUP_OBJECTS);
  for (BrresBuildJob *job = first; is_joined && job < end; job++) {
    guint entry = find_largest (builder, job, is_taken);
    if (!entry)
      continue;
    is_taken[entry] = TRUE;
    job->original = entry;
    job->mesh->name = objects->nodes[entry].name;
  }
}

void brres_build_undo_joins (const BrresBuilder *builder) {
  g_autofree gboolean *is_taken = g_new0 (gboolean, builder->n_old_objects + 1);
  const BrresBuildJob *last = builder->jobs + builder->n_jobs;
  for (const BrresBuildJob *job = builder->jobs; job < last; job++)
    is_taken[job->original] = TRUE;
  for (BrresBuildJob *first = builder->jobs, *end = first; first < last; first = end) {
    while (end < last && end->mesh->node == first->mesh->node &&
           end->mesh->name == first->mesh->name)
      end++;
    if (first->original && end - first > 1)
      part_meshes (builder, first, end, is_taken);
  }
}
