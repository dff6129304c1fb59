/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/command.h"

#include "base/name.h"
#include "model/document/path.h"
#include "model/edit/bones/edit.h"
#include "model/edit/bones/numbers.h"
#include "model/edit/bones/settings.h"

#include <glib/gi18n.h>

/* A bone of one model, by its name alone if it has such a bone, or else by any path. */
static BrresTarget find_bone_of (const BrresItem *bones, const char *text, GError **error) {
  g_autofree char *bytes = brres_name_from_text (text, NULL);
  guint entry = bytes ? brres_group_find_name (bones->group, brres_name_intern (bytes, -1)) : 0;
  if (entry)
    return (BrresTarget){ bones, entry };
  g_autofree char *group = brres_target_get_path ((BrresTarget){ bones, 0 });
  g_autofree char *path = g_strconcat (group, "/", text, NULL);
  BrresTarget bone = brres_path_resolve (bones->snapshot, path, BRRES_WANT_ENTRY, NULL);
  if (!bone.item)
    bone = brres_path_resolve (bones->snapshot, text, BRRES_WANT_ENTRY, error);
  if (!bone.item || bone.item == bones)
    return bone;
  brres_fail (error, BRRES_ERROR_REFUSED, _ ("“%s” is not a bone of the same model"), text);
  return (BrresTarget){ 0 };
}

static BrresTarget find_bone (const BrresCommand *command, const BrresSnapshot *file,
                              GError **error) {
  BrresTarget bone = brres_path_resolve (file, command->operands[0], BRRES_WANT_ENTRY, error);
  if (!bone.item || (bone.entry && brres_item_is_bones (bone.item)))
    return bone;
  g_autofree char *what = brres_target_describe (bone);
  brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is not a bone"), what);
  return (BrresTarget){ 0 };
}

static gboolean run_move (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                          GError **error) {
  if (!command->bones.parent)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Name the new parent with --parent"));
  BrresTarget bone = find_bone (command, file, error);
  BrresTarget parent = bone.item ? find_bone_of (bone.item, command->bones.parent, error) : bone;
  return parent.item &&
         brres_bone_move (plan, brres_target_get_ref (bone), brres_target_get_ref (parent),
                          command->bones.keep_local, error);
}

static gboolean parse_billboard (const char *word, guint32 *mode, GError **error) {
  g_autoptr (GString) known = g_string_new (NULL);
  for (*mode = 0; *mode < BRRES_N_BILLBOARD_MODES; ++*mode) {
    if (strcmp (word, brres_billboard_modes[*mode].word) == 0)
      return TRUE;
    g_string_append_printf (known, "%s%s", *mode ? ", " : "", brres_billboard_modes[*mode].word);
  }
  return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--billboard takes one of: %s"), known->str);
}

static gboolean parse_settings (const BrresBoneOptions *options, BrresBoneSettings *settings,
                                GError **error) {
  gboolean any = options->visible || options->billboard;
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    const char *text = options->channels[channel];
    any |= text != NULL;
    if (text && !brres_triple_from_text (text, settings->transform.values[channel]))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("%s takes three finite numbers, such as 1,2.5,-3"),
                         brres_channel_options[channel]);
  }
  if (!any)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("Say what to set, with --translate, --rotate, --scale, --visible or "
                          "--billboard"));
  if (options->visible) {
    settings->is_visible = strcmp (options->visible, "yes") == 0;
    if (!settings->is_visible && strcmp (options->visible, "no") != 0)
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--visible takes yes or no"));
  }
  return !options->billboard || parse_billboard (options->billboard, &settings->billboard, error);
}

static gboolean run_set (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                         GError **error) {
  BrresTarget bone = find_bone (command, file, error);
  if (!bone.item)
    return FALSE;
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (bone.item->part);
  BrresBoneSettings settings = brres_bone_get_settings (&skeleton->bones[bone.entry - 1]);
  return parse_settings (&command->bones, &settings, error) &&
         brres_bone_set (plan, brres_target_get_ref (bone), &settings, error);
}

static gboolean run_sort (const BrresCommand *command, BrresPlan *plan, const BrresSnapshot *file,
                          GError **error) {
  const BrresItem *group =
      brres_path_resolve (file, command->operands[0], BRRES_WANT_GROUP, error).item;
  return group && brres_bones_sort (plan, group->uid, error);
}

const BrresVerb brres_bone_verbs[] = {
  { "move", "BONE", N_ ("Give a bone another parent; every index stays"), " parent keep-local ",
    run_move },
  { "set", "BONE", N_ ("Set a bone's transform, visibility or billboard mode"),
    " translate rotate scale visible billboard ", run_set },
  { "sort", "GROUP", N_ ("Put bones in Nintendo's order, which renumbers them"), "", run_sort },
  { 0 },
};

void brres_bone_options_list (BrresBoneOptions *options, GArray *entries) {
  const GOptionEntry all[] = {
    { "parent", 0, 0, G_OPTION_ARG_FILENAME, &options->parent, N_ ("The bone to put it under"),
      "BONE" },
    { "copy", 0, 0, G_OPTION_ARG_FILENAME, &options->copy,
      N_ ("Make it a copy of this bone and those below it"), "BONE" },
    { "keep-local", 0, 0, G_OPTION_ARG_NONE, &options->keep_local,
      N_ ("Keep its transform instead of its place in the world"), NULL },
    { "drop-tracks", 0, 0, G_OPTION_ARG_NONE, &options->drop_tracks,
      N_ ("Also remove the tracks that are left without a bone"), NULL },
    { "translate", 0, 0, G_OPTION_ARG_FILENAME, &options->channels[BRRES_TRANSLATION],
      N_ ("Its translation"), "X,Y,Z" },
    { "rotate", 0, 0, G_OPTION_ARG_FILENAME, &options->channels[BRRES_ROTATION],
      N_ ("Its rotation, in degrees"), "X,Y,Z" },
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &options->channels[BRRES_SCALE], N_ ("Its scale"),
      "X,Y,Z" },
    { "visible", 0, 0, G_OPTION_ARG_FILENAME, &options->visible,
      N_ ("Whether its objects are drawn"), "yes|no" },
    { "billboard", 0, 0, G_OPTION_ARG_FILENAME, &options->billboard,
      N_ ("off, standard, rotation or y; the last three may end in -perspective"), "MODE" },
  };
  g_array_append_vals (entries, all, G_N_ELEMENTS (all));
}

void brres_bone_options_clear (BrresBoneOptions *options) {
  g_free (options->parent);
  g_free (options->copy);
  g_free (options->visible);
  g_free (options->billboard);
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++)
    g_free (options->channels[channel]);
  *options = (BrresBoneOptions){ 0 };
}

gboolean brres_command_add_bone (const BrresCommand *command, BrresPlan *plan,
                                 const BrresItem *bones, GError **error) {
  const BrresBoneOptions *options = &command->bones;
  if (command->from || (options->parent && options->copy))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A new bone takes either --parent or --copy, and no file"));
  const char *named = options->copy ? options->copy : options->parent;
  BrresTarget other = named ? find_bone_of (bones, named, error) : (BrresTarget){ bones, 0 };
  return other.item && (options->copy ? brres_bone_duplicate : brres_bone_add) (
                           plan, brres_target_get_ref (other), command->operands[1], error);
}

gboolean brres_command_remove_bone (const BrresCommand *command, BrresPlan *plan, BrresRef ref,
                                    GError **error) {
  return brres_bone_remove (plan, ref, command->bones.drop_tracks, error);
}
