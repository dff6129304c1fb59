/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/bones/settings.h"

#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit/bones/draft.h"
#include "model/edit/bones/numbers.h"

#include <glib/gi18n.h>

const BrresBillboardMode brres_billboard_modes[BRRES_N_BILLBOARD_MODES] = {
  { "off", N_ ("Off") },
  { "standard", N_ ("Standard") },
  { "standard-perspective", N_ ("Standard, perspective") },
  { "rotation", N_ ("Rotation") },
  { "rotation-perspective", N_ ("Rotation, perspective") },
  { "y", N_ ("Y axis") },
  { "y-perspective", N_ ("Y axis, perspective") },
};

const char *const brres_channel_options[BRRES_N_CHANNELS] = { "--scale", "--rotate",
                                                              "--translate" };

BrresBoneSettings brres_bone_get_settings (const BrresBone *bone) {
  return (BrresBoneSettings){ bone->stored, (bone->flags & BRRES_BONE_VISIBLE) != 0,
                              bone->billboard };
}

BrresTransform brres_bone_try_settings (const BrresBone *bone, const BrresBoneSettings *settings) {
  BrresBone trial = *bone;
  brres_bone_store_transform (&trial, &settings->transform);
  return trial.transform;
}

char *brres_bone_describe_hidden (const BrresBone *bone) {
  static const char *const sentences[BRRES_N_CHANNELS] = {
    N_ ("A flag hides the scale: the game poses this bone with 1, 1, 1 until you change it."),
    N_ ("A flag hides the rotation: the game poses this bone with 0, 0, 0 until you change it."),
    N_ ("A flag hides the translation: the game poses this bone with 0, 0, 0 until you change it."),
  };
  GString *text = g_string_new (NULL);
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++)
    if (brres_bone_hides_channel (bone, channel))
      g_string_append_printf (text, "%s%s", text->len ? " " : "", _ (sentences[channel]));
  return g_string_free (text, text->len == 0);
}

/* What an edit changes, for people and for a script. */
typedef struct {
  GString *summary;
  GPtrArray *options;
} Changes;

static void note_change (Changes *changes, const char *noun, const char *option,
                         const char *value) {
  g_string_append_printf (changes->summary, "%s%s %s", changes->summary->len ? "; " : "", noun,
                          value);
  g_ptr_array_add (changes->options, g_strconcat (option, "=", value, NULL));
}

static gboolean set_transform (BrresBoneDraft *draft, const BrresTransform *transform,
                               Changes *changes, GError **error) {
  static const char *const nouns[] = { N_ ("scale"), N_ ("rotation"), N_ ("translation") };
  const BrresTransform *old = &draft->skeleton->bones[draft->bone].stored;
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    g_autofree char *before = brres_triple_to_text (old->values[channel]);
    g_autofree char *after = brres_triple_to_text (transform->values[channel]);
    float read_back[3];
    if (strcmp (before, after) == 0)
      continue;
    if (!brres_triple_from_text (after, read_back))
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s must be finite"),
                         _ (nouns[channel]));
    note_change (changes, _ (nouns[channel]), brres_channel_options[channel], after);
  }
  return changes->options->len == 0 ||
         brres_skeleton_set_transform (draft->skeleton, draft->bone, transform) ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("With these values the place of “%s”, or of a bone below it, would not be "
                        "finite"),
                     draft->name);
}

gboolean brres_bone_set (BrresPlan *plan, BrresRef ref, const BrresBoneSettings *settings,
                         GError **error) {
  g_auto (BrresBoneDraft) draft = { 0 };
  g_autoptr (GString) summary = g_string_new (NULL);
  g_autoptr (GPtrArray) options = g_ptr_array_new_with_free_func (g_free);
  Changes changes = { summary, options };
  if (!brres_bone_draft_begin (&draft, plan, ref, FALSE, error) ||
      !set_transform (&draft, &settings->transform, &changes, error))
    return FALSE;
  BrresBone *bone = &draft.skeleton->bones[draft.bone];
  if (settings->is_visible != brres_bone_get_settings (bone).is_visible) {
    bone->flags ^= BRRES_BONE_VISIBLE;
    note_change (&changes, _ ("visible"), "--visible", settings->is_visible ? "yes" : "no");
  }
  if (settings->billboard != bone->billboard) {
    g_return_val_if_fail (settings->billboard < BRRES_N_BILLBOARD_MODES, FALSE);
    brres_skeleton_set_billboard (draft.skeleton, draft.bone, settings->billboard);
    note_change (&changes, _ ("billboard"), "--billboard",
                 brres_billboard_modes[settings->billboard].word);
  }
  plan->result = ref;
  if (options->len == 0)
    return TRUE;

  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set bone “%s”: %s"), draft.name, summary->str);
  g_ptr_array_set_size (options, BRRES_N_CHANNELS + 2); /* fills up with NULL */
  char **words = (char **) options->pdata;
  brres_plan_record (plan, "set", draft.target, words[0], words[1], words[2], words[3], words[4],
                     NULL);
  if (!brres_bone_draft_write (&draft, draft.bone, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}
