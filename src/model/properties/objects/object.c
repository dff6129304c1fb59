/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of an object: its bone, and the first command that draws it. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/rebind.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "model/edit/materials/fit.h"
#include "model/edit/objects/objects.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

/* The names are interned, and "" where there is nothing to name. */
typedef struct {
  const char *material, *bone, *visibility_bone;
  guint pass, priority;
} Settings;

typedef struct {
  const BrresItem *objects;
  Settings stored, wanted;
  guint n_draws, n_vertices, n_triangles;
  BrresObjectDraw draw;
} Form;

static const BrresChoice passes[] = {
  [BRRES_DRAW_OPAQUE] = { "opaque", N_ ("Opaque") },
  [BRRES_DRAW_TRANSLUCENT] = { "translucent", N_ ("Translucent") },
  { 0 },
};

static gboolean is_translucent (BrresTarget material) {
  BrresRecord record =
      brres_subfile_find_entry (material.item->part, BRRES_GROUP_MATERIALS, material.entry);
  return (brres_record_get (&record, BRRES_TAG_FLAGS) & BRRES_MATERIAL_TRANSLUCENT) != 0;
}

/* A material of the other kind takes the object to the other pass. */
static void write_material (gpointer data, const BrresValue *value) {
  Form *form = data;
  g_autofree char *bytes = brres_name_from_text (value->text, NULL);
  const char *name = brres_name_intern (bytes ? bytes : value->text, -1);
  BrresTarget before = brres_model_item_find_entry (form->objects, BRRES_GROUP_MATERIALS,
                                                    form->wanted.material, NULL);
  BrresTarget after =
      brres_model_item_find_entry (form->objects, BRRES_GROUP_MATERIALS, name, NULL);
  if (after.item && (!before.item || is_translucent (before) != is_translucent (after)))
    form->wanted.pass = is_translucent (after) ? BRRES_DRAW_TRANSLUCENT : BRRES_DRAW_OPAQUE;
  form->wanted.material = name;
}

#define COUNT(name) BRRES_INTEGER (0, G_MAXUINT32), BRRES_MEMBER (Form, name), .is_read_only = TRUE

static const BrresProperty rows[] = {
  { "material", N_ ("Material"), .member = BRRES_MEMBER (Form, wanted.material),
    .write = write_material, .named_group = BRRES_GROUP_MATERIALS },
  { "bone", N_ ("Bone"), .member = BRRES_MEMBER (Form, wanted.bone), .field = "matrix id",
    .named_group = BRRES_GROUP_BONES },
  { "visibility-bone", N_ ("Shown with"), .member = BRRES_MEMBER (Form, wanted.visibility_bone),
    .named_group = BRRES_GROUP_BONES,
    .help = N_ ("The object is drawn while this bone is visible") },
  { "pass", N_ ("Draw pass"), BRRES_ONE_OF (passes), .member = BRRES_MEMBER (Form, wanted.pass) },
  { "priority", N_ ("Priority"), BRRES_INTEGER (0, G_MAXUINT8),
    .member = BRRES_MEMBER (Form, wanted.priority) },
  { "vertices", N_ ("Vertices"), COUNT (n_vertices) },
  { "triangles", N_ ("Triangles"), COUNT (n_triangles) },
  { 0 },
};

static gboolean takes (BrresTarget target) {
  return brres_is_object (NULL, target);
}

static const char *name_at (const BrresItem *objects, BrresGroupKind kind, guint index) {
  BrresTarget target = brres_model_item_get_entry (objects, kind, index + 1);
  return target.item ? brres_target_get_name (target) : brres_name_intern ("", -1);
}

static void note_matrix (guint id, gpointer ids) {
  g_hash_table_add (ids, GUINT_TO_POINTER (id));
}

/* This leaves the vertices undecoded, so that it is quick and works on a damaged object too. */
static guint find_bone (const BrresPart *model, const BrresRecord *object) {
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  guint32 single = brres_record_get (object, BRRES_TAG_MATRIX);
  if ((gint32) single >= 0)
    note_matrix (single, ids);
  brres_object_scan (object, &(BrresObjectScan){ note_matrix, note_matrix, .data = ids });
  if (g_hash_table_size (ids) != 1)
    return BRRES_NO_BONE;
  g_autofree gpointer *only = g_hash_table_get_keys_as_array (ids, NULL);
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  g_autoptr (BrresMix) mix = brres_mix_read (model, skeleton);
  return brres_mix_get (mix, GPOINTER_TO_UINT (only[0])).bone;
}

static gpointer decode (BrresTarget target, GError **error G_GNUC_UNUSED) {
  const BrresPart *model = target.item->part;
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, target.entry);
  g_autoptr (GArray) draws = brres_object_get_draws (model, target.entry);
  Form form = { target.item, .n_draws = draws->len,
                .n_vertices = brres_record_get (&record, BRRES_TAG_VERTEX_COUNT),
                .n_triangles = brres_record_get (&record, BRRES_TAG_TRIANGLE_COUNT) };
  form.draw.command =
      (BrresDrawCommand){ G_MAXUINT16, (guint16) (target.entry - 1), G_MAXUINT16, 0 };
  if (draws->len > 0)
    form.draw = g_array_index (draws, BrresObjectDraw, 0);
  form.stored = form.wanted = (Settings){
    name_at (target.item, BRRES_GROUP_MATERIALS, form.draw.command.material),
    name_at (target.item, BRRES_GROUP_BONES, find_bone (model, &record)),
    name_at (target.item, BRRES_GROUP_BONES, form.draw.command.bone),
    form.draw.pass,
    form.draw.command.priority,
  };
  return g_memdup2 (&form, sizeof form);
}

static gboolean store_bone (BrresPart *model, BrresTarget object, const Form *form,
                            GError **error) {
  g_autofree char *what = brres_target_describe (object);
  if (!*form->stored.bone)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s is weighted, so it has no one bone. A copy of it can be made "
                          "rigid (add with --bone)"),
                       what);
  BrresTarget bone =
      brres_model_item_find_entry (object.item, BRRES_GROUP_BONES, form->wanted.bone, error);
  g_auto (BrresObjectData) data = { 0 };
  if (!bone.item || !brres_target_read_object (object, &data, error))
    return FALSE;
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  BrresBone *holder = &skeleton->bones[bone.entry - 1];
  holder->flags |= BRRES_BONE_HAS_GEOMETRY;
  g_autoptr (GArray) ids = brres_object_list_matrices (&data);
  g_autoptr (GArray) rebindings = g_array_new (FALSE, FALSE, sizeof (BrresRebinding));
  for (guint i = 0; i < ids->len; i++) {
    BrresRebinding rebinding = { g_array_index (ids, guint, i), holder->matrix_id,
                                 BRRES_MATRIX_IDENTITY };
    g_array_append_val (rebindings, rebinding);
  }
  return brres_object_rebind (&data, model, object.entry, rebindings, error) &&
         brres_model_replace_object (model, object.entry, &data, error) &&
         brres_skeleton_write (skeleton, model, error);
}

/* A name that stays keeps its index, as two entries may have it. */
static gboolean follow_name (const Form *form, BrresGroupKind kind, const char *stored,
                             const char *wanted, guint16 *index, GError **error) {
  if (wanted == stored)
    return TRUE;
  BrresTarget found = brres_model_item_find_entry (form->objects, kind, wanted, error);
  *index = (guint16) (found.entry - 1);
  return found.item != NULL;
}

static gboolean store_draw (BrresPart *model, const Form *form, GError **error) {
  const Settings *stored = &form->stored, *wanted = &form->wanted;
  BrresObjectDraw draw = form->draw;
  draw.pass = wanted->pass;
  draw.command.priority = (guint8) wanted->priority;
  if (form->n_draws == 0)
    draw.command.bone = 0;
  if (!follow_name (form, BRRES_GROUP_MATERIALS, stored->material, wanted->material,
                    &draw.command.material, error) ||
      !follow_name (form, BRRES_GROUP_BONES, stored->visibility_bone, wanted->visibility_bone,
                    &draw.command.bone, error))
    return FALSE;
  if (form->n_draws > 0)
    return brres_model_change_draw (model, form->draw, draw.pass, draw.command, error);
  return *wanted->material ? brres_model_add_draw (model, draw.pass, draw.command, error)
                           : brres_fail (error, BRRES_ERROR_REFUSED,
                                         _ ("Nothing draws this object. Give it a material first"));
}

/* The vertices have to hold what the new material reads. */
static gboolean judge_material (BrresPlan *plan, BrresTarget object, const Form *form,
                                GError **error) {
  BrresTarget chosen = brres_model_item_find_entry (object.item, BRRES_GROUP_MATERIALS,
                                                    form->wanted.material, error);
  if (!chosen.item)
    return FALSE;
  BrresMaterialData old, changed; /* one that cannot be read counts as plain */
  brres_material_read (&old, object.item->part, form->draw.command.material + 1U, NULL, NULL);
  brres_material_read (&changed, object.item->part, chosen.entry, NULL, NULL);
  return brres_material_require_object_fits (plan, object, &old, &changed, error);
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer data, GError **error) {
  const Form *form = data;
  const Settings *stored = &form->stored, *wanted = &form->wanted;
  if (wanted->material != stored->material && !judge_material (plan, target, form, error))
    return FALSE;
  BrresPart *model = brres_plan_draft (plan, target.item);
  gboolean changes_draw = wanted->material != stored->material ||
                          wanted->visibility_bone != stored->visibility_bone ||
                          wanted->pass != stored->pass || wanted->priority != stored->priority;
  if ((wanted->bone != stored->bone && !store_bone (model, target, form, error)) ||
      (changes_draw && !store_draw (model, form, error)))
    return FALSE;
  if (wanted->material != stored->material && wanted->pass != stored->pass)
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    wanted->pass == BRRES_DRAW_OPAQUE
                        ? _ ("It is now drawn in the opaque pass")
                        : _ ("It is now drawn in the translucent pass"));
  brres_plan_advance (plan);
  return TRUE;
}

static char *remark (gconstpointer data) {
  const Form *form = data;
  if (form->n_draws == 0)
    return g_strdup (_ ("Nothing draws this object until it has a material."));
  if (form->n_draws > 1)
    return g_strdup_printf (ngettext ("It is drawn %u time.",
                                      "It is drawn %u times, and these values are of the first.",
                                      form->n_draws),
                            form->n_draws);
  return *form->stored.bone ? NULL : g_strdup (_ ("It is weighted, so it has no one bone."));
}

const BrresPropertyTable brres_object_properties = {
  .rows = rows,
  .takes = takes,
  .decode = decode,
  .free = g_free,
  .store = store,
  .remark = remark,
};
