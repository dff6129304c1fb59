/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/objects/transplant.h"

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/write.h"

#include <glib/gi18n.h>

/* How far two inverse matrices may differ before a blend visibly pulls apart. */
#define POSE_TOLERANCE 1e-2

typedef struct {
  const BrresTransplant *transplant;
  const BrresSkeleton *from;
  BrresSkeleton *to;
  const BrresMix *mix; /* of the original's model */
  const GArray *ids;   /* guint: the matrices that the object names */
  guint *matches;      /* by index in `from`, the bone in `to` + 1; or 0 */
} Fitting;

static BrresMatrixSource get_source (const Fitting *fitting, guint i) {
  return brres_mix_get (fitting->mix, g_array_index (fitting->ids, guint, i));
}

/* A bone counts as a blend of itself alone. */
static guint count_terms (BrresMatrixSource source) {
  return source.weights ? source.weights->len : source.bone != BRRES_NO_BONE;
}

static BrresWeight get_term (BrresMatrixSource source, guint n) {
  return source.weights ? g_array_index (source.weights, BrresWeight, n)
                        : (BrresWeight){ source.bone, 1 };
}

static void add_rebinding (const Fitting *fitting, guint i, guint to, BrresMatrix move) {
  BrresRebinding rebinding = { g_array_index (fitting->ids, guint, i), to, move };
  g_array_append_val (fitting->transplant->rebindings, rebinding);
}

/* Putting it all on one bone */

static guint find_heaviest_bone (const Fitting *fitting) {
  const BrresObjectData *data = fitting->transplant->data;
  g_autofree guint *ids = brres_object_get_vertex_matrices (data);
  g_autofree double *sums = g_new0 (double, fitting->from->n_bones + 1);
  guint heaviest = 0;
  for (guint i = 0; i < data->primitives.vertices->len; i++) {
    BrresMatrixSource source = brres_mix_get (fitting->mix, ids[i]);
    for (guint n = 0; n < count_terms (source); n++) {
      BrresWeight term = get_term (source, n);
      sums[term.bone] += term.weight;
      heaviest = sums[term.bone] > sums[heaviest] ? term.bone : heaviest;
    }
  }
  return heaviest;
}

static BrresMatrix get_rest_matrix (const BrresSkeleton *skeleton, const BrresMatrix *worlds,
                                    BrresMatrixSource source) {
  if (!source.weights)
    return worlds[source.bone];
  BrresMatrix sum = { 0 };
  for (guint n = 0; n < count_terms (source); n++) {
    BrresWeight term = get_term (source, n);
    BrresMatrix motion =
        brres_matrix_multiply (worlds[term.bone], skeleton->bones[term.bone].inverse);
    for (guint cell = 0; cell < 12; cell++)
      sum.m[cell / 4][cell % 4] += term.weight * motion.m[cell / 4][cell % 4];
  }
  return sum;
}

/* A rigid object keeps its values. A weighted one stands on the holder as it stood in its model,
 * around the bone that moved most of it. */
static gboolean fit_to_holder (const Fitting *fitting, GError **error) {
  const BrresTransplant *transplant = fitting->transplant;
  BrresBone *holder = &fitting->to->bones[transplant->holder];
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (fitting->from);
  BrresVector pivot = brres_matrix_get_position (worlds[find_heaviest_bone (fitting)]);
  for (guint i = 0; i < fitting->ids->len; i++) {
    BrresMatrixSource source = get_source (fitting, i);
    BrresMatrix move = get_rest_matrix (fitting->from, worlds, source);
    for (guint axis = 0; axis < 3; axis++)
      move.m[axis][3] -= pivot.v[axis];
    gboolean is_rigid = fitting->ids->len == 1 && !source.weights;
    add_rebinding (fitting, i, holder->matrix_id, is_rigid ? BRRES_MATRIX_IDENTITY : move);
  }
  for (guint i = 0; i < transplant->draws->len; i++)
    g_array_index (transplant->draws, BrresObjectDraw, i).command.bone =
        (guint16) transplant->holder;
  holder->flags |= BRRES_BONE_HAS_GEOMETRY;
  return brres_skeleton_write (fitting->to, transplant->model, error);
}

/* Matching bones by name */

static gboolean differ (const BrresMatrix *a, const BrresMatrix *b) {
  for (guint cell = 0; cell < 12; cell++)
    if (fabs (a->m[cell / 4][cell % 4] - b->m[cell / 4][cell % 4]) > POSE_TOLERANCE)
      return TRUE;
  return FALSE;
}

/* The values that keep another model's root in its place, once it is a child of `parent`. */
static BrresTransform fit_root (const BrresSkeleton *skeleton, guint parent,
                                const BrresBone *root) {
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (skeleton);
  BrresMatrix world = brres_frame_get_world (frames[parent]);
  BrresScaling scaling = brres_bone_get_scaling (root);
  BrresFrame wanted = brres_frame_chain (BRRES_FRAME_BASE, &root->transform, scaling);
  BrresTransform fitted = root->transform;
  if (!differ (&world, &BRRES_MATRIX_IDENTITY) ||
      brres_frame_fit (frames[parent], wanted, scaling, &fitted) == BRRES_FIT_IMPOSSIBLE)
    return root->transform;
  return fitted;
}

static guint copy_bone (BrresSkeleton *skeleton, guint parent, const BrresBone *original) {
  const guint32 kept_flags = BRRES_BONE_VISIBLE | BRRES_BONE_COMPENSATES;
  guint index = brres_skeleton_add (skeleton, parent, original->name);
  BrresBone *bone = &skeleton->bones[index];
  bone->flags = (bone->flags & ~kept_flags) | (original->flags & kept_flags);
  if (bone->flags & BRRES_BONE_COMPENSATES)
    skeleton->bones[parent].flags |= BRRES_BONE_CHILD_COMPENSATES;
  BrresTransform transform = original->parent == BRRES_NO_BONE
                                 ? fit_root (skeleton, parent, original)
                                 : original->transform;
  brres_skeleton_set_transform (skeleton, index, &transform);
  brres_skeleton_set_billboard (skeleton, index, original->billboard);
  return index;
}

/* The model's bone of the same name. One that it lacks is added, after any missing ancestors. */
static guint match (const Fitting *fitting, guint bone) {
  const BrresGroup *group = brres_part_find_group (fitting->transplant->model, BRRES_GROUP_BONES);
  g_autoptr (GArray) missing = g_array_new (FALSE, FALSE, sizeof (guint));
  for (; bone != BRRES_NO_BONE; bone = fitting->from->bones[bone].parent) {
    if (!fitting->matches[bone])
      fitting->matches[bone] = brres_group_find_name (group, fitting->from->bones[bone].name);
    if (fitting->matches[bone])
      break;
    g_array_append_val (missing, bone);
  }
  guint matched = bone == BRRES_NO_BONE ? 0 : fitting->matches[bone] - 1;
  for (guint i = missing->len; i-- > 0;) {
    bone = g_array_index (missing, guint, i);
    matched = copy_bone (fitting->to, matched, &fitting->from->bones[bone]);
    fitting->matches[bone] = matched + 1;
  }
  return matched;
}

/* Blended vertices reach their bone through its inverse matrix. A bone that no blend uses yet can
 * take the original's; FALSE if another is in use already. */
static gboolean adopt_inverse (BrresBone *bone, const BrresBone *original) {
  if (bone->is_skinned)
    return !differ (&bone->inverse, &original->inverse);
  bone->inverse = original->inverse;
  bone->has_new_inverse = bone->is_skinned = TRUE;
  return TRUE;
}

static gboolean match_all (const Fitting *fitting, GError **error) {
  const BrresTransplant *transplant = fitting->transplant;
  guint n_old = fitting->to->n_bones;
  gboolean poses_agree = TRUE;
  for (guint i = 0; i < fitting->ids->len; i++) {
    BrresMatrixSource source = get_source (fitting, i);
    for (guint n = 0; n < count_terms (source); n++) {
      guint bone = get_term (source, n).bone;
      guint matched = match (fitting, bone);
      if (source.weights)
        poses_agree &= adopt_inverse (&fitting->to->bones[matched], &fitting->from->bones[bone]);
      else
        fitting->to->bones[matched].flags |= BRRES_BONE_HAS_GEOMETRY;
    }
  }
  for (guint i = 0; i < transplant->draws->len; i++) {
    guint16 *bone = &g_array_index (transplant->draws, BrresObjectDraw, i).command.bone;
    *bone = *bone < fitting->from->n_bones ? (guint16) match (fitting, *bone) : 0;
  }
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = n_old; i < fitting->to->n_bones; i++) {
    g_string_append (names, i > n_old ? ", " : "");
    brres_name_append (names, fitting->to->bones[i].name);
  }
  guint n_new = fitting->to->n_bones - n_old;
  if (n_new > 0)
    brres_plan_say (transplant->plan, BRRES_LINE_FOLLOW,
                    ngettext ("Adds %u bone that the model lacks: %s",
                              "Adds %u bones that the model lacks: %s", n_new),
                    n_new, names->str);
  if (!poses_agree)
    brres_plan_say (transplant->plan, BRRES_LINE_WARNING,
                    _ ("The two models have different rest poses, so the weighted parts of the "
                       "object may be distorted"));
  return brres_skeleton_write (fitting->to, transplant->model, error);
}

static guint require_matrix (const Fitting *fitting, BrresMix *mix, BrresMatrixSource source) {
  if (!source.weights)
    return fitting->to->bones[fitting->matches[source.bone] - 1].matrix_id;
  g_autoptr (GArray) weights = g_array_copy (source.weights);
  for (guint n = 0; n < weights->len; n++) {
    guint *bone = &g_array_index (weights, BrresWeight, n).bone;
    *bone = fitting->matches[*bone] - 1;
  }
  return brres_mix_require_blend (mix, weights);
}

static gboolean fit_by_name (const Fitting *fitting, GError **error) {
  if (!match_all (fitting, error))
    return FALSE;
  g_autoptr (BrresMix) mix = brres_mix_read (fitting->transplant->model, fitting->to);
  guint n_ids = mix->sources->len;
  for (guint i = 0; i < fitting->ids->len; i++)
    add_rebinding (fitting, i, require_matrix (fitting, mix, get_source (fitting, i)),
                   BRRES_MATRIX_IDENTITY);
  return mix->sources->len == n_ids ||
         brres_mix_write (mix, fitting->to, fitting->transplant->model, error);
}

gboolean brres_transplant_fit (const BrresTransplant *transplant, GError **error) {
  g_autoptr (BrresSkeleton) from = brres_skeleton_read (transplant->original.item->part);
  g_autoptr (BrresSkeleton) to = brres_skeleton_read (transplant->model);
  g_autoptr (BrresMix) mix = brres_mix_read (transplant->original.item->part, from);
  g_autoptr (GArray) ids = brres_object_list_matrices (transplant->data);
  g_autofree guint *matches = g_new0 (guint, from->n_bones + 1);
  Fitting fitting = { transplant, from, to, mix, ids, matches };
  if (to->n_bones == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model has no bone to hold an object"));
  for (guint i = 0; i < ids->len; i++)
    if (count_terms (get_source (&fitting, i)) == 0)
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("The object uses matrix id %u, which is no bone's or blend's in its "
                            "own model"),
                         g_array_index (ids, guint, i));
  return transplant->holder == BRRES_NO_BONE ? fit_by_name (&fitting, error)
                                             : fit_to_holder (&fitting, error);
}
