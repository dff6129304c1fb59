/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/notes/skeletons.h"

#include "base/name.h"
#include "model/inspect/notes/notes-private.h"
#include "model/references/costumes.h"

#include <glib/gi18n.h>

/* The worst comes first. */
typedef enum {
  OTHER_INDEX,
  OTHER_PARENT,
  MISSING,
  EXTRA,
  N_DIFFERENCES,
} Difference;

/* The bones that differ in one way, and the first of them in each of the two skeletons. */
typedef struct {
  guint count;
  guint own, other;
} Bones;

static void add_bone (Bones *bones, guint own, guint other) {
  if (bones->count++ == 0)
    *bones = (Bones){ 1, own, other };
}

static const char *get_parent_name (const BrresSkeleton *skeleton, guint bone) {
  guint parent = skeleton->bones[bone].parent;
  return parent == BRRES_NO_BONE ? NULL : skeleton->bones[parent].name;
}

/* By name, the index + 1 of the first bone that has it. */
static GHashTable *number_bones (const BrresSkeleton *skeleton) {
  GHashTable *numbers = g_hash_table_new (NULL, NULL);
  for (guint i = skeleton->n_bones; i > 0; i--)
    g_hash_table_insert (numbers, (gpointer) skeleton->bones[i - 1].name, GUINT_TO_POINTER (i));
  return numbers;
}

/* Prefers the same index, so that a duplicate name is no difference if both skeletons have it. */
static guint find_counterpart (const BrresSkeleton *from, guint bone, const BrresSkeleton *in,
                               GHashTable *numbers) {
  const char *name = from->bones[bone].name;
  if (bone < in->n_bones && in->bones[bone].name == name)
    return bone;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, name));
  return number > 0 ? number - 1 : BRRES_NO_BONE;
}

static void compare (const BrresSkeleton *own, const BrresSkeleton *first, Bones *differing) {
  g_autoptr (GHashTable) own_numbers = number_bones (own);
  g_autoptr (GHashTable) first_numbers = number_bones (first);
  for (guint i = 0; i < own->n_bones; i++) {
    guint other = find_counterpart (own, i, first, first_numbers);
    if (other == BRRES_NO_BONE)
      add_bone (&differing[EXTRA], i, other);
    else if (other != i)
      add_bone (&differing[OTHER_INDEX], i, other);
    else if (get_parent_name (own, i) != get_parent_name (first, other))
      add_bone (&differing[OTHER_PARENT], i, other);
  }
  for (guint i = 0; i < first->n_bones; i++)
    if (find_counterpart (first, i, own, own_numbers) == BRRES_NO_BONE)
      add_bone (&differing[MISSING], BRRES_NO_BONE, i);
}

static char *describe (Difference difference, const Bones *bones, const char *name,
                       const char *title) {
  switch (difference) {
  case OTHER_INDEX:
    return g_strdup_printf (_ ("The bone “%s” has index %u here, but %u in %s"), name, bones->own,
                            bones->other, title);
  case OTHER_PARENT:
    return g_strdup_printf (_ ("The bone “%s” has another parent than in %s"), name, title);
  case MISSING:
    return g_strdup_printf (_ ("The model lacks the bone “%s”, which %s has"), name, title);
  default:
    return g_strdup_printf (_ ("The model has a bone “%s”, which %s lacks"), name, title);
  }
}

BrresSkeleton *brres_costume_read_skeleton (const BrresSnapshot *file) {
  const BrresItem *bones = brres_costume_find_bones (file);
  return bones ? brres_skeleton_read (bones->part) : NULL;
}

void brres_note_skeleton (GPtrArray *notes, const BrresSnapshot *file, const BrresSkeleton *first,
                          const char *title) {
  static const char *const effects[N_DIFFERENCES] = {
    [OTHER_INDEX] = N_ ("In one of the two costumes, hitboxes and items can follow the wrong bone"),
    [OTHER_PARENT] = N_ ("The fighter's animations pose the two costumes differently"),
    [MISSING] = N_ ("Animations and hitboxes that use the bone do not work in this costume"),
    [EXTRA] = N_ ("Animations and hitboxes that use the bone do not work in the other costume"),
  };
  g_autoptr (BrresSkeleton) own = first ? brres_costume_read_skeleton (file) : NULL;
  if (!own)
    return;
  Bones differing[N_DIFFERENCES] = { 0 };
  compare (own, first, differing);
  Difference worst = 0;
  while (worst < N_DIFFERENCES && differing[worst].count == 0)
    worst++;
  if (worst == N_DIFFERENCES)
    return;
  const Bones *bones = &differing[worst];
  g_autofree char *name = brres_name_to_text (worst == MISSING ? first->bones[bones->other].name
                                                               : own->bones[bones->own].name);
  g_autofree char *text = describe (worst, bones, name, title);
  BrresTarget place = { brres_costume_find_bones (file), worst == MISSING ? 0 : bones->own + 1 };
  BrresProblem *note = brres_problems_add (
      notes, BRRES_PROBLEM_SKELETON_DIFFERS, brres_place_of (place),
      ngettext ("%s (%u such bone)", "%s (%u such bones)", bones->count), text, bones->count);
  brres_problem_set_effect (note, BRRES_SEVERITY_LEGAL, "%s", _ (effects[worst]));
}

void brres_note_skeleton_in_scope (GPtrArray *notes, const BrresSnapshot *file,
                                   const GPtrArray *scope) {
  const BrresSnapshot *first = file;
  if (file->scope.role != BRRES_FILE_COSTUME)
    return;
  for (guint i = 0; i < scope->len; i++) {
    const BrresSnapshot *other = scope->pdata[i];
    if (other->scope.role == BRRES_FILE_COSTUME &&
        brres_costume_compare_names (other->title, first->title) < 0)
      first = other;
  }
  g_autoptr (BrresSkeleton) skeleton = first != file ? brres_costume_read_skeleton (first) : NULL;
  brres_note_skeleton (notes, file, skeleton, first->title);
}
