/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/properties/bone.h"
#include "model/property-tables.h"

#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

typedef struct {
  BrresBone bone;
  BrresTransform values; /* the stored ones, as they are changed */
  guint32 index;
  const char *parent;
} Form;

static const BrresChoice billboard_modes[] = {
  { "off", N_ ("Off") },
  { "standard", N_ ("Standard") },
  { "standard-perspective", N_ ("Standard, perspective") },
  { "rotation", N_ ("Rotation") },
  { "rotation-perspective", N_ ("Rotation, perspective") },
  { "y", N_ ("Y axis") },
  { "y-perspective", N_ ("Y axis, perspective") },
  { 0 },
};

#define ANY_INDEX BRRES_INTEGER (0, G_MAXUINT32)

static const BrresProperty rows[] = {
  { "index", N_ ("Bone index"), ANY_INDEX, BRRES_MEMBER (Form, index), .is_read_only = TRUE,
    .field = "index" },
  { "parent", N_ ("Parent"), .member = BRRES_MEMBER (Form, parent), .is_read_only = TRUE,
    .field = "parent" },
  { "translate", N_ ("Translate"), BRRES_NUMBERS (3),
    BRRES_MEMBER (Form, values.values[BRRES_TRANSLATION]), .step = 0.1, .field = "translation" },
  { "rotate", N_ ("Rotate"), BRRES_NUMBERS (3), BRRES_MEMBER (Form, values.values[BRRES_ROTATION]),
    .step = 5, .field = "rotation" },
  { "scale", N_ ("Scale"), BRRES_NUMBERS (3), BRRES_MEMBER (Form, values.values[BRRES_SCALE]),
    .step = 0.1, .field = "scale" },
  { "visible", N_ ("Visible"), BRRES_YES_OR_NO, BRRES_BITS (Form, bone.flags, BRRES_BONE_VISIBLE),
    .field = "flags" },
  { "billboard", N_ ("Billboard"), BRRES_ONE_OF (billboard_modes),
    BRRES_MEMBER (Form, bone.billboard), .field = "billboard mode" },
  { 0 },
};

static gboolean takes (BrresTarget target) {
  return brres_is_bone (NULL, target);
}

static gpointer decode (BrresTarget target, GError **error G_GNUC_UNUSED) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (target.item->part);
  const BrresBone *bone = &skeleton->bones[target.entry - 1];
  Form form = { *bone, bone->stored, target.entry - 1,
                bone->parent == BRRES_NO_BONE ? NULL : skeleton->bones[bone->parent].name };
  return g_memdup2 (&form, sizeof form);
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer data, GError **error) {
  const Form *form = data;
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, target);
  BrresBone *bone = &draft.skeleton->bones[draft.bone];
  bone->flags = form->bone.flags;
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): -0 and NaN */
  if (memcmp (form->values.values, bone->stored.values, sizeof form->values.values) != 0 &&
      !brres_skeleton_set_transform (draft.skeleton, draft.bone, &form->values))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("With these values the place of “%s”, or of a bone below it, would not "
                          "be finite"),
                       draft.name);
  if (form->bone.billboard != bone->billboard)
    brres_skeleton_set_billboard (draft.skeleton, draft.bone, form->bone.billboard);
  if (!brres_bone_draft_write (&draft, draft.bone, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static char *remark_on_hidden_values (gconstpointer data) {
  static const char *const sentences[BRRES_N_CHANNELS] = {
    [BRRES_SCALE] = N_ ("A flag hides the scale: the game poses this bone with 1, 1, 1."),
    [BRRES_ROTATION] = N_ ("A flag hides the rotation: the game poses this bone with 0, 0, 0."),
    [BRRES_TRANSLATION] =
        N_ ("A flag hides the translation: the game poses this bone with 0, 0, 0."),
  };
  const BrresBone *bone = &((const Form *) data)->bone;
  GString *text = g_string_new (NULL);
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++)
    if (brres_bone_hides_channel (bone, channel))
      g_string_append_printf (text, "%s%s", text->len ? " " : "", _ (sentences[channel]));
  if (text->len > 0 && !bone->shares_matrix)
    g_string_append_printf (text, " %s", _ ("Changing those values clears the flag."));
  return g_string_free (text, text->len == 0);
}

const BrresPropertyTable brres_bone_properties = {
  rows, takes, decode, g_free, store, .remark = remark_on_hidden_values,
};

BrresTransform brres_bone_properties_get_pose (const BrresProperties *bone) {
  const Form *form = bone->form;
  BrresBone trial = form->bone;
  brres_bone_store_transform (&trial, &form->values);
  return trial.transform;
}
