/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Colour smash: makes textures share one block of pixels, each with a palette of its own. */

#include "model/edit-types.h"
#include "model/edit/textures/follow.h"
#include "model/edit/textures/run.h"

#include <glib/gi18n.h>

static const BrresChoice formats[] = { { "C4", NULL }, { "C8", NULL }, { 0 } };

static const BrresParameter others = { "with", BRRES_PARAMETER_ENTRY, "TEXTURE...",
                                       .is_operand = TRUE, .repeats = TRUE };
static const BrresParameter format = { "format", BRRES_PARAMETER_VALUE,
                                       .help = N_ ("The format of the shared pixels"),
                                       .range = BRRES_ONE_OF (formats) };
static const BrresParameter colours = { "colours", BRRES_PARAMETER_VALUE, "N",
                                        N_ ("The most colours that each palette may have"),
                                        .range = BRRES_INTEGER (2, 256) };
static const BrresParameter lossy = { "lossy", BRRES_PARAMETER_FLAG,
                                      .help = N_ ("Go ahead even if the pictures change") };

static gboolean add_texture (BrresSmashing *smashing, BrresTextureFinder *finder,
                             BrresTarget target, GError **error) {
  if (!brres_target_get_texture (target))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Only textures can be smashed"));
  BrresTextureWithPalette items = brres_texture_finder_find (finder, target);
  return brres_require_pixels_writable (items.texture, error) &&
         brres_smashing_add (smashing, items, NULL, error);
}

static gboolean add_textures (BrresSmashing *smashing, BrresTextureFinder *finder,
                              const BrresPlan *plan, const BrresEdit *edit, GError **error) {
  if (!add_texture (smashing, finder, brres_edit_resolve (edit, plan->after), error))
    return FALSE;
  const BrresArgument *other = NULL;
  while ((other = brres_edit_next (edit, others.name, other)))
    if (!add_texture (smashing, finder, brres_snapshots_resolve (plan->after, other->entry), error))
      return FALSE;
  return smashing->members->len > 1 ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("It takes two textures or more to share pixels"));
}

static gboolean share_already (const BrresSmashing *smashing) {
  for (guint i = 1; i < smashing->members->len; i++)
    if (!brres_textures_share_pixels (brres_smashing_member (smashing, 0)->texture,
                                      brres_smashing_member (smashing, i)->texture))
      return FALSE;
  return !smashing->format && !smashing->palette_format && !smashing->n_colours;
}

static gboolean judge_loss (BrresPlan *plan, const BrresEdit *edit, const BrresSmashing *smashing,
                            GError **error) {
  g_autofree char *loss = brres_smashing_describe_loss (smashing);
  if (brres_smashing_loses (smashing) && !brres_edit_has (edit, lossy.name))
    return brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error, "%s", loss);
  brres_plan_say (plan, BRRES_LINE_NOTE, "%s", loss);
  return TRUE;
}

static gboolean plan_smash (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  g_auto (BrresEncodeOptions) options = { 0 };
  if (!brres_encode_options_read (&options, edit, target.item->snapshot, error))
    return FALSE;
  g_autoptr (BrresSmashing) smashing = brres_smashing_new ();
  smashing->is_for_room = TRUE;
  smashing->format = options.format;
  smashing->palette_format = options.palette_format;
  smashing->n_colours = (guint) brres_edit_get_value (edit, colours.name).integer;
  g_autoptr (BrresTextureFinder) finder = NULL;
  if (!add_textures (smashing, brres_plan_update_finder (plan, &finder, options.palette_choices),
                     plan, edit, error))
    return FALSE;
  plan->result = edit->target;
  if (share_already (smashing)) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("These textures share their pixels already"));
    return TRUE;
  }
  if (!brres_smashing_run (smashing, plan->progress, error))
    return FALSE;
  g_autoptr (GArray) members = brres_run_list_members (plan, smashing);
  brres_plan_list (plan, BRRES_LINE_CHANGE, _ ("Smash"), members);
  g_autofree char *size = brres_smashing_describe_size (smashing);
  brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Stores them as %s"), size);
  if (!judge_loss (plan, edit, smashing, error) ||
      !brres_run_store (plan, &finder, options.palette_choices, smashing, error))
    return FALSE;
  brres_follow_with_runs (plan, smashing->folder);
  plan->result = edit->target;
  return TRUE;
}

const BrresEditType brres_smash_edit = {
  .verb = "smash",
  .summary = N_ ("Make textures share their pixels, each with its own palette"),
  .target = { "TEXTURE", BRRES_WANT_ENTRY, .nouns = N_ ("textures") },
  .parameters = BRRES_PARAMETERS (&others, &format, &brres_palette_parameter, &colours, &lossy),
  .takes = brres_is_texture,
  .plan = plan_smash,
};
