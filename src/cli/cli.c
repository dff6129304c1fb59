/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/cli.h"

#include "base/system/disk.h"
#include "base/system/path.h"
#include "model/command/command.h"
#include "model/snapshot/path.h"

#include <float.h>
#include <glib/gi18n.h>
#include <stdio.h>

static void G_GNUC_PRINTF (1, 0) say (const char *format, va_list arguments) {
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  fflush (stdout);
  fprintf (stderr, "brres: %s\n", text);
}

void cli_remark (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
}

CliStatus cli_complain (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
  return CLI_FAILED;
}

CliStatus cli_fail (const GError *error) {
  g_autofree char *hint =
      g_error_matches (error, BRRES_ERROR, BRRES_ERROR_FIXED)
          ? g_strdup (_ ("To see the tree that other names would give, use brres build"))
          : brres_command_explain_answer (error);
  return cli_complain ("%s%s%s", error->message, hint ? "\n" : "", hint ? hint : "");
}

/* Only where `usage` has a file, since * and ? are ordinary in a name. */
static GStrv expand_wildcards (const char *usage, GStrv operands) {
  g_auto (GStrv) kinds = g_strsplit (usage, " ", -1);
  GPtrArray *expanded = g_ptr_array_new ();
  for (GStrv kind = kinds; *operands; operands++, kind += *kind && kind[1]) {
    if (*kind && g_str_has_prefix (*kind, "FILE"))
      brres_disk_expand_argument (*operands, expanded);
    else
      g_ptr_array_add (expanded, g_strdup (*operands));
  }
  g_ptr_array_add (expanded, NULL);
  return (GStrv) g_ptr_array_free (expanded, FALSE);
}

gboolean cli_parse (Cli *cli, const GOptionEntry *options) {
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (options)
    g_option_context_add_main_entries (cli->context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (cli->context, common, GETTEXT_PACKAGE);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) operands = brres_command_parse_options (cli->context, cli->words, &error);
  cli->operands = operands ? expand_wildcards (cli->usage, operands) : NULL;
  if (cli->operands && brres_usage_allows (cli->usage, g_strv_length (cli->operands)))
    return TRUE;
  cli_complain (_ ("%s\nUsage: brres %s %s\nSee brres %s --help"),
                error ? error->message : _ ("Wrong number of arguments"), cli->words[0], cli->usage,
                cli->words[0]);
  return FALSE;
}

static void remark_on_unread_parts (const BrresDocument *document, const char *file) {
  const BrresSnapshot *snapshot = document->snapshot;
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    const BrresPart *part = item->part;
    if (item->is_section || !(part->opaque || part->salvaged ||
                              (part->damage && !item->group && part->kind == BRRES_PART_RAW)))
      continue;
    g_autofree char *path = brres_target_get_path ((BrresTarget){ item, 0 });
    const BrresProblem *damage = part->damage ? part->damage->pdata[0] : NULL;
    cli_remark ("%s: %s%s%s", file, path, *path ? ": " : "",
                damage ? damage->message : _ ("Not all of it can be read; brres check says why"));
  }
}

void cli_remark_on_contents (const BrresDocument *document) {
  g_autofree char *file = brres_disk_show_path (document->home.path);
  g_autofree char *emptiness = brres_document_explain_emptiness (document);
  if (emptiness)
    cli_remark ("%s: %s", file, emptiness);
  remark_on_unread_parts (document, file);
}

BrresDocument *cli_open (const char *path) {
  g_autoptr (GError) error = NULL;
  BrresDocument *document = brres_document_open (path, BRRES_OPEN_FORMATS, NULL, &error);
  if (document)
    cli_remark_on_contents (document);
  else
    cli_fail (error);
  return document;
}

const BrresItem *cli_find_group (const BrresDocument *document, const char *path) {
  g_autoptr (GError) error = NULL;
  const BrresItem *item =
      brres_path_resolve (document->snapshot, path, BRRES_WANT_GROUP, &error).item;
  if (!item)
    cli_complain ("%s: %s", document->snapshot->title, error->message);
  return item;
}

static void print_object (json_t *object) {
  g_return_if_fail (object != NULL); /* as from json_pack() with a string that is not UTF-8 */
  json_dumpf (object, stdout, JSON_COMPACT | JSON_REAL_PRECISION (FLT_DECIMAL_DIG));
  json_decref (object);
}

void cli_json_print (json_t *object) {
  print_object (object);
  putchar ('\n');
}

void cli_json_append (CliJsonArray *array, json_t *object) {
  fputs (array->length++ ? ",\n" : "[", stdout);
  print_object (object);
}

void cli_json_close (const CliJsonArray *array) {
  puts (array->length ? "]" : "[]");
}
