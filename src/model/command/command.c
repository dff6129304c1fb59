/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/command/command.h"

#include "base/name.h"
#include "base/system/path.h"

#include <glib/gi18n.h>

/* Where GOption puts what was given for one parameter. */
typedef struct {
  const BrresParameter *parameter;
  char *placeholder;
  gboolean is_on;
  GStrv texts;
} Option;

struct BrresCommand {
  const BrresEditType *verb;
  const char *folder;
  GPtrArray *options; /* Option */
};

static void free_option (gpointer data) {
  Option *option = data;
  g_free (option->placeholder);
  g_strfreev (option->texts);
  g_free (option);
}

static const Option *find_option (const BrresCommand *command, const char *name) {
  for (guint i = 0; i < command->options->len; i++) {
    const Option *option = command->options->pdata[i];
    if (strcmp (option->parameter->name, name) == 0)
      return option;
  }
  return NULL;
}

static void add_option (BrresCommand *command, const BrresParameter *parameter,
                        GOptionContext *context) {
  if (parameter->is_operand || find_option (command, parameter->name))
    return;
  Option *option = g_new0 (Option, 1);
  g_ptr_array_add (command->options, option);
  option->parameter = parameter;
  option->placeholder = !parameter->placeholder && parameter->range.choices
                            ? brres_range_join_choices (&parameter->range, "|")
                            : g_strdup (parameter->placeholder);
  /* As file names, the bytes of a value reach us unconverted. */
  GOptionEntry entries[] = {
    { parameter->name, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &option->texts, parameter->help,
      option->placeholder },
    G_OPTION_ENTRY_NULL,
  };
  if (parameter->kind == BRRES_PARAMETER_FLAG) {
    entries[0].arg = G_OPTION_ARG_NONE;
    entries[0].arg_data = &option->is_on;
  }
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

BrresCommand *brres_command_new (const BrresEditType *verb, GOptionContext *context,
                                 const char *folder) {
  BrresCommand *command = g_new (BrresCommand, 1);
  *command = (BrresCommand){ verb, folder, g_ptr_array_new_with_free_func (free_option) };
  const BrresEditType *type;
  for (guint i = 0; (type = brres_edit_types_get (i)); i++)
    for (const BrresParameter *const *parameter = type->parameters;
         strcmp (type->verb, verb->verb) == 0 && parameter && *parameter; parameter++)
      add_option (command, *parameter, context);
  add_option (command, &brres_force_parameter, context);
  return command;
}

void brres_command_free (BrresCommand *command) {
  g_ptr_array_unref (command->options);
  g_free (command);
}

gboolean brres_command_has_flag (const BrresCommand *command, const char *name) {
  const Option *option = find_option (command, name);
  return option && option->is_on;
}

gboolean brres_command_has_arguments (const BrresCommand *command) {
  for (guint i = 0; i < command->options->len; i++) {
    const Option *option = command->options->pdata[i];
    if (option->is_on || option->texts)
      return TRUE;
  }
  return FALSE;
}

gboolean brres_usage_allows (const char *usage, guint count) {
  g_auto (GStrv) words = g_strsplit (usage, " ", -1);
  guint required = 0;
  for (guint i = 0; words[i]; i++)
    required += words[i][0] != '[';
  return count >= required && (count <= g_strv_length (words) || strstr (usage, "..."));
}

/* By its name alone if the target's group has such an entry, or else by any path. */
static BrresTarget find_entry (BrresTarget target, const char *text, GError **error) {
  const BrresItem *item = target.item;
  g_autofree char *bytes = item->group ? brres_name_from_text (text, NULL) : NULL;
  guint entry = bytes ? brres_group_find_name (item->group, brres_name_intern (bytes, -1)) : 0;
  if (entry)
    return (BrresTarget){ item, entry };
  g_autofree char *group = brres_target_get_path ((BrresTarget){ item, 0 });
  g_autofree char *path = g_strconcat (group, "/", text, NULL);
  BrresTarget within = brres_path_resolve (item->snapshot, path, BRRES_WANT_ENTRY, NULL);
  return within.item ? within : brres_path_resolve (item->snapshot, text, BRRES_WANT_ENTRY, error);
}

static gboolean add_argument (const BrresCommand *command, BrresEdit *edit, BrresTarget target,
                              const BrresParameter *parameter, const char *text, GError **error) {
  if (!parameter->repeats) /* the last one counts */
    brres_edit_set (edit, parameter->name, NULL);
  if (parameter->kind == BRRES_PARAMETER_ENTRY) {
    BrresTarget entry = find_entry (target, text, error);
    brres_edit_add_entry (edit, parameter->name, brres_target_get_ref (entry));
    return entry.item != NULL;
  }
  g_autofree char *path = parameter->kind == BRRES_PARAMETER_FILE && command->folder
                              ? brres_disk_read_script_path (text, command->folder)
                              : NULL;
  brres_edit_add_text (edit, parameter->name, path ? path : text);
  return TRUE;
}

static gboolean add_operands (const BrresCommand *command, BrresEdit *edit, BrresTarget target,
                              const char *const *operands, GError **error) {
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (command->verb, n)); n++) {
    for (guint count = 0; parameter->is_operand && *operands && (count == 0 || parameter->repeats);
         count++)
      if (!add_argument (command, edit, target, parameter, *operands++, error))
        return FALSE;
  }
  return TRUE;
}

static gboolean add_options (const BrresCommand *command, BrresEdit *edit, BrresTarget target,
                             GError **error) {
  for (guint i = 0; i < command->options->len; i++) {
    const Option *option = command->options->pdata[i];
    if (option->is_on)
      brres_edit_add_text (edit, option->parameter->name, BRRES_ON);
    for (GStrv text = option->texts; text && *text; text++)
      if (!add_argument (command, edit, target, option->parameter, *text, error))
        return FALSE;
  }
  return TRUE;
}

/* The entry at `path`, or else the group that is to gain it. */
static BrresTarget find_entry_or_group (BrresEdit *edit, const BrresSnapshot *file,
                                        const char *path, GError **error) {
  if (brres_path_exists (file, path, BRRES_WANT_ENTRY))
    return brres_path_resolve (file, path, BRRES_WANT_ENTRY, error);
  const char *slash = strrchr (path, '/');
  g_autofree char *group = g_strndup (path, slash ? slash - path : 0);
  brres_edit_set (edit, edit->type->target.new_name->name, slash ? slash + 1 : path);
  gboolean is_entry = brres_path_exists (file, group, BRRES_WANT_ENTRY);
  return brres_path_resolve (file, group, is_entry ? BRRES_WANT_ENTRY : BRRES_WANT_GROUP, error);
}

/* A texture and its palette have one name, but a verb for textures can mean only the first. */
static BrresTarget find_target (const BrresEdit *edit, const BrresSnapshot *file, const char *path,
                                GError **error) {
  BrresWanted wanted = edit->type->target.wanted;
  g_autoptr (GArray) found = edit->type->takes ? brres_path_find_all (file, path, wanted) : NULL;
  BrresTarget suitable = { 0 };
  guint n_suitable = 0;
  for (guint i = 0; found && i < found->len; i++) {
    if (brres_edit_applies (edit, g_array_index (found, BrresTarget, i))) {
      suitable = g_array_index (found, BrresTarget, i);
      n_suitable++;
    }
  }
  return n_suitable == 1 ? suitable : brres_path_resolve (file, path, wanted, error);
}

BrresEdit *brres_command_get_edit (const BrresCommand *command, const char *const *operands,
                                   const BrresSnapshot *file, GError **error) {
  const BrresEditType *verb = command->verb;
  g_autofree char *usage = brres_verb_get_usage (verb);
  if (!brres_usage_allows (usage, g_strv_length ((GStrv) operands))) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("Usage: %s %s"), verb->verb, usage);
    return NULL;
  }
  g_autoptr (BrresEdit) edit = brres_edit_new (verb, (BrresRef){ 0 }, NULL);
  const char *path = verb->target.placeholder && *operands ? *operands++ : "";
  BrresTarget target = { file->items, 0 };
  if (verb->target.wanted == BRRES_WANT_HOLDER)
    target.item = brres_path_find_holder (file, path, &edit->new_folder, error);
  else if (verb->target.new_name)
    target = find_entry_or_group (edit, file, path, error);
  else if (verb->target.placeholder)
    target = find_target (edit, file, path, error);
  edit->target = brres_target_get_ref (target);
  if (!target.item || !add_operands (command, edit, target, operands, error) ||
      !add_options (command, edit, target, error))
    return NULL;
  brres_edit_choose_type (edit, target);
  return g_steal_pointer (&edit);
}

GStrv brres_command_parse_options (GOptionContext *context, GStrv words, GError **error) {
  GStrv operands = NULL;
  const GOptionEntry rest[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_option_context_add_main_entries (context, rest, NULL);
  g_auto (GStrv) copy = g_strdupv (words);
  if (!g_option_context_parse_strv (context, &copy, error))
    return NULL;
  return operands ? operands : g_new0 (char *, 1);
}

BrresEdit *brres_command_parse (GStrv words, const char *folder, const BrresSnapshot *file,
                                GError **error) {
  const BrresEditType *verb = brres_verb_find (words[0]);
  if (!verb || verb->is_composite) {
    g_autofree char *shown = brres_name_to_text (words[0]);
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("“%s” is no edit that a script can make"), shown);
    return NULL;
  }
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_option_context_set_help_enabled (context, FALSE);
  g_autoptr (BrresCommand) command = brres_command_new (verb, context, folder);
  g_auto (GStrv) operands = brres_command_parse_options (context, words, error);
  return operands ? brres_command_get_edit (command, (const char *const *) operands, file, error)
                  : NULL;
}

char *brres_command_explain_answer (const GError *error) {
  const BrresEditType *type;
  const BrresParameter *answer = NULL;
  for (guint i = 0; !answer && (type = brres_edit_types_get (i)); i++)
    answer = brres_edit_type_find_answer (type, error);
  if (!answer)
    return NULL;
  if (answer->kind == BRRES_PARAMETER_FLAG)
    return g_strdup_printf (_ ("To go ahead anyway, add --%s"), answer->name);
  g_autofree char *separator = g_strdup_printf (_ (" or --%s="), answer->name);
  g_autofree char *choices = brres_range_join_choices (&answer->range, separator);
  return g_strdup_printf (_ ("Decide with --%s=%s"), answer->name, choices);
}
