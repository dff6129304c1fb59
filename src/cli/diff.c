/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/diff.h"
#include "cli/cli.h"
#include "model/path.h"

#include <stdio.h>

static void set_path (JsonObject *row, const char *key, BrresTarget target) {
  g_autofree char *path = target.item ? brres_target_get_path (target) : NULL;
  if (path)
    json_object_set_string_member (row, key, path);
  else
    json_object_set_null_member (row, key);
}

static void print_json (const GArray *differences) {
  CliJsonArray rows = { 0 };
  for (guint i = 0; i < differences->len; i++) {
    const BrresDifference *difference = &g_array_index (differences, BrresDifference, i);
    JsonObject *row = json_object_new ();
    json_object_set_string_member (row, "kind", brres_difference_kind_name (difference->kind));
    set_path (row, "before", difference->before);
    set_path (row, "after", difference->after);
    json_object_set_string_member (row, "message", difference->text);
    cli_json_append (&rows, row);
  }
  cli_json_close (&rows);
}

static void print_text (const GArray *differences) {
  for (guint i = 0; i < differences->len; i++) {
    const BrresDifference *difference = &g_array_index (differences, BrresDifference, i);
    g_autofree char *path =
        brres_target_get_path (difference->after.item ? difference->after : difference->before);
    printf ("%s: %s [%s]\n", *path ? path : "/", difference->text,
            brres_difference_kind_name (difference->kind));
  }
}

CliStatus cli_diff (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  g_autoptr (BrresDocument) before = cli_open (cli->operands[0]);
  g_autoptr (BrresDocument) after = before ? cli_open (cli->operands[1]) : NULL;
  if (!after)
    return CLI_FAILED;
  g_autoptr (GArray) differences = brres_diff (before->snapshot, after->snapshot, NULL, NULL);
  (cli->json ? print_json : print_text) (differences);
  return differences->len > 0 ? CLI_NO : CLI_DONE;
}
